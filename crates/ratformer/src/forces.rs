//! The eighteen forces on each point: fifteen springs, a shape spring, gravity and pressure.
//!
//! Every point weighs one unit, so a force here is also an acceleration.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::ramp;

use crate::Tuning;
use crate::body::{Body, POINTS, Points, mean};

/// The size at which the puff has given way to steady pressure.
const BALLOON_RADIUS: f32 = 0.9;

/// What acts on each point, kept apart so that the x-ray can draw it.
#[derive(Clone, Debug, Default)]
pub struct Forces {
    /// The fifteen springs to the other points, summed.
    pub springs: Points,
    /// The pull toward the point's place in the rest shape.
    pub shape: Points,
    /// The push away from the centre.
    pub pressure: Points,
    /// The same for every point.
    pub gravity: Vec3,
}

impl Forces {
    /// The springs take their lengths from `build`, and the shape spring its places from `pose`.
    pub(crate) fn on(
        body: &Body,
        (build, pose): (&Points, &Points),
        breath: f32,
        gravity: f32,
        t: &Tuning,
    ) -> Self {
        let none = Points::default();
        Self {
            springs: springs(body, build, t),
            shape: if t.shape_spring { shape_spring(body, pose, t) } else { none },
            pressure: if t.pressure { pressure(body, breath, t) } else { none },
            gravity: Vec3::NEG_Y * gravity,
        }
    }

    pub(crate) fn total(&self, point: usize) -> Vec3 {
        self.springs[point] + self.shape[point] + self.pressure[point] + self.gravity
    }
}

/// Each pair of points keeps the distance that it has at rest.
fn springs(body: &Body, rest: &Points, tuning: &Tuning) -> Points {
    let mut forces = Points::default();
    for a in 0..POINTS {
        for b in 0..a {
            let (along, length) = (body.points[b] - body.points[a]).normalize_and_length();
            let stretch = length - rest[a].distance(rest[b]);
            let parting = (body.velocities[b] - body.velocities[a]).dot(along);
            let pull = along * (stretch * tuning.stiffness + parting * tuning.damping);
            forces[a] += pull;
            forces[b] -= pull;
        }
    }
    forces
}

/// Springs between points in one plane act only within it. This one knows which way is up.
fn shape_spring(body: &Body, rest: &Points, tuning: &Tuning) -> Points {
    let (centre, velocity) = (body.centre(), body.velocity());
    std::array::from_fn(|i| {
        (centre + rest[i] - body.points[i]) * tuning.shape_stiffness
            + (velocity - body.velocities[i]) * tuning.shape_damping
    })
}

/// There is no jump but this: the lower points are thrown at the ground, which pushes back.
fn pressure(body: &Body, breath: f32, tuning: &Tuning) -> Points {
    // region: pressure
    let (centre, velocity) = (body.centre(), body.velocity());
    let outward: Points = std::array::from_fn(|i| {
        let (way, distance) = (body.points[i] - centre).normalize_and_length();
        // Air flows only so fast, so a point that is free to move soon feels less of the puff.
        // One that is stopped by the ground feels all of it.
        let outflow = (body.velocities[i] - velocity).dot(way);
        let puff = tuning.puff * ramp(tuning.puff_speed, 0.0, outflow);
        let room = ramp(BALLOON_RADIUS * 0.8, BALLOON_RADIUS, distance);
        way * breath * (tuning.balloon_pressure + puff * (1.0 - room))
    });
    // On a dented body these do not cancel, and what is left over would be a rocket.
    let thrust = mean(&outward);
    outward.map(|push| push - thrust)
    // endregion
}
