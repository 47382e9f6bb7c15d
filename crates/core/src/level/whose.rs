//! Telling which game a level file is for. No binary holds them all, so their keys are listed here.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

use super::LevelSource;

/// The keys at the top of each game's levels. A test holds this to the games themselves.
const KEYS: [(&str, &str); 7] = [
    (
        "noclip",
        "start scene time_limit medals coach city solid ring delivery drone random_race rounds \
         mood ground prop steel glass mover voice route",
    ),
    (
        "ratformer",
        "room start scene hole time_limit medals cheese checkpoint hint prop solid mover fan water \
         pins hob mood cat loose kin supper route random_stretches",
    ),
    (
        "paint",
        "start scene goal medals thrift random_islands floor prop solid route hint setting paper \
         endless untimed paints abyss full_colour audience drips unveil sea view sleeper cloud",
    ),
    (
        "labyrinth",
        "width height seed gates wisps flasks shop medals coach lab map heights isle hint route \
         dawn voyage",
    ),
    (
        "road",
        "start length time_limit medals palette coach rush road squeeze world compose way rock heat \
         rivals roam",
    ),
    (
        "skate-bail",
        "room bare generate coach start scene nest hat_stand giver time_limit medals score grind \
         word letters crumbs dominoes gaps line thing rail furniture solid park walls mural \
         light wet_floor fitting run launcher stack pinball named_gaps clear checkpoints switches vacuum \
         dust rival birds crash enough hint route sprint tour",
    ),
    (
        "snake-beast",
        "start den medals mood beast length glow_seconds seed chamber tunnel pillar cubs fruit \
         thorns brittle boulder gate wind hint random_chambers hollow ledge region landmark litter \
         toddlers bramble embers pool vent fireflies eel untimed route",
    ),
];

impl LevelSource {
    /// Each of Oddmoves' own games, with the keys that its levels may have at their top.
    pub fn keys_by_game() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
        KEYS.into_iter().map(|(game, keys)| (game, keys.split(' ').collect()))
    }

    /// Those of Oddmoves' own games that know every key at this level's top.
    pub fn likely_games(&self) -> Vec<&'static str> {
        let Ok(own) = self.keys::<BTreeMap<String, IgnoredAny>>() else { return Vec::new() };
        let knows_all = |known: &[&str]| own.keys().all(|key| known.contains(&key.as_str()));
        Self::keys_by_game().filter(|(_, known)| knows_all(known)).map(|(game, _)| game).collect()
    }
}
