//! The keys of a level that make a whole room into a park, and give it company.

use oddmoves_core::course::Hint;
use oddmoves_core::course::nearest;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{Positive, Start};
use oddmoves_core::math::nearest_on_segment;
use oddmoves_core::procgen::kit::Kit;
use oddmoves_core::{Colour, Error, Game};
use serde::Deserialize;

use crate::SkateBail;
use crate::bot::Stop;
use crate::world::launcher::Launcher;
use crate::world::level::Species;
use crate::world::pinball::Table;
use crate::world::room::{Fitting, Run};
use crate::world::wreck::Stack;

/// The widest room. Its light is baked at a fixed budget, and would turn to mush.
const WIDEST: f32 = 200.0;
const MOST_OF_A_KIND: usize = 100;
const MOST_STOPS: usize = 1000;

/// What a level has besides its [`Level`](crate::level::Level).
#[derive(Clone, Debug, Default)]
#[cfg_attr(
    not(feature = "window"),
    allow(dead_code, reason = "its light and hints are for the view")
)]
pub struct Park {
    /// The level's own, by which the wardrobe knows it.
    pub name: String,
    pub walls: Option<Walls>,
    pub mural: Vec<Mural>,
    pub light: Hour,
    pub wet_floor: bool,
    pub fitting: Vec<Fitting>,
    pub run: Vec<Run>,
    pub launcher: Vec<Launcher>,
    pub stack: Vec<Stack>,
    pub pinball: Option<Table>,
    pub named_gaps: Vec<NamedGap>,
    /// The names of the gaps that must be cleared.
    pub clear: Vec<String>,
    pub checkpoints: Vec<Start>,
    pub switches: Vec<Start>,
    /// The places that the vacuum goes round.
    pub vacuum: Vec<Vec3>,
    pub dust: Vec<Vec3>,
    pub rival: Vec<Line>,
    pub birds: Vec<Bird>,
    /// Points to knock over in one launch.
    pub crash: u32,
    /// How many of the tasks open the nest, if not all.
    pub enough: Option<usize>,
    pub hint: Vec<Hint>,
    pub route: Vec<Stop>,
    /// The bot's, with pops, and the collector's, where they differ.
    pub sprint: Vec<Stop>,
    pub tour: Vec<Stop>,
}

/// A room of a level's own.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "its looks are for the view"))]
pub struct Walls {
    pub size: [Positive; 3],
    pub floor: Colour,
    /// Every other tile's colour. A floor without one is planks.
    pub tiles: Option<Colour>,
    pub paper: Colour,
    #[serde(default)]
    pub pattern: Pattern,
    /// Each one's middle. It goes on the nearest wall.
    #[serde(default)]
    pub windows: Vec<Vec3>,
}

/// A flat picture on a wall or the floor.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "its looks are for the view"))]
pub struct Mural {
    /// A file of `assets/skate-bail/figures`.
    pub figure: String,
    /// Its middle. It goes on the nearest wall, or at a height of 0 on the floor.
    pub at: Vec3,
    pub scale: Option<Positive>,
    /// Degrees that it is turned to the right.
    #[serde(default)]
    pub yaw: f32,
}

/// What is on the walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    #[default]
    Stripes,
    Checks,
    Bands,
    Diamonds,
    Bricks,
}

/// The light that a room is seen in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hour {
    Dawn,
    #[default]
    Morning,
    Noon,
    Rain,
    Sunset,
    Dusk,
    Lamplight,
    Moonlight,
    Neon,
    Alarm,
}

/// A jump that scores.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedGap {
    pub name: String,
    pub from: Vec3,
    pub to: Vec3,
}

/// A stretch that the rival skates, for the player to match.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub start: Start,
    pub route: Vec<Stop>,
}

/// A bird that stands in the park. Its words are in the level's chapter.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "its looks are for the view"))]
pub struct Bird {
    pub species: Species,
    pub at: Vec3,
    /// The task that the pointer turns to, once the player has called on it.
    pub asks: Option<Errand>,
}

/// A kind of task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Errand {
    Letters,
    Gaps,
    Crumbs,
    Dominoes,
    Grind,
    Points,
    Switches,
    Dust,
    Lines,
    Skittles,
    Crash,
    Bumpers,
}

impl Park {
    /// The number of the stop that ends the route's nearest leg, if any is near a place.
    pub fn leg_at(&self, place: Vec3) -> Option<usize> {
        /// Further than this from the route, in metres, the bird has left it.
        const ASTRAY: f32 = 7.0;
        let legs = self.route.windows(2).zip(1..);
        let places =
            legs.map(|(ends, end)| (nearest_on_segment(ends[0].at, ends[1].at, place), end));
        nearest(places, place, ASTRAY)
    }

    /// Takes on what a shared park holds.
    pub fn add(&mut self, shared: Self) {
        self.walls = self.walls.take().or(shared.walls);
        self.mural.extend(shared.mural);
        self.fitting.extend(shared.fitting);
        self.run.extend(shared.run);
        self.launcher.extend(shared.launcher);
        self.named_gaps.extend(shared.named_gaps);
    }

    pub fn check(&self) -> Result<(), String> {
        let counts = [
            ("fitting", self.fitting.len(), 3 * MOST_OF_A_KIND),
            ("mural", self.mural.len(), MOST_OF_A_KIND),
            ("run", self.run.len(), MOST_OF_A_KIND),
            ("launcher", self.launcher.len(), MOST_OF_A_KIND),
            ("named_gaps", self.named_gaps.len(), MOST_OF_A_KIND),
            ("checkpoints", self.checkpoints.len(), MOST_OF_A_KIND),
            ("switches", self.switches.len(), MOST_OF_A_KIND),
            ("bumpers", self.pinball.as_ref().map_or(0, |it| it.bumpers.len()), MOST_OF_A_KIND),
            ("dust", self.dust.len(), MOST_OF_A_KIND),
            ("birds", self.birds.len(), MOST_OF_A_KIND),
            ("rival", self.rival.len(), MOST_OF_A_KIND),
            ("route", self.rival.iter().map(|line| line.route.len()).sum(), MOST_OF_A_KIND),
            ("route", self.route.len().max(self.sprint.len()).max(self.tour.len()), MOST_STOPS),
        ];
        if let Some((key, _, most)) = counts.iter().find(|(_, count, most)| count > most) {
            return Err(format!("more than the limit of {most} `{key}` entries"));
        }
        self.pinball.as_ref().map_or(Ok(()), Table::check)?;
        let is_named = |name: &&String| self.named_gaps.iter().any(|gap| gap.name == **name);
        if let Some(name) = self.clear.iter().find(|name| !is_named(name)) {
            let names = self.named_gaps.iter().map(|gap| gap.name.as_str());
            return Err(Error::unknown("gap", name, names).to_string());
        }
        let figures = || Kit(SkateBail::ASSETS).names();
        if let Some(mural) = self.mural.iter().find(|it| figures().all(|name| name != it.figure)) {
            return Err(Error::unknown("figure", &mural.figure, figures()).to_string());
        }
        let is_odd = |side: &Positive| !(8.0..=WIDEST).contains(&side.0);
        let has_no_gate = |line: &Line| line.route.iter().all(|stop| stop.gate.is_none());
        let is_short = |gap: &NamedGap| (gap.to - gap.from).with_y(0.0).length() < 0.1;
        Err(if self.walls.as_ref().is_some_and(|walls| walls.size.iter().any(is_odd)) {
            format!("each side of `walls` must be from 8 to {WIDEST} m")
        } else if self.walls.as_ref().is_some_and(|walls| walls.windows.len() > 8) {
            "`walls` may have 8 `windows` at most".into()
        } else if self.named_gaps.iter().any(is_short) {
            "a gap's `from` and `to` must be at least 0.1 m apart".into()
        } else if !self.dust.is_empty() && self.vacuum.is_empty() {
            "`dust` needs a `vacuum` to clear it with".into()
        } else if self.rival.iter().any(has_no_gate) {
            "each `rival` line needs a stop with a `gate`".into()
        } else if self.crash > 0 && self.stack.is_empty() {
            "`crash` needs a `stack` to knock over".into()
        } else if self.enough == Some(0) {
            "`enough` must be 1 or more".into()
        } else {
            return Ok(());
        })
    }
}
