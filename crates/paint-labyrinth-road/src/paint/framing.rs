//! What the camera keeps in the picture: the ground under a bounce, and the sky over her head.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, lerp, ramp, sin};
use oddmoves_core::{DT, Look};

use super::Paint;
use super::painter::{RADIUS, WALKABLE};

/// Metres above the ground at which the camera starts to draw back, and has done so fully.
/// A plain jump stays under the first, so it does not pump the boom.
const ALOFT: (f32, f32) = (1.9, 5.0);
/// Seconds. Quick enough to be done by the top of a bounce.
const HALF_LIFE: f32 = 0.07;
/// Seconds of a rise that it allows for in advance, which makes up for its own easing.
const LEAD: f32 = 0.1;
/// Fully aloft, the boom is this many times as long.
const DRAWN_BACK: f32 = 1.9;
/// The share of her height above a plain jump's that the pivot stays behind by.
const HANG_SHARE: f32 = 0.75;
/// The most that it stays behind by, as a share of the boom.
const MOST_HANG: f32 = 0.45;
/// Ground further down than this many metres cannot share a picture with her.
const DEEPEST_LOOK: f32 = 9.0;
/// Looking straight up, the boom is this share of its length.
const CRANED: f32 = 0.36;
/// The pitch, in radians, by which it is that short.
const FULL_CRANE: f32 = 0.9;
/// However far it looks up, the eye sinks no more than this many metres under her head.
const LOWEST_EYE: f32 = 0.3;
/// Metres by which her feet may miss a ledge, and still end on it.
const LEDGE_REACH: f32 = 0.7;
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
        let feet = self.painter.feet;
        let height = match self.painter.ground {
            None if self.skills.framing => {
                let below = self.canvas.solid_ray(feet, feet - Vec3::Y * DEEPEST_LOOK);
                // A hop over a pit is still only a hop.
                let from_take_off = (feet.y - self.take_off.y).abs();
                let now = below.map_or(from_take_off, |(hit, _)| feet.y - hit.point.y);
                now + self.painter.velocity.y.max(0.0) * LEAD
            }
            _ => 0.0,
        };
        let camera = &mut self.camera;
        let aloft = ramp(ALOFT.0, ALOFT.1, height);
        // Coming in slowly keeps the boom still through a chain of bounces.
        let half_life = HALF_LIFE * if aloft > camera.aloft { 1.0 } else { 4.0 };
        camera.aloft = lerp(camera.aloft, aloft, ease(half_life, DT));
        let hang = (height.min(DEEPEST_LOOK) - ALOFT.0).max(0.0) * HANG_SHARE;
        camera.hang = lerp(camera.hang, hang, ease(HALF_LIFE, DT));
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
        // In a narrow place the boom is short, and hanging back would lose her off the top.
        let hang = self.camera.hang.min(self.camera.orbit.boom * MOST_HANG);
        let hung = usual - hang * (1.0 - self.camera.aiming);
        // Looking up swings the eye down. Raising the pivot as much keeps it off the ground.
        let swung_down = self.framed_boom(look) * sin(look.pitch);
        if look.pitch > 0.0 { hung.max(swung_down - LOWEST_EYE) } else { hung }
    }

    /// Where the painter will come down if the stick stays as it is. `None` on the ground, or over nothing.
    pub fn landing(&self) -> Option<Landing> {
        let (mut at, mut velocity) = (self.painter.feet, self.painter.velocity);
        let (steps, seconds) = FORECAST;
        let wish = self.camera.orbit.look.way(self.previous_input.stick());
        for _ in (0..steps).filter(|_| self.painter.ground.is_none()) {
            let weight = if velocity.y < 0.0 { self.tuning.fall_weight } else { 1.0 };
            let level = velocity.with_y(0.0);
            let wanted = wish * self.tuning.run_speed.max(level.length());
            let can_steer = self.combo.off_wall.is_none() || velocity.y < 0.0;
            let grip = if can_steer { self.tuning.air_control * seconds } else { 0.0 };
            let steered = level.move_towards(wanted, grip) - level;
            let change = steered - Vec3::Y * self.tuning.gravity * weight * seconds;
            let next = at + (velocity + change / 2.0) * seconds;
            velocity += change;
            let mut met = self.canvas.ray(at, next);
            at = next;
            if let Some((wall, _)) = met.filter(|(hit, _)| hit.normal.y < WALKABLE) {
                // She steps up on to a ledge that she nearly clears, or else slides along the wall.
                let within = wall.point - wall.normal * 0.05;
                let ledge = self.canvas.ray(within + Vec3::Y * LEDGE_REACH, within);
                let beside = wall.point + wall.normal * RADIUS;
                at = beside.with_y(next.y);
                let ground = ledge.or_else(|| self.canvas.ray(beside, at));
                met = ground.filter(|(hit, _)| hit.normal.y >= WALKABLE);
            }
            if let Some((hit, object)) = met {
                let is_solid = self.canvas.objects[object].is_solid_at(hit.point);
                let is_in_bounds = hit.point.y > self.course.abyss;
                return is_in_bounds.then_some(Landing { at: hit.point, is_solid });
            }
        }
        None
    }
}
