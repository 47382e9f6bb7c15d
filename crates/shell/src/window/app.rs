//! The loop: each frame reads events, runs the ticks that are due, draws, and works the menus.

use std::collections::BTreeMap;

use macroquad::input::{is_quit_requested, utils};
use macroquad::miniquad::date;
use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;
use oddmoves_core::{Input, Score, Status, TICKS_PER_SECOND};

use super::Start;
use super::clock::Clock;
use super::controls::{Controls, Events};
use super::menu::Menu;
use super::pages::{self, Command, Context, Page, counted_score};
use super::picker::Picker;
use super::scoreboard;
use super::screen::{Cursor, Screen};
use crate::audio::Audio;
use crate::cli::Options;
use crate::launch::{self, Failure};
use crate::render::{Particles, Quality, is_software};
use crate::report::Trace;
use crate::session::{PilotChoice, Session, Setup};
use crate::ui::Xray;
use crate::{Entry, Key, Mouse, Stage};

/// The player sees the ending for this long before the results cover it.
const TICKS_BEFORE_RESULTS: u32 = 75;
/// The bot behind the title starts over after this long.
const LONGEST_DEMO: u32 = 90 * TICKS_PER_SECOND;

type Outcome<T = ()> = Result<T, Failure>;

pub(super) struct App {
    options: Options,
    /// The picker's games; none if there is no picker.
    games: Vec<Entry>,
    picker: Picker,
    entry: Entry,
    levels: Vec<LevelSource>,
    bests: BTreeMap<String, Score>,
    setup: Setup,
    session: Box<dyn Session>,
    /// Whether `session` is only the bot playing behind the menus.
    is_demo: bool,
    /// Whether the clock is held until the player first presses something.
    is_waiting: bool,
    ticks_since_end: u32,
    /// Of the last real run, once a demo has taken its place.
    summary: Option<serde_json::Value>,

    page: Page,
    /// Where `Back` leads.
    parent: Page,
    menu: Menu,
    xray: bool,
    quitting: bool,

    screen: Screen,
    stage: Stage,
    controls: Controls,
    cursor: Cursor,
    subscriber: usize,
    clock: Clock,
    last_frame: Option<f64>,
}

impl App {
    pub fn new(start: Start, options: Options) -> Outcome<Self> {
        let (games, entry, setup, session, page) = match start {
            Start::Picker(games) => {
                let (first, setup) = (games[0], launch::setup(games[0], &options)?);
                (games, first, setup, None, Page::Picker)
            }
            Start::Title(entry, setup) => (Vec::new(), entry, setup, None, Page::Title),
            Start::Run(entry, setup, session) => {
                (Vec::new(), entry, setup, Some(session), Page::Playing)
            }
        };
        let is_photo = options.screenshot.is_some();
        let quality = options.quality.unwrap_or(if is_software() && !is_photo {
            Quality::Low
        } else {
            Quality::High
        });
        let mut app = Self {
            picker: Picker::new(&games),
            games,
            entry,
            levels: LevelSource::built_in(entry.assets)?,
            bests: BTreeMap::new(),
            is_demo: session.is_none(),
            session: session.map_or_else(|| demo(entry, &setup), Ok)?,
            setup,
            is_waiting: false,
            ticks_since_end: 0,
            summary: None,
            page,
            parent: page,
            menu: Menu::default(),
            xray: options.xray,
            quitting: false,
            screen: Screen::new(quality),
            stage: Stage {
                audio: if is_photo { Audio::silent() } else { Audio::open() },
                particles: Particles::new(),
            },
            controls: Controls::new(entry.cover),
            cursor: Cursor::default(),
            subscriber: utils::register_input_subscriber(),
            clock: Clock::default(),
            last_frame: None,
            options,
        };
        app.begin()?;
        Ok(app)
    }

    /// If a screenshot is wanted, skips to its tick, saves it, and gives true.
    pub fn take_screenshot(&mut self) -> Outcome<bool> {
        let Some(path) = self.options.screenshot.clone() else { return Ok(false) };
        while !self.session.is_over(Some(self.options.ticks.unwrap_or(0))) {
            self.session.tick(Input::default(), Some(&mut self.stage));
        }
        let began = date::now();
        self.draw(1.0, &Events::default());
        Screen::save(&path)?;
        self.session.log().add_frame(date::now() - began);
        Ok(true)
    }

    /// Runs one frame. False when it is time to stop.
    pub fn frame(&mut self) -> Outcome<bool> {
        let now = date::now();
        let elapsed = now - self.last_frame.replace(now).unwrap_or(now);
        let mut events = Events::default();
        utils::repeat_all_miniquad_input(&mut events, self.subscriber);
        self.cursor.update();

        let page = self.page;
        if page == Page::Playing {
            self.steer(&events);
            self.session.log().add_frame(elapsed);
        }
        if !self.is_frozen() && !self.is_waiting {
            self.run_ticks(self.options.frame_rate.map_or(elapsed, |rate| 1.0 / f64::from(rate)))?;
        }
        // Keys that were meant for the game must not work a page that has only just opened.
        let events = if self.page == page { events } else { Events::default() };
        let chosen = self.draw(self.clock.blend(), &events);
        if self.page == Page::Picker
            && self.games.get(self.menu.selected).is_some_and(|game| game.name != self.entry.name)
        {
            self.switch_game(self.menu.selected)?;
        }
        if let Some(command) = chosen.or_else(|| self.shortcut(&events)) {
            self.obey(command)?;
        }
        self.xray ^= events.pressed_any(&[Key::F2]);
        self.cursor.capture(self.is_looking() && self.page == Page::Playing);

        let limit_reached = self.options.ticks.is_some()
            && !self.is_demo
            && self.session.is_over(self.options.ticks);
        Ok(!(self.quitting || limit_reached || is_quit_requested()))
    }

    pub fn finish(&mut self) -> Outcome {
        self.leave_run()?;
        if self.options.summary {
            launch::print(self.summary.take().unwrap_or_else(|| self.session.summary()));
        }
        Ok(())
    }

    fn is_looking(&self) -> bool {
        self.entry.cover.mouse == Mouse::Look
            && self.setup.pilot == PilotChoice::Player
            && !self.is_demo
    }

    fn is_frozen(&self) -> bool {
        !self.is_demo && !matches!(self.page, Page::Playing | Page::Results)
    }

    fn steer(&mut self, events: &Events) {
        self.controls.notice(events);
        self.is_waiting &= !self.controls.is_touched();
        self.controls.turn(self.cursor.moved);
        let size = Screen::size();
        self.controls.pointer = (self.cursor.at * 2.0 - size) / size.y * Vec2::new(1.0, -1.0);
    }

    fn run_ticks(&mut self, seconds: f64) -> Outcome {
        for _ in 0..self.clock.advance(seconds) {
            if self.options.ticks.is_some()
                && !self.is_demo
                && self.session.is_over(self.options.ticks)
            {
                break;
            }
            self.session.tick(self.controls.tick(), Some(&mut self.stage));
            self.ticks_since_end += u32::from(self.session.status() != Status::Playing);
        }
        let ended = self.ticks_since_end >= TICKS_BEFORE_RESULTS;
        if self.is_demo && (ended || self.session.ticks() > LONGEST_DEMO) {
            self.session.restart();
            self.begin()?;
        } else if ended && self.page == Page::Playing {
            self.note_best();
            self.open(Page::Results);
        }
        Ok(())
    }

    /// Draws the game and the page over it, and gives what was chosen there.
    fn draw(&mut self, blend: f32, events: &Events) -> Option<Command> {
        let playing = self.session.status() == Status::Playing;
        let look = (self.is_looking() && playing).then_some(self.controls.look);
        let ui =
            self.screen.draw(self.session.as_mut(), &self.stage, self.entry.cover, blend, look);
        let session = self.session.as_ref();
        if self.page == Page::Playing {
            if self.xray {
                let mut xray = Xray::new(&ui);
                session.xray(&mut xray);
                xray.draw_legend();
            }
            session.hud(&ui);
            session.score().inspect(|score| scoreboard::draw_running(&ui, *score));
            if self.is_waiting {
                pages::draw_ready(&ui, &self.setup.level);
            }
            return None;
        }
        let context = Context {
            games: &self.games,
            levels: &self.levels,
            bests: &self.bests,
            setup: &self.setup,
            session,
        };
        let choices = self.page.choices(&context);
        if self.page == Page::Picker {
            let audio = &mut self.stage.audio;
            let chosen = self.picker.update(&ui, &mut self.menu, events, &self.cursor, audio);
            return chosen.map(|index| choices[index].1);
        }
        let chosen = self.menu.update(
            &ui,
            self.page.layout(),
            choices.len(),
            events,
            &self.cursor,
            &mut self.stage.audio,
        );
        self.page.draw(&ui, &context, &self.menu);
        chosen.map(|index| choices[index].1)
    }

    fn shortcut(&self, events: &Events) -> Option<Command> {
        let (escape, pause) =
            (events.pressed_any(&[Key::Escape]), events.pressed_any(&[Key::Escape, Key::P]));
        let unattended = events.lost_focus && self.setup.pilot == PilotChoice::Player;
        match self.page {
            Page::Playing | Page::Paused | Page::Results if events.pressed_any(&[Key::R]) => {
                Some(Command::Retry)
            }
            Page::Playing if pause || unattended => Some(Command::Open(Page::Paused)),
            Page::Paused if pause => Some(Command::Open(Page::Playing)),
            Page::Results if escape => Some(Command::Open(Page::Levels)),
            Page::Levels | Page::Controls if escape => Some(Command::Back),
            Page::Title if escape && !self.games.is_empty() => Some(Command::Open(Page::Picker)),
            _ => None,
        }
    }

    fn obey(&mut self, command: Command) -> Outcome {
        match command {
            Command::Open(Page::Title) if !self.is_demo => {
                self.leave_run()?;
                (self.session, self.is_demo, self.page) =
                    (demo(self.entry, &self.setup)?, true, Page::Title);
                self.begin()?;
                self.open(Page::Title);
            }
            Command::Open(page) => self.open(page),
            Command::Back => self.open(self.parent),

            Command::Level(index) => self.start(self.levels[index].clone())?,
            Command::NewSeed => {
                self.setup.seed = self.setup.seed.wrapping_add(1);
                self.start(self.setup.level.clone())?;
            }
            Command::Retry => {
                self.leave_run()?;
                self.session.restart();
                // Keys stay held across a retry in mid-run, as the fingers on them do.
                if self.page != Page::Playing {
                    self.open(Page::Playing);
                }
                self.begin()?;
            }
            Command::Quit => self.quitting = true,
        }
        Ok(())
    }

    fn open(&mut self, page: Page) {
        self.parent = std::mem::replace(&mut self.page, page);
        self.menu = Menu::at(match page {
            Page::Levels => self
                .levels
                .iter()
                .position(|level| level.name == self.setup.level.name)
                .unwrap_or(0),
            Page::Picker => {
                self.games.iter().position(|game| game.name == self.entry.name).unwrap_or(0)
            }
            _ => 0,
        });
        self.controls.release_all();
        self.set_volume();
    }

    fn start(&mut self, level: LevelSource) -> Outcome {
        self.leave_run()?;
        self.setup.level = level;
        (self.session, self.is_demo) = ((self.entry.start)(&self.setup)?, false);
        self.open(Page::Playing);
        self.begin()?;
        self.is_waiting = self.entry.waits_for_player && self.setup.pilot == PilotChoice::Player;
        if self.is_waiting {
            // One tick, so that the view has its first advice to show.
            self.session.tick(Input::default(), Some(&mut self.stage));
        }
        Ok(())
    }

    fn switch_game(&mut self, index: usize) -> Outcome {
        self.entry = self.games[index];
        self.levels = LevelSource::built_in(self.entry.assets)?;
        self.bests.clear();
        self.setup = launch::setup(self.entry, &self.options)?;
        self.controls = Controls::new(self.entry.cover);
        self.session = demo(self.entry, &self.setup)?;
        self.begin()
    }

    /// Readies everything round a session that is at its first tick.
    fn begin(&mut self) -> Outcome {
        self.session.show(&mut self.stage);
        (self.controls.look, self.is_waiting) = (self.session.look(), false);
        (self.ticks_since_end, self.clock, self.last_frame) = (0, Clock::default(), None);
        self.set_volume();
        if !self.is_demo {
            self.session.log().trace =
                self.options.trace.as_deref().map(Trace::create).transpose()?;
        }
        Ok(())
    }

    fn leave_run(&mut self) -> Outcome {
        if !self.is_demo {
            self.note_best();
            self.summary = Some(self.session.summary());
        }
        self.session.log().finish_trace()
    }

    fn note_best(&mut self) {
        if let Some(score) =
            counted_score(self.session.as_ref()).filter(|_| self.session.is_over(None))
        {
            let best = self.bests.entry(self.setup.level.name.clone()).or_insert(score);
            if score.meets(best.value) {
                *best = score;
            }
        }
    }

    fn set_volume(&mut self) {
        let volume = if self.page == Page::Playing { 1.0 } else { 0.3 };
        self.stage.audio.set_game_volume(if self.is_frozen() { 0.0 } else { volume });
    }
}

/// The bot on the generated level, to play behind the menus.
fn demo(entry: Entry, setup: &Setup) -> oddmoves_core::Result<Box<dyn Session>> {
    let level =
        LevelSource::find(entry.assets, "generated").unwrap_or_else(|_| setup.level.clone());
    (entry.start)(&Setup { level, pilot: PilotChoice::Bot, ..setup.clone() })
}
