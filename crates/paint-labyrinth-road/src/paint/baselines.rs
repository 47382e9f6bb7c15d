//! A splat, beside the plain way to write one, for the benchmarks to time.

use oddmoves_core::glam::Vec3;

use super::brush::Splat;
use super::{Canvas, Pigment, Tuning};

fn usual(at: Vec3, normal: Vec3) -> Splat {
    Splat { at, normal, radius: Tuning::default().splat_radius, pigment: Some(Pigment::Plain) }
}

/// As the game does it.
pub fn splat(canvas: &mut Canvas, at: Vec3, normal: Vec3) {
    canvas.splat(usual(at, normal), &mut Vec::new());
}

/// By working out every texel of each object that is touched.
pub fn splat_whole_masks(canvas: &mut Canvas, at: Vec3, normal: Vec3) {
    canvas.brush(usual(at, normal), 1e4, &mut Vec::new());
}
