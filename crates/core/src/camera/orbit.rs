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
use crate::{DT, Input, Look};

/// The warning ball's radius, as a share of the boom. A larger one cannot pass a doorway.
const BALL_SHARE: f32 = 0.1;
/// The lens's radius, as a share of the boom. A smaller one lets walls cut the picture's corners.
const LENS_SHARE: f32 = 0.03;
/// Seconds. Quick, so that the boom is short before the obstacle reaches it.
const USUAL_PULL_IN: f32 = 0.06;
/// Seconds. Slow, so that a row of poles does not pump the camera in and out.
const USUAL_LET_OUT: f32 = 0.25;
/// A snap stops this many lenses short of a wall. At exactly one, rounding leaves it touching.
const SNAP_MARGIN: f32 = 1.1;
/// The same margin for a wall that only grazes the lens.
const GRAZE_MARGIN: f32 = 1.05;

/// How an [`Orbit`] behaves. A game may change it from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct OrbitRig {
    /// The boom's full length, in metres.
    pub distance: f32,
    /// The radius of the ball that gives warning. At 0 there is none.
    pub radius: f32,
    /// A radius round the camera that covers the near plane of the widest view.
    pub lens: f32,
    /// Whether the camera snaps in when sight is lost.
    pub failsafe: bool,
    /// Where the look is heading, if it is swinging. The ball is cast that way too.
    pub heading_for: Option<Look>,
    /// Half-life, in seconds, of drawing in ahead of an obstacle.
    pub pull_in: f32,
    /// Half-life, in seconds, of easing back out.
    pub let_out: f32,
}

impl OrbitRig {
    /// A rig with a boom this long, and the usual feel.
    pub fn new(distance: f32) -> Self {
        Self {
            distance,
            radius: distance * BALL_SHARE,
            lens: distance * LENS_SHARE,
            failsafe: true,
            heading_for: None,
            pull_in: USUAL_PULL_IN,
            let_out: USUAL_LET_OUT,
        }
    }
}

/// The state of a third-person camera.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    /// The point that it swings round and looks at.
    pub pivot: Vec3,
    /// The way that it faces. Set this from the input before [`follow`](Self::follow).
    pub look: Look,
    /// How far behind the pivot it is.
    pub boom: f32,
}

impl Orbit {
    /// A camera `boom` metres behind a pivot.
    ///
    /// ```
    /// use oddmoves_core::prelude::*;
    ///
    /// let mut camera = Orbit::behind(Vec3::ZERO, Look::default(), 6.0);
    /// camera.follow(Vec3::X, OrbitRig::new(6.0), None);
    /// assert_eq!(camera.eye(), Vec3::new(1.0, 0.0, 6.0));
    /// ```
    pub fn behind(pivot: Vec3, look: Look, boom: f32) -> Self {
        Self { pivot, look, boom }
    }

    /// Moves the pivot and sets the boom for this tick, and gives whether it had to snap.
    /// With no `walls` it passes through all.
    pub fn follow(
        &mut self,
        pivot: Vec3,
        rig: OrbitRig,
        walls: Option<(&Physics, QueryFilter)>,
    ) -> bool {
        self.pivot = pivot;
        let room = walls.map_or(rig.distance, |(physics, filter)| self.room(rig, physics, filter));
        let half_life = if room < self.boom { rig.pull_in } else { rig.let_out };
        self.boom = lerp(self.boom, room, ease(half_life, DT));
        match walls {
            Some((physics, filter)) if rig.failsafe => self.regain_sight(rig.lens, physics, filter),
            _ => false,
        }
    }

    /// A whole tick with the usual rig: it turns as the input looks, and keeps out of fixed scenery.
    pub fn trail(&mut self, pivot: Vec3, input: Input, distance: f32, physics: &Physics) {
        self.look = input.look().unwrap_or(self.look);
        let walls = (physics, QueryFilter::only_fixed());
        self.follow(pivot, OrbitRig::new(distance), Some(walls));
    }

    /// The longest boom that the ball allows, both where the camera is and where it is heading.
    fn room(&self, rig: OrbitRig, physics: &Physics, filter: QueryFilter) -> f32 {
        if rig.radius <= 0.0 {
            return rig.distance;
        }
        let room_behind = |look: Look| {
            let furthest = self.pivot - look.forward() * rig.distance;
            let obstacle = physics.ball_cast(self.pivot, furthest, rig.radius, filter);
            obstacle.map_or(rig.distance, |hit| hit.distance.min(rig.distance))
        };
        let room_now = room_behind(self.look);
        let room_soon = rig.heading_for.map_or(room_now, room_behind);
        room_now.min(room_soon)
    }

    /// Shortens the boom no more than it takes to see the pivot with the lens clear, and gives
    /// whether it had to. A view may call this on its own copy, after changing the look.
    pub fn regain_sight(&mut self, lens: f32, physics: &Physics, filter: QueryFilter) -> bool {
        let blocked = physics.ray(self.pivot, self.eye(), filter);
        if let Some(hit) = blocked {
            self.boom = (hit.distance - lens * SNAP_MARGIN).max(0.0);
        }
        // A wall met at a slant, or one just beside the line, can still cut the near plane.
        let is_grazed = physics.ball_overlaps(self.eye(), lens, filter);
        if is_grazed {
            let clear = physics.ball_cast(self.pivot, self.eye(), lens * GRAZE_MARGIN, filter);
            self.boom = clear.map_or(0.0, |hit| hit.distance);
        }
        blocked.is_some() || is_grazed
    }

    /// A copy for a frame between ticks: on a blended pivot, and with the newest look, if there is one.
    pub fn moved_to(self, pivot: Vec3, look: Option<Look>) -> Self {
        Self { pivot, look: look.unwrap_or(self.look), ..self }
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
