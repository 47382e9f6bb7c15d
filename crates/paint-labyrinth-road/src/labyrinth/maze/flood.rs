//! Steps 3 and 4: flood from the start, breaking walls when stuck; then flood back from the end.
//!
//! Every step costs the same, so Dijkstra's priority queue is a plain first-in, first-out list.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Grid;

use super::{SIDES, Tile};

/// The distance of a place that no flood reached.
pub const UNREACHED: u32 = u32::MAX;

/// Spreads from `sources`, whose distances are set, and tells `visit` of each place reached.
fn spread(
    tiles: &Grid<Tile>,
    distance: &mut Grid<u32>,
    sources: &[IVec2],
    mut visit: impl FnMut(IVec2),
) {
    let mut queue: VecDeque<IVec2> = sources.iter().copied().collect();
    while let Some(at) = queue.pop_front() {
        visit(at);
        let steps = distance[at] + 1;
        for side in SIDES {
            let next = at + side;
            if tiles[next].is_passable() && distance[next] == UNREACHED {
                distance[next] = steps;
                queue.push_back(next);
            }
        }
    }
}

/// Steps from the nearest of `sources` to everywhere.
pub(crate) fn distances(tiles: &Grid<Tile>, sources: &[IVec2]) -> Grid<u32> {
    let mut distance = Grid::filled(tiles.size(), UNREACHED);
    sources.iter().for_each(|source| distance[*source] = 0);
    spread(tiles, &mut distance, sources, |_| {});
    distance
}

/// The way from a flood's source to `goal`, found by walking downhill from the goal.
pub(super) fn way_to(distance: &Grid<u32>, goal: IVec2) -> Vec<IVec2> {
    let downhill = |at: &IVec2| {
        SIDES.into_iter().map(|side| *at + side).find(|next| distance[*next] < distance[*at])
    };
    let last = Some(goal).filter(|goal| distance[*goal] != UNREACHED);
    let mut way: Vec<IVec2> = std::iter::successors(last, downhill).collect();
    way.reverse();
    way
}

/// Breaks walls until the end can be reached, and gives them.
pub(super) fn break_through(tiles: &mut Grid<Tile>, start: IVec2, end: IVec2) -> Vec<IVec2> {
    let mut distance = Grid::filled(tiles.size(), UNREACHED);
    let (mut closest, mut reached, mut broken) = (BinaryHeap::new(), Vec::new(), Vec::new());
    let mut source = start;
    distance[start] = 0;
    loop {
        spread(tiles, &mut distance, &[source], |at| {
            reached.extend((at.x & at.y & 1 == 1).then_some(at));
        });
        if distance[end] != UNREACHED {
            return broken;
        }
        // Right comes first in SIDES. The others serve when it is the coast, or opens nothing new.
        let way_out = |cell: IVec2| {
            SIDES.into_iter().find(|side| {
                let beyond = cell + *side * 2;
                tiles.get(beyond) == Some(Tile::Floor) && distance[beyond] == UNREACHED
            })
        };
        let walled_in = reached.drain(..).filter(|cell| way_out(*cell).is_some());
        closest.extend(walled_in.map(|at| Reverse((at.distance_squared(end), at.to_array()))));
        let (cell, side) = loop {
            let Some(&Reverse((_, cell))) = closest.peek() else { return broken };
            match way_out(cell.into()) {
                Some(side) => break (IVec2::from(cell), side),
                None => closest.pop(),
            };
        };
        source = cell + side;
        (tiles[source], distance[source]) = (Tile::Floor, distance[cell] + 1);
        broken.push(source);
    }
}

/// Marks the floor that cannot be reached from the end.
pub(super) fn mark_sealed(tiles: &mut Grid<Tile>, start: IVec2, end: IVec2) {
    // The start's region differs from the end's only when no walls were broken.
    let mut distance = Grid::filled(tiles.size(), UNREACHED);
    for source in [end, start] {
        distance[source] = 0;
        spread(tiles, &mut distance, &[source], |_| {});
    }
    *tiles = Grid::from_fn(tiles.size(), |at| match tiles[at] {
        Tile::Floor if distance[at] == UNREACHED => Tile::Sealed,
        tile => tile,
    });
}
