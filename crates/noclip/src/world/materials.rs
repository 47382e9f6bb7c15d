//! Steel, which cannot be clipped, and glass, which throws harder.

use oddmoves_core::Result;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::LevelSource;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::prelude::*;
use oddmoves_core::solid::{Shape, Solid};

/// The collision group of what a clipping body still meets.
pub(crate) const STEEL: Group = Group::GROUP_3;
/// Steel is as slippery as ice, so that a body can always skate off it.
const STEEL_FRICTION: f32 = 0.02;

#[derive(Default)]
pub(crate) struct Materials {
    pub steel_mesh: Mesh,
    pub glass_mesh: Mesh,
    steel: Vec<Collider>,
    glass: Vec<Collider>,
}

impl Materials {
    pub fn new(steel: &[Solid], glass: &[Solid], source: &LevelSource) -> Result<Self> {
        if steel.iter().any(|it| it.shape != Shape::Box || it.model.is_some()) {
            return Err(source.error("`steel` comes only in boxes"));
        }
        if glass.iter().any(|it| it.shape == Shape::Arch || it.model.is_some()) {
            return Err(source.error("`glass` cannot be an arch or a model"));
        }
        let build = |solids: &[Solid]| -> Result<(Mesh, Vec<Collider>)> {
            let (mut mesh, mut colliders) = (Mesh::default(), Vec::new());
            for solid in solids {
                let model = solid.build(source)?;
                colliders.extend(solid.collider(&model).map(|it| it.build()));
                mesh.add(&model.merged());
            }
            Ok((mesh, colliders))
        };
        let ((steel_mesh, steel), (glass_mesh, glass)) = (build(steel)?, build(glass)?);
        Ok(Self { steel_mesh, glass_mesh, steel, glass })
    }

    pub fn steel_colliders(&self) -> impl Iterator<Item = ColliderBuilder> {
        let groups = InteractionGroups::all().with_memberships(Group::GROUP_1 | STEEL);
        self.steel.iter().map(move |plate| {
            ColliderBuilder::new(plate.shared_shape().clone())
                .position(*plate.position())
                .friction(STEEL_FRICTION)
                .friction_combine_rule(CoefficientCombineRule::Min)
                .collision_groups(groups)
        })
    }

    pub fn has_steel(&self) -> bool {
        !self.steel.is_empty()
    }

    /// A test of whether steel lies between `from` and any place within `reach` of it.
    pub fn steel_round(&self, from: Vec3, reach: f32) -> impl Fn(Vec3) -> bool {
        let is_near =
            |it: &&Collider| it.shape().distance_to_point(it.position(), from, true) < reach;
        let near: Vec<&Collider> = self.steel.iter().filter(is_near).collect();
        move |to| {
            let ray = Ray::new(from, to - from);
            near.iter().any(|plate| plate.shape().intersects_ray(plate.position(), &ray, 1.0))
        }
    }

    pub fn has_steel_between(&self, from: Vec3, to: Vec3) -> bool {
        self.steel_round(from, from.distance(to))(to)
    }

    pub fn is_glass_at(&self, point: Vec3) -> bool {
        self.glass.iter().any(|pane| pane.shape().contains_point(pane.position(), point))
    }
}
