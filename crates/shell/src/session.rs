//! A run with its pilot and its view. The rest of the shell sees it without the game's type.

use macroquad::miniquad::date;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::{Pilot, Random, Script};
use oddmoves_core::tuning::{Change, Tunable};
use oddmoves_core::{Game, Input, Look, Result, Run, Score, Status};
use serde_json::Value;

use crate::render::Frame;
use crate::report::{self, Log};
use crate::ui::{Ui, Xray};
use crate::{Stage, View};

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
}

#[derive(Clone, PartialEq)]
pub(crate) enum PilotChoice {
    Player,
    Bot,
    Idle,
    Random,
    Script(Script),
}

pub(crate) trait Session {
    /// Makes the view, which needs a window.
    fn show(&mut self, stage: &mut Stage);
    /// Goes back to the first tick without building the level again. Call `show` after it.
    fn restart(&mut self);
    /// Steps by the pilot's input, or by `player` if there is no pilot.
    fn tick(&mut self, player: Input, stage: Option<&mut Stage>);
    fn ticks(&self) -> u32;
    fn status(&self) -> Status;
    fn score(&self) -> Option<Score>;
    fn look(&self) -> Look;
    fn draw(&mut self, frame: &mut Frame);
    fn hud(&self, ui: &Ui);
    fn xray(&self, xray: &mut Xray);
    fn verdict(&self) -> String;
    fn log(&mut self) -> &mut Log;
    fn summary(&self) -> Value;

    fn is_over(&self, tick_limit: Option<u32>) -> bool {
        self.status() != Status::Playing || tick_limit.is_some_and(|limit| self.ticks() >= limit)
    }
}

pub(crate) struct Playing<V: View> {
    setup: Setup,
    fresh: V::Game,
    run: Run<V::Game>,
    /// The game carries on behind the results, so the run is kept as it ended.
    ended: Option<Run<V::Game>>,
    pilot: Option<Box<dyn Pilot<V::Game>>>,
    view: Option<V>,
    log: Log,
}

impl<V: View> Playing<V> {
    pub fn start(setup: &Setup) -> Result<Self> {
        let fresh = setup.build::<V::Game>()?;
        if fresh.score().is_some_and(|score| !score.medals_are_in_order()) {
            return Err(setup
                .level
                .error("`medals` must get easier from gold to silver to bronze"));
        }
        let (run, pilot) = (Run::new(fresh.clone()), Self::pilot(setup));
        Ok(Self {
            setup: setup.clone(),
            fresh,
            run,
            ended: None,
            pilot,
            view: None,
            log: Log::default(),
        })
    }

    fn pilot(setup: &Setup) -> Option<Box<dyn Pilot<V::Game>>> {
        match &setup.pilot {
            PilotChoice::Player => None,
            PilotChoice::Bot => Some(Box::new(<V::Game as Game>::Bot::default())),
            PilotChoice::Idle => Some(Box::new(Input::default())),
            PilotChoice::Random => Some(Box::new(Random::new(setup.seed))),
            PilotChoice::Script(script) => Some(Box::new(script.clone())),
        }
    }

    fn judged(&self) -> &Run<V::Game> {
        self.ended.as_ref().unwrap_or(&self.run)
    }
}

impl<V: View> Session for Playing<V> {
    fn show(&mut self, stage: &mut Stage) {
        self.view = None;
        stage.particles.clear();
        stage.audio.muffle(0.0);
        self.view = Some(V::new(&self.run.game, stage));
    }

    fn restart(&mut self) {
        (self.run, self.ended) = (Run::new(self.fresh.clone()), None);
        self.pilot = Self::pilot(&self.setup);
        self.log = Log::default();
    }

    fn tick(&mut self, player: Input, stage: Option<&mut Stage>) {
        if self.ended.is_some() {
            self.run.step(Input::default());
        } else {
            let input = self.pilot.as_mut().map_or(player, |pilot| pilot.input(&self.run.game));
            let began = date::now();
            self.run.step(input);
            self.log.add_tick(&self.run, date::now() - began);
            self.ended = (self.run.game.status() != Status::Playing).then(|| self.run.clone());
        }
        if let Some((view, stage)) = self.view.as_mut().zip(stage) {
            stage.particles.tick();
            view.tick(&self.run.game, &self.run.events, stage);
        }
    }

    fn ticks(&self) -> u32 {
        self.run.ticks
    }

    fn status(&self) -> Status {
        self.judged().game.status()
    }

    fn score(&self) -> Option<Score> {
        self.judged().game.score()
    }

    fn look(&self) -> Look {
        self.run.game.pose().look
    }

    fn draw(&mut self, frame: &mut Frame) {
        if let Some(view) = &mut self.view {
            view.draw(&self.run.game, frame);
        }
    }

    fn hud(&self, ui: &Ui) {
        if let Some(view) = &self.view {
            view.hud(&self.run.game, ui);
        }
    }

    fn xray(&self, xray: &mut Xray) {
        if let Some(view) = &self.view {
            view.xray(&self.run.game, xray);
        }
    }

    fn verdict(&self) -> String {
        self.view.as_ref().map(|view| view.verdict(&self.judged().game)).unwrap_or_default()
    }

    fn log(&mut self) -> &mut Log {
        &mut self.log
    }

    fn summary(&self) -> Value {
        report::summary(&self.setup, self.judged(), &self.log)
    }
}
