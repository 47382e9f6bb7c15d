//! One game's best results, and how far along its journey the player is.

use std::collections::{BTreeMap, BTreeSet};

use oddmoves_core::journey::{Memory, is_made};
use oddmoves_core::level::LevelSource;
use oddmoves_core::{Measure, Medal, Score};
use serde::{Deserialize, Serialize};

/// Version 1 had only `levels`, which mean what they did.
pub(super) const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Progress {
    pub(super) version: u32,
    /// Spent in runs.
    #[serde(default)]
    pub seconds: u32,
    /// The title of what is worn.
    pub outfit: Option<String>,
    /// Each as `level/award`.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub awards: BTreeSet<String>,
    /// What lines have asked to have remembered.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub remembered: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub skipped: BTreeSet<String>,
    #[serde(default)]
    levels: BTreeMap<String, Record>,
    /// Apart, so that an assisted time never takes the place of another.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    assisted: BTreeMap<String, Record>,
    /// What each best in `levels` was made in, in a game that has a choice.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    gear: BTreeMap<String, String>,
}

/// All that has been done on one level with one seed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub own: Option<Record>,
    pub assisted: Option<Record>,
    /// On the latest revision before this one that was played.
    pub earlier: Option<Record>,
    /// The best on any revision, assisted or not.
    pub medal: Option<Medal>,
    /// Whether it has been won on any revision, or skipped.
    pub is_passed: bool,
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
    fn add(&mut self, won: bool, score: Option<Score>) -> bool {
        self.won |= won;
        let Some(score) = score else { return false };
        self.medal = self.medal.max(score.medal());
        let before = self.best.filter(|_| self.measure == Some(score.measure));
        let is_best = before.is_none_or(|best| score.meets(best) && score.value != best);
        if is_best {
            (self.best, self.measure) = (Some(score.value), Some(score.measure));
        }
        is_best
    }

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
        let (seconds, outfit, awards, remembered, skipped, levels, assisted) = Default::default();
        let (version, gear) = (VERSION, BTreeMap::new());
        Self { version, seconds, outfit, awards, remembered, skipped, levels, assisted, gear }
    }
}

impl Progress {
    pub fn get(&self, level: &LevelSource, seed: u64) -> Option<Record> {
        filed_under(&self.levels, level, &key(level, seed))
    }

    pub fn standing(&self, level: &LevelSource, seed: u64) -> Standing {
        let on = |revision: u32| {
            let key = key_at(level, revision, seed);
            [&self.levels, &self.assisted].map(|records| filed_under(records, level, &key))
        };
        let newest_first: Vec<_> = (1..=level.revision()).rev().map(on).collect();
        let all = || newest_first.iter().flatten().flatten();
        let [own, assisted] = newest_first[0];
        Standing {
            own,
            assisted,
            earlier: newest_first[1..].iter().flatten().find_map(|record| *record),
            medal: all().filter_map(|record| record.medal).max(),
            is_passed: all().any(|record| record.won) || self.skipped.contains(&level.name),
        }
    }

    pub fn name_gear(&mut self, level: &LevelSource, seed: u64, gear: &str) {
        self.gear.insert(key(level, seed), gear.into());
    }

    /// To follow the best: ", Anvil", or nothing.
    pub fn gear_note(&self, level: &LevelSource, seed: u64) -> String {
        self.gear.get(&key(level, seed)).map(|gear| format!(", {gear}")).unwrap_or_default()
    }

    /// What characters know of.
    pub fn memory(&self) -> Memory {
        let won = self.levels.iter().chain(&self.assisted).filter(|(_, record)| record.won);
        let won = won.filter_map(|(key, _)| key.split(['~', '@']).next().map(String::from));
        won.chain([&self.awards, &self.remembered, &self.skipped].into_iter().flatten().cloned())
            .collect()
    }

    pub fn add_assisted(
        &mut self,
        level: &LevelSource,
        seed: u64,
        won: bool,
        score: Option<Score>,
    ) {
        self.assisted.entry(key(level, seed)).or_default().add(won, score);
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
        self.levels.entry(key.into()).or_default().add(won, score)
    }
}

fn filed_under(
    records: &BTreeMap<String, Record>,
    level: &LevelSource,
    key: &str,
) -> Option<Record> {
    // Release 0.1.0 filed a made level under whatever seed the game had been opened with.
    let is_stray = |other: &str| !depends_on_seed(level) && other.split('@').next() == Some(key);
    let records = records.iter().filter(|(other, _)| *other == key || is_stray(other));
    records.map(|(_, record)| *record).reduce(Record::joined)
}

/// What a level's record and best replay are filed under, once it has been built.
/// Editing a level file, or any of its models, starts it afresh.
pub(super) fn key(level: &LevelSource, seed: u64) -> String {
    key_at(level, level.revision(), seed)
}

fn key_at(level: &LevelSource, revision: u32, seed: u64) -> String {
    let models = level.models_checksum().filter(|_| !level.is_built_in());
    key_with(level, revision, seed, &models.map(|sum| format!("-{sum}")).unwrap_or_default())
}

/// Release 0.1.0 took no account of models.
pub(super) fn key_without_models(level: &LevelSource, seed: u64) -> String {
    key_with(level, level.revision(), seed, "")
}

fn key_with(level: &LevelSource, revision: u32, seed: u64, models: &str) -> String {
    let name = match level.is_built_in() {
        true if revision > 1 => format!("{}~{revision}", level.name),
        true => level.name.clone(),
        false => format!("file-{}{models}", level.checksum()),
    };
    if seed == 1 || !depends_on_seed(level) { name } else { format!("{name}@{seed}") }
}

/// A built-in level is the same course under any seed, unless it is generated or free play.
fn depends_on_seed(level: &LevelSource) -> bool {
    !level.is_built_in() || !is_made(&level.name)
}
