//! What a view, a bot or a test may ask of a run.

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::rapier3d::math::Pose;

use crate::{Footing, SkateBail};

impl SkateBail {
    /// Whether the bird is off its board.
    pub fn is_bailed(&self) -> bool {
        self.tumble.is_some()
    }

    /// Whether the bird stands on its board, too slow for a manual.
    pub fn is_still(&self) -> bool {
        let is_rolling = self.board.footing == Footing::Rolling && self.carrier.is_none();
        !self.is_bailed() && is_rolling && self.board.speed() < 1.5
    }

    /// Whether the hat stand is within reach.
    pub fn is_at_hat_stand(&self) -> bool {
        self.level.hat_stand.is_some_and(|stand| stand.distance(self.centre()) < 3.0)
    }

    /// The middle of the bird, on or off its board.
    pub fn centre(&self) -> Vec3 {
        self.tumble.map_or(self.board.bird(), |off| self.physics.bodies[off.bird].translation())
    }

    /// The bird's velocity, on or off its board.
    pub fn velocity(&self) -> Vec3 {
        self.tumble.map_or(self.board.velocity, |off| self.physics.bodies[off.bird].linvel())
    }

    /// How the bird is turned, on or off its board.
    pub fn rotation(&self) -> Quat {
        self.tumble.map_or(self.board.rotation(), |off| *self.physics.bodies[off.bird].rotation())
    }

    /// Where the board has got to by itself, while the bird is bailed.
    pub fn loose_board(&self) -> Option<Pose> {
        self.tumble.map(|off| *self.physics.bodies[off.board].position())
    }
}
