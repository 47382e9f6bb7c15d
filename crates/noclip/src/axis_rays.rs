//! Rays along the axes, made cheap enough to cast by the thousand.
//!
//! Seen along an axis, such a ray is a point. So for each axis the triangles are sorted into a flat
//! grid, and one look at one cell answers the rays in both directions. A cell lists its triangles in
//! order along the axis, so each search starts at the point and stops soon after its first hit.

use oddmoves_core::glam::{UVec2, Vec2, Vec3};

/// Grids hold about this many entries for each triangle at most, whatever the mesh.
const ENTRIES_PER_TRIANGLE: usize = 24;
/// Faces this close, in metres, count as touching.
const TOUCHING: f32 = 1e-3;

/// Where a ray first meets the mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct AxisHit {
    pub distance: f32,
    pub is_back_face: bool,
}

impl AxisHit {
    /// Where two solids touch, the ray leaves the one before it enters the other.
    fn rank(self) -> f32 {
        self.distance - if self.is_back_face { TOUCHING } else { 0.0 }
    }
}

/// A triangle as seen along one axis.
struct Flat {
    corner: Vec2,
    /// Dotted with an offset from `corner`, these give the weights of the other two corners.
    weights: [Vec2; 2],
    /// Along the axis: where `corner` is, and how much further the other two are.
    heights: [f32; 3],
    faces_positive: bool,
}

impl Flat {
    /// Along the axis: its middle, and how far it reaches to either side of that.
    fn extent(&self) -> (f32, f32) {
        let [base, second, third] = self.heights;
        let (low, high) = (second.min(third).min(0.0), second.max(third).max(0.0));
        (base + low.midpoint(high), (high - low) / 2.0)
    }

    /// How far along the axis it lies from a point, if the ray through that point meets it.
    fn ahead_of(&self, point: Vec2, height: f32) -> Option<f32> {
        let offset = point - self.corner;
        let (u, v) = (self.weights[0].dot(offset), self.weights[1].dot(offset));
        // The margin keeps a ray from slipping between two triangles that share an edge.
        let is_met = u >= -1e-6 && v >= -1e-6 && 1.0 - u - v >= -1e-6;
        is_met.then(|| self.heights[0] + u * self.heights[1] + v * self.heights[2] - height)
    }
}

pub(crate) struct AxisGrid {
    axis: usize,
    origin: Vec2,
    cells_per_metre: Vec2,
    side: u32,
    /// Cell `i` holds `entries[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    entries: Vec<u32>,
    /// For each cell, the furthest that any of its triangles reaches from its own middle.
    slack: Vec<f32>,
    /// In order along the axis.
    flats: Vec<Flat>,
    middles: Vec<f32>,
}

fn flatten(point: Vec3, axis: usize) -> Vec2 {
    Vec2::new(point[(axis + 1) % 3], point[(axis + 2) % 3])
}

impl AxisGrid {
    pub fn new(triangles: impl Iterator<Item = [Vec3; 3]>, axis: usize) -> Self {
        let mut seen = Vec::new();
        for corners in triangles {
            let [a, b, c] = corners.map(|corner| flatten(corner, axis));
            let area = (b - a).perp_dot(c - a);
            // No ray along the axis can hit a triangle that is edge-on to it.
            if area.abs() > 1e-6 {
                let [base, second, third] = corners.map(|corner| corner[axis]);
                let weights = [(a - c).perp() / area, (b - a).perp() / area];
                let flat = Flat {
                    corner: a,
                    weights,
                    heights: [base, second - base, third - base],
                    faces_positive: area > 0.0,
                };
                seen.push((flat, (a.min(b).min(c), a.max(b).max(c))));
            }
        }
        // By quarter millimetres, since whole numbers sort faster.
        seen.sort_by_cached_key(|(flat, _)| (flat.extent().0 * 4096.0) as i64);
        let (flats, boxes): (Vec<Flat>, Vec<_>) = seen.into_iter().unzip();
        let (low, high) = boxes
            .iter()
            .copied()
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or((Vec2::ZERO, Vec2::ONE));
        let side = (flats.len() as u32).isqrt().clamp(1, 512);
        let mut grid = Self {
            axis,
            origin: low,
            cells_per_metre: side as f32 / (high - low),
            side,
            starts: Vec::new(),
            entries: Vec::new(),
            slack: Vec::new(),
            middles: flats.iter().map(|flat| flat.extent().0).collect(),
            flats,
        };
        // A mesh of huge triangles would put every one of them in every cell.
        while grid.side > 1
            && boxes.iter().map(|bounds| grid.cells_under(*bounds).len()).sum::<usize>()
                > ENTRIES_PER_TRIANGLE * boxes.len()
        {
            grid.side /= 2;
            grid.cells_per_metre = grid.side as f32 / (high - low);
        }
        grid.fill(&boxes);
        grid
    }

    /// A counting sort of the triangles into their cells.
    fn fill(&mut self, boxes: &[(Vec2, Vec2)]) {
        let mut starts = vec![0; (self.side * self.side) as usize + 1];
        boxes
            .iter()
            .flat_map(|bounds| self.cells_under(*bounds))
            .for_each(|cell| starts[cell] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let mut entries = vec![0; starts[starts.len() - 1] as usize];
        let mut slack = vec![0.0_f32; starts.len()];
        for (triangle, bounds) in boxes.iter().enumerate().rev() {
            let (_, reach) = self.flats[triangle].extent();
            for cell in self.cells_under(*bounds) {
                slack[cell] = slack[cell].max(reach);
                starts[cell] -= 1;
                entries[starts[cell] as usize] = triangle as u32;
            }
        }
        (self.starts, self.entries, self.slack) = (starts, entries, slack);
    }

    fn cell_of(&self, point: Vec2) -> UVec2 {
        ((point - self.origin) * self.cells_per_metre).as_uvec2().min(UVec2::splat(self.side - 1))
    }

    fn cells_under(
        &self,
        (low, high): (Vec2, Vec2),
    ) -> impl ExactSizeIterator<Item = usize> + use<> {
        let (first, side) = (self.cell_of(low), self.side);
        let span = self.cell_of(high) - first + 1;
        (0..span.x * span.y)
            .map(move |step| ((first.y + step / span.x) * side + first.x + step % span.x) as usize)
    }

    /// The first hits from `origin`: backward along the axis, then forward.
    pub fn cast(&self, origin: Vec3) -> [Option<AxisHit>; 2] {
        let (point, height) = (flatten(origin, self.axis), origin[self.axis]);
        let cell = self.cell_of(point).dot(UVec2::new(1, self.side)) as usize;
        let entries = &self.entries[self.starts[cell] as usize..self.starts[cell + 1] as usize];
        let middle = |triangle: &u32| self.middles[*triangle as usize];
        let (behind, ahead) = entries.split_at(entries.partition_point(|it| middle(it) < height));

        let mut nearest: [Option<AxisHit>; 2] = [None; 2];
        // False once no triangle further that way could be nearer than the best hit.
        let mut test = |triangle: &u32, way: usize| {
            let gap = (middle(triangle) - height).abs() - self.slack[cell] - 2.0 * TOUCHING;
            if nearest[way].is_some_and(|best| best.distance < gap) {
                return false;
            }
            let flat = &self.flats[*triangle as usize];
            if let Some(ahead) = flat.ahead_of(point, height) {
                let is_back_face = flat.faces_positive == (ahead > 0.0);
                let hit = AxisHit { distance: ahead.abs(), is_back_face };
                let slot = &mut nearest[usize::from(ahead > 0.0)];
                if slot.is_none_or(|best| hit.rank() < best.rank()) {
                    *slot = Some(hit);
                }
            }
            true
        };
        behind.iter().rev().all(|triangle| test(triangle, 0));
        ahead.iter().all(|triangle| test(triangle, 1));
        nearest
    }
}

#[cfg(test)]
mod tests {
    use oddmoves_core::procgen::{Mesh, Rng};
    use oddmoves_core::rapier3d::prelude::{Ray, RayCast, TriMesh};

    use super::*;

    #[test]
    fn the_grid_gives_the_same_hits_as_rapier() {
        let mut rng = Rng::new(4);
        let ring = |_| {
            Mesh::torus(3.0, 1.0, 9)
                .turned(oddmoves_core::math::upright(rng.direction(), Vec3::X))
                .moved(rng.direction() * 8.0)
        };
        let mesh: Mesh = (0..30).map(ring).collect();
        let reference = TriMesh::new(mesh.positions().collect(), mesh.triangles.clone()).unwrap();
        let mut back_faces = 0;
        for (axis, direction) in Vec3::AXES.into_iter().enumerate() {
            let grid = AxisGrid::new(mesh.corners(), axis);
            for _ in 0..500 {
                let origin = rng.direction() * rng.range(0.0, 14.0);
                for (hit, sign) in grid.cast(origin).into_iter().zip([-1.0, 1.0]) {
                    let expected = reference.cast_local_ray_and_get_normal(
                        &Ray::new(origin, direction * sign),
                        1e3,
                        false,
                    );
                    assert_eq!(
                        hit.map(|hit| hit.is_back_face),
                        expected.map(|hit| reference.is_backface(hit.feature))
                    );
                    let Some((hit, expected)) = hit.zip(expected) else { continue };
                    assert!((hit.distance - expected.time_of_impact).abs() < 1e-2);
                    back_faces += u32::from(hit.is_back_face);
                }
            }
        }
        assert!(back_faces > 100);
    }
}
