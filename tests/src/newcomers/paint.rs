//! Runs at the beacon throwing paint, and jumps and sidesteps when it bumps into something.

use oddmoves_core::prelude::*;
use paint_labyrinth_road::paint::Paint;

/// Ticks of getting nowhere before it jumps.
const HESITATION: u32 = 3;
/// Ticks of getting nowhere before it tries another way.
const PATIENCE: u32 = 30;
/// Ticks that its first sidestep lasts. Each next one is longer, and to the other side.
const SIDESTEP: u32 = 25;

#[derive(Default)]
pub struct Newcomer {
    was_at: Vec3,
    ticks: u32,
    ticks_stuck: u32,
    sidesteps: u32,
    sidestep_left: u32,
}

impl Pilot<Paint> for Newcomer {
    fn input(&mut self, game: &Paint) -> Input {
        let (painter, Some(beacon)) = (game.painter(), game.course().goal) else {
            return Input::default();
        };
        let look = Look { pitch: -0.4, ..Look::towards(beacon - painter.feet) };
        let moved = painter.feet - std::mem::replace(&mut self.was_at, painter.feet);
        let is_getting_on = moved.dot(look.level_forward()) > DT;
        self.ticks += 1;
        self.sidestep_left = self.sidestep_left.saturating_sub(1);
        let is_stuck = !is_getting_on && self.sidestep_left == 0;
        self.ticks_stuck = if is_stuck { self.ticks_stuck + 1 } else { 0 };
        if self.ticks_stuck > PATIENCE {
            self.sidesteps += 1;
            self.sidestep_left = SIDESTEP * (1 + self.sidesteps % 4);
        }
        let side = if self.sidesteps.is_multiple_of(2) { Vec2::X } else { Vec2::NEG_X };
        Input::default()
            .with_look(look)
            .with_stick(if self.sidestep_left > 0 { side } else { Vec2::Y })
            .with(Button::Jump, self.ticks_stuck > HESITATION)
            .with(Button::Primary, self.ticks % 40 < 5)
    }
}
