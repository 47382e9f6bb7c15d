//! Sorts a room's triangles by how much drawing they deserve.

use oddmoves_core::glam::Vec3;
use oddmoves_core::procgen::{Mesh, Vertex};

use crate::world::room::REACH;

/// No camera gets between a wall and a face this near it.
const TOO_NARROW: f32 = 0.3;

/// The faces that can be seen and that pass a test, last first.
///
/// Things are modelled from the body out to the trim. Drawn the other way round, the depth test
/// rejects what the trim covers before it is shaded.
pub fn seen(mesh: &Mesh, is_wanted: impl Fn([Vertex; 3]) -> bool) -> Mesh {
    let triangles = mesh.triangles.iter().rev().copied().filter(|triangle| {
        let face = triangle.map(|index| mesh.vertices[index as usize]);
        !is_covered(face) && is_wanted(face)
    });
    Mesh { vertices: mesh.vertices.clone(), triangles: triangles.collect() }
}

/// Whether a face is flat and looks up, so that the bird's shadow on it shows where it will land.
pub fn is_ground([a, b, c]: [Vertex; 3]) -> bool {
    a.normal.y > 0.5 && a.normal == b.normal && a.normal == c.normal
}

/// Whether a face lies against the floor or a wall.
fn is_covered(face: [Vertex; 3]) -> bool {
    let [a, b, c] = face.map(|vertex| vertex.position);
    let out: Vec3 = (b - a).cross(c - a).normalize_or_zero();
    let meets_wall =
        |axis: usize| out[axis].abs() > 0.99 && a[axis] * out[axis] > REACH[axis] - TOO_NARROW;
    (out.y < -0.99 && a.y < 0.02) || meets_wall(0) || meets_wall(2)
}
