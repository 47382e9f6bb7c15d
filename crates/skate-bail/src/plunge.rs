//! The plunge: while the key that tucked it is held, the ball is heavy. Letting go pops it back on.
//!
//! A pop pays for the speed of a fall, and a heavy ball falls faster from the same height.

use oddmoves_core::{Button, DT, Input};

use crate::SkateBail;
use crate::tuck::Tuck;

/// Seconds. A shorter press is a tap, and the ball stays light.
pub(crate) const TAP: f32 = 0.15;
/// After this many seconds, letting go gets back on even with no bounce to catch.
const LONG_HOLD: f32 = 0.25;
/// In m/s. A faster ball is light again, or it would outrun any track.
const FASTEST: f32 = 24.0;

impl SkateBail {
    /// Whether the ball is heavy.
    pub(crate) fn is_plunging(&self) -> bool {
        let is_held = self.tumble.and_then(|it| it.held).is_some_and(|seconds| seconds > TAP);
        is_held && self.carrier.is_none()
    }

    /// The pull on a tucked bird, in m/s².
    pub(crate) fn ball_gravity(&self) -> f32 {
        let is_heavy = self.is_plunging() && self.velocity().length() < FASTEST;
        self.tuning.gravity * if is_heavy { self.skills.plunge_weight } else { 1.0 }
    }

    /// Whether the key has just come up, after a hold that asks for a pop.
    pub(crate) fn lets_go(&self, tuck: Tuck, input: Input) -> bool {
        let held = self.tumble.and_then(|it| it.held).filter(|_| !input.held(Button::Interact));
        let Some(seconds) = held else { return false };
        let is_at_a_bounce = self.bounce_to_catch().is_some() || self.is_about_to_land(tuck);
        seconds > LONG_HOLD || (seconds > TAP && is_at_a_bounce)
    }

    pub(crate) fn time_the_hold(&mut self, input: Input) {
        let Some(tumble) = &mut self.tumble else { return };
        tumble.held = tumble.held.filter(|_| input.held(Button::Interact)).map(|it| it + DT);
    }

    /// Makes the ball light, as if the key had only been tapped.
    pub(crate) fn end_plunge(&mut self) {
        self.tumble.iter_mut().for_each(|tumble| tumble.held = None);
    }
}
