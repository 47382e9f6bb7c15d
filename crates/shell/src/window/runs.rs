//! Which run is on: beginning, retrying, watching and leaving one.

use std::rc::Rc;

use macroquad::miniquad::date;
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::{Change, Spec};
use oddmoves_core::{Error, Input, Result, TICKS_PER_SECOND};
use serde_json::Value;

use super::play::{Play, Transport};
use super::reporter::Reporter;
use super::results::Results;
use super::shelf::Shelf;
use super::terms::Terms;
use crate::art;
use crate::audio::Audio;
use crate::cli::Options;
use crate::delivery::Delivery;
use crate::entry::Entry;
use crate::failure::Failure;
use crate::render::Particles;
use crate::request::Request;
use crate::rival::{Rival, has_changed};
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
    /// The friend's run, while its level is on.
    pub rival: Option<Rival>,
    pub stage: Stage,
    pub reporter: Reporter,
    pub terms: Terms,
    /// The last level whose best run was said to be out of date.
    outdated: Option<String>,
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
        let mut runs = Self {
            entry,
            shelf,
            play,
            results: None,
            rival: None,
            outdated: None,
            stage,
            reporter,
            terms,
        };
        runs.reporter.notices.extend(runs.terms.sent_tuning_notice(entry.specs));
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

    /// Opens what was dropped or pasted. If its level cannot be built, the run before it goes on.
    pub fn receive(&mut self, delivery: Delivery, saves: &mut Saves) -> Result<()> {
        let Delivery { entry, setup, run, tuning, has_own_tuning } = delivery;
        let is_same_game = entry.name == self.entry.name;
        let kept = self.terms.own_changes.as_ref().unwrap_or(&self.terms.changes);
        let own = tuning.clone().or(is_same_game.then(|| kept.clone())).unwrap_or_default();
        if setup.is_none() && is_same_game {
            self.terms.own_changes = None;
            self.tune(own);
            self.reporter.notices.push(self.terms.tuning_notice("The tuning file", entry.specs));
            return Ok(());
        }

        let is_demo = setup.is_none();
        let setup = match setup {
            Some(sent) if has_own_tuning && tuning.is_none() => sent,
            Some(sent) => Setup { changes: own.clone(), ..sent },
            None => Setup { changes: own.clone(), ..first_level(entry)? },
        };
        let shelf = Shelf::new(entry, &setup)?;
        let terms = Terms {
            pilot: PilotChoice::Player,
            changes: setup.changes.clone(),
            own_changes: has_own_tuning.then_some(own),
            compare: None,
            friend: run,
            is_as_opened: false,
            outfit: if is_same_game { self.play.session.outfit() } else { 0 },
            has_fixed_frames: self.terms.has_fixed_frames,
        };
        let play =
            if is_demo { terms.demo(entry, &shelf)? } else { Play::build(entry, setup, None)? };
        self.leave();
        self.reporter.notices.extend(play.setup().level.take_warnings());
        (self.entry, self.shelf, self.terms, self.play) = (entry, shelf, terms, play);
        self.results = None;
        self.reporter.notices.extend(self.terms.sent_tuning_notice(entry.specs));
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
        let replay = self.results.as_ref().map(|results| results.replay.clone());
        replay.map_or(Ok(()), |replay| self.play_back(replay, saves))
    }

    pub fn watch_rival(&mut self, saves: &mut Saves) -> Result<()> {
        let Some(replay) = self.rival.as_ref().and_then(Rival::replay).cloned() else {
            return Ok(());
        };
        self.results = None;
        self.play_back(replay, saves)
    }

    fn play_back(&mut self, replay: Rc<Replay>, saves: &mut Saves) -> Result<()> {
        let changes = replay.tuning(self.entry.specs);
        let setup =
            Setup { changes, pilot: PilotChoice::Replay(replay), ..self.play.setup().clone() };
        self.replace(Play::build(self.entry, setup, None)?, saves);
        Ok(())
    }

    pub fn keep_rival_ahead(&mut self) {
        let raced = self.play.session.ticks().saturating_sub(self.play.session.timed_from());
        self.rival.iter_mut().for_each(|rival| rival.keep_ahead(raced));
    }

    /// Of the run that is on.
    #[cfg(target_family = "wasm")]
    pub fn summary(&self) -> Value {
        with_rival(self.play.session.summary(), self.rival.as_ref(), &self.play)
    }

    /// Gives the summary of the last real run.
    pub fn finish(mut self) -> std::result::Result<Value, Failure> {
        let summary = self.reporter.finish(self.play.session.as_mut())?;
        Ok(with_rival(summary, self.rival.as_ref(), &self.play))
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
        art::open(self.entry.name, self.entry.assets);
        self.stage.audio.play_tune(self.entry.music);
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
        if self.terms.has_fixed_frames {
            self.play.bend_time();
        }
        self.meet_rival();
        let is_a_real_run = !self.play.is_demo && self.results.is_none();
        if is_a_real_run {
            saves.adopt_old_record(&self.play.setup().level, self.play.setup().seed);
            self.play.ghost = self.own_best(saves);
            self.reporter.follow(self.play.session.as_mut());
        }
    }

    /// A rival outlasts a retry, so that its run is played again only once.
    fn meet_rival(&mut self) {
        let setup = self.play.setup();
        let friend = self.terms.friend.as_ref().filter(|it| !self.play.is_demo && it.is_of(setup));
        let Some(friend) = friend else { return self.rival = None };
        if !self.rival.as_ref().is_some_and(|rival| rival.is_for(friend, &setup.level)) {
            let rival = Rival::new(self.entry, friend.clone(), &setup.level);
            self.reporter.notices.extend(rival.warnings());
            self.rival = Some(rival);
        }
    }

    /// Unless a friend is being raced, or the level has been rebuilt since.
    fn own_best(&mut self, saves: &mut Saves) -> Option<Rc<Replay>> {
        let Setup { level, seed, .. } = self.play.setup();
        let races_best = saves.settings.ghosts && self.play.is_by_player() && self.rival.is_none();
        let best = races_best.then(|| saves.best_run(level, *seed))??;
        let made_on = best.level(self.entry.assets).ok()?;
        if has_changed(level, &made_on, best.notes().models) {
            let notice =
                "Your best run is of an earlier version of this level, so it is not raced.";
            let is_news = self.outdated.replace(level.name.clone()).as_ref() != Some(&level.name);
            self.reporter.notices.extend(is_news.then(|| notice.into()));
            return None;
        }
        Some(best)
    }
}

fn first_level(entry: Entry) -> Result<Setup> {
    let level = LevelSource::built_in(entry.assets)?.into_iter().next();
    let level = level.ok_or(Error::new("the game has no levels"))?;
    Ok(Setup { level, seed: 1, changes: Vec::new(), pilot: PilotChoice::Player })
}

fn with_rival(mut summary: Value, rival: Option<&Rival>, play: &Play) -> Value {
    if let Some(rival) = rival {
        summary["rival"] = rival.summary(play.session.as_ref());
    }
    summary
}
