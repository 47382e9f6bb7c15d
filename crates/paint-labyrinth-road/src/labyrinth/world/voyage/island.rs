//! One island of a voyage: a garden's layout or a maze from the first automaton, given to the
//! second to live in.

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::{Grid, Rng};

use super::layout::{is_laid_out, laid_out};
use crate::labyrinth::maze::{Maze, Plan, SIDES};
use crate::labyrinth::world::isle::{Isle, Kind, Land};
use crate::labyrinth::{Tuning, square};

/// Places from an island's corner. The lanes to the jetties all point at the middle.
pub(super) const MIDDLE: IVec2 = IVec2::new(25, 24);
pub(crate) const ISLAND_BRAZIER: IVec2 = IVec2::new(26, 25);
pub(super) const STALL: IVec2 = IVec2::new(23, 23);
const MAZE_CORNER: IVec2 = IVec2::new(8, 13);
const MAZE_SIZE: IVec2 = IVec2::new(35, 23);
/// The odds that a gap is grown over, which breaks the maze into yards that only a wave joins.
const OVERGROWN: f32 = 0.04;
/// The odds that a pillar is stone. Those stop a wave, so one cut does not open everything.
const STONY: f32 = 0.22;
/// The odds that a hedge between two paths flowers, besides those that have to.
const FLOWERING: f32 = 0.015;
/// The odds that a dead end holds something, and that it is then oil.
const LOOT: (f32, f32) = (0.3, 0.25);
/// The odds of a coin on a tile of an island that has no dead ends.
const STRAY_COINS: f32 = 0.03;

/// Where the boat lies on one side.
pub(super) fn mooring(side: IVec2) -> IVec2 {
    MIDDLE + side * IVec2::new(21, 16)
}

/// `doors` are where its secrets begin, just north of the maze.
pub(super) fn grow(land: &mut Land, isle: Isle, jetties: &[IVec2], doors: &[IVec2], rng: &mut Rng) {
    let mut map = maze(isle, rng);
    for side in jetties {
        lay_lane(&mut map, mooring(*side), -*side);
    }
    for door in doors {
        lay_lane(&mut map, *door + IVec2::Y, IVec2::Y);
    }
    square(MIDDLE, 2).for_each(|at| map[at] = '.');
    map[MIDDLE - IVec2::Y * 2] = 'L';
    join_yards(&mut map, rng);
    // The brazier's clearing takes in no hedge but those at the edge of the square.
    map[ISLAND_BRAZIER] = 'B';
    if matches!(isle.kind, Kind::Garden | Kind::Market | Kind::Heath) {
        map[STALL] = '$';
    }
    furnish(&mut map, isle.kind, rng);
    for at in map.places().filter(|at| map[*at] != ' ') {
        land.draw(isle.corner + at, map[at]);
    }
}

fn maze(isle: Isle, rng: &mut Rng) -> Grid<char> {
    let plan = Plan { size: MAZE_SIZE, gates: Some(0), wisps: Some(0), flasks: 0.0, shop: false };
    let plain = Tuning { shoreline: false, rooms: false, ..Tuning::default() };
    let grown = Maze::grow(plan, rng.bits(), &plain);
    // How much of each corner the sea has taken.
    let bites = [(); 4].map(|()| 3 + rng.below(7) as i32);
    Grid::from_fn(isle.size, |place| {
        let (at, from_middle) = (place - MAZE_CORNER, place - MIDDLE);
        let bite = bites[usize::from(from_middle.x > 0) + 2 * usize::from(from_middle.y > 0)];
        let is_bitten = (MAZE_SIZE / 2 - from_middle.abs()).element_sum() < bite;
        let Some(tile) = grown.tiles.get(at).filter(|_| !is_bitten) else { return ' ' };
        if let Some(symbol) = laid_out(isle.kind, at, MAZE_SIZE, rng) {
            return symbol;
        }
        match (at % 2).element_sum() {
            0 if rng.chance(STONY) => {
                if isle.kind == Kind::Wood {
                    'Y'
                } else {
                    'X'
                }
            }
            0 => '#',
            1 if !tile.is_open() || rng.chance(OVERGROWN) => '#',
            _ => '.',
        }
    })
}

/// Lays path from a place until it meets some.
fn lay_lane(map: &mut Grid<char>, from: IVec2, way: IVec2) {
    let mut at = from;
    while map.get(at).is_some_and(|symbol| symbol != '.') {
        map[at] = '.';
        at += way;
    }
}

/// Floods from the middle, and when the flood is stuck makes blossom of a hedge with new path
/// behind it. Blossom can be cut from either side, so a way can always be made, and made back.
fn join_yards(map: &mut Grid<char>, rng: &mut Rng) {
    let mut is_reached = Grid::filled(map.size(), false);
    let (mut open, mut walls) = (vec![MIDDLE], Vec::new());
    while !open.is_empty() || !walls.is_empty() {
        while let Some(at) = open.pop() {
            if std::mem::replace(&mut is_reached[at], true) {
                continue;
            }
            for side in SIDES {
                match map.get(at + side) {
                    Some('.') => open.push(at + side),
                    Some('#') if map.get(at + side * 2) == Some('.') => {
                        walls.push((at + side, side))
                    }
                    _ => {}
                }
            }
        }
        if !walls.is_empty() {
            let (wall, side) = walls.swap_remove(rng.below(walls.len()));
            if !is_reached[wall + side] || rng.chance(FLOWERING) {
                map[wall] = '*';
                open.push(wall + side);
            }
        }
    }
    for at in map.places() {
        if map[at] == '.' && !is_reached[at] {
            map[at] = 'X';
        }
    }
}

/// Loot in the dead ends, and whatever makes this kind of island itself.
fn furnish(map: &mut Grid<char>, kind: Kind, rng: &mut Rng) {
    let plain = map.clone();
    let is_way = |at: IVec2| matches!(plain.get(at), Some('.' | '*'));
    for at in plain.places() {
        let from_middle = (at - MIDDLE).abs();
        let is_in_maze = from_middle.cmplt(MAZE_SIZE / 2).all() && from_middle.max_element() > 3;
        if !is_in_maze {
            continue;
        }
        let [east, north, south, west] = SIDES.map(|side| is_way(at + side));
        let ways = [east, north, south, west].into_iter().filter(|it| *it).count();
        // Ice lies only in straight runs, so no turning is ever slid past.
        let is_straight = ways == 2 && east == west;
        let is_in_creek = (7..=10).contains(&from_middle.x);
        map[at] = match (plain[at], kind) {
            ('.', Kind::Tide) if is_in_creek => ',',
            ('#', Kind::Tide) if is_in_creek && rng.chance(0.04) => 'w',
            ('.', Kind::Frost) if is_straight => '_',
            ('.', _) if ways == 1 && rng.chance(LOOT.0) => {
                if rng.chance(LOOT.1) {
                    'o'
                } else {
                    'c'
                }
            }
            ('.', _) if is_laid_out(kind) && rng.chance(STRAY_COINS) => 'c',
            ('Y', _) if rng.chance(0.25) => 'W',
            ('X', Kind::Fog | Kind::Heath) if rng.chance(0.1) => 'W',
            (symbol, _) => symbol,
        };
    }
    if kind == Kind::Allotment {
        map[MIDDLE + IVec2::new(2, -1)] = 'G';
    }
}
