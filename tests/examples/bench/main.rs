//! `make bench`: one table of figures beside their baselines. docs/performance.md gives the method.
//!
//! It takes the names of the parts to run, which `main` lists.

#![allow(clippy::disallowed_methods, reason = "a benchmark needs the clock")]
#![allow(clippy::unwrap_used, reason = "a panic here is a broken benchmark")]

mod crowd;
mod frames;
mod memory;
mod scale;
mod ticks;
mod tricks;

use std::hint::black_box;
use std::process::{Command, ExitCode, Output};
use std::time::Instant;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn row(what: &str, measured: &str, baseline: &str, target: &str, is_met: bool) {
    println!(
        "| {what} | {measured} | {baseline} | {target} | {} |",
        if is_met { "yes" } else { "**no**" }
    );
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64() * 1000.0, result)
}

/// The best of five, since other programs can only slow a run down.
fn best_of_five<T>(work: impl Fn() -> T) -> (f64, T) {
    (0..5).map(|_| milliseconds(&work)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn best_of_three<T>(work: impl Fn() -> T) -> f64 {
    (0..3).map(|_| milliseconds(&work).0).fold(f64::MAX, f64::min)
}

fn name(game: &str) -> &str {
    game.split(' ').next_back().unwrap()
}

/// The same command under GNU time, which prints its peak resident kilobytes.
fn timed(command: &Command) -> Command {
    let mut timed = Command::new("/usr/bin/time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    timed.current_dir(command.get_current_dir().unwrap());
    timed
}

fn peak_megabytes(timed: &Output) -> f64 {
    let printed = String::from_utf8_lossy(&timed.stderr);
    assert!(timed.status.success(), "{printed}");
    printed.lines().last().unwrap().parse::<f64>().unwrap() / 1024.0
}

fn main() -> ExitCode {
    if std::env::args().any(|word| word == "--level") {
        return crowd::play();
    }
    let parts: [(&str, fn()); 9] = [
        ("ticks", ticks::measure),
        ("tricks", tricks::measure),
        ("windows", frames::measure),
        ("high", frames::high),
        ("launches", frames::launches),
        ("memory", memory::measure),
        ("scale", scale::measure),
        ("scenery", scale::scenery),
        ("crowd", crowd::measure),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(name) = wanted.iter().find(|name| parts.iter().all(|(part, _)| part != name)) {
        eprintln!("error: there is no part called {name}; choose from {:?}", parts.map(|it| it.0));
        std::process::exit(2);
    }
    println!("| what | measured | baseline | target | met |\n|---|---|---|---|---|");
    for (_, measure) in
        parts.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|it| it == name))
    {
        measure();
    }
    ExitCode::SUCCESS
}
