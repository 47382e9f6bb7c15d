//! The camera: it keeps out of walls while the body is solid, and follows it in when it is not.

use oddmoves_core::camera::{Orbit, OrbitRig};
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{lerp, ramp};
use oddmoves_core::rapier3d::prelude::QueryFilter;

use crate::{Noclip, Phase};

/// Just after a throw the camera is still in the wall, and must be let follow the body out.
const FOLLOW_OUT_SECONDS: f32 = 0.5;
/// In metres. From any nearer, the body does not fit in the picture.
const LEAST_BOOM: f32 = 3.2;
/// The lens keeps this many metres off a floor.
const FLOOR_CLEARANCE: f32 = 0.25;

impl Noclip {
    pub(crate) fn follow_with_camera(&mut self) {
        let (centre, speed) = (self.centre(), self.velocity().length());
        let mut rig = OrbitRig::new(self.tuning.camera_distance * (1.0 + speed.min(60.0) / 300.0));
        (rig.radius, rig.lens) = (0.25, 0.2);
        let (is_blocked, scenery) = (self.walls_stop_camera(), QueryFilter::only_fixed());
        // A short boom looks from lower down to keep the body in view.
        // Looking up, it needs the height to stay off the ground.
        let looking_up = ramp(-0.15, 0.1, self.camera.look.pitch);
        let raised = centre + Vec3::Y * lerp(0.3 + self.camera.boom * 0.1, 0.9, looking_up);
        let ceiling = self.physics.ball_cast(centre, raised, 0.1, scenery).filter(|_| is_blocked);
        let pivot = ceiling.map_or(raised, |hit| hit.point);
        self.camera.follow(pivot, rig, is_blocked.then_some((&self.physics, scenery)));
    }

    pub(crate) fn walls_stop_camera(&self) -> bool {
        self.phase() == Phase::Solid && self.clip.seconds > FOLLOW_OUT_SECONDS
    }

    /// The camera to draw from. Backed against a wall, it goes into the wall and looks out through it.
    pub fn framed(&self, camera: Orbit) -> Orbit {
        let least = LEAST_BOOM.min(self.tuning.camera_distance);
        let (pivot, back) = (camera.pivot, -camera.look.forward());
        let floor = self.physics.ray(pivot, pivot - Vec3::Y * least, QueryFilter::only_fixed());
        let to_floor = floor.filter(|_| back.y < 0.0).map(|it| it.distance - FLOOR_CLEARANCE);
        let room = to_floor.map_or(least, |height| least.min(height / -back.y));
        Orbit { boom: camera.boom.max(room), ..camera }
    }
}
