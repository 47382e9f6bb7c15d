//! The pieces that a rat is put together from.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec3, vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{bead, blob, blob_of, rod};
use oddmoves_shell::render::GpuMesh;

use super::paint::{COCOA, CREAM, PINK};

pub const FUR: Colour = Colour::hex(0x9296bd);

pub struct Parts {
    pub head: GpuMesh,
    pub ear: GpuMesh,
    pub eye: GpuMesh,
    pub whiskers: GpuMesh,
    pub foot: GpuMesh,
    pub ball: GpuMesh,
    pub link: GpuMesh,
}

impl Parts {
    /// All face -Z.
    pub fn new() -> Self {
        let white = Colour::WHITE;
        let head = blob(Vec3::ZERO, vec3(0.32, 0.28, 0.32), white).and(blob(
            vec3(0.0, -0.04, -0.25),
            vec3(0.17, 0.14, 0.31),
            white,
        ));
        let ear = blob(Vec3::Y * 0.24, vec3(0.22, 0.25, 0.05), FUR).and(blob(
            vec3(0.0, 0.25, 0.0),
            vec3(0.17, 0.195, 0.07),
            PINK,
        ));
        let eye = Mesh::ball(1.0, 12)
            .scaled(vec3(0.095, 0.115, 0.08))
            .and(
                Mesh::ball(1.0, 12)
                    .scaled(vec3(0.066, 0.082, 0.05))
                    .moved(Vec3::NEG_Z * 0.045)
                    .coloured(COCOA.shaded(0.4)),
            )
            .and(bead(vec3(0.022, 0.035, -0.088), 0.02, white).glowing(1.0));
        let whiskers = [-0.09, 0.01, 0.11]
            .into_iter()
            .map(|y| rod(Vec3::ZERO, vec3(0.48, y, 0.0), 0.006, CREAM).glowing(1.0))
            .collect();
        let toe = |x: f32| blob_of(6, vec3(x, -0.01, -0.2), vec3(0.035, 0.035, 0.06), PINK);
        let foot = [-0.06, 0.0, 0.06].into_iter().map(toe).collect::<Mesh>().and(blob_of(
            10,
            Vec3::NEG_Z * 0.06,
            vec3(0.1, 0.06, 0.16),
            PINK,
        ));
        let link = Mesh::cylinder(1.0, 1.0, 10).moved(Vec3::Y * 0.5);
        let meshes = [head, ear, eye, whiskers, foot, Mesh::ball(1.0, 12), link];
        let [head, ear, eye, whiskers, foot, ball, link] =
            meshes.map(|mesh| GpuMesh::with_levels(&mesh));
        Self { head, ear, eye, whiskers, foot, ball, link }
    }
}
