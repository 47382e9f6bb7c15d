//! The hedgehog, and what it carries.

use oddmoves_core::glam::{IVec2, Vec2};

use super::tile_at;

/// The player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Explorer {
    /// Where they are.
    pub at: Vec2,
    /// Metres a second.
    pub velocity: Vec2,
    /// The unit vector that they face along.
    pub facing: Vec2,
    /// Whether they are running.
    pub is_running: bool,
    /// Seconds of walking left in the lantern.
    pub oil: f32,
    /// What is left of a flare, from 1 to 0.
    pub flare: f32,
    /// Coins to spend.
    pub coins: u32,
    /// Bombs to set.
    pub bombs: u32,
    /// How many gates they have opened.
    pub gates: usize,
    /// How many wisps have caught them.
    pub stings: u32,
    /// Whether they hold the next gate's key.
    pub has_key: bool,
    /// Whether they own the compass.
    pub has_compass: bool,
    /// Whether they have a thread to follow.
    pub has_thread: bool,
}

impl Explorer {
    /// The tile that they stand on.
    pub fn tile(&self) -> IVec2 {
        tile_at(self.at)
    }
}
