//! Each mechanic, and each trick failing with its switch off. Add `--nocapture` for the figures.

#![allow(clippy::unwrap_used, reason = "these are tests")]

mod caves;
mod level_files;
mod one_finger;
mod path;
mod skills;
mod squeeze;
mod wilds;

use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;
use oddmoves_core::tuning::Change;
use oddmoves_core::{Button, Game, Input, Result, Run};
use snake_beast::{Event, SnakeBeast, Tuning};

type Play = Run<SnakeBeast>;

const START: &str = "start = { at = [0, 0, 0], yaw = 90 }\n";
const HALL: &str = "chamber = [{ at = [20, 0], size = [110, 60] }]\n";

/// A level of these keys, in which the beast starts at the origin and faces right.
fn try_cave(keys: &str, tuning: Tuning) -> Result<Play> {
    let level = LevelSource::from_text("test", &format!("{START}{keys}"))?;
    SnakeBeast::new(&level, 1, tuning).map(Run::new)
}

fn cave(keys: &str, tuning: Tuning) -> Play {
    try_cave(keys, tuning).unwrap()
}

/// Open water, with these level keys added.
fn hall(keys: &str, tuning: Tuning) -> Play {
    cave(&format!("{HALL}{keys}"), tuning)
}

fn corridor(keys: &str) -> Play {
    let tunnel = "tunnel = [{ width = 3, through = [[-30, 0], [40, 0]] }]";
    cave(&format!("{tunnel}\n{keys}"), Tuning::default())
}

fn built_in(name: &str) -> Play {
    let levels = LevelSource::built_in(SnakeBeast::ASSETS).unwrap();
    let level = levels.iter().find(|level| level.name == name).unwrap();
    Run::new(SnakeBeast::new(level, 1, Tuning::default()).unwrap())
}

fn switched(mut run: Play, switch: &str, is_on: bool) -> Play {
    run.game.retune(Change::parse(SnakeBeast::specs(), &format!("{switch}={is_on}")).unwrap());
    run
}

fn stat(run: &Play, name: &str) -> f64 {
    run.game.stats().iter().find(|(own, _)| *own == name).unwrap().1.value()
}

/// Holds an input, and gives all that happened.
fn hold(run: &mut Play, input: Input, ticks: u32) -> Vec<Event> {
    let step = |_| {
        run.step(input);
        run.events.clone()
    };
    (0..ticks).flat_map(step).collect()
}

fn swim(direction: Vec2) -> Input {
    Input::default().with_stick(direction)
}

fn right() -> Input {
    swim(Vec2::X)
}

fn right_with(button: Button) -> Input {
    right().with(button, true)
}

fn head(run: &Play) -> Vec2 {
    run.game.beast().head.at
}

fn spine(run: &Play) -> Vec<Vec2> {
    run.game.beast().bones.iter().map(|bone| bone.record.at).collect()
}
