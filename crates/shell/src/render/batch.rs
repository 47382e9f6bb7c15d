//! From a frame's list to few draw calls: cull, choose detail, group copies, and sort.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use oddmoves_core::glam::{Mat4, Vec3, Vec4Swizzles};

use super::bake::SunMap;
use super::budget::{Work, afford};
use super::{Draw, Mix, Shader};

/// What differs between the copies in a batch.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Instance {
    rows: [[f32; 4]; 3],
    tint: [f32; 4],
    data: [f32; 4],
    glow_and_sun: [f32; 2],
}

pub(super) struct Batch<'a> {
    pub first: &'a Draw,
    pub shader: Shader,
    pub indices: Range<i32>,
    pub instances: Vec<Instance>,
    /// Round all the copies.
    pub bounds: (Vec3, Vec3),
    distance: f32,
}

/// What a pass sees, and from where its detail is judged.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    pub world_to_clip: Mat4,
    pub eye: Vec3,
    /// Detail that spans less than this many radians may be lost.
    pub grain: f32,
    pub sun_map: Option<&'a SunMap>,
}

/// One draw that is in sight.
struct Seen<'a> {
    draw: &'a Draw,
    bounds: (Vec3, Vec3),
    indices: Range<i32>,
}

/// The draws that are in sight, grouped, in the order to draw them.
pub(super) fn batches<'a>(draws: impl Iterator<Item = &'a Draw>, sight: Sight) -> Vec<Batch<'a>> {
    let mut batches: Vec<Batch> = Vec::new();
    let mut slots = BTreeMap::new();
    let seen: Vec<Seen> = draws.filter_map(|draw| see(draw, sight)).collect();
    let works: Vec<Work> = seen.iter().map(|seen| work_of(seen, sight.eye)).collect();
    let afforded =
        seen.into_iter().zip(&works).zip(afford(&works)).filter(|(_, is_drawn)| *is_drawn);
    for ((Seen { draw, bounds, indices }, work), _) in afforded {
        let shader = draw.shader();
        let textures = draw.textures.each_ref().map(|it| it.as_ref().map(|it| Rc::as_ptr(&it.0)));
        let sources = [shader.surface.as_ptr(), shader.displace.as_ptr()];
        let style =
            (sources, shader.mix, shader.two_sided, draw.is_outlined, draw.gives_way, draw.traits);
        let slot = *slots.entry((work.mesh, indices.start, textures, style)).or_insert_with(|| {
            let distance = if draw.is_background { f32::MAX } else { work.distance };
            let instances = Vec::new();
            batches.push(Batch { first: draw, shader, indices, instances, bounds, distance });
            batches.len() - 1
        });
        let batch = &mut batches[slot];
        let is_lit_here = shader.mix == Mix::Opaque && draw.mesh.0.baked.is_none();
        let sun = sight
            .sun_map
            .filter(|_| is_lit_here)
            .map(|map| map.sun_near(bounds.0.midpoint(bounds.1)));
        batch.bounds = (batch.bounds.0.min(bounds.0), batch.bounds.1.max(bounds.1));
        batch.instances.push(Instance {
            rows: [0, 1, 2].map(|row| draw.transform.row(row).to_array()),
            tint: draw.tint.to_array(),
            data: draw.data,
            glow_and_sun: [draw.glow, sun.unwrap_or(1.0)],
        });
    }
    // Near things first spare the shading of what they hide. What is see-through needs far first.
    let depth = |batch: &Batch| {
        if batch.shader.mix == Mix::Opaque { batch.distance } else { -batch.distance }
    };
    batches.sort_by(|a, b| a.shader.mix.cmp(&b.shader.mix).then(depth(a).total_cmp(&depth(b))));
    batches
}

fn see<'a>(draw: &'a Draw, sight: Sight) -> Option<Seen<'a>> {
    let (mesh, transform) = (&draw.mesh.0, draw.transform);
    let (low, high) = draw.bounds();
    // A displaced mesh may be anywhere.
    let is_culled = draw.shader().displace.is_empty() && is_outside(sight.world_to_clip, low, high);
    if is_culled || !transform.is_finite() {
        return None;
    }
    let unnoticed = draw.unnoticed(sight.eye, sight.grain);
    let level = mesh.levels.iter().rfind(|level| level.cell <= unnoticed)?;
    (!level.indices.is_empty()).then(|| Seen {
        draw,
        bounds: (low, high),
        indices: level.indices.clone(),
    })
}

fn work_of(Seen { draw, bounds: (low, high), indices }: &Seen, eye: Vec3) -> Work {
    Work {
        mesh: Rc::as_ptr(&draw.mesh.0).addr(),
        triangles: indices.len() as f32 / 3.0,
        radius: low.distance(*high) / 2.0,
        distance: low.midpoint(*high).distance(eye),
        is_blended: draw.shader().mix != Mix::Opaque,
    }
}

/// Whether a box lies wholly beyond one of the six planes of a view.
fn is_outside(to_clip: Mat4, low: Vec3, high: Vec3) -> bool {
    let (centre, half) = (low.midpoint(high).extend(1.0), (high - low) / 2.0);
    let mut planes = (0..3)
        .flat_map(|axis| [to_clip.row(3) + to_clip.row(axis), to_clip.row(3) - to_clip.row(axis)]);
    planes.any(|plane| plane.dot(centre) + plane.xyz().abs().dot(half) < 0.0)
}

#[cfg(test)]
mod tests {
    use oddmoves_core::glam::camera::rh::proj::opengl::perspective;

    use super::*;

    #[test]
    fn only_boxes_wholly_out_of_view_are_culled() {
        let culled = |at: [f32; 3], half: f32| {
            is_outside(
                perspective(1.0, 1.0, 0.1, 100.0),
                Vec3::from(at) - half,
                Vec3::from(at) + half,
            )
        };
        assert!(
            !culled([0.0, 0.0, -10.0], 1.0)
                && !culled([6.0, 0.0, -10.0], 1.0)
                && !culled([0.0; 3], 500.0)
        );
        assert!(
            culled([0.0, 0.0, 10.0], 1.0)
                && culled([9.0, 0.0, -10.0], 1.0)
                && culled([0.0, 0.0, -102.0], 1.0)
        );
    }
}
