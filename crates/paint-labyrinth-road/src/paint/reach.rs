//! Which points of a face paint can get to through the air, in as few rays as will do.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use oddmoves_core::glam::{UVec2, Vec2, Vec3};
use oddmoves_core::rapier3d::prelude::QueryFilter;

use super::brush::{Coat, Splat};
use super::face::{BLOCK, Face};
use super::spread::Stroke;
use super::{Canvas, Object};

/// A face that is fewer texels long than this is a speck.
const SPECK: f32 = 12.0;
/// A face with more of its own object less than this many metres over it is buried.
const SLAB: f32 = 0.45;

/// Shares rays between the texels of one face, since rays are the costly part of a splat.
pub(super) struct Sight<'a, F> {
    face: &'a Face,
    is_reached: F,
    /// Whether to try blocks of twice the size first.
    is_hasty: bool,
    known: BTreeMap<u64, bool>,
    /// The block last asked about, and what its corners agreed on.
    latest: Option<(UVec2, Option<bool>)>,
    /// Squares of four texels, in the current two rows, that are known to be out of sight.
    shadowed: Vec<UVec2>,
    pub rays: u32,
}

impl<F: Fn(Vec3) -> bool> Sight<'_, F> {
    pub fn reaches(&mut self, texel: UVec2, point: Vec3) -> bool {
        let block = texel / BLOCK;
        let agreed = match self.latest {
            Some((latest, agreed)) if latest == block => agreed,
            // On a sliver, one ray answers for a whole block.
            _ if self.face.is_sliver() => Some(self.ask(block, point)),
            // Elsewhere the block's corners do, unless the edge of a shadow runs between them.
            _ if self.is_hasty => self.agree(block / 2 * 2, 2).or_else(|| self.agree(block, 1)),
            _ => self.agree(block, 1),
        };
        self.latest = Some((block, agreed));
        agreed.unwrap_or_else(|| self.at_shadows_edge(texel, point))
    }

    /// In haste, a texel in shadow answers for three neighbours. One in sight never does, or paint
    /// would leak through thin walls.
    fn at_shadows_edge(&mut self, texel: UVec2, point: Vec3) -> bool {
        let is_reached = !self.shadowed.contains(&(texel / 2)) && self.cast(point);
        if self.is_hasty && !is_reached {
            self.shadowed.retain(|quad| quad.y == texel.y / 2);
            self.shadowed.push(texel / 2);
        }
        is_reached
    }

    /// What the corners of a square of blocks all say, if they say the same.
    fn agree(&mut self, block: UVec2, side: u32) -> Option<bool> {
        let corners = [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|corner| {
            let key = block + corner * side;
            self.ask(key, self.face.on_plane(key * BLOCK))
        });
        (corners == [corners[0]; 4]).then_some(corners[0])
    }

    fn ask(&mut self, key: UVec2, point: Vec3) -> bool {
        let cast = || {
            self.rays += 1;
            (self.is_reached)(point)
        };
        *self.known.entry(u64::from(key.y) << 32 | u64::from(key.x)).or_insert_with(cast)
    }

    fn cast(&mut self, point: Vec3) -> bool {
        self.rays += 1;
        (self.is_reached)(point)
    }
}

impl Object {
    /// Whether a face is a speck, such as a leaf, whose corners a splat would not change.
    pub(super) fn has_had(&self, face: &Face, splat: Splat) -> bool {
        let is_done = |corner: &Vec2| {
            let old = self.texel(corner.as_uvec2().min(self.mask_size() - 1));
            splat.over(old, u8::MAX) == old
        };
        let [a, b, c] = face.texels;
        let longest = a.distance(b).max(b.distance(c)).max(c.distance(a));
        longest < SPECK && face.texels.iter().all(is_done)
    }

    /// Whether a face lies wholly under a slab, as the top of an island's base does.
    pub(super) fn buries(&self, face: &Face) -> bool {
        let middle = face.corners.iter().sum::<Vec3>() / 3.0;
        let is_covered = |corner: &Vec3| {
            let point = corner.lerp(middle, 0.02) + self.offset;
            self.meets(point + Vec3::Y * 0.02, point + Vec3::Y * SLAB).is_some()
        };
        face.normal.y > 0.99 && face.corners.iter().chain([&middle]).all(is_covered)
    }
}

impl Stroke {
    /// Water goes right through a phantom, or its far side would go on bearing the painter.
    fn soaks(&self, object: &Object) -> bool {
        self.splat.coat == Coat::Water && object.is_phantom
    }

    /// Where its paint starts, and where it spreads over a face from. For a face that is turned
    /// away, it first steps out past its edge. That takes it round a corner, but not through a wall.
    fn way_to(&self, face: &Face, object: &Object) -> (Vec3, Vec3) {
        let height = (self.source - face.corners[0]).dot(face.normal);
        let source = self.source + object.offset;
        (source, source + face.normal * (0.15 - height).max(0.0))
    }
}

impl Canvas {
    /// Whether paint would have to go through something to come at a face, as with a floor's underside.
    pub(super) fn is_out_of_reach(&self, stroke: &Stroke, face: &Face) -> bool {
        let object = &self.objects[stroke.object];
        let (source, spreads_from) = stroke.way_to(face, object);
        object.model.is_none() && !stroke.soaks(object) && self.ray(source, spreads_from).is_some()
    }

    /// Which points of a face the paint can get to through the air.
    pub(super) fn sight<'a>(
        &'a self,
        stroke: &Stroke,
        face: &'a Face,
    ) -> Sight<'a, impl Fn(Vec3) -> bool + use<'a>> {
        let is_clear = |from, to| self.physics.ray(from, to, QueryFilter::default()).is_none();
        let offset = self.objects[stroke.object].offset;
        let height = (stroke.source - face.corners[0]).dot(face.normal);
        let (source, spreads_from) = stroke.way_to(face, &self.objects[stroke.object]);
        let soaks = stroke.soaks(&self.objects[stroke.object]);
        let gets_there = LazyCell::new(move || is_clear(source, spreads_from));
        // A model's sheet may be seen from behind, and has one mask for both its sides.
        let is_from_behind = height < 0.0 && self.objects[stroke.object].model.is_some();
        // Each stair hides the tread below it, so there paint may also fly out level, and drop.
        let may_drop = self.has_light_brush && face.is_a_tread() && height > 0.0;
        let drops_to = move |end: Vec3| {
            let above = end.with_y(source.y);
            may_drop && is_clear(source, above) && is_clear(above, end)
        };
        // Stopping a texel short lets paint creep just under what stands on the face, with no gap.
        let is_reached = move |point: Vec3| {
            let end = point + offset + face.normal * 0.03;
            let behind = point + offset - face.normal * 0.03;
            soaks
                || *gets_there && is_clear(spreads_from, end.move_towards(spreads_from, 0.22))
                || drops_to(end)
                || is_from_behind && is_clear(source, behind)
        };
        let is_hasty = self.has_light_brush && face.is_broad();
        Sight {
            face,
            is_reached,
            is_hasty,
            known: BTreeMap::new(),
            latest: None,
            shadowed: Vec::new(),
            rays: 0,
        }
    }
}
