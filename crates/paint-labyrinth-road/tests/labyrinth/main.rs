//! Labyrinth's generator and mechanics, and each trick failing with its switch off.

#![allow(clippy::unwrap_used, reason = "a panic here is a failed test")]

mod climbing;
mod growing;
mod living;
mod playing;
mod solving;
mod voyaging;

use oddmoves_core::level::LevelSource;
use oddmoves_core::{Button, Game, Input, Result, Run};
use paint_labyrinth_road::labyrinth::maze::{Maze, Plan};
use paint_labyrinth_road::labyrinth::{Labyrinth, Tuning};

fn grow(width: u32, height: u32, seed: u64, tuning: Tuning) -> Maze {
    Maze::grow(Plan::sized(width, height), seed, &tuning)
}

fn build(level: &str, tuning: Tuning) -> Result<Run<Labyrinth>> {
    Labyrinth::new(&LevelSource::from_text("test.toml", level)?, 1, tuning).map(Run::new)
}

/// A level with its opening skipped.
fn begin(level: &str, tuning: Tuning) -> Run<Labyrinth> {
    let mut run = build(level, tuning).unwrap();
    tap(&mut run, Button::Interact);
    run
}

fn stat(run: &Run<Labyrinth>, name: &str) -> f64 {
    run.game.stats().into_iter().find(|(known, _)| *known == name).unwrap().1.value()
}

fn tap(run: &mut Run<Labyrinth>, button: Button) {
    run.step(Input::default().with(button, true));
    run.step(Input::default());
}
