//! The driving camera: it trails a vehicle, and swings round after it.
//!
//! A camera whose place lags falls further behind the faster the vehicle goes. This one is tied to
//! the vehicle and only its angles lag, so a turn shows the vehicle's flank at any speed.

use glam::Vec3;

use super::Viewpoint;
use crate::math::{ease, lerp, wrap_angle};
use crate::{DT, Look};

/// The camera aims this share of its distance above the vehicle, which leaves the vehicle low in
/// the picture and the road ahead in the middle.
const HEIGHT_SHARE: f32 = 0.3;
/// Radians of looking down. Much less, and the vehicle hides the road.
const USUAL_TILT: f32 = 0.2;
/// Seconds. Much longer, and a hairpin is taken looking at its outside wall.
const USUAL_SWING: f32 = 0.1;
/// Seconds. Slower than the swing, so that bumps do not shake the picture.
const USUAL_SETTLE: f32 = 0.2;
/// Half of a bank shows that it is one. All of it would make the road look flat.
const USUAL_LEAN: f32 = 0.5;

/// How a [`Chase`] behaves. A game may change it from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChaseRig {
    /// Metres behind the vehicle.
    pub distance: f32,
    /// Metres above the vehicle that the camera looks at.
    pub height: f32,
    /// Radians that it looks down on the vehicle's path.
    pub tilt: f32,
    /// Half-life, in seconds, of swinging round behind.
    pub swing: f32,
    /// Half-life, in seconds, of following slopes, banks and changes of distance.
    pub settle: f32,
    /// The share of the ground's lean that the picture takes on.
    pub lean: f32,
}

impl ChaseRig {
    /// A rig this far behind, with the usual feel.
    pub fn new(distance: f32) -> Self {
        Self {
            distance,
            height: distance * HEIGHT_SHARE,
            tilt: USUAL_TILT,
            swing: USUAL_SWING,
            settle: USUAL_SETTLE,
            lean: USUAL_LEAN,
        }
    }
}

/// The state of a chase camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chase {
    /// The point that it looks at. Shift it when the origin moves.
    pub pivot: Vec3,
    /// The way that it faces.
    pub look: Look,
    up: Vec3,
    boom: f32,
}

impl Chase {
    /// A camera at rest behind a vehicle that is `at` a place and faces `heading`.
    pub fn behind(at: Vec3, heading: Look, rig: ChaseRig) -> Self {
        let pivot = at + Vec3::Y * rig.height;
        let look = Look::new(heading.yaw, heading.pitch - rig.tilt);
        Self { pivot, look, up: Vec3::Y, boom: rig.distance }
    }

    /// Follows the vehicle for one tick. `ground` is the normal of what it drives on.
    pub fn follow(&mut self, at: Vec3, heading: Look, ground: Vec3, rig: ChaseRig) {
        let goal = Self::behind(at, heading, rig);
        let swing = ease(rig.swing, DT);
        let settle = ease(rig.settle, DT);
        self.pivot = goal.pivot;

        // Wrapped, so that it swings the short way round.
        let yaw_gap = wrap_angle(goal.look.yaw - self.look.yaw);
        let yaw = self.look.yaw + yaw_gap * swing;
        let pitch = lerp(self.look.pitch, goal.look.pitch, settle);
        self.look = Look::new(yaw, pitch);

        let leaning_up = Vec3::Y.lerp(ground, rig.lean);
        self.up = self.up.lerp(leaning_up, settle).normalize_or(Vec3::Y);
        self.boom = lerp(self.boom, goal.boom, settle);
    }

    /// The view from here, `degrees` high.
    pub fn viewpoint(&self, degrees: f32) -> Viewpoint {
        let forward = self.look.forward();
        let eye = self.pivot - forward * self.boom;
        Viewpoint { eye, forward, up: self.up, field_of_view: degrees.to_radians() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speed_does_not_leave_it_behind() {
        let rig = ChaseRig::new(6.0);
        let mut camera = Chase::behind(Vec3::ZERO, Look::default(), rig);
        let at_rest = camera.viewpoint(60.0).eye;
        assert!(at_rest.z > 5.0 && at_rest.y > 2.0);
        for tick in 1..100 {
            let at = Vec3::NEG_Z * tick as f32;
            camera.follow(at, Look::default(), Vec3::Y, rig);
            assert!((camera.viewpoint(60.0).eye - at).abs_diff_eq(at_rest, 1e-3));
        }
    }

    #[test]
    fn it_swings_half_way_in_a_half_life_and_takes_the_short_way_round() {
        let rig = ChaseRig::new(6.0);
        let mut camera = Chase::behind(Vec3::ZERO, Look::degrees(160.0, 0.0), rig);
        (0..6).for_each(|_| camera.follow(Vec3::ZERO, Look::degrees(-140.0, 0.0), Vec3::Y, rig));
        assert!((camera.look.yaw.to_degrees() + 170.0).abs() < 0.1);
    }

    #[test]
    fn it_takes_on_part_of_a_bank() {
        let (rig, bank) = (ChaseRig::new(6.0), Vec3::new(0.28, 0.96, 0.0));
        let mut camera = Chase::behind(Vec3::ZERO, Look::default(), rig);
        (0..200).for_each(|_| camera.follow(Vec3::ZERO, Look::default(), bank, rig));
        assert!((camera.viewpoint(60.0).up.x - 0.14).abs() < 0.01);
    }
}
