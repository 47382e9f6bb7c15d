//! Cutting a large mesh into pieces, so that those far off can be skipped.

use std::collections::BTreeMap;

use glam::{Vec3, Vec3Swizzles};

use super::Mesh;

impl Mesh {
    /// Its triangles, sorted into the squares of a grid seen from above.
    pub fn tiles(&self, size: f32) -> impl Iterator<Item = Mesh> {
        let square =
            move |[a, b, c]: [Vec3; 3]| ((a + b + c) / (3.0 * size)).floor().as_ivec3().xz();
        self.split(move |_, corners| square(corners).to_array()).map(|(_, mesh)| mesh)
    }

    /// Its triangles, sorted by a key that is worked out from each one's number and corners.
    pub(crate) fn split<Key: Ord>(
        &self,
        key: impl Fn(usize, [Vec3; 3]) -> Key,
    ) -> impl Iterator<Item = (Key, Mesh)> {
        let mut pieces: BTreeMap<Key, Vec<[u32; 3]>> = BTreeMap::new();
        for (index, corners) in self.corners().enumerate() {
            pieces.entry(key(index, corners)).or_default().push(self.triangles[index]);
        }
        // For each vertex: the last piece that took it, and its index there.
        let mut taken = vec![(usize::MAX, 0); self.vertices.len()];
        pieces.into_iter().enumerate().map(move |(piece, (key, mut triangles))| {
            let mut vertices = Vec::new();
            for index in triangles.as_flattened_mut() {
                let slot = &mut taken[*index as usize];
                if slot.0 != piece {
                    *slot = (piece, vertices.len() as u32);
                    vertices.push(self.vertices[*index as usize]);
                }
                *index = slot.1;
            }
            (key, Mesh { vertices, triangles })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cutting_keeps_every_triangle() {
        let mesh = Mesh::torus(30.0, 2.0, 24);
        let sorted = |corners: Vec<[Vec3; 3]>| {
            corners
                .iter()
                .map(|corners| format!("{corners:?}"))
                .collect::<std::collections::BTreeSet<_>>()
        };
        let pieces: Vec<Mesh> = mesh.tiles(40.0).collect();
        assert_eq!(pieces.len(), 4);
        assert_eq!(
            sorted(pieces.iter().flat_map(Mesh::corners).collect()),
            sorted(mesh.corners().collect())
        );
    }
}
