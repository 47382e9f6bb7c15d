//! Writing a splat into the masks.
//!
//! Stamping a disc on the mask round the UV that was hit stops dead at the island's edge, and lands
//! on whatever island is packed next door. So the brush is a ball in the world: each texel nearby
//! works out where it is in the world, and how far that is from the hit.

use std::sync::Arc;

use oddmoves_core::glam::{UVec2, Vec3};
use oddmoves_core::math::{ramp, sin};

use super::canvas::{Canvas, HALF, Object};
use super::face::Face;
use super::spread::Stroke;
use super::{Event, Pigment};

/// The width of the soft edge, in metres. A few texels of it keep the rim smooth when magnified.
const SOFTNESS: f32 = 0.6;
/// How far the lobes of a splat reach past its radius, as a share of it.
const RAGGEDNESS: f32 = 0.14;
/// About how many texels cost as much as one ray.
const TEXELS_PER_RAY: u32 = 25;

/// What a splat is made of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Coat {
    /// It reveals, and takes the place of any other paint.
    Of(Pigment),
    /// It reveals, and leaves special paint as it is.
    Clear,
    /// It makes the surface blank again.
    Water,
}

/// One touch of the brush.
#[derive(Clone, Copy)]
pub(super) struct Splat {
    pub at: Vec3,
    pub normal: Vec3,
    pub radius: f32,
    pub coat: Coat,
}

impl Splat {
    pub fn reach(&self) -> f32 {
        self.radius * (1.0 + RAGGEDNESS) + SOFTNESS / 2.0
    }

    /// How much paint lands this far from the centre. `HALF` is the visible edge.
    pub fn strength(&self, offset: Vec3) -> u8 {
        let distance = offset.length();
        if distance > self.reach() {
            return 0;
        }
        if distance < self.radius * (1.0 - RAGGEDNESS) - SOFTNESS / 2.0 {
            return 255;
        }
        // The lobes depend on direction in the world, so they too carry on round corners.
        let wave = offset / distance.max(1e-3) * 6.0 + self.at * 3.0;
        let edge =
            self.radius * (1.0 + RAGGEDNESS * sin(wave.x + wave.y) * sin(wave.z - wave.y * 0.7));
        (255.0 * ramp(edge + SOFTNESS / 2.0, edge - SOFTNESS / 2.0, distance)) as u8
    }

    /// What a texel becomes under this much paint.
    pub fn over(&self, [painted, bounce, speed]: [u8; 3], strength: u8) -> [u8; 3] {
        let layer = |old: u8, own: Pigment| match self.coat {
            Coat::Clear => old,
            Coat::Of(pigment) if pigment == own => old.max(strength),
            Coat::Of(_) | Coat::Water => old.min(255 - strength),
        };
        let is_water = self.coat == Coat::Water;
        let painted = if is_water { painted.min(255 - strength) } else { painted.max(strength) };
        [painted, layer(bounce, Pigment::Bounce), layer(speed, Pigment::Speed)]
    }
}

impl Canvas {
    /// Paints one triangle, and gives the work that took, counted in texels.
    pub(super) fn brush(&mut self, stroke: &Stroke, events: &mut Vec<Event>) -> u32 {
        let (object, Stroke { splat, centre, .. }) = (&self.objects[stroke.object], *stroke);
        let face = Face::of(&object.mesh, stroke.triangle, object.mask_size());
        if self.has_light_brush && self.is_out_of_reach(stroke, &face) {
            return TEXELS_PER_RAY;
        }
        let (mut sight, mut texels) = (self.sight(stroke, &face), 0);
        let change = |texel: UVec2| {
            texels += 1;
            let old = Some(object.texel(texel)).filter(|old| splat.over(*old, 255) != *old)?;
            let point = face.point_at(texel)?;
            let new = splat.over(old, splat.strength(point - centre));
            (new != old && sight.reaches(texel, point)).then_some((texel, new))
        };
        let disc = face.cut_by_ball(centre, splat.reach(), object.texels_per_metre);
        let (writes, next_row): (Vec<_>, _) = if self.has_light_brush {
            let (band, next_row) = face.band(disc, stroke.row);
            (band.filter_map(change).collect(), next_row)
        } else {
            (face.texels(disc[0], disc[1]).filter_map(change).collect(), None)
        };
        let rays = sight.rays;
        drop(sight);
        self.write(stroke.object, &writes, events);
        next_row.into_iter().for_each(|row| self.wet[0].push_front(Stroke { row, ..*stroke }));
        texels + TEXELS_PER_RAY * (rays + 1)
    }

    /// The plain way, for when `world_brush` is off: a disc on the mask of the one object hit.
    pub(super) fn stamp(&mut self, index: usize, splat: Splat, events: &mut Vec<Event>) {
        let object = &self.objects[index];
        let (middle, reach) = (object.nearest(splat.at).1, splat.reach() * object.texels_per_metre);
        let (low, high) =
            ((middle - reach).as_uvec2(), (middle + reach).as_uvec2().min(object.mask_size()));
        let stamped = |texel: UVec2| {
            let offset = (texel.as_vec2() + 0.5 - middle) / object.texels_per_metre;
            (texel, splat.over(object.texel(texel), splat.strength(offset.extend(0.0))))
        };
        let writes: Vec<_> = (low.y..high.y)
            .flat_map(|y| (low.x..high.x).map(move |x| UVec2::new(x, y)))
            .map(stamped)
            .collect();
        self.write(index, &writes, events);
    }

    pub(super) fn write(
        &mut self,
        index: usize,
        writes: &[(UVec2, [u8; 3])],
        events: &mut Vec<Event>,
    ) {
        let Some((low, high)) = writes
            .iter()
            .map(|(texel, _)| (*texel, *texel))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        else {
            return;
        };
        let object = &mut self.objects[index];
        // A snapshot shares each mask until one side paints on it.
        let mask = Arc::make_mut(&mut object.mask);
        let mut uncovered = 0;
        for (texel, value) in writes {
            let old = &mut mask.rgba[4 * (texel.y * mask.width + texel.x) as usize..][..4];
            let change = i32::from(value[0] >= HALF) - i32::from(old[0] >= HALF);
            uncovered += if old[3] > 0 { change } else { 0 };
            old[..3].copy_from_slice(value);
        }
        self.painted_area +=
            f64::from(uncovered) / f64::from(object.texels_per_metre * object.texels_per_metre);
        object.has_paint = true;
        events.push(Event::MaskChanged(index, low, high + 1));
    }
}

impl Object {
    pub(super) fn texel(&self, texel: UVec2) -> [u8; 3] {
        let at = 4 * (texel.y * self.mask.width + texel.x) as usize;
        [self.mask.rgba[at], self.mask.rgba[at + 1], self.mask.rgba[at + 2]]
    }
}
