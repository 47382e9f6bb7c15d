//! Paint: a platformer in a blank white world that only paint reveals.
//!
//! This is the simulation. [`Paint::step`] lists what happens in a tick; TUTORIAL.md walks
//! through it.

mod balls;
#[cfg(feature = "baselines")]
#[doc(hidden)]
pub mod baselines;
mod bot;
mod brush;
mod camera;
mod canvas;
mod combos;
mod face;
mod ferry;
mod framing;
mod painter;
mod reach;
mod sightline;
mod skills;
mod spread;
mod tuning;
mod unwrap;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod world;

use std::sync::{Arc, LazyLock};

use oddmoves_core::glam::{Quat, UVec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::procgen::Rng;
use oddmoves_core::tuning::{Change, Spec, Tunable, joined};
use oddmoves_core::{
    Assets, Button, Checksum, DT, Game, Input, PlayerPose, Result, Score, Stats, Status,
};
use serde::Deserialize;

pub use self::balls::Ball;
pub use self::bot::Bot;
pub use self::camera::Camera;
pub use self::canvas::{Canvas, Object};
use self::combos::Combo;
pub use self::framing::Landing;
pub use self::painter::Painter;
use self::skills::Tuning as Skills;
pub use self::tuning::Tuning;
#[cfg(feature = "window")]
pub use self::view::PaintView;
use self::world::level;
pub use self::world::level::{Course, Pot};
pub use self::world::progress::{Progress, Token};
use self::world::rain::Cloud;
use self::world::sleepers::{Kind, Life};

/// A kind of paint. All three reveal the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pigment {
    /// It does nothing more, and washes the others away.
    #[default]
    Plain,
    /// It throws the painter into the air.
    Bounce,
    /// It makes the painter run fast.
    Speed,
}

/// Something for the view to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The painter jumped.
    Jumped,
    /// The painter landed at this speed.
    Landed(f32),
    /// Bounce paint threw the painter.
    Bounced,
    /// The painter ran into something blank, and left a smudge on it.
    Bumped,
    /// A ball was thrown.
    Shot,
    /// The bucket had no paint to throw.
    RanDry,
    /// Another paint was chosen.
    Swapped,
    /// A ball or droplet landed: where, the surface's normal, and the ball.
    Splatted(Vec3, Vec3, Ball),
    /// Part of an object's mask changed: the object, and the corners of the part.
    MaskChanged(usize, UVec2, UVec2),
    /// The bucket was filled at a pot.
    Refilled,
    /// A new paint was found.
    Found(Pigment),
    /// Paint uncovered a token here.
    Uncovered(Vec3),
    /// A token here was picked up.
    Collected(Vec3),
    /// The painter fell out of the world.
    Fell,
    /// The painter went back to the last pot.
    Respawned,
    /// The run was won or lost.
    Ended(Status),
    /// The bounce came at the end of a dash.
    Vaulted,
    /// The bounce was on paint thrown in mid-air, for this many times in a row.
    Linked(u32),
    /// A blue wall threw the painter this way.
    Rebounded(Vec3),
    /// Paint woke one of the level's sleepers.
    Woke(usize),
    /// A cat was followed to the end of its trail, here.
    CaughtUp(Vec3),
    /// A cloud here is about to rain.
    Rumbled(Vec3),
    /// A cloud here was hit with paint.
    Blushed(Vec3),
    /// One here was hit, and is off to its next haunt.
    Fled(Vec3),
}

/// The whole state of a run.
#[derive(Clone)]
pub struct Paint {
    tuning: Tuning,
    skills: Skills,
    course: Arc<Course>,
    canvas: Canvas,
    painter: Painter,
    combo: Combo,
    /// The object last stood on, and where the feet were then.
    last_floor: Option<usize>,
    take_off: Vec3,
    /// Where the ground was left for the latest fall.
    fell_from: Vec3,
    camera: Camera,
    /// The objects that the camera is passing through.
    passed: Vec<usize>,
    /// One for each of the level's sleepers.
    lives: Vec<Life>,
    clouds: Vec<Cloud>,
    outfit: u32,
    balls: Vec<Ball>,
    /// Seconds until the next shot.
    reloading: f32,
    /// How many thrown balls have landed, and the object that the latest struck.
    splats: usize,
    last_painted: Option<usize>,
    progress: Progress,
    rng: Rng,
    ticks: u32,
    previous_input: Input,
}

impl Game for Paint {
    const NAME: &'static str = "paint";
    const ASSETS: Assets = oddmoves_core::assets!("paint");
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Self> {
        Self::with_skills(source, seed, tuning, Skills::default())
    }

    fn tuned(source: &LevelSource, seed: u64, changes: &[Change]) -> Result<Self> {
        Self::with_skills(source, seed, Tunable::with(changes), Tunable::with(changes))
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        let is_playing = self.status() == Status::Playing;
        let input = if is_playing { input } else { Input::default() };
        self.ticks += 1;
        self.canvas.move_platforms(self.ticks as f32 * DT, self.painter.feet, self.painter.floor());
        self.move_painter(input, events);
        self.move_camera(input);
        if input.pressed(self.previous_input, Button::Interact) && self.progress.next_pigment() {
            events.push(Event::Swapped);
        }
        self.throw(input, events);
        self.move_balls(events);
        self.move_sleepers(events);
        self.move_clouds(events);
        self.canvas.spread(events);
        if is_playing {
            self.advance_progress(input, events);
        }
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
        self.canvas.has_light_brush = self.skills.light_brush;
    }

    fn outfit(&self) -> u32 {
        self.outfit
    }

    fn dress(&mut self, outfit: u32) {
        self.outfit = outfit;
    }

    fn can_reach(&self, find: Vec3) -> bool {
        self.canvas.solid_ray(self.painter.head(), find).is_none()
    }

    fn can_speak(&self, talker: Vec3) -> bool {
        !self.sleepers().any(|(it, life)| life.awake.is_none() && it.at.distance(talker) < 1.0)
    }

    fn status(&self) -> Status {
        self.progress.referee.status()
    }

    fn score(&self) -> Option<Score> {
        self.progress.score(&self.course)
    }

    fn clone_bytes(&self) -> usize {
        self.canvas.clone_bytes()
    }

    fn collector(_: Vec<Vec3>) -> Bot {
        Bot::collector()
    }

    fn checkpoints(&self) -> usize {
        self.progress.tokens_collected()
    }

    fn forgive(&mut self) -> bool {
        !self.course.is_endless && self.progress.referee.forgive()
    }

    fn stats(&self) -> Stats {
        vec![
            ("coverage", self.canvas.coverage().into()),
            ("shots", self.progress.shots.into()),
            ("paint", self.progress.paint.into()),
            ("tokens", self.progress.tokens_collected().into()),
            ("falls", self.progress.falls.into()),
            ("thrifty", self.progress.is_thrifty(&self.course).into()),
            ("grounded", self.painter.ground.is_some().into()),
            ("boom", self.camera.orbit.boom.into()),
            ("camera_snaps", self.camera.snaps.into()),
            ("folk", self.woken(Kind::Folk).into()),
            ("bells", self.woken(Kind::Bell).into()),
            ("flocks", self.woken(Kind::Birds).into()),
            ("fountains", self.woken(Kind::Fountain).into()),
            ("cats", self.lives.iter().filter(|life| life.is_caught).count().into()),
            ("clouds", self.clouds.iter().filter(|cloud| cloud.was_painted).count().into()),
            ("chain", self.combo.longest_chain.into()),
            ("vaults", self.combo.vaults.into()),
            ("wall_bounces", self.combo.wall_bounces.into()),
        ]
    }

    fn pose(&self) -> PlayerPose {
        let Painter { feet, velocity, facing, .. } = self.painter;
        PlayerPose {
            position: feet.as_dvec3(),
            velocity,
            rotation: Quat::from_rotation_y(-facing),
            look: self.camera.orbit.look,
        }
    }

    fn checksum(&self) -> Checksum {
        let mut sum = Checksum::default();
        let moving = [self.painter.feet, self.painter.velocity, self.camera.orbit.eye()];
        sum.add_floats(
            moving
                .into_iter()
                .chain(self.balls.iter().map(|ball| ball.at))
                .flat_map(|point| point.to_array()),
        );
        sum.add_floats([self.canvas.coverage()]);
        [self.ticks, self.progress.shots, self.progress.paint, self.progress.falls]
            .into_iter()
            .for_each(|count| sum.add(count.into()));
        sum
    }
}

impl Paint {
    fn with_skills(
        source: &LevelSource,
        seed: u64,
        tuning: Tuning,
        skills: Skills,
    ) -> Result<Self> {
        let (canvas, course) = level::build(source, seed)?;
        let mut game = Self {
            painter: Painter::at(course.start.at, course.start.look().yaw),
            camera: Camera::new(course.start, &tuning),
            progress: Progress::new(&course, &tuning),
            tuning,
            skills,
            combo: Combo::default(),
            last_floor: None,
            take_off: course.start.at,
            fell_from: course.start.at,
            passed: Vec::new(),
            lives: vec![Life::default(); course.sleepers.len()],
            clouds: course.clouds.iter().cloned().map(Cloud::new).collect(),
            outfit: 0,
            course: Arc::new(course),
            canvas,
            balls: Vec::new(),
            reloading: 0.0,
            splats: 0,
            last_painted: None,
            rng: Rng::new(seed),
            ticks: 0,
            previous_input: Input::default(),
        };
        game.canvas.has_light_brush = game.skills.light_brush;
        game.spill_under_pots();
        game.canvas.dry();
        game.move_camera(Input::default());
        Ok(game)
    }

    /// Whether the run has been won.
    pub fn is_won(&self) -> bool {
        self.status() == Status::Won
    }

    /// Everything that can be painted.
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// The level's goal, pots and marks.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The player.
    pub fn painter(&self) -> &Painter {
        &self.painter
    }

    /// The camera.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The paint in the air.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    /// What has been found and spent.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The values that the run was started with.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }
}
