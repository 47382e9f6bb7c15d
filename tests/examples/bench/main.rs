//! `make bench`: one table of figures beside their baselines. docs/performance.md gives the method.
//!
//! It takes the names of the parts to run: ticks, tricks, scale, windows, memory.

#![allow(clippy::disallowed_methods, reason = "a benchmark needs the clock")]
#![allow(clippy::unwrap_used, reason = "a panic here is a broken benchmark")]

mod processes;
mod scale;
mod ticks;
mod tricks;

use std::hint::black_box;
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

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("ticks", ticks::measure),
        ("tricks", tricks::measure),
        ("windows", processes::windows),
        ("memory", processes::memory),
        ("scale", scale::measure),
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
}
