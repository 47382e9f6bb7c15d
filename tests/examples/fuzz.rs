//! Damages replays, links and pilot files for ten minutes each, or for the seconds given.
//!
//! A panic names its seed. The tests run the first few thousand of the same seeds.

#![allow(clippy::disallowed_methods, reason = "it runs for a set time")]

use std::panic::catch_unwind;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use oddmoves_tests::fuzz::Target;
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

fn main() -> ExitCode {
    let seconds = std::env::args().nth(1).and_then(|text| text.parse().ok()).unwrap_or(600);
    let mut faults = 0;
    for target in Target::all() {
        let (began, mut slowest, mut opened) = (Instant::now(), Duration::ZERO, 0);
        MEMORY.reset_peak_usage();
        let mut tries = 0;
        while began.elapsed().as_secs() < seconds {
            let before = Instant::now();
            match catch_unwind(|| target.attempt(tries)) {
                Ok(has_opened) => opened += u64::from(has_opened),
                Err(_) => {
                    println!("{}: seed {tries} panicked", target.name);
                    faults += 1;
                }
            }
            slowest = slowest.max(before.elapsed());
            tries += 1;
        }
        println!(
            "{}: {tries} files, of which {opened} opened; the slowest took {slowest:.0?}, and the largest {:.1} MB",
            target.name,
            MEMORY.peak_usage_as_mb()
        );
    }
    u8::from(faults > 0).into()
}
