//! From a frame's list to few draw calls: cull, group copies, and sort.

use std::collections::BTreeMap;
use std::rc::Rc;

use oddmoves_core::glam::{Mat4, Vec3, Vec4Swizzles};

use super::budget::{Work, afford};
use super::{Draw, Mix, Shader};

/// What differs between the copies in a batch.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Instance {
    rows: [[f32; 4]; 3],
    tint: [f32; 4],
    data: [f32; 4],
    glow: f32,
}

pub(super) struct Batch<'a> {
    pub first: &'a Draw,
    pub shader: Shader,
    pub instances: Vec<Instance>,
    distance: f32,
}

/// The draws that `world_to_clip` can see, grouped, in the order to draw them.
pub(super) fn batches<'a>(
    draws: impl Iterator<Item = &'a Draw>,
    world_to_clip: Mat4,
    eye: Vec3,
) -> Vec<Batch<'a>> {
    let mut batches: Vec<Batch> = Vec::new();
    let mut slots = BTreeMap::new();
    let seen: Vec<&Draw> = draws.filter(|draw| is_seen(draw, world_to_clip)).collect();
    let works: Vec<Work> = seen.iter().map(|draw| work_of(draw, eye)).collect();
    let afforded = seen.iter().zip(&works).zip(afford(&works)).filter(|(_, is_drawn)| *is_drawn);
    for ((draw, work), _) in afforded {
        let shader = draw.shader();
        let textures = draw
            .textures
            .each_ref()
            .map(|texture| texture.as_ref().map(|texture| Rc::as_ptr(&texture.0)));
        let sources = [shader.surface.as_ptr(), shader.displace.as_ptr()];
        let key = (Rc::as_ptr(&draw.mesh.0), textures, sources, shader.mix, shader.two_sided);
        let slot = *slots.entry(key).or_insert_with(|| {
            let distance = if draw.is_background { f32::MAX } else { work.distance };
            batches.push(Batch { first: draw, shader, instances: Vec::new(), distance });
            batches.len() - 1
        });
        let rows = [0, 1, 2].map(|row| draw.transform.row(row).to_array());
        batches[slot].instances.push(Instance {
            rows,
            tint: draw.tint.to_array(),
            data: draw.data,
            glow: draw.glow,
        });
    }
    // Near things first spare the shading of what they hide. What is see-through needs far first.
    let depth = |batch: &Batch| {
        if batch.shader.mix == Mix::Opaque { batch.distance } else { -batch.distance }
    };
    batches.sort_by(|a, b| a.shader.mix.cmp(&b.shader.mix).then(depth(a).total_cmp(&depth(b))));
    batches
}

fn is_seen(draw: &Draw, world_to_clip: Mat4) -> bool {
    let (low, high) = draw.mesh.0.bounds;
    // A displaced mesh may be anywhere.
    let is_culled =
        draw.shader().displace.is_empty() && is_outside(world_to_clip * draw.transform, low, high);
    !is_culled && draw.mesh.0.index_count > 0 && draw.transform.is_finite()
}

fn work_of(draw: &Draw, eye: Vec3) -> Work {
    let (low, high) = draw.mesh.0.bounds;
    Work {
        mesh: Rc::as_ptr(&draw.mesh.0).addr(),
        triangles: draw.mesh.0.index_count as f32 / 3.0,
        radius: draw.transform.transform_vector3(high - low).length() / 2.0,
        distance: draw.transform.transform_point3(low.midpoint(high)).distance(eye),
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
