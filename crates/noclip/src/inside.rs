//! Is this point inside something?
//!
//! An overlap test cannot say: a mesh is only a surface, and the middle of a building touches none
//! of it. But from inside, walls are seen from behind. So cast a ray each way along each axis, and
//! count the back faces. One might be a stray open face; two or more mean inside.

use oddmoves_core::glam::Vec3;
use oddmoves_core::rapier3d::prelude::QueryFilter;

use crate::world::course::{GIANT_RADIUS, Mode};
use crate::{Noclip, World};

/// Each ray's direction, and where it hits: how far off, and whether on a back face.
pub type SixRays = [(Vec3, Option<(f32, bool)>); 6];

impl World {
    /// Whether a point is under the ground or inside the mesh.
    pub fn contains(&self, point: Vec3) -> bool {
        // Up and down come first: they meet the fewest triangles, and often settle it.
        let hits = [1, 0, 2].into_iter().flat_map(|axis| self.grids[axis].cast(point)).flatten();
        point.y < 0.0 || hits.filter(|hit| hit.is_back_face).nth(1).is_some()
    }

    /// The rays that [`contains`](Self::contains) counts.
    pub fn six_rays(&self, point: Vec3) -> SixRays {
        std::array::from_fn(|ray| {
            let (axis, forward) = (ray / 2, ray % 2);
            let hit = self.grids[axis].cast(point)[forward];
            (
                Vec3::AXES[axis] * [-1.0, 1.0][forward],
                hit.map(|hit| (hit.distance, hit.is_back_face)),
            )
        })
    }
}

impl Noclip {
    /// Whether the game takes a point to be inside something.
    pub fn is_solid_at(&self, point: Vec3) -> bool {
        let is_in_scenery = if self.tuning.backface_rays {
            self.world.contains(point)
        } else {
            point.y < 0.0 || self.physics.ball_overlaps(point, 0.05, QueryFilter::only_fixed())
        };
        is_in_scenery || self.is_moving_solid_at(point)
    }

    /// What moves has a plain shape, and needs no rays.
    fn is_moving_solid_at(&self, point: Vec3) -> bool {
        let is_in_giant = match &self.course.mode {
            Mode::Combat(combat) => combat.giants().any(|at| at.distance(point) < GIANT_RADIUS),
            _ => false,
        };
        is_in_giant || self.cars.iter().any(|car| car.contains(point))
    }
}

#[cfg(test)]
mod tests {
    use oddmoves_core::procgen::Mesh;

    use super::*;

    fn contains(mesh: &Mesh, point: [f32; 3]) -> bool {
        World::of(mesh.clone().moved(Vec3::Y * 20.0)).contains(Vec3::from(point) + Vec3::Y * 20.0)
    }

    #[test]
    fn the_hollow_of_a_concave_mesh_is_outside() {
        let arch = Mesh::arch(Vec3::splat(10.0));
        assert!(contains(&arch, [4.0, -2.0, 0.0]) && contains(&arch, [0.0, 4.0, 0.0]));
        assert!(!contains(&arch, [0.0, -1.0, 0.0]) && !contains(&arch, [0.0, 6.0, 0.0]));
    }

    #[test]
    fn overlapping_solids_are_inside_throughout() {
        let pair = Mesh::cuboid(Vec3::splat(10.0))
            .and(Mesh::cuboid(Vec3::splat(10.0)).moved(Vec3::splat(4.0)));
        assert!(
            [[-3.0, 0.0, 0.0], [2.0; 3], [7.0, 0.0, 0.0]]
                .iter()
                .all(|point| contains(&pair, *point))
        );
        assert!(!contains(&pair, [7.0, -3.0, 0.0]));
    }

    #[test]
    fn a_box_with_faces_missing_has_an_inside_and_a_lone_face_has_none() {
        let mut open = Mesh::cuboid(Vec3::splat(10.0));
        open.triangles.truncate(6);
        assert!(contains(&open, [1.0, 2.0, 0.0]));
        open.triangles.truncate(2);
        assert!(!contains(&open, [1.0, 2.0, 0.0]));
    }

    #[test]
    fn under_the_ground_is_inside() {
        assert!(
            contains(&Mesh::default(), [0.0, -20.1, 0.0])
                && !contains(&Mesh::default(), [0.0, -19.9, 0.0])
        );
    }
}
