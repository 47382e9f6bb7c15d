//! Step 2: a border, and more walls for richer junctions.

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::{Grid, Rng};

use super::{SIDES, Tile, inner_pillars};

/// Walls the border, and any pillar left open. Walls then never meet only at a corner.
pub(super) fn frame(tiles: &mut Grid<Tile>) {
    let size = tiles.size();
    let across = (0..size.x).flat_map(|x| [IVec2::new(x, 0), IVec2::new(x, size.y - 1)]);
    let down = (0..size.y).flat_map(|y| [IVec2::new(0, y), IVec2::new(size.x - 1, y)]);
    across.chain(down).chain(inner_pillars(size)).for_each(|at| tiles[at] = Tile::Wall);
}

/// Gives every lone pillar, and some others, one more wall.
pub(super) fn add_walls(tiles: &mut Grid<Tile>, chance: f32, rng: &mut Rng) {
    for pillar in inner_pillars(tiles.size()) {
        let is_open = |side: &IVec2| tiles[pillar + *side].is_open();
        let gaps = SIDES.into_iter().filter(is_open).count();
        if (gaps == 4 || rng.chance(chance))
            && let Some(side) = SIDES.into_iter().filter(is_open).nth(rng.below(gaps))
        {
            tiles[pillar + side] = Tile::Wall;
        }
    }
}
