//! The simulation: hop between little moons, and gather every star.
#![allow(missing_docs, reason = "a jam is no time for it")]

pub mod bot;
mod hop;
mod level;
pub mod tuning;

use oddmoves_core::prelude::*;

/// Something for the view to answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Hopped,
    Gathered,
    Fell,
}

#[derive(Clone, Default)]
pub struct Hop {
    pub level: level::Level,
    pub scenery: std::sync::Arc<Model>,
    pub camera: Orbit,
    pub falls: u32,
    tuning: tuning::Tuning,
    physics: Physics,
    body: RigidBodyHandle,
    checkpoint: Vec3,
    /// Ticks since the ground was touched.
    airborne: u32,
    ticks: u32,
}

impl Game for Hop {
    const NAME: &'static str = "new-game";
    const ASSETS: Assets = oddmoves_core::assets!("new-game");
    type Tuning = tuning::Tuning;
    type Event = Event;
    type Bot = bot::Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Self::Tuning) -> Result<Self> {
        let (level, mut physics) = (level::Level::read(source, seed)?, Physics::default());
        let scenery = Solid::place_all(&level.solid, source, &mut physics)?.into();
        let start = level.start.unwrap_or_default();
        let body = RigidBodyBuilder::dynamic().translation(start.at).gravity_scale(0.0);
        let (body, _) = physics.insert(body, ColliderBuilder::ball(0.5).friction(0.0));
        let (camera, checkpoint) = (Orbit::behind(start.at, start.look(), 7.0), start.at);
        Ok(Self { level, scenery, camera, tuning, physics, body, checkpoint, ..Self::default() })
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        self.camera.look = input.look().unwrap_or(self.camera.look);
        self.run_and_hop(input, events);
        if self.status() == Status::Playing {
            self.keep_score(events);
        }
        let walls = Some((&self.physics, QueryFilter::only_fixed()));
        self.camera.follow(self.at() + Vec3::Y, OrbitRig::new(7.0), walls);
    }

    fn tuning_mut(&mut self) -> &mut Self::Tuning {
        &mut self.tuning
    }

    fn status(&self) -> Status {
        Status::of(self.ticks > 0 && self.level.stars.is_empty(), self.falls == 3)
    }

    fn score(&self) -> Option<Score> {
        Some(Score::time(self.ticks, self.level.medals))
    }

    fn stats(&self) -> Stats {
        vec![("stars_left", self.level.stars.len().into()), ("falls", self.falls.into())]
    }

    fn pose(&self) -> PlayerPose {
        let (velocity, look) = (self.physics.bodies[self.body].linvel(), self.camera.look);
        let rotation = math::upright(Vec3::Y, velocity - look.level_forward() * 0.3);
        PlayerPose { position: self.at().as_dvec3(), velocity, rotation, look }
    }

    fn checksum(&self) -> Checksum {
        self.physics.checksum()
    }
}

impl Hop {
    pub fn at(&self) -> Vec3 {
        self.physics.bodies[self.body].translation()
    }

    fn keep_score(&mut self, events: &mut Vec<Event>) {
        self.ticks += 1;
        if let Some(index) = self.level.stars.iter().position(|at| at.distance(self.at()) < 1.3) {
            self.checkpoint = self.level.stars.remove(index);
            events.push(Event::Gathered);
        } else if self.at().y < self.checkpoint.y - 20.0 {
            self.physics.bodies[self.body].set_translation(self.checkpoint, true);
            self.falls += 1;
            events.push(Event::Fell);
        }
    }
}
