//! The camera's two states, relaxed and aiming, on core's orbit rig.

use oddmoves_core::camera::{Orbit, OrbitRig};
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Start;
use oddmoves_core::math::{ease, lerp, ramp, wrap_angle};
use oddmoves_core::rapier3d::prelude::{Collider, QueryFilter};
use oddmoves_core::{Button, DT, Input, Look};

use super::{Paint, Tuning};

/// Where the pivot sits, right of and above the head, when relaxed and when aiming.
const PIVOTS: [(f32, f32); 2] = [(0.0, 1.0), (0.8, 0.35)];
/// How many ticks of a swing the ball is cast ahead for.
const FORESIGHT: f32 = 5.0;
/// The failsafe also makes tiny corrections along a wall, which nobody sees as snaps.
const VISIBLE_SNAP: f32 = 0.25;

/// The camera.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Its pivot, look and boom.
    pub orbit: Orbit,
    /// From 0, relaxed, to 1, aiming.
    pub aiming: f32,
    /// How often the failsafe has visibly snapped it in.
    pub snaps: u32,
    /// From the head to the pivot. It eases, so that steps and ledges do not jolt the view.
    pub(super) reach: Vec3,
    /// From 0, on the ground, to 1, drawn back from a bounce.
    pub(super) aloft: f32,
    /// Metres by which the pivot stays under a bounce.
    pub(super) hang: f32,
}

impl Camera {
    /// The distance to the near plane.
    pub const NEAR: f32 = 0.05;
    /// Covers that plane's corners in a window up to 2.4 times as wide as high.
    pub const LENS: f32 = 0.11;
    /// The radius of the ball that gives warning of walls.
    pub const BALL: f32 = 0.3;

    pub(super) fn new(start: Start, tuning: &Tuning) -> Self {
        let orbit = Orbit { pivot: start.at, look: start.look(), boom: tuning.relaxed_distance };
        Self { orbit, aiming: 0.0, snaps: 0, reach: Vec3::Y * PIVOTS[0].1, aloft: 0.0, hang: 0.0 }
    }

    /// Holds the view still while the feet snap up or down a step.
    pub(super) fn absorb_step(&mut self, rise: f32) {
        self.reach.y -= rise;
    }
}

impl Paint {
    /// The boom's length with nothing in its way.
    pub fn full_boom(&self) -> f32 {
        lerp(self.tuning.relaxed_distance, self.tuning.aiming_distance, self.camera.aiming)
    }

    pub(super) fn move_camera(&mut self, input: Input) {
        let (was, look) = (self.camera.orbit.look, input.look().unwrap_or(self.camera.orbit.look));
        self.feel_height();
        self.passed = self.passable(look);
        let (mut camera, head, physics) = (self.camera, self.painter.head(), &self.canvas.physics);
        let blocks = |_, collider: &Collider| self.blocks_view(collider);
        let walls = QueryFilter::default().predicate(&blocks);
        let blend = ease(self.tuning.aim_blend, DT);
        camera.orbit.look = look;
        camera.aiming = lerp(camera.aiming, f32::from(input.held(Button::Secondary)), blend);

        // The pivot feels its own way out from the head, so it never starts inside a wall.
        let (right, up) = PIVOTS[usize::from(input.held(Button::Secondary))];
        // A short boom looks from lower down, or the painter would drop out of the picture.
        let up = up.min(lerp(0.45, 1.0, ramp(1.0, 4.5, camera.orbit.boom)));
        let up = self.framed_height(up, look);
        camera.reach = camera.reach.lerp(look.right() * right + Vec3::Y * up, blend);
        if let Some(hit) = physics.ball_cast(head, head + camera.reach, Camera::BALL + 0.02, walls)
        {
            camera.reach = hit.point - head;
        }

        let mut rig = OrbitRig::new(self.framed_boom(look));
        (rig.lens, rig.failsafe, rig.pull_in, rig.let_out) =
            (Camera::LENS, self.tuning.camera_failsafe, 0.025, 0.3);
        // The boom must keep up with a bounce, or it is still short at the top.
        rig.let_out = lerp(rig.let_out, 0.1, camera.aloft);
        rig.radius = if self.tuning.camera_sphere { Camera::BALL } else { 0.0 };
        let ahead =
            |now: f32, before: f32| now + (wrap_angle(now - before) * FORESIGHT).clamp(-0.9, 0.9);
        rig.heading_for = Some(Look::new(ahead(look.yaw, was.yaw), ahead(look.pitch, was.pitch)));
        let was_at = camera.orbit.boom;
        let mut snapped = camera.orbit.follow(head + camera.reach, rig, Some((physics, walls)));

        // The pivot is beside the painter, so a corner can hide the one and not the other.
        for share in [0.6, 0.5, 0.0] {
            if rig.failsafe && physics.ray(head, camera.orbit.eye(), walls).is_some() {
                camera.reach *= share;
                camera.orbit.pivot = head + camera.reach;
                camera.orbit.regain_sight(Camera::LENS, physics, walls);
                snapped = true;
            }
        }
        camera.snaps += u32::from(snapped && was_at - camera.orbit.boom > VISIBLE_SNAP);
        self.camera = camera;
    }

    /// A camera with a newer look than the game's, kept out of the walls.
    pub fn clear_view(&self, mut orbit: Orbit) -> Orbit {
        let blocks = |_, collider: &Collider| self.blocks_view(collider);
        if self.tuning.camera_failsafe {
            orbit.regain_sight(
                Camera::LENS,
                &self.canvas.physics,
                QueryFilter::default().predicate(&blocks),
            );
        }
        orbit
    }

    /// A phantom is not there to be seen until painted, and may be fallen through even then.
    pub(super) fn blocks_view(&self, collider: &Collider) -> bool {
        let index = collider.user_data as usize;
        let object = &self.canvas.objects[index];
        let is_there =
            !object.is_phantom || object.has_paint && !object.is_near(self.painter.head(), 0.5);
        is_there && !self.passed.contains(&index)
    }
}
