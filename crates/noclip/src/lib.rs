//! Noclip: hold a button to pass through the city, and let go inside it to be thrown out.
//!
//! This is the simulation. [`Noclip::step`] lists what happens in a tick; README.md walks through it.

mod axis_rays;
#[cfg(feature = "baselines")]
#[doc(hidden)]
pub mod baselines;
mod bot;
mod clip;
mod drag;
mod driver;
mod eject;
mod impact;
mod inside;
mod ragdoll;
pub mod skeleton;
mod steer;
mod stepped;
mod throw;
mod tuning;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod world;

use std::sync::Arc;

use oddmoves_core::camera::{Orbit, OrbitRig};
use oddmoves_core::course::Checkpoint;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{LevelSource, Start};
use oddmoves_core::math::{lerp, ramp};
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::rapier3d::prelude::QueryFilter;
use oddmoves_core::{
    Assets, Button, Checksum, Game, Input, PlayerPose, Result, Score, Stats, Status,
};

pub use crate::bot::Bot;
use crate::clip::Clip;
pub use crate::clip::Phase;
pub use crate::drag::DragImage;
use crate::driver::Driver;
pub use crate::eject::Probes;
pub use crate::impact::Forecast;
pub use crate::inside::SixRays;
use crate::ragdoll::Ragdoll;
use crate::skeleton::BONE_COUNT;
use crate::stepped::SteppedPose;
pub use crate::tuning::Tuning;
#[cfg(feature = "window")]
pub use crate::view::NoclipView;
use crate::world::course::Course;
use crate::world::level;
pub use crate::world::{World, course};

/// A body this far past the level's edge has lost its way, and is brought back.
const WANDER_LIMIT: f32 = 2500.0;

/// Something for the view to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The button went down.
    Clipped,
    /// The button came up in the open.
    Solidified,
    /// The button came up inside a solid.
    Released,
    /// The body's middle went into a solid.
    Entered,
    /// The body's middle came out of a solid.
    Left,
    /// A throw ended, with every bone clear.
    Ejected,
    /// The body hit something, and lost this much speed.
    Crashed(f32),
    /// The body went back to the last checkpoint.
    Respawned,
    /// A ring was passed, a parcel delivered or a drone struck, here.
    Scored(Vec3),
    /// The parcel took this share of what it can bear.
    Jostled(f32),
    /// A drone began its warning.
    Telegraphed,
    /// A drone attacked, from here.
    Fired(Vec3, course::Attack),
    /// An attack passed through the body.
    Dodged,
    /// An attack landed.
    Hurt,
    /// The body lunged at a drone.
    Lunged,
    /// The run was won or lost.
    Ended(Status),
}

/// The whole state of a run.
#[derive(Clone)]
pub struct Noclip {
    tuning: Tuning,
    world: Arc<World>,
    physics: Physics,
    ragdoll: Ragdoll,
    driver: Driver,
    stepped: SteppedPose,
    clip: Clip,
    probes: Probes,
    drag_image: DragImage,
    forecast: Forecast,
    course: Course,
    camera: Orbit,
    checkpoint: Checkpoint,
    top_speed: f32,
    top_height: f32,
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
        let lost = self.centre().with_y(0.0).length() > self.world.radius + WANDER_LIMIT;
        if lost || input.pressed(self.previous_input, Button::Reset) {
            let place = self.checkpoint.respawn();
            self.restart_at(place, Vec3::ZERO);
            events.push(Event::Respawned);
        }
        let (was_at, was_moving) = (self.centre(), self.velocity());

        self.update_phase(input.held(Button::Primary), events);
        self.update_probes();
        self.steer(input.stick());
        self.apply_drag();
        self.update_forecast();
        self.pose_body(input.stick());
        let knock = self.move_body(input.stick(), events);
        self.stepped.follow(&self.ragdoll.poses(&self.physics), &self.tuning);
        self.advance_course(course::Motion { was_at, was_moving, knock }, events);
        self.top_speed = self.top_speed.max(self.velocity().length());
        self.top_height = self.top_height.max(self.centre().y);
        self.follow_with_camera();
        self.previous_input = input;
    }

    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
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
        self.score().is_none().then(|| self.centre())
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
            world,
            physics,
            ragdoll,
            driver: Driver::default(),
            stepped: SteppedPose::default(),
            clip: Clip::default(),
            probes: Probes::default(),
            drag_image: DragImage::default(),
            forecast: Forecast::default(),
            course,
            camera: Orbit { pivot: start.at, look: start.look(), boom: tuning.camera_distance },
            checkpoint: Checkpoint::new(start.at),
            top_speed: 0.0,
            top_height: 0.0,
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

    fn follow_with_camera(&mut self) {
        let (centre, speed) = (self.centre(), self.velocity().length());
        let mut rig = OrbitRig::new(self.tuning.camera_distance * (1.0 + speed.min(60.0) / 300.0));
        (rig.radius, rig.lens) = (0.25, 0.2);
        // Just after a throw the camera is still in the wall, and must be let follow the body out.
        let is_blocked = self.phase() == Phase::Solid && self.clip.seconds > 0.5;
        let scenery = QueryFilter::only_fixed();
        // Backed against a wall, a short boom looks from lower down to keep the body in view.
        // Looking up, it needs the height to stay off the ground.
        let looking_up = ramp(-0.15, 0.1, self.camera.look.pitch);
        let raised = centre + Vec3::Y * lerp(0.3 + self.camera.boom * 0.1, 0.9, looking_up);
        let ceiling = self.physics.ball_cast(centre, raised, 0.1, scenery).filter(|_| is_blocked);
        let pivot = ceiling.map_or(raised, |hit| hit.point);
        self.camera.follow(pivot, rig, is_blocked.then_some((&self.physics, scenery)));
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
