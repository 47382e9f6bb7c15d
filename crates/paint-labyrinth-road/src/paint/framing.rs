//! What the camera keeps in the picture: the ground under a bounce, and the sky over her head.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, lerp, ramp, sin};
use oddmoves_core::{DT, Look};

use super::Paint;

/// Metres above the ground at which the camera starts to draw back, and has done so fully.
/// A plain jump stays under the first, so it does not pump the boom.
const ALOFT: (f32, f32) = (1.9, 5.0);
/// Seconds. Quick enough to be done by the top of a bounce.
const ALOFT_HALF_LIFE: f32 = 0.12;
/// Fully aloft, the boom is this many times as long, and the pivot this many metres lower.
const DRAWN_BACK: f32 = 1.6;
const HUNG_BACK: f32 = 2.4;
/// Looking straight up, the boom is this share of its length.
const CRANED: f32 = 0.36;
/// The pitch, in radians, by which it is that short.
const FULL_CRANE: f32 = 0.9;
/// However far it looks up, the eye sinks no more than this many metres under her head.
const LOWEST_EYE: f32 = 0.3;
/// A fall is followed for this many steps of so many seconds.
const FORECAST: (u32, f32) = (22, 0.1);

/// Where a fall will end.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Landing {
    /// The place.
    pub at: Vec3,
    /// False on a phantom that has yet to be painted there.
    pub is_solid: bool,
}

impl Paint {
    /// Follows how high above the ground the painter is.
    pub(super) fn feel_height(&mut self) {
        let wanted = match self.painter.ground {
            None if self.skills.framing => {
                let feet = self.painter.feet;
                let below = self.canvas.solid_ray(feet, feet - Vec3::Y * ALOFT.1);
                // A hop over a pit is still only a hop.
                let above_take_off = (feet.y - self.take_off.y).abs();
                let height = below.map_or(above_take_off, |(hit, _)| feet.y - hit.point.y);
                ramp(ALOFT.0, ALOFT.1, height)
            }
            _ => 0.0,
        };
        // Coming in slowly keeps it still through a chain of bounces.
        let half_life = ALOFT_HALF_LIFE * if wanted > self.camera.aloft { 1.0 } else { 4.0 };
        self.camera.aloft = lerp(self.camera.aloft, wanted, ease(half_life, DT));
    }

    /// The boom's length for a look, with nothing in its way.
    pub(super) fn framed_boom(&self, look: Look) -> f32 {
        if !self.skills.framing {
            return self.full_boom();
        }
        let craned = lerp(1.0, CRANED, ramp(0.0, FULL_CRANE, look.pitch));
        let relaxed = self.tuning.relaxed_distance * craned;
        let relaxed = relaxed * lerp(1.0, DRAWN_BACK, self.camera.aloft);
        lerp(relaxed, self.tuning.aiming_distance, self.camera.aiming)
    }

    /// The pivot's height above the head, given the usual one.
    pub(super) fn framed_height(&self, usual: f32, look: Look) -> f32 {
        if !self.skills.framing {
            return usual;
        }
        let hung = usual - HUNG_BACK * self.camera.aloft * (1.0 - self.camera.aiming);
        // Looking up swings the eye down. Raising the pivot as much keeps it off the ground.
        let swung_down = self.framed_boom(look) * sin(look.pitch);
        if look.pitch > 0.0 { hung.max(swung_down - LOWEST_EYE) } else { hung }
    }

    /// Where the painter will come down if she keeps her course. `None` on the ground, or over nothing.
    pub fn landing(&self) -> Option<Landing> {
        let (mut at, mut velocity) = (self.painter.feet, self.painter.velocity);
        let (steps, seconds) = FORECAST;
        for _ in (0..steps).filter(|_| self.painter.ground.is_none()) {
            let weight = if velocity.y < 0.0 { self.tuning.fall_weight } else { 1.0 };
            let change = Vec3::NEG_Y * self.tuning.gravity * weight * seconds;
            let next = at + (velocity + change / 2.0) * seconds;
            velocity += change;
            match self.canvas.ray(at, next) {
                Some((hit, object)) if hit.normal.y > 0.5 => {
                    let is_solid = self.canvas.objects[object].is_solid_at(hit.point);
                    let is_in_bounds = hit.point.y > self.course.abyss;
                    return is_in_bounds.then_some(Landing { at: hit.point, is_solid });
                }
                // She slides up or down a wall, and on over its top.
                Some((hit, _)) => at = (hit.point + hit.normal * 0.1).with_y(next.y),
                None => at = next,
            }
        }
        None
    }
}
