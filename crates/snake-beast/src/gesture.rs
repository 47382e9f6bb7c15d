//! The invisible joystick: one finger's drags, taps and long presses, told apart.

use oddmoves_core::glam::Vec2;
use oddmoves_core::{Button, DT, Input};

use crate::Tuning;

/// What a press has turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Too short and still to tell. Lifted now, it is a tap.
    Undecided,
    /// It moved first, and steers.
    Drag,
    /// It waited first, and puffs. It may steer too.
    LongPress,
}

/// A finger or mouse button that is down. Places are in the units of `Input::pointer`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    /// The joystick's middle.
    pub origin: Vec2,
    /// Where the finger is.
    pub finger: Vec2,
    /// How long it has been down.
    pub seconds: f32,
    /// What it means.
    pub gesture: Gesture,
}

/// What the player asks for in a tick, whatever they asked with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Wish {
    pub steer: Vec2,
    pub dash: bool,
    pub puff: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Joystick {
    pub press: Option<Press>,
}

impl Joystick {
    /// Merges the pointer's gestures with the stick and buttons.
    pub fn read(&mut self, input: Input, previous: Input, tuning: &Tuning) -> Wish {
        let touch = self.follow(input.pointer(), tuning);
        Wish {
            steer: (touch.steer + input.stick()).clamp_length_max(1.0),
            dash: touch.dash || input.pressed(previous, Button::Primary),
            puff: touch.puff || input.held(Button::Secondary),
        }
    }

    fn follow(&mut self, pointer: Option<Vec2>, tuning: &Tuning) -> Wish {
        let Some(finger) = pointer else {
            let tapped = self.press.take().is_some_and(|press| press.gesture == Gesture::Undecided);
            return Wish { dash: tapped, ..Wish::default() };
        };
        let fresh = Press { origin: finger, finger, seconds: 0.0, gesture: Gesture::Undecided };
        let press = self.press.get_or_insert(fresh);
        (press.finger, press.seconds) = (finger, press.seconds + DT);

        // The middle is towed behind a long drag, so that turning back takes only a short one.
        let offset = (finger - press.origin).clamp_length_max(tuning.joystick_radius);
        let has_moved = finger.distance(press.origin) > tuning.drag_slop;
        press.origin = finger - offset;
        press.gesture = match press.gesture {
            Gesture::Undecided if has_moved => Gesture::Drag,
            Gesture::Undecided if press.seconds >= tuning.long_press => Gesture::LongPress,
            decided => decided,
        };
        let steer = if has_moved { offset / tuning.joystick_radius } else { Vec2::ZERO };
        Wish { steer, dash: false, puff: press.gesture == Gesture::LongPress }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The wishes from holding each place for some ticks, and then lifting.
    fn touch(holds: &[(f32, usize)]) -> Vec<Wish> {
        let mut joystick = Joystick::default();
        let places = holds.iter().flat_map(|&(x, ticks)| vec![Some(Vec2::new(x, 0.5)); ticks]);
        places.chain([None]).map(|at| joystick.follow(at, &Tuning::default())).collect()
    }

    #[test]
    fn a_shaky_tap_dashes_once_and_does_nothing_else() {
        let mut wishes = touch(&[(0.7, 3), (0.72, 3)]);
        assert!(wishes.pop().unwrap().dash);
        assert!(wishes.iter().all(|wish| *wish == Wish::default()));
    }

    #[test]
    fn a_drag_steers_and_never_becomes_a_tap_or_a_long_press() {
        let wishes = touch(&[(0.0, 2), (0.5, 60), (0.3, 60)]);
        assert!(wishes[30].steer.abs_diff_eq(Vec2::X, 1e-5));
        assert!(wishes.iter().all(|wish| !wish.dash && !wish.puff));
    }

    #[test]
    fn a_long_press_puffs_and_can_then_steer() {
        let wishes = touch(&[(0.0, 30), (-0.3, 5)]);
        assert!(!wishes[10].puff && wishes[25].puff);
        assert!(wishes[33].puff && wishes[33].steer.x < -0.99);
        assert_eq!(wishes[35], Wish::default());
    }

    #[test]
    fn turning_back_after_a_long_drag_is_quick() {
        assert!(touch(&[(-1.0, 1), (1.0, 1), (0.6, 1)])[2].steer.x < -0.99);
    }
}
