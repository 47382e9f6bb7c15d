//! Meshes that live on the graphics card.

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
        Self { pieces: mesh.tiles(piece_size).map(|piece| (GpuMesh::new(&piece), None)).collect() }
    }

    /// Uploads a model and its textures in pieces about `piece_size` metres across.
    pub fn from_model(model: &Model, piece_size: f32) -> Self {
        let pieces = model.parts.iter().flat_map(|part| {
            let texture = part.texture.as_ref().map(Texture::shared);
            part.mesh.tiles(piece_size).map(move |piece| (GpuMesh::new(&piece), texture.clone()))
        });
        Self { pieces: pieces.collect() }
    }
}
