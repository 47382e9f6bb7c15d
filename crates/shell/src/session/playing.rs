//! The session of one game: its run, snapshots, recording and view.

use std::rc::Rc;

use macroquad::miniquad::date;
use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::{DVec3, Vec3};
use oddmoves_core::journey::{Chapter, Haul};
use oddmoves_core::pilot::Random;
use oddmoves_core::replay::{Notes, Replay};
use oddmoves_core::tuning::Change;
use oddmoves_core::{Game, Input, Look, PlayerPose, Result, Run, Score, Stats, Status};
use serde_json::Value;

use super::moment::{Hand, Moment};
use super::snapshots::Snapshots;
use super::{PilotChoice, Session, Setup, Split};
use crate::art;
use crate::coach::Coach;
use crate::render::Frame;
use crate::report::{self, Log};
use crate::ui::{Ui, Xray};
use crate::view::{Stage, View};

const TICKS_PER_SNAPSHOT: u32 = 30;
/// What a game's own copy of the lists in its level file is taken to need.
const BYTES_PER_LETTER: usize = 4;

pub(crate) struct Playing<V: View> {
    setup: Setup,
    chapter: Rc<Chapter>,
    notes: Notes,
    /// What it was dressed in, and what the game made of that.
    outfit: (u32, u32),
    fresh: Moment<V::Game>,
    now: Moment<V::Game>,
    /// Empty until they are asked for.
    snapshots: Snapshots<Moment<V::Game>>,
    recording: Option<Replay>,
    view: Option<V>,
    log: Log,
}

impl<V: View> Playing<V> {
    pub fn start(setup: Setup) -> Result<Self> {
        let mut game = setup.build::<V::Game>()?;
        let level = &setup.level.name;
        let text = art::text(V::Game::NAME, V::Game::ASSETS, &Chapter::path(level))?;
        let chapter = Rc::new(Chapter::parse(level, &text.unwrap_or_default())?);
        chapter.check_against(level, &game)?;
        let notes = notes_of(&setup.pilot).prepare(&mut game);
        if game.score().is_some_and(|score| !score.medals_are_in_order()) {
            let cause = "`medals` must get easier from gold to silver to bronze";
            return Err(setup.level.error(cause));
        }
        let hand = match &setup.pilot {
            PilotChoice::Player => Hand::Player,
            PilotChoice::Bot => Hand::Bot(Default::default()),
            PilotChoice::Collector => Hand::Bot(V::Game::collector(chapter.finds())),
            PilotChoice::Idle => Hand::Idle,
            PilotChoice::Random => Hand::Random(Random::new(setup.seed)),
            PilotChoice::Script(script) => Hand::Script(script.clone()),
            PilotChoice::Replay(replay) => Hand::Replay(replay.clone()),
            PilotChoice::Moves(moves) => Hand::Moves(moves.clone()),
        };
        let fresh = Moment {
            place_before: game.pose().position,
            diverged_at: setup.replay().filter(|replay| !replay.agrees(0, &game)).map(|_| 0),
            run: Run::new(game),
            ended: None,
            coach: Coach::default(),
            haul: Haul::default(),
            splits: Vec::new(),
            hand,
            changes: setup.changes.clone(),
        };
        let (now, snapshots, log) = (fresh.clone(), Snapshots::default(), Log::default());
        let (outfit, recording, view) = Default::default();
        Ok(Self { setup, chapter, notes, outfit, fresh, now, snapshots, recording, view, log })
    }

    fn change(&mut self, change: Change) {
        self.now.change(change);
        if let Some(recording) = self.recording.as_mut().filter(|_| self.now.ended.is_none()) {
            recording.retune(change);
        }
    }

    fn play_tick(&mut self, player: Input) -> Input {
        let (changes, input) = self.now.cue(player);
        changes.into_iter().for_each(|change| self.change(change));
        let began = date::now();
        self.now.run.step(input);
        self.log.add_tick(&self.now.run, date::now() - began);
        if let Some(recording) = &mut self.recording {
            recording.record(input, &self.now.run.game);
        }
        if self.view.is_some() {
            self.now.coach.tick();
            V::watch(&self.now.run.game, &self.now.run.events, &mut self.now.coach);
        }
        self.now.judge(&self.chapter);
        if !self.snapshots.is_empty() && self.ticks().is_multiple_of(TICKS_PER_SNAPSHOT) {
            self.take_snapshot();
        }
        input
    }

    fn take_snapshot(&mut self) {
        let bytes = self.now.run.game.clone_bytes() + BYTES_PER_LETTER * self.setup.level.size();
        self.snapshots.add(self.now.run.ticks, bytes, || self.now.clone());
    }
}

impl<V: View> Session for Playing<V> {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn dress(&mut self, outfit: u32) {
        self.fresh.run.game.dress(outfit);
        self.now.run.game.dress(outfit);
        self.outfit = (outfit, self.now.run.game.outfit());
    }

    fn outfit(&self) -> u32 {
        // Most games leave outfits to the shell, but one may let the player change in mid-run.
        let ((given, at_first), now) = (self.outfit, self.now.run.game.outfit());
        if now == at_first { given } else { now }
    }

    fn prepare(&mut self, wanted: Notes) {
        if self.setup.pilot == PilotChoice::Player && wanted != self.notes {
            self.now = self.fresh.clone();
            self.notes = wanted.prepare(&mut self.now.run.game);
            self.now.place_before = self.pose().position;
        }
    }

    fn notes(&self) -> Notes {
        self.notes
    }

    fn bookmark(&self) -> Option<Vec3> {
        self.now.run.game.bookmark()
    }

    fn chapter(&self) -> &Rc<Chapter> {
        &self.chapter
    }

    fn awards(&self) -> &[String] {
        self.now.haul.names()
    }

    fn can_speak(&self, talker: Vec3) -> bool {
        self.now.run.game.can_speak(talker)
    }

    fn splits(&self) -> &[Split] {
        &self.now.splits
    }

    fn show(&mut self, stage: &mut Stage) {
        // The old view lasts until the new one is made, which can then keep its scenery.
        stage.particles.clear();
        stage.audio.muffle(0.0);
        stage.audio.set_intensity(1.0);
        self.view = Some(V::new(&self.now.run.game, stage));
    }

    fn restart(&mut self) {
        self.now = self.fresh.clone();
        if self.setup.pilot == PilotChoice::Player {
            self.notes = Notes::default();
        }
        (self.snapshots, self.recording, self.log) = Default::default();
    }

    fn tick(&mut self, player: Input, stage: Option<&mut Stage>) -> Input {
        self.now.place_before = self.pose().position;
        let input = if self.now.ended.is_some() {
            self.now.run.step(Input::default());
            Input::default()
        } else {
            let choice = V::choice(&self.now.run.game);
            self.play_tick(choice.map_or(player, |choice| player.with_choice(choice)))
        };
        if let Some((view, stage)) = self.view.as_mut().zip(stage) {
            stage.particles.tick();
            view.tick(&self.now.run.game, &self.now.run.events, stage);
        }
        input
    }

    fn retune(&mut self, changes: &[Change]) {
        for spec in V::Game::specs().iter().filter(|spec| !spec.needs_restart) {
            let wanted = spec.value_after(changes);
            if wanted != spec.value_after(&self.now.changes) {
                self.change(spec.change_to(wanted));
            }
        }
    }

    fn start_recording(&mut self) {
        let Setup { level, seed, changes, .. } = &self.setup;
        let mut replay = Replay::begin(level, *seed, changes, &self.now.run.game);
        let notes = replay.notes_mut();
        (notes.is_by_pilot, notes.has_bent_time) =
            (self.notes.is_by_pilot, self.notes.has_bent_time);
        (notes.is_forgiven, notes.bookmark) = (self.notes.is_forgiven, self.notes.bookmark);
        self.recording = Some(replay);
    }

    fn note_bent_time(&mut self) {
        if let Some(recording) = self.recording.as_mut().filter(|_| self.now.ended.is_none()) {
            recording.notes_mut().has_bent_time = true;
        }
    }

    fn invitation(&self, changes: &[Change]) -> Replay {
        Replay::begin(&self.setup.level, self.setup.seed, changes, &self.fresh.run.game)
    }

    fn recording(&mut self) -> Option<&Replay> {
        let recording = self.recording.as_mut()?;
        recording.finish(&self.now.judged().game);
        Some(recording)
    }

    fn diverged_at(&self) -> Option<u32> {
        self.now.diverged_at
    }

    fn timed_from(&self) -> u32 {
        self.recording.as_ref().map_or(0, Replay::timed_from)
    }

    fn keep_snapshots(&mut self) {
        if self.snapshots.is_empty() && self.now.ended.is_none() {
            self.take_snapshot();
        }
    }

    fn rewind(&mut self, ticks: u32) {
        let Some(moment) = self.snapshots.back_to(ticks) else { return };
        self.now = moment.clone();
        if let Some(recording) = &mut self.recording {
            recording.rewind(moment.run.ticks);
            // Changes made at that very tick may have come before the snapshot or after it.
            for spec in V::Game::specs() {
                recording.retune(spec.change_to(spec.value_after(&moment.changes)));
            }
        }
    }

    fn ticks(&self) -> u32 {
        self.now.run.ticks
    }

    fn status(&self) -> Status {
        self.now.judged().game.status()
    }

    fn score(&self) -> Option<Score> {
        self.now.judged().game.score()
    }

    fn stats(&self) -> Stats {
        self.now.run.game.stats()
    }

    fn pose(&self) -> PlayerPose {
        self.now.run.game.pose()
    }

    fn place(&self, blend: f32) -> DVec3 {
        self.now.place_before.lerp(self.pose().position, blend.into())
    }

    fn draw(&mut self, frame: &mut Frame, ghost: Option<PlayerPose>) {
        if let Some(view) = &mut self.view {
            view.draw(&self.now.run.game, frame);
            ghost.inspect(|pose| view.draw_ghost(*pose, frame));
        }
    }

    fn hud(&self, ui: &Ui) {
        let Some(view) = &self.view else { return };
        view.hud(&self.now.run.game, ui);
        if self.status() == Status::Playing
            && let Some(advice) = V::advice(&self.now.run.game, &self.now.coach)
        {
            ui.prompt(&advice);
        }
    }

    fn xray(&self, xray: &mut Xray) {
        if let Some(view) = &self.view {
            view.xray(&self.now.run.game, xray);
        }
    }

    fn keepsake(&self) -> Option<Viewpoint> {
        V::keepsake(&self.now.run.game)
    }

    fn verdict(&self) -> String {
        self.view.as_ref().map(|view| view.verdict(&self.now.judged().game)).unwrap_or_default()
    }

    fn turn(&self) -> Option<Look> {
        V::turn(&self.now.run.game, &self.now.run.events)
    }

    fn gear(&self) -> Option<&'static str> {
        V::gear(&self.now.judged().game)
    }

    fn log(&mut self) -> &mut Log {
        &mut self.log
    }

    fn summary(&self) -> Value {
        let Setup { level, seed, .. } = &self.setup;
        let mut summary = report::summary(&level.name, *seed, self.now.judged(), &self.log);
        summary["awards"] = self.awards().into();
        if self.setup.replay().is_some() {
            summary["diverged_at"] = self.now.diverged_at.into();
        }
        summary
    }
}

/// Recording a run again does not make it anyone else's.
fn notes_of(pilot: &PilotChoice) -> Notes {
    let mut notes = Notes::default();
    match pilot {
        PilotChoice::Replay(replay) => notes = replay.notes(),
        PilotChoice::Moves(moves) => notes = moves.notes,
        pilot => notes.is_by_pilot = *pilot != PilotChoice::Player,
    }
    notes
}
