//! `make soak`: long random play of every game. docs/performance.md says what counts as a fault.
//!
//! It takes `--short`, and the names of the games to soak.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::{Pilot, Random};
use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::{Change, Kind};
use oddmoves_core::{Game, Run, Stat, Status};
use paint_labyrinth_road::labyrinth::Labyrinth;
use paint_labyrinth_road::paint::Paint;
use paint_labyrinth_road::road::Road;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const MINUTE: u32 = 3600;
/// Random input that has not moved the player a metre in this long never will.
const STRANDED_AFTER: u32 = MINUTE / 2;
/// What a run's second half may add to the heap, and what a finished run may leave there.
const GROWTH_ALLOWED: usize = 1 << 20;

/// In ticks.
#[derive(Clone, Copy)]
struct Budget {
    in_all: u32,
    /// The first run is longer, to give memory time to grow.
    first_run: u32,
    each_run: u32,
    each_extreme: u32,
}

const FULL: Budget =
    Budget { in_all: 60 * MINUTE, first_run: 15 * MINUTE, each_run: MINUTE, each_extreme: MINUTE };
const SHORT: Budget =
    Budget { in_all: 3 * MINUTE, first_run: MINUTE, each_run: MINUTE / 6, each_extreme: 30 };

struct Trial<'a> {
    level: &'a LevelSource,
    seed: u64,
    /// With none, the player must also never be stranded, and memory must not grow.
    changes: Vec<Change>,
    ticks: u32,
}

impl Trial<'_> {
    fn start<G: Game>(&self) -> Result<Run<G>, String> {
        let game = G::tuned(self.level, self.seed, &self.changes);
        game.map(Run::new).map_err(|error| error.to_string())
    }

    /// Plays until it is won, lost or out of ticks, counting them.
    fn play<G: Game>(&self, played: &mut u32) -> Result<(), String> {
        let (mut run, mut pilot) = (self.start::<G>()?, Random::new(self.seed));
        let (start, mut halfway) = (run.game.pose().position, usize::MAX);
        let (mut stood_at, mut stood_since) = (start, 0);
        while run.ticks < self.ticks && run.game.status() == Status::Playing {
            *played += 1;
            run.step(pilot.input(&run.game));
            let pose = run.game.pose();
            let is_broken =
                |(_, stat): &(_, Stat)| matches!(stat, Stat::Number(it) if !it.is_finite());
            if !(pose.position.is_finite() && pose.velocity.is_finite())
                || run.game.stats().iter().any(is_broken)
            {
                return Err("a NaN".into());
            }
            if pose.position.distance(stood_at) > 1.0 {
                (stood_at, stood_since) = (pose.position, run.ticks);
            }
            // Labyrinth's bare automaton has no player to move.
            let is_stuck =
                run.ticks - stood_since > STRANDED_AFTER && self.level.name != "free-lab";
            let has_fallen_out =
                pose.position.y < start.y.min(0.0) - 500.0 && pose.velocity.y < -30.0;
            if self.changes.is_empty() && (is_stuck || has_fallen_out) {
                return Err(format!("the player is stranded at {:.1}", pose.position));
            }
            halfway = if run.ticks == self.ticks / 2 { HEAP.current_usage() } else { halfway };
        }
        match HEAP.current_usage().saturating_sub(halfway) {
            grown if grown > GROWTH_ALLOWED && self.ticks > MINUTE => {
                Err(format!("the heap grew by {grown} bytes"))
            }
            _ => Ok(()),
        }
    }

    /// Plays it again up to its fault, since a replay kept all along would itself be growing memory.
    fn leave_replay<G: Game>(&self, ticks: u32) -> Option<String> {
        let (mut run, mut pilot) = (
            catch_unwind(AssertUnwindSafe(|| self.start::<G>())).ok()?.ok()?,
            Random::new(self.seed),
        );
        let mut replay = Replay::begin(self.level, self.seed, &self.changes, &run.game);
        for tick in 1..=ticks {
            let input = pilot.input(&run.game);
            // The last input is kept but not stepped, since it may panic or spoil the pose.
            if tick < ticks {
                run.step(input);
            }
            replay.record(input, &run.game);
        }
        let name = format!("soak-{}-{}-{}.replay", G::NAME, self.level.name, self.seed);
        std::fs::write(&name, replay.to_bytes()).ok().map(|()| name)
    }

    /// Gives the ticks played, and counts a fault if there is one.
    fn judge<G: Game>(&self, bar: &ProgressBar, faults: &mut u32) -> u32 {
        let mut played = 0;
        let outcome = catch_unwind(AssertUnwindSafe(|| self.play::<G>(&mut played)));
        if let Err(fault) = outcome.unwrap_or(Err("a panic".into())) {
            let replay = self.leave_replay::<G>(played).unwrap_or("no replay".into());
            let (Self { level, seed, changes, .. }, game) = (self, G::NAME);
            bar.suspend(|| {
                eprintln!(
                    "{game} {} seed {seed} {changes:?}, tick {played}: {fault}; {replay}",
                    level.name
                )
            });
            *faults += 1;
        }
        played.max(1)
    }
}

/// Gives the number of faults.
fn soak<G: Game>(budget: Budget) -> u32 {
    let levels = LevelSource::built_in(G::ASSETS).expect("the game's own levels");
    let ends = G::specs().iter().flat_map(|spec| match spec.kind {
        Kind::Number { min, max, .. } => vec![spec.change_to(min), spec.change_to(max)],
        Kind::Switch { .. } => vec![spec.change_to(0.0)],
    });
    let ends: Vec<Change> = ends.collect();
    let bar = ProgressBar::new((budget.in_all + ends.len() as u32 * budget.each_extreme).into());
    bar.set_style(ProgressStyle::with_template("{msg:12} {wide_bar} {eta}").expect("a template"));
    bar.set_message(G::NAME);

    let (mut faults, mut seed, mut settled) = (0, 0, None);
    let mut fill =
        |budget: u32, first: u32, each: u32, changes: &[Change], levels: &[&LevelSource]| {
            let (mut left, mut length) = (budget, first);
            while left > 0 {
                seed += 1;
                let level = levels[(seed as usize - 1) % levels.len()];
                let trial = Trial { level, seed, changes: changes.into(), ticks: left.min(length) };
                let played = trial.judge::<G>(&bar, &mut faults);
                (left, length) = (left - played, each);
                bar.inc(played.into());
                settled.get_or_insert(HEAP.current_usage());
            }
            seed
        };
    // Free levels come last, and never end, so going backward gives one the long run.
    let mut levels: Vec<&LevelSource> = levels.iter().rev().collect();
    levels.sort_by_key(|level| level.name == "free-lab");
    let runs = fill(budget.in_all, budget.first_run, budget.each_run, &[], &levels);
    for change in &ends {
        fill(budget.each_extreme, u32::MAX, u32::MAX, &[*change], &levels);
    }
    bar.finish_and_clear();

    let leaked = HEAP.current_usage().saturating_sub(settled.unwrap_or(usize::MAX));
    faults += u32::from(leaked > GROWTH_ALLOWED);
    let (minutes, levels, ends) = (budget.in_all / MINUTE, levels.len(), ends.len());
    println!(
        "{:12} {minutes} minutes in {runs} runs of {levels} levels; {ends} extremes; {leaked} bytes kept; {faults} faults",
        G::NAME
    );
    faults
}

fn main() -> ExitCode {
    type Soak = fn(Budget) -> u32;
    let games: [(&str, Soak); 7] = [
        ("noclip", soak::<noclip::Noclip>),
        ("ratformer", soak::<ratformer::Ratformer>),
        ("paint", soak::<Paint>),
        ("labyrinth", soak::<Labyrinth>),
        ("road", soak::<Road>),
        ("skate-bail", soak::<skate_bail::SkateBail>),
        ("snake-beast", soak::<snake_beast::SnakeBeast>),
    ];
    let (short, names): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|it| it == "--short");
    if let Some(name) = names.iter().find(|name| games.iter().all(|(game, _)| game != name)) {
        eprintln!("error: there is no game called {name}");
        return 2.into();
    }
    let chosen =
        games.iter().filter(|(game, _)| names.is_empty() || names.iter().any(|it| it == game));
    let faults: u32 =
        chosen.map(|(_, soak)| soak(if short.is_empty() { FULL } else { SHORT })).sum();
    u8::from(faults > 0).into()
}
