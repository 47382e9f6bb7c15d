//! A level's fixed geometry, as physics, the inside test and the view each need it.

mod city;
pub mod course;
pub(crate) mod level;

use oddmoves_core::glam::Vec3;
use oddmoves_core::model::Model;
use oddmoves_core::physics::{Physics, mesh_collider};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::prelude::{ColliderBuilder, HalfSpace, SharedShape};

use crate::axis_rays::AxisGrid;
use crate::world::city::{City, Lamp};

/// Everything in a level that never moves. Runs and their snapshots share one.
#[non_exhaustive]
pub struct World {
    /// Solid walls that have windows. A vertex's opacity picks the style of window.
    pub facades: Mesh,
    /// Everything else that is solid.
    pub solids: Model,
    /// Neon, lamps and grass, which nothing collides with.
    pub decor: Mesh,
    /// Streets run this far from the origin along X and Z.
    pub city_reach: f32,
    /// Everything solid lies within this distance of the origin, seen from above.
    pub radius: f32,
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only the view is lit"))]
    pub(crate) lamps: Vec<Lamp>,
    /// Whether some of `solids` came from the level, and not from the city.
    #[cfg_attr(
        not(feature = "window"),
        allow(dead_code, reason = "only the view tells them apart")
    )]
    pub(crate) has_own_solids: bool,
    pub(crate) grids: [AxisGrid; 3],
    pub(crate) physics: Physics,
}

impl World {
    /// The distance from one street's centre line to the next.
    pub const BLOCK: f32 = crate::world::city::BLOCK;

    pub(crate) fn new(city: City, mut solids: Model) -> Self {
        let has_own_solids = !solids.parts.is_empty();
        solids.add(&city.solids, None);
        let all = solids.merged().and(city.facades.clone());
        let mut physics = Physics::default();
        let ground = ColliderBuilder::new(SharedShape::new(HalfSpace::new(Vec3::Y)));
        // Small colliders are built within the cache, so a larger city is no slower by the block.
        let tiles = all.tiles(4.0 * Self::BLOCK).filter_map(|tile| mesh_collider(&tile));
        physics
            .add_scenery([ground].into_iter().chain(tiles).map(|collider| collider.friction(0.9)));
        Self {
            radius: all.positions().map(|point| point.with_y(0.0).length()).fold(0.0, f32::max),
            grids: [0, 1, 2].map(|axis| AxisGrid::new(all.corners(), axis)),
            facades: city.facades,
            solids,
            decor: city.decor,
            city_reach: city.reach,
            lamps: city.lamps,
            has_own_solids,
            physics,
        }
    }

    #[cfg(test)]
    pub(crate) fn of(mesh: Mesh) -> Self {
        Self::new(City::default(), mesh.into())
    }

    /// The height of the highest surface over a place.
    pub fn roof_height(&self, place: Vec3) -> f32 {
        let mut sky = place.with_y(1e7);
        // From so high the answer is coarse, so ask again from just above it.
        for _ in 0..2 {
            let [below, _] = self.grids[1].cast(sky);
            sky.y = below.map_or(0.0, |hit| sky.y - hit.distance).max(0.0) + 4.0;
        }
        sky.y - 4.0
    }

    /// Whether nothing solid lies between two points.
    pub fn can_see(&self, from: Vec3, to: Vec3) -> bool {
        self.physics.can_see(from, to)
    }
}
