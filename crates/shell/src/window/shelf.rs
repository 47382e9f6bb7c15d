//! A game's levels, and the seed that each is played with.

use macroquad::miniquad::date;
use oddmoves_core::Result;
use oddmoves_core::level::LevelSource;

use super::pages::daily;
use crate::entry::Entry;
use crate::session::Setup;

pub(super) struct Shelf {
    pub levels: Vec<LevelSource>,
    /// The level and seed that the game was opened on. That seed is for no other level.
    opened_on: (String, u64),
    /// For the level `generated`.
    pub chosen_seed: u64,
    /// Where the list opens: at the level that was last played.
    pub latest: usize,
}

impl Shelf {
    pub fn new(entry: Entry, asked_for: &Setup) -> Result<Self> {
        let levels = LevelSource::built_in(entry.assets)?;
        let opened_on = (asked_for.level.name.clone(), asked_for.seed);
        let mut shelf = Self { levels, opened_on, chosen_seed: asked_for.seed, latest: 0 };
        shelf.mark(&asked_for.level);
        Ok(shelf)
    }

    pub fn mark(&mut self, played: &LevelSource) {
        self.latest = self.index_of(&played.name).unwrap_or(0);
    }

    /// Puts a level in the place of the one with its name, if there is one.
    pub fn replace(&mut self, level: LevelSource) {
        if let Some(index) = self.index_of(&level.name) {
            self.levels[index] = level;
        }
    }

    /// The level `generated`, or for want of one the first.
    pub fn generated(&self) -> usize {
        self.index_of("generated").unwrap_or(0)
    }

    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.levels.iter().position(|level| level.name == name)
    }

    pub fn seed_for(&self, level: &LevelSource) -> u64 {
        match level.name.as_str() {
            "generated" => self.chosen_seed,
            name if name == self.opened_on.0 => self.opened_on.1,
            "free-daily" => daily(date::now()),
            _ => 1,
        }
    }
}
