//! Laying a mesh's large flat faces out in a light map. Small ones are lit at their vertices.

use std::ops::Range;

use oddmoves_core::glam::{UVec2, Vec2, Vec3};
use oddmoves_core::procgen::Mesh;

pub(super) const MAP_WIDTH: u32 = 1024;
/// A face gets texels of its own if it is longer than this many.
const LEAST_TEXELS: f32 = 4.0;

/// Triangles that follow one another in one plane, and the rectangle round them.
pub(super) struct Face {
    pub triangles: Range<usize>,
    pub normal: Vec3,
    corner: Vec3,
    axes: [Vec3; 2],
    size: Vec2,
}

impl Face {
    /// How many texels it takes each way, if it is large enough to have any.
    /// The outermost lie on its edges, so filtering never reaches another face's.
    pub fn texels(&self, texel: f32) -> Option<UVec2> {
        let count = ((self.size / texel).ceil().as_uvec2().min(UVec2::splat(MAP_WIDTH - 1)) + 1)
            .max(UVec2::splat(2));
        (self.size.max_element() > LEAST_TEXELS * texel).then_some(count)
    }

    /// The point at these shares of its sides.
    pub fn point(&self, shares: Vec2) -> Vec3 {
        let along = shares * self.size;
        self.corner + self.axes[0] * along.x + self.axes[1] * along.y
    }

    pub fn shares_at(&self, point: Vec3) -> Vec2 {
        let along = Vec2::from(self.axes.map(|axis| axis.dot(point - self.corner)));
        (along / self.size.max(Vec2::splat(1e-9))).clamp(Vec2::ZERO, Vec2::ONE)
    }

    /// Of the triangles whose corners these are.
    fn of(triangles: Range<usize>, corners: &[[Vec3; 3]], normal: Vec3) -> Self {
        let [a, b, c] = corners[0];
        // A quad's diagonal is its triangles' longest side, and would give twice the rectangle.
        let mut sides = [b - a, c - b, a - c];
        sides.sort_unstable_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        let across = sides[1].normalize_or(Vec3::X);
        let axes = [across, normal.cross(across)];
        let flat = corners
            .as_flattened()
            .iter()
            .map(|point| Vec2::from(axes.map(|axis| axis.dot(*point - a))));
        let (low, high) =
            flat.fold((Vec2::ZERO, Vec2::ZERO), |(low, high), at| (low.min(at), high.max(at)));
        Self {
            triangles,
            normal,
            corner: a + axes[0] * low.x + axes[1] * low.y,
            axes,
            size: high - low,
        }
    }
}

pub(super) fn faces(mesh: &Mesh) -> Vec<Face> {
    let corners: Vec<[Vec3; 3]> = mesh.corners().collect();
    let normal_of = |[a, b, c]: [Vec3; 3]| (b - a).cross(c - a).normalize_or(Vec3::Y);
    let (mut faces, mut first) = (Vec::new(), 0);
    while first < corners.len() {
        let normal = normal_of(corners[first]);
        let carries_on = |next: &usize| {
            let touches = corners[*next].iter().any(|corner| corners[next - 1].contains(corner));
            touches && normal_of(corners[*next]).dot(normal) > 0.9999
        };
        let end = first + 1 + (first + 1..corners.len()).take_while(carries_on).count();
        faces.push(Face::of(first..end, &corners[first..end], normal));
        first = end;
    }
    faces
}

/// Where each rectangle's corner goes, in rows, and the height of the whole.
pub(super) fn pack(sizes: &[UVec2]) -> (Vec<UVec2>, u32) {
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|index| std::cmp::Reverse(sizes[*index].y));
    let (mut corners, mut next, mut height) = (vec![UVec2::ZERO; sizes.len()], UVec2::ZERO, 0);
    for index in order {
        if next.x + sizes[index].x > MAP_WIDTH {
            next = UVec2::new(0, height);
        }
        corners[index] = next;
        height = height.max(next.y + sizes[index].y);
        next.x += sizes[index].x;
    }
    (corners, height)
}

/// Pairs of indices: the edges at which two of these faces meet at a sharp angle.
pub(super) fn creases<'a>(mesh: &Mesh, faces: impl Iterator<Item = &'a Face>) -> Vec<u32> {
    /// The cosine of the gentlest angle that is inked.
    const SHARP: f32 = 0.75;
    let place =
        |index: u32| (mesh.vertices[index as usize].position * 1e3).round().as_ivec3().to_array();
    let mut edges = Vec::new();
    for face in faces {
        for &[a, b, c] in &mesh.triangles[face.triangles.clone()] {
            for ends in [[a, b], [b, c], [c, a]] {
                let [from, to] = ends.map(place);
                edges.push(((from.min(to), from.max(to)), ends, face.normal));
            }
        }
    }
    edges.sort_unstable_by_key(|(places, ..)| *places);
    let shared = edges.chunk_by(|a, b| a.0 == b.0);
    let sharp = shared.filter(|sides| sides.iter().any(|side| side.2.dot(sides[0].2) < SHARP));
    sharp.flat_map(|sides| sides[0].1).collect()
}
