//! The paintable world. Each object has its own mask, addressed by its UVs.

use std::sync::Arc;

use oddmoves_core::glam::{UVec2, Vec2, Vec3};
use oddmoves_core::model::{Model, Picture};
use oddmoves_core::physics::{Hit, Physics};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::parry::query::PointQueryWithLocation;
use oddmoves_core::rapier3d::prelude::*;

use super::Pigment;
use super::face::Face;
use super::ferry::Travel;
use super::spread::Wet;

/// A mask's value at the edge of the paint.
pub(super) const HALF: u8 = 128;

/// One thing that can be painted.
#[derive(Clone)]
pub struct Object {
    /// Its triangles at rest. Their UVs address the mask, and their opacity names a texture.
    pub mesh: Arc<Mesh>,
    /// Red is how painted a texel is; green is bounce paint and blue is speed paint. Opacity
    /// marks the texels that count toward coverage.
    pub mask: Arc<Picture>,
    /// Whether it is solid only where painted.
    pub is_phantom: bool,
    /// How far it has moved from rest.
    pub offset: Vec3,
    pub(super) moved: Vec3,
    pub(super) travel: Option<Travel>,
    pub(super) shape: Arc<TriMesh>,
    pub(super) texels_per_metre: f32,
    pub(super) has_paint: bool,
    /// Whether it is too thin or leafy for the camera to mind.
    pub(super) is_slight: bool,
    /// What it was made from, if that has materials of its own.
    pub(super) model: Option<Arc<Model>>,
}

impl Object {
    /// From what [`unwrap`](super::unwrap::unwrap) gives. `None` if the mesh has no area.
    pub(super) fn new(
        (mesh, size, texels_per_metre): (Mesh, UVec2, f32),
        is_phantom: bool,
        travel: Option<Travel>,
    ) -> Option<Self> {
        let shape =
            Arc::new(TriMesh::new(mesh.positions().collect(), mesh.triangles.clone()).ok()?);
        let mut mask = Picture {
            width: size.x,
            height: size.y,
            rgba: vec![0; 4 * size.element_product() as usize],
        };
        // Undersides mostly stand on something, where no paint can reach.
        for face in (0..mesh.triangles.len())
            .map(|triangle| Face::of(&mesh, triangle, size))
            .filter(|face| face.normal.y > -0.5)
        {
            for texel in face.texels(Vec2::ZERO, size.as_vec2()).filter(|texel| face.covers(*texel))
            {
                mask.rgba[4 * (texel.y * size.x + texel.x) as usize + 3] = 255;
            }
        }
        let (mesh, mask) = (Arc::new(mesh), Arc::new(mask));
        Some(Self {
            mesh,
            mask,
            is_phantom,
            offset: Vec3::ZERO,
            moved: Vec3::ZERO,
            travel,
            shape,
            texels_per_metre,
            has_paint: false,
            is_slight: false,
            model: None,
        })
    }

    /// Paints all of it, and leaves it out of the coverage.
    pub(super) fn paint_all_over(&mut self) {
        let texels = Arc::make_mut(&mut self.mask).rgba.chunks_exact_mut(4);
        texels.for_each(|texel| texel.copy_from_slice(&[255, 0, 0, 0]));
        self.has_paint = true;
    }

    /// How far it moves from rest, at most.
    pub fn journey(&self) -> Vec3 {
        self.travel.map_or(Vec3::ZERO, |travel| travel.by)
    }

    pub(super) fn mask_size(&self) -> UVec2 {
        UVec2::new(self.mask.width, self.mask.height)
    }

    /// The nearest point of its surface, and that point's place in the mask, in texels.
    pub(super) fn nearest(&self, point: Vec3) -> (Vec3, Vec2) {
        let (projection, (triangle, _)) =
            self.shape.project_local_point_and_get_location(point - self.offset, false);
        let face = Face::of(&self.mesh, triangle as usize, self.mask_size());
        (projection.point + self.offset, face.texel_at(projection.point))
    }

    /// The paint on the part of its surface nearest to a point.
    pub fn pigment_at(&self, point: Vec3) -> Option<Pigment> {
        let texel = self.nearest(point).1.as_uvec2().min(self.mask_size() - 1);
        let at = 4 * (texel.y * self.mask.width + texel.x) as usize;
        match self.mask.rgba[at..at + 3] {
            [_, (HALF..), _] => Some(Pigment::Bounce),
            [_, _, (HALF..)] => Some(Pigment::Speed),
            [(HALF..), ..] => Some(Pigment::Plain),
            _ => None,
        }
    }

    pub(super) fn is_underside(&self, point: Vec3) -> bool {
        let (_, (triangle, _)) =
            self.shape.project_local_point_and_get_location(point - self.offset, false);
        self.shape.triangle(triangle).scaled_normal().y < 0.0
    }

    pub(super) fn is_solid_at(&self, point: Vec3) -> bool {
        !self.is_phantom || self.pigment_at(point).is_some()
    }

    pub(super) fn is_touching(&self, point: Vec3, reach: f32) -> bool {
        self.is_near(point, reach) && self.nearest(point).0.distance(point) <= reach
    }

    pub(super) fn is_near(&self, point: Vec3, reach: f32) -> bool {
        let (bounds, point) = (self.shape.local_aabb(), point - self.offset);
        point.clamp(bounds.mins, bounds.maxs).distance_squared(point) <= reach * reach
    }
}

/// Every object of a level, and their colliders.
#[derive(Clone)]
pub struct Canvas {
    /// The objects.
    pub objects: Vec<Object>,
    /// Each collider's `user_data` is its object's index.
    pub physics: Physics,
    /// In square metres.
    pub(super) painted_area: f64,
    total_area: f64,
    /// The objects that move, and their colliders.
    pub(super) ferries: Vec<(usize, ColliderHandle)>,
    pub(super) wet: Wet,
    pub(super) has_light_brush: bool,
}

impl Canvas {
    pub(super) fn new(objects: Vec<Object>) -> Self {
        let mut physics = Physics::default();
        let collider = |(index, object): (usize, &Object)| {
            ColliderBuilder::new(SharedShape(object.shape.clone())).user_data(index as u128)
        };
        physics.add_scenery(objects.iter().enumerate().map(collider));
        let area = |object: &Object| {
            let texels = object.mask.rgba.chunks_exact(4).filter(|texel| texel[3] > 0).count();
            texels as f64 / f64::from(object.texels_per_metre * object.texels_per_metre)
        };
        let colliders =
            physics.colliders.iter().map(|(handle, it)| (it.user_data as usize, handle));
        Self {
            ferries: colliders.filter(|(index, _)| objects[*index].travel.is_some()).collect(),
            total_area: objects.iter().map(area).sum(),
            objects,
            physics,
            painted_area: 0.0,
            wet: Wet::default(),
            has_light_brush: false,
        }
    }

    /// A mask is shared with earlier clones until it is painted on, and from then is one more.
    pub(super) fn clone_bytes(&self) -> usize {
        let masks = self.objects.iter().map(|object| &object.mask);
        let unshared = masks.filter(|mask| Arc::strong_count(mask) == 1).map(|it| it.rgba.len());
        unshared.sum::<usize>() + size_of_val(&self.objects[..]) + self.physics.clone_bytes()
    }

    /// The share of the level's surface that is painted, leaving out undersides.
    pub fn coverage(&self) -> f32 {
        (self.painted_area / self.total_area.max(1e-6)).clamp(0.0, 1.0) as f32
    }

    /// The first surface between two points, painted or not, and its object's index.
    pub fn ray(&self, from: Vec3, to: Vec3) -> Option<(Hit, usize)> {
        let hit = self.physics.ray(from, to, QueryFilter::default())?;
        Some((hit, self.physics.colliders[hit.collider].user_data as usize))
    }

    // region: solid_ray
    /// The first surface between two points that would bear the painter.
    pub fn solid_ray(&self, mut from: Vec3, to: Vec3) -> Option<(Hit, usize)> {
        let direction = (to - from).normalize_or_zero();
        while (to - from).dot(direction) > 0.0 {
            let (hit, index) = self.ray(from, to)?;
            if self.objects[index].is_solid_at(hit.point) {
                return Some((hit, index));
            }
            from = hit.point + direction * (0.01 + hit.point.length() * 1e-6);
        }
        None
    }
    // endregion
}
