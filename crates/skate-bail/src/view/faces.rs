//! Which of a room's triangles are worth drawing.

use oddmoves_core::glam::Vec3;
use oddmoves_core::procgen::{Mesh, Vertex};

/// No camera gets between a wall and a face this near it.
const TOO_NARROW: f32 = 0.3;

/// The faces that can be seen, last first.
///
/// Things are modelled from the body out to the trim. Drawn the other way round, the depth test
/// rejects what the trim covers before it is shaded.
pub fn seen(mesh: &Mesh, reach: Vec3) -> Mesh {
    let triangles =
        mesh.triangles.iter().rev().copied().filter(|triangle| {
            !is_covered(triangle.map(|index| mesh.vertices[index as usize]), reach)
        });
    Mesh { vertices: mesh.vertices.clone(), triangles: triangles.collect() }
}

/// Whether a face lies against the floor or a wall.
fn is_covered(face: [Vertex; 3], reach: Vec3) -> bool {
    let [a, b, c] = face.map(|vertex| vertex.position);
    let out: Vec3 = (b - a).cross(c - a).normalize_or_zero();
    let meets_wall =
        |axis: usize| out[axis].abs() > 0.99 && a[axis] * out[axis] > reach[axis] - TOO_NARROW;
    (out.y < -0.99 && a.y < 0.02) || meets_wall(0) || meets_wall(2)
}
