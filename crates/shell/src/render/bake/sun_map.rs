//! A shadow map of scenery that never moves, drawn once by the processor.

use oddmoves_core::glam::{Mat3, UVec2, Vec2, Vec3, Vec3Swizzles};
use oddmoves_core::procgen::Mesh;

/// Past this many, they are made larger.
const MOST_TEXELS: f32 = 2e6;

pub(in crate::render) struct SunMap {
    /// From the world to texels, with z toward the sun.
    turn: Mat3,
    corner: Vec3,
    texel: f32,
    size: UVec2,
    /// For each texel, the z of the surface nearest the sun.
    heights: Vec<f32>,
}

impl SunMap {
    pub fn new(casters: &[&Mesh], to_sun: Vec3, texel: f32) -> Self {
        let to_sun = to_sun.normalize_or(Vec3::Y);
        let (across, along) = to_sun.any_orthonormal_pair();
        let turn = Mat3::from_cols(across, along, to_sun).transpose();
        let points =
            casters.iter().flat_map(|mesh| mesh.positions()).map(|point| (turn * point).xy());
        let boxes = points.map(|point| (point, point));
        let (low, high) = boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        let extent = high - low;
        let texel = texel
            .max((extent.element_product() / MOST_TEXELS).sqrt())
            .max(extent.max_element() / 8192.0);
        let size = (extent / texel).as_uvec2() + 5;
        let heights = vec![f32::MIN; size.element_product() as usize];
        let corner = (low / texel - 2.0).extend(0.0);
        let mut map = Self { turn: turn / texel, corner, texel, size, heights };
        for corners in casters.iter().flat_map(|mesh| mesh.corners()) {
            map.fill(corners.map(|point| map.in_texels(point)));
        }
        map
    }

    /// How much of the sun reaches a surface, from 0 to 1.
    pub fn sun_on(&self, point: Vec3, normal: Vec3) -> f32 {
        // Stepping off the surface keeps it from shadowing itself. A sheet's back may face the sun.
        let sunward = normal * (self.turn * normal).z.signum();
        self.filtered(self.in_texels(point + sunward * (1.8 * self.texel)), 0.5)
    }

    /// The same for the middle of something that is not in the map, and may be sunk in it a little.
    pub fn sun_near(&self, point: Vec3) -> f32 {
        self.filtered(self.in_texels(point), 3.0)
    }

    fn in_texels(&self, point: Vec3) -> Vec3 {
        self.turn * point - self.corner
    }

    /// Three texels by three, weighted to be smooth as the point moves.
    fn filtered(&self, at: Vec3, slack: f32) -> f32 {
        if at.xy().cmplt(Vec2::ONE).any() || !at.xy().cmplt((self.size - 1).as_vec2()).all() {
            return 1.0;
        }
        let weights = |t: f32| [0.5 * (1.0 - t) * (1.0 - t), 0.5 + t * (1.0 - t), 0.5 * t * t];
        let (first, across) = (at.xy().as_uvec2() - 1, weights(at.x.fract()));
        let row = |(y, weight): (u32, f32)| {
            let heights = &self.heights[((first.y + y) * self.size.x + first.x) as usize..][..3];
            let lit = heights.iter().zip(across).filter(|(height, _)| **height <= at.z + slack);
            weight * lit.map(|(_, share)| share).sum::<f32>()
        };
        (0..).zip(weights(at.y.fract())).map(row).sum()
    }

    fn fill(&mut self, mut corners: [Vec3; 3]) {
        corners.sort_unstable_by(|a, b| a.y.total_cmp(&b.y));
        let [top, middle, bottom] = corners;
        let between = |low: f32, high: f32| (low - 0.5).ceil() as u32..(high - 0.5).ceil() as u32;
        for row in between(top.y, bottom.y) {
            let y = row as f32 + 0.5;
            let on = |from: Vec3, to: Vec3| from.lerp(to, (y - from.y) / (to.y - from.y));
            let (long, short) =
                (on(top, bottom), if y < middle.y { on(top, middle) } else { on(middle, bottom) });
            let (left, right) = if long.x < short.x { (long, short) } else { (short, long) };
            let slope = (right.z - left.z) / (right.x - left.x);
            let start = (row * self.size.x) as usize;
            for column in between(left.x, right.x) {
                if let Some(height) = self.heights.get_mut(start + column as usize) {
                    *height = height.max(left.z + (column as f32 + 0.5 - left.x) * slope);
                }
            }
        }
    }
}
