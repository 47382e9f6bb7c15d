//! The raspberry: all the air at once, as from a balloon that has been let go.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, lerp};

use crate::Skills;

/// With less of a breath than this, there is nothing to blow.
pub(crate) const LEAST_AIR: f32 = 0.15;
/// How long the last of a breath blows for, and a whole one.
const BLOW_SECONDS: (f32, f32) = (0.1, 0.36);
/// The share of its speed that the last of a breath gives.
const LEAST_SPEED: f32 = 0.65;
/// It climbs at this many m/s, so that it reaches further than a float does.
pub(crate) const LIFT: f32 = 2.5;
/// How quickly the jet brings the rat to its own velocity, per second.
const JET_GRIP: f32 = 22.0;
/// Half-lives of the speed that is left afterwards, in seconds. In the air it lasts, and through
/// a splat, so a chain of bounces keeps it. Feet soon scrub it off.
const COASTING: f32 = 1.2;
const SCRUBBING: f32 = 0.25;

/// The jet, and the speed that it leaves behind.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Raspberry {
    /// Level, and of unit length.
    pub way: Vec3,
    /// What the move keys ask for, in m/s, while this is more than they usually do.
    pub top_speed: f32,
    seconds_left: f32,
}

impl Raspberry {
    /// One that spends this share of a breath.
    pub fn blown(way: Vec3, air: f32, skills: &Skills) -> Self {
        let top_speed = skills.raspberry_speed * lerp(LEAST_SPEED, 1.0, air);
        Self { way, top_speed, seconds_left: lerp(BLOW_SECONDS.0, BLOW_SECONDS.1, air) }
    }

    pub fn is_blowing(&self) -> bool {
        self.seconds_left > 0.0
    }

    /// How much longer it blows for.
    pub fn seconds_left(&self) -> f32 {
        self.seconds_left.max(0.0)
    }

    /// The jet's push on every point. It also holds the rat up against `gravity`.
    pub fn thrust(&self, velocity: Vec3, gravity: f32) -> Vec3 {
        // region: thrust
        let lag = self.way * self.top_speed + Vec3::Y * LIFT - velocity;
        lag * JET_GRIP + Vec3::Y * gravity
        // endregion
    }

    pub fn fade(&mut self, is_scrubbing: bool) {
        self.seconds_left -= DT;
        if !self.is_blowing() {
            self.top_speed *= 1.0 - ease(if is_scrubbing { SCRUBBING } else { COASTING }, DT);
        }
    }
}
