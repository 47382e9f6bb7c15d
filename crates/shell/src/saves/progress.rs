//! One game's best results.

use std::collections::BTreeMap;

use oddmoves_core::level::LevelSource;
use oddmoves_core::{Measure, Medal, Score};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Progress {
    version: u32,
    #[serde(default)]
    levels: BTreeMap<String, Record>,
}

/// The best that has been done on one level with one seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub won: bool,
    pub best: Option<f32>,
    pub measure: Option<Measure>,
    pub medal: Option<Medal>,
}

impl Record {
    /// The best of both.
    fn joined(self, other: Self) -> Self {
        let is_beaten = match (self.best.zip(self.measure), other.best) {
            (Some((best, measure)), Some(value)) => {
                Score { value, measure, medals: None }.meets(best)
            }
            (mine, _) => mine.is_none(),
        };
        let best = if is_beaten { other } else { self };
        Self { won: self.won || other.won, medal: self.medal.max(other.medal), ..best }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: super::VERSION, levels: BTreeMap::new() }
    }
}

impl Progress {
    pub fn get(&self, level: &LevelSource, seed: u64) -> Option<Record> {
        let key = key(level, seed);
        // Release 0.1.0 filed a made level under whatever seed the game had been opened with.
        let is_stray =
            |other: &str| !depends_on_seed(level) && other.split('@').next() == Some(&key);
        let records = self.levels.iter().filter(|(other, _)| **other == key || is_stray(other));
        records.map(|(_, record)| *record).reduce(Record::joined)
    }

    /// Brings a level's strays under its own key, so that a new best must beat them too.
    pub(super) fn gather(&mut self, level: &LevelSource, seed: u64) {
        self.levels.extend(self.get(level, seed).map(|record| (key(level, seed), record)));
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.levels.contains_key(key)
    }

    pub(super) fn has_best(&self, key: &str) -> bool {
        self.levels.get(key).is_some_and(|record| record.best.is_some())
    }

    pub(super) fn rename(&mut self, old: &str, new: &str) {
        if !self.has(new)
            && let Some(record) = self.levels.remove(old)
        {
            self.levels.insert(new.into(), record);
        }
    }

    /// Adds a result, and says whether its score is the best yet.
    pub(super) fn add(&mut self, key: &str, won: bool, score: Option<Score>) -> bool {
        let record = self.levels.entry(key.into()).or_default();
        record.won |= won;
        let Some(score) = score else { return false };
        record.medal = record.medal.max(score.medal());
        let before = record.best.filter(|_| record.measure == Some(score.measure));
        let is_best = before.is_none_or(|best| score.meets(best) && score.value != best);
        if is_best {
            (record.best, record.measure) = (Some(score.value), Some(score.measure));
        }
        is_best
    }
}

/// What a level's record and best replay are filed under, once it has been built.
/// Editing a level file, or any of its models, starts it afresh.
pub(super) fn key(level: &LevelSource, seed: u64) -> String {
    let models = level.models_checksum().filter(|_| !level.is_built_in());
    key_with(level, seed, &models.map(|sum| format!("-{sum}")).unwrap_or_default())
}

/// Release 0.1.0 took no account of models.
pub(super) fn key_without_models(level: &LevelSource, seed: u64) -> String {
    key_with(level, seed, "")
}

fn key_with(level: &LevelSource, seed: u64, models: &str) -> String {
    let name = match level.is_built_in() {
        true => level.name.clone(),
        false => format!("file-{}{models}", level.checksum()),
    };
    if seed == 1 || !depends_on_seed(level) { name } else { format!("{name}@{seed}") }
}

/// A built-in level is the same course under any seed, unless it is generated or free play.
fn depends_on_seed(level: &LevelSource) -> bool {
    !level.is_built_in() || level.name == "generated" || level.name.starts_with("free-")
}
