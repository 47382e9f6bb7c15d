//! A game's levels, and the seed that each is played with.

use macroquad::miniquad::date;
use oddmoves_core::Result;
use oddmoves_core::level::LevelSource;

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

/// The date in UTC, as YYYYMMDD.
pub(super) fn daily(unix_seconds: f64) -> u64 {
    let (mut days, mut year, mut month) = ((unix_seconds / 86_400.0) as u64, 1970_u64, 0);
    loop {
        let is_leap =
            year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
        let length = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
        if days < length {
            return year * 10_000 + (month as u64 + 1) * 100 + days + 1;
        }
        (days, year, month) = (days - length, year + u64::from(month == 11), (month + 1) % 12);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_daily_seed_is_the_date() {
        let seeds = [0.0, 1_709_251_199.0, 1_709_251_200.0, 1_798_761_599.0].map(super::daily);
        assert_eq!(seeds, [19700101, 20240229, 20240301, 20261231]);
    }
}
