//! What a pilot does with its time in the air.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::{Button, Input};

use super::tap;
use crate::SkateBail;

/// Rising this fast, in m/s, there is time for a flip before any landing, and for a half turn too.
const FLIP_RISE: f32 = 5.5;
const SPIN_RISE: f32 = 12.0;
/// Radians, past which a spin finishes by itself.
const MOST_OF_A_HALF_TURN: f32 = 2.2;
const WAYS: [Vec2; 4] = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::ZERO];

/// Takes each flip and grab in turn, so that none goes stale before another.
#[derive(Clone, Debug, Default)]
pub struct Repertoire {
    flips: usize,
    grabs: usize,
    has_grabbed: bool,
}

/// Whether the bird will have come down within so many seconds.
pub fn lands_within(game: &SkateBail, seconds: f32) -> bool {
    let drop = game.tuning.gravity * seconds * seconds / 2.0 + 0.3;
    let then = game.base() + game.velocity() * seconds - Vec3::Y * drop;
    game.velocity().y < 0.0 && game.room.ray(game.base(), then).is_some()
}

impl Repertoire {
    pub fn land(&mut self) {
        self.has_grabbed = false;
    }

    pub fn perform(&mut self, game: &SkateBail) -> Input {
        let (air, rise, idle) = (game.board.air, game.board.velocity.y, Input::default());
        if air.flip.is_some() || air.seconds < 0.02 {
            return idle;
        }
        let is_spinning = air.spin.abs() > 0.1 && air.spin.abs() < MOST_OF_A_HALF_TURN;
        if !air.has_flipped && (is_spinning || (rise > SPIN_RISE && air.spin.abs() <= 0.1)) {
            // The key must be up for a tick before it spins.
            return idle.with_stick(Vec2::X * f32::from(air.seconds > 0.05));
        }
        if !air.has_flipped && rise > FLIP_RISE {
            self.flips += 1;
            return tap(game, idle.with_stick(WAYS[self.flips % 4]), Button::Primary, true);
        }
        if air.grab.is_some() {
            self.has_grabbed = true;
            return idle.with(Button::Secondary, !lands_within(game, 0.2));
        }
        if self.has_grabbed || air.seconds < 0.12 || lands_within(game, 0.25) {
            return idle;
        }
        self.grabs += 1;
        idle.with_stick(WAYS[self.grabs % 4]).with(Button::Secondary, true)
    }
}
