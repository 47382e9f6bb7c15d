//! Leaning the bird away from what it skates past.
//!
//! The bird is wider than its board, so the board can be where the bird does not fit.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::ease;

use crate::SkateBail;
use crate::bail_point::CHECK_RADIUS;
use crate::board::BIRD_HEIGHT;

/// The bird starts to lean when something is this near its middle.
const NOTICE: f32 = CHECK_RADIUS + 0.3;
/// How far it can lean to the side, and along the board.
const REACH: (f32, f32) = (0.26, 0.08);

impl SkateBail {
    pub(crate) fn lean(&mut self) {
        let board = &mut self.board;
        let upright = board.centre + board.up * BIRD_HEIGHT;
        let (right, back) = (board.rotation() * Vec3::X, board.rotation() * Vec3::Z);
        let near = self.room.nearest(upright, NOTICE - 0.02).filter(|_| self.tuning.lean);
        let away = near.map_or(Vec3::ZERO, |near| near.normal * (NOTICE - near.distance));
        let goal = right * away.dot(right).clamp(-REACH.0, REACH.0)
            + back * away.dot(back).clamp(-REACH.1, REACH.1);
        board.lean = board.lean.lerp(goal, ease(0.03, DT));
    }
}
