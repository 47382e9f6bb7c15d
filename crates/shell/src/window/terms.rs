//! The terms that runs are played under: pilot, tuning and friend.

use std::rc::Rc;

use oddmoves_core::Result;
use oddmoves_core::level::LevelSource;
use oddmoves_core::tuning::{Change, Spec, unusual};

use super::play::Play;
use super::shelf::Shelf;
use crate::cli::Options;
use crate::entry::Entry;
use crate::request::Request;
use crate::rival::Sent;
use crate::session::{PilotChoice, Setup};

/// What holds from one run to the next, whatever the level.
pub(super) struct Terms {
    pub pilot: PilotChoice,
    /// The tuning as the lab has it now.
    pub changes: Vec<Change>,
    /// The player's own tuning, while a level is on that came with another.
    pub own_changes: Option<Vec<Change>>,
    pub compare: Option<&'static Spec>,
    pub friend: Option<Rc<Sent>>,
    /// Whether the level that is on came in the link that the game was opened by.
    pub is_as_opened: bool,
    /// Whether the author is raced on levels that have been won with gold.
    pub races_author: bool,
    pub outfit: u32,
    /// Whether `--frame-rate` has cut the game loose from real time.
    pub has_fixed_frames: bool,
}

impl Terms {
    pub fn new(Request { setup, ghost, own_changes, compare }: Request, options: &Options) -> Self {
        // Whoever has watched a replay plays next.
        let pilot = if setup.replay().is_some() { PilotChoice::Player } else { setup.pilot };
        let has_fixed_frames = options.frame_rate.is_some();
        Self {
            pilot,
            changes: setup.changes,
            is_as_opened: own_changes.is_some(),
            own_changes,
            compare,
            friend: ghost,
            races_author: false,
            outfit: 0,
            has_fixed_frames,
        }
    }

    pub fn setup(&self, level: LevelSource, seed: u64) -> Setup {
        Setup { level, seed, changes: self.changes.clone(), pilot: self.pilot.clone() }
    }

    /// Call before going to another level: a tuning that was sent is for its own level alone.
    pub fn take_back_own_tuning(&mut self) {
        self.is_as_opened = false;
        if let Some(own) = self.own_changes.take() {
            self.changes = own;
        }
    }

    /// What to say of a tuning that came with the level.
    pub fn sent_tuning_notice(&self, specs: &[Spec]) -> Option<String> {
        let is_unusual = self.own_changes.is_some() && !unusual(specs, &self.changes).is_empty();
        is_unusual.then(|| self.tuning_notice("This level's tuning", specs))
    }

    pub fn tuning_notice(&self, subject: &str, specs: &[Spec]) -> String {
        let changed = unusual(specs, &self.changes);
        let names: Vec<&str> = changed.iter().map(|change| change.name()).collect();
        match names.len() {
            0 => format!("{subject} leaves every value as usual."),
            1..=4 => format!("{subject} changes {}, so runs set no record.", names.join(", ")),
            count => format!("{subject} changes {count} values, so runs set no record."),
        }
    }

    /// The bot on the generated level, to play behind the menus.
    pub fn demo(&self, entry: Entry, shelf: &Shelf) -> Result<Play> {
        let setup = self.setup(shelf.levels[shelf.index_of(entry.demo).unwrap_or(0)].clone(), 1);
        let mut play = Play::build(entry, Setup { pilot: PilotChoice::Bot, ..setup }, None)?;
        play.is_demo = true;
        Ok(play)
    }
}
