//! Light holds a hedge still. Two small changes to the rule let a wave wait for it, and go on.

use oddmoves_sketch::*;

use self::Hedge::*;

const TILES: usize = 30;
/// Five generations a second, as in the game.
const GENERATION_TICKS: u32 = 12;
/// How many generations a fallen hedge stays down.
const GAP: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hedge {
    Green,
    Wilting,
    Stubble(u32),
}

struct Row {
    hedges: [Hedge; TILES],
    /// In tiles, from the first.
    lantern: Vec2,
    reach: f32,
    wilt_waits: bool,
    stubble_waits: bool,
    /// The row in each generation, the newest first.
    history: Vec<[Hedge; TILES]>,
    ticks: u32,
}

impl Default for Row {
    fn default() -> Self {
        Self {
            hedges: std::array::from_fn(|tile| if tile == 0 { Wilting } else { Green }),
            lantern: vec2(14.0, 0.0),
            reach: 4.6,
            wilt_waits: true,
            stubble_waits: true,
            history: Vec::new(),
            ticks: 0,
        }
    }
}

impl Row {
    // region: rule
    fn is_lit(&self, tile: usize) -> bool {
        self.lantern.distance(vec2(tile as f32, 0.0)) < self.reach
    }

    fn next(&self, tile: usize) -> Hedge {
        let beside = [tile.wrapping_sub(1), tile + 1].map(|other| self.hedges.get(other));
        let touches = |state| beside.contains(&Some(&state));
        match self.hedges[tile] {
            held if self.is_lit(tile) => held,
            Green if touches(Wilting) => Wilting,
            Wilting if !(self.wilt_waits && touches(Green)) => Stubble(GAP),
            Stubble(left @ 1..) => Stubble(left - 1),
            Stubble(0) if !(self.stubble_waits && touches(Wilting)) => Green,
            unchanged => unchanged,
        }
    }

    fn generation(&mut self) {
        self.hedges = std::array::from_fn(|tile| self.next(tile));
    }
    // endregion
}

impl Sketch for Row {
    const ABOUT: &str = "Drag the lantern away to let the wave by. Older generations sink below.";
    const WIDTH: f32 = 33.0;
    const CORNER: Vec2 = vec2(-2.0, -15.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Wilt waits", &mut self.wilt_waits);
        panel.switch("Stubble waits", &mut self.stubble_waits);
        panel.slider("Reach", &mut self.reach, 1.0..=9.0);
        if panel.button("Cut the left end") {
            self.hedges[0] = Wilting;
        }
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.lantern = pointer.at;
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(GENERATION_TICKS) {
            self.history.insert(0, self.hedges);
            self.history.truncate(26);
            self.generation();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let colour = |hedge: Hedge| match hedge {
            Green => GREEN,
            Wilting => GOLD,
            Stubble(_) => FAINT,
        };
        canvas.disc(self.lantern, self.reach, GOLD.faded(0.2));
        for tile in 0..TILES {
            let at = vec2(tile as f32, 0.0);
            canvas.rectangle(at - 0.46, at + 0.46, colour(self.hedges[tile]));
            for (age, row) in self.history.iter().enumerate() {
                let top = at - vec2(0.46, 1.5 + age as f32 * 0.5);
                canvas.rectangle(top, top + vec2(0.92, -0.44), colour(row[tile]).faded(0.45));
            }
        }
        canvas.ring(self.lantern, 0.7, INK);
    }
}

fn main() {
    run::<Row>();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The generations in which a tile begins to wilt, if the lantern goes out after the 40th.
    fn wilts(tile: usize, wilt_waits: bool, stubble_waits: bool) -> Vec<u32> {
        let mut row = Row { wilt_waits, stubble_waits, ..Row::default() };
        let begins = |generation: &u32| {
            row.reach = if *generation <= 40 { 4.6 } else { 0.0 };
            let before = row.hedges[tile];
            row.generation();
            before != Wilting && row.hedges[tile] == Wilting
        };
        (1..=70).filter(begins).collect()
    }

    #[test]
    fn light_kills_a_wave_unless_the_wilt_waits() {
        assert_eq!(wilts(29, false, false), []);
        assert_eq!((wilts(10, true, true), wilts(29, true, true)), (vec![41], vec![60]));
    }

    #[test]
    fn a_waiting_wilt_sends_waves_back_unless_the_stubble_waits() {
        assert_eq!(wilts(8, true, true), [8]);
        assert_eq!(wilts(8, true, false)[..3], [8, 16, 24]);
    }
}
