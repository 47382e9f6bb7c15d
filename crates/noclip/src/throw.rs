//! How high letting go would throw the body, for the gauge on screen and for the bot.

use oddmoves_core::glam::{Vec2, Vec3Swizzles};
use oddmoves_core::math::ln;
use oddmoves_core::physics::GRAVITY;

use crate::skeleton::MASS;
use crate::{Noclip, Tuning};

const STEP_SECONDS: f32 = 0.04;
/// What the drag image shows during a throw, in m².
const SOARING_AREA: f32 = 0.23;

/// What the probes would say this far under open ground.
fn push_at(depth: f32, tuning: &Tuning) -> f32 {
    // A shell of probes of radius r averages (1 - depth²/r²) / 4. This sums that over the shells.
    let (reach, nearest) = (tuning.probe_reach, depth.clamp(1.0, tuning.probe_reach));
    let cut_off = depth * depth / 2.0 * (1.0 / (nearest * nearest) - 1.0 / (reach * reach));
    (tuning.eject_push * (ln(reach / nearest) - cut_off) / (4.0 * ln(reach))).max(tuning.least_push)
}

impl Noclip {
    /// The peak of a throw from here, ignoring buildings, if the body is under the ground.
    /// `steering` is how hard the move keys will lean it onward, from 0 to 1.
    pub fn throw_height(&self, steering: f32) -> Option<f32> {
        let (tuning, mut height) = (&self.tuning, self.centre().y);
        if height >= 0.0 {
            return None;
        }
        let direction = Vec2::new(steering * tuning.eject_steering, 1.0).normalize();
        let drag = 0.5 * tuning.drag_coefficient * SOARING_AREA / MASS * f32::from(tuning.drag);
        let mut velocity = Vec2::new(self.velocity().xz().length(), self.velocity().y);
        for _ in 0..1000 {
            let (push, density) = match height {
                ..0.0 => (direction * push_at(-height, tuning), tuning.solid_density),
                _ if velocity.y > 0.0 => (Vec2::NEG_Y * GRAVITY, tuning.air_density),
                _ => break,
            };
            velocity += push * STEP_SECONDS;
            velocity /= 1.0 + drag * density * velocity.length() * STEP_SECONDS;
            height = (height + velocity.y * STEP_SECONDS).max(-tuning.depth_limit);
        }
        Some(height)
    }

    /// How hard the latest input leans a throw, from 0 to 1.
    pub fn steering(&self) -> f32 {
        let (stick, look) = (self.previous_input.stick(), self.camera.look);
        (look.right() * stick.x + look.forward() * stick.y).xz().length()
    }
}
