//! Gathering what the window and the gamepads report into one record for each frame.

use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};
use oddmoves_core::glam::Vec2;

use super::events::{Events, Nav, nav};
use super::pad::{PadState, Pads, past_dead_zone};
use super::touch::Touch;
use crate::keys::{Binding, Device, Key, Pad};
use crate::platform::{Desktop, WHEEL_NOTCH};

/// Seconds before a direction held on a gamepad repeats in a menu, and between repeats.
const REPEAT: (f32, f32) = (0.4, 0.11);
/// A finger that moves this share of the window's longer side is no longer a tap.
const TAP_SLOP: f32 = 0.02;
const MOUSE_BUTTONS: [(MouseButton, Binding); 3] = [
    (MouseButton::Left, Binding::LeftMouse),
    (MouseButton::Right, Binding::RightMouse),
    (MouseButton::Middle, Binding::MiddleMouse),
];

/// What a finger on a menu is doing. The way that it first moves decides.
#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Tap,
    Scroll,
    Slide,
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
    /// The finger on a menu: its id, and where it came down or last scrolled.
    finger: Option<(u64, Vec2, Gesture)>,
    desktop: Option<Desktop>,
    /// Typed by the press that miniquad is about to report.
    character: Option<char>,
    /// Keys that miniquad has no name for, such as Cyrillic letters, held as their QWERTY places.
    stand_ins: Vec<Key>,
    pads: Option<Pads>,
    pad: PadState,
    /// The direction held on a gamepad, and the seconds until it repeats.
    repeating: Option<(Nav, f32)>,
}

impl Devices {
    pub fn open() -> Self {
        Self { pads: Some(Pads::open()), desktop: Desktop::open(), ..Self::default() }
    }

    /// Ends a frame, once the window's events have been passed in.
    pub fn finish_frame(&mut self, window: Vec2, seconds: f32) -> Events {
        let states = self.pads.as_mut().map(Pads::poll).unwrap_or_default();
        states.into_iter().for_each(|state| self.pad_event(state));
        self.notice_lost_releases();
        self.events.sticks = self.pad.sticks.map(past_dead_zone);
        self.repeat_pad_direction(seconds);
        (self.events.window, self.events.seconds) = (window, seconds);
        self.events.is_pointing = self.is_down(Binding::LeftMouse) || self.finger.is_some();
        self.events.is_sliding = self.finger.is_none_or(|(.., gesture)| gesture == Gesture::Slide);
        let next = self.events.emptied();
        std::mem::replace(&mut self.events, next)
    }

    /// The window hears nothing of a button let go outside it, nor which unnamed key came up.
    fn notice_lost_releases(&mut self) {
        let Some(desktop) = &self.desktop else { return };
        let keys = self.stand_ins.extract_if(.., |key| !desktop.is_down(*key));
        let mut released: Vec<Binding> = keys.map(Binding::Key).collect();
        let buttons = MOUSE_BUTTONS.map(|(_, binding)| binding);
        if buttons.iter().any(|button| self.down.contains(button))
            && let Some(held) = desktop.mouse_buttons()
        {
            released.extend(buttons.into_iter().zip(held).filter(|it| !it.1).map(|it| it.0));
        }
        released.into_iter().for_each(|binding| self.change(binding, false));
    }

    /// macroquad passes on a held button's return to the window as a release. This takes that back.
    pub fn keep_held(&mut self, is_still_down: impl Fn(MouseButton) -> bool) {
        for (button, binding) in MOUSE_BUTTONS {
            let changes = &mut self.events.changes;
            let latest = changes.iter().rposition(|(changed, _)| *changed == binding);
            if let Some(index) = latest.filter(|index| !changes[*index].1 && is_still_down(button))
            {
                changes.remove(index);
                self.down.push(binding);
            }
        }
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
        if let Some((_, binding)) = MOUSE_BUTTONS.into_iter().find(|(known, _)| *known == button) {
            self.change(binding, is_down);
        }
    }

    /// The key that was pressed, where miniquad's name for it is missing or wrong.
    fn true_key(&mut self, key: Key) -> Key {
        let character = self.character.take().filter(|_| key == Key::Unknown);
        let typist =
            self.desktop.as_ref().zip(character).and_then(|(it, typed)| it.key_that_typed(typed));
        self.stand_ins.extend(typist.filter(|typist| !self.down.contains(&Binding::Key(*typist))));
        match key {
            // tools/web/page/keys.js sends these in place of two keys that miniquad has no code for.
            Key::F23 if cfg!(target_family = "wasm") => Key::World2,
            Key::F24 if cfg!(target_family = "wasm") => Key::GraveAccent,
            _ => typist.unwrap_or(key),
        }
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: Key, _: KeyMods, _: bool) {
        let key = Binding::Key(self.true_key(key));
        if self.is_down(key) && !self.stale.contains(&key) {
            self.events.nav.extend(nav(key).filter(|nav| !matches!(nav, Nav::Confirm | Nav::Back)));
        }
        self.change(key, true);
    }

    fn key_up_event(&mut self, key: Key, _: KeyMods) {
        let key = self.true_key(key);
        self.change(Binding::Key(key), false);
    }

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        self.events.typed.push(character);
        self.character = Some(character);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let at = Vec2::new(x, y);
        self.events.moved += at - self.mouse.replace(at).unwrap_or(at);
        self.events.at = at;
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.events.scrolled -= up / WHEEL_NOTCH;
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
                (self.finger, events.pressed_at) = (Some((id, at, Gesture::Tap)), Some(at));
            }
            (TouchPhase::Moved, Some((first, from, gesture))) if first == id => {
                let moved = (at - from).abs();
                let gesture = match gesture {
                    Gesture::Tap if moved.length() <= TAP_SLOP * events.window.max_element() => {
                        return;
                    }
                    Gesture::Tap if moved.x > moved.y => Gesture::Slide,
                    Gesture::Tap => Gesture::Scroll,
                    decided => decided,
                };
                events.swiped += if gesture == Gesture::Scroll { from.y - at.y } else { 0.0 };
                self.finger = Some((id, at, gesture));
            }
            (TouchPhase::Ended | TouchPhase::Cancelled, Some((first, _, gesture)))
                if first == id =>
            {
                events.clicked_at =
                    (gesture == Gesture::Tap && phase == TouchPhase::Ended).then_some(at);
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
