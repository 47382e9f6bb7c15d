//! The shapes that every game's levels are built from.

use glam::{EulerRot, Quat, Vec3};
use rapier3d::math::Pose;
use rapier3d::prelude::{Aabb, ColliderBuilder};
use serde::Deserialize;

use crate::level::{LevelSource, Positive};
use crate::model::{MAX_TRIANGLES, Model};
use crate::physics::Physics;
use crate::procgen::Mesh;
use crate::{Colour, Result, physics};

/// The form of a [`Solid`]. Each is stretched to fill the solid's size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// A cuboid.
    #[default]
    Box,
    /// A wedge that rises toward -Z.
    Ramp,
    /// An upright cylinder.
    Cylinder,
    /// A cone, point up.
    Cone,
    /// A sphere.
    Ball,
    /// A wall with a round-topped way through along Z.
    Arch,
}

/// One `[[solid]]` of a level file.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solid {
    /// Its form, unless it has a `model`.
    #[serde(default)]
    pub shape: Shape,
    /// A glTF, GLB or OBJ file beside the level, scaled evenly to fit within `size`.
    pub model: Option<String>,
    /// Its centre.
    pub at: Vec3,
    /// Its width, height and depth.
    pub size: [Positive; 3],
    /// Degrees about X, Y and Z. Z is applied first and Y last.
    #[serde(default)]
    pub turn: Vec3,
    /// Its colour. A model keeps its own.
    pub colour: Option<Colour>,
    /// From 0, lit by the sun, to 1, shining by itself.
    #[serde(default)]
    pub glow: f32,
}

impl Solid {
    /// A plain one, not turned.
    pub fn new(shape: Shape, at: Vec3, size: [Positive; 3]) -> Self {
        Self { shape, model: None, at, size, turn: Vec3::ZERO, colour: None, glow: 0.0 }
    }

    /// Adds solids to a world that has no bodies yet, and gives their triangles as one model.
    ///
    /// ```
    /// use oddmoves_core::prelude::*;
    ///
    /// let (level, mut physics) = (LevelSource::from_text("empty", "")?, Physics::default());
    /// let floor = Solid::new(Shape::Box, Vec3::ZERO, [9.0, 2.0, 9.0].map(Positive));
    /// assert_eq!(Solid::place_all(&[floor], &level, &mut physics)?.triangle_count(), 12);
    /// let hit = physics.ray(Vec3::Y * 5.0, Vec3::ZERO, QueryFilter::default());
    /// assert!(hit.is_some_and(|hit| hit.distance == 4.0));
    /// # Ok::<(), oddmoves_core::Error>(())
    /// ```
    pub fn place_all(solids: &[Self], level: &LevelSource, physics: &mut Physics) -> Result<Model> {
        let (mut all, mut colliders) = (Model::default(), Vec::new());
        for (solid, built) in solids.iter().zip(Self::build_all(solids, level, MAX_TRIANGLES)?) {
            colliders.extend(solid.collider(&built));
            all.append(&built);
        }
        physics.add_scenery(colliders);
        Ok(all)
    }

    /// The triangles of each, unless there are too many or the solids overlap too much.
    pub fn build_all(
        solids: &[Self],
        level: &LevelSource,
        max_triangles: usize,
    ) -> Result<Vec<Model>> {
        let (mut models, mut triangles) = (Vec::new(), 0);
        for solid in solids {
            let model = solid.build(level)?;
            triangles += model.triangle_count();
            if triangles > max_triangles {
                let cause = format!("its solids pass the limit of {max_triangles} triangles");
                return Err(level.error(cause));
            }
            models.push(model);
        }
        let boxes = models.iter().map(Model::bounds).map(|(low, high)| Aabb::new(low, high));
        physics::check_overlaps(&boxes.collect::<Vec<_>>()).map_err(|error| level.error(error))?;
        Ok(models)
    }

    /// Its place and rotation.
    pub fn pose(&self) -> Pose {
        let [x, y, z] = self.turn.to_array().map(f32::to_radians);
        Pose::from_parts(self.at, Quat::from_euler(EulerRot::YXZ, y, x, z))
    }

    /// Its width, height and depth.
    pub fn extent(&self) -> Vec3 {
        Vec3::from(self.size.map(|side| side.0))
    }

    /// Its triangles, in place in the world.
    pub fn build(&self, level: &LevelSource) -> Result<Model> {
        let (size, pose) = (self.extent(), self.pose().to_mat4());
        if let Some(file) = &self.model {
            let model = level.model(file)?;
            let (low, high) = model.bounds();
            let scale = (size / (high - low).max(Vec3::splat(1e-9))).min_element();
            let fit = glam::Mat4::from_scale(Vec3::splat(scale))
                * glam::Mat4::from_translation((low + high) / -2.0);
            return Ok(model.transformed(pose * fit));
        }
        let unit = match self.shape {
            Shape::Box => Mesh::cuboid(Vec3::ONE),
            Shape::Ramp => Mesh::ramp(Vec3::ONE),
            Shape::Cylinder => Mesh::cylinder(0.5, 1.0, 24),
            Shape::Cone => Mesh::cone(0.5, 1.0, 24),
            Shape::Ball => Mesh::ball(0.5, 24),
            Shape::Arch => Mesh::arch(Vec3::ONE),
        };
        let colour = self.colour.unwrap_or(Colour::hex(0xb8b2c8));
        Ok(unit
            .scaled(size)
            .transformed(pose)
            .coloured(colour)
            .glowing(self.glow.clamp(0.0, 1.0))
            .into())
    }

    /// A collider for what [`build`](Self::build) gave: convex if it can be, so that it has an inside.
    pub fn collider(&self, built: &Model) -> Option<ColliderBuilder> {
        let mesh = built.merged();
        match self.shape {
            _ if self.model.is_some() => physics::mesh_collider(&mesh),
            Shape::Arch => physics::mesh_collider(&mesh),
            Shape::Box => {
                let half = self.extent() / 2.0;
                Some(ColliderBuilder::cuboid(half.x, half.y, half.z).position(self.pose()))
            }
            _ => ColliderBuilder::convex_hull(&mesh.positions().collect::<Vec<_>>()),
        }
    }
}
