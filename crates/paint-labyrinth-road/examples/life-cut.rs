//! A cut in a hedge, which travels. It has a direction only because a fallen hedge must rest.

#![allow(clippy::disallowed_types, reason = "nothing here depends on a map's order")]

use std::collections::HashMap;

use oddmoves_sketch::*;

use self::Hedge::*;

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_Y, IVec2::Y, IVec2::NEG_X];
/// Five generations a second, as in the game.
const GENERATION_TICKS: u32 = 12;
/// Two corners of the ring of hedge.
const RING: (IVec2, IVec2) = (ivec2(3, 3), ivec2(20, 12));

// region: states
#[derive(Clone, Copy, Debug, PartialEq)]
enum Hedge {
    Green,
    Wilting,
    /// Fallen, for this many generations more.
    Stubble(u32),
}
// endregion

struct Garden {
    /// Only the tiles where something grows.
    hedges: HashMap<IVec2, Hedge>,
    gap: u32,
    has_stubble: bool,
    ticks: u32,
}

impl Default for Garden {
    fn default() -> Self {
        let (low, high) = RING;
        let lawn = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| ivec2(x, y)));
        let edge = lawn.filter(|at| at.cmpeq(low).any() || at.cmpeq(high).any());
        Self { hedges: edge.map(|at| (at, Green)).collect(), gap: 4, has_stubble: true, ticks: 0 }
    }
}

impl Garden {
    // region: rule
    fn next(&self, at: IVec2) -> Hedge {
        let touches =
            |state| SIDES.iter().any(|side| self.hedges.get(&(at + side)) == Some(&state));
        match self.hedges[&at] {
            Green if touches(Wilting) => Wilting,
            Wilting if self.has_stubble => Stubble(self.gap),
            Stubble(left @ 1..) => Stubble(left - 1),
            _ => Green,
        }
    }

    fn generation(&mut self) {
        self.hedges = self.hedges.keys().map(|at| (*at, self.next(*at))).collect();
    }
    // endregion

    fn count(&self, state: Hedge) -> usize {
        self.hedges.values().filter(|hedge| **hedge == state).count()
    }
}

impl Sketch for Garden {
    const ABOUT: &str = "Tap the hedge to cut it, or drag on the lawn to plant more.";
    const WIDTH: f32 = 24.0;
    const CORNER: Vec2 = Vec2::splat(-0.5);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Stubble", &mut self.has_stubble);
        panel.count("Gap", &mut self.gap, 0..=20);
        panel.reading("Wilting", &self.count(Wilting).to_string());
    }

    fn step(&mut self, pointer: Pointer) {
        let at = pointer.at.round().as_ivec2();
        if pointer.is_pressed && self.hedges.contains_key(&at) {
            self.hedges.insert(at, Wilting);
        } else if pointer.is_down {
            self.hedges.entry(at).or_insert(Green);
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(GENERATION_TICKS) {
            self.generation();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (at, hedge) in &self.hedges {
            let colour = match hedge {
                Green => GREEN,
                Wilting => GOLD,
                Stubble(_) => FAINT.faded(0.4),
            };
            canvas.rectangle(at.as_vec2() - 0.46, at.as_vec2() + 0.46, colour);
            if let Stubble(left) = hedge {
                canvas.label(at.as_vec2(), &left.to_string(), INK);
            }
        }
    }
}

fn main() {
    run::<Garden>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(generations: u32, has_stubble: bool) -> Garden {
        let mut garden = Garden { has_stubble, ..Garden::default() };
        garden.hedges.insert(RING.0, Wilting);
        (0..generations).for_each(|_| garden.generation());
        garden
    }

    #[test]
    fn two_waves_meet_in_generation_26_and_the_ring_is_whole_in_32() {
        assert_eq!(after(26, true).hedges[&RING.1], Wilting);
        assert_eq!([31, 32].map(|n| after(n, true).count(Green)), [51, 52]);
    }

    #[test]
    fn a_gap_is_one_tile_longer_than_its_setting() {
        let row = [3, 4, 5, 6, 7, 8, 9, 10].map(|x| after(6, true).hedges[&ivec2(x, 3)]);
        let gap = [Stubble(0), Stubble(1), Stubble(2), Stubble(3), Stubble(4)];
        assert_eq!(row[..], [&[Green], &gap[..], &[Wilting, Green]].concat());
    }

    #[test]
    fn with_no_stubble_half_the_ring_flickers_for_ever() {
        assert_eq!([100, 101].map(|n| after(n, false).count(Wilting)), [26, 26]);
    }
}
