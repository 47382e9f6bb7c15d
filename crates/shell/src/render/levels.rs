//! Levels of detail. Vertices that are close together are taken as one, and the triangles between
//! them vanish. Every level uses the same vertices, so one costs only its indices.

use std::ops::Range;

use oddmoves_core::glam::Vec3;
use oddmoves_core::procgen::Mesh;

/// A level is kept only if it has at most this share of the triangles of the one before.
const WORTH_KEEPING: f32 = 0.8;
/// With fewer triangles than this, a draw costs more than they do.
const FEW: usize = 40;

#[derive(Clone, Debug)]
pub(super) struct Level {
    /// Vertices within about this many metres have been joined.
    pub cell: f32,
    pub indices: Range<i32>,
}

/// The indices of a mesh, as its only level.
pub(super) fn whole(mesh: &Mesh) -> (Vec<u32>, Vec<Level>) {
    let indices = mesh.triangles.as_flattened().to_vec();
    let level = Level { cell: 0.0, indices: 0..indices.len() as i32 };
    (indices, vec![level])
}

/// The whole mesh, then ever coarser versions. Vertices join only if their `group` is the same.
pub(super) fn levels(mesh: &Mesh, group: impl Fn(usize) -> u32) -> (Vec<u32>, Vec<Level>) {
    levels_of(mesh, group, &[256.0, 128.0, 64.0, 32.0, 16.0, 8.0, 4.0])
}

/// The same, with so many cells across the mesh at each level.
pub(super) fn levels_of(
    mesh: &Mesh,
    group: impl Fn(usize) -> u32,
    cells: &[f32],
) -> (Vec<u32>, Vec<Level>) {
    let (mut indices, mut levels) = whole(mesh);
    let (low, high) = mesh.bounds();
    let (mut triangles, mut kept) = (mesh.triangles.clone(), mesh.triangles.len());
    let mut stand_in: Vec<u32> = (0..mesh.vertices.len() as u32).collect();
    let mut alive = stand_in.clone();
    for cell in cells.iter().map(|across| (high - low).max_element() / across) {
        if kept < FEW {
            break;
        }
        let key = |index: &u32| {
            let vertex = mesh.vertices[*index as usize];
            let place = ((vertex.position - low) / cell).as_u16vec3().to_array();
            (place, side_of(vertex.normal), vertex.colour, group(*index as usize))
        };
        let mut keyed: Vec<_> = alive.iter().map(|index| (key(index), *index)).collect();
        keyed.sort_unstable();
        alive.clear();
        for cluster in keyed.chunk_by(|a, b| a.0 == b.0) {
            alive.push(cluster[0].1);
            cluster.iter().for_each(|(_, index)| stand_in[*index as usize] = cluster[0].1);
        }
        triangles.retain_mut(|corners| {
            *corners = corners.map(|index| stand_in[index as usize]);
            corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0]
        });
        if triangles.len() as f32 <= kept as f32 * WORTH_KEEPING {
            let first = indices.len() as i32;
            indices.extend(triangles.as_flattened());
            levels.push(Level { cell, indices: first..indices.len() as i32 });
            kept = triangles.len();
        }
    }
    (indices, levels)
}

/// Which of six ways a normal mostly points, so that the two sides of a thin thing stay apart.
fn side_of(normal: Vec3) -> u8 {
    let axis = normal.abs().max_position();
    2 * axis as u8 + u8::from(normal[axis] < 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coarser_levels_lose_small_things_and_keep_large_ones() {
        let wall = Mesh::cuboid(Vec3::splat(40.0));
        let mesh = wall.and(Mesh::ball(0.5, 24).moved(Vec3::Y * 21.0));
        let (indices, levels) = levels(&mesh, |_| 0);
        let triangles = |level: &Level| level.indices.len() / 3;
        assert_eq!(triangles(&levels[0]), mesh.triangles.len());
        let last = levels.last().unwrap();
        assert!((12..100).contains(&triangles(last)), "{}", triangles(last));
        assert_eq!(indices[last.indices.start as usize..][..36], indices[..36]);
    }
}
