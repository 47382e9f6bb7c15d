//! From keys, mouse, gamepads and fingers to one `Input` a tick.
//!
//! [`Devices`] gathers a frame's [`Events`]; a [`Keymap`] says what each press means; and
//! [`Controls`] holds presses until a tick takes them.

mod devices;
mod events;
mod latch;
mod pad;
#[cfg(test)]
mod tests;
pub(crate) mod touch;

pub(crate) use devices::Devices;
pub(crate) use events::{Events, Nav};
use macroquad::miniquad::TouchPhase;
use oddmoves_core::glam::Vec2;
use oddmoves_core::{Input, Look};

use self::latch::Latch;
use self::touch::Fingers;
use crate::cover::Mouse;
use crate::keymap::Keymap;
use crate::keys::{Binding, Control};
use crate::settings::Settings;

const RADIANS_PER_PIXEL: f32 = 0.0025;
/// With the right stick pushed all the way.
const RADIANS_PER_SECOND: Vec2 = Vec2::new(3.4, 2.2);
/// For a finger drawn over the window's whole height.
const RADIANS_PER_SWIPE: f32 = 3.5;

pub(crate) struct Controls {
    pub keymap: Keymap,
    pub look: Look,
    pub fingers: Fingers,
    /// How far to turn for a turn asked for: sensitivity, and inverted Y.
    turning: Vec2,
    toggles: bool,
    down: Vec<Binding>,
    latches: [Latch; Control::PLAYING.len()],
    /// The left button or a finger, for a game that is played by dragging.
    press: Latch,
    /// Where that press began, until a tick has seen it. Some frames run no tick.
    landing: Option<Vec2>,
    pointer: Vec2,
    stick: Vec2,
}

impl Controls {
    pub fn new(keymap: Keymap, settings: &Settings) -> Self {
        let sensitivity = settings.sensitivity.0 as f32 / 100.0;
        Self {
            keymap,
            look: Look::default(),
            fingers: Fingers::default(),
            turning: Vec2::new(1.0, if settings.invert_y { 1.0 } else { -1.0 }) * sensitivity,
            toggles: settings.toggle_held,
            down: Vec::new(),
            latches: Default::default(),
            press: Latch::default(),
            landing: None,
            pointer: Vec2::ZERO,
            stick: Vec2::ZERO,
        }
    }

    /// Takes up other keys or settings. The view, and what is held down, stay as they are.
    pub fn rebind(&mut self, keymap: Keymap, settings: &Settings) {
        let (look, down) = (self.look, std::mem::take(&mut self.down));
        *self = Self { look, down, ..Self::new(keymap, settings) };
    }

    /// Takes in a frame's presses, sticks and pointer.
    pub fn notice(&mut self, events: &Events) {
        for &(binding, down) in &events.changes {
            self.down.retain(|held| *held != binding);
            self.down.extend(down.then_some(binding));
            self.latch();
        }
        for touch in &events.touches {
            self.fingers.notice(*touch, &self.keymap, events.window);
            self.latch();
        }
        // What was held through a menu counts again.
        self.latch();
        self.stick = events.sticks[0] + self.fingers.stick();
        // The first tick of a press must see where it began, however far the frame has moved on.
        self.landing = self.landing.or(events.pressed_at).filter(|_| self.press.is_waiting());
        if events.moved != Vec2::ZERO {
            self.fingers.pointed = None;
        }
        let at = self.landing.or(self.fingers.pointed).unwrap_or(events.at);
        self.pointer = (at * 2.0 - events.window) / events.window.y * Vec2::new(1.0, -1.0);
    }

    /// Call after `notice` while two copies share a pane of this shape, each drawn back by `zoom`.
    /// Either may be pointed at.
    pub fn point_within_half(&mut self, aspect: f32, zoom: f32) {
        self.pointer = (self.pointer - Vec2::X * (aspect / 2.0).copysign(self.pointer.x)) * zoom;
    }

    fn latch(&mut self) {
        for (control, latch) in Control::PLAYING.into_iter().zip(&mut self.latches) {
            let is_down = self.keymap.bindings(control).any(|binding| self.down.contains(&binding))
                || self.fingers.holds(control);
            latch.notice(is_down, self.toggles && self.keymap.is_held_action(control));
        }
        let is_pressed = self.down.contains(&Binding::LeftMouse) || self.fingers.is_dragging();
        self.press.notice(is_pressed, false);
    }

    /// Follows what is held while a menu is open, apart from the presses that choose or leave it.
    pub fn overhear(&mut self, events: &Events) {
        for &(binding, down) in &events.changes {
            let is_for_menu = binding.is_on_mouse()
                || matches!(events::nav(binding), Some(Nav::Confirm | Nav::Back));
            self.down.retain(|held| *held != binding);
            self.down.extend((down && !is_for_menu).then_some(binding));
        }
        for touch in events.touches.iter().filter(|touch| touch.phase != TouchPhase::Started) {
            self.fingers.notice(*touch, &self.keymap, events.window);
        }
        self.fingers.take_swipe();
        self.stick = Vec2::ZERO;
    }

    /// Undoes toggles, and drops presses that no tick has taken, as a fresh run needs.
    pub fn unlatch(&mut self) {
        (self.latches, self.press, self.landing) = Default::default();
    }

    /// Presses a control for one tick.
    pub fn tap(&mut self, control: Control) {
        [true, false].into_iter().for_each(|it| self.latches[control as usize].notice(it, false));
    }

    /// Whether the player is asking for anything.
    pub fn is_touched(&self) -> bool {
        self.latches.iter().any(Latch::is_in_use)
            || (self.press.is_in_use() && self.keymap.cover.mouse == Mouse::Drag)
            || self.stick != Vec2::ZERO
    }

    /// `look` turned by a frame's right stick and swipes, and by a movement of the mouse.
    pub fn turned(&mut self, look: Look, events: &Events, mouse: Vec2) -> Look {
        // Squared, so that a slight push aims finely.
        let stick = events.sticks[1] * events.sticks[1].length() * Vec2::new(1.0, -1.0);
        let by = mouse * RADIANS_PER_PIXEL
            + stick * RADIANS_PER_SECOND * events.seconds
            + self.fingers.take_swipe() / events.window.y * RADIANS_PER_SWIPE;
        Look::new(look.yaw + by.x * self.turning.x, look.pitch + by.y * self.turning.y)
    }

    /// The input for one tick.
    pub fn tick(&mut self) -> Input {
        self.landing = None;
        let held = self.latches.each_mut().map(Latch::tick);
        let is = |control: Control| held[control as usize];
        let axis = |more, less| f32::from(is(more)) - f32::from(is(less));
        let keys =
            Vec2::new(axis(Control::Right, Control::Left), axis(Control::Forward, Control::Back));
        let input = Input::default().with_stick(keys + self.stick);
        let input = match (self.keymap.cover.mouse, self.press.tick()) {
            (Mouse::Look, _) => input.with_look(self.look),
            (Mouse::Drag, false) | (Mouse::Unused, _) => input,
            (Mouse::Pointer | Mouse::Drag, _) => input.with_pointer(self.pointer),
        };
        let buttons = self.keymap.cover.actions.iter().map(|action| action.button);
        buttons.fold(input, |input, button| input.with(button, is(button.into())))
    }
}
