//! The body in slices, which is how both coats are drawn.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{lerp, ramp};
use oddmoves_shell::Blend;

use super::face::Coat;
use super::paint::depth;
use crate::{PART_RADIUS, SnakeBeast};

/// A slice of the body: the spine, and the parts to its left and right.
#[derive(Clone, Copy)]
pub struct Rib {
    pub at: Vec2,
    pub forward: Vec2,
    pub parts: [Vec2; 2],
    /// How fast the head went here. Fur lies flat where it hurried.
    pub speed: f32,
}

impl Blend for Rib {
    fn blend(&self, other: &Self, t: f32) -> Self {
        Self {
            at: self.at.lerp(other.at, t),
            forward: self.forward.lerp(other.forward, t).normalize_or(other.forward),
            parts: [0, 1].map(|side| self.parts[side].lerp(other.parts[side], t)),
            speed: lerp(self.speed, other.speed, t),
        }
    }
}

impl Rib {
    /// From the right part at -1, through the spine, to the left part at 1.
    pub fn across(&self, side: f32) -> Vec2 {
        self.at.lerp(self.parts[usize::from(side < 0.0)], side.abs())
    }

    pub fn half_width(&self) -> f32 {
        self.parts[0].distance(self.parts[1]) / 2.0 + PART_RADIUS
    }

    /// Light comes from above, whichever way up the beast is.
    pub fn colour(&self, side: f32, coat: Coat) -> Colour {
        let height = self.forward.x * side - side * side * 0.25 * (1.0 - self.forward.x.abs());
        coat.belly.mix(coat.flank, ramp(-1.1, -0.1, height)).mix(coat.back, ramp(-0.3, 0.6, height))
    }
}

/// The head, and then each bone.
pub fn ribs(game: &SnakeBeast) -> Vec<Rib> {
    let (beast, mut parts) = (game.beast(), game.beast().parts());
    let head = Rib {
        at: beast.head.at,
        forward: beast.head.forward(),
        parts: [beast.head.at; 2],
        speed: 0.0,
    };
    let bones = beast.bones.iter().map(|bone| {
        let (at, forward) = (bone.record.at, bone.record.forward());
        let scaled =
            [1.0, -1.0].map(|side| at + forward.perp() * side * (bone.flanks[0] - PART_RADIUS));
        let parts = parts.next().map_or(scaled, |parts| parts.map(|part| part.at));
        Rib {
            at,
            forward,
            parts,
            speed: bone.record.velocity.length().min(beast.head.velocity.length()),
        }
    });
    [head].into_iter().chain(bones).collect()
}

/// Each rib lies behind the last, so that the front of the body crosses over the back.
pub fn rib_depth(index: f32, ribs: &[Rib]) -> f32 {
    depth::BODY - index * (0.24 / ribs.len() as f32).min(0.005)
}
