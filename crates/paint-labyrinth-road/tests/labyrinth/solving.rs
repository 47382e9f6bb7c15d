//! A search of the exported text, which shares no code with the generator.

use oddmoves_core::procgen::Rng;
use paint_labyrinth_road::labyrinth::Tuning;
use paint_labyrinth_road::labyrinth::maze::{Maze, Tile, to_text};

use crate::grow;

/// What a walker finds in each stretch between gates.
#[derive(Debug, Default)]
struct Stretch {
    keys: usize,
    gates: usize,
    has_shop: bool,
    has_exit: bool,
}

/// Walks everywhere, opening the gates one at a time, and every cracked wall at once.
fn walk(maze: &Maze) -> Vec<Stretch> {
    let mut symbols = maze.symbols();
    maze.tiles
        .places()
        .filter(|at| maze.tiles[*at] == Tile::Cracked)
        .for_each(|at| symbols[at] = '.');
    let mut text = to_text(&symbols).into_bytes();
    let row = text.iter().position(|symbol| *symbol == b'\n').unwrap() + 1;
    let mut open = vec![text.iter().position(|symbol| *symbol == b'S').unwrap()];
    let mut stretches = Vec::new();
    while !open.is_empty() {
        let (mut stretch, mut gates) = (Stretch::default(), Vec::new());
        while let Some(at) = open.pop() {
            for next in [at - 1, at + 1, at - row, at + row] {
                match std::mem::replace(&mut text[next], b'#') {
                    b'#' => {}
                    b'D' => gates.push(next),
                    symbol => {
                        stretch.keys += usize::from(symbol == b'k');
                        stretch.has_shop |= symbol == b'$';
                        stretch.has_exit |= symbol == b'E';
                        open.push(next);
                    }
                }
            }
        }
        stretches.push(Stretch { gates: gates.len(), ..stretch });
        open = gates;
    }
    stretches
}

#[test]
fn ten_thousand_mazes_have_an_exit_a_shop_and_a_key_before_each_true_gate() {
    let mut rng = Rng::new(0);
    for seed in 0..10_000 {
        let spread = if seed % 100 == 0 { 150 } else { 36 };
        let [width, height] = [(); 2].map(|()| 9 + 2 * rng.below(spread) as u32);
        let maze = grow(width, height, seed, Tuning::default());
        let stretches = walk(&maze);
        let what = format!("seed {seed} at {width}x{height}: {stretches:?}");
        // A way round any gate would merge two stretches.
        let (last, earlier) = stretches.split_last().unwrap();
        assert_eq!(earlier.len(), maze.gates.len(), "{what}");
        assert!(last.has_exit && last.keys == 0, "{what}");
        assert!(earlier.iter().all(|stretch| (stretch.keys, stretch.gates) == (1, 1)), "{what}");
        let has_shop = stretches.iter().any(|stretch| stretch.has_shop);
        assert_eq!(has_shop, maze.shop.is_some(), "{what}");
        assert!(width.min(height) < 31 || has_shop && !earlier.is_empty(), "{what}");
    }
}

#[test]
fn larger_mazes_have_more_gates() {
    let gates =
        [31, 51, 101, 301].map(|side| walk(&grow(side, side, 1, Tuning::default())).len() - 1);
    assert!(gates[0] >= 1 && gates.is_sorted_by(|a, b| a < b), "{gates:?}");
}

#[test]
fn without_breaking_walls_some_seeds_cannot_be_solved() {
    let unsolved = [true, false].map(|break_walls| {
        let mazes =
            (0..200).map(|seed| grow(45, 31, seed, Tuning { break_walls, ..Tuning::default() }));
        mazes.filter(|maze| !walk(maze).iter().any(|stretch| stretch.has_exit)).count()
    });
    println!("unsolved of 200, with and without: {unsolved:?}");
    assert!(unsolved[0] == 0 && (1..200).contains(&unsolved[1]), "{unsolved:?}");
}

#[test]
fn a_maze_walled_as_thickly_as_can_be_is_still_broken_through() {
    for seed in 0..50 {
        let maze =
            grow(61, 41, seed, Tuning { wall_chance: 1.0, death_chance: 0.0, ..Tuning::default() });
        assert!(maze.broken.len() > 3 && walk(&maze).last().unwrap().has_exit, "seed {seed}");
    }
}
