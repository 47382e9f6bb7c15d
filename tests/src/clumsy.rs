//! A pilot with a newcomer's hands.

use std::collections::VecDeque;

use oddmoves_core::glam::Vec2;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Input, Look};

/// 250 ms.
const LAG_TICKS: usize = 15;
/// An error is held for this long, so that it does not average out.
const TICKS_PER_ERROR: usize = 12;
const STICK_ERROR: f32 = 0.15;
const LOOK_ERROR: f32 = 2.0_f32.to_radians();

/// Another pilot, whose every input comes late and a little wrong.
pub struct Clumsy<P> {
    pilot: P,
    rng: Rng,
    waiting: VecDeque<Input>,
    errors: [Vec2; 2],
    ticks: usize,
}

impl<P> Clumsy<P> {
    pub fn new(pilot: P, seed: u64) -> Self {
        let waiting = vec![Input::default(); LAG_TICKS].into();
        Self { pilot, rng: Rng::new(seed), waiting, errors: [Vec2::ZERO; 2], ticks: 0 }
    }
}

impl<G, P: Pilot<G>> Pilot<G> for Clumsy<P> {
    fn input(&mut self, game: &G) -> Input {
        if self.ticks.is_multiple_of(TICKS_PER_ERROR) {
            self.errors = [STICK_ERROR, LOOK_ERROR]
                .map(|most| Vec2::new(self.rng.signed(), self.rng.signed()) * most);
        }
        self.ticks += 1;
        self.waiting.push_back(self.pilot.input(game));
        let (late, [stick, look]) = (self.waiting.pop_front().unwrap(), self.errors);
        let shaky = late.with_stick(late.axes() + stick);
        late.look()
            .map_or(shaky, |was| shaky.with_look(Look::new(was.yaw + look.x, was.pitch + look.y)))
    }
}
