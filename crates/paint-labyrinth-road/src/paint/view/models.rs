//! A level's own models, which show their own textures where they are painted.

use std::collections::BTreeMap;

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::model::{Model, Surface};
use oddmoves_core::procgen::{Mesh, Vertex};

/// Two numbers under this fit exactly in one `f32`. canvas.glsl takes them apart.
const STEPS: f32 = 4096.0;
/// No ball can hit decoration, so it shows from the start.
const NOT_IN_THE_MASK: f32 = -1.0;

/// Its UVs are its texture's, so each corner's place in the mask of `unwrapped` goes in its glow.
pub fn with_mask_places(model: &Model, unwrapped: &Mesh) -> Vec<Surface> {
    let key = |corners: [Vec3; 3]| corners.map(|corner| corner.to_array().map(f32::to_bits));
    let packed = |uv: Vec2| (uv * (STEPS - 1.0)).round().dot(Vec2::new(STEPS, 1.0));
    let places = unwrapped
        .triangles
        .iter()
        .map(|it| it.map(|at| packed(unwrapped.vertices[at as usize].uv)));
    let places: BTreeMap<_, [f32; 3]> = unwrapped.corners().map(key).zip(places).collect();

    let mut surfaces = model.surfaces();
    for Surface { mesh, style, .. } in &mut surfaces {
        let mut apart = Mesh::default();
        for (triangle, corners) in mesh.triangles.iter().zip(mesh.corners()) {
            let glows = places.get(&key(corners)).unwrap_or(&[NOT_IN_THE_MASK; 3]);
            let vertices = [0, 1, 2]
                .map(|at| Vertex { glow: glows[at], ..mesh.vertices[triangle[at] as usize] });
            apart.add(&Mesh { vertices: vertices.into(), triangles: vec![[0, 1, 2]] });
        }
        // The mask takes the glow map's place.
        (*mesh, style.glow_map, style.is_unlit) = (apart, None, false);
    }
    surfaces
}
