//! Two tricks, each beside the plain way with rapier's rays, for the benchmarks to time.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::prelude::{ColliderBuilder, QueryFilter, Ray, RayCast, TriMesh};

use crate::drag::Framing;
use crate::skeleton::BONES;
use crate::{DragImage, Noclip, World};

/// Everything solid in a level, as one mesh.
pub fn mesh_of(world: &World) -> Option<TriMesh> {
    let all = world.solids.merged().and(world.facades.clone());
    TriMesh::new(all.positions().collect(), all.triangles.clone()).ok()
}

/// As [`World::contains`], by six rays.
pub fn contains_by_rays(mesh: &TriMesh, point: Vec3) -> bool {
    let rays =
        Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).map(|way| Ray::new(point, way));
    let hits = rays.filter_map(|ray| mesh.cast_local_ray_and_get_normal(&ray, f32::MAX, false));
    hits.filter(|hit| mesh.is_backface(hit.feature)).count() >= 2 || point.y < 0.0
}

/// The exposed area, as the game finds it.
pub fn area_by_picture(game: &Noclip) -> f32 {
    DragImage::draw(&game.ragdoll_bones(), heading(game), true).total_area()
}

/// What finds it by a ray for each pixel of the same picture. Its colliders are placed beforehand.
pub fn area_by_rays(game: &Noclip) -> impl Fn() -> f32 + use<> {
    let Framing { ends, origin, pixel } = Framing::of(&game.ragdoll_bones(), heading(game));
    let capsules = ends.iter().zip(&BONES);
    let mut physics = Physics::default();
    physics.add_scenery(
        capsules.map(|([a, b], bone)| ColliderBuilder::capsule_from_endpoints(*a, *b, bone.radius)),
    );
    move || {
        let pixels = (0..DragImage::SIDE).flat_map(|y| (0..DragImage::SIDE).map(move |x| (x, y)));
        let centres = pixels.map(|(x, y)| origin + (Vec2::new(x as f32, y as f32) + 0.5) * pixel);
        let hits = centres
            .filter_map(|at| physics.ray(at.extend(3.0), at.extend(-3.0), QueryFilter::default()));
        hits.count() as f32 * pixel * pixel
    }
}

fn heading(game: &Noclip) -> Vec3 {
    game.velocity().normalize_or(Vec3::NEG_Y)
}
