//! Cellular automata: each cell lives or dies by a rule that sees only its eight neighbours.
//!
//! ```
//! use oddmoves_core::glam::IVec2;
//! use oddmoves_core::procgen::{Automaton, Grid, conway};
//!
//! let row = Grid::from_fn(IVec2::splat(3), |at| at.y == 1);
//! let mut life = Automaton { cells: row, outside: false };
//! life.step(conway);
//! assert_eq!(life.cells, Grid::from_fn(IVec2::splat(3), |at| at.x == 1));
//! ```

use glam::IVec2;

use super::Grid;

/// What a rule knows about one cell.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// Where it is.
    pub at: IVec2,
    /// Whether it is alive.
    pub alive: bool,
    /// How many of the four cells that share an edge with it are alive.
    pub edges: u8,
    /// How many of the four that share only a corner are.
    pub corners: u8,
}

impl Cell {
    /// How many of all eight are alive.
    #[inline]
    pub fn neighbours(self) -> u8 {
        self.edges + self.corners
    }
}

/// Conway's Game of Life: born with three neighbours, surviving with two or three.
pub fn conway(cell: Cell) -> bool {
    cell.neighbours() == 3 || cell.alive && cell.neighbours() == 2
}

/// A grid of cells that all change at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Automaton {
    /// Which cells are alive.
    pub cells: Grid<bool>,
    /// Whether places off the grid count as alive.
    pub outside: bool,
}

impl Automaton {
    /// Runs one generation, and says whether it differs from the last.
    /// The rule is asked about each cell in reading order, so it may draw random numbers.
    pub fn step(&mut self, mut rule: impl FnMut(Cell) -> bool) -> bool {
        let (size, outside) = (self.cells.size(), u8::from(self.outside));
        let width = size.x as usize;
        // Copies of three rows of the last generation, each with a cell to spare at both ends.
        let mut rows = [(); 3].map(|()| vec![outside; width + 2]);
        let mut changed = false;
        for y in -1..size.y {
            rows.rotate_left(1);
            let incoming = &mut rows[2][1..=width];
            match self.cells.row_mut(y + 1) {
                Some(row) => incoming.iter_mut().zip(row).for_each(|(to, at)| *to = u8::from(*at)),
                None => incoming.fill(outside),
            }
            let Some(row) = self.cells.row_mut(y) else { continue };
            let [above, here, below] = rows.each_ref().map(|row| &row[..width + 2]);
            for (x, alive) in row.iter_mut().enumerate() {
                let next = rule(Cell {
                    at: IVec2::new(x as i32, y),
                    alive: *alive,
                    edges: above[x + 1] + here[x] + here[x + 2] + below[x + 1],
                    corners: above[x] + above[x + 2] + below[x] + below[x + 2],
                });
                changed |= next != *alive;
                *alive = next;
            }
        }
        changed
    }

    /// Steps until a generation equals the last, but at most `limit` times, since some rules cycle.
    /// Gives how many generations changed something.
    pub fn settle(&mut self, limit: u32, mut rule: impl FnMut(Cell) -> bool) -> u32 {
        (0..limit).take_while(|_| self.step(&mut rule)).count() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn life(alive: &[(i32, i32)], shift: i32) -> Automaton {
        let cells = Grid::from_fn(IVec2::new(9, 7), |at| alive.contains(&(at - shift).into()));
        Automaton { cells, outside: false }
    }

    #[test]
    fn a_glider_moves_one_cell_diagonally_in_four_generations() {
        let glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
        let mut moving = life(&glider, 1);
        assert_eq!(moving.settle(4, conway), 4);
        assert_eq!(moving, life(&glider, 2));
    }

    #[test]
    fn a_block_settles_and_a_blinker_meets_the_limit() {
        assert_eq!(life(&[(0, 0), (1, 0), (0, 1)], 2).settle(50, conway), 1);
        assert_eq!(life(&[(0, 0), (1, 0), (2, 0)], 2).settle(50, conway), 50);
    }

    #[test]
    fn places_off_the_grid_count_as_told() {
        let mut seen = Vec::new();
        Automaton { outside: true, ..life(&[], 0) }.step(|cell| {
            seen.push((cell.edges, cell.corners));
            false
        });
        assert_eq!([seen[0], seen[1], seen[10], seen[62]], [(2, 3), (1, 2), (0, 0), (2, 3)]);
    }
}
