//! The loop: each frame reads events, runs the ticks that are due, draws, and obeys the menus.

use std::path::Path;
use std::rc::Rc;

use macroquad::input::{is_quit_requested, set_cursor_grab, show_mouse, utils};
use macroquad::miniquad::{TouchPhase, date};
use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::Spec;
use oddmoves_core::{Input, Result, TICKS_PER_SECOND};

use super::Start;
use super::commands::Command;
use super::governor::Governor;
use super::lab::{Lab, TRANSPORT_KEYS};
use super::notices::Notices;
use super::pages::{Page, Pages, Results, Shelf};
use super::play::Play;
use super::reload::Watcher;
use super::runs::demo;
use super::screen::{Pane, Screen};
use crate::audio::{Audio, Loop};
use crate::cli::Options;
use crate::controls::{Control, Controls, Device, Devices, Events, Keymap, touch};
use crate::launch::{self, Failure};
use crate::render::{Particles, is_software};
use crate::request::Request;
use crate::saves::Saves;
use crate::session::{PilotChoice, Setup};
use crate::{Entry, Key, Mouse, Stage};

/// The bot behind the title starts over after this long.
const LONGEST_DEMO: u32 = 90 * TICKS_PER_SECOND;

/// Its methods are spread by job over this file, `commands`, `runs`, `compose` and `reload`.
pub(super) struct App {
    pub options: Options,
    pub entry: Entry,
    pub shelf: Shelf,
    pub saves: Saves,
    /// The run that a retry starts, with the tuning as the lab has it now.
    pub setup: Setup,
    pub friend: Option<Rc<Replay>>,
    pub compare: Option<&'static Spec>,

    pub play: Play,
    pub results: Option<Results>,
    /// Whether `play` has nothing more to put in a summary, trace or replay file.
    pub is_reported: bool,
    pub has_recorded: bool,
    /// Of the last real run.
    pub summary: Option<serde_json::Value>,

    pub pages: Pages,
    pub lab: Lab,
    pub notices: Notices,
    pub watcher: Watcher,
    pub xray: bool,
    pub is_quitting: bool,
    pub failure: Option<Failure>,

    pub screen: Screen,
    pub governor: Governor,
    pub stage: Stage,
    pub devices: Devices,
    pub controls: Controls,
    pub last_frame: Option<f64>,
    music: Option<Loop>,
    has_cursor: bool,
    /// Whether the button or finger that is down came down on the game.
    is_dragging: bool,
    subscriber: usize,
}

impl App {
    pub fn new(start: Start, options: Options, saves: Saves) -> Result<Self> {
        let Start { games, entry, request: Request { mut setup, ghost, compare }, session } = start;
        let shelf = shelf(entry, &setup)?;
        let (play, page) = match session {
            Some(session) => {
                (Play::new(setup.clone(), session).compared(entry, compare)?, Page::Playing)
            }
            None if games.is_empty() => (demo(entry, &shelf, &setup)?, Page::Title),
            None => (demo(entry, &shelf, &setup)?, Page::Picker),
        };
        if play.is_watching() {
            setup.pilot = PilotChoice::Player;
        }
        let is_photo = options.screenshot.is_some();
        let quality = options.quality.or(saves.settings.fixed_quality());
        let governor = Governor::new(quality, is_software() && !is_photo);
        let audio = if is_photo { Audio::silent() } else { Audio::open() };
        let mut app = Self {
            controls: Controls::new(Keymap::new(&entry, &saves.settings), &saves.settings),
            screen: Screen::new(governor.detail()),
            stage: Stage { audio, particles: Particles::new() },
            pages: Pages::new(page, games),
            devices: Devices::with_gamepads(),
            subscriber: utils::register_input_subscriber(),
            xray: options.xray,
            lab: Lab::default(),
            notices: Notices::default(),
            watcher: Watcher::default(),
            friend: ghost,
            results: None,
            summary: None,
            failure: None,
            music: None,
            last_frame: None,
            is_reported: true,
            has_recorded: false,
            is_quitting: false,
            has_cursor: false,
            is_dragging: false,
            options,
            entry,
            shelf,
            saves,
            setup,
            compare,
            play,
            governor,
        };
        app.lab.is_open = app.options.lab;
        app.enter_game();
        app.open(page);
        #[cfg(target_family = "wasm")]
        app.open_in_page();
        Ok(app)
    }

    /// Skips to a tick without drawing, and saves the frame there.
    pub fn take_screenshot(&mut self, ticks: u32, path: &Path) -> Result<()> {
        while !self.play.session.is_over(Some(ticks)) {
            self.tick(Input::default(), 0.0);
        }
        self.play.is_paused = true;
        let began = date::now();
        let events = self.devices.finish_frame(Pane::window().size, 0.0);
        self.draw(&events.emptied());
        Screen::save(path)?;
        self.saves.take_notices().into_iter().for_each(|notice| self.notices.say(notice));
        self.play.session.log().add_frame(date::now() - began, 1.0);
        Ok(())
    }

    /// Runs one frame. False when it is time to stop.
    pub fn frame(&mut self) -> bool {
        let now = date::now();
        let elapsed = self.last_frame.replace(now).map(|before| now - before);
        let seconds = elapsed.unwrap_or_default();
        utils::repeat_all_miniquad_input(&mut self.devices, self.subscriber);
        let events = self.devices.finish_frame(Pane::window().size, seconds.min(0.25) as f32);
        elapsed.inspect(|seconds| self.governor.add_frame(*seconds));
        if cfg!(not(target_family = "wasm")) {
            self.reload_saved_files(events.seconds);
        }

        let page = self.pages.page;
        if matches!(page, Page::Playing | Page::Watching) {
            self.steer(&events);
            let resolution = self.governor.detail().resolution;
            elapsed.inspect(|seconds| self.play.session.log().add_frame(*seconds, resolution));
        }
        if !self.is_frozen() {
            self.run_ticks(self.options.frame_rate.map_or(seconds, |rate| 1.0 / f64::from(rate)));
        }
        // Keys that were meant for the game must not work a page that has only just opened.
        let events = if self.pages.page == page { events } else { events.emptied() };
        let chosen = self.draw(&events);
        self.follow_picker();
        if let Some(command) = chosen.or_else(|| self.shortcut(&events)) {
            self.obey(command);
        }

        self.pages.menu.sound.take().inspect(|sound| self.stage.audio.play_in_menu(*sound));
        self.saves.take_notices().into_iter().for_each(|notice| self.notices.say(notice));
        self.notices.age(events.seconds);
        self.hold_cursor();
        #[cfg(target_family = "wasm")]
        self.serve_page();
        !(self.is_quitting || self.failure.is_some() || self.is_at_limit() || is_quit_requested())
    }

    pub fn finish(mut self) -> std::result::Result<(), Failure> {
        self.leave_run();
        self.failure.map_or(Ok(()), Err)?;
        if self.options.summary {
            launch::print(self.summary.unwrap_or_else(|| self.play.session.summary()));
        }
        Ok(())
    }

    pub fn steers_the_look(&self) -> bool {
        self.entry.cover.mouse == Mouse::Look && self.play.is_by_player()
    }

    pub fn set_volumes(&mut self) {
        let settings = &self.saves.settings;
        let [all, music, effects] =
            [settings.volume, settings.music_volume, settings.effects_volume]
                .map(|percent| percent.0 as f32 / 100.0);
        let game = match self.pages.page {
            Page::Playing | Page::Watching => 1.0,
            _ if self.is_frozen() => 0.0,
            _ => 0.3,
        };
        self.stage.audio.set_volumes(all * effects * game, all * music, all * effects);
    }

    fn enter_game(&mut self) {
        self.saves.choose_game(self.entry.name);
        self.music = self.entry.music.map(|tune| self.stage.audio.play_tune(tune));
        self.begin();
    }

    /// The game that is selected on the picker plays behind it.
    fn follow_picker(&mut self) {
        let selected = self.pages.picker.game(self.pages.menu.selected);
        let is_new = |game: &Entry| self.pages.page == Page::Picker && game.name != self.entry.name;
        if let Some(Err(error)) = selected.filter(is_new).map(|game| self.switch_game(game)) {
            self.failure = Some(error.into());
        }
    }

    fn switch_game(&mut self, entry: Entry) -> Result<()> {
        (self.entry, self.setup) = (entry, Request::read(entry, &self.options)?.setup);
        (self.shelf, self.lab) = (shelf(entry, &self.setup)?, Lab::default());
        self.play = demo(entry, &self.shelf, &self.setup)?;
        let settings = &self.saves.settings;
        self.controls = Controls::new(Keymap::new(&entry, settings), settings);
        self.enter_game();
        Ok(())
    }

    fn is_frozen(&self) -> bool {
        !self.play.is_demo
            && !matches!(self.pages.page, Page::Playing | Page::Watching | Page::Results)
    }

    fn is_at_limit(&self) -> bool {
        let limit = self.options.ticks;
        limit.is_some() && !self.play.is_demo && self.play.session.is_over(limit)
    }

    fn steer(&mut self, events: &Events) {
        let events = &events.within(self.game_pane().size);
        self.is_dragging = events.is_pointing && (self.is_dragging || events.pressed_at.is_some());
        self.controls.notice(events);
        self.play.is_waiting &= !self.controls.is_touched();
        // With the cursor free for a panel, the mouse turns the view only while it drags.
        let mouse = if self.has_cursor || self.is_dragging { events.moved } else { Vec2::ZERO };
        if self.play.camera.is_on && self.entry.cover.mouse == Mouse::Drag {
            self.play.camera.slide(self.controls.tick().stick(), events.seconds);
        } else if self.play.camera.is_on {
            self.play.camera.look = self.controls.turned(self.play.camera.look, events, mouse);
            self.play.camera.fly(self.controls.tick().stick(), events.seconds);
        } else {
            self.controls.look = self.controls.turned(self.controls.look, events, mouse);
        }
    }

    fn run_ticks(&mut self, seconds: f64) {
        for _ in 0..self.play.ticks_due(seconds) {
            if self.is_at_limit() {
                break;
            }
            let input =
                if self.play.camera.is_on { Input::default() } else { self.controls.tick() };
            self.tick(input, seconds);
        }
        let is_ready = self.play.is_ready_for_results();
        if self.play.is_demo && (is_ready || self.play.session.ticks() > LONGEST_DEMO) {
            self.begin();
        } else if is_ready
            && !self.has_lab()
            && matches!(self.pages.page, Page::Playing | Page::Watching)
        {
            self.play.take_pace_from(None);
            self.open(Page::Results);
        }
    }

    fn tick(&mut self, input: Input, frame_seconds: f64) {
        if self.lab.is_open || self.play.is_watching() {
            self.play.keep_snapshots();
        }
        self.play.tick(input, &mut self.stage);
        if self.lab.is_open {
            let session = &mut self.play.session;
            let times = [session.log().last_tick_seconds, frame_seconds];
            self.lab.plots.add(session.ticks(), times, session.stats());
        }
        if self.play.has_ended() && self.results.is_none() && !self.play.is_demo {
            self.judge();
        }
    }

    fn shortcut(&mut self, events: &Events) -> Option<Command> {
        let (keymap, page) = (&self.controls.keymap, self.pages.page);
        let taps = events.touches.iter().filter(|touch| touch.phase == TouchPhase::Started);
        let under = |tap: &touch::Touch| touch::button_under(keymap, tap.at, self.game_pane().size);
        let tapped: Vec<Control> =
            taps.filter(|_| page == Page::Playing).filter_map(under).collect();
        let pressed = |control| keymap.pressed(control, events) || tapped.contains(&control);
        let in_play = matches!(page, Page::Playing | Page::Watching);
        self.xray ^= in_play && pressed(Control::Xray);
        // With the lab open, the player has gone to an editor and wants to see the game run.
        let is_unattended = events.interrupted && self.play.is_by_player() && !self.lab.is_open;
        let pauses = pressed(Control::Pause) || events.key(Key::Escape) || is_unattended;
        let transport = TRANSPORT_KEYS.into_iter().find(|(key, _)| events.key(*key));
        match page {
            Page::Playing if pauses => Some(Command::Open(Page::Paused)),
            Page::Playing if pressed(Control::Lab) => Some(Command::ToggleLab),
            Page::Paused if pressed(Control::Pause) => Some(Command::Open(Page::Playing)),
            Page::Playing | Page::Watching | Page::Paused | Page::Results
                if pressed(Control::Retry) =>
            {
                Some(Command::Retry)
            }
            _ if self.has_lab() || page == Page::Watching => {
                transport.map(|(_, it)| Command::Transport(it))
            }
            _ => None,
        }
    }

    fn hold_cursor(&mut self) {
        let is_in_play = self.pages.page == Page::Playing && !self.lab.is_open;
        let wanted =
            self.steers_the_look() && is_in_play && self.devices.last_used != Device::Touch;
        if wanted != self.has_cursor {
            set_cursor_grab(wanted);
            show_mouse(!wanted);
            self.devices.forget_mouse();
            self.has_cursor = wanted;
        }
    }
}

fn shelf(entry: Entry, setup: &Setup) -> Result<Shelf> {
    let levels = LevelSource::built_in(entry.assets)?;
    let usual_seed = if setup.level.name == "generated" { 1 } else { setup.seed };
    Ok(Shelf { levels, usual_seed, chosen_seed: setup.seed })
}
