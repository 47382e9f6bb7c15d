//! A run at one tick, with whoever is playing it.

use std::rc::Rc;

use oddmoves_core::glam::DVec3;
use oddmoves_core::journey::{Chapter, Haul};
use oddmoves_core::pilot::{Pilot, Random, Script};
use oddmoves_core::replay::{Moves, Replay};
use oddmoves_core::tuning::Change;
use oddmoves_core::{Game, Input, Run, Status};

use super::Split;
use crate::coach::Coach;

#[derive(Clone)]
pub(super) enum Hand<G: Game> {
    Player,
    Bot(G::Bot),
    Idle,
    Random(Random),
    Script(Script),
    Replay(Rc<Replay>),
    Moves(Rc<Moves>),
}

/// All that a rewind puts back.
#[derive(Clone)]
pub(super) struct Moment<G: Game> {
    pub run: Run<G>,
    /// The game carries on behind the results, so the run is kept as it ended.
    pub ended: Option<Rc<Run<G>>>,
    pub hand: Hand<G>,
    pub changes: Vec<Change>,
    pub diverged_at: Option<u32>,
    pub place_before: DVec3,
    pub coach: Coach,
    pub haul: Haul,
    pub splits: Vec<Split>,
}

impl<G: Game> Moment<G> {
    pub fn judged(&self) -> &Run<G> {
        self.ended.as_deref().unwrap_or(&self.run)
    }

    pub fn change(&mut self, change: Change) {
        self.run.game.retune(change);
        self.changes.retain(|earlier| earlier.name() != change.name());
        self.changes.push(change);
    }

    /// The changes of tuning and the input for the next tick.
    pub fn cue(&mut self, player: Input) -> (Vec<Change>, Input) {
        let input = match &mut self.hand {
            Hand::Player => player,
            Hand::Bot(bot) => bot.input(&self.run.game),
            Hand::Idle => Input::default(),
            Hand::Random(random) => random.input(&self.run.game),
            Hand::Script(script) => script.input(&self.run.game),
            Hand::Replay(replay) => return replay.cue(G::specs(), self.run.ticks),
            Hand::Moves(moves) => return moves.cue(G::specs(), self.run.ticks),
        };
        (Vec::new(), input)
    }

    pub fn judge(&mut self, chapter: &Chapter) {
        let (game, ticks) = (&self.run.game, self.run.ticks);
        self.haul.watch(chapter, game);
        if let Some(score) = game.score().filter(|_| game.checkpoints() > self.splits.len()) {
            self.splits.resize(game.checkpoints(), Split { tick: ticks, score });
        }
        let has_ended = game.status() != Status::Playing;
        if let Hand::Replay(replay) = &self.hand
            && (!replay.agrees(ticks, game) || (has_ended && ticks < replay.ticks()))
        {
            self.diverged_at.get_or_insert(ticks);
        }
        self.ended = has_ended.then(|| Rc::new(self.run.clone()));
    }
}
