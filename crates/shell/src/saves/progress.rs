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

impl Default for Progress {
    fn default() -> Self {
        Self { version: super::VERSION, levels: BTreeMap::new() }
    }
}

impl Progress {
    pub fn get(&self, level: &LevelSource, seed: u64) -> Option<Record> {
        self.levels.get(&key(level, seed)).copied()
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

/// What a level's record and best replay are filed under. Editing a level file starts it afresh.
pub(super) fn key(level: &LevelSource, seed: u64) -> String {
    let name = match level.is_built_in() {
        true => level.name.clone(),
        false => format!("file-{}", level.checksum()),
    };
    if seed == 1 { name } else { format!("{name}@{seed}") }
}
