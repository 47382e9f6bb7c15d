//! Each mechanic, tried through the game's public face. Each trick is shown failing with its
//! switch off.

#![allow(clippy::unwrap_used, reason = "a panic here is a failed test")]

mod body;
mod courses;
mod ejecting;
mod falling;
mod fighting;
mod materials;
mod skill;

use noclip::{Noclip, Phase, Tuning};
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::tuning::Change;
use oddmoves_core::{Button, Game, Input, Look, Run};

fn level(text: &str, tuning: Tuning) -> Run<Noclip> {
    Run::new(Noclip::new(&LevelSource::from_text("test", text).unwrap(), 1, tuning).unwrap())
}

/// Open ground with these boxes, each a centre and a size, and the body at `at`.
fn boxes(
    solids: &[([f32; 3], [f32; 3])],
    at: [f32; 3],
    velocity: [f32; 3],
    tuning: Tuning,
) -> Run<Noclip> {
    let solids: String = solids
        .iter()
        .map(|(at, size)| format!("[[solid]]\nat = {at:?}\nsize = {size:?}\n"))
        .collect();
    let mut run = level(&format!("start.at = {at:?}\n{solids}"), tuning);
    run.game.restart_at(Vec3::from(at), Vec3::from(velocity));
    run
}

/// The same run, with a value changed as `--set` would.
fn with(mut run: Run<Noclip>, assignment: &str) -> Run<Noclip> {
    run.game.retune(Change::parse(Noclip::specs(), assignment).unwrap());
    run
}

fn stat(run: &Run<Noclip>, name: &str) -> f64 {
    run.game.stats().into_iter().find(|(known, _)| *known == name).unwrap().1.value()
}

fn usual() -> Tuning {
    Tuning::default()
}

fn idle() -> Input {
    Input::default()
}

fn clip() -> Input {
    idle().with(Button::Primary, true)
}

fn head_down(input: Input) -> Input {
    input.with_stick(Vec2::Y).with_look(Look::degrees(0.0, -89.0))
}

/// Holds an input until something is so, and gives the ticks taken; `None` past the limit.
fn hold_until(
    run: &mut Run<Noclip>,
    input: Input,
    limit: u32,
    is_so: impl Fn(&Noclip) -> bool,
) -> Option<u32> {
    (1..=limit).find(|_| {
        run.step(input);
        is_so(&run.game)
    })
}

fn is_free(game: &Noclip) -> bool {
    game.phase() == Phase::Solid && !game.world().contains(game.centre())
}
