//! The bounce: a puff at the bottom of a splat gets back the energy that the springs have stored.
//!
//! Left alone, the dampers turn that energy into a wobble and then into nothing.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;

use crate::body::{Body, POINTS, REST};
use crate::collide::{Contact, Owner};
use crate::{Skills, Tuning};

/// Only a knock faster than this, in m/s, is a splat to bounce from. A drop of a metre just does it.
pub(crate) const LEAST_KNOCK: f32 = 8.0;
/// The springs take about this long to stop the body: a quarter of a wobble, and a little over.
const SQUASH_TICKS: u32 = 5;
/// What an ordinary puff is worth, in J/kg. A flat rat cannot push off with pressure, which is
/// all sideways, so a bounce spends this through the springs too.
const PUFF_ENERGY: f32 = 12.0;
/// A hop's fall squashes the springs flat. Past that the air inside is one more spring, which
/// takes this share of the knock, up to a limit in J/kg. So bounces grow, but not for ever.
const AIR_SPRING: f32 = 0.15;
const MOST_IN_AIR: f32 = 30.0;
/// How much faster the far side sets off than the middle, for each metre of the rest shape.
const UNFOLDING: f32 = 0.7;

/// The energy in the springs, for each unit of mass: half of stiffness times stretch squared.
pub(crate) fn stored_energy(body: &Body, tuning: &Tuning) -> f32 {
    // region: stored_energy
    let (centre, mut doubled) = (body.centre(), 0.0);
    for a in 0..POINTS {
        let astray = body.points[a].distance(centre + REST[a]);
        doubled += tuning.shape_stiffness * astray * astray;
        for b in 0..a {
            let stretch = body.points[a].distance(body.points[b]) - REST[a].distance(REST[b]);
            doubled += tuning.stiffness * stretch * stretch;
        }
    }
    doubled / 2.0 / POINTS as f32
    // endregion
}

/// A knock, from when it lands until its energy has gone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Splat {
    /// Out of what was hit.
    pub normal: Vec3,
    pub owner: Owner,
    /// The most that the springs have held.
    peak: f32,
    in_air: f32,
    ticks: u32,
    /// Zero while it is still being squashed.
    ticks_past_bottom: u32,
}

impl Splat {
    pub fn new(&Contact { normal, owner, .. }: &Contact, speed: f32) -> Self {
        let in_air = (AIR_SPRING * speed * speed / 2.0).min(MOST_IN_AIR);
        Self { normal, owner, peak: 0.0, in_air, ticks: 0, ticks_past_bottom: 0 }
    }

    /// Follows the body for a tick. `None` once there is nothing left to catch.
    pub fn watch(mut self, body: &Body, tuning: &Tuning, skills: &Skills) -> Option<Self> {
        let energy = stored_energy(body, tuning);
        let is_squashing = self.is_squashing() && self.ticks < SQUASH_TICKS && energy > self.peak;
        self.peak = self.peak.max(energy);
        self.ticks += 1;
        self.ticks_past_bottom += u32::from(!is_squashing);
        (self.freshness(skills) > 0.0).then_some(self)
    }

    pub fn is_squashing(&self) -> bool {
        self.ticks_past_bottom == 0
    }

    /// What a puff would get back now.
    pub fn energy(&self, skills: &Skills) -> f32 {
        (self.peak + self.in_air) * self.freshness(skills)
    }

    /// From 1 at the bottom to 0. It falls slowly at first, so that a little late is nearly as good.
    fn freshness(&self, skills: &Skills) -> f32 {
        let lateness = self.ticks_past_bottom as f32 * DT / skills.bounce_seconds;
        1.0 - lateness * lateness
    }
}

/// Turns stored energy into motion away from the surface, with the far side leading.
pub(crate) fn spring_back(body: &mut Body, splat: Splat, skills: &Skills) {
    // region: spring_back
    let energy = PUFF_ENERGY + splat.energy(skills) * skills.bounce_gain;
    let speed = (2.0 * energy).sqrt();
    for (velocity, rest) in body.velocities.iter_mut().zip(*REST) {
        let lead = 1.0 + rest.dot(splat.normal) * UNFOLDING;
        *velocity = velocity.reject_from_normalized(splat.normal) + splat.normal * speed * lead;
    }
    // endregion
}
