//! Meshes that live on the graphics card.

use std::collections::BTreeMap;
use std::rc::Rc;

use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage};
use oddmoves_core::glam::Vec3;
use oddmoves_core::model::Model;
use oddmoves_core::procgen::Mesh;

use super::Texture;
use super::gl::gl;

/// An uploaded mesh. Clones share it, and the last to be dropped frees it.
///
/// For a small mesh that changes, such as a skin or a trail, make a new one each frame.
#[derive(Clone, Debug)]
pub struct GpuMesh(pub(super) Rc<Buffers>);

#[derive(Debug)]
pub(super) struct Buffers {
    pub vertices: BufferId,
    pub indices: BufferId,
    pub index_count: i32,
    pub bounds: (Vec3, Vec3),
}

impl GpuMesh {
    /// Uploads a mesh.
    pub fn new(mesh: &Mesh) -> Self {
        let upload = |kind, source| gl().new_buffer(kind, BufferUsage::Immutable, source);
        Self(Rc::new(Buffers {
            vertices: upload(BufferType::VertexBuffer, BufferSource::slice(&mesh.vertices)),
            indices: upload(
                BufferType::IndexBuffer,
                BufferSource::slice(mesh.triangles.as_flattened()),
            ),
            index_count: mesh.triangles.len() as i32 * 3,
            bounds: mesh.bounds(),
        }))
    }
}

impl Drop for Buffers {
    fn drop(&mut self) {
        gl().delete_buffer(self.vertices);
        gl().delete_buffer(self.indices);
    }
}

/// Something large that never moves, cut into pieces so that those out of sight are skipped.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    pub(super) pieces: Vec<(GpuMesh, Option<Texture>)>,
}

impl Scenery {
    /// Uploads a mesh in pieces about `piece_size` metres across.
    pub fn from_mesh(mesh: &Mesh, piece_size: f32) -> Self {
        Self { pieces: cut(mesh, piece_size).map(|piece| (GpuMesh::new(&piece), None)).collect() }
    }

    /// Uploads a model and its textures in pieces about `piece_size` metres across.
    pub fn from_model(model: &Model, piece_size: f32) -> Self {
        let pieces = model.parts.iter().flat_map(|part| {
            let texture = part.texture.as_deref().map(Texture::new);
            cut(&part.mesh, piece_size).map(move |piece| (GpuMesh::new(&piece), texture.clone()))
        });
        Self { pieces: pieces.collect() }
    }
}

/// Sorts triangles into the squares of a grid seen from above.
fn cut(mesh: &Mesh, size: f32) -> impl Iterator<Item = Mesh> {
    let mut squares: BTreeMap<[i32; 2], Vec<[u32; 3]>> = BTreeMap::new();
    for (triangle, [a, b, c]) in mesh.triangles.iter().zip(mesh.corners()) {
        let square = ((a + b + c) / (3.0 * size)).floor().as_ivec3();
        squares.entry([square.x, square.z]).or_default().push(*triangle);
    }
    // For each vertex: the last piece that took it, and its index there.
    let mut taken = vec![(usize::MAX, 0); mesh.vertices.len()];
    squares.into_values().enumerate().map(move |(piece, mut triangles)| {
        let mut vertices = Vec::new();
        for index in triangles.as_flattened_mut() {
            let slot = &mut taken[*index as usize];
            if slot.0 != piece {
                *slot = (piece, vertices.len() as u32);
                vertices.push(mesh.vertices[*index as usize]);
            }
            *index = slot.1;
        }
        Mesh { vertices, triangles }
    })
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
        let pieces: Vec<Mesh> = cut(&mesh, 40.0).collect();
        assert_eq!(pieces.len(), 4);
        assert_eq!(
            sorted(pieces.iter().flat_map(Mesh::corners).collect()),
            sorted(mesh.corners().collect())
        );
    }
}
