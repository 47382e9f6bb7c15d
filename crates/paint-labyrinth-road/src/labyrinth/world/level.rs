//! The level file. README.md lists its keys.

use oddmoves_core::course::Hint;
use oddmoves_core::level::{Count, LevelSource};
use oddmoves_core::{Medals, Result};
use serde::Deserialize;

use super::drawn::{self, Band};
use super::isle::Land;
use super::route::Step;
use super::voyage;
use crate::labyrinth::Tuning;
use crate::labyrinth::maze::{Maze, Plan, UNREACHED};

/// The lab keeps hundreds of generations, and redraws every cell.
const LARGEST_LAB: u32 = 201;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    width: Option<Count<9, 2001>>,
    height: Option<Count<9, 2001>>,
    seed: Option<Count<0, 1_000_000>>,
    gates: Option<Count<0, 50>>,
    wisps: Option<Count<0, 1000>>,
    flasks: Option<f32>,
    shop: Option<bool>,
    medals: Option<Medals>,
    #[serde(default)]
    coach: bool,
    #[serde(default)]
    lab: bool,
    map: Option<String>,
    #[serde(default)]
    heights: String,
    #[serde(default)]
    isle: Vec<Band>,
    #[serde(default)]
    hint: Vec<Hint>,
    #[serde(default)]
    route: Vec<Step>,
    #[serde(default)]
    dawn: bool,
    #[serde(default)]
    voyage: bool,
}

pub(crate) struct Level {
    pub plan: Plan,
    pub seed: u64,
    pub medals: Option<Medals>,
    pub coach: bool,
    pub lab: bool,
    /// Its living islands, unless it is a still maze.
    pub land: Option<Land>,
}

pub(crate) fn read(source: &LevelSource, seed: u64, tuning: &Tuning) -> Result<Level> {
    let file: LevelFile = source.parse()?;
    let seed = file.seed.map_or(seed, |fixed| fixed.0.into());
    let width = file.width.map_or(tuning.width, |count| count.0);
    let height = file.height.map_or(tuning.height, |count| count.0);
    if file.lab && width.max(height) > LARGEST_LAB {
        return Err(source.error(format!("a `lab` is at most {LARGEST_LAB} cells a side")));
    }
    let usual = Plan::sized(width, height);
    let flasks = file.flasks.unwrap_or(usual.flasks);
    if !(0.0..=1.0).contains(&flasks) {
        return Err(source.error(format!("`flasks` must be from 0 to 1, not {flasks}")));
    }
    let (gates, wisps) = (file.gates.map(|count| count.0), file.wisps.map(|count| count.0));
    Ok(Level {
        plan: Plan { gates, wisps, flasks, shop: file.shop.unwrap_or(true), ..usual },
        seed,
        medals: file.medals,
        coach: file.coach,
        lab: file.lab,
        land: read_land(source, file, seed)?,
    })
}

fn read_land(source: &LevelSource, file: LevelFile, seed: u64) -> Result<Option<Land>> {
    let trimmings = [file.heights.len(), file.isle.len(), file.hint.len(), file.route.len()];
    let has_trimmings = file.dawn || trimmings != [0; 4];
    let counts = [file.gates.is_some(), file.wisps.is_some(), file.flasks.is_some()];
    let shapes = [file.width.is_some(), file.height.is_some(), file.shop.is_some(), file.lab];
    let is_grown = counts.contains(&true) || shapes.contains(&true);
    let refuse = |cause: &str| Err(source.error(cause));
    match (file.map, file.voyage) {
        (Some(_), true) => refuse("a `voyage` draws its own `map`; give one or the other"),
        (None, _) if has_trimmings => {
            refuse("`heights`, `isle`, `hint`, `route` and `dawn` need a `map`")
        }
        (None, false) => Ok(None),
        _ if is_grown => refuse(
            "`width`, `height`, `gates`, `wisps`, `flasks`, `shop` and `lab` are for a still maze, \
             and do not go with `map` or `voyage`",
        ),
        (None, true) => voyage::chart(seed).map(Some),
        (Some(map), false) => {
            match drawn::read([&map, &file.heights], &file.isle, file.hint, file.route) {
                Ok(land) => Ok(Some(Land { has_dawn: file.dawn, ..land })),
                Err(cause) => refuse(&cause),
            }
        }
    }
}

/// A maze with room for none of its gates is refused. One with room for some says how many.
pub(crate) fn check_gates(source: &LevelSource, plan: Plan, maze: &Maze) -> Result<()> {
    let (asked, made) = (plan.gates.unwrap_or(0) as usize, maze.gates.len());
    // With `break_walls` off there may be no way through, which is what that switch shows.
    if made >= asked || maze.solution.is_empty() {
        return Ok(());
    }
    let cause = format!(
        "its way through is {} steps long, which has room for {made} of its {asked} `gates`; \
         make it wider, or ask for fewer",
        maze.solution.len()
    );
    if made == 0 {
        return Err(source.error(cause));
    }
    source.warn(cause);
    Ok(())
}

/// Marks for a level that sets none. Gold allows the solution and a share of all the other floor.
pub(crate) fn fair_medals(maze: &Maze, tuning: &Tuning) -> Medals {
    let floor = maze.distance.cells().iter().filter(|steps| **steps != UNREACHED).count();
    let gold = ((maze.solution.len() as f32 + 0.45 * floor as f32) / tuning.run_speed).ceil();
    Medals { gold, silver: (gold * 1.8).ceil(), bronze: (gold * 3.0).ceil() }
}
