//! The model is only a costume for the sphere. One ray down tells it how to lean.

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::math::{ease, lerp, upright};
use oddmoves_core::rapier3d::prelude::QueryFilter;
use oddmoves_core::{DT, Look};

use super::Road;
use super::sphere::RADIUS;

/// How far under the sphere's centre the road still counts as under its wheels.
pub(super) const REACH: f32 = RADIUS + 0.9;

impl Road {
    pub(super) fn settle(&mut self) {
        self.kart.ground =
            if self.outing.is_some() { self.rest_on_track() } else { self.ray_down() };
        let kart = &mut self.kart;
        let up =
            if self.tuning.settle_on_normal { kart.ground.unwrap_or(kart.up) } else { Vec3::Y };
        kart.up = kart.up.lerp(up, ease(0.04, DT)).normalize_or(Vec3::Y);

        // A drift pushes the sphere no differently. The slide is all in this angle.
        let slant = kart.drift.map_or(0.0, |drift| drift.side * 0.5 + kart.steering * 0.25);
        kart.slant = lerp(kart.slant, slant * self.tuning.drift_slant.to_radians(), ease(0.08, DT));
    }

    /// The normal of the road under the wheels, if there is any.
    fn ray_down(&self) -> Option<Vec3> {
        // On a bank, plumb down would find a different triangle from the one that the sphere is on.
        let below = self.centre() - self.kart.ground.unwrap_or(Vec3::Y) * REACH;
        let hit = self.sphere.physics.ray(self.centre(), below, QueryFilter::only_fixed());
        hit.map(|hit| hit.normal)
    }

    /// How the model is turned.
    pub fn rotation(&self) -> Quat {
        let facing = Look::new(self.kart.heading + self.kart.slant, 0.0);
        upright(self.kart.up, self.kart.up.cross(facing.right()))
    }
}
