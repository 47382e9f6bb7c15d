//! The loop: each frame reads events, runs the ticks that are due, draws, and obeys the menus.
//!
//! Each part owns its state and knows only the parts below it. Here they are told of each other.

mod journey;
mod obey;

use std::path::Path;

use macroquad::input::is_quit_requested;
use macroquad::miniquad::date;
use oddmoves_core::{Input, Result};

use super::Start;
use super::command::{Command, Page};
use super::gallery::Gallery;
use super::hands::Hands;
#[cfg(target_family = "wasm")]
use super::in_browser;
use super::lab::Lab;
use super::mailbox::Mailbox;
use super::menus::Menus;
use super::picture::Picture;
use super::reload::{Watcher, reload_journey};
use super::runs::Runs;
use super::screen::{Pane, Screen};
use crate::art;
use crate::cli::Options;
use crate::controls::Events;
use crate::entry::Entry;
use crate::failure::Failure;
use crate::keys::{Control, Device};
use crate::report::print;
use crate::rival::Rival;
use crate::saves::Saves;
use crate::settings::Edit;

/// The share of its volume that a game keeps behind a menu.
const BEHIND_MENUS: f32 = 0.3;

pub(super) struct App {
    options: Options,
    picture: Picture,
    watcher: Watcher,
    mailbox: Mailbox,
    /// All the binary's.
    games: Vec<Entry>,
    hands: Hands,
    menus: Menus,
    runs: Runs,
    saves: Saves,
    is_quitting: bool,
}

impl App {
    pub fn new(start: Start, options: Options, mut saves: Saves) -> Result<Self> {
        let Start { games, has_picker, entry, request, session } = start;
        let page = match session {
            Some(_) => Page::Playing,
            None if has_picker => Page::Picker,
            None => Page::Title,
        };
        let mut app = Self {
            picture: Picture::new(&options, &saves.settings),
            watcher: Watcher::default(),
            hands: Hands::new(entry, &saves.settings),
            menus: Menus::new(page, if has_picker { games.clone() } else { Vec::new() }),
            mailbox: Mailbox::open(),
            runs: Runs::new(entry, request, session, &options, &mut saves)?,
            is_quitting: false,
            games,
            options,
            saves,
        };
        app.menus.lab.is_open = app.options.lab;
        app.join_run();
        app.open(page);
        if !app.options.open.is_empty() {
            // Whoever has opened a link is still reaching for the keys.
            app.runs.wait_for_player();
        }
        #[cfg(target_family = "wasm")]
        in_browser::open(&mut app.runs, &mut app.hands, &app.saves.settings);
        Ok(app)
    }

    /// Runs one frame. False when it is time to stop.
    pub fn frame(&mut self) -> bool {
        let elapsed = self.picture.time_frame();
        let seconds = elapsed.unwrap_or_default();
        let events = self.hands.events(seconds);
        if cfg!(not(target_family = "wasm")) && self.watcher.is_due(events.seconds) {
            self.reload_saved_files();
        }

        let arrival = self.mailbox.arrival(&events, self.menus.page() != Page::Playing);
        if let Some(Err(error)) = arrival.map(|arrival| self.receive(arrival?)) {
            self.menus.notices.say(error.to_string());
        }

        self.menus.is_touched = self.hands.devices.last_used == Device::Touch;
        let page = self.menus.page();
        if page.shows_run() {
            self.hands.steer(&events, &self.menus, &mut self.runs.play);
            let log = self.runs.play.session.log();
            elapsed.inspect(|seconds| log.add_frame(*seconds, self.picture.resolution()));
        } else {
            self.hands.controls.overhear(&events);
        }
        let played = self.options.frame_rate.map_or(seconds, |rate| 1.0 / f64::from(rate));
        if self.picture.xray && self.runs.entry.xray_assists {
            self.runs.play.note_help();
        }
        if !self.menus.freeze(&self.runs) {
            self.run_ticks(played);
        }
        if std::mem::take(&mut self.runs.is_posing)
            && let Some(png) = self.picture.take_keepsake(&mut self.runs.play)
        {
            self.saves.hang_picture(&self.runs.play.setup().level.name, &png);
        }
        self.follow_journey(played.min(0.25) as f32);
        self.runs.keep_rival_ahead();
        // Keys that were meant for the game must not work a page that has only just opened.
        let events = if self.menus.page() == page { events } else { events.emptied() };
        let chosen = self.draw(&events);
        self.follow_picker();
        self.picture.xray ^=
            self.menus.page().shows_run() && self.hands.worked(Control::Xray, &events, &self.menus);
        let command = chosen.or_else(|| self.hands.shortcut(&events, &self.menus, &self.runs.play));
        // What fails here leaves the game as it was.
        if let Some(Err(error)) = command.map(|command| self.obey(command)) {
            self.menus.notices.say(error.to_string());
        }

        self.menus.pages.menu.sound.take().inspect(|it| self.runs.stage.audio.play_in_menu(*it));
        self.gather_notices();
        self.menus.notices.age(events.seconds);
        self.hands.hold_cursor(&self.menus, &self.runs.play);
        #[cfg(target_family = "wasm")]
        {
            in_browser::serve(
                &mut self.runs,
                &self.hands,
                &self.menus,
                &self.saves.settings,
                self.picture.xray,
            );
            if crate::page::has_lost_fullscreen() {
                self.change_setting(&Edit::Set("fullscreen", false.into()));
            }
        }
        let has_failed = self.runs.reporter.failure.is_some();
        !(self.is_quitting || has_failed || self.is_at_limit() || is_quit_requested())
    }

    /// Skips to a tick without drawing, and saves the frame there.
    pub fn take_screenshot(&mut self, ticks: u32, path: &Path) -> Result<()> {
        while !self.runs.play.session.is_over(Some(ticks)) {
            self.tick(Input::default(), 0.0);
        }
        self.runs.play.is_paused = true;
        self.runs.rival.iter_mut().for_each(Rival::play_to_the_end);
        let began = date::now();
        let events = self.hands.devices.finish_frame(Pane::window().size, 0.0);
        self.draw(&events.emptied());
        Screen::save(path)?;
        self.gather_notices();
        self.runs.play.session.log().add_frame(date::now() - began, 1.0);
        Ok(())
    }

    pub fn finish(mut self) -> std::result::Result<(), Failure> {
        let summary = self.runs.finish(&mut self.saves)?;
        if self.options.summary {
            print(summary);
        }
        Ok(())
    }

    fn run_ticks(&mut self, seconds: f64) {
        let is_scene = self.menus.page() == Page::Scene;
        let percent = if is_scene { 100 } else { self.saves.settings.game_speed.0 };
        for _ in 0..self.runs.play.ticks_due(seconds, percent) {
            if self.is_at_limit() {
                break;
            }
            let input = if is_scene { Input::default() } else { self.hands.input(&self.runs.play) };
            self.tick(input, seconds);
        }
        let can_be_covered = self.menus.page().shows_run() && !self.menus.has_lab();
        if self.runs.is_demo_over() {
            self.runs.restart(false, &mut self.saves);
            self.join_run();
        } else if self.runs.play.is_ready_for_results() && can_be_covered {
            self.runs.play.take_pace_from(None);
            self.close_run();
        }
    }

    fn tick(&mut self, input: Input, frame_seconds: f64) {
        let lab = &mut self.menus.lab;
        if lab.is_open || self.runs.play.is_watching() {
            self.runs.play.keep_snapshots();
        }
        self.runs.tick(input, &mut self.saves);
        if let Some(look) = self.runs.play.session.turn() {
            self.hands.controls.look = look;
        }
        if lab.is_open {
            let session = &mut self.runs.play.session;
            let times = [session.log().last_tick_seconds, frame_seconds];
            lab.plots.add(session.ticks(), times, session.stats());
        }
    }

    fn is_at_limit(&self) -> bool {
        let (limit, play) = (self.options.ticks, &self.runs.play);
        limit.is_some() && !play.is_demo && play.session.is_over(limit)
    }

    /// Draws everything, and gives what was chosen on it.
    fn draw(&mut self, events: &Events) -> Option<Command> {
        let (hands, settings) = (&self.hands, &self.saves.settings);
        self.picture.draw_run(&mut self.runs, hands, &self.menus, &self.saves);
        let window = self.picture.canvas(Pane::window(), hands, settings);
        window.take_smallest_text();
        let chosen = self.menus.update(&window, events, &self.runs, &self.saves);
        self.menus.smallest_text = window.take_smallest_text();
        self.menus.notices.draw(&self.picture.canvas(self.menus.game_pane(), hands, settings));
        chosen
    }

    fn reload_saved_files(&mut self) {
        let Self { watcher, runs, menus, .. } = self;
        watcher.reload_shaders(runs.entry, &mut self.picture.screen.renderer, &mut menus.notices);
        let has_new_journey = watcher.reload_art(runs);
        watcher.reload_tuning(&self.options, runs, &mut menus.notices);
        let has_restarted = has_new_journey && reload_journey(runs, menus, &mut self.saves);
        if watcher.reload_levels(runs, menus, &mut self.saves) || has_restarted {
            self.show_run();
        }
    }

    /// The game that is selected on the picker plays behind it.
    fn follow_picker(&mut self) {
        let is_another = |name| name != self.runs.entry.name;
        let Some(entry) = self.menus.picked().filter(|game| is_another(game.name)) else { return };
        if let Err(error) = self.runs.switch_game(entry, &self.options, &mut self.saves) {
            self.runs.reporter.failure = Some(error.into());
        }
        self.menus.lab = Lab::default();
        self.hands.rebind(self.runs.entry, &self.saves.settings);
        self.join_run();
    }

    fn change_setting(&mut self, edit: &Edit) {
        let before = self.saves.settings.clone();
        self.saves.change(edit);
        let settings = &self.saves.settings;
        if settings.fullscreen != before.fullscreen {
            self.picture.fullscreen.set(settings.fullscreen);
        }
        if settings.quality != before.quality {
            self.picture.set_quality(settings.fixed_quality());
        }
        self.hands.rebind(self.runs.entry, settings);
        self.set_volumes();
    }

    /// Brings the other parts into step with a run that has just begun.
    fn join_run(&mut self) {
        self.hands.controls.look = self.runs.play.session.pose().look;
        self.picture.forget_last_frame();
        self.menus.lab.plots.forget_after(0);
    }

    fn show_run(&mut self) {
        self.hands.controls.unlatch();
        self.join_run();
        self.open(Page::Playing);
    }

    fn open(&mut self, page: Page) {
        if page == Page::Paused {
            self.runs.keep_unfinished(&mut self.saves);
        }
        if page == Page::Gallery {
            self.runs.gallery = Gallery::open(&self.runs.shelf.levels, &self.saves);
        }
        self.menus.open(page, &self.runs);
        self.page_turned();
    }

    fn page_turned(&mut self) {
        self.hands.devices.turn_page();
        self.set_volumes();
        #[cfg(target_family = "wasm")]
        in_browser::show_link(&self.runs, self.menus.page());
    }

    fn set_volumes(&mut self) {
        let settings = &self.saves.settings;
        let percents = [settings.volume, settings.music_volume, settings.effects_volume];
        let [all, music, effects] = percents.map(|percent| percent.0 as f32 / 100.0);
        let game = match self.menus.page().shows_run() || self.menus.page() == Page::Scene {
            true => 1.0,
            false if self.menus.freeze(&self.runs) => 0.0,
            false => BEHIND_MENUS,
        };
        self.runs.stage.audio.set_volumes(all * effects * game, all * music, all * effects);
    }

    fn gather_notices(&mut self) {
        let notices = self.runs.reporter.notices.drain(..).chain(self.saves.take_notices());
        let notices = notices.chain(self.picture.screen.take_notice()).chain(art::take_notices());
        notices.for_each(|notice| self.menus.notices.say(notice));
    }
}
