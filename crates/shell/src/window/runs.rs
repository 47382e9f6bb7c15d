//! Which run is on: beginning, retrying, watching and leaving one.

use std::rc::Rc;

use macroquad::miniquad::date;
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::{Change, Spec};
use oddmoves_core::{Input, Result, TICKS_PER_SECOND};

use super::play::{Play, Transport};
use super::reporter::Reporter;
use super::results::Results;
use super::shelf::Shelf;
use crate::audio::{Audio, Loop};
use crate::cli::Options;
use crate::entry::Entry;
use crate::render::Particles;
use crate::request::{Request, is_of};
use crate::saves::Saves;
use crate::session::{PilotChoice, Session, Setup};
use crate::view::Stage;

/// The bot behind the title starts over after this long.
const LONGEST_DEMO: u32 = 90 * TICKS_PER_SECOND;

pub(super) struct Runs {
    pub entry: Entry,
    pub shelf: Shelf,
    pub play: Play,
    pub results: Option<Results>,
    pub stage: Stage,
    pub reporter: Reporter,
    terms: Terms,
    music: Option<Loop>,
}

/// What holds from one run to the next, whatever the level.
struct Terms {
    pilot: PilotChoice,
    /// The tuning as the lab has it now.
    changes: Vec<Change>,
    compare: Option<&'static Spec>,
    friend: Option<Rc<Replay>>,
    outfit: u32,
    /// Whether `--frame-rate` has cut the game loose from real time.
    has_fixed_frames: bool,
}

impl Terms {
    fn new(Request { setup, ghost, compare }: Request, options: &Options) -> Self {
        // Whoever has watched a replay plays next.
        let pilot = if setup.replay().is_some() { PilotChoice::Player } else { setup.pilot };
        let has_fixed_frames = options.frame_rate.is_some();
        Self { pilot, changes: setup.changes, compare, friend: ghost, outfit: 0, has_fixed_frames }
    }

    fn setup(&self, level: LevelSource, seed: u64) -> Setup {
        Setup { level, seed, changes: self.changes.clone(), pilot: self.pilot.clone() }
    }

    /// The bot on the generated level, to play behind the menus.
    fn demo(&self, entry: Entry, shelf: &Shelf) -> Result<Play> {
        let setup = self.setup(shelf.levels[shelf.generated()].clone(), 1);
        let mut play = Play::build(entry, Setup { pilot: PilotChoice::Bot, ..setup }, None)?;
        play.is_demo = true;
        Ok(play)
    }
}

impl Runs {
    /// Begins the session, or with none the demo.
    pub fn new(
        entry: Entry,
        request: Request,
        session: Option<Box<dyn Session>>,
        options: &Options,
        saves: &mut Saves,
    ) -> Result<Self> {
        let shelf = Shelf::new(entry, &request.setup)?;
        let terms = Terms::new(request, options);
        let play = match session {
            Some(session) => Play::new(session).compared(entry, terms.compare)?,
            None => terms.demo(entry, &shelf)?,
        };
        let audio = if options.screenshot.is_some() { Audio::silent() } else { Audio::open() };
        let stage = Stage { audio, particles: Particles::new() };
        let reporter = Reporter::new(options);
        let mut runs =
            Self { entry, shelf, play, results: None, stage, reporter, terms, music: None };
        runs.enter_game(saves);
        Ok(runs)
    }

    /// Goes to the demo of another game of the same binary.
    pub fn switch_game(
        &mut self,
        entry: Entry,
        options: &Options,
        saves: &mut Saves,
    ) -> Result<()> {
        let request = Request::read(entry, options)?;
        self.shelf = Shelf::new(entry, &request.setup)?;
        self.terms = Terms::new(request, options);
        self.play = self.terms.demo(entry, &self.shelf)?;
        self.entry = entry;
        self.enter_game(saves);
        Ok(())
    }

    /// The tuning as the lab has it now.
    pub fn changes(&self) -> &[Change] {
        &self.terms.changes
    }

    /// Builds a level only to see that it can be.
    pub fn try_level(&self, level: LevelSource) -> Result<()> {
        let seed = self.shelf.seed_for(&level);
        (self.entry.start)(self.terms.setup(level, seed)).map(drop)
    }

    /// If the level cannot be built, the run before it goes on.
    pub fn start(
        &mut self,
        level: LevelSource,
        seed: u64,
        keeps_pace: bool,
        saves: &mut Saves,
    ) -> Result<()> {
        let mut play = Play::build(self.entry, self.terms.setup(level, seed), self.terms.compare)?;
        self.reporter.notices.extend(play.setup().level.take_warnings());
        self.shelf.mark(&play.setup().level);
        play.take_pace_from(keeps_pace.then_some(&self.play));
        self.results = None;
        self.replace(play, saves);
        Ok(())
    }

    /// Builds the level that is on afresh, under the terms as they are now.
    pub fn rebuild(&mut self, keeps_pace: bool, saves: &mut Saves) -> Result<()> {
        let Setup { level, seed, .. } = self.play.setup();
        self.start(level.clone(), *seed, keeps_pace, saves)
    }

    /// Whether [`restart`](Self::restart) would give what the player now wants to play.
    pub fn is_as_wanted(&self) -> bool {
        !self.play.is_watching() && self.play.setup().changes == self.terms.changes
    }

    /// Goes back to the first tick, without building the level again.
    pub fn restart(&mut self, keeps_results: bool, saves: &mut Saves) {
        self.leave();
        self.results.take_if(|_| !keeps_results);
        self.begin(saves);
    }

    /// Plays back the run that the results are of.
    pub fn watch(&mut self, saves: &mut Saves) -> Result<()> {
        let Some(Results { replay, .. }) = &self.results else { return Ok(()) };
        let changes = replay.tuning(self.entry.specs);
        let pilot = PilotChoice::Replay(replay.clone());
        let setup = Setup { changes, pilot, ..self.play.setup().clone() };
        self.replace(Play::build(self.entry, setup, None)?, saves);
        Ok(())
    }

    /// The results belong over the run's ending.
    pub fn stop_watching(&mut self) {
        self.play.take_pace_from(None);
        if self.results.is_some() {
            self.play.seek(1.0, &mut self.stage);
        }
    }

    pub fn start_demo(&mut self, saves: &mut Saves) -> Result<()> {
        let play = self.terms.demo(self.entry, &self.shelf)?;
        self.results = None;
        self.replace(play, saves);
        Ok(())
    }

    pub fn is_demo_over(&self) -> bool {
        self.play.is_demo
            && (self.play.is_ready_for_results() || self.play.session.ticks() > LONGEST_DEMO)
    }

    /// Starts again beside a twin with this switch off, or with `None` alone.
    pub fn compare(&mut self, switch: Option<&'static Spec>, saves: &mut Saves) -> Result<()> {
        // The first copy is the one with the trick on.
        self.terms.changes.retain(|it| switch.is_none_or(|switch| switch.name != it.name()));
        let before = std::mem::replace(&mut self.terms.compare, switch);
        self.rebuild(true, saves).inspect_err(|_| self.terms.compare = before)
    }

    pub fn tune(&mut self, changes: Vec<Change>) {
        if !self.play.is_watching() {
            self.play.retune(&changes);
        }
        self.terms.changes = changes;
    }

    /// Gives whether the player has gone back to play on from an earlier tick.
    pub fn transport(&mut self, transport: Transport) -> bool {
        self.play.obey(transport, &mut self.stage);
        let tries_again = transport == Transport::Rewind && !self.play.is_watching();
        if tries_again {
            // The point of going back is to try again with the sliders as they are now.
            self.play.retune(&self.terms.changes);
            self.results = None;
        }
        tries_again
    }

    pub fn wait_for_player(&mut self) {
        self.play.is_waiting = self.entry.waits_for_player && self.play.is_by_player();
        if self.play.is_waiting {
            // One tick, so that the view has something to show.
            self.play.tick(Input::default(), &mut self.stage);
        }
    }

    pub fn tick(&mut self, input: Input, saves: &mut Saves) {
        self.play.tick(input, &mut self.stage);
        if self.play.has_ended() && self.results.is_none() && !self.play.is_demo {
            self.results = Results::judge(&mut self.play, saves);
            self.reporter.write_replay(self.play.session.as_mut());
        }
    }

    fn enter_game(&mut self, saves: &mut Saves) {
        saves.choose_game(self.entry.name);
        self.music = self.entry.music.map(|tune| self.stage.audio.play_tune(tune));
        self.begin(saves);
    }

    fn replace(&mut self, play: Play, saves: &mut Saves) {
        self.leave();
        self.play = play;
        self.begin(saves);
    }

    fn leave(&mut self) {
        self.reporter.leave(self.play.session.as_mut());
        if self.play.is_by_player() {
            self.terms.outfit = self.play.session.outfit();
        }
    }

    /// Readies everything round a play, at its first tick.
    fn begin(&mut self, saves: &mut Saves) {
        let began = date::now();
        self.play.begin(self.entry, self.terms.outfit, &mut self.stage);
        self.play.session.log().start_seconds = date::now() - began;
        self.play.is_assisted |= self.terms.has_fixed_frames;
        let is_a_real_run = !self.play.is_demo && self.results.is_none();
        if is_a_real_run {
            self.play.ghost = self.rival(saves);
            self.reporter.follow(self.play.session.as_mut());
        }
    }

    /// A friend's run of this level, or else the player's own best.
    fn rival(&self, saves: &mut Saves) -> Option<Rc<Replay>> {
        let setup = self.play.setup();
        let races_best = saves.settings.ghosts && self.play.is_by_player();
        let friend = self.terms.friend.clone().filter(|ghost| is_of(ghost, setup));
        friend.or_else(|| races_best.then(|| saves.best_run(&setup.level, setup.seed))?)
    }
}
