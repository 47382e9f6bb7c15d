//! Gathering what the window and the gamepads report into one record for each frame.

use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};
use oddmoves_core::glam::Vec2;

use super::pad::{PadState, Pads, past_dead_zone};
use super::touch::Touch;
use crate::keymap::Keymap;
use crate::keys::{Binding, Control, Device, Key, Pad};

/// Seconds before a direction held on a gamepad repeats in a menu, and between repeats.
const REPEAT: (f32, f32) = (0.4, 0.11);
/// A finger that moves this share of the window's height scrolls a row, and is no longer a tap.
const SCROLL_STEP: f32 = 0.06;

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
    /// Where a click or a finished tap fell.
    pub clicked_at: Option<Vec2>,
    /// Rows downward, by wheel or swipe.
    pub scrolled: i32,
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

    pub fn pressed(&self, binding: Binding) -> bool {
        self.changes.contains(&(binding, true))
    }

    pub fn key(&self, key: Key) -> bool {
        self.pressed(Binding::Key(key))
    }

    /// As they are for a game that has only this much of the window, from the top left.
    pub fn within(&self, pane: Vec2) -> Self {
        let mut events = Self { window: pane, ..self.clone() };
        let is_outside = |at: Vec2| pane != self.window && at.cmpge(pane).any();
        if is_outside(self.pressed_at.unwrap_or(self.at)) {
            let is_click = |binding| !matches!(binding, Binding::Key(_) | Binding::Pad(_));
            events.changes.retain(|(binding, is_down)| !(is_click(*binding) && *is_down));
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

#[derive(Default)]
pub(crate) struct Devices {
    pub last_used: Device,
    events: Events,
    /// Tracked here because miniquad calls a press a repeat if it missed the release before it.
    down: Vec<Binding>,
    /// Keys held since before the page opened, whose repeats it must not hear.
    stale: Vec<Binding>,
    mouse: Option<Vec2>,
    /// The finger on a menu: its id, where it last scrolled, and whether it is still a tap.
    finger: Option<(u64, Vec2, bool)>,
    pads: Option<Pads>,
    pad: PadState,
    /// The direction held on a gamepad, and the seconds until it repeats.
    repeating: Option<(Nav, f32)>,
}

impl Devices {
    pub fn with_gamepads() -> Self {
        Self { pads: Some(Pads::open()), ..Self::default() }
    }

    /// Ends a frame, once the window's events have been passed in.
    pub fn finish_frame(&mut self, window: Vec2, seconds: f32) -> Events {
        let states = self.pads.as_mut().map(Pads::poll).unwrap_or_default();
        states.into_iter().for_each(|state| self.pad_event(state));
        self.events.sticks = self.pad.sticks.map(past_dead_zone);
        self.repeat_pad_direction(seconds);
        (self.events.window, self.events.seconds) = (window, seconds);
        self.events.is_pointing = self.is_down(Binding::LeftMouse) || self.finger.is_some();
        let next = self.events.emptied();
        std::mem::replace(&mut self.events, next)
    }

    fn is_down(&self, binding: Binding) -> bool {
        self.down.contains(&binding)
    }

    /// Keeps what is held now from working the page that is opening.
    pub fn turn_page(&mut self) {
        (self.stale, self.finger) = (self.down.clone(), None);
        self.repeating = self.repeating.map(|(direction, _)| (direction, f32::INFINITY));
    }

    /// Capturing or freeing the cursor makes its position jump.
    pub fn forget_mouse(&mut self) {
        self.mouse = None;
    }

    pub(super) fn pad_event(&mut self, state: PadState) {
        for (button, is_down) in Pad::ALL.into_iter().zip(state.buttons) {
            self.change(Binding::Pad(button), is_down);
        }
        if state.sticks.map(past_dead_zone) != [Vec2::ZERO; 2] {
            self.last_used = Device::Pad;
        }
        if state.plugged_in < self.pad.plugged_in && self.last_used == Device::Pad {
            (self.events.interrupted, self.last_used) = (true, Device::Desk);
        }
        self.pad = state;
    }

    fn repeat_pad_direction(&mut self, seconds: f32) {
        let stick = self.events.sticks[0];
        let ways = [(Pad::Up, stick.y), (Pad::Down, -stick.y)]
            .into_iter()
            .chain([(Pad::Left, -stick.x), (Pad::Right, stick.x)]);
        let mut held = ways.filter(|(way, push)| *push > 0.6 || self.is_down(Binding::Pad(*way)));
        let held = held.next().and_then(|(way, _)| nav(Binding::Pad(way)));
        let (steps, wait) = match self.repeating.filter(|(before, _)| Some(*before) == held) {
            Some((_, wait)) if wait > seconds => (false, wait - seconds),
            Some(_) => (true, REPEAT.1),
            // A fresh press of the cross has already stepped.
            None => (held.is_some_and(|way| !self.events.nav.contains(&way)), REPEAT.0),
        };
        self.events.nav.extend(held.filter(|_| steps));
        self.repeating = held.map(|direction| (direction, wait));
    }

    fn change(&mut self, binding: Binding, is_down: bool) {
        if is_down == self.is_down(binding) {
            return;
        }
        self.events.changes.push((binding, is_down));
        self.stale.retain(|held| *held != binding);
        self.down.retain(|held| *held != binding);
        if is_down {
            self.down.push(binding);
            self.events.nav.extend(nav(binding));
            self.last_used = if binding.is_on_pad() { Device::Pad } else { Device::Desk };
        }
    }

    fn click(&mut self, button: MouseButton, is_down: bool) {
        match button {
            MouseButton::Left => self.change(Binding::LeftMouse, is_down),
            MouseButton::Right => self.change(Binding::RightMouse, is_down),
            MouseButton::Middle => self.change(Binding::MiddleMouse, is_down),
            MouseButton::Unknown => {}
        }
    }
}

fn nav(binding: Binding) -> Option<Nav> {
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

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: Key, _: KeyMods, _: bool) {
        let key = Binding::Key(key);
        if self.is_down(key) && !self.stale.contains(&key) {
            self.events.nav.extend(nav(key).filter(|nav| !matches!(nav, Nav::Confirm | Nav::Back)));
        }
        self.change(key, true);
    }

    fn key_up_event(&mut self, key: Key, _: KeyMods) {
        self.change(Binding::Key(key), false);
    }

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        self.events.typed.push(character);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let at = Vec2::new(x, y);
        self.events.moved += at - self.mouse.replace(at).unwrap_or(at);
        self.events.at = at;
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.events.scrolled += i32::from(up < 0.0) - i32::from(up > 0.0);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.events.at = Vec2::new(x, y);
        if button == MouseButton::Left {
            self.events.pressed_at = Some(self.events.at);
            self.events.clicked_at = Some(self.events.at);
        }
        self.click(button, true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.click(button, false);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let (at, events) = (Vec2::new(x, y), &mut self.events);
        events.touches.push(Touch { phase, id, at });
        self.last_used = Device::Touch;
        match (phase, self.finger) {
            (TouchPhase::Started, None) => {
                (self.finger, events.pressed_at) = (Some((id, at, true)), Some(at));
            }
            (TouchPhase::Moved, Some((first, from, _))) if first == id => {
                let step = SCROLL_STEP * events.window.y.max(1.0);
                if from.distance(at) > step {
                    events.scrolled += ((from.y - at.y) / step) as i32;
                    self.finger = Some((id, at, false));
                }
            }
            (TouchPhase::Ended | TouchPhase::Cancelled, Some((first, _, is_tap)))
                if first == id =>
            {
                events.clicked_at = (is_tap && phase == TouchPhase::Ended).then_some(at);
                self.finger = None;
            }
            _ => return,
        }
        events.at = at;
    }

    /// miniquad reports lost focus this way too. The releases will go to another window.
    fn window_minimized_event(&mut self) {
        let held = self.down.clone().into_iter().filter(|binding| !binding.is_on_pad());
        held.for_each(|binding| self.change(binding, false));
        (self.events.interrupted, self.finger) = (true, None);
    }
}
