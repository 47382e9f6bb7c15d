//! Choke points. The maze is full of loops, so a gate on the way could simply be walked round.
//!
//! Every way to the end must cross each contour of the distance from the start. So pick a contour,
//! flood back to it from the end, and wall every crossing but the solution's. That one is the gate.

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Grid;

use super::flood::{distances, way_to};
use super::{SIDES, Tile};

/// The fewest steps between gates.
const SPACING: usize = 6;

pub(super) struct Cut {
    pub gates: Vec<IVec2>,
    /// How many gates lie before each cell.
    pub zones: Grid<u8>,
    pub solution: Vec<IVec2>,
}

/// One at 31 cells a side, two at 45, three at 80 and nineteen at 2001.
pub(super) fn count_for(size: IVec2) -> u32 {
    (size.element_product().unsigned_abs().isqrt() / 5).isqrt().saturating_sub(1)
}

/// How many fit along a solution of this length.
pub(super) fn room_along(steps: usize) -> usize {
    (steps / SPACING).saturating_sub(1)
}

pub(super) fn cut(tiles: &mut Grid<Tile>, start: IVec2, end: IVec2, wanted: u32) -> Cut {
    let distance = distances(tiles, &[start]);
    let solution = way_to(&distance, end);
    let count = (wanted as usize).min(room_along(solution.len()));
    // Odd steps of the solution are slots.
    let steps: Vec<usize> =
        (1..=count).map(|gate| (solution.len() * gate / (count + 1)) | 1).collect();

    let mut zones = Grid::filled(tiles.size(), 0);
    for (index, &step) in steps.iter().enumerate().rev() {
        let (zone, first) = (index as u8 + 1, solution[step + 1]);
        let mut open = vec![first];
        zones[first] = zone;
        while let Some(cell) = open.pop() {
            for side in SIDES {
                let (slot, beyond) = (cell + side, cell + side * 2);
                if !tiles[slot].is_open() {
                    continue;
                } else if distance[slot] == step as u32 {
                    tiles[slot] = Tile::Wall;
                } else if zones[beyond] == 0 {
                    zones[beyond] = zone;
                    open.push(beyond);
                }
            }
        }
        tiles[solution[step]] = Tile::Gate;
    }
    Cut { gates: steps.iter().map(|step| solution[*step]).collect(), zones, solution }
}
