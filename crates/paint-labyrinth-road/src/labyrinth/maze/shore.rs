//! The island: a second automaton votes noise into a blobby coast.

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::procgen::{Automaton, Grid, Noise, Rng};

use super::{SIDES, Tile, cells};

/// A smaller maze has no ground to spare.
pub(super) const SMALLEST_ISLAND: i32 = 21;

/// Drowns the edges of the maze, and walls what is left.
pub(super) fn shape(tiles: &mut Grid<Tile>, rng: &mut Rng) {
    let land = mainland(&vote(tiles.size() / 2, rng));
    let is_land = |x: i32, y: i32| land.get(IVec2::new(x >> 1, y >> 1)) == Some(true);
    *tiles = Grid::from_fn(tiles.size(), |at| {
        // A cell touches only itself, a slot two cells, and a pillar four.
        let (x, y) = (at.x, at.y);
        match [is_land(x - 1, y - 1), is_land(x, y - 1), is_land(x - 1, y), is_land(x, y)] {
            [true, true, true, true] => tiles[at],
            [false, false, false, false] => Tile::Outside,
            _ => Tile::Wall,
        }
    });
}

/// One vote for each of the maze's cells. Land is likelier inland, and the majority wins.
fn vote(size: IVec2, rng: &mut Rng) -> Grid<bool> {
    let (bays, half) = (Noise::new(rng.bits()), size.as_vec2() / 2.0);
    let cells = Grid::from_fn(size, |at| {
        let from_middle = (at.as_vec2() + 0.5 - half) / half;
        let outward = (from_middle * from_middle).dot(Vec2::ONE).sqrt() * 0.6
            + from_middle.abs().max_element() * 0.4;
        outward < 0.55 || {
            let coast = 0.95 + 0.4 * bays.plane(from_middle.as_dvec2() * 1.9);
            rng.chance(0.55 + (coast.min(1.0) - outward) * 4.0)
        }
    });
    let mut sea = Automaton { cells, outside: false };
    sea.settle(4, |cell| cell.neighbours() + u8::from(cell.alive) >= 5);
    sea.cells
}

/// The land that is joined to the middle. Islets would be out of any path's reach.
fn mainland(land: &Grid<bool>) -> Grid<bool> {
    let mut joined = Grid::filled(land.size(), false);
    let mut open = vec![land.size() / 2];
    joined[land.size() / 2] = true;
    while let Some(at) = open.pop() {
        for next in SIDES.map(|side| at + side) {
            if land.get(next) == Some(true) && !joined[next] {
                joined[next] = true;
                open.push(next);
            }
        }
    }
    joined
}

/// The leftmost and rightmost cells, each as near the middle row as can be.
pub(super) fn landings(tiles: &Grid<Tile>) -> (IVec2, IVec2) {
    let middle = tiles.size().y / 2;
    ends_by(tiles, |at, way| (at.x * way, -(at.y - middle).abs()))
}

/// The leftmost cell of the top row and the rightmost of the bottom one, to cross a tall maze by.
pub(super) fn landings_lengthwise(tiles: &Grid<Tile>) -> (IVec2, IVec2) {
    ends_by(tiles, |at, way| (at.y * way, at.x * way))
}

/// The best cell for the start, whose way is -1, and for the end, whose way is 1.
fn ends_by(tiles: &Grid<Tile>, merit: impl Fn(IVec2, i32) -> (i32, i32)) -> (IVec2, IVec2) {
    let best = |way: i32| {
        let ashore = cells(tiles.size()).filter(|at| tiles[*at].is_open());
        ashore.max_by_key(|at| merit(*at, way)).unwrap_or((tiles.size() / 2) | 1)
    };
    (best(-1), best(1))
}
