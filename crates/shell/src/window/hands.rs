//! What the player is doing: it steers the game or the free camera, or asks for a command.

use macroquad::input::{is_mouse_button_down, set_cursor_grab, show_mouse, utils};
use oddmoves_core::Input;
use oddmoves_core::glam::Vec2;

use super::command::{Command, Page};
use super::lab::TRANSPORT_KEYS;
use super::menus::Menus;
use super::play::Play;
use super::screen::Pane;
use crate::controls::{Controls, Devices, Events};
use crate::cover::Mouse;
use crate::entry::Entry;
use crate::keymap::Keymap;
use crate::keys::{Binding, Control, Device, Key};
use crate::settings::Settings;

/// Pixels that the mouse may stray in a click. Any further is a drag.
const CLICK_SLOP: f32 = 6.0;

pub(super) struct Hands {
    pub devices: Devices,
    pub controls: Controls,
    has_cursor: bool,
    /// Whether the button or finger that is down came down on the game.
    is_dragging: bool,
    /// Pixels that it has moved since.
    dragged: f32,
    subscriber: usize,
}

impl Hands {
    pub fn new(entry: Entry, settings: &Settings) -> Self {
        Self {
            devices: Devices::open(),
            controls: Controls::new(Keymap::new(&entry.layout(), settings), settings),
            has_cursor: false,
            is_dragging: false,
            dragged: 0.0,
            subscriber: utils::register_input_subscriber(),
        }
    }

    /// Takes up another game's keys, or changed settings.
    pub fn rebind(&mut self, entry: Entry, settings: &Settings) {
        self.controls.rebind(Keymap::new(&entry.layout(), settings), settings);
    }

    /// All that has happened in a frame that took this long.
    pub fn events(&mut self, seconds: f64) -> Events {
        utils::repeat_all_miniquad_input(&mut self.devices, self.subscriber);
        self.devices.keep_held(is_mouse_button_down);
        self.devices.finish_frame(Pane::window().size, seconds.min(0.25) as f32)
    }

    pub fn steers_the_look(&self, play: &Play) -> bool {
        self.controls.keymap.cover.mouse == Mouse::Look && play.is_by_player()
    }

    pub fn steer(&mut self, events: &Events, menus: &Menus, play: &mut Play) {
        if self.is_tapped(Control::Reset, events, menus) {
            self.controls.tap(Control::Reset);
        }
        let pane = menus.game_pane();
        let mut events = events.within(pane.corner, pane.size);
        if menus.has_lab() && menus.lab.has_keys {
            events.changes.retain(|(binding, is_down)| binding.is_on_mouse() || !is_down);
        }
        if menus.has_lab() && self.steers_the_look(play) {
            self.keep_drags_from_game(&mut events);
        }
        let events = &events;
        self.is_dragging = events.is_pointing && (self.is_dragging || events.pressed_at.is_some());
        self.controls.notice(events);
        if play.twin.is_some() {
            self.controls
                .point_within_half(pane.size.x / pane.size.y, pane.halves()[0].zoom_to_fit());
        }
        play.is_waiting &= !self.controls.is_touched();
        // With the cursor free for a panel, the mouse turns the view only while it drags.
        let mouse = if self.has_cursor || self.is_dragging { events.moved } else { Vec2::ZERO };
        if play.camera.is_on && self.controls.keymap.cover.mouse == Mouse::Drag {
            play.camera.slide(self.controls.tick().stick(), events.seconds);
        } else if play.camera.is_on {
            play.camera.look = self.controls.turned(play.camera.look, events, mouse);
            play.camera.fly(self.controls.tick().stick(), events.seconds);
        } else {
            self.controls.look = self.controls.turned(self.controls.look, events, mouse);
        }
    }

    /// A drag only looks round, so the game hears of the left button when it comes up from a click.
    fn keep_drags_from_game(&mut self, events: &mut Events) {
        let (press, release) = ((Binding::LeftMouse, true), (Binding::LeftMouse, false));
        let is_pressed = events.changes.contains(&press);
        self.dragged = if is_pressed { 0.0 } else { self.dragged + events.moved.length() };
        let has_come_up = events.changes.contains(&release) && (is_pressed || self.is_dragging);
        events.changes.retain(|change| *change != press);
        if has_come_up && self.dragged < CLICK_SLOP {
            events.changes.extend([press, release]);
        }
    }

    /// The game's input for one tick. It gets none while the keys fly the camera.
    pub fn input(&mut self, play: &Play) -> Input {
        if play.camera.is_on { Input::default() } else { self.controls.tick() }
    }

    /// Whether one of the shell's own controls was pressed, or its button tapped.
    pub fn worked(&self, control: Control, events: &Events, menus: &Menus) -> bool {
        let keymap = &self.controls.keymap;
        match menus.page() {
            Page::Playing => {
                events.worked(control, keymap) || self.is_tapped(control, events, menus)
            }
            _ => events.worked_beside_menu(control, keymap),
        }
    }

    fn is_tapped(&self, control: Control, events: &Events, menus: &Menus) -> bool {
        menus.toolbar().is_some_and(|bar| bar.is_tapped(control, &self.controls.keymap, events))
    }

    pub fn shortcut(&self, events: &Events, menus: &Menus, play: &Play) -> Option<Command> {
        let worked = |control| self.worked(control, events, menus);
        // With the lab open, the player has gone to an editor and wants to see the game run.
        let is_unattended = events.interrupted && play.is_by_player() && !menus.lab.is_open;
        let pauses = worked(Control::Pause) || events.key(Key::Escape) || is_unattended;
        let transport = TRANSPORT_KEYS.into_iter().find(|(key, _)| events.key(*key));
        match menus.page() {
            Page::Playing if pauses => Some(Command::Open(Page::Paused)),
            Page::Playing if worked(Control::Lab) => Some(Command::ToggleLab),
            Page::Paused if worked(Control::Pause) => Some(Command::Open(Page::Playing)),
            Page::Playing | Page::Watching | Page::Paused | Page::Results
                if worked(Control::Retry) =>
            {
                Some(Command::Retry)
            }
            page if menus.has_lab() || page == Page::Watching => {
                transport.map(|(_, it)| Command::Transport(it))
            }
            _ => None,
        }
    }

    pub fn hold_cursor(&mut self, menus: &Menus, play: &Play) {
        let is_in_play = menus.page() == Page::Playing && !menus.lab.is_open;
        let wanted =
            self.steers_the_look(play) && is_in_play && self.devices.last_used != Device::Touch;
        if wanted != self.has_cursor {
            set_cursor_grab(wanted);
            show_mouse(!wanted);
            self.devices.forget_mouse();
            self.has_cursor = wanted;
        }
    }
}
