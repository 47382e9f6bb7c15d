//! Meshes that live on the graphics card.

use std::ops::Range;
use std::rc::Rc;

use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage};
use oddmoves_core::glam::Vec3;
use oddmoves_core::model::Model;
use oddmoves_core::procgen::Mesh;

use super::gl::gl;
use super::levels::{Level, levels, whole};
use super::{Coat, Texture};

/// An uploaded mesh. Clones share it, and the last to be dropped frees it.
///
/// For a small mesh that changes, such as a skin or a trail, make a new one each frame.
#[derive(Clone, Debug)]
pub struct GpuMesh(pub(super) Rc<Buffers>);

#[derive(Debug)]
pub(super) struct Buffers {
    pub vertices: BufferId,
    pub indices: BufferId,
    /// The whole mesh first.
    pub levels: Vec<Level>,
    pub bounds: (Vec3, Vec3),
    pub baked: Option<BakedLight>,
}

#[derive(Debug)]
pub(super) struct BakedLight {
    /// A `bake::Lit` for each vertex.
    pub vertices: BufferId,
    pub map: Texture,
    /// Among the mesh's indices: pairs, for the lines that ink it.
    pub creases: Range<i32>,
}

pub(super) fn upload<T>(kind: BufferType, items: &[T]) -> BufferId {
    gl().new_buffer(kind, BufferUsage::Immutable, BufferSource::slice(items))
}

impl GpuMesh {
    /// Uploads a mesh.
    pub fn new(mesh: &Mesh) -> Self {
        let (indices, levels) = whole(mesh);
        Self::of(mesh, &indices, levels, None)
    }

    /// Uploads a mesh with coarser versions, which are drawn where it is small on screen.
    /// That takes a few times as long, so it is for a mesh that lasts.
    pub fn with_levels(mesh: &Mesh) -> Self {
        let (indices, levels) = levels(mesh, |_| 0);
        Self::of(mesh, &indices, levels, None)
    }

    pub(super) fn of(
        mesh: &Mesh,
        indices: &[u32],
        levels: Vec<Level>,
        baked: Option<BakedLight>,
    ) -> Self {
        Self(Rc::new(Buffers {
            vertices: upload(BufferType::VertexBuffer, &mesh.vertices),
            indices: upload(BufferType::IndexBuffer, indices),
            levels,
            bounds: mesh.bounds(),
            baked,
        }))
    }
}

impl Drop for Buffers {
    fn drop(&mut self) {
        gl().delete_buffer(self.vertices);
        gl().delete_buffer(self.indices);
        self.baked.iter().for_each(|baked| gl().delete_buffer(baked.vertices));
    }
}

/// Something large that never moves, cut into pieces so that those out of sight are skipped, and
/// those far off simplified.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    pub(super) pieces: Vec<(GpuMesh, Coat)>,
}

impl Scenery {
    /// Uploads a mesh in pieces about `piece_size` metres across.
    pub fn from_mesh(mesh: &Mesh, piece_size: f32) -> Self {
        Self {
            pieces: mesh
                .tiles(piece_size)
                .map(|piece| (GpuMesh::with_levels(&piece), Coat::default()))
                .collect(),
        }
    }

    /// Uploads a model and its textures in pieces about `piece_size` metres across.
    pub fn from_model(model: &Model, piece_size: f32) -> Self {
        let pieces = model.surfaces().into_iter().flat_map(|surface| {
            let coat = Coat::of(&surface);
            let upload = |piece: Mesh| {
                let (indices, levels) = levels(&piece, |at| coat.patch_of(&piece.vertices[at]));
                (GpuMesh::of(&piece, &indices, levels, None), coat.clone())
            };
            surface.mesh.tiles(piece_size).map(upload).collect::<Vec<_>>()
        });
        Self { pieces: pieces.collect() }
    }
}
