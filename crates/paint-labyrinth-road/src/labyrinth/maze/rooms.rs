//! Step 5: rooms from the sealed regions, and a clearing for the shop.
//!
//! A sealed region gets just one way in, so no room can lead round a gate.

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Grid;

use super::gates::Cut;
use super::{SIDES, Tile, cells, inner_pillars};

/// A region of more cells than this stays a maze, and is simply let into.
const LARGEST_ROOM: usize = 9;
const CORNERS: [IVec2; 4] = [IVec2::ONE, IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1)];

/// Opens up the sealed regions, and gives the cells of each treasure room.
pub(super) fn carve(tiles: &mut Grid<Tile>, with_treasure: bool) -> Vec<Vec<IVec2>> {
    let (mut found, mut sealed) = (Grid::filled(tiles.size(), false), Vec::new());
    for first in cells(tiles.size()) {
        if tiles[first] == Tile::Sealed && !found[first] {
            sealed.push(region(tiles, first, &mut found));
        }
    }
    // Opening one region can bring a path up to another, so sweep up and down while any opens.
    let mut treasuries = Vec::new();
    loop {
        let waiting = sealed.len();
        for region in std::mem::take(&mut sealed) {
            let Some(doorway) = doorway(tiles, &region) else {
                sealed.push(region);
                continue;
            };
            let is_room = (2..=LARGEST_ROOM).contains(&region.len());
            unseal(tiles, &region, is_room);
            tiles[doorway] = if is_room && with_treasure { Tile::Cracked } else { Tile::Floor };
            treasuries.extend((is_room && with_treasure).then_some(region));
        }
        if sealed.len() == waiting {
            return treasuries;
        }
        sealed.reverse();
    }
}

fn unseal(tiles: &mut Grid<Tile>, region: &[IVec2], is_room: bool) {
    for at in region.iter().flat_map(|cell| [*cell, *cell + IVec2::X, *cell + IVec2::Y]) {
        if tiles[at] == Tile::Sealed {
            tiles[at] = if is_room { Tile::Room } else { Tile::Floor };
        }
    }
    if is_room {
        knock_through(tiles, region);
    }
}

/// The cells that are joined to `first`.
fn region(tiles: &Grid<Tile>, first: IVec2, found: &mut Grid<bool>) -> Vec<IVec2> {
    let (mut region, mut done) = (vec![first], 0);
    found[first] = true;
    while let Some(&cell) = region.get(done) {
        done += 1;
        for side in SIDES {
            if tiles[cell + side].is_open() && !found[cell + side * 2] {
                found[cell + side * 2] = true;
                region.push(cell + side * 2);
            }
        }
    }
    region
}

/// A wall between the region and a path.
fn doorway(tiles: &Grid<Tile>, region: &[IVec2]) -> Option<IVec2> {
    let mut walls = region.iter().flat_map(|cell| SIDES.map(|side| (*cell + side, side)));
    walls.find(|(wall, side)| tiles.get(*wall + *side) == Some(Tile::Floor)).map(|(wall, _)| wall)
}

/// Takes out every wall that has the room on all sides.
fn knock_through(tiles: &mut Grid<Tile>, room: &[IVec2]) {
    for &cell in room {
        let has = |step: IVec2| room.contains(&(cell + step * 2));
        for step in [IVec2::X, IVec2::Y, IVec2::ONE] {
            if has(step) && has(step.with_x(0)) && has(step.with_y(0)) {
                tiles[cell + step] = Tile::Room;
            }
        }
    }
}

/// Clears the ground round a pillar on the way, and gives the floor in front of its stall.
pub(super) fn clear_shop(tiles: &mut Grid<Tile>, cut: &Cut) -> Option<IVec2> {
    let size = tiles.size();
    // Its four cells must share a zone, or the clearing would be a way round a gate.
    let suits = |pillar: &IVec2| {
        CORNERS.iter().all(|corner| {
            let cell = *pillar + *corner;
            tiles.get(cell) == Some(Tile::Floor) && cut.zones[cell] == cut.zones[*pillar + 1]
        })
    };
    let (early, late) = cut.solution.split_at(cut.solution.len() * 2 / 5);
    let on_the_way = late.iter().chain(early.iter().rev()).filter(|at| at.x & at.y & 1 == 1);
    let beside = on_the_way.flat_map(|cell| CORNERS.map(|corner| *cell + corner));
    let stall = beside.chain(inner_pillars(size)).find(suits)?;
    SIDES.iter().chain(&CORNERS).for_each(|step| tiles[stall + *step] = Tile::Room);
    tiles[stall] = Tile::Stall;
    Some(stall + IVec2::Y)
}
