//! The level format. A room file is a level with no tasks, which missions share.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::level::{LevelSource, Positive, Start};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::scene::Scene;
use oddmoves_core::solid::Solid;
use oddmoves_core::{Error, Game, Medals, Result};
use serde::Deserialize;

use crate::world::park::Park;
use crate::world::room::{Furniture, Rail, Thing};
use crate::world::{file, generate};
use crate::{SkateBail, Tuning};

/// The most objects of each kind, past which a level would crawl.
const MAX_OF_A_KIND: usize = 300;

/// What a level file says of its tasks and things.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    /// The walls, floor and light.
    pub room: Place,
    /// Whether to leave out the room's own ramps and clutter.
    pub bare: bool,
    /// Whether the seed picks the room, and lays out ramps and letters.
    pub generate: bool,
    /// Whether prompts teach the keys.
    pub coach: bool,
    /// Where the board's wheels start.
    pub start: Option<Start>,
    /// A glTF file, whose empties give the start, the nest and crumbs.
    pub scene: Option<String>,
    /// Where to bail when the tasks are done.
    pub nest: Option<Vec3>,
    /// Where hats are changed.
    pub hat_stand: Option<Vec3>,
    /// Who asks.
    pub giver: Option<Giver>,
    /// Seconds allowed.
    pub time_limit: Option<Positive>,
    /// In points if `score` is set, or else in seconds.
    pub medals: Option<Medals>,
    /// Points to land.
    pub score: u32,
    /// Metres to cover in one grind.
    pub grind: u32,
    /// What the letters spell.
    pub word: String,
    /// Where each letter hangs. Only a skating bird takes one.
    pub letters: Vec<Vec3>,
    /// Only a bailed bird eats these.
    pub crumbs: Vec<Vec3>,
    /// To be knocked over.
    pub dominoes: Vec<Start>,
    /// To be jumped, either way.
    pub gaps: Vec<Gap>,
    /// The lap that the bot takes, and that arrows on the floor suggest.
    pub line: Vec<Waypoint>,
    /// Ramps and clutter.
    pub thing: Vec<Thing>,
    /// Pencils and cables.
    pub rail: Vec<Rail>,
    /// Drawers and shelves.
    pub furniture: Vec<Furniture>,
    /// Plain shapes and models.
    pub solid: Vec<Solid>,
}

/// One of the three rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// A desk top.
    #[default]
    Desk,
    /// A kitchen counter.
    Kitchen,
    /// A server room's floor.
    Servers,
}

/// The bird that sets a mission.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Giver {
    /// Its kind, which decides what it wears.
    pub species: Species,
    /// What it asks for.
    pub says: String,
}

/// A kind of mission-giving bird.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is the bird's name")]
pub enum Species {
    Owl,
    Robin,
    Cardinal,
    Duck,
    Toucan,
    Flamingo,
    Penguin,
    Puffin,
    Crow,
    Parrot,
}

/// A stretch to clear in one jump.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    /// One side.
    pub from: Vec3,
    /// The other.
    pub to: Vec3,
}

/// A place on the line.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waypoint {
    /// Its X and Z.
    pub at: Vec2,
    /// What to do there.
    #[serde(default)]
    pub then: Move,
}

/// What to do at a waypoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// Carry on.
    #[default]
    Ride,
    /// Jump.
    Ollie,
    /// Jump, and flap at the top.
    Flap,
    /// Go up a quarter pipe and come back.
    Pipe,
    /// Fall off, to fetch crumbs or bowl dominoes.
    Bail,
}

fn park_file(name: &str) -> std::result::Result<String, String> {
    let paths = SkateBail::ASSETS.0.iter().map(|(path, _)| *path);
    let names = paths.filter_map(|path| path.strip_prefix("parks/")?.strip_suffix(".toml"));
    match names.clone().any(|known| known == name) {
        true => Ok(format!("parks/{name}.toml")),
        false => Err(Error::unknown("park", name, names).to_string()),
    }
}

impl Level {
    /// The level, the rest of its file, and the meshes that its scene calls rails.
    pub(crate) fn read(source: &LevelSource, seed: u64) -> Result<(Self, Park, Vec<Mesh>)> {
        let (mut level, mut park, shared) = file::read(source)?;
        let scene = Scene::load(source, level.scene.as_deref())?;
        let rails = scene.meshes(source, "rail")?;
        level.start = level.start.or(scene.start);
        level.nest = level.nest.or(scene.goals.first().copied());
        level.crumbs.extend(scene.pickups);
        level.solid.extend(scene.solid);
        if level.generate {
            generate::fill(&mut level, seed);
        }
        let files = match shared {
            Some(name) => vec![park_file(&name).map_err(|cause| source.error(cause))?],
            None if park.walls.is_some() => Vec::new(),
            None => level.room_files(),
        };
        for path in files {
            let (own, more, _) =
                file::read(&LevelSource::from_text(&path, SkateBail::ASSETS.text(&path))?)?;
            level.add(own);
            park.add(more);
        }
        let launchers = park.launcher.iter().try_for_each(|it| it.check(Tuning::default().gravity));
        level.check(&park).and(park.check()).and(launchers).map_err(|cause| source.error(cause))?;
        Ok((level, park, rails))
    }

    /// What stands against the walls is there even in a bare room.
    fn room_files(&self) -> Vec<String> {
        let name = ["desk", "kitchen", "servers"][self.room as usize];
        let parts = ["walls", "park"].into_iter().take(if self.bare { 1 } else { 2 });
        parts.map(|part| format!("rooms/{name}-{part}.toml")).collect()
    }

    fn add(&mut self, room: Self) {
        self.start = self.start.or(room.start);
        self.nest = self.nest.or(room.nest);
        self.hat_stand = self.hat_stand.or(room.hat_stand);
        if self.line.is_empty() {
            self.line = room.line;
        }
        self.thing.extend(room.thing);
        self.rail.extend(room.rail);
        self.furniture.extend(room.furniture);
        self.solid.extend(room.solid);
    }

    fn check(&self, park: &Park) -> std::result::Result<(), String> {
        let (letters, places) = (self.word.chars().count(), self.letters.len());
        let bends = self.rail.iter().map(|rail| rail.points.len()).sum();
        let counts = [self.thing.len(), bends, self.furniture.len(), self.dominoes.len()];
        let fetched = places + self.crumbs.len() + self.dominoes.len() + self.gaps.len();
        let fetched =
            fetched + park.clear.len() + park.switches.len() + park.dust.len() + park.rival.len();
        let is_short = |from: Vec3, to: Vec3| (to - from).with_y(0.0).length() < 0.1;
        let is_bad_rail = |rail: &Rail| {
            !(2..=MAX_OF_A_KIND).contains(&rail.points.len())
                || rail.points.windows(2).any(|ends| is_short(ends[0], ends[1]))
        };
        Err(if letters != places {
            format!("`word` has {letters} letters, but `letters` gives {places} places")
        } else if counts.iter().any(|count| *count > MAX_OF_A_KIND) {
            format!(
                "more than {MAX_OF_A_KIND} things, rail points, pieces of furniture or dominoes"
            )
        } else if self.rail.iter().any(is_bad_rail) {
            format!(
                "a rail needs 2 to {MAX_OF_A_KIND} points, each 0.1 m or more along from the last"
            )
        } else if self.gaps.iter().any(|gap| is_short(gap.from, gap.to)) {
            "a gap's `from` and `to` must be at least 0.1 m apart".into()
        } else if self.nest.is_none() && (fetched > 0 || self.score > 0 || self.grind > 0) {
            "a level with tasks needs a `nest` to finish in".into()
        } else {
            return Ok(());
        })
    }

    /// Where the mission giver stands: ahead of the start, to the left.
    pub fn giver_at(&self) -> Vec3 {
        let start = self.start.unwrap_or_default();
        start.at + start.look().level_forward() * 3.0 - start.look().right() * 3.6
    }
}
