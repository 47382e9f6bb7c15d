//! Steering that builds up along a curve, so that an on/off key can make a small correction.

use oddmoves_core::DT;
use oddmoves_core::math::{lerp, wrap_angle};

use super::Road;

/// Under this speed the kart turns more slowly, and at rest not at all.
const FULL_STEERING_SPEED: f32 = 5.0;

impl Road {
    pub(super) fn steer(&mut self, stick: f32) {
        let (tuning, speed) = (&self.handling(), self.speed());
        let kart = &mut self.kart;
        kart.wheel =
            if tuning.steer_curve { wind(kart.wheel, stick, tuning.steer_time) } else { stick };
        let plain = if tuning.steer_curve { curve(kart.wheel) } else { stick };
        kart.steering = kart.drift.map_or(plain, |drift| drift.remap(plain, tuning));

        let rolling = (speed / FULL_STEERING_SPEED).clamp(-1.0, 1.0);
        let turn = kart.steering * tuning.turn_rate.to_radians() * rolling;
        kart.heading = wrap_angle(kart.heading + turn * DT);
    }
}

/// Turns the wheel toward the stick. It unwinds twice as fast, so letting go feels immediate.
fn wind(wheel: f32, stick: f32, seconds: f32) -> f32 {
    let is_unwinding = (stick - wheel) * wheel < 0.0;
    let reach = DT / seconds * if is_unwinding { 2.0 } else { 1.0 };
    wheel + (stick - wheel).clamp(-reach, reach)
}

/// Gentle near the middle and strong at the ends.
fn curve(wheel: f32) -> f32 {
    wheel * lerp(0.5, 1.0, wheel.abs())
}
