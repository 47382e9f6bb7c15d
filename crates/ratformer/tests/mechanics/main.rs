//! Each mechanic, and each trick failing with its switch off. Add `--nocapture` for the figures.

#![allow(clippy::unwrap_used, reason = "these are tests")]

mod cat;
mod house;
mod jelly;
mod jumping;
mod skills;
mod throws;

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::{Button, Game, Input, Run};
use ratformer::{Hull, Ratformer, Tuning};

type Play = Run<Ratformer>;

const BARE_ROOM: &str = "room = { decor = 'kitchen', from = [-40, 0, -40], to = [40, 60, 40] }
start = { at = [0, 0.6, 0] }\n";

/// A rat that has settled on the floor of a bare room, with these level keys added.
fn room(keys: &str, tuning: Tuning) -> Play {
    let level = LevelSource::from_text("test", &format!("{BARE_ROOM}{keys}")).unwrap();
    let mut run = Run::new(Ratformer::new(&level, 1, tuning).unwrap());
    hold(&mut run, Input::default(), 480);
    run
}

fn furnished(keys: &str) -> Play {
    room(keys, Tuning::default())
}

/// Holds an input, and gives where the rat's centre was after each tick.
fn hold(run: &mut Play, input: Input, ticks: u32) -> Vec<Vec3> {
    let step = |_| {
        run.step(input);
        centre(run)
    };
    (0..ticks).map(step).collect()
}

fn jump() -> Input {
    Input::default().with(Button::Jump, true)
}

fn forward() -> Input {
    Input::default().with_stick(Vec2::Y)
}

fn stat(run: &Play, name: &str) -> f64 {
    run.game.stats().into_iter().find(|(it, _)| *it == name).unwrap().1.value()
}

fn centre(run: &Play) -> Vec3 {
    run.game.rat().body.centre()
}

fn height(run: &Play) -> f32 {
    run.game.rat().body.height()
}

fn volume(run: &Play) -> f32 {
    let points = &run.game.rat().body.points;
    Hull::of(points).volume(points)
}

fn peak(path: &[Vec3]) -> f32 {
    path.iter().fold(f32::MIN, |top, at| top.max(at.y))
}
