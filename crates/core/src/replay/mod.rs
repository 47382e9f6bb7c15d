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

mod columns;
mod file;
mod link;
mod notes;

use std::path::Path;

pub use self::link::Link;
use self::notes::change;
pub use self::notes::{Moves, Notes, Outcome};
use crate::level::{CarriedLevel, LevelSource};
use crate::model::{Files, Folder};
use crate::tuning::{Change, Kind, Spec};
use crate::{
    Assets, Checksum, Game, Input, Measure, PlayerPose, Result, Score, Status, TICKS_PER_SECOND,
};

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
    notes: Notes,
    /// The level's models, if it was sent with them.
    files: Files,
}

impl Replay {
    /// Starts recording a game that was built from these and has not been stepped.
    pub fn begin<G: Game>(level: &LevelSource, seed: u64, changes: &[Change], game: &G) -> Self {
        let value = |spec: &Spec| (spec.name.to_owned(), spec.value_after(changes));
        Self {
            game: G::NAME.into(),
            level: level.carried(),
            seed,
            tuning: G::specs().iter().map(value).collect(),
            changes: Vec::new(),
            inputs: Vec::new(),
            timed_from: 0,
            checks: vec![game.checksum()],
            poses: vec![game.pose()],
            ending: None,
            notes: Notes { models: level.models_checksum(), ..Notes::default() },
            files: Files::new(),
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
            let at_this_tick = self.changes.partition_point(|(tick, ..)| *tick < now)..;
            self.changes.extract_if(at_this_tick, |(_, name, _)| name == change.name()).count();
            self.changes.push((now, change.name().into(), change.value()));
        }
    }

    /// Notes how the game stands after the last tick recorded.
    pub fn finish(&mut self, game: &impl Game) {
        self.ending = (!self.is_full()).then(|| (game.checksum(), game.pose()));
        let has_ended = game.status() != Status::Playing && !self.is_full();
        self.notes.outcome =
            has_ended.then(|| Outcome::new(game.status() == Status::Won, game.score()));
    }

    /// Forgets all that came after this many ticks.
    pub fn rewind(&mut self, ticks: u32) {
        self.timed_from = self.timed_from.min(ticks);
        self.inputs.truncate(ticks as usize);
        self.checks.truncate((1 + ticks / TICKS_PER_CHECK) as usize);
        self.poses.truncate((1 + ticks / TICKS_PER_POSE) as usize);
        self.changes.retain(|(tick, ..)| *tick <= ticks);
        (self.ending, self.notes.outcome) = (None, None);
    }

    /// Whether it has reached [`MAX_TICKS`].
    pub fn is_full(&self) -> bool {
        self.ticks() >= MAX_TICKS
    }

    /// The game's [name](Game::NAME).
    pub fn game(&self) -> &str {
        &self.game
    }

    /// What `--level` called the level, less any folders that are not under the current one.
    pub fn level_name(&self) -> &str {
        &self.level.name
    }

    /// The level as it was. Models that did not come with it may lie only under the current folder.
    pub fn level(&self, assets: Assets) -> Result<LevelSource> {
        self.level_in(assets, Path::new("."))
    }

    /// The same for a replay that lies in `folder`, under which its models may lie too.
    pub fn level_in(&self, assets: Assets, folder: &Path) -> Result<LevelSource> {
        self.level.open(assets, &self.files, Folder::fenced(folder, &self.level.path()))
    }

    /// The same, with the models that a level `file` of the player's own choosing would find.
    pub fn level_beside(&self, assets: Assets, file: &Path) -> Result<LevelSource> {
        self.level.open(assets, &self.files, Folder::of(file))
    }

    /// The same, with models that are in memory.
    pub fn level_among(&self, assets: Assets, files: Files) -> Result<LevelSource> {
        self.level.open(assets, &self.files, Folder::Memory(files.into()))
    }

    /// Ready to be sent and raced: with its level's models, and without its level's folder.
    pub fn into_challenge(mut self, models: Files) -> Self {
        self.notes.is_challenge = true;
        Self { level: self.level.anywhere(), files: models, ..self }
    }

    /// What it says of itself.
    pub fn notes(&self) -> Notes {
        self.notes
    }

    /// The same, for whoever is recording it to add to.
    pub fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    /// What was done in it.
    pub fn moves(&self) -> Moves {
        let (inputs, changes) = (self.inputs.clone(), self.changes.clone());
        Moves { notes: self.notes, inputs, changes, ending: self.ending.map(|(sum, _)| sum) }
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
    /// A trick that the game has learned since is off, so that the run plays as it did.
    pub fn tuning(&self, specs: &[Spec]) -> Vec<Change> {
        let is_new_trick = |spec: &&Spec| {
            let is_known = self.tuning.iter().any(|(name, _)| name == spec.name);
            !is_known && matches!(spec.kind, Kind::Switch { .. })
        };
        let recorded = self.tuning.iter().filter_map(|(name, value)| change(specs, name, *value));
        recorded.chain(specs.iter().filter(is_new_trick).map(|it| it.change_to(0.0))).collect()
    }

    /// The changes to make, and then the input to step by, once this many ticks have passed.
    pub fn cue(&self, specs: &[Spec], ticks: u32) -> (Vec<Change>, Input) {
        notes::cue(&self.changes, &self.inputs, specs, ticks)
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
