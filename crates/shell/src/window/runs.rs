//! Beginning and ending runs, and what each leaves behind: records, replays and traces.

use std::rc::Rc;

use macroquad::miniquad::date;
use oddmoves_core::{Measure, Result, Status};

use super::app::App;
use super::pages::{Page, Results, Shelf};
use super::play::Play;
use super::scoreboard;
use crate::Entry;
use crate::launch::Failure;
use crate::report::{self, Trace};
use crate::request::{is_of, replaying};
use crate::session::{PilotChoice, Setup};

impl App {
    /// If the level cannot be built, the run before it goes on.
    pub fn start(&mut self, setup: Setup) -> Result<()> {
        let mut play = Play::build(self.entry, setup.clone(), self.compare)?;
        setup.level.take_warnings().into_iter().for_each(|warning| self.notices.say(warning));
        play.take_pace_from(self.lab.is_open.then_some(&self.play));
        self.leave_run();
        (self.play, self.setup, self.results) = (play, setup, None);
        self.begin();
        self.open(Page::Playing);
        Ok(())
    }

    pub fn retry(&mut self) -> Result<()> {
        let is_watching = self.pages.page == Page::Watching;
        if !is_watching
            && (self.play.is_watching() || self.play.setup.changes != self.setup.changes)
        {
            return self.start(self.setup.clone());
        }
        self.leave_run();
        self.results = self.results.take().filter(|_| is_watching);
        self.begin();
        // Keys stay held across a retry in mid-run, as the fingers on them do.
        if self.pages.page != Page::Playing {
            self.open(Page::Playing);
        }
        Ok(())
    }

    pub fn watch(&mut self) -> Result<()> {
        let Some(results) = &self.results else { return Ok(()) };
        let play =
            Play::build(self.entry, replaying(self.entry, results.replay.clone(), &[])?, None)?;
        self.leave_run();
        self.play = play;
        self.begin();
        self.open(Page::Watching);
        Ok(())
    }

    pub fn start_demo(&mut self) -> Result<()> {
        let play = demo(self.entry, &self.shelf, &self.setup)?;
        self.leave_run();
        (self.play, self.results, self.lab.is_open) = (play, None, false);
        self.begin();
        Ok(())
    }

    /// Readies everything round a play, at its first tick.
    pub fn begin(&mut self) {
        let began = date::now();
        self.play.begin(self.entry, &mut self.stage);
        self.play.session.log().start_seconds = date::now() - began;
        (self.controls.look, self.last_frame) = (self.play.session.pose().look, None);
        self.is_reported = self.play.is_demo || self.results.is_some();
        if self.is_reported {
            return;
        }
        let Setup { level, seed, .. } = &self.play.setup;
        let races_best = self.saves.settings.ghosts && self.play.is_by_player();
        let friend = self.friend.clone().filter(|ghost| is_of(ghost, &self.play.setup));
        self.play.ghost =
            friend.or_else(|| races_best.then(|| self.saves.best_run(level, *seed))?);
        match self.options.trace.as_deref().map(Trace::create).transpose() {
            Ok(trace) => self.play.session.log().trace = trace,
            Err(error) => self.failure = Some(error.into()),
        }
    }

    /// Called at the tick that ends a run, so that quitting at once loses no record.
    pub fn judge(&mut self) {
        let (play, session) = (&self.play, &self.play.session);
        let (won, score, verdict) =
            (session.status() == Status::Won, session.score(), session.verdict());
        let counts = won || score.is_some_and(|score| score.measure != Measure::Seconds);
        let barred = match () {
            _ if play.is_watching() => Some("A replay sets no record"),
            _ if !play.is_by_player() => Some("A pilot sets no record"),
            _ if play.is_assisted || self.options.frame_rate.is_some() => {
                Some("No record: tuning or time was changed")
            }
            _ => None,
        };
        let (setup, watched) = (play.setup.clone(), play.setup.replay().cloned());
        let recorded = || self.play.session.recording().cloned().map(Rc::new);
        let Some(replay) = watched.or_else(recorded) else { return };
        let is_best =
            barred.is_none() && counts && self.saves.add_result(&setup.level, won, score, &replay);
        let record = self.saves.progress.get(&setup.level, setup.seed).unwrap_or_default();
        let standing = match (barred, record.best.zip(record.measure)) {
            (Some(reason), _) => reason.into(),
            _ if is_best => "New best!".into(),
            (_, Some((best, measure))) => {
                format!("Your best: {}", scoreboard::format(best, measure))
            }
            _ => String::new(),
        };
        self.results = Some(Results { setup, won, score, counts, verdict, standing, replay });
        self.write_replay();
    }

    pub fn leave_run(&mut self) {
        if std::mem::replace(&mut self.is_reported, true) {
            return;
        }
        self.summary = Some(self.play.session.summary());
        self.write_replay();
        self.failure = self.play.session.log().finish_trace().err().or(self.failure.take());
    }

    /// A run that was left at once does not replace the one before it.
    fn write_replay(&mut self) {
        let is_empty = self.play.session.ticks() <= 1 && self.has_recorded;
        if let Some(path) = self.options.record.as_deref().filter(|_| !is_empty) {
            let written = report::write_replay(self.play.session.as_mut(), path);
            written
                .map_err(Failure::into_error)
                .unwrap_or_else(|error| self.notices.say(error.to_string()));
            self.has_recorded = true;
        }
    }
}

/// The bot on the generated level, to play behind the menus.
pub(super) fn demo(entry: Entry, shelf: &Shelf, setup: &Setup) -> Result<Play> {
    let level = shelf.levels[shelf.index_of("generated").unwrap_or(0)].clone();
    let setup = Setup { level, seed: shelf.usual_seed, pilot: PilotChoice::Bot, ..setup.clone() };
    let mut play = Play::build(entry, setup, None)?;
    play.is_demo = true;
    Ok(play)
}
