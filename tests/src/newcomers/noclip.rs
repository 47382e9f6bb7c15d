//! Dives until the gauge passes its mark, lets go, and looks at the ring.

use noclip::{Noclip, Phase};
use oddmoves_core::pilot::on_keys;
use oddmoves_core::prelude::*;

/// Radians: well down, but with the way ahead still in view.
const DIVING_PITCH: f32 = -0.9;
/// Metres from the ring at which the prompt says to go straight up.
const CLOSE: f32 = 45.0;
/// Seconds before a landing at which it holds the button again.
const LANDING_WARNING: f32 = 0.8;

#[derive(Default)]
pub struct Newcomer {
    has_let_go: bool,
}

impl Pilot<Noclip> for Newcomer {
    fn input(&mut self, game: &Noclip) -> Input {
        let Some(ring) = game.course().goal(game.centre()) else { return Input::default() };
        let to_ring = ring - game.centre();
        let is_deep_enough = game.throw_height(game.steering()).is_some_and(|high| high > ring.y);
        let is_in_a_wall = game.is_inside() && game.centre().y > 0.0;
        let is_landing = game.velocity().y < 1.0
            && game.forecast().impact.is_some_and(|(seconds, _)| seconds < LANDING_WARNING);
        self.has_let_go = match game.phase() {
            Phase::Solid => !is_landing && !game.is_touching(),
            _ => self.has_let_go || is_deep_enough || is_in_a_wall,
        };

        let mut wanted = Look::towards(to_ring);
        let is_far = to_ring.with_y(0.0).length() > CLOSE;
        if !self.has_let_go {
            wanted.pitch = DIVING_PITCH;
        }
        // Near the ring it steers against its drift as well.
        let correction = if is_far { to_ring } else { to_ring - game.velocity() };
        let keys = on_keys(wanted.stick_for(correction).normalize_or_zero());
        let keys = if self.has_let_go { keys } else { Vec2::Y };
        Input::default().with_look(wanted).with_stick(keys).with(Button::Primary, !self.has_let_go)
    }
}
