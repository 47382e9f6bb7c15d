//! Noclip: hold a button to pass through the city, and let go inside it to be thrown out.
//!
//! This is the simulation. [`Noclip::step`] lists what happens in a tick; TUTORIAL.md walks
//! through it.

mod axis_rays;
#[cfg(feature = "baselines")]
#[doc(hidden)]
pub mod baselines;
mod bot;
mod camera;
mod chain;
mod clip;
mod drag;
mod driver;
mod eject;
mod event;
mod impact;
mod inside;
mod ragdoll;
mod ride;
pub mod skeleton;
mod skills;
mod steer;
mod stepped;
mod throw;
mod tuning;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod world;

use std::sync::{Arc, LazyLock};

use oddmoves_core::camera::Orbit;
use oddmoves_core::course::Checkpoint;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{LevelSource, Start};
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::tuning::{Change, Spec, Tunable, joined};
use oddmoves_core::{
    Assets, Button, Checksum, DT, Game, Input, PlayerPose, Result, Score, Stats, Status,
};

pub use crate::bot::Bot;
use crate::chain::Chain;
use crate::clip::Clip;
pub use crate::clip::Phase;
pub use crate::drag::DragImage;
use crate::driver::Driver;
pub use crate::eject::Probes;
pub use crate::event::Event;
pub use crate::impact::Forecast;
pub use crate::inside::SixRays;
use crate::ragdoll::Ragdoll;
use crate::ride::Ride;
use crate::skeleton::BONE_COUNT;
use crate::skills::Tuning as Skills;
use crate::stepped::SteppedPose;
pub use crate::tuning::Tuning;
#[cfg(feature = "window")]
pub use crate::view::NoclipView;
use crate::world::course::{Course, Mode};
use crate::world::level;
use crate::world::mood::Ground;
use crate::world::mover::Car;
use crate::world::talk::Talk;
pub use crate::world::{World, course};

/// A body this far past the level's edge has lost its way, and is brought back.
const WANDER_LIMIT: f32 = 2500.0;
/// Over clouds, a body that falls to this height is brought back.
const CLOUD_TOPS: f32 = 4.0;
/// In m/s. A body in the air is slower than this only at the top of a steep arc.
const DRIFTING_SPEED: f32 = 12.0;

/// The whole state of a run.
#[derive(Clone)]
pub struct Noclip {
    tuning: Tuning,
    skills: Skills,
    world: Arc<World>,
    physics: Physics,
    ragdoll: Ragdoll,
    driver: Driver,
    stepped: SteppedPose,
    clip: Clip,
    chain: Chain,
    ride: Ride,
    cars: Vec<Car>,
    talk: Talk,
    probes: Probes,
    drag_image: DragImage,
    forecast: Forecast,
    course: Course,
    camera: Orbit,
    checkpoint: Checkpoint,
    top_speed: f32,
    top_height: f32,
    outfit: u32,
    /// Unlike the course's clock, these go on after the run has ended.
    ticks: u32,
    previous_input: Input,
}

impl Game for Noclip {
    const NAME: &'static str = "noclip";
    const ASSETS: Assets = oddmoves_core::assets!("noclip");
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Self> {
        let (world, course, start) = level::build(source, seed)?;
        course.check_depths(tuning.depth_limit).map_err(|cause| source.error(cause))?;
        Ok(Self::in_world(Arc::new(world), course, start, tuning))
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        self.camera.look = input.look().unwrap_or(self.camera.look);
        let this_tick = events.len();
        if self.is_lost() || input.pressed(self.previous_input, Button::Reset) {
            let place = self.checkpoint.respawn();
            self.restart_at(place, Vec3::ZERO);
            events.push(Event::Respawned);
        }
        let (was_at, was_moving) = (self.centre(), self.velocity());

        self.move_cars();
        self.update_phase(input.held(Button::Primary), events);
        self.update_probes();
        self.steer(input.stick());
        self.ride(events);
        self.apply_drag();
        self.update_forecast();
        self.pose_body(input.stick());
        let knock = self.move_body(input.stick(), events);
        self.stepped.follow(&self.ragdoll.poses(&self.physics), &self.tuning);
        self.advance_course(course::Motion { was_at, was_moving, knock }, events);
        self.update_chain(input.stick(), this_tick, events);
        self.listen(events);
        self.top_speed = self.top_speed.max(self.velocity().length());
        self.top_height = self.top_height.max(self.centre().y);
        self.follow_with_camera();
        self.previous_input = input;
    }

    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
    }

    fn specs() -> &'static [Spec] {
        static ALL: LazyLock<Vec<Spec>> = LazyLock::new(|| joined(&[Tuning::SPECS, Skills::SPECS]));
        &ALL
    }

    fn retune(&mut self, change: Change) {
        self.tuning.apply(change);
        self.skills.apply(change);
    }

    fn collector(_: Vec<Vec3>) -> Bot {
        Bot::collector()
    }

    fn can_reach(&self, find: Vec3) -> bool {
        !self.world.setting.materials.has_steel_between(self.centre(), find)
    }

    fn dress(&mut self, outfit: u32) {
        self.outfit = outfit;
    }

    fn outfit(&self) -> u32 {
        self.outfit
    }

    fn status(&self) -> Status {
        self.course.referee.status()
    }

    fn score(&self) -> Option<Score> {
        self.course.score()
    }

    fn clone_bytes(&self) -> usize {
        self.physics.clone_bytes()
    }

    fn checkpoints(&self) -> usize {
        self.course.progress().0
    }

    fn forgive(&mut self) -> bool {
        self.course.time_limit = None;
        self.score().is_some() && self.course.referee.forgive()
    }

    fn bookmark(&self) -> Option<Vec3> {
        matches!(self.course.mode, Mode::Free).then(|| self.centre())
    }

    fn open_at(&mut self, bookmark: Vec3) {
        let near = bookmark.with_y(0.0).clamp_length_max(self.world.radius);
        self.restart_at(
            near.with_y(bookmark.y.max(self.world.roof_height(near) + 1.0)),
            Vec3::ZERO,
        );
    }

    fn stats(&self) -> Stats {
        let mut stats = vec![
            ("inside", self.is_inside().into()),
            ("clipping", (self.phase() != Phase::Solid).into()),
            ("ejections", self.clip.ejections.into()),
            ("crashes", self.clip.crashes.into()),
            ("speed", self.velocity().length().into()),
            ("drag_area", self.drag_image.total_area().into()),
            ("flail", self.driver.flail.into()),
            ("chain", self.chain.links.into()),
            ("best_chain", self.chain.longest.into()),
            ("aboard", self.ride.is_aboard.into()),
            ("ridden", self.ride.metres.into()),
            ("drifting", self.is_drifting().into()),
            ("top_speed", self.top_speed.into()),
            ("top_height", self.top_height.into()),
            ("respawns", self.checkpoint.respawns().into()),
        ];
        stats.extend(self.course.stats());
        stats
    }

    fn pose(&self) -> PlayerPose {
        let rotation = self.ragdoll.torso(&self.physics);
        PlayerPose {
            position: self.centre().as_dvec3(),
            velocity: self.velocity(),
            rotation,
            look: self.camera.look,
        }
    }

    fn checksum(&self) -> Checksum {
        let mut sum = self.physics.checksum();
        sum.add(self.phase() as u64);
        sum.add_floats([self.camera.look.yaw, self.camera.look.pitch, self.camera.boom]);
        self.course.add_to(&mut sum);
        sum
    }
}

impl Noclip {
    fn in_world(world: Arc<World>, course: Course, start: Start, tuning: Tuning) -> Self {
        let mut physics = world.physics.clone();
        let ragdoll = Ragdoll::build(&mut physics);
        let mut game = Self {
            tuning,
            skills: Skills::default(),
            world,
            physics,
            ragdoll,
            driver: Driver::default(),
            stepped: SteppedPose::default(),
            clip: Clip::default(),
            chain: Chain::default(),
            ride: Ride::default(),
            cars: Vec::new(),
            talk: Talk::default(),
            probes: Probes::default(),
            drag_image: DragImage::default(),
            forecast: Forecast::default(),
            course,
            camera: Orbit { pivot: start.at, look: start.look(), boom: tuning.camera_distance },
            checkpoint: Checkpoint::new(start.at),
            top_speed: 0.0,
            top_height: 0.0,
            outfit: 0,
            ticks: 0,
            previous_input: Input::default(),
        };
        game.restart_at(start.at, Vec3::ZERO);
        game
    }

    /// Puts the body somewhere, belly down and moving at `velocity`.
    pub fn restart_at(&mut self, centre: Vec3, velocity: Vec3) {
        self.driver = Driver::facing(self.camera.look);
        self.ragdoll.place(&mut self.physics, centre, velocity, &self.driver);
        self.stepped = SteppedPose::new(&self.ragdoll.poses(&self.physics));
        self.probes = Probes::default();
        self.clip.restart();
        self.sense_surroundings();
        self.follow_with_camera();
    }

    fn is_lost(&self) -> bool {
        let here = self.centre();
        let has_wandered = here.with_y(0.0).length() > self.world.radius + WANDER_LIMIT;
        let is_in_the_clouds = self.world.setting.ground == Ground::Clouds && here.y < CLOUD_TOPS;
        has_wandered || is_in_the_clouds || self.is_pinned()
    }

    fn is_drifting(&self) -> bool {
        !self.is_inside() && self.velocity().length() < DRIFTING_SPEED
    }

    fn move_cars(&mut self) {
        self.ticks += 1;
        let seconds = self.ticks as f32 * DT;
        self.cars = self.world.setting.movers.iter().flat_map(|it| it.cars(seconds)).collect();
    }

    /// The body's centre of mass.
    pub fn centre(&self) -> Vec3 {
        self.ragdoll.centre(&self.physics)
    }

    /// The velocity of the body's centre of mass.
    pub fn velocity(&self) -> Vec3 {
        self.ragdoll.velocity(&self.physics)
    }

    /// The pose that the motors chase, placed on the body.
    pub fn driver_bones(&self) -> [Pose; BONE_COUNT] {
        skeleton::arrange(self.ragdoll_bones()[skeleton::PELVIS], &self.driver.joints)
    }

    /// Where physics has each bone.
    pub fn ragdoll_bones(&self) -> [Pose; BONE_COUNT] {
        self.ragdoll.poses(&self.physics)
    }

    /// Where to draw each bone, relative to the ragdoll's pelvis.
    pub fn displayed_bones(&self) -> [Pose; BONE_COUNT] {
        skeleton::arrange(Pose::IDENTITY, &self.stepped.joints)
    }

    /// The level's fixed geometry.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The level's goals, and how far along them the run is.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The camera.
    pub fn camera(&self) -> Orbit {
        self.camera
    }

    /// The values that the run was started with.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// Seconds since the run began; it stops when the run ends.
    pub fn seconds(&self) -> f32 {
        self.course.referee.clock().seconds()
    }
}
