//! Keeping presses until a tick takes them.

use std::collections::VecDeque;

/// One thing that can be held.
#[derive(Default)]
pub(super) struct Latch {
    /// Changes that no tick has seen yet. Each tick takes one, so no tap is ever missed.
    unseen: VecDeque<bool>,
    held: bool,
    was_down: bool,
}

impl Latch {
    /// If it `toggles`, one press takes hold and the next lets go.
    pub fn notice(&mut self, is_down: bool, toggles: bool) {
        let latest = *self.unseen.back().unwrap_or(&self.held);
        let held = if toggles { latest ^ (is_down && !self.was_down) } else { is_down };
        self.was_down = is_down;
        if held != latest {
            self.unseen.push_back(held);
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.unseen.is_empty()
    }

    pub fn is_in_use(&self) -> bool {
        self.held || self.is_waiting()
    }

    pub fn tick(&mut self) -> bool {
        self.held = self.unseen.pop_front().unwrap_or(self.held);
        self.held
    }
}
