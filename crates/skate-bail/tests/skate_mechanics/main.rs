//! Each mechanic, and each trick failing with its switch off.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

mod company;
mod falling;
mod judge;
mod levels;
mod missions;
mod modelled;
mod parks;
mod pinball;
mod points;
mod skating;
mod trial;
mod tucking;

use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;
use oddmoves_core::tuning::Change;
use oddmoves_core::{Button, Game, Input, Run};
use skate_bail::{Event, SkateBail, Tuning};

type Skate = Run<SkateBail>;

/// An empty desk with these keys added. The bird starts in the middle, facing -Z.
fn park(keys: &str, tuning: Tuning) -> Skate {
    let source = LevelSource::from_text("test", &format!("bare = true\n{keys}")).unwrap();
    Run::new(SkateBail::new(&source, 1, tuning).unwrap())
}

/// A long empty room, with the start at its near end.
const HALL: &str = "walls = { size = [60, 30, 180], floor = '#ccc', paper = '#eee' }
start = { at = [0, 0, 80] }";

fn switch_off(run: &mut Skate, switches: &[&str]) {
    for name in switches {
        run.game.retune(Change::parse(SkateBail::specs(), &format!("{name}=false")).unwrap());
    }
}

fn stat(run: &Skate, name: &str) -> f64 {
    run.game.stats().iter().find(|(own, _)| *own == name).unwrap().1.value()
}

fn stick(x: f32, y: f32) -> Input {
    Input::default().with_stick(Vec2::new(x, y))
}

fn press(button: Button) -> Input {
    Input::default().with(button, true)
}

/// Holds an input, and gives everything that happened.
fn hold(run: &mut Skate, input: Input, ticks: u32) -> Vec<Event> {
    let step = |_| {
        run.step(input);
        run.events.clone()
    };
    (0..ticks).flat_map(step).collect()
}
