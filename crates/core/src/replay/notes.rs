//! What a run says of itself, and what was done in it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::tuning::{Change, Spec};
use crate::{Checksum, Game, Input, Measure, Score};

/// What whoever receives a run should know. A replay of release 0.1.0 says none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notes {
    // Replays and links store these fields as they stand.
    /// Whether a bot or a script played.
    pub is_by_pilot: bool,
    /// Whether time was slowed, stepped or rewound, or an x-ray gave the answer.
    pub has_bent_time: bool,
    /// Whether it was sent to be raced, rather than watched.
    pub is_challenge: bool,
    /// How it ended, if it did.
    pub outcome: Option<Outcome>,
    /// The level's [`models_checksum`](crate::level::LevelSource::models_checksum).
    pub models: Option<Checksum>,
    /// Whether the game was told to [`forgive`](crate::Game::forgive).
    pub is_forgiven: bool,
    /// The [`bookmark`](crate::Game::bookmark) that it began at.
    pub bookmark: Option<Vec3>,
}

impl Notes {
    /// Readies a game that has not been stepped to play the run. Gives the notes less whatever
    /// the game does not do.
    pub fn prepare(self, game: &mut impl Game) -> Self {
        /// Metres. No level is laid out further off, and squaring it is safe.
        const FURTHEST: f32 = 1e6;
        let is_usable = |place: &Vec3| place.length() < FURTHEST && game.bookmark().is_some();
        let bookmark = self.bookmark.filter(is_usable);
        bookmark.inspect(|place| game.open_at(*place));
        Self { bookmark, is_forgiven: self.is_forgiven && game.forgive(), ..self }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    won: bool,
    figure: Option<(f32, Measure)>,
}

impl Outcome {
    /// From a game that is won or lost.
    pub fn new(won: bool, score: Option<Score>) -> Self {
        Self { won, figure: score.map(|score| (score.value, score.measure)) }
    }

    /// Whether the goal was reached.
    pub fn is_won(self) -> bool {
        self.won
    }

    /// The score, without medals. A time counts only if the run was won.
    pub fn score(self) -> Option<Score> {
        let (value, measure) = self.figure.filter(|(value, _)| value.is_finite())?;
        (self.won || measure != Measure::Seconds).then_some(Score { value, measure, medals: None })
    }
}

/// What was done in a run. With its level, seed and tuning, that is enough to play it again.
#[derive(Clone, Debug, PartialEq)]
pub struct Moves {
    /// What the run says of itself.
    pub notes: Notes,
    pub(super) inputs: Vec<Input>,
    /// In order. Each is made after that many ticks.
    pub(super) changes: Vec<(u32, String, f64)>,
    /// After the last input.
    pub(super) ending: Option<Checksum>,
}

impl Moves {
    /// Its length.
    pub fn ticks(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// The changes to make, and then the input to step by, once this many ticks have passed.
    pub fn cue(&self, specs: &[Spec], ticks: u32) -> (Vec<Change>, Input) {
        cue(&self.changes, &self.inputs, specs, ticks)
    }

    /// Whether any value is set, at some tick, to other than usual.
    pub fn is_retuned(&self, specs: &[Spec]) -> bool {
        let is_unusual = |(_, name, value): &(u32, String, f64)| {
            specs.iter().any(|spec| spec.name == name && spec.value_after(&[]) != *value)
        };
        self.changes.iter().any(is_unusual)
    }

    /// The game's checksum after the last input, if that was kept.
    pub fn ending(&self) -> Option<Checksum> {
        self.ending
    }
}

pub(super) fn cue(
    changes: &[(u32, String, f64)],
    inputs: &[Input],
    specs: &[Spec],
    ticks: u32,
) -> (Vec<Change>, Input) {
    let later = &changes[changes.partition_point(|(tick, ..)| *tick < ticks)..];
    let due = later.iter().take_while(|(tick, ..)| *tick == ticks);
    let changes = due.filter_map(|(_, name, value)| change(specs, name, *value)).collect();
    (changes, inputs.get(ticks as usize).copied().unwrap_or_default())
}

/// `None` if the game no longer has that value.
pub(super) fn change(specs: &[Spec], name: &str, value: f64) -> Option<Change> {
    Some(specs.iter().find(|spec| spec.name == name)?.change_to(value))
}
