//! The third-person camera: a boom that swings round a pivot and keeps out of walls.
//!
//! A ball cast alone makes the camera leap whenever a pole brushes the boom. A ray alone gives no
//! warning. So the ball draws the camera in smoothly, and the ray snaps it in, by the least
//! distance, only when the pivot is really out of sight.

use glam::Vec3;
use rapier3d::prelude::QueryFilter;

use super::Viewpoint;
use crate::math::{ease, lerp};
use crate::physics::Physics;
use crate::{DT, Look};

/// How an [`Orbit`] behaves. A game may change it from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OrbitRig {
    /// The boom's full length, in metres.
    pub distance: f32,
    /// The ball's radius. It should cover the near plane of the widest view.
    pub radius: f32,
    /// Half-life, in seconds, of drawing in ahead of an obstacle.
    pub pull_in: f32,
    /// Half-life, in seconds, of easing back out.
    pub let_out: f32,
}

impl OrbitRig {
    /// A rig with a boom this long, and the usual feel.
    pub fn new(distance: f32) -> Self {
        Self { distance, radius: distance * 0.1, pull_in: 0.06, let_out: 0.25 }
    }
}

/// The state of a third-person camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    /// The point that it swings round and looks at.
    pub pivot: Vec3,
    /// The way that it faces. Set this from the input before [`follow`](Self::follow).
    pub look: Look,
    /// How far behind the pivot it is.
    pub boom: f32,
}

impl Orbit {
    /// Moves the pivot and sets the boom for this tick. With no `walls` it passes through all.
    pub fn follow(&mut self, pivot: Vec3, rig: OrbitRig, walls: Option<(&Physics, QueryFilter)>) {
        self.pivot = pivot;
        let furthest = pivot - self.look.forward() * rig.distance;
        let room = walls
            .and_then(|(physics, filter)| physics.ball_cast(pivot, furthest, rig.radius, filter))
            .map_or(rig.distance, |hit| hit.distance);
        let half_life = if room < self.boom { rig.pull_in } else { rig.let_out };
        self.boom = lerp(self.boom, room, ease(half_life, DT));

        if let Some(hit) =
            walls.and_then(|(physics, filter)| physics.ray(pivot, self.eye(), filter))
        {
            // Half the radius keeps the near plane on this side of the wall.
            self.boom = (hit.distance - rig.radius / 2.0).max(hit.distance / 2.0);
        }
    }

    /// Where the camera is. The aim ray runs from here along `look.forward()`.
    pub fn eye(&self) -> Vec3 {
        self.pivot - self.look.forward() * self.boom
    }

    /// The view from here, `degrees` high.
    pub fn viewpoint(&self, degrees: f32) -> Viewpoint {
        Viewpoint {
            eye: self.eye(),
            forward: self.look.forward(),
            up: Vec3::Y,
            field_of_view: degrees.to_radians(),
        }
    }
}

#[cfg(test)]
mod tests {
    use rapier3d::prelude::ColliderBuilder;

    use super::*;

    /// The boom's length tick by tick, with a pole 3 m behind the pivot and `aside` off the line.
    fn booms(aside: f32) -> Vec<f32> {
        let mut physics = Physics::default();
        physics.add_scenery([
            ColliderBuilder::cuboid(0.1, 5.0, 0.1).translation(Vec3::new(aside, 0.0, 3.0))
        ]);
        let mut camera = Orbit { pivot: Vec3::ZERO, look: Look::default(), boom: 6.0 };
        let step = |_| {
            camera.follow(Vec3::ZERO, OrbitRig::new(6.0), Some((&physics, QueryFilter::default())));
            camera.boom
        };
        (0..60).map(step).collect()
    }

    #[test]
    fn a_near_miss_draws_the_camera_in_smoothly() {
        let booms = booms(0.4);
        assert!(booms[0] > 5.0 && booms[59] < 3.0, "{booms:?}");
    }

    #[test]
    fn lost_sight_snaps_it_just_past_the_obstacle() {
        assert!((2.5..2.9).contains(&booms(0.0)[0]));
    }

    #[test]
    fn a_clear_boom_stays_at_full_length() {
        assert_eq!(booms(2.0)[59], 6.0);
    }
}
