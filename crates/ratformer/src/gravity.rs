//! Gravity that changes to suit the moment: heavy in a fall, light for a balloon.

use oddmoves_core::math::{lerp, ramp};

use crate::Tuning;

/// The downward pull on a body falling at `fall_speed` m/s, and `fullness` of the way to a balloon.
pub(crate) fn pull(fall_speed: f32, fullness: f32, tuning: &Tuning) -> f32 {
    let falling = if tuning.fall_gravity { ramp(0.0, 1.0, fall_speed) } else { 0.0 };
    let plain = tuning.gravity * lerp(1.0, tuning.fall_scale, falling);
    if !tuning.balloon_gravity {
        return plain;
    }
    let held_up = tuning.balloon_drag * fall_speed;
    lerp(plain, tuning.gravity * tuning.balloon_scale - held_up, fullness)
}
