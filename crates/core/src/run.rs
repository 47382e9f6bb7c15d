//! One attempt at a level.

use crate::level::LevelSource;
use crate::pilot::Pilot;
use crate::{Game, Input, Result, Status};

/// A game with its tick count and latest events. The shell and tests both drive games through it.
#[derive(Clone)]
pub struct Run<G: Game> {
    /// The game as it stands.
    pub game: G,
    /// How many ticks have passed.
    pub ticks: u32,
    /// What happened in the latest tick.
    pub events: Vec<G::Event>,
}

impl<G: Game> Run<G> {
    /// A run of a game that has not been stepped.
    pub fn new(game: G) -> Self {
        Self { game, ticks: 0, events: Vec::new() }
    }

    /// A run of a level given by name or path, as `--level` takes it.
    pub fn open(level: &str, seed: u64, tuning: G::Tuning) -> Result<Self> {
        G::new(&LevelSource::find(G::ASSETS, level)?, seed, tuning).map(Self::new)
    }

    /// Advances one tick.
    pub fn step(&mut self, input: Input) {
        self.events.clear();
        self.game.step(input, &mut self.events);
        self.ticks += 1;
    }

    /// Lets `pilot` play for `ticks` more ticks, or until the game is won or lost.
    pub fn play(&mut self, pilot: &mut impl Pilot<G>, ticks: u32) -> Status {
        for _ in 0..ticks {
            if self.game.status() != Status::Playing {
                break;
            }
            self.step(pilot.input(&self.game));
        }
        self.game.status()
    }
}
