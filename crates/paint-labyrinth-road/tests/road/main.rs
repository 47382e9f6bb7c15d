//! Each of road's mechanics, tried through the game's public face. Each trick is shown failing with
//! its switch off. `--nocapture` prints the figures that the game's README quotes.

#![allow(clippy::unwrap_used, reason = "a panic here is a failed test")]

mod courses;
mod driving;
mod endless;
mod flying;
mod keyboard;
mod racing;
mod tracks;

use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::tuning::Change;
use oddmoves_core::{Game, Input, Run, Status};
use paint_labyrinth_road::road::{Bot, Road, Tuning};

/// Endless roads: those in `sprints`, and the game's `generated`.
const SPRINTS: [&str; 7] =
    ["first-light", "open-edge", "waterfall", "corkscrew", "sidewinder", "razor", "generated"];
const TRACKS: [&str; 9] = [
    "first-light",
    "open-edge",
    "corkscrew",
    "waterfall",
    "sidewinder",
    "deep-end",
    "clockwork",
    "dawn-cup",
    "razor",
];
const STRAIGHT: &str = "[road]\namplitude = 0\nhills = 0\nwidth = 30\ntightest = 500";

fn usual() -> Tuning {
    Tuning::default()
}

/// A level of `sprints`, or else one of the game's.
fn open(name: &str, seed: u64) -> Run<Road> {
    let path = format!("{}/tests/road/sprints/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    Run::open(if std::fs::exists(&path).unwrap() { &path } else { name }, seed, usual()).unwrap()
}

/// One of the game's own.
fn track(name: &str) -> Run<Road> {
    Run::open(name, 1, usual()).unwrap()
}

/// The same run, with `--set` given.
fn with(setting: &str, mut run: Run<Road>) -> Run<Road> {
    run.game.retune(Change::parse(Road::specs(), setting).unwrap());
    run
}

/// A track of one way, with a finish after these pieces.
fn laid(keys: &str, pieces: &str) -> Run<Road> {
    let finish = "{ run = 150, mark = 'finish', kind = 'rails' }";
    level(&format!("{keys}\n[[way]]\npieces = [{pieces}, {finish}]"), 1, usual())
}

fn stat(game: &Road, name: &str) -> f32 {
    game.stats().into_iter().find(|(known, _)| *known == name).unwrap().1.value() as f32
}

/// Plays until something is so, which must be within a minute.
fn until(run: &mut Run<Road>, mut pilot: impl Pilot<Road>, is_so: impl Fn(&Run<Road>) -> bool) {
    let limit = run.ticks + 3600;
    while !is_so(run) {
        run.step(pilot.input(&run.game));
        assert!(run.ticks < limit, "it never came about: {:?}", run.game.stats());
    }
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
