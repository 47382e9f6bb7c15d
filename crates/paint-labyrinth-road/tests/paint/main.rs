//! Paint's mechanics, tried through the game's public face. Each trick is shown failing with its
//! switch off.

#![allow(clippy::unwrap_used, reason = "a panic here is a failed test")]

mod camera;
mod combos;
mod levels;
mod living;
mod moving;
mod painting;

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::tuning::Change;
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

/// The same with one trick on or off.
fn switched(text: &str, switch: &str, is_on: bool) -> Run<Paint> {
    let source = LevelSource::from_text("test", &format!("start.at = [0, 0, 0]\n{text}")).unwrap();
    let change = Change::parse(Paint::specs(), &format!("{switch}={is_on}")).unwrap();
    let mut run = Run::new(Paint::tuned(&source, 1, &[change]).unwrap());
    run.play(&mut idle(), 20);
    run
}

fn stat(run: &Run<Paint>, name: &str) -> f64 {
    run.game.stats().into_iter().find(|(known, _)| *known == name).unwrap().1.value()
}

fn looking_at(run: &Run<Paint>, point: impl Into<Vec3>) -> Input {
    idle().with_look(Look::towards(point.into() - run.game.camera().orbit.pivot))
}

fn change_to(run: &mut Run<Paint>, pigment: Pigment) {
    while run.game.progress().pigment != pigment {
        run.step(idle().with(Button::Interact, true));
        run.step(idle());
    }
}

/// The highest that the feet get while an input is held.
fn peak(run: &mut Run<Paint>, input: Input, ticks: u32) -> f32 {
    let height = |_| {
        run.step(input);
        run.game.painter().feet.y
    };
    (0..ticks).map(height).fold(f32::MIN, f32::max)
}

/// A box that shows from the start.
fn painted_box([x, y, z]: [f32; 3], [width, height, depth]: [f32; 3]) -> String {
    let top = y + height / 2.0;
    let shape = format!("form = 'panel'\nsize = [{width}, {depth}]\nheight = {height}");
    format!("[[floor]]\nat = [{x}, {top}, {z}]\n{shape}\npainted = true\n")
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
