//! Hats, in the order of the outfits in `journey.toml`. Each stands on the origin.

use oddmoves_core::glam::{Quat, Vec3, vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{bead, blob, drum, spike, turned};
use oddmoves_shell::render::GpuMesh;

use super::appliances::wheel;
use super::paint::*;
use crate::Ratformer;

/// What is on the rat's head. Supper takes the place of a hat.
pub fn worn(game: &Ratformer) -> Option<GpuMesh> {
    let mesh = match game.outfit {
        _ if game.course().has_supper() => wheel().scaled(vec3(1.3, 0.5, 1.3)),
        1 => acorn_cap(),
        2 => thimble(),
        3 => chefs_hat(),
        4 => crown(),
        _ => return None,
    };
    Some(GpuMesh::new(&mesh))
}

fn acorn_cap() -> Mesh {
    turned(
        &[(0.26, -0.04), (0.25, 0.07), (0.15, 0.17), (0.03, 0.2), (0.04, 0.33), (0.0, 0.33)],
        WALNUT,
    )
}

fn thimble() -> Mesh {
    turned(&[(0.2, 0.0), (0.17, 0.34), (0.1, 0.42), (0.0, 0.43)], STEEL)
        .and(drum(0.22, -0.02, 0.06, BRASS))
}

fn chefs_hat() -> Mesh {
    drum(0.17, -0.02, 0.3, CREAM)
        .and(round(5, blob(vec3(0.14, 0.4, 0.0), Vec3::splat(0.17), CREAM)))
}

fn crown() -> Mesh {
    let point = spike(vec3(0.17, 0.1, 0.0), 0.07, 0.2, CHEDDAR).and(bead(
        vec3(0.17, 0.31, 0.0),
        0.035,
        TOMATO,
    ));
    drum(0.22, -0.02, 0.12, CHEDDAR).and(round(6, point)).glowing(0.4)
}

fn round(count: u8, mesh: Mesh) -> Mesh {
    let angle = std::f32::consts::TAU / f32::from(count);
    (0..count)
        .map(|step| mesh.clone().turned(Quat::from_rotation_y(f32::from(step) * angle)))
        .collect()
}
