//! The islands that somebody once planned, each of which a wave crosses in a way of its own.

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Rng;

use super::outline::Outline;
use crate::labyrinth::world::isle::Kind;

/// Tiles from one hedge to the next, round the home garden's lawns and the market's courts.
const LAWN: IVec2 = IVec2::new(9, 8);
const COURT: i32 = 4;
/// Tiles between the posts that break up the allotment's rows.
const ROW: i32 = 12;
/// The odds that a tile of the heath is a boulder.
const BOULDERS: f32 = 0.1;

/// The rest have gone wild, and are mazes.
pub(super) fn is_laid_out(kind: Kind) -> bool {
    matches!(kind, Kind::Garden | Kind::Parterre | Kind::Market | Kind::Allotment | Kind::Heath)
}

/// The map's symbol at a place on an island of that size, unless it is a maze.
pub(super) fn laid_out(outline: &Outline, at: IVec2, size: IVec2, rng: &mut Rng) -> Option<char> {
    let from_shore = at.min(size - 1 - at).min_element();
    let hedge_if = |is_hedge| if is_hedge { '#' } else { '.' };
    Some(match outline.kind {
        // Wide lawns, where one cut can be watched going round them all.
        Kind::Garden => hedge_if(at.x % LAWN.x == 4 || at.y % LAWN.y == 7 - outline.hand.max(0)),
        // Rings, each with its blossom somewhere round it.
        Kind::Parterre => hedge_if(from_shore % 3 == 0),
        // Small courts with stone corners, so that a cut opens one wall only.
        Kind::Market => match (at % COURT).to_array() {
            [0, 0] => 'X',
            [x, y] => hedge_if(x == 0 || y == 0),
        },
        // Long rows, to be ridden from post to post.
        Kind::Allotment if at.y % 2 == 0 && (at.x + at.y * 2) % ROW == 0 => 'X',
        Kind::Allotment => hedge_if(at.y % 2 == 0 || at.x % ROW == 5),
        // Open ground between three hedges, with nothing to hide a lantern from its wisps.
        Kind::Heath if at.x % 11 == 6 => '#',
        Kind::Heath if rng.chance(BOULDERS) => 'X',
        Kind::Heath => '.',
        _ => return None,
    })
}
