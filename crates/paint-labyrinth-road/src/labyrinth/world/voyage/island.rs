//! One island of a voyage: a garden's layout or a maze from the first automaton, given to the
//! second to live in.

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::{Grid, Rng};

use super::layout::laid_out;
use super::outline::{CREEKS, HALF, Outline};
use crate::labyrinth::maze::{Maze, Plan, SIDES};
use crate::labyrinth::world::isle::{Isle, Kind, Land};
use crate::labyrinth::{Tuning, square};

/// Places from an island's corner. The lanes to the jetties all point at the middle.
pub(super) const MIDDLE: IVec2 = IVec2::new(25, 24);
pub(crate) const ISLAND_BRAZIER: IVec2 = IVec2::new(26, 25);
pub(super) const STALL: IVec2 = IVec2::new(23, 23);
const MAZE_CORNER: IVec2 = IVec2::new(MIDDLE.x - HALF.x, MIDDLE.y - HALF.y);
const MAZE_SIZE: IVec2 = IVec2::new(2 * HALF.x + 1, 2 * HALF.y + 1);
/// Tiles from one wall of a wild island to the next. Two of path between them can be read at a run.
const STRIDE: i32 = 3;
/// The odds that a gap is grown over, which breaks the maze into yards that only a wave joins.
const OVERGROWN: f32 = 0.04;
/// The odds that a pillar is stone. Those stop a wave, so one cut does not open everything.
const STONY: f32 = 0.22;
/// The odds that a hedge between two paths flowers, besides those that have to.
const FLOWERING: f32 = 0.015;
/// The odds of loot on a tile of path, and that it is then oil.
const LOOT: (f32, f32) = (0.03, 0.12);

/// Where the boat lies on one side.
pub(super) fn mooring(side: IVec2) -> IVec2 {
    MIDDLE + side * IVec2::new(21, 16)
}

/// `doors` are where its secrets begin, just north of the maze.
pub(super) fn grow(land: &mut Land, isle: Isle, jetties: &[IVec2], doors: &[IVec2], rng: &mut Rng) {
    let from_jetties = jetties.iter().map(|side| (mooring(*side), -*side));
    let from_doors = doors.iter().map(|door| (*door + IVec2::Y, IVec2::Y));
    let lanes: Vec<_> = from_jetties.chain(from_doors).collect();
    let (mut map, outline) = loop {
        let outline = Outline::new(isle.kind, rng);
        let mut map = maze(isle, &outline, rng);
        lanes.iter().for_each(|(from, way)| lay_lane(&mut map, *from, *way));
        square(MIDDLE, 2).for_each(|at| map[at] = '.');
        map[MIDDLE - IVec2::Y * 2] = 'L';
        join_yards(&mut map, &outline, rng);
        // Now and then a lane ends in a yard that only stone and sea surround.
        if lanes.iter().all(|(from, _)| map[*from] == '.') {
            break (map, outline);
        }
    };
    // The brazier's clearing takes in no hedge but those at the edge of the square.
    map[ISLAND_BRAZIER] = 'B';
    if matches!(isle.kind, Kind::Garden | Kind::Market | Kind::Heath) {
        map[STALL] = '$';
    }
    furnish(&mut map, isle.kind, rng);
    for at in map.places().filter(|at| map[*at] != ' ') {
        land.draw(isle.corner + at, map[at]);
        if map[at] != 'W' {
            land.plots[isle.corner + at].terrace = outline.terrace(at - MIDDLE);
        }
    }
}

fn maze(isle: Isle, outline: &Outline, rng: &mut Rng) -> Grid<char> {
    let size = MAZE_SIZE / STRIDE * 2 + 3;
    let plan = Plan { size, gates: Some(0), wisps: Some(0), flasks: 0.0, shop: false };
    let plain = Tuning { shoreline: false, rooms: false, ..Tuning::default() };
    let grown = Maze::grow(plan, rng.bits(), &plain).tiles;
    let stone = if isle.kind == Kind::Wood { 'Y' } else { 'X' };
    let wild = Grid::from_fn(size, |at| match (at % 2).element_sum() {
        0 if rng.chance(STONY) => stone,
        0 => '#',
        1 if !grown[at].is_open() || rng.chance(OVERGROWN) => '#',
        _ => '.',
    });
    Grid::from_fn(isle.size, |place| {
        if !outline.is_land(place - MIDDLE) {
            return ' ';
        }
        let at = place - MAZE_CORNER;
        let in_wild = at / STRIDE * 2 + (at % STRIDE).signum();
        laid_out(outline, at, MAZE_SIZE, rng).unwrap_or(wild[in_wild])
    })
}

/// Lays path from a place until it meets some, or comes level with the middle.
fn lay_lane(map: &mut Grid<char>, from: IVec2, way: IVec2) {
    let mut at = from;
    while map[at] != '.' && (MIDDLE - at).dot(way) > 0 {
        map[at] = '.';
        at += way;
    }
}

/// Floods from the middle. When the flood is stuck it makes blossom of a hedge with new path behind
/// it, or builds steps at a ledge. Both work from either side, so a way can always be made back.
fn join_yards(map: &mut Grid<char>, outline: &Outline, rng: &mut Rng) {
    let terrace = |at: IVec2| outline.terrace(at - MIDDLE);
    let mut is_reached = Grid::filled(map.size(), false);
    // Each join is a tile, what it would become, and the path that this would lead to.
    let (mut open, mut joins) = (vec![MIDDLE], Vec::new());
    while !open.is_empty() || !joins.is_empty() {
        while let Some(at) = open.pop() {
            if std::mem::replace(&mut is_reached[at], true) {
                continue;
            }
            for side in SIDES {
                let (next, beyond) = (at + side, at + side * 2);
                match map.get(next) {
                    Some('.') if terrace(next) == terrace(at) => open.push(next),
                    Some('.') if terrace(next) < terrace(at) => joins.push((next, '=', next)),
                    Some('.') => joins.push((at, '=', next)),
                    Some('#') if map.get(beyond) == Some('.') => joins.push((next, '*', beyond)),
                    _ => {}
                }
            }
        }
        if !joins.is_empty() {
            let (at, symbol, beyond) = joins.swap_remove(rng.below(joins.len()));
            if !is_reached[beyond] || rng.chance(FLOWERING) {
                map[at] = symbol;
                open.push(beyond);
            }
        }
    }
    for at in map.places() {
        if map[at] == '.' && !is_reached[at] {
            map[at] = 'X';
        }
    }
}

/// Loot, and whatever makes this kind of island itself.
fn furnish(map: &mut Grid<char>, kind: Kind, rng: &mut Rng) {
    let plain = map.clone();
    let is_way = |at: IVec2| matches!(plain.get(at), Some('.' | '*'));
    for at in plain.places() {
        let from_middle = (at - MIDDLE).abs();
        if !from_middle.cmplt(HALF).all() || from_middle.max_element() <= 3 {
            continue;
        }
        // Ice lies only in straight runs, so no turning is ever slid past.
        let is_straight = SIDES.into_iter().any(|side| {
            let is_walled = !is_way(at + side) && !is_way(at - side * 2) && is_way(at - side);
            is_walled && is_way(at + side.perp()) && is_way(at - side.perp())
        });
        let is_in_creek = CREEKS.contains(&from_middle.x);
        map[at] = match (plain[at], kind) {
            ('.', Kind::Tide) if is_in_creek => ',',
            ('#', Kind::Tide) if is_in_creek && rng.chance(0.04) => 'w',
            ('.', Kind::Frost) if is_straight => '_',
            ('.', _) if rng.chance(LOOT.0) => {
                if rng.chance(LOOT.1) {
                    'o'
                } else {
                    'c'
                }
            }
            ('Y', _) if rng.chance(0.25) => 'W',
            ('X', Kind::Fog | Kind::Heath) if rng.chance(0.1) => 'W',
            (symbol, _) => symbol,
        };
    }
    if kind == Kind::Allotment {
        map[MIDDLE + IVec2::new(2, -1)] = 'G';
    }
}
