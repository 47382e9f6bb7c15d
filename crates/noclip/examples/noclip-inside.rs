//! From inside a solid, its walls are seen from behind. Cast a ray each way, and count.

use oddmoves_sketch::*;

const RAYS: [Vec2; 4] = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
/// The ball of the obvious test, in metres.
const BALL: f32 = 0.3;

/// Two boxes that overlap, a box with no lid, and a lone sign. Each wall faces to its right.
fn walls() -> Vec<[Vec2; 2]> {
    let sides = |low: Vec2, high: Vec2| {
        let corners = [low.with_y(high.y), low, low.with_x(high.x), high];
        [0, 1, 2, 3].map(|side| [corners[side], corners[(side + 1) % 4]])
    };
    let (tower, annex) =
        (sides(vec2(1.0, 1.0), vec2(5.0, 7.0)), sides(vec2(3.0, 2.0), vec2(7.0, 4.0)));
    let lidless = sides(vec2(8.0, 1.0), vec2(11.0, 3.0));
    [&tower[..], &annex, &lidless[..3], &[[vec2(8.0, 5.0), vec2(8.0, 7.0)]]].concat()
}

struct Inside {
    at: Vec2,
    needed: u32,
    tests_overlap: bool,
}

impl Default for Inside {
    fn default() -> Self {
        Self { at: vec2(2.0, 5.0), needed: 2, tests_overlap: false }
    }
}

// region: inside
/// How far off the first wall along a ray is, and whether it is seen from behind.
fn cast(from: Vec2, ray: Vec2) -> Option<(f32, bool)> {
    let hit = |[a, b]: [Vec2; 2]| {
        let facing = ray.perp_dot(b - a);
        let distance = (a - from).perp_dot(b - a) / facing;
        let share = (a - from).perp_dot(ray) / facing;
        let is_hit = facing != 0.0 && distance >= 0.0 && (0.0..=1.0).contains(&share);
        is_hit.then_some((distance, facing > 0.0))
    };
    walls().into_iter().filter_map(hit).min_by(|one, other| one.0.total_cmp(&other.0))
}

fn back_faces(at: Vec2) -> u32 {
    let hits = RAYS.into_iter().filter_map(|ray| cast(at, ray));
    hits.filter(|(_, is_back_face)| *is_back_face).count() as u32
}

impl Inside {
    fn contains(&self, at: Vec2) -> bool {
        if self.tests_overlap { touches_a_wall(at) } else { back_faces(at) >= self.needed }
    }
}
// endregion

fn touches_a_wall(at: Vec2) -> bool {
    walls().into_iter().any(|[a, b]| at.distance(at.clamp(a.min(b), a.max(b))) < BALL)
}

impl Sketch for Inside {
    const ABOUT: &str = "Drag the dot. Red rays see a wall from behind. Blue counts as inside.";

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Test for overlap", &mut self.tests_overlap);
        panel.count("Back faces needed", &mut self.needed, 1..=4);
        panel.reading("Back faces", &back_faces(self.at).to_string());
        panel.reading("Inside", if self.contains(self.at) { "yes" } else { "no" });
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.at = pointer.at;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let cells = (0..48 * 32).map(|cell| (ivec2(cell % 48, cell / 48).as_vec2() + 0.5) / 4.0);
        for cell in cells.filter(|cell| self.contains(*cell)) {
            canvas.disc(cell, 0.07, BLUE.faded(0.4));
        }
        for [a, b] in walls() {
            canvas.line(a, b, INK);
            canvas.arrow(a.midpoint(b), (a - b).perp().normalize() * 0.4, INK);
        }
        for ray in RAYS {
            let (distance, is_back_face) = cast(self.at, ray).unwrap_or((12.0, false));
            canvas.line(self.at, self.at + ray * distance, if is_back_face { RED } else { GREEN });
        }
        canvas.disc(self.at, 0.15, GOLD);
    }
}

fn main() {
    run::<Inside>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_of_back_faces_is_true() {
        let places = [(2.0, 5.0), (2.0, 3.0), (9.0, 2.0), (6.0, 6.0), (7.5, 2.5)];
        assert_eq!(places.map(|at| back_faces(at.into())), [4, 3, 3, 1, 0]);
        assert_eq!(cast(vec2(2.0, 5.0), Vec2::X), Some((3.0, true)));
    }

    #[test]
    fn the_middle_of_the_tower_touches_nothing() {
        let overlap = Inside { tests_overlap: true, ..Inside::default() };
        assert!(!overlap.contains(vec2(2.0, 5.0)) && overlap.contains(vec2(1.1, 5.0)));
    }
}
