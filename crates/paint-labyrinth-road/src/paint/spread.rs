//! Sharing a splat's work between ticks.
//!
//! A splat in a flower bed touches thousands of triangles, and painting them all at once would
//! drop a frame. So each is queued, and a tick does only so much. Floors and walls go first, since
//! the painter may be about to land on them, and the rest looks like paint spreading.

use std::collections::VecDeque;

use oddmoves_core::glam::Vec3;
use oddmoves_core::rapier3d::parry::bounding_volume::Aabb;

use super::brush::Splat;
use super::face::Face;
use super::{Canvas, Event};

/// Paint spreads from this far off the surface that it hit.
const LIFT: f32 = 1.1;
/// Counted, not timed, so that every machine paints alike.
const TEXELS_PER_TICK: u32 = 7_500;
/// The same with `light_brush`, which wastes less of it.
const LIGHT_TEXELS_PER_TICK: u32 = 6_000;

/// A splat's share of one triangle. Its places are the object's own, since that may move on.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub object: usize,
    pub triangle: usize,
    pub splat: Splat,
    pub centre: Vec3,
    pub source: Vec3,
    /// The first row of the mask that is still to do.
    pub row: u32,
}

/// Strokes on floors, on walls, and on slivers.
pub(super) type Wet = [VecDeque<Stroke>; 3];

impl Canvas {
    /// Queues every triangle near a splat.
    pub(super) fn splat(&mut self, splat: Splat) {
        self.queue(splat, splat.reach());
    }

    /// Queues the triangles within `range` of a splat, on each object that it touches.
    pub(super) fn queue(&mut self, splat: Splat, range: f32) {
        let lifted = splat.at + splat.normal * LIFT;
        let ceiling = self.ray(splat.at + splat.normal * 0.01, lifted);
        let source = ceiling.map_or(lifted, |(hit, _)| hit.point.midpoint(splat.at));
        let objects = self.objects.iter().enumerate();
        for (index, object) in objects.filter(|(_, it)| it.is_near(splat.at, splat.reach())) {
            let (centre, source) = (splat.at - object.offset, source - object.offset);
            let near = Aabb::from_half_extents(centre, Vec3::splat(range));
            for triangle in object.shape.bvh().intersect_aabb(&near).map(|it| it as usize) {
                let bounds = object.shape.triangle(triangle as u32).local_aabb();
                if centre.clamp(bounds.mins, bounds.maxs).distance(centre) <= range {
                    let face = Face::of(&object.mesh, triangle, object.mask_size());
                    let turn = match () {
                        _ if self.has_light_brush && object.has_had(&face, splat) => continue,
                        _ if self.has_light_brush && face.is_a_tread() => 0,
                        _ if face.is_sliver() => 2,
                        _ if !self.has_light_brush => 0,
                        _ if object.buries(&face) => continue,
                        _ => usize::from(face.normal.y < 0.6),
                    };
                    let stroke = Stroke { object: index, triangle, splat, centre, source, row: 0 };
                    self.wet[turn].push_back(stroke);
                }
            }
        }
    }

    /// Does a tick's share. A long queue earns a larger one, so that it cannot grow for ever.
    pub(super) fn spread(&mut self, events: &mut Vec<Event>) {
        let waiting = self.wet.iter().map(VecDeque::len).sum::<usize>() as u32;
        let share = if self.has_light_brush { LIGHT_TEXELS_PER_TICK } else { TEXELS_PER_TICK };
        let mut left = share.max(waiting);
        while left > 0
            && let Some(stroke) = self.next_stroke()
        {
            left = left.saturating_sub(self.brush(&stroke, events));
        }
    }

    /// Does all that is queued.
    pub(super) fn dry(&mut self) {
        while let Some(stroke) = self.next_stroke() {
            self.brush(&stroke, &mut Vec::new());
        }
    }

    pub(super) fn next_stroke(&mut self) -> Option<Stroke> {
        self.wet.iter_mut().find_map(VecDeque::pop_front)
    }
}
