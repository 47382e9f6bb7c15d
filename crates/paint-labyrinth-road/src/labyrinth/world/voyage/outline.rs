//! The shape of each kind of island, from above and from the side.

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::procgen::Rng;

use crate::labyrinth::world::isle::Kind;

/// Tiles from the middle of an island to its furthest shores.
pub(super) const HALF: IVec2 = IVec2::new(17, 11);
/// Tiles east or west of the middle through which the tide runs.
pub(super) const CREEKS: std::ops::RangeInclusive<i32> = 7..=10;

/// What a seed makes of one island. Places are tiles from its middle.
pub(super) struct Outline {
    pub kind: Kind,
    /// How far each quarter of a round shore bulges.
    lobes: [f32; 4],
    /// 1, or -1 for the mirror image.
    pub hand: i32,
}

/// 0 in the middle, and 1 on the oval that fills the island's room.
fn outward(at: IVec2) -> f32 {
    (at.as_vec2() / (HALF.as_vec2() + 0.5)).length()
}

impl Outline {
    pub fn new(kind: Kind, rng: &mut Rng) -> Self {
        Self { kind, lobes: [(); 4].map(|()| rng.range(0.85, 1.2)), hand: rng.pick(&[1, -1]) }
    }

    pub fn is_land(&self, at: IVec2) -> bool {
        let (at, [across, along]) = (at * IVec2::new(self.hand, 1), at.abs().to_array());
        let lobe = self.lobes[usize::from(at.x > 0) + 2 * usize::from(at.y > 0)];
        let is_bay = |middle: Vec2| at.as_vec2().distance(middle) < 5.5;
        let is_in_shape = match self.kind {
            Kind::Parterre => true,
            Kind::Garden | Kind::Wood => outward(at) < lobe,
            // A lozenge, a cross, a hexagon, a wedge, three rocks in a row, and an S.
            Kind::Allotment => (at.x * 2 + at.y).abs() < 29,
            Kind::Market => across <= 7 || along <= 5,
            Kind::Frost => across + along <= 18,
            Kind::Heath => across <= 15 + at.y,
            Kind::Tide if CREEKS.contains(&across) => along <= 5,
            Kind::Tide => outward(at) < lobe + 0.1,
            Kind::Fog => {
                outward(at) < 1.15 && !is_bay(Vec2::new(6.0, -8.0)) && !is_bay(Vec2::new(-6.0, 8.0))
            }
        };
        is_in_shape && at.abs().cmple(HALF).all()
    }

    /// No tile is more than one terrace above its neighbour, and the middle square is level.
    pub fn terrace(&self, at: IVec2) -> u8 {
        let from_shore = (HALF - at.abs()).min_element().max(0);
        match self.kind {
            Kind::Parterre => (from_shore / 3) as u8,
            Kind::Allotment => (from_shore / 4).min(2) as u8,
            Kind::Wood => u8::from(outward(at) < 0.7) + u8::from(outward(at) < 0.42),
            Kind::Tide => u8::from(at.x.abs() < *CREEKS.start() - 1 && from_shore > 3),
            // One raised lawn, off the way, on which to learn about steps.
            Kind::Garden => {
                u8::from((4..=11).contains(&(at.x * self.hand)) && (-8..=-3).contains(&at.y))
            }
            Kind::Market | Kind::Heath | Kind::Frost | Kind::Fog => 0,
        }
    }
}
