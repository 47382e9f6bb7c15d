//! Each of road's mechanics, tried through the game's public face. Each trick is shown failing with
//! its switch off. `--nocapture` prints the figures that the game's README quotes.

#![allow(clippy::unwrap_used, reason = "a panic here is a failed test")]

mod courses;
mod driving;
mod endless;
mod keyboard;

use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Game, Input, Run, Status};
use paint_labyrinth_road::road::{Bot, Road, Tuning};

const SPRINTS: [&str; 7] =
    ["first-light", "open-edge", "waterfall", "corkscrew", "sidewinder", "razor", "generated"];
const STRAIGHT: &str = "[road]\namplitude = 0\nhills = 0\nwidth = 30\ntightest = 500";

fn usual() -> Tuning {
    Tuning::default()
}

fn open(name: &str, seed: u64) -> Run<Road> {
    Run::open(name, seed, usual()).unwrap()
}

fn level(text: &str, seed: u64, tuning: Tuning) -> Run<Road> {
    Run::new(Road::new(&LevelSource::from_text("test", text).unwrap(), seed, tuning).unwrap())
}

fn stick(right: f32, forward: f32) -> Input {
    Input::default().with_stick(Vec2::new(right, forward))
}

fn hold(run: &mut Run<Road>, mut input: Input, ticks: u32) {
    run.play(&mut input, ticks);
}

/// On a wide straight, near top speed.
fn cruising(tuning: Tuning) -> Run<Road> {
    let mut run = level(STRAIGHT, 1, tuning);
    hold(&mut run, stick(0.0, 1.0), 400);
    run
}

/// A figure for each of the bot's next ticks.
fn watch(run: &mut Run<Road>, ticks: u32, mut figure: impl FnMut(&Road) -> f32) -> Vec<f32> {
    let mut bot = Bot::default();
    let tick = |_| {
        run.play(&mut bot, 1);
        figure(&run.game)
    };
    (0..ticks).map(tick).collect()
}

fn mean(figures: &[f32]) -> f32 {
    figures.iter().sum::<f32>() / figures.len() as f32
}

fn most(figures: &[f32]) -> f32 {
    figures.iter().copied().fold(f32::MIN, f32::max)
}

fn finish(name: &str, seed: u64, mut pilot: impl Pilot<Road>) -> Road {
    let mut run = open(name, seed);
    assert_eq!(run.play(&mut pilot, 12_000), Status::Won, "{name}, seed {seed}");
    run.game
}

fn seconds(game: &Road) -> f32 {
    game.score().unwrap().value
}
