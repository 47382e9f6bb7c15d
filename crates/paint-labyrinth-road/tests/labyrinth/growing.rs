//! The automaton's texture, and what each later stage adds.

use oddmoves_core::glam::IVec2;
use paint_labyrinth_road::labyrinth::Tuning;
use paint_labyrinth_road::labyrinth::maze::{GENERATION_LIMIT, Maze, SIDES, Tile};

use crate::grow;

/// For each pillar off the border, which of its four slots are walls.
fn pillars(size: IVec2, is_wall: impl Fn(IVec2) -> bool) -> Vec<[bool; 4]> {
    let inner = |length: i32| (2..length - 1).step_by(2);
    let places = inner(size.y).flat_map(|y| inner(size.x).map(move |x| IVec2::new(x, y)));
    places.map(|pillar| SIDES.map(|side| is_wall(pillar + side))).collect()
}

fn arms(pillar: &[bool; 4]) -> usize {
    pillar.iter().filter(|is_wall| **is_wall).count()
}

fn count(maze: &Maze, kind: Tile) -> usize {
    maze.tiles.cells().iter().filter(|tile| **tile == kind).count()
}

#[test]
fn the_automaton_settles_quickly_into_the_published_texture() {
    for seed in 1..=10 {
        let maze = grow(349, 199, seed, Tuning::default());
        let pillars = pillars(maze.automaton.size(), |at| maze.automaton[at]);
        let share = |test: &dyn Fn(&[bool; 4]) -> bool| {
            100.0 * pillars.iter().filter(|pillar| test(pillar)).count() as f32
                / pillars.len() as f32
        };
        let measured = [
            (0..4).map(|side| share(&|pillar| pillar[side])).sum::<f32>() / 4.0,
            share(&|pillar| arms(pillar) == 1),
            share(&|pillar| arms(pillar) == 2 && pillar[0] == pillar[3]),
            share(&|pillar| arms(pillar) == 3),
        ];
        println!("seed {seed}: {measured:.1?} after {} generations", maze.generations);
        assert!(maze.generations < 20, "seed {seed}: {} generations", maze.generations);
        for (measured, published) in measured.into_iter().zip([46.6, 19.8, 54.6, 6.7]) {
            assert!((measured - published).abs() < 3.0, "seed {seed}: {measured} for {published}");
        }
    }
}

#[test]
fn certain_death_cycles_until_the_limit() {
    let certain = Tuning { death_chance: 1.0, ..Tuning::default() };
    // Cycles are rare: this is the only one of the first sixty seeds.
    assert_eq!(grow(349, 199, 48, certain).generations, GENERATION_LIMIT);
}

#[test]
fn without_extra_walls_pillars_stand_alone_and_junctions_are_fewer() {
    let bare = Tuning { rooms: false, shoreline: false, break_walls: false, ..Tuning::default() };
    let [with, without] = [true, false].map(|extra_walls| {
        let maze = grow(149, 99, 1, Tuning { extra_walls, ..bare });
        let pillars = pillars(maze.tiles.size(), |at| !maze.tiles[at].is_open());
        [0, 3].map(|wanted| pillars.iter().filter(|pillar| arms(pillar) == wanted).count())
    });
    assert!(with[0] == 0 && without[0] > 0, "lone pillars: {with:?} and {without:?}");
    assert!(with[1] > without[1] * 5 / 4, "junctions: {with:?} and {without:?}");
}

#[test]
fn walls_never_meet_only_at_a_corner() {
    for seed in 1..=50 {
        let tiles = grow(61, 41, seed, Tuning::default()).tiles;
        for at in tiles.places().filter(|at| tiles.contains(*at + 1)) {
            let [a, b, c, d] = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
                .map(|step| tiles[at + step].is_open());
            assert!(!(a == d && b == c && a != b), "seed {seed}, at {at}");
        }
    }
}

#[test]
fn without_rooms_sealed_ground_is_wasted_and_there_is_no_shop() {
    let [with, without] =
        [true, false].map(|rooms| grow(61, 41, 1, Tuning { rooms, ..Tuning::default() }));
    assert!(with.shop.is_some() && count(&with, Tile::Cracked) > 0);
    assert!(without.shop.is_none() && count(&without, Tile::Room) == 0);
    assert!(count(&with, Tile::Sealed) * 3 < count(&without, Tile::Sealed));
}

#[test]
fn without_the_shoreline_the_maze_is_a_rectangle() {
    let [with, without] =
        [true, false].map(|shoreline| grow(61, 41, 1, Tuning { shoreline, ..Tuning::default() }));
    assert_eq!(count(&without, Tile::Outside), 0);
    assert!((61 * 41 / 10..61 * 41 / 2).contains(&count(&with, Tile::Outside)));
}
