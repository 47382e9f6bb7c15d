//! Three rules turn noise into corridors. Alive is wall.

use oddmoves_sketch::*;

const SIZE: IVec2 = ivec2(45, 31);
const EDGES: [IVec2; 4] = [IVec2::X, IVec2::NEG_Y, IVec2::Y, IVec2::NEG_X];
const CORNERS: [IVec2; 4] = [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)];
/// Slow enough to follow.
const GENERATION_TICKS: u32 = 20;

// region: dice
/// Numbers that look random, and are the same for the same seed.
struct Dice(u32);

impl Dice {
    fn chance(&mut self, odds: f64) -> bool {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from(self.0) / 4_294_967_296.0 < odds
    }
}
// endregion

struct Maze {
    /// In reading order.
    walls: Vec<bool>,
    dice: Dice,
    is_conway: bool,
    has_lattice: bool,
    lonely: u32,
    death_chance: f32,
    ticks: u32,
}

fn places() -> impl Iterator<Item = IVec2> {
    (0..SIZE.y).flat_map(|y| (0..SIZE.x).map(move |x| ivec2(x, y)))
}

fn noise(dice: &mut Dice) -> Vec<bool> {
    places().map(|_| dice.chance(0.5)).collect()
}

impl Default for Maze {
    fn default() -> Self {
        let mut dice = Dice(1);
        let walls = noise(&mut dice);
        Self {
            walls,
            dice,
            is_conway: false,
            has_lattice: true,
            lonely: 2,
            death_chance: 0.5,
            ticks: 0,
        }
    }
}

impl Maze {
    // region: rules
    /// Everything off the grid is wall.
    fn is_wall(&self, at: IVec2) -> bool {
        at.min_element() < 0 || at.cmpge(SIZE).any() || self.walls[(at.y * SIZE.x + at.x) as usize]
    }

    fn next(&mut self, at: IVec2) -> bool {
        let count =
            |ways: [IVec2; 4]| ways.iter().filter(|by| self.is_wall(at + *by)).count() as u32;
        let (alive, edges, corners) = (self.is_wall(at), count(EDGES), count(CORNERS));
        if self.is_conway {
            return edges + corners == 3 || alive && edges + corners == 2;
        }
        let cleared = self.has_lattice && at.x % 2 == 1 && at.y % 2 == 1;
        let born = edges + corners <= self.lonely;
        let crumbles = alive && corners > edges && self.dice.chance(self.death_chance.into());
        (alive || born) && !cleared && !crumbles
    }

    /// Gives whether anything changed.
    fn generation(&mut self) -> bool {
        let next: Vec<bool> = places().map(|at| self.next(at)).collect();
        std::mem::replace(&mut self.walls, next) != self.walls
    }
    // endregion
}

impl Sketch for Maze {
    const ABOUT: &str =
        "Drag to rub a hole in it, and watch it heal. Try each rule with new noise.";
    const WIDTH: f32 = 46.5;
    const CORNER: Vec2 = vec2(-0.75, -31.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Conway's rule", &mut self.is_conway);
        panel.switch("1: Lattice", &mut self.has_lattice);
        panel.count("2: Lonely", &mut self.lonely, 0..=5);
        panel.slider("3: Death chance", &mut self.death_chance, 0.0..=1.0);
        if panel.button("New noise") {
            self.walls = noise(&mut self.dice);
        }
    }

    fn step(&mut self, pointer: Pointer) {
        for (at, wall) in places().zip(&mut self.walls) {
            let is_under = pointer.at.distance(vec2(at.x as f32, -at.y as f32)) < 3.0;
            *wall &= !(pointer.is_down && is_under);
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(GENERATION_TICKS) && !pointer.is_down {
            self.generation();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for at in places().filter(|at| self.is_wall(*at)) {
            let corner = vec2(at.x as f32, -at.y as f32 - 1.0);
            canvas.rectangle(corner, corner + 1.02, GREEN);
        }
    }
}

fn main() {
    run::<Maze>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_1_settles_as_the_text_says() {
        let mut maze = Maze::default();
        let walls = |maze: &Maze| maze.walls.iter().filter(|wall| **wall).count();
        assert_eq!(maze.walls[..5], [true, true, false, false, true]);
        let in_noise = walls(&maze);
        let changes = (0..60).take_while(|_| maze.generation()).count();
        assert_eq!((in_noise, changes, walls(&maze)), (682, 8, 626));
    }
}
