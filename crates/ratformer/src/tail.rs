//! The tail: a chain that streams out at speed and lies on the ground at rest.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;

use crate::collide::Obstacle;
use crate::rail::Rail;

const JOINTS: usize = 12;
const LINK: f32 = 0.15;
const THICKNESS: f32 = 0.05;
const WEIGHT: f32 = 16.0;
/// The share of its velocity that a joint keeps each tick, in the air and on the ground.
const KEPT: (f32, f32) = (0.93, 0.6);

/// A chain whose first joint rides the rail. It never pulls on the body.
#[derive(Clone, Debug)]
pub(crate) struct Tail {
    pub joints: [Vec3; JOINTS],
    velocities: [Vec3; JOINTS],
}

impl Tail {
    pub const LENGTH: f32 = LINK * JOINTS as f32;

    pub fn new(rail: &Rail) -> Self {
        let joints = std::array::from_fn(|i| rail.tail() - rail.facing * LINK * i as f32);
        Self { joints, velocities: [Vec3::ZERO; JOINTS] }
    }

    pub fn follow(&mut self, rail: &Rail, near: &[Obstacle]) {
        self.joints[0] = rail.tail();
        let mut onward = -rail.facing;
        for i in 1..JOINTS {
            let (parent, was) = (self.joints[i - 1], self.joints[i]);
            let free = was + (self.velocities[i] - Vec3::Y * WEIGHT * DT) * DT;
            // Stiff at the root, so that it arches out of the body, and limp at the tip.
            let stiffness = 0.7 / (i * i) as f32;
            onward = (free.lerp(parent + onward * LINK, stiffness) - parent).normalize_or(onward);
            let (mut at, mut kept) = (parent + onward * LINK, KEPT.0);
            for obstacle in near {
                let surface = obstacle.shape.project_point(&obstacle.pose, at, false);
                let (away, distance) = (at - surface.point).normalize_and_length();
                if surface.is_inside || distance < THICKNESS {
                    let out = if surface.is_inside { -away } else { away };
                    (at, kept) = (surface.point + out * THICKNESS, KEPT.1);
                }
            }
            self.joints[i] = at;
            // A chain solved from one end whips itself unless each link hands its correction back.
            self.velocities[i] = ((at - was) / DT * kept).clamp_length_max(30.0);
            self.velocities[i - 1] -= (parent + onward * LINK - free) / DT * 0.7;
        }
    }
}
