//! From a texel of a mask to a point of its object, and back.

use oddmoves_core::glam::{UVec2, Vec2, Vec3};
use oddmoves_core::math::ramp;
use oddmoves_core::procgen::Mesh;

use super::unwrap::PADDING;

/// The side, in texels, of a block that shares its rays.
pub(super) const BLOCK: u32 = 4;
/// The most rows of a mask in a [`band`](Face::band).
const BAND: u32 = 16;

/// One triangle, as it lies both in its object and in the mask.
pub(super) struct Face {
    pub corners: [Vec3; 3],
    pub texels: [Vec2; 3],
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

    // region: weights
    /// For a texel's centre: each corner's weight, negative beyond the side facing that corner.
    fn weights(&self, texel: UVec2) -> Vec3 {
        let [a, b, c] = self.texels.map(|corner| corner - texel.as_vec2() - 0.5);
        let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        areas / areas.element_sum()
    }

    pub fn covers(&self, texel: UVec2) -> bool {
        self.weights(texel).min_element() >= 0.0
    }

    pub fn on_plane(&self, texel: UVec2) -> Vec3 {
        let (weights, [a, b, c]) = (self.weights(texel), self.corners);
        a * weights.x + b * weights.y + c * weights.z
    }
    // endregion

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

    /// Whether it is a sliver that is long and level, and so may be stood on.
    pub fn is_a_tread(&self) -> bool {
        let is_long = self.heights.max_element() > 3.0 * BLOCK as f32;
        self.is_sliver() && is_long && self.normal.y > 0.99
    }

    /// Whether it is several blocks across every way, as a floor or a wall is.
    pub fn is_broad(&self) -> bool {
        self.heights.min_element() > 5.0 * BLOCK as f32
    }

    /// The corners, in the mask, of a box round the disc that a ball cuts from its plane.
    pub fn cut_by_ball(&self, centre: Vec3, radius: f32, texels_per_metre: f32) -> [Vec2; 2] {
        let off_plane = (centre - self.corners[0]).dot(self.normal);
        if off_plane.abs() > radius {
            return [Vec2::ZERO; 2];
        }
        let middle = self.texel_at(centre - self.normal * off_plane);
        let disc = (radius * radius - off_plane * off_plane).sqrt() * texels_per_metre;
        [middle - (disc + PADDING + 1.0), middle + (disc + PADDING + 1.0)]
    }

    /// The texels that are both in the disc inside a box and near the triangle, for a few rows
    /// from `row` on. With them comes the next row, if there is more to do.
    pub fn band(
        &self,
        [low, high]: [Vec2; 2],
        row: u32,
    ) -> (impl Iterator<Item = UVec2>, Option<u32>) {
        let (middle, radius) = (low.midpoint(high), (high.x - low.x) / 2.0);
        let rows = Vec3::from(self.texels.map(|corner| corner.y));
        let first = (low.y.max(rows.min_element() - PADDING) as u32).max(row);
        let end = (high.y.min(rows.max_element() + PADDING + 0.5) as u32).min(self.mask_size.y);
        let last = end.min(first + BAND);
        let along = move |y: u32| {
            let (height, [left, right]) = (y as f32 + 0.5 - middle.y, self.span(y));
            let half_chord = (radius * radius - height * height).max(0.0).sqrt();
            let from = left.max(middle.x - half_chord) as u32;
            let to = (right.min(middle.x + half_chord) as u32).min(self.mask_size.x);
            (from..to).map(move |x| UVec2::new(x, y))
        };
        ((first..last).flat_map(along), (last < end).then_some(last))
    }

    /// How far left and right the triangle and its padding reach, in one row of the mask.
    fn span(&self, row: u32) -> [f32; 2] {
        let heights = [-PADDING, PADDING].map(|off| row as f32 + 0.5 + off);
        let (mut left, mut right) = (f32::MAX, f32::MIN);
        for side in 0..3 {
            let (from, to) = (self.texels[side], self.texels[(side + 1) % 3]);
            if from.y.max(to.y) >= heights[0] && from.y.min(to.y) <= heights[1] {
                let crossing = |y: f32| from.x + (to.x - from.x) * ramp(from.y, to.y, y);
                let [a, b] = if from.y == to.y { [from.x, to.x] } else { heights.map(crossing) };
                (left, right) = (left.min(a).min(b), right.max(a).max(b));
            }
        }
        [left - PADDING, right + PADDING + 1.0]
    }

    /// The texels under the triangle and its padding, within a box.
    pub fn texels(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = UVec2> + use<> {
        let [a, b, c] = self.texels;
        let low = low.max(a.min(b).min(c) - PADDING + 0.5).as_uvec2();
        let high = high.min(a.max(b).max(c) + PADDING + 0.49).as_uvec2().min(self.mask_size);
        (low.y..high.y).flat_map(move |y| (low.x..high.x).map(move |x| UVec2::new(x, y)))
    }
}
