//! No local rule knows whether a maze can be solved. Flood it, and break a wall when the flood is stuck.

use oddmoves_sketch::*;

const SIZE: IVec2 = ivec2(31, 21);
/// Right, up, down and left.
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_Y, IVec2::Y, IVec2::NEG_X];
const START: IVec2 = ivec2(1, 1);
/// Slow enough to follow.
const BREAK_TICKS: u32 = 30;

struct Maze {
    /// Each is in reading order.
    walls: Vec<bool>,
    reached: Vec<bool>,
    broken: Vec<IVec2>,
    end: IVec2,
    wall_share: f32,
    aims: bool,
    ticks: u32,
}

fn places() -> impl Iterator<Item = IVec2> {
    (0..SIZE.y).flat_map(|y| (0..SIZE.x).map(move |x| ivec2(x, y)))
}

fn index(at: IVec2) -> usize {
    (at.y * SIZE.x + at.x) as usize
}

fn is_inside(at: IVec2) -> bool {
    at.min_element() > 0 && at.cmplt(SIZE - 1).all()
}

impl Default for Maze {
    fn default() -> Self {
        Self::new(0.6, SIZE - 2, true)
    }
}

impl Maze {
    fn new(wall_share: f32, end: IVec2, aims: bool) -> Self {
        let mut dice = 1_u32;
        let is_wall = |at: IVec2| match at.x % 2 + at.y % 2 {
            _ if !is_inside(at) => true,
            1 => {
                dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                f64::from(dice) / 4_294_967_296.0 < wall_share.into()
            }
            odd => odd == 0,
        };
        let (walls, reached) = (places().map(is_wall).collect(), places().map(|_| false).collect());
        let mut maze = Self { walls, reached, broken: Vec::new(), end, wall_share, aims, ticks: 0 };
        maze.flood(START);
        maze
    }

    // region: breach
    fn flood(&mut self, from: IVec2) {
        let mut waiting = vec![from];
        while let Some(at) = waiting.pop() {
            if !self.walls[index(at)] && !self.reached[index(at)] {
                self.reached[index(at)] = true;
                waiting.extend(SIDES.map(|side| at + side));
            }
        }
    }

    /// Breaks one wall and floods on from it, unless the end has been reached.
    fn breach(&mut self) {
        let cells = places().filter(|at| at % 2 == IVec2::ONE && self.reached[index(*at)]);
        let is_new = |beyond: IVec2| is_inside(beyond) && !self.reached[index(beyond)];
        let ways = cells.flat_map(|cell| SIDES.map(|side| (cell, side)));
        let ways_out = ways.filter(|(cell, side)| is_new(cell + side * 2));
        let cost = |cell: IVec2| if self.aims { cell.distance_squared(self.end) } else { 0 };
        let best = ways_out.min_by_key(|(cell, _)| cost(*cell));
        if let Some((cell, side)) = best.filter(|_| !self.reached[index(self.end)]) {
            self.walls[index(cell + side)] = false;
            self.broken.push(cell + side);
            self.flood(cell + side);
        }
    }
    // endregion
}

impl Sketch for Maze {
    const ABOUT: &str = "Tap to move the end. Blue is the flood, and red the walls that it broke.";
    const WIDTH: f32 = 31.5;
    const CORNER: Vec2 = vec2(-0.75, -20.5);

    fn controls(&mut self, panel: &mut dyn Panel) {
        let before = (self.wall_share, self.aims);
        panel.switch("Aim at the end", &mut self.aims);
        panel.slider("Share of walls", &mut self.wall_share, 0.2..=1.0);
        panel.reading("Broken", &self.broken.len().to_string());
        if before != (self.wall_share, self.aims) {
            *self = Self::new(self.wall_share, self.end, self.aims);
        }
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            let end = ((pointer.at * vec2(1.0, -1.0)).as_ivec2() | 1).clamp(START, SIZE - 2);
            *self = Self::new(self.wall_share, end, self.aims);
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(BREAK_TICKS) {
            self.breach();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let middle = |at: IVec2| at.as_vec2() * vec2(1.0, -1.0);
        for at in places().filter(|at| self.walls[index(*at)] || self.reached[index(*at)]) {
            let colour = if self.walls[index(at)] { GREEN } else { BLUE.faded(0.35) };
            canvas.rectangle(middle(at) - 0.5, middle(at) + 0.5, colour);
        }
        self.broken.iter().for_each(|at| canvas.disc(middle(*at), 0.35, RED));
        canvas.disc(middle(self.end), 0.45, GOLD);
    }
}

fn main() {
    run::<Maze>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solved(wall_share: f32, aims: bool) -> Maze {
        let mut maze = Maze::new(wall_share, SIZE - 2, aims);
        (0..150).for_each(|_| maze.breach());
        assert!(maze.reached[index(maze.end)]);
        maze
    }

    #[test]
    fn aiming_breaks_far_fewer_walls() {
        assert_eq!([false, true].map(|aims| solved(0.6, aims).broken.len()), [44, 8]);
    }

    #[test]
    fn there_is_a_way_through_however_many_walls_there_are() {
        assert_eq!(solved(1.0, true).broken.len(), 23);
    }
}
