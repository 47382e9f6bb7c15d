//! A splat, beside the plain way to write one, for the benchmarks to time.

use oddmoves_core::glam::{Vec2, Vec3};

use super::brush::{Coat, Splat};
use super::face::Face;
use super::{Canvas, Pigment, Tuning};

fn usual(at: Vec3, normal: Vec3) -> Splat {
    Splat { at, normal, radius: Tuning::default().splat_radius, coat: Coat::Of(Pigment::Plain) }
}

/// As the game does it.
pub fn splat(canvas: &mut Canvas, at: Vec3, normal: Vec3) {
    canvas.splat(usual(at, normal));
    canvas.dry();
}

/// By working out every texel of each object that is touched.
pub fn splat_whole_masks(canvas: &mut Canvas, at: Vec3, normal: Vec3) {
    canvas.queue(usual(at, normal), f32::MAX.sqrt());
    while let Some(stroke) = canvas.next_stroke() {
        let (object, splat) = (&canvas.objects[stroke.object], stroke.splat);
        let face = Face::of(&object.mesh, stroke.triangle, object.mask_size());
        if canvas.has_light_brush && canvas.is_out_of_reach(&stroke, &face) {
            continue;
        }
        let mut sight = canvas.sight(&stroke, &face);
        let rewritten = |texel| {
            let (point, old) = (face.point_at(texel)?, object.texel(texel));
            let new = splat.over(old, splat.strength(point - stroke.centre));
            Some((texel, if new != old && sight.reaches(texel, point) { new } else { old }))
        };
        let writes: Vec<_> = face.texels(Vec2::ZERO, Vec2::MAX).filter_map(rewritten).collect();
        drop(sight);
        canvas.write(stroke.object, &writes, &mut Vec::new());
    }
}
