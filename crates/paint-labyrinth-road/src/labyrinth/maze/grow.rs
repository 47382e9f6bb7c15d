//! Step 1: three rules turn noise into corridors. Alive is wall.

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::{Automaton, Cell, Grid, Rng};

use super::{Stage, Tile, Watcher};

/// At a death chance of 1 some patterns blink for ever.
pub const GENERATION_LIMIT: u32 = 60;

/// The maze's rules, with the numbers that the lab may change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// Rule 1: whether cells with both coordinates odd die.
    pub lattice: bool,
    /// Rule 2: a dead cell with at most this many live neighbours lives.
    pub lonely: u8,
    /// Rule 3: the odds that a cell with more live corners than edges dies.
    pub death_chance: f32,
}

impl Default for Rules {
    fn default() -> Self {
        Self { lattice: true, lonely: 2, death_chance: 0.5 }
    }
}

impl Rules {
    /// Whether a cell is alive in the next generation.
    #[inline]
    pub fn next(self, cell: Cell, rng: &mut Rng) -> bool {
        // `&` and not `&&`: on noise, a branch for each test costs more than the tests.
        let cleared = self.lattice & (cell.at.x & cell.at.y & 1 == 1);
        let born = cell.neighbours() <= self.lonely;
        let ragged = cell.alive & (cell.corners > cell.edges);
        let crumbles = ragged && rng.chance(self.death_chance);
        !cleared & (cell.alive | born) & !crumbles
    }
}

/// Runs the rules on 50% noise until nothing changes. Gives the cells and the generations taken.
pub(super) fn settle(
    size: IVec2,
    rules: Rules,
    rng: &mut Rng,
    watch: Watcher,
) -> (Grid<bool>, u32) {
    let mut automaton =
        Automaton { cells: Grid::from_fn(size, |_| rng.chance(0.5)), outside: true };
    let mut generation = 0;
    loop {
        watch(Stage::Generation(generation), &|| automaton.cells.map(Tile::of_cell));
        if generation == GENERATION_LIMIT || !automaton.step(|cell| rules.next(cell, rng)) {
            return (automaton.cells, generation);
        }
        generation += 1;
    }
}
