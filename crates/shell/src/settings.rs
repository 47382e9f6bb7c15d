//! What the player has chosen. All the games share one file, which people may also edit.

use std::collections::BTreeMap;

use oddmoves_core::level::Count;
use oddmoves_core::{Result, parse_toml};
use serde::Deserialize;
use toml_edit::{DocumentMut, Item, Table, Value};

use crate::keys::{Binding, Control};
use crate::render::Quality;

/// Of the settings format.
pub(crate) const VERSION: u32 = 1;

/// Numbers are percentages.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub volume: Count<0, 100>,
    pub music_volume: Count<0, 100>,
    pub effects_volume: Count<0, 100>,
    pub sensitivity: Count<10, 400>,
    pub invert_y: bool,
    pub field_of_view: Count<80, 125>,
    pub fullscreen: bool,
    pub quality: QualityChoice,
    pub interface_scale: Count<70, 130>,
    pub reduced_motion: bool,
    pub toggle_held: bool,
    pub move_keys: MoveKeys,
    pub ghosts: bool,
    pub game_speed: Count<50, 100>,
    pub no_failing: bool,
    pub skipping: bool,
    pub open_everything: bool,
    /// For each game, the controls that the player has changed.
    pub controls: BTreeMap<String, BTreeMap<Control, Vec<Binding>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum QualityChoice {
    Auto,
    Low,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MoveKeys {
    Wasd,
    Zqsd,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: Count(100),
            music_volume: Count(70),
            effects_volume: Count(100),
            sensitivity: Count(100),
            invert_y: false,
            field_of_view: Count(100),
            fullscreen: false,
            quality: QualityChoice::Auto,
            interface_scale: Count(100),
            reduced_motion: false,
            toggle_held: false,
            move_keys: MoveKeys::Wasd,
            ghosts: true,
            game_speed: Count(100),
            no_failing: false,
            skipping: false,
            open_everything: false,
            controls: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        parse_toml(name, text)
    }

    pub fn fixed_quality(&self) -> Option<Quality> {
        [None, Some(Quality::Low), Some(Quality::High)][self.quality as usize]
    }
}

/// One change. Only what it names is written, so comments and other games' changes stay.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Set(&'static str, Value),
    Bind { game: &'static str, controls: Vec<(Control, Vec<Binding>)> },
    ResetControls { game: &'static str },
}

impl Edit {
    pub fn apply(&self, file: &mut DocumentMut) {
        file.entry("version").or_insert(toml_edit::value(i64::from(VERSION)));
        match self {
            Self::Set(key, value) => put(&mut file[key], value.clone()),
            Self::Bind { game, controls } => {
                let games = table_at(file.as_item_mut(), "controls");
                let table = table_at(games, game);
                for (control, bindings) in controls {
                    let names = bindings.iter().map(|binding| binding.name());
                    put(&mut table[&control.name()], names.collect());
                }
            }
            Self::ResetControls { game } => {
                let games = file.get_mut("controls").and_then(Item::as_table_like_mut);
                games.and_then(|games| games.remove(game));
            }
        }
    }
}

fn table_at<'a>(parent: &'a mut Item, key: &str) -> &'a mut Item {
    if !parent.get(key).is_some_and(Item::is_table_like) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent[key] = match parent.is_table() {
            true => Item::Table(table),
            false => toml_edit::value(table.into_inline_table()),
        };
    }
    &mut parent[key]
}

/// Keeps any comment beside the old value.
fn put(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}
