//! When will each hedge wilt? A flood answers that without running the automaton.

#![allow(clippy::disallowed_types, reason = "nothing here depends on a map's order")]

use std::collections::{HashMap, VecDeque};

use oddmoves_sketch::*;

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_Y, IVec2::Y, IVec2::NEG_X];
// region: map
const MAP: [&str; 7] = [
    "#########.#",
    "........#.#",
    "#######.#.#",
    "#.....#.#..",
    "#.###.#.###",
    "#.#...#...#",
    "#.#########",
];
// endregion

struct Garden {
    cut: IVec2,
    as_the_crow_flies: bool,
    /// The generation that is shown.
    now: u32,
}

impl Default for Garden {
    fn default() -> Self {
        Self { cut: IVec2::ZERO, as_the_crow_flies: false, now: 6 }
    }
}

fn hedges() -> impl Iterator<Item = IVec2> {
    let row =
        |(y, row): (i32, &'static str)| row.match_indices('#').map(move |it| ivec2(it.0 as i32, y));
    (0..).zip(MAP).flat_map(row)
}

// region: flood
/// The generation in which each hedge wilts. One that never does is left out.
fn flood(cut: IVec2) -> HashMap<IVec2, u32> {
    let mut wilts = HashMap::from([(cut, 0)]);
    let mut queue = VecDeque::from([cut]);
    while let Some(at) = queue.pop_front() {
        for next in SIDES.map(|side| at + side) {
            if hedges().any(|hedge| hedge == next) && !wilts.contains_key(&next) {
                wilts.insert(next, wilts[&at] + 1);
                queue.push_back(next);
            }
        }
    }
    wilts
}
// endregion

impl Garden {
    fn forecast(&self) -> HashMap<IVec2, u32> {
        match self.as_the_crow_flies {
            true => hedges().map(|at| (at, at.manhattan_distance(self.cut))).collect(),
            false => flood(self.cut),
        }
    }
}

impl Sketch for Garden {
    const ABOUT: &str = "Drag the cut about. Gold is where the wilt really is, in that generation.";
    const WIDTH: f32 = 12.0;
    const CORNER: Vec2 = vec2(-1.0, -7.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("As the crow flies", &mut self.as_the_crow_flies);
        panel.count("Generation", &mut self.now, 0..=40);
    }

    fn step(&mut self, pointer: Pointer) {
        let at = (pointer.at * vec2(1.0, -1.0)).round().as_ivec2();
        if pointer.is_down && hedges().any(|hedge| hedge == at) {
            self.cut = at;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (forecast, truth) = (self.forecast(), flood(self.cut));
        let middle = |at: IVec2| at.as_vec2() * vec2(1.0, -1.0);
        for at in hedges() {
            let colour = match truth.get(&at) {
                Some(wilts) if *wilts == self.now => GOLD,
                Some(wilts) if *wilts < self.now => FAINT.faded(0.5),
                _ => GREEN.faded(0.35),
            };
            canvas.rectangle(middle(at) - 0.47, middle(at) + 0.47, colour);
            if let Some(wilts) = forecast.get(&at) {
                let ink = if truth.get(&at) == Some(wilts) { INK } else { RED };
                canvas.label(middle(at), &wilts.to_string(), ink);
            }
        }
        canvas.ring(middle(self.cut), 0.4, BLUE);
    }
}

fn main() {
    run::<Garden>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hedge_two_tiles_from_the_cut_is_30_away_along_the_hedge() {
        let wilts = flood(IVec2::ZERO);
        let found = [ivec2(8, 0), ivec2(0, 2), ivec2(0, 6)].map(|at| wilts[&at]);
        assert_eq!(found, [8, 30, 34]);
        assert!(!wilts.contains_key(&ivec2(10, 0)));
    }

    #[test]
    fn the_flood_agrees_with_the_automaton_from_every_cut() {
        for cut in hedges() {
            let mut wilted = HashMap::from([(cut, 0)]);
            for generation in 1..50 {
                let is_wilting = |at: IVec2| wilted.get(&at) == Some(&(generation - 1));
                let catches = |at: &IVec2| SIDES.iter().any(|side| is_wilting(at + side));
                let caught: Vec<IVec2> = hedges().filter(catches).collect();
                caught.into_iter().for_each(|at| _ = wilted.entry(at).or_insert(generation));
            }
            assert_eq!(wilted, flood(cut));
        }
    }
}
