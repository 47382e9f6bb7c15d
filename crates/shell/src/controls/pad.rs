//! Gamepads. All that are plugged in act as one.

use oddmoves_core::glam::Vec2;

/// A worn stick rests up to about this far from the middle.
const DEAD_ZONE: f32 = 0.2;
/// Few sticks quite reach their rim.
const FULL_TILT: f32 = 0.95;

/// How the gamepads stand at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PadState {
    pub plugged_in: usize,
    /// In the order of `Pad::ALL`.
    pub buttons: [bool; 16],
    /// Left then right, as the hardware reads: right and up, from -1 to 1.
    pub sticks: [Vec2; 2],
}

/// Nothing within the dead zone, then rising from zero, so that a slight push stays slight.
pub(super) fn past_dead_zone(stick: Vec2) -> Vec2 {
    let tilt = ((stick.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)).clamp(0.0, 1.0);
    stick.try_normalize().map_or(Vec2::ZERO, |direction| direction * tilt)
}

pub(crate) use source::Pads;

#[cfg(any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad")))]
mod source {
    use gilrs::{Axis, Button, Gilrs};

    use super::{PadState, Vec2};

    #[rustfmt::skip]
    const BUTTONS: [Button; 16] = {
        use Button::*;
        [
            South, East, West, North, LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2,
            Select, Start, LeftThumb, RightThumb, DPadUp, DPadDown, DPadLeft, DPadRight,
        ]
    };
    const STICKS: [[Axis; 2]; 2] =
        [[Axis::LeftStickX, Axis::LeftStickY], [Axis::RightStickX, Axis::RightStickY]];

    pub(crate) struct Pads(Option<Gilrs>);

    impl Pads {
        pub fn open() -> Self {
            Self(Gilrs::new().ok())
        }

        /// The state after each change since the last call, so that no quick tap is lost.
        pub fn poll(&mut self) -> Vec<PadState> {
            let Some(gilrs) = &mut self.0 else { return Vec::new() };
            std::iter::from_fn(|| gilrs.next_event().map(|_| state(gilrs))).collect()
        }
    }

    fn state(gilrs: &Gilrs) -> PadState {
        let pads = || gilrs.gamepads().map(|(_, pad)| pad);
        let furthest = |axes: [Axis; 2]| {
            let sticks = pads().map(|pad| Vec2::from(axes.map(|axis| pad.value(axis))));
            sticks.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
        };
        PadState {
            plugged_in: pads().count(),
            buttons: BUTTONS.map(|button| pads().any(|pad| pad.is_pressed(button))),
            sticks: STICKS.map(furthest),
        }
    }
}

#[cfg(target_family = "wasm")]
mod source {
    use super::{PadState, Vec2};

    pub(crate) struct Pads;

    impl Pads {
        pub fn open() -> Self {
            Self
        }

        /// A browser tells only how they stand now.
        pub fn poll(&mut self) -> Vec<PadState> {
            let pads = crate::page::gamepads();
            let furthest = |x: usize| {
                let sticks = pads.iter().map(|pad| Vec2::new(pad[x], -pad[x + 1]));
                sticks.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
            };
            vec![PadState {
                plugged_in: pads.len(),
                buttons: std::array::from_fn(|button| pads.iter().any(|pad| pad[button] > 0.5)),
                sticks: [16, 18].map(furthest),
            }]
        }
    }
}

#[cfg(not(any(
    windows,
    target_os = "macos",
    target_family = "wasm",
    all(target_os = "linux", feature = "gamepad")
)))]
mod source {
    pub(crate) struct Pads;

    impl Pads {
        pub fn open() -> Self {
            Self
        }

        pub fn poll(&mut self) -> Vec<super::PadState> {
            Vec::new()
        }
    }
}
