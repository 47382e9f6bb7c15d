//! A recorded run: enough to play it again exactly, to notice if that fails, and to show a ghost.
//!
//! ```
//! # use oddmoves_core::{Game, Result, Run, level::LevelSource, pilot::Pilot, replay::Replay};
//! /// Records a second of the bot.
//! fn record<G: Game>(level: &LevelSource) -> Result<Vec<u8>> {
//!     let mut run = Run::new(G::new(level, 1, G::Tuning::default())?);
//!     let (mut replay, mut bot) = (Replay::begin(level, 1, &[], &run.game), G::Bot::default());
//!     for _ in 0..60 {
//!         let input = bot.input(&run.game);
//!         run.step(input);
//!         replay.record(input, &run.game);
//!     }
//!     replay.finish(&run.game);
//!     Ok(replay.to_bytes())
//! }
//! assert!(Replay::from_bytes(b"not one").is_err());
//! ```

mod file;

use crate::level::{CarriedLevel, LevelSource};
use crate::tuning::{Change, Spec, Tunable};
use crate::{Assets, Checksum, Game, Input, Measure, PlayerPose, Result, Score, TICKS_PER_SECOND};

/// Two hours. A longer run is recorded this far.
pub const MAX_TICKS: u32 = 2 * 3600 * TICKS_PER_SECOND;
/// These two are part of the file format.
const TICKS_PER_CHECK: u32 = 30;
const TICKS_PER_POSE: u32 = 6;

/// A recorded run.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    game: String,
    level: CarriedLevel,
    seed: u64,
    /// Every value, so that a later change to the defaults leaves the run alone.
    tuning: Vec<(String, f64)>,
    /// Each is made after that many ticks.
    changes: Vec<(u32, String, f64)>,
    inputs: Vec<Input>,
    timed_from: u32,
    /// Both start at tick 0.
    checks: Vec<Checksum>,
    poses: Vec<PlayerPose>,
    /// After the last input.
    ending: Option<(Checksum, PlayerPose)>,
}

impl Replay {
    /// Starts recording a game that was built from these and has not been stepped.
    pub fn begin<G: Game>(level: &LevelSource, seed: u64, changes: &[Change], game: &G) -> Self {
        let value = |spec: &Spec| (spec.name.to_owned(), spec.value_after(changes));
        Self {
            game: G::NAME.into(),
            level: level.carried(),
            seed,
            tuning: G::Tuning::SPECS.iter().map(value).collect(),
            changes: Vec::new(),
            inputs: Vec::new(),
            timed_from: 0,
            checks: vec![game.checksum()],
            poses: vec![game.pose()],
            ending: None,
        }
    }

    /// Adds a tick, given the game as that input left it.
    pub fn record(&mut self, input: Input, game: &impl Game) {
        if self.is_full() {
            return;
        }
        let is_untimed = |score: Score| score.measure == Measure::Seconds && score.value == 0.0;
        if self.timed_from == self.ticks() && game.score().is_none_or(is_untimed) {
            self.timed_from += 1;
        }
        self.inputs.push(input);
        self.ending = None;
        self.checks.extend(self.ticks().is_multiple_of(TICKS_PER_CHECK).then(|| game.checksum()));
        self.poses.extend(self.ticks().is_multiple_of(TICKS_PER_POSE).then(|| game.pose()));
    }

    /// Notes a change of tuning, made before the next tick.
    pub fn retune(&mut self, change: Change) {
        let now = self.ticks();
        if !self.is_full() {
            self.changes.retain(|(tick, name, _)| (*tick, name.as_str()) != (now, change.name()));
            self.changes.push((now, change.name().into(), change.value()));
        }
    }

    /// Notes how the game stands after the last tick recorded.
    pub fn finish(&mut self, game: &impl Game) {
        self.ending = (!self.is_full()).then(|| (game.checksum(), game.pose()));
    }

    /// Forgets all that came after this many ticks.
    pub fn rewind(&mut self, ticks: u32) {
        self.timed_from = self.timed_from.min(ticks);
        self.inputs.truncate(ticks as usize);
        self.checks.truncate((1 + ticks / TICKS_PER_CHECK) as usize);
        self.poses.truncate((1 + ticks / TICKS_PER_POSE) as usize);
        self.changes.retain(|(tick, ..)| *tick <= ticks);
        self.ending = None;
    }

    /// Whether it has reached [`MAX_TICKS`].
    pub fn is_full(&self) -> bool {
        self.ticks() >= MAX_TICKS
    }

    /// The game's [name](Game::NAME).
    pub fn game(&self) -> &str {
        &self.game
    }

    /// What `--level` called the level.
    pub fn level_name(&self) -> &str {
        &self.level.name
    }

    /// The level as it was. Models that it names are looked for where they were.
    pub fn level(&self, assets: Assets) -> Result<LevelSource> {
        LevelSource::from_carried(assets, &self.level)
    }

    /// The run's seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Its length.
    pub fn ticks(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// How many ticks passed, as in an opening scene, before the game's own clock started.
    pub fn timed_from(&self) -> u32 {
        self.timed_from
    }

    /// The tuning that it began with, less any value that the game no longer has.
    pub fn tuning(&self, specs: &[Spec]) -> Vec<Change> {
        self.tuning.iter().filter_map(|(name, value)| change(specs, name, *value)).collect()
    }

    /// The changes to make, and then the input to step by, once this many ticks have passed.
    pub fn cue(&self, specs: &[Spec], ticks: u32) -> (Vec<Change>, Input) {
        let later = &self.changes[self.changes.partition_point(|(tick, ..)| *tick < ticks)..];
        let due = later.iter().take_while(|(tick, ..)| *tick == ticks);
        let changes = due.filter_map(|(_, name, value)| change(specs, name, *value)).collect();
        (changes, self.inputs.get(ticks as usize).copied().unwrap_or_default())
    }

    /// False if a checksum was kept for this tick, and the game's differs.
    pub fn agrees(&self, ticks: u32, game: &impl Game) -> bool {
        let kept = match self.ending {
            Some((checksum, _)) if ticks == self.ticks() => Some(checksum),
            _ if !ticks.is_multiple_of(TICKS_PER_CHECK) => None,
            _ => self.checks.get((ticks / TICKS_PER_CHECK) as usize).copied(),
        };
        kept.is_none_or(|kept| kept == game.checksum())
    }

    /// Where the player was after this many ticks. Past the end, where they finished.
    pub fn pose(&self, ticks: f32) -> PlayerPose {
        let spacing = TICKS_PER_POSE as f32;
        let index = ((ticks / spacing) as usize).min(self.poses.len() - 1);
        let (from, began) = (self.poses[index], index as f32 * spacing);
        let (to, span) = match (self.poses.get(index + 1), self.ending) {
            (Some(next), _) => (*next, spacing),
            (None, Some((_, last))) => (last, (self.ticks() as f32 - began).max(1.0)),
            (None, None) => (from, spacing),
        };
        from.lerp(to, ((ticks - began) / span).clamp(0.0, 1.0))
    }
}

fn change(specs: &[Spec], name: &str, value: f64) -> Option<Change> {
    Some(specs.iter().find(|spec| spec.name == name)?.change_to(value))
}
