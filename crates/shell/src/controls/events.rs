//! One frame's record of all that the player did.

use macroquad::miniquad::TouchPhase;
use oddmoves_core::glam::Vec2;

use super::touch::Touch;
use crate::keymap::Keymap;
use crate::keys::{Binding, Control, Key, Pad};

/// A step through a menu, from any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

/// What happened since the last frame, in order. Places are in pixels from the top left.
#[derive(Clone, Default)]
pub(crate) struct Events {
    pub seconds: f32,
    pub window: Vec2,
    /// Each press or release.
    pub changes: Vec<(Binding, bool)>,
    pub touches: Vec<Touch>,
    /// Left then right, past their dead zones.
    pub sticks: [Vec2; 2],
    /// The mouse or the latest finger.
    pub at: Vec2,
    /// How far the mouse moved.
    pub moved: Vec2,
    /// Where the left button or a finger came down.
    pub pressed_at: Option<Vec2>,
    /// Whether one of them is still down.
    pub is_pointing: bool,
    /// Whether it is a button, or a finger that set off sideways, and so may move a slider.
    pub is_sliding: bool,
    /// Where a click or a finished tap fell.
    pub clicked_at: Option<Vec2>,
    /// Notches of the wheel, downward. A trackpad gives fractions.
    pub scrolled: f32,
    /// Pixels that a finger has drawn a list upward.
    pub swiped: f32,
    pub nav: Vec<Nav>,
    pub typed: String,
    /// Focus was lost, or the gamepad in use was unplugged.
    pub interrupted: bool,
}

impl Events {
    /// Whether any of a control's keys went down.
    pub fn worked(&self, control: Control, keymap: &Keymap) -> bool {
        keymap.bindings(control).any(|binding| self.pressed(binding))
    }

    /// The same, less the keys that move through a menu. There they mean only that.
    pub fn worked_beside_menu(&self, control: Control, keymap: &Keymap) -> bool {
        keymap.bindings(control).any(|binding| self.pressed(binding) && nav(binding).is_none())
    }

    pub fn pressed(&self, binding: Binding) -> bool {
        self.changes.contains(&(binding, true))
    }

    pub fn key(&self, key: Key) -> bool {
        self.pressed(Binding::Key(key))
    }

    /// As they are for a game that has only this part of the window.
    pub fn within(&self, corner: Vec2, size: Vec2) -> Self {
        let mut events = Self { window: size, at: self.at - corner, ..self.clone() };
        events.pressed_at = self.pressed_at.map(|at| at - corner);
        events.touches.iter_mut().for_each(|touch| touch.at -= corner);
        let is_outside =
            |at: Vec2| size != self.window && (at.cmpge(size) | at.cmplt(Vec2::ZERO)).any();
        if is_outside(events.pressed_at.unwrap_or(events.at)) {
            events.changes.retain(|(binding, is_down)| !(binding.is_on_mouse() && *is_down));
            events.pressed_at = None;
        }
        events.touches.retain(|touch| touch.phase != TouchPhase::Started || !is_outside(touch.at));
        events
    }

    /// The same frame with nothing happening in it.
    pub fn emptied(&self) -> Self {
        Self { seconds: self.seconds, window: self.window, at: self.at, ..Self::default() }
    }
}

/// What a key or button means in a menu.
pub(super) fn nav(binding: Binding) -> Option<Nav> {
    use Binding::{Key as K, Pad as P};
    Some(match binding {
        K(Key::Up | Key::W | Key::Z) | P(Pad::Up) => Nav::Up,
        K(Key::Down | Key::S | Key::Tab) | P(Pad::Down) => Nav::Down,
        K(Key::Left | Key::A | Key::Q) | P(Pad::Left) => Nav::Left,
        K(Key::Right | Key::D) | P(Pad::Right) => Nav::Right,
        K(Key::Enter | Key::KpEnter | Key::Space) | P(Pad::A) => Nav::Confirm,
        K(Key::Escape) | P(Pad::B) => Nav::Back,
        _ => return None,
    })
}
