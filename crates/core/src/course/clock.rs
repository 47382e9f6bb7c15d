//! A run's time, counted in ticks.

use glam::Vec2;

use crate::{Button, DT, Input};

/// Counts ticks, once it has been started. The default is [`waiting`](Self::waiting).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    ticks: u32,
    is_running: bool,
}

impl Clock {
    /// A clock that stands at zero until the player does something.
    pub fn waiting() -> Self {
        Self::default()
    }

    /// A clock that counts every tick, for a game that holds its whole world still until the start.
    pub fn running() -> Self {
        Self { ticks: 0, is_running: true }
    }

    /// Starts it, if this input moves or presses anything. Looking round is free.
    pub fn start_on(&mut self, input: Input) {
        let is_moving = input.axes() != Vec2::ZERO;
        let is_pressing = Button::ALL.into_iter().any(|button| input.held(button));
        self.is_running |= is_moving || is_pressing;
    }

    /// Counts a tick if it is running, and gives whether it is.
    pub fn tick(&mut self) -> bool {
        self.ticks += u32::from(self.is_running);
        self.is_running
    }

    /// The ticks counted.
    pub fn ticks(self) -> u32 {
        self.ticks
    }

    /// The same, in seconds.
    pub fn seconds(self) -> f32 {
        self.ticks as f32 * DT
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Look;

    #[test]
    fn it_waits_through_a_look_and_runs_on_after_the_first_touch() {
        let idle = Input::default();
        let looking = idle.with_look(Look::degrees(40.0, 0.0)).with_pointer(Vec2::ONE);
        for touch in [idle.with_stick(Vec2::X * 0.1), idle.with(Button::Interact, true)] {
            let mut clock = Clock::waiting();
            let counted = [idle, looking, touch, idle].map(|input| {
                clock.start_on(input);
                clock.tick();
                clock.ticks()
            });
            assert_eq!(counted, [0, 0, 1, 2]);
        }
    }
}
