//! Which things the camera may pass through.
//!
//! A camera that ducks a wall which nobody can see seems broken, and one that ducks every lamp post
//! never rests. So it minds only what is both bulky and painted. The view cuts a hole in the rest.

use oddmoves_core::Look;
use oddmoves_core::glam::Vec3;
use oddmoves_core::rapier3d::prelude::{Ray, RayCast};

use super::{Camera, Object, Paint};

/// A surface less than this many metres above the feet is ground, which always holds the camera up.
const ANKLE: f32 = 0.3;

impl Object {
    /// Where a straight line first meets it.
    pub(super) fn meets(&self, from: Vec3, to: Vec3) -> Option<Vec3> {
        let ray = Ray::new(from - self.offset, to - from);
        self.shape.cast_local_ray(&ray, 1.0, false).map(|share| from.lerp(to, share))
    }
}

impl Paint {
    /// The objects near the boom that it should take no notice of.
    pub(super) fn passable(&self, look: Look) -> Vec<usize> {
        if !self.skills.see_through {
            return Vec::new();
        }
        let (head, was_at) = (self.painter.head(), self.camera.orbit.eye());
        let boom = self.framed_boom(look).max(self.camera.orbit.boom);
        let furthest = head + self.camera.reach - look.forward() * boom;
        let is_passable = |index: usize, object: &Object| {
            // Paint that lands on a wall which it is already behind must not yank it through.
            let is_behind =
                || object.meets(head, was_at).is_some() || object.is_touching(was_at, Camera::BALL);
            if object.is_slight || self.passed.contains(&index) && is_behind() {
                return true;
            }
            let met = object.meets(head, furthest).unwrap_or_else(|| object.nearest(furthest).0);
            let is_ground = met.y < self.painter.feet.y + ANKLE;
            !is_ground && (!object.has_paint || object.pigment_at(met).is_none())
        };
        let objects = self.canvas.objects.iter().enumerate();
        let near = objects.filter(|(_, object)| object.is_near(head, boom + 1.0));
        near.filter(|(index, object)| is_passable(*index, object)).map(|(index, _)| index).collect()
    }
}
