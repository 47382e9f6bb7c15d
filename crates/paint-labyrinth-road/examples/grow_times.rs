//! Prints how long labyrinth's generator takes, at one size and at ten times the cells.

#![allow(clippy::disallowed_methods, reason = "a benchmark needs the clock")]

use std::hint::black_box;
use std::time::Instant;

use paint_labyrinth_road::labyrinth::Tuning;
use paint_labyrinth_road::labyrinth::maze::{Maze, Plan};

const SIZES: [(u32, u32); 2] = [(349, 199), (1105, 629)];
const SEEDS: u64 = 15;

/// The best of five, since other programs can only slow a run down.
fn milliseconds((width, height): (u32, u32), seed: u64) -> f64 {
    let once = |_| {
        let began = Instant::now();
        black_box(Maze::grow(Plan::sized(width, height), seed, &Tuning::default()));
        began.elapsed().as_secs_f64() * 1000.0
    };
    (0..5).map(once).fold(f64::MAX, f64::min)
}

fn main() {
    let [small, large] = SIZES.map(|size| {
        let mut times: Vec<f64> = (1..=SEEDS).map(|seed| milliseconds(size, seed)).collect();
        times.sort_by(f64::total_cmp);
        let median = times[times.len() / 2];
        println!("{}x{}: {median:.1} ms, the median of {SEEDS} seeds", size.0, size.1);
        median
    });
    println!("ten times the cells take {:.1} times as long", large / small);
}
