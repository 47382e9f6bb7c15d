//! Conway's Game of Life. It works only if every cell is asked before any is changed.

use oddmoves_sketch::*;

const SIZE: IVec2 = ivec2(24, 16);
type Cells = [[bool; SIZE.x as usize]; SIZE.y as usize];
/// Five generations a second, as in the game.
const GENERATION_TICKS: u32 = 12;
const GLIDER: [(usize, usize); 5] = [(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)];

struct Life {
    cells: Cells,
    changes_in_place: bool,
    ticks: u32,
}

impl Default for Life {
    fn default() -> Self {
        let mut cells = Cells::default();
        GLIDER.into_iter().for_each(|(x, y)| cells[y][x] = true);
        Self { cells, changes_in_place: false, ticks: 0 }
    }
}

/// Every place, in reading order.
fn places() -> impl Iterator<Item = IVec2> {
    (0..SIZE.y).flat_map(|y| (0..SIZE.x).map(move |x| ivec2(x, y)))
}

// region: generation
/// The grid wraps round at its edges.
fn is_alive(cells: &Cells, at: IVec2) -> bool {
    let at = at.rem_euclid(SIZE);
    cells[at.y as usize][at.x as usize]
}

fn lives_on(cells: &Cells, at: IVec2) -> bool {
    let square = (-1..=1).flat_map(|y| (-1..=1).map(move |x| ivec2(x, y)));
    let neighbours = square.filter(|by| *by != IVec2::ZERO && is_alive(cells, at + *by)).count();
    neighbours == 3 || neighbours == 2 && is_alive(cells, at)
}

impl Life {
    fn generation(&mut self) {
        let before = self.cells;
        for at in places() {
            let seen = if self.changes_in_place { &self.cells } else { &before };
            self.cells[at.y as usize][at.x as usize] = lives_on(seen, at);
        }
    }
}
// endregion

impl Sketch for Life {
    const ABOUT: &str = "Drag to plant cells. Then tick \"Change in place\", and watch the glider.";
    const WIDTH: f32 = SIZE.x as f32;
    const CORNER: Vec2 = vec2(0.0, -SIZE.y as f32);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Change in place", &mut self.changes_in_place);
        panel.reading(
            "Alive",
            &places().filter(|at| is_alive(&self.cells, *at)).count().to_string(),
        );
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            let at = (pointer.at * vec2(1.0, -1.0)).as_ivec2().min(SIZE - 1);
            self.cells[at.y as usize][at.x as usize] = true;
            return;
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(GENERATION_TICKS) {
            self.generation();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for at in places() {
            let corner = vec2(at.x as f32, -at.y as f32 - 1.0);
            let colour = if is_alive(&self.cells, at) { GREEN } else { FAINT.faded(0.25) };
            canvas.rectangle(corner + 0.06, corner + 0.94, colour);
        }
    }
}

fn main() {
    run::<Life>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has_glided(changes_in_place: bool) -> bool {
        let mut life = Life { changes_in_place, ..Life::default() };
        let before = life.cells;
        (0..4).for_each(|_| life.generation());
        places().all(|at| is_alive(&life.cells, at + 1) == is_alive(&before, at))
    }

    #[test]
    fn a_glider_moves_one_diagonal_in_four_generations_unless_cells_change_in_place() {
        assert!(has_glided(false) && !has_glided(true));
    }

    #[test]
    fn the_worked_cells_are_born_and_die() {
        let cells = Life::default().cells;
        assert!(lives_on(&cells, ivec2(1, 2)) && !lives_on(&cells, ivec2(2, 1)));
    }
}
