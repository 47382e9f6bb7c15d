//! What a run leaves behind: its summary, its trace and its replay.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use oddmoves_core::replay::Replay;
use oddmoves_core::{Game, Measure, Medal, Run, Score, Stat, Status};
use serde_json::{Value, json};

use crate::failure::{Failure, unwritable};
use crate::saves::write_whole;

#[derive(Default)]
pub(crate) struct Log {
    pub trace: Option<Trace>,
    pub last_tick_seconds: f64,
    /// Of all the ticks, which is what playing the run over again would take.
    pub tick_seconds: f64,
    /// How long the window took to rewind the game and make its view.
    pub start_seconds: f64,
    tick_times: Timings,
    frame_times: Timings,
    /// The share of the window's width that the latest frame's scene was drawn at.
    resolution: f32,
}

impl Log {
    pub fn add_tick<G: Game>(&mut self, run: &Run<G>, seconds: f64) {
        self.tick_times.add(seconds);
        self.last_tick_seconds = seconds;
        self.tick_seconds += seconds;
        if let Some(trace) = self.trace.as_mut().filter(|trace| trace.written.is_ok()) {
            let pose = run.game.pose();
            let line = json!({
                "tick": run.ticks,
                "position": pose.position.to_array().map(Stat::from),
                "velocity": pose.velocity.to_array().map(Stat::from),
                "stats": stats(&run.game),
            });
            trace.written = writeln!(trace.file, "{line}");
        }
    }

    pub fn add_frame(&mut self, seconds: f64, resolution: f32) {
        self.frame_times.add(seconds);
        self.resolution = resolution;
    }

    pub fn finish_trace(&mut self) -> Result<(), Failure> {
        let Some(Trace { path, mut file, written }) = self.trace.take() else { return Ok(()) };
        written
            .and_then(|()| file.flush())
            .map_err(|error| Failure::Machine(unwritable(&path, error)))
    }
}

pub(crate) struct Trace {
    path: PathBuf,
    file: BufWriter<File>,
    written: io::Result<()>,
}

impl Trace {
    pub fn create(path: &Path) -> oddmoves_core::Result<Self> {
        let file = File::create(path).map_err(|error| unwritable(path, error))?;
        Ok(Self { path: path.into(), file: BufWriter::new(file), written: Ok(()) })
    }
}

pub(crate) fn write_replay(replay: &Replay, path: &Path) -> oddmoves_core::Result<()> {
    if replay.is_full() {
        eprintln!("warning: a replay holds two hours at most; the rest of the run is not in it");
    }
    write_whole(path, &replay.to_bytes()).map_err(|error| unwritable(path, error))
}

/// Prints a line. A closed pipe, as from `| head`, is no error.
pub(crate) fn print(line: impl std::fmt::Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

pub(crate) fn summary<G: Game>(level: &str, seed: u64, run: &Run<G>, log: &Log) -> Value {
    let mut summary = json!({
        "game": G::NAME,
        "level": level,
        "seed": seed,
        "ticks": run.ticks,
        "status": run.game.status(),
        "checksum": run.game.checksum().to_string(),
        "position": run.game.pose().position.to_array().map(Stat::from),
        "stats": stats(&run.game),
        "medal": medal(&run.game),
        "tick_us": log.tick_times.spread(1.0),
    });
    if !log.frame_times.0.is_empty() {
        summary["frame_ms"] = log.frame_times.spread(1000.0);
        summary["start_ms"] = json!(Stat::from(log.start_seconds * 1000.0));
        summary["resolution"] = json!(Stat::from(log.resolution));
    }
    summary
}

/// A time earns one only if the run is won; a distance or points, however it ends.
fn medal(game: &impl Game) -> Option<Medal> {
    let counts = |score: &Score| match game.status() {
        Status::Lost => score.measure != Measure::Seconds,
        status => status == Status::Won,
    };
    game.score().filter(counts)?.medal()
}

fn stats(game: &impl Game) -> Value {
    game.stats().into_iter().map(|(name, stat)| (name, json!(stat))).collect()
}

/// How often each count of microseconds came up. Unlike a list, it stops growing in a long run.
#[derive(Default)]
struct Timings(BTreeMap<u32, u64>);

impl Timings {
    fn add(&mut self, seconds: f64) {
        *self.0.entry((seconds * 1e6).round() as u32).or_default() += 1;
    }

    fn spread(&self, microseconds_per_unit: f64) -> Value {
        let total: u64 = self.0.values().sum();
        let at = |percent: u64| {
            let mut seen = 0;
            let found = self.0.iter().find(|(_, count)| {
                seen += *count;
                seen * 100 >= total * percent
            });
            found.map_or(0.0, |(time, _)| f64::from(*time) / microseconds_per_unit)
        };
        json!({ "p50": at(50), "p99": at(99), "max": at(100) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spread_gives_median_tail_and_worst() {
        let mut timings = Timings::default();
        (1..=200).for_each(|millis| timings.add(f64::from(millis) / 1000.0));
        assert_eq!(timings.spread(1000.0), json!({ "p50": 100.0, "p99": 198.0, "max": 200.0 }));
    }
}
