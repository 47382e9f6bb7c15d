//! The skin: the points' convex hull, with each flat face puffed out into a curved one.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat3, Vec2, Vec3};
use oddmoves_core::math::smoothstep;
use oddmoves_core::procgen::{Mesh, Vertex};

use crate::Hull;
use crate::body::{POINTS, Points, SKIN, mean};

/// Each edge of a face is cut into this many pieces.
const CUTS: usize = 5;
/// From 0, flat faces, to about 0.6, a ball.
const PLUMPNESS: f32 = 0.55;

/// Rebuilt each frame. The belly's colour goes on whatever faces along `belly_side`.
pub fn skin(points: &Points, back: Colour, belly: Colour, belly_side: Vec3) -> Mesh {
    let (normals, mut mesh) = (normals(points), Mesh::default());
    for face in Hull::of(points).faces {
        let first = mesh.vertices.len() as u32;
        for (row, column) in (0..=CUTS).flat_map(|row| (0..=row).map(move |column| (row, column))) {
            let shares = [CUTS - row, row - column, column].map(|cut| cut as f32 / CUTS as f32);
            let blend = |each: &dyn Fn(usize) -> Vec3| {
                (0..3).map(|i| each(face[i]) * shares[i]).sum::<Vec3>()
            };
            let flat = blend(&|corner| points[corner]);
            // Phong tessellation: lift the place toward each corner's tangent plane.
            let lift = blend(&|corner| {
                normals[corner] * (points[corner] - flat).dot(normals[corner]).max(0.0)
            });
            let normal = blend(&|corner| normals[corner]).normalize_or(Vec3::Y);
            let colour = back.mix(belly, smoothstep(0.25, 0.6, normal.dot(belly_side))).to_bytes();
            let position = flat + lift * PLUMPNESS + normal * SKIN;
            mesh.vertices.push(Vertex { colour, ..Vertex::new(position, normal, Vec2::ZERO) });
            if column > 0 {
                let (here, above) = (
                    mesh.vertices.len() as u32 - 1,
                    first + (row * (row - 1) / 2 + column - 1) as u32,
                );
                mesh.triangles.push([above, here - 1, here]);
                mesh.triangles.extend((column < row).then_some([above, here, above + 1]));
            }
        }
    }
    mesh
}

/// The normals of the egg shape that best fits the points. Normals from the hull's own faces would
/// jump whenever an edge flipped.
fn normals(points: &Points) -> Points {
    let centre = mean(points);
    let spread = points.iter().map(|point| {
        let out = *point - centre;
        Mat3::from_cols(out * out.x, out * out.y, out * out.z)
    });
    let squeeze = (spread.sum::<Mat3>() + Mat3::IDENTITY * 0.002 * POINTS as f32).inverse();
    // The nudge parts the top from the bottom when both lie in one plane.
    std::array::from_fn(|i| {
        (squeeze * (points[i] - centre + crate::body::REST[i] * 0.05)).normalize_or(Vec3::Y)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::body::REST;

    #[test]
    fn there_is_a_skin_to_see_when_squashed_to_a_plane_a_line_or_a_point() {
        for keep in [Vec3::ONE, Vec3::new(1.0, 0.0, 1.0), Vec3::X, Vec3::ZERO] {
            let mesh = skin(&REST.map(|rest| rest * keep), Colour::WHITE, Colour::WHITE, Vec3::Y);
            let (low, high) = mesh.bounds();
            assert!(mesh.positions().all(Vec3::is_finite), "{keep}");
            assert!((high - low).min_element() > SKIN, "{keep}");
        }
    }
}
