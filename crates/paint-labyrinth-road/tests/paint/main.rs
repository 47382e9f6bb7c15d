//! Paint's mechanics, tried through the game's public face. Each trick is shown failing with its
//! switch off.

#![allow(clippy::unwrap_used, reason = "a panic here is a failed test")]

mod camera;
mod levels;
mod moving;
mod painting;

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::{Button, Game, Input, Look, Run};
use paint_labyrinth_road::paint::{Event, Paint, Pigment, Tuning};

const GROUND: &str = "[[floor]]\nat = [0, 0, 0]\nsize = [80, 80]\n";

fn usual() -> Tuning {
    Tuning::default()
}

fn idle() -> Input {
    Input::default()
}

fn forward() -> Input {
    idle().with_stick(Vec2::Y).with_look(Look::default())
}

/// A level that starts at the origin, with the painter already standing.
fn level(text: &str, tuning: Tuning) -> Run<Paint> {
    let source = LevelSource::from_text("test", &format!("start.at = [0, 0, 0]\n{text}")).unwrap();
    let mut run = Run::new(Paint::new(&source, 1, tuning).unwrap());
    run.play(&mut idle(), 20);
    run
}

fn solid(at: [f32; 3], size: [f32; 3]) -> String {
    format!("[[solid]]\nat = {at:?}\nsize = {size:?}\n")
}

/// Throws one ball at a point, waits for all to settle, and gives where it landed.
fn throw_at(run: &mut Run<Paint>, point: [f32; 3]) -> Option<Vec3> {
    let aim = idle().with_look(Look::towards(Vec3::from(point) - run.game.camera().orbit.pivot));
    run.step(aim.with(Button::Primary, true));
    let mut landed = None;
    loop {
        landed = landed.or(run.events.iter().find_map(|event| match event {
            Event::Splatted(at, ..) => Some(*at),
            _ => None,
        }));
        if run.game.balls().is_empty() && run.ticks.is_multiple_of(15) {
            return landed;
        }
        run.step(aim);
    }
}
