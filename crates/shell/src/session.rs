//! A run with its pilot and its view. The rest of the shell sees it without the game's type.

use std::collections::VecDeque;
use std::rc::Rc;

use macroquad::miniquad::date;
use oddmoves_core::glam::DVec3;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::{Pilot, Random, Script};
use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::{Change, Tunable};
use oddmoves_core::{Game, Input, PlayerPose, Result, Run, Score, Stats, Status};
use serde_json::Value;

use crate::render::Frame;
use crate::report::{self, Log};
use crate::ui::{Ui, Xray};
use crate::{Stage, View};

const TICKS_PER_SNAPSHOT: u32 = 30;
/// A minute's worth.
const MAX_SNAPSHOTS: usize = 120;

/// Everything that decides a run.
#[derive(Clone)]
pub(crate) struct Setup {
    pub level: LevelSource,
    pub seed: u64,
    pub changes: Vec<Change>,
    pub pilot: PilotChoice,
}

impl Setup {
    /// The game at its first tick.
    pub fn build<G: Game>(&self) -> Result<G> {
        G::new(&self.level, self.seed, Tunable::with(&self.changes))
    }

    pub fn replay(&self) -> Option<&Rc<Replay>> {
        match &self.pilot {
            PilotChoice::Replay(replay) => Some(replay),
            _ => None,
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum PilotChoice {
    Player,
    Bot,
    Idle,
    Random,
    Script(Script),
    Replay(Rc<Replay>),
}

pub(crate) trait Session {
    /// Makes the view, which needs a window.
    fn show(&mut self, stage: &mut Stage);
    /// Goes back to the first tick without building the level again. Call `show` after it.
    fn restart(&mut self);
    /// Steps by the pilot's input, or by `player` if there is no pilot, and gives the one used.
    fn tick(&mut self, player: Input, stage: Option<&mut Stage>) -> Input;
    /// Brings each value that needs no restart to what `changes` make it.
    fn retune(&mut self, changes: &[Change]);

    /// Call at the first tick.
    fn start_recording(&mut self);
    /// The run so far.
    fn recording(&mut self) -> Option<&Replay>;
    /// The tick by which a replay had stopped matching its checksums.
    fn diverged_at(&self) -> Option<u32>;
    /// How many ticks passed before the game's own clock started.
    fn timed_from(&self) -> u32;

    /// From now on, keeps what `rewind` needs.
    fn keep_snapshots(&mut self);
    /// Goes back to the last snapshot up to this tick, or the oldest. Call `show` after it.
    fn rewind(&mut self, ticks: u32);

    fn ticks(&self) -> u32;
    fn status(&self) -> Status;
    fn score(&self) -> Option<Score>;
    fn stats(&self) -> Stats;
    fn pose(&self) -> PlayerPose;
    /// Where the player is between the last two ticks.
    fn place(&self, blend: f32) -> DVec3;

    fn draw(&mut self, frame: &mut Frame, ghost: Option<PlayerPose>);
    fn hud(&self, ui: &Ui);
    fn xray(&self, xray: &mut Xray);
    fn verdict(&self) -> String;
    fn log(&mut self) -> &mut Log;
    fn summary(&self) -> Value;

    fn is_over(&self, tick_limit: Option<u32>) -> bool {
        self.status() != Status::Playing || tick_limit.is_some_and(|limit| self.ticks() >= limit)
    }
}

#[derive(Clone)]
enum Hand<G: Game> {
    Player,
    Bot(G::Bot),
    Idle,
    Random(Random),
    Script(Script),
    Replay(Rc<Replay>),
}

/// All that a rewind puts back.
#[derive(Clone)]
struct Moment<G: Game> {
    run: Run<G>,
    /// The game carries on behind the results, so the run is kept as it ended.
    ended: Option<Rc<Run<G>>>,
    hand: Hand<G>,
    changes: Vec<Change>,
    diverged_at: Option<u32>,
    place_before: DVec3,
}

impl<G: Game> Moment<G> {
    fn judged(&self) -> &Run<G> {
        self.ended.as_deref().unwrap_or(&self.run)
    }

    fn change(&mut self, change: Change) {
        self.run.game.tuning_mut().apply(change);
        self.changes.retain(|earlier| earlier.name() != change.name());
        self.changes.push(change);
    }

    /// The changes of tuning and the input for the next tick.
    fn cue(&mut self, player: Input) -> (Vec<Change>, Input) {
        let input = match &mut self.hand {
            Hand::Player => player,
            Hand::Bot(bot) => bot.input(&self.run.game),
            Hand::Idle => Input::default(),
            Hand::Random(random) => random.input(&self.run.game),
            Hand::Script(script) => script.input(&self.run.game),
            Hand::Replay(replay) => return replay.cue(G::Tuning::SPECS, self.run.ticks),
        };
        (Vec::new(), input)
    }

    fn judge(&mut self) {
        let (game, ticks) = (&self.run.game, self.run.ticks);
        let has_ended = game.status() != Status::Playing;
        if let Hand::Replay(replay) = &self.hand
            && (!replay.agrees(ticks, game) || (has_ended && ticks < replay.ticks()))
        {
            self.diverged_at.get_or_insert(ticks);
        }
        self.ended = has_ended.then(|| Rc::new(self.run.clone()));
    }
}

pub(crate) struct Playing<V: View> {
    setup: Setup,
    fresh: Moment<V::Game>,
    now: Moment<V::Game>,
    /// Empty until they are asked for.
    snapshots: VecDeque<Moment<V::Game>>,
    recording: Option<Replay>,
    view: Option<V>,
    log: Log,
}

impl<V: View> Playing<V> {
    pub fn start(setup: &Setup) -> Result<Self> {
        let game = setup.build::<V::Game>()?;
        if game.score().is_some_and(|score| !score.medals_are_in_order()) {
            let cause = "`medals` must get easier from gold to silver to bronze";
            return Err(setup.level.error(cause));
        }
        let hand = match &setup.pilot {
            PilotChoice::Player => Hand::Player,
            PilotChoice::Bot => Hand::Bot(Default::default()),
            PilotChoice::Idle => Hand::Idle,
            PilotChoice::Random => Hand::Random(Random::new(setup.seed)),
            PilotChoice::Script(script) => Hand::Script(script.clone()),
            PilotChoice::Replay(replay) => Hand::Replay(replay.clone()),
        };
        let fresh = Moment {
            place_before: game.pose().position,
            diverged_at: setup.replay().filter(|replay| !replay.agrees(0, &game)).map(|_| 0),
            run: Run::new(game),
            ended: None,
            hand,
            changes: setup.changes.clone(),
        };
        let (now, snapshots, log) = (fresh.clone(), VecDeque::new(), Log::default());
        Ok(Self { setup: setup.clone(), fresh, now, snapshots, recording: None, view: None, log })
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
        self.now.judge();
        if !self.snapshots.is_empty() && self.ticks().is_multiple_of(TICKS_PER_SNAPSHOT) {
            self.snapshots.drain(..self.snapshots.len().saturating_sub(MAX_SNAPSHOTS));
            self.snapshots.push_back(self.now.clone());
        }
        input
    }
}

impl<V: View> Session for Playing<V> {
    fn show(&mut self, stage: &mut Stage) {
        self.view = None;
        stage.particles.clear();
        stage.audio.muffle(0.0);
        self.view = Some(V::new(&self.now.run.game, stage));
    }

    fn restart(&mut self) {
        self.now = self.fresh.clone();
        (self.snapshots, self.recording, self.log) = Default::default();
    }

    fn tick(&mut self, player: Input, stage: Option<&mut Stage>) -> Input {
        self.now.place_before = self.pose().position;
        let input = if self.now.ended.is_some() {
            self.now.run.step(Input::default());
            Input::default()
        } else {
            self.play_tick(player)
        };
        if let Some((view, stage)) = self.view.as_mut().zip(stage) {
            stage.particles.tick();
            view.tick(&self.now.run.game, &self.now.run.events, stage);
        }
        input
    }

    fn retune(&mut self, changes: &[Change]) {
        for spec in <V::Game as Game>::Tuning::SPECS.iter().filter(|spec| !spec.needs_restart) {
            let wanted = spec.value_after(changes);
            if wanted != spec.value_after(&self.now.changes) {
                self.change(spec.change_to(wanted));
            }
        }
    }

    fn start_recording(&mut self) {
        let Setup { level, seed, changes, .. } = &self.setup;
        self.recording = Some(Replay::begin(level, *seed, changes, &self.now.run.game));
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
            self.snapshots.push_back(self.now.clone());
        }
    }

    fn rewind(&mut self, ticks: u32) {
        let kept = self.snapshots.partition_point(|moment| moment.run.ticks <= ticks);
        self.snapshots.truncate(kept.max(1));
        let Some(moment) = self.snapshots.back() else { return };
        self.now = moment.clone();
        if let Some(recording) = &mut self.recording {
            recording.rewind(moment.run.ticks);
            // Changes made at that very tick may have come before the snapshot or after it.
            for spec in <V::Game as Game>::Tuning::SPECS {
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
        if let Some(view) = &self.view {
            view.hud(&self.now.run.game, ui);
        }
    }

    fn xray(&self, xray: &mut Xray) {
        if let Some(view) = &self.view {
            view.xray(&self.now.run.game, xray);
        }
    }

    fn verdict(&self) -> String {
        self.view.as_ref().map(|view| view.verdict(&self.now.judged().game)).unwrap_or_default()
    }

    fn log(&mut self) -> &mut Log {
        &mut self.log
    }

    fn summary(&self) -> Value {
        let mut summary = report::summary(&self.setup, self.now.judged(), &self.log);
        if self.setup.replay().is_some() {
            summary["diverged_at"] = self.now.diverged_at.into();
        }
        summary
    }
}
