//! Writing a splat into the masks.
//!
//! Stamping a disc on the mask round the UV that was hit stops dead at the island's edge, and lands
//! on whatever island is packed next door. So the brush is a ball in the world: each texel nearby
//! works out where it is in the world, and how far that is from the hit.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use oddmoves_core::glam::{UVec2, Vec2, Vec3};
use oddmoves_core::math::{ramp, sin};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::prelude::QueryFilter;

use super::canvas::{Canvas, HALF, Object};
use super::spread::Stroke;
use super::unwrap::PADDING;
use super::{Event, Pigment};

/// The width of the soft edge, in metres. A few texels of it keep the rim smooth when magnified.
const SOFTNESS: f32 = 0.6;
/// How far the lobes of a splat reach past its radius, as a share of it.
const RAGGEDNESS: f32 = 0.14;
/// The side, in texels, of a block that shares its rays.
const BLOCK: u32 = 4;
/// About how many texels cost as much as one ray.
const TEXELS_PER_RAY: u32 = 25;

/// One triangle, as it lies both in its object and in the mask.
pub(super) struct Face {
    corners: [Vec3; 3],
    texels: [Vec2; 3],
    /// In texels, from each corner to the side facing it.
    heights: Vec3,
    pub normal: Vec3,
    mask_size: UVec2,
}

impl Face {
    pub fn of(mesh: &Mesh, triangle: usize, mask_size: UVec2) -> Self {
        let vertices = mesh.triangles[triangle].map(|index| mesh.vertices[index as usize]);
        let [a, b, c] = vertices.map(|vertex| vertex.position);
        let texels = vertices.map(|vertex| vertex.uv * mask_size.as_vec2());
        let [u, v, w] = texels;
        let heights =
            (v - u).perp_dot(w - u).abs() / Vec3::new(v.distance(w), w.distance(u), u.distance(v));
        Self {
            corners: [a, b, c],
            texels,
            heights,
            normal: (b - a).cross(c - a).normalize_or(Vec3::Y),
            mask_size,
        }
    }

    /// Where a point on the triangle's plane falls in the mask.
    pub fn texel_at(&self, point: Vec3) -> Vec2 {
        let area = |from: usize| {
            (self.corners[(from + 1) % 3] - point)
                .cross(self.corners[(from + 2) % 3] - point)
                .dot(self.normal)
        };
        let weights = [0, 1, 2].map(area);
        (0..3).map(|corner| self.texels[corner] * weights[corner]).sum::<Vec2>()
            / weights.iter().sum::<f32>()
    }

    /// For a texel's centre: each corner's weight, negative beyond the side facing that corner.
    fn weights(&self, texel: UVec2) -> Vec3 {
        let [a, b, c] = self.texels.map(|corner| corner - texel.as_vec2() - 0.5);
        let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        areas / areas.element_sum()
    }

    pub fn covers(&self, texel: UVec2) -> bool {
        self.weights(texel).min_element() >= 0.0
    }

    fn on_plane(&self, texel: UVec2) -> Vec3 {
        let (weights, [a, b, c]) = (self.weights(texel), self.corners);
        a * weights.x + b * weights.y + c * weights.z
    }

    /// The point of the triangle that a texel stands for. Padding stands for the edge beside it.
    pub fn point_at(&self, texel: UVec2) -> Option<Vec3> {
        let weights = self.weights(texel);
        if weights.min_element() >= 0.0 {
            return Some(self.on_plane(texel));
        }
        if (weights * self.heights).min_element() < -PADDING {
            return None;
        }
        let centre = texel.as_vec2() + 0.5;
        let on_side = |side: usize| {
            let (from, along) =
                (self.texels[side], self.texels[(side + 1) % 3] - self.texels[side]);
            let t = ((centre - from).dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0);
            (
                centre.distance(from + along * t),
                self.corners[side].lerp(self.corners[(side + 1) % 3], t),
            )
        };
        (0..3)
            .map(on_side)
            .filter(|(gap, _)| *gap <= PADDING)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, point)| point)
    }

    /// Whether it is less than a block across, as a leaf or a moulding is.
    pub fn is_sliver(&self) -> bool {
        self.heights.min_element() < BLOCK as f32
    }

    /// The corners, in the mask, of a box round the disc that a ball cuts from its plane.
    fn cut_by_ball(&self, centre: Vec3, radius: f32, texels_per_metre: f32) -> [Vec2; 2] {
        let off_plane = (centre - self.corners[0]).dot(self.normal);
        if off_plane.abs() > radius {
            return [Vec2::ZERO; 2];
        }
        let middle = self.texel_at(centre - self.normal * off_plane);
        let disc = (radius * radius - off_plane * off_plane).sqrt() * texels_per_metre;
        [middle - (disc + PADDING + 1.0), middle + (disc + PADDING + 1.0)]
    }

    /// The texels under the triangle and its padding, within a box.
    pub fn texels(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = UVec2> + use<> {
        let [a, b, c] = self.texels;
        let low = low.max(a.min(b).min(c) - PADDING + 0.5).as_uvec2();
        let high = high.min(a.max(b).max(c) + PADDING + 0.49).as_uvec2().min(self.mask_size);
        (low.y..high.y).flat_map(move |y| (low.x..high.x).map(move |x| UVec2::new(x, y)))
    }
}

/// One touch of the brush.
#[derive(Clone, Copy)]
pub(super) struct Splat {
    pub at: Vec3,
    pub normal: Vec3,
    pub radius: f32,
    /// With none, it reveals and leaves any special paint as it is.
    pub pigment: Option<Pigment>,
}

impl Splat {
    pub fn reach(&self) -> f32 {
        self.radius * (1.0 + RAGGEDNESS) + SOFTNESS / 2.0
    }

    /// How much paint lands this far from the centre. `HALF` is the visible edge.
    pub fn strength(&self, offset: Vec3) -> u8 {
        let distance = offset.length();
        if distance > self.reach() {
            return 0;
        }
        if distance < self.radius * (1.0 - RAGGEDNESS) - SOFTNESS / 2.0 {
            return 255;
        }
        // The lobes depend on direction in the world, so they too carry on round corners.
        let wave = offset / distance.max(1e-3) * 6.0 + self.at * 3.0;
        let edge =
            self.radius * (1.0 + RAGGEDNESS * sin(wave.x + wave.y) * sin(wave.z - wave.y * 0.7));
        (255.0 * ramp(edge + SOFTNESS / 2.0, edge - SOFTNESS / 2.0, distance)) as u8
    }

    /// What a texel becomes under this much paint.
    pub fn over(&self, [painted, bounce, speed]: [u8; 3], strength: u8) -> [u8; 3] {
        let layer = |old: u8, own: Pigment| match self.pigment {
            None => old,
            Some(pigment) if pigment == own => old.max(strength),
            Some(_) => old.min(255 - strength),
        };
        [painted.max(strength), layer(bounce, Pigment::Bounce), layer(speed, Pigment::Speed)]
    }
}

/// Shares rays between the texels of one face, since rays are the costly part of a splat.
pub(super) struct Sight<'a, F> {
    face: &'a Face,
    is_reached: F,
    known: BTreeMap<[u32; 2], bool>,
    rays: u32,
}

impl<F: Fn(Vec3) -> bool> Sight<'_, F> {
    pub fn reaches(&mut self, texel: UVec2, point: Vec3) -> bool {
        let (face, block) = (self.face, texel / BLOCK);
        let mut cast = |at: Vec3| {
            self.rays += 1;
            (self.is_reached)(at)
        };
        let mut ask =
            |key: UVec2, at: Vec3| *self.known.entry(key.to_array()).or_insert_with(|| cast(at));
        // On a sliver, one ray answers for a whole block.
        if face.is_sliver() {
            return ask(block, point);
        }
        // Elsewhere the block's corners do, unless the edge of a shadow runs between them.
        let corners = [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE]
            .map(|corner| ask(block + corner, face.on_plane((block + corner) * BLOCK)));
        if corners == [corners[0]; 4] { corners[0] } else { cast(point) }
    }
}

impl Canvas {
    /// Paints one triangle, and gives the work that took, counted in texels.
    pub(super) fn brush(&mut self, stroke: &Stroke, events: &mut Vec<Event>) -> u32 {
        let (object, Stroke { splat, centre, .. }) = (&self.objects[stroke.object], *stroke);
        let face = Face::of(&object.mesh, stroke.triangle, object.mask_size());
        let (mut sight, mut texels) = (self.sight(stroke, &face), 0);
        let change = |texel: UVec2| {
            texels += 1;
            let old = Some(object.texel(texel)).filter(|old| splat.over(*old, 255) != *old)?;
            // region: reach_face
            let point = face.point_at(texel)?;
            let new = splat.over(old, splat.strength(point - centre));
            // endregion
            (new != old && sight.reaches(texel, point)).then_some((texel, new))
        };
        let [low, high] = face.cut_by_ball(centre, splat.reach(), object.texels_per_metre);
        let writes: Vec<_> = face.texels(low, high).filter_map(change).collect();
        let rays = sight.rays;
        drop(sight);
        self.write(stroke.object, &writes, events);
        texels + TEXELS_PER_RAY * (rays + 1)
    }

    /// Which points of a face the paint can get to through the air.
    pub(super) fn sight<'a>(
        &'a self,
        stroke: &Stroke,
        face: &'a Face,
    ) -> Sight<'a, impl Fn(Vec3) -> bool + use<'a>> {
        let is_clear = |from, to| self.physics.ray(from, to, QueryFilter::default()).is_none();
        // For a face that is turned away, the paint first steps out past its edge. That takes it
        // round a corner, but not through a wall.
        let offset = self.objects[stroke.object].offset;
        let height = (stroke.source - face.corners[0]).dot(face.normal);
        let source = stroke.source + offset;
        let spreads_from = source + face.normal * (0.15 - height).max(0.0);
        let gets_there = LazyCell::new(move || is_clear(source, spreads_from));
        // A model's sheet may be seen from behind, and has one mask for both its sides.
        let is_from_behind = height < 0.0 && self.objects[stroke.object].model.is_some();
        // Stopping a texel short lets paint creep just under what stands on the face, with no gap.
        let is_reached = move |point: Vec3| {
            let end = point + offset + face.normal * 0.03;
            let behind = point + offset - face.normal * 0.03;
            *gets_there && is_clear(spreads_from, end.move_towards(spreads_from, 0.22))
                || is_from_behind && is_clear(source, behind)
        };
        Sight { face, is_reached, known: BTreeMap::new(), rays: 0 }
    }

    /// The plain way, for when `world_brush` is off: a disc on the mask of the one object hit.
    pub(super) fn stamp(&mut self, index: usize, splat: Splat, events: &mut Vec<Event>) {
        let object = &self.objects[index];
        let (middle, reach) = (object.nearest(splat.at).1, splat.reach() * object.texels_per_metre);
        let (low, high) =
            ((middle - reach).as_uvec2(), (middle + reach).as_uvec2().min(object.mask_size()));
        let stamped = |texel: UVec2| {
            let offset = (texel.as_vec2() + 0.5 - middle) / object.texels_per_metre;
            (texel, splat.over(object.texel(texel), splat.strength(offset.extend(0.0))))
        };
        let writes: Vec<_> = (low.y..high.y)
            .flat_map(|y| (low.x..high.x).map(move |x| UVec2::new(x, y)))
            .map(stamped)
            .collect();
        self.write(index, &writes, events);
    }

    pub(super) fn write(
        &mut self,
        index: usize,
        writes: &[(UVec2, [u8; 3])],
        events: &mut Vec<Event>,
    ) {
        let Some((low, high)) = writes
            .iter()
            .map(|(texel, _)| (*texel, *texel))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        else {
            return;
        };
        let object = &mut self.objects[index];
        // A snapshot shares each mask until one side paints on it.
        let mask = Arc::make_mut(&mut object.mask);
        let mut uncovered = 0;
        for (texel, value) in writes {
            let old = &mut mask.rgba[4 * (texel.y * mask.width + texel.x) as usize..][..4];
            uncovered += u32::from(old[0] < HALF && value[0] >= HALF && old[3] > 0);
            old[..3].copy_from_slice(value);
        }
        self.painted_area +=
            f64::from(uncovered) / f64::from(object.texels_per_metre * object.texels_per_metre);
        object.has_paint = true;
        events.push(Event::MaskChanged(index, low, high + 1));
    }
}

impl Object {
    pub(super) fn texel(&self, texel: UVec2) -> [u8; 3] {
        let at = 4 * (texel.y * self.mask.width + texel.x) as usize;
        [self.mask.rgba[at], self.mask.rgba[at + 1], self.mask.rgba[at + 2]]
    }
}
