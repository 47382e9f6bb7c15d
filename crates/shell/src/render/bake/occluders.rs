//! Ambient occlusion: short rays through a grid of bits that says where surfaces are.

use oddmoves_core::glam::{UVec3, Vec3};
use oddmoves_core::procgen::Mesh;

/// Of the grid. Past this, its cells are made larger.
const MOST_CELLS: f32 = 1e8;
/// How far a ray goes, in cells.
const STEPS: u8 = 6;
/// Half are low over the surface, where a corner shows. As x and y across it, and z out of it.
const RAYS: [Vec3; 12] = {
    const fn ray(x: f32, y: f32, z: f32) -> Vec3 {
        Vec3::new(x, y, z)
    }
    [
        ray(0.96, 0.19, 0.2),
        ray(0.54, 0.81, 0.22),
        ray(-0.19, 0.96, 0.2),
        ray(-0.81, 0.54, 0.22),
        ray(-0.96, -0.19, 0.2),
        ray(-0.54, -0.81, 0.22),
        ray(0.19, -0.96, 0.2),
        ray(0.81, -0.54, 0.22),
        ray(0.46, 0.34, 0.82),
        ray(-0.34, 0.46, 0.82),
        ray(-0.46, -0.34, 0.82),
        ray(0.34, -0.46, 0.82),
    ]
};
/// Empty cells round the meshes.
const MARGIN: f32 = 2.0;

/// Where a level's surfaces are, roughly, to find how enclosed a point is.
pub struct Occluders {
    origin: Vec3,
    cell: f32,
    size: UVec3,
    bits: Vec<u64>,
}

impl Occluders {
    /// Corners darken out to about six times `cell`, which is in metres.
    pub fn new(meshes: &[&Mesh], cell: f32) -> Self {
        let (low, high) = super::bounds_of(meshes);
        let cells_at = |cell: &f32| ((high - low) / *cell + 2.0 * MARGIN).ceil();
        let mut sizes = std::iter::successors(Some(cell), |cell| Some(cell * 1.2)).take(500);
        let cell =
            sizes.find(|cell| cells_at(cell).element_product() <= MOST_CELLS).unwrap_or(f32::MAX);
        // Off the round numbers that walls stand on, where rounding would pick either side.
        let (origin, size) = (low - cell * (MARGIN + 0.37), cells_at(&cell).as_uvec3() + 1);
        let bits = vec![0; size.element_product().div_ceil(64) as usize];
        let mut grid = Self { origin, cell, size, bits };
        for corners in meshes.iter().flat_map(|mesh| mesh.corners()) {
            grid.add(corners.map(|corner| (corner - origin) / cell));
        }
        grid
    }

    /// From 1, for a surface with nothing near it, to 0 for one that is shut in.
    pub fn openness(&self, point: Vec3, normal: Vec3) -> f32 {
        let (start, (across, along)) =
            (self.clear_of(point, normal), normal.any_orthonormal_pair());
        let shade = |ray: &Vec3| {
            let way = across * ray.x + along * ray.y + normal * ray.z;
            let is_hit = |step: &u8| self.is_filled(start + way * (f32::from(*step) + 0.5));
            (0..STEPS).find(is_hit).map_or(0, |step| STEPS - step)
        };
        1.0 - f32::from(RAYS.iter().map(shade).sum::<u8>()) / f32::from(STEPS * RAYS.len() as u8)
    }

    /// Whether nothing lies between a surface and a lamp, apart from the lamp's own body.
    pub(super) fn can_see(&self, point: Vec3, normal: Vec3, lamp: Vec3) -> bool {
        let start = self.clear_of(point, normal);
        let (way, cells) = ((lamp - self.origin) / self.cell - start).normalize_and_length();
        (0..(cells - 2.5) as u32).all(|step| !self.is_filled(start + way * step as f32))
    }

    /// In cells, and just out of those that the surface itself fills.
    fn clear_of(&self, point: Vec3, normal: Vec3) -> Vec3 {
        (point - self.origin) / self.cell + normal * (normal.abs().element_sum() * 0.95)
    }

    fn add(&mut self, mut corners: [Vec3; 3]) {
        // Rows run between the two longest sides, so that a sliver takes few steps.
        let side =
            |index: usize| corners[(index + 1) % 3].distance_squared(corners[(index + 2) % 3]);
        let apex = (0..3).min_by(|a, b| side(*a).total_cmp(&side(*b))).unwrap_or(0);
        corners.rotate_left(apex);
        let [apex, left, right] = corners;
        let shares = |length: f32| {
            let steps = (length / 0.7).ceil().max(1.0);
            (0..=steps as u32).map(move |step| step as f32 / steps)
        };
        for down in shares(apex.distance(left).max(apex.distance(right))) {
            let (from, to) = (apex.lerp(left, down), apex.lerp(right, down));
            for share in shares(from.distance(to)) {
                let index = self.index_of(from.lerp(to, share));
                self.bits[index / 64] |= 1 << (index % 64);
            }
        }
    }

    fn is_filled(&self, cell: Vec3) -> bool {
        let index = self.index_of(cell);
        self.bits[index / 64] >> (index % 64) & 1 == 1
    }

    /// The grid's outermost cells are empty, and stand for all that is beyond them.
    fn index_of(&self, cell: Vec3) -> usize {
        let cell = cell.as_uvec3().min(self.size - 1);
        ((cell.z * self.size.y + cell.y) * self.size.x + cell.x) as usize
    }
}
