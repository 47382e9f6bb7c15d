//! How a game presents itself: its name, colours and controls.

use oddmoves_core::{Button, Colour};

use crate::keys::Binding;

/// How a game presents itself in menus. A picker also shows its asset `cover.jpg`, at 16:9.
#[derive(Clone, Copy, Debug)]
pub struct Cover {
    /// Its name on the title screen.
    pub title: &'static str,
    /// One line under the title.
    pub tagline: &'static str,
    /// Its menus' colours.
    pub theme: Theme,
    /// What moving the mouse does.
    pub mouse: Mouse,
    /// What the move keys do, in a few words.
    pub moving: &'static str,
    /// The buttons that it uses.
    pub actions: &'static [Action],
}

/// What moving the mouse does during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mouse {
    /// It is captured, and sets the input's look.
    Look,
    /// It stays free, and sets the input's pointer.
    Pointer,
    /// It stays free. The input has a pointer only while the left button, or a finger, is down.
    Drag,
    /// It stays free, and only its buttons count.
    Unused,
}

/// One button of a game.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// The button in the game's input.
    pub button: Button,
    /// What presses it, until the player says otherwise. The shell adds a gamepad's buttons, and
    /// keeps W, A, S, D, the arrows, R, P, Escape and F1 to F7.
    pub bindings: &'static [Binding],
    /// What it does, in a few words.
    pub does: &'static str,
}

impl Action {
    /// A button, what presses it, and what it does.
    pub const fn new(button: Button, bindings: &'static [Binding], does: &'static str) -> Self {
        Self { button, bindings, does }
    }
}

/// The colours of a game's menus and HUD.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Panels and outlines. It should be dark.
    pub panel: Colour,
    /// Ordinary text. It should be light.
    pub text: Colour,
    /// The title, and whatever is chosen. Text in the panel's colour must show on it.
    pub accent: Colour,
    /// The title's shadow, and lesser highlights.
    pub second: Colour,
    /// How far panels lean, as a share of their height. At 0 they are rounded instead.
    pub slant: f32,
}

impl Theme {
    /// Deep violet and gold, for a game that has not chosen its own yet.
    pub const DUSK: Self = Self {
        panel: Colour::hex(0x1b1440),
        text: Colour::hex(0xfff6ec),
        accent: Colour::hex(0xffd84d),
        second: Colour::hex(0xff9ad5),
        slant: 0.0,
    };
}

/// All that a game's keys are worked out from.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub name: &'static str,
    pub cover: Cover,
    pub held: &'static [Button],
    pub has_pedals: bool,
}

#[cfg(test)]
impl Layout {
    /// A game with a held action on Space or the left button, and another action on Q.
    pub fn sample(mouse: Mouse) -> Self {
        use crate::keys::Key;
        const ACTIONS: &[Action] = &[
            Action::new(Button::Primary, &[Binding::Key(Key::Space), Binding::LeftMouse], ""),
            Action::new(Button::Interact, &[Binding::Key(Key::Q)], ""),
        ];
        let cover = Cover {
            title: "",
            tagline: "",
            theme: Theme::DUSK,
            mouse,
            moving: "",
            actions: ACTIONS,
        };
        Self { name: "sample", cover, held: &[Button::Primary], has_pedals: false }
    }
}
