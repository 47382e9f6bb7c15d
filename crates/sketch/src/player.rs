//! Playing a sketch: whole ticks from frames of any length, and the controls that every one has.

use glam::Vec2;

use crate::{Canvas, DT, Panel, Pointer, Sketch};

/// After a long frame it slows down, rather than fall ever further behind.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Default)]
pub(crate) struct Player<S> {
    sketch: S,
    is_paused: bool,
    /// Seconds that have passed and have not yet been played.
    owed: f32,
    /// A press waits here until a tick takes it.
    is_pressed: bool,
}

impl<S: Sketch> Player<S> {
    /// The pointer's place is in shares of the picture's width.
    pub fn frame(&mut self, seconds: f32, pointer: Pointer, panel: &mut dyn Panel) -> Canvas {
        self.sketch.controls(panel);
        panel.switch("Pause", &mut self.is_paused);
        if panel.button("One tick") {
            (self.is_paused, self.owed) = (true, DT);
        }
        if panel.button("Start again") {
            *self = Self::default();
        }
        let mut canvas = Canvas::new(S::CORNER, S::WIDTH);
        let at = canvas.place(pointer.at.clamp(Vec2::ZERO, Vec2::new(1.0, Canvas::HEIGHT)));
        self.is_pressed |= pointer.is_pressed;
        self.owed += if self.is_paused { 0.0 } else { seconds.clamp(0.0, LONGEST_FRAME) };
        while self.owed >= DT {
            self.owed -= DT;
            let is_pressed = std::mem::take(&mut self.is_pressed);
            self.sketch.step(Pointer { at, is_down: pointer.is_down || is_pressed, is_pressed });
        }
        self.sketch.draw(&mut canvas);
        canvas
    }
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    use super::*;

    #[derive(Default)]
    struct Diary(Vec<Pointer>);

    impl Sketch for Diary {
        const ABOUT: &str = "";
        fn controls(&mut self, _: &mut dyn Panel) {}
        fn step(&mut self, pointer: Pointer) {
            self.0.push(pointer);
        }
        fn draw(&self, _: &mut Canvas) {}
    }

    struct Clicks(&'static str);

    impl Panel for Clicks {
        fn stepped(&mut self, _: &str, _: &mut f32, _: RangeInclusive<f32>, _: f32) {}
        fn switch(&mut self, _: &str, _: &mut bool) {}
        fn button(&mut self, name: &str) -> bool {
            name == self.0
        }
        fn held(&mut self, _: &str) -> bool {
            false
        }
        fn reading(&mut self, _: &str, _: &str) {}
    }

    #[test]
    fn a_tap_between_two_ticks_reaches_the_next_one_in_the_sketch_s_own_units() {
        let (mut player, at) = (Player::<Diary>::default(), Vec2::new(0.25, 0.5));
        player.frame(0.001, Pointer { at, is_down: false, is_pressed: true }, &mut Clicks(""));
        player.frame(2.0 * DT, Pointer { at, ..Pointer::default() }, &mut Clicks(""));
        let heard: Vec<_> = player.sketch.0.iter().map(|it| (it.at, it.is_pressed)).collect();
        assert_eq!(heard, [(Vec2::new(3.0, 2.0), true), (Vec2::new(3.0, 2.0), false)]);
    }

    #[test]
    fn one_tick_pauses_and_plays_exactly_one() {
        let mut player = Player::<Diary>::default();
        for click in ["One tick", "", "One tick", ""] {
            player.frame(1.0, Pointer::default(), &mut Clicks(click));
        }
        assert_eq!(player.sketch.0.len(), 2);
    }
}
