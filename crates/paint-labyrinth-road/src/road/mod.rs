//! Road: drift a kart down a ribbon that noise lays out ahead of it for ever.
//!
//! This is the simulation. [`Road::step`] lists what happens in a tick; TUTORIAL.md walks through it.

mod backbone;
mod bot;
mod camera;
mod drift;
mod drop;
mod origin;
mod ribbon;
mod settle;
mod skills;
mod sphere;
mod steer;
mod tuning;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod world;

use std::sync::LazyLock;

use oddmoves_core::camera::{Chase, ChaseRig};
use oddmoves_core::glam::{DVec3, Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::tuning::{Change, Spec, Tunable, joined};
use oddmoves_core::{
    Assets, Button, Checksum, DT, Game, Input, Look, PlayerPose, Result, Score, Stats, Status,
};

pub use self::backbone::{Backbone, CLEARANCE, Node, STEP};
pub use self::bot::Bot;
pub use self::drift::{Drift, IGNITION};
use self::drop::Flight;
pub use self::ribbon::{CHUNK_LENGTH, Ribbon};
use self::sphere::Sphere;
pub use self::sphere::{Forces, RADIUS};
pub use self::tuning::Tuning;
#[cfg(feature = "window")]
pub use self::view::RoadView;
pub use self::world::course::{Course, Mode, PAD_REACH, START_LINE};
pub use self::world::garage::Chassis;
use self::world::level::{self, Level};
use self::world::meeting::Meeting;
use self::world::outing::Outing;
pub use self::world::respawn::Phase;
use self::world::rivals::Rival;
use self::world::stats::Feats;

/// Something for the view to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A drift began.
    Drifted,
    /// The bar became full.
    Charged,
    /// A boost began, from the bar or a pad.
    Boosted,
    /// The kart is against a rail.
    Scraped {
        /// Where it touches.
        at: Vec3,
        /// The speed that it had toward the rail.
        impact: f32,
    },
    /// A gate was passed, and added this many seconds.
    Gate(f32),
    /// The kart left the road.
    Fell,
    /// The kart was put back.
    Respawned,
    /// The origin moved, which added this to every place that is measured from it.
    Recentred(Vec3),
    /// The run was won or lost.
    Ended(Status),
    /// A long drift was let go, and gave a push.
    Kicked,
    /// The kart went through a boost ring.
    Ringed,
    /// A flight ended on a deck.
    Landed {
        /// Metres below where it began.
        height: f32,
        /// How long it lasted.
        seconds: f32,
        /// Whether the kart was pointing along the road.
        is_clean: bool,
    },
    /// A rival, by their place in the level's list, is about to barge or block.
    Warned {
        /// Which.
        rival: usize,
    },
    /// The kart and a rival's ran into each other.
    Bumped {
        /// Which.
        rival: usize,
        /// Where they touch.
        at: Vec3,
        /// The change in their closing speed.
        impact: f32,
    },
}

/// All that the kart is, besides its sphere.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kart {
    /// Radians to the right of -Z that it is driving.
    pub heading: f32,
    /// How far the steering wheel is turned, from -1 to 1.
    pub wheel: f32,
    /// How hard it is turning, where 1 is full lock to the right.
    pub steering: f32,
    /// The drift that it is in.
    pub drift: Option<Drift>,
    /// How full the bar is, from 0 to 1.
    pub boost: f32,
    /// Whether the bar is being spent.
    pub is_boosting: bool,
    /// How much longer a pad will push it.
    pub pad_seconds: f32,
    /// The normal of the road under it.
    pub ground: Option<Vec3>,
    /// The model's own up.
    pub up: Vec3,
    /// Radians that the model is turned from the heading.
    pub slant: f32,
    /// What pushed the sphere in the latest tick.
    pub forces: Forces,
}

impl Kart {
    /// Whether the bar or a pad is pushing it.
    pub fn is_thrusting(&self) -> bool {
        self.is_boosting || self.pad_seconds > 0.0
    }
}

/// The whole state of a run.
#[derive(Clone)]
pub struct Road {
    tuning: Tuning,
    ribbon: Ribbon,
    course: Course,
    origin: DVec3,
    sphere: Sphere,
    kart: Kart,
    phase: Phase,
    camera: Chase,
    /// How far the camera has risen for a drop, from 0 to 1.
    lift: f32,
    along: f64,
    /// How far along the road the kart last touched it.
    last_grounded: f64,
    falls: u32,
    seconds_drifting: f32,
    seconds_boosting: f32,
    previous_input: Input,
    skills: skills::Tuning,
    chassis: Chassis,
    /// The kart that the wardrobe has chosen. It is only a look, until an `Input` chooses it.
    outfit: u32,
    has_chosen: bool,
    flight: Option<Flight>,
    /// How much of a slipstream it is in, from 0 to 1.
    tow: f32,
    feats: Feats,
    /// `None` on the endless road.
    outing: Option<Outing>,
    /// These two are empty in a rival's own copy.
    meeting: Meeting,
    rivals: Vec<Rival>,
}

impl Game for Road {
    const NAME: &'static str = "road";
    const ASSETS: Assets = oddmoves_core::assets!("road");
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Self> {
        let Level { backbone, course, heats, rivals } = level::build(source, seed, tuning)?;
        let ribbon = Ribbon::new(backbone);
        let moves_origin = tuning.recentre && heats.is_empty();
        let mut game = Self {
            tuning,
            origin: if moves_origin { ribbon.at(0.0).centre.round() } else { DVec3::ZERO },
            ribbon,
            course,
            sphere: Sphere::new(),
            kart: Kart::default(),
            phase: Phase::Driving,
            camera: Chase::behind(Vec3::ZERO, Look::default(), ChaseRig::new(1.0)),
            lift: 0.0,
            along: 0.0,
            last_grounded: 0.0,
            falls: 0,
            seconds_drifting: 0.0,
            seconds_boosting: 0.0,
            previous_input: Input::default(),
            skills: skills::Tuning::default(),
            chassis: Chassis::default(),
            outfit: 0,
            has_chosen: false,
            flight: None,
            tow: 0.0,
            feats: Feats::default(),
            outing: None,
            meeting: Meeting::default(),
            rivals: Vec::new(),
        };
        game.put_on_road(START_LINE - 20.0);
        game.rivals = rivals.into_iter().map(|driver| Rival::new(driver, game.clone())).collect();
        game.meeting = Meeting::of(heats);
        game.line_up();
        Ok(game)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        self.choose_chassis(input);
        self.course.notice(input);
        let controls = self.controls(input);
        if self.outing.is_none() {
            self.recentre(events);
            self.lay_deck();
        }

        self.update_drift(controls.held(Button::Jump), controls.axes().x, events);
        self.steer(controls.axes().x);
        self.update_boost(controls.held(Button::Primary), events);
        self.glide(controls.axes().y);
        self.push_sphere(controls.axes().y);
        self.settle();
        self.take_off_or_land(events);

        self.track_progress();
        self.glance_off_rails(events);
        if self.outing.is_none() {
            self.advance_course(events);
        } else {
            self.advance_outing(events);
            self.drive_rivals(events);
            self.advance_meeting(events);
        }
        self.follow_with_camera();
        let asked = if self.can_go_to_the_start() { input } else { controls };
        self.rescue(asked.pressed(self.previous_input, Button::Reset), events);
        self.previous_input = input;
    }

    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
    }

    fn specs() -> &'static [Spec] {
        static ALL: LazyLock<Vec<Spec>> =
            LazyLock::new(|| joined(&[Tuning::SPECS, skills::Tuning::SPECS]));
        &ALL
    }

    fn retune(&mut self, change: Change) {
        self.tuning.apply(change);
        self.skills.apply(change);
    }

    fn outfit(&self) -> u32 {
        self.outfit
    }

    fn dress(&mut self, outfit: u32) {
        self.outfit = outfit;
    }

    fn collector(finds: Vec<Vec3>) -> Bot {
        Bot::collector(finds)
    }

    fn can_reach(&self, _find: Vec3) -> bool {
        !matches!(self.phase, Phase::Falling(_))
    }

    /// On the mountain, the road overhead is as near as the road ahead.
    fn can_speak(&self, talker: Vec3) -> bool {
        /// Metres. Its roads pass over one another about 30 m apart.
        const ONE_STOREY: f32 = 15.0;
        (talker.y - self.position().y as f32).abs() < ONE_STOREY
    }

    fn status(&self) -> Status {
        self.course.referee.status()
    }

    fn score(&self) -> Option<Score> {
        self.course.score()
    }

    fn checkpoints(&self) -> usize {
        self.course.gates as usize
    }

    /// A rush has no other end than its clock, so it keeps it.
    fn forgive(&mut self) -> bool {
        let had_clock =
            matches!(self.course.mode, Mode::Sprint(_)) && self.course.clock.take().is_some();
        (self.meeting.is_cup() && self.course.referee.forgive()) || had_clock
    }

    fn stats(&self) -> Stats {
        self.figures()
    }

    fn pose(&self) -> PlayerPose {
        PlayerPose {
            position: self.position(),
            velocity: self.velocity(),
            rotation: self.rotation(),
            look: self.camera.look,
        }
    }

    fn checksum(&self) -> Checksum {
        let (mut sum, kart) = (self.sphere.physics.checksum(), &self.kart);
        sum.add_floats([kart.heading, kart.wheel, kart.steering, kart.boost, kart.pad_seconds]);
        sum.add_floats(self.course.clock);
        sum.add(self.along.to_bits());
        sum.add(self.falls.into());
        sum.add(self.course.referee.clock().ticks().into());
        self.rivals.iter().for_each(|rival| sum.add_floats(rival.kart.centre().to_array()));
        sum
    }
}

impl Road {
    /// The player's input while they have the kart. Once the run is over it steers itself.
    fn controls(&self, input: Input) -> Input {
        let coast =
            |throttle| Input::default().with_stick(Vec2::new(bot::steering_wanted(self), throttle));
        match (self.phase, self.status()) {
            _ if self.meeting.countdown > 0.0 => Input::default(),
            (Phase::Driving, _) if self.is_pulling_up() => {
                coast(if self.speed() > 3.0 { -0.25 } else { 0.0 })
            }
            (Phase::Driving, Status::Playing) => input,
            (Phase::Driving, Status::Won) => coast(0.4),
            (Phase::Driving, Status::Lost) => coast(0.0),
            _ => Input::default(),
        }
    }

    fn track_progress(&mut self) {
        self.seconds_drifting += f32::from(self.kart.drift.is_some()) * DT;
        self.seconds_boosting += f32::from(self.kart.is_boosting) * DT;
        if !matches!(self.phase, Phase::Falling(_)) {
            self.along = self.ribbon.locate(self.position(), self.along);
            if self.kart.ground.is_some() {
                self.last_grounded = self.along;
            }
        }
    }

    /// Metres along the road from its very beginning, as the [`Ribbon`] counts them.
    pub fn along(&self) -> f64 {
        self.along
    }

    /// Metres along the road from the start line.
    pub fn distance(&self) -> f64 {
        let on_a_track = self.outing.as_ref().map(|outing| f64::from(outing.progress));
        on_a_track.unwrap_or(self.along - START_LINE).max(0.0)
    }

    /// Metres to the right of the centre line.
    pub fn offset(&self) -> f32 {
        let node = self.ribbon.at(self.along);
        (self.position() - node.centre).as_vec3().dot(node.right())
    }

    /// The kart.
    pub fn kart(&self) -> &Kart {
        &self.kart
    }

    /// Whether the player has the kart.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How many times the kart has left the road.
    pub fn falls(&self) -> u32 {
        self.falls
    }

    /// The road near the kart; on a track, the one that it last touched.
    pub fn ribbon(&self) -> &Ribbon {
        &self.ribbon
    }

    /// The level's rules, and how far through them the run is.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The camera.
    pub fn camera(&self) -> Chase {
        self.camera
    }

    /// The values that the run was started with.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }
}
