//! Everything solid in a level, moving or not, and what lies between two places.

use oddmoves_core::glam::Vec3;
use oddmoves_core::rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use oddmoves_core::rapier3d::prelude::Ray;

use crate::collide::Obstacle;
use crate::world::cat::Cat;
use crate::world::house::House;
use crate::world::loose::Loose;
use crate::world::mover::Mover;

/// A place this many metres inside what it rests on or against is still in sight.
const SLACK: f32 = 0.12;

#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub house: &'a House,
    pub movers: &'a [Mover],
    pub loose: &'a Loose,
    pub cat: Option<&'a Cat>,
}

impl Sight<'_> {
    /// All that reaches into a box. The house comes last, so that nothing pushes the rat through it.
    pub fn obstacles(self, around: Aabb) -> Vec<Obstacle> {
        let is_near = |it: &Obstacle| it.shape.compute_aabb(&it.pose).intersects(&around);
        let lively = self.loose.obstacles(around).chain(self.cat.map(Cat::trunk).filter(is_near));
        lively.chain(self.house.obstacles(self.movers, around)).collect()
    }

    /// The share of the way to the first thing between two places, and its normal.
    pub fn first_between(self, from: Vec3, to: Vec3) -> Option<(f32, Vec3)> {
        let between = self.obstacles(Aabb::new(from.min(to), from.max(to)));
        let ray = Ray::new(from, to - from);
        let hits = between
            .iter()
            .filter_map(|near| near.shape.cast_ray_and_get_normal(&near.pose, &ray, 1.0, true));
        hits.map(|hit| (hit.time_of_impact, hit.normal)).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub fn is_clear(self, from: Vec3, to: Vec3) -> bool {
        self.first_between(from, to.move_towards(from, SLACK)).is_none()
    }
}
