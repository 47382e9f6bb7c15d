//! A level's fixed geometry, as physics, the inside test and the view each need it.

pub(crate) mod city;
pub mod course;
pub(crate) mod level;
pub(crate) mod materials;
pub(crate) mod mood;
pub(crate) mod mover;
pub(crate) mod props;
pub(crate) mod talk;

use oddmoves_core::glam::Vec3;
use oddmoves_core::model::Model;
use oddmoves_core::physics::{Physics, mesh_collider};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::prelude::{
    ColliderBuilder, Group, HalfSpace, InteractionGroups, SharedShape,
};

use self::city::{City, Lamp};
use self::materials::Materials;
use self::mood::{Ground, Mood};
use self::mover::Mover;
use self::props::Prop;
use self::talk::Voice;
use crate::axis_rays::AxisGrid;
use crate::bot::Leg;

/// What a level has besides its city and its plain solids.
#[derive(Default)]
pub(crate) struct Setting {
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub mood: Mood,
    pub ground: Ground,
    pub props: Vec<Prop>,
    pub materials: Materials,
    pub movers: Vec<Mover>,
    pub voices: Vec<Voice>,
    pub route: Vec<Leg>,
}

/// What only the view needs of the city and the props.
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
pub(crate) struct Looks {
    pub lamps: Vec<Lamp>,
    /// Whether some of the solids came from the level, and not from the city.
    pub has_own_solids: bool,
    pub tall_solids: Mesh,
    pub landmark_trim: Mesh,
    pub pools: Vec<[Vec3; 2]>,
    pub parks: Vec<Vec3>,
}

/// Everything in a level that never moves. Runs and their snapshots share one.
#[non_exhaustive]
pub struct World {
    /// Solid walls that have windows. A vertex's opacity picks the style of window.
    pub facades: Mesh,
    /// The level's own solids, and the city's small ones.
    pub solids: Model,
    /// Neon, lamps and grass, which nothing collides with.
    pub decor: Mesh,
    /// Streets run this far from the origin along X and Z.
    pub city_reach: f32,
    /// Everything solid lies within this distance of the origin, seen from above.
    pub radius: f32,
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub(crate) looks: Looks,
    pub(crate) setting: Setting,
    pub(crate) grids: [AxisGrid; 3],
    pub(crate) physics: Physics,
}

impl World {
    /// The distance from one street's centre line to the next.
    pub const BLOCK: f32 = crate::world::city::BLOCK;

    pub(crate) fn new(mut city: City, mut solids: Model, setting: Setting) -> Self {
        let has_own_solids = !solids.parts.is_empty();
        solids.add(&city.solids, None);
        setting.props.iter().for_each(|prop| prop.add_to(&mut city));
        let mut all = solids.merged().and(city.facades.clone());
        all.add(&city.tall_solids);
        all.add(&setting.materials.glass_mesh);
        let mut physics = Physics::default();
        let ground = ColliderBuilder::new(SharedShape::new(HalfSpace::new(Vec3::Y)));
        // Small colliders are built within the cache, so a larger city is no slower by the block.
        let tiles = all.tiles(4.0 * Self::BLOCK).filter_map(|tile| mesh_collider(&tile));
        let clippable = InteractionGroups::all().with_memberships(Group::GROUP_1);
        let soft = [ground].into_iter().chain(tiles);
        let soft = soft.map(|collider| collider.friction(0.9).collision_groups(clippable));
        physics.add_scenery(soft.chain(setting.materials.steel_colliders()));
        all.add(&setting.materials.steel_mesh);
        let City { lamps, tall_solids, landmark_trim, pools, parks, .. } = city;
        Self {
            radius: all.positions().map(|point| point.with_y(0.0).length()).fold(0.0, f32::max),
            grids: [0, 1, 2].map(|axis| AxisGrid::new(all.corners(), axis)),
            facades: city.facades,
            solids,
            decor: city.decor,
            city_reach: city.reach,
            looks: Looks { lamps, has_own_solids, tall_solids, landmark_trim, pools, parks },
            setting,
            physics,
        }
    }

    #[cfg(test)]
    pub(crate) fn of(mesh: Mesh) -> Self {
        Self::new(City::default(), mesh.into(), Setting::default())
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
