//! Picking things up, unlocking gates, and reaching the lighthouse.

use oddmoves_core::Status;
use oddmoves_core::glam::IVec2;

use crate::labyrinth::maze::{Item, Tile};
use crate::labyrinth::{Event, Labyrinth};

/// The coins in a chest. It fills the lantern too.
pub const CHEST_COINS: u32 = 6;

impl Labyrinth {
    /// The next key, or its gate once it is held, or else the end.
    pub fn next_goal(&self) -> IVec2 {
        let places = if self.explorer.has_key { &self.maze.gates } else { &self.maze.keys };
        places.get(self.explorer.gates).copied().unwrap_or(self.maze.end)
    }

    pub(crate) fn pick_up(&mut self, events: &mut Vec<Event>) {
        let here = self.explorer.tile();
        let Some(item) = self.items[here].take() else { return };
        match item {
            Item::Coin => self.explorer.coins += 1,
            Item::Flask => self.pour(self.tuning.flask),
            Item::Key => {
                self.explorer.has_key = true;
                self.spin_thread();
            }
            Item::Chest => {
                self.explorer.coins += CHEST_COINS;
                self.living.tally.chests += 1;
                self.pour(self.tuning.oil);
            }
        }
        events.push(Event::Took(item, here));
    }

    pub(crate) fn arrive(&mut self, events: &mut Vec<Event>) {
        let goal = self.next_goal();
        let gap = goal.as_vec2().distance(self.explorer.at);
        if self.explorer.has_key && gap < 1.3 {
            self.tiles[goal] = Tile::Floor;
            (self.explorer.has_key, self.explorer.has_thread) = (false, false);
            self.explorer.gates += 1;
            self.thread.clear();
            // The gate's own lamp has oil to share.
            self.pour(self.tuning.oil / 2.0);
            events.push(Event::Unlocked(goal));
        } else if self.explorer.tile() == self.maze.end || self.is_living() && self.is_at_beacon() {
            self.finish(Status::Won, events);
        }
    }

    /// Goes back to the last gate opened, or to the start.
    pub(crate) fn return_to_gate(&mut self, events: &mut Vec<Event>) {
        let gate = self.maze.gates[..self.explorer.gates].last();
        self.explorer.at = gate.unwrap_or(&self.maze.start).as_vec2();
        events.push(Event::Returned);
    }
}
