//! The simulation: hop between little moons, and gather every star.
#![allow(missing_docs, reason = "a jam is no time for it")]

pub mod bot;
mod hop;
pub mod tuning;
#[cfg(feature = "window")]
pub mod view;
mod world;

use oddmoves_core::{course::*, physics::Runner, prelude::*};

const LIVES: u32 = 3;
/// The player's, in metres. It is a ball, whatever it looks like.
const RADIUS: f32 = 0.5;
/// Metres behind the player: far enough back to show the next moon.
const BOOM: f32 = 7.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Hopped,
    Gathered,
    Fell,
}

#[derive(Clone, Default)]
pub struct Hop {
    tuning: tuning::Tuning,
    physics: Physics,
    scenery: std::sync::Arc<Model>,
    platforms: Platforms,
    player: Runner,
    animation: Animation,
    camera: Orbit,
    stars: Pickups,
    checkpoint: Checkpoint,
    referee: Referee,
}

impl Game for Hop {
    const NAME: &'static str = "new-game";
    const ASSETS: Assets = oddmoves_core::assets!("new-game");
    type Tuning = tuning::Tuning;
    type Event = Event;
    type Bot = bot::Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Self::Tuning) -> Result<Self> {
        world::build(source, seed, tuning)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        hop::run_and_hop(self, input, events);
        self.referee.start_on(input);
        if self.referee.tick() {
            self.platforms.step(&mut self.physics);
            world::keep_score(self, events);
        }
        self.camera.trail(self.player.at + Vec3::Y, input, BOOM, &self.physics);
    }
    fn tuning_mut(&mut self) -> &mut Self::Tuning {
        &mut self.tuning
    }
    fn status(&self) -> Status {
        self.referee.status()
    }
    fn score(&self) -> Option<Score> {
        Some(self.referee.time(0.0))
    }
    fn pose(&self) -> PlayerPose {
        self.player.pose(self.camera.look)
    }
    fn checksum(&self) -> Checksum {
        self.physics.checksum()
    }
    fn collector(finds: Vec<Vec3>) -> bot::Bot {
        bot::Bot(finds)
    }
    fn forgive(&mut self) -> bool {
        self.referee.forgive()
    }
}
