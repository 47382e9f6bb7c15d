//! Skate-bail: a tiny bird on a skateboard that always falls safely.
//!
//! The rooms are built ten times life size, so the bird is about a metre long. TUTORIAL.md walks
//! through it.

mod air;
pub mod bail_point;
mod balance;
mod board;
mod bot;
pub mod combo;
mod event;
mod grind;
mod news;
mod plunge;
mod pop;
mod queries;
mod remount;
mod ride;
mod skills;
mod stance;
mod tuck;
mod tumble;
mod tuning;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod world;

use std::sync::{Arc, LazyLock};

use oddmoves_core::camera::{Chase, ChaseRig};
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::LevelSource;
use oddmoves_core::physics::Physics;
use oddmoves_core::tuning::{Change, Spec, Tunable, joined};
use oddmoves_core::{
    Assets, Button, Checksum, DT, Game, Input, Look, PlayerPose, Result, Score, Stats, Status,
};

pub use self::air::Air;
use self::bail_point::BailPoint;
pub use self::board::{Board, Footing, Spot};
pub use self::bot::Bot;
use self::combo::Combo;
pub use self::event::{Cause, Event};
use self::news::News;
use self::tumble::Tumble;
pub use self::tumble::{BALLS, BailStart};
pub use self::tuning::Tuning;
#[cfg(feature = "window")]
pub use self::view::SkateView;
use self::world::carrier::Carrier;
pub use self::world::goal::Goal;
use self::world::level::Level;
use self::world::mission::Mission;
use self::world::park::{Errand, Park};
use self::world::pinball::Pinball;
use self::world::rival::Rival;
use self::world::room::Room;
use self::world::vacuum::{self, Vacuum};
use self::world::wreck::Wreck;
pub use self::world::{level, mission, room};

/// From beak to tail, in metres.
pub const BIRD_LENGTH: f32 = 1.0;
/// The hats to pick from, at the hat stand or by an input's choice.
pub const HATS: [&str; 5] = ["Bobble hat", "Propeller cap", "Top hat", "Party hat", "Crown"];

/// The whole game.
#[derive(Clone)]
pub struct SkateBail {
    /// The feel values and switches. Each is read afresh every tick.
    pub tuning: Tuning,
    /// The level as it was read, with its room's contents added.
    pub level: Arc<Level>,
    /// Everything that never moves.
    pub room: Arc<Room>,
    /// The skater. It stands still while the bird is bailed.
    pub board: Board,
    /// Where a bail would start.
    pub bail_point: BailPoint,
    /// Where the latest bail did start.
    pub bail_start: BailStart,
    /// Where the bird would get back on.
    pub remount_point: Spot,
    /// Where `reset` goes.
    pub reset_point: Spot,
    /// The tricks in hand, and the score.
    pub combo: Combo,
    /// What is done so far.
    pub mission: Mission,
    /// How many places on in [`HATS`] its hat is from the one that it began the run in.
    pub hat: usize,
    /// The camera.
    pub camera: Chase,
    skills: skills::Tuning,
    vacuum_tuning: vacuum::Tuning,
    park: Arc<Park>,
    carrier: Option<Carrier>,
    vacuum: Option<Vacuum>,
    rival: Option<Rival>,
    wreck: Wreck,
    pinball: Pinball,
    /// What else happened in the latest tick.
    news: Vec<News>,
    first_hat: usize,
    physics: Physics,
    tumble: Option<Tumble>,
    bails: u32,
    /// The bails that were not chosen.
    crashes: u32,
    remounts: u32,
    pops: u32,
    previous_input: Input,
}

const CAMERA: ChaseRig =
    ChaseRig { distance: 4.6, height: 1.0, tilt: 0.27, swing: 0.14, settle: 0.2, lean: 0.0 };

impl Game for SkateBail {
    const NAME: &'static str = "skate-bail";
    const ASSETS: Assets = oddmoves_core::assets!("skate-bail");
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Self> {
        let (level, park, modelled_rails) = Level::read(source, seed)?;
        let room = Room::build(&level, &park, &modelled_rails, source)?;
        let start = room.start(&level, &park).map_err(|cause| source.error(cause))?;
        let mut physics = room.physics.clone();
        let (board, pinball) = (Board::at(start), Pinball::on(park.pinball.as_ref()));
        let mut game = Self {
            tuning,
            skills: skills::Tuning::default(),
            vacuum_tuning: vacuum::Tuning::default(),
            mission: Mission::new(&level, &park, &mut physics),
            level: Arc::new(level),
            park: Arc::new(park),
            room: Arc::new(room),
            bail_point: BailPoint::at(board.bird()),
            bail_start: BailStart::default(),
            board,
            remount_point: start,
            reset_point: start,
            combo: Combo::default(),
            carrier: None,
            vacuum: None,
            rival: None,
            wreck: Wreck::default(),
            pinball,
            news: Vec::new(),
            hat: 0,
            first_hat: 0,
            camera: Chase::behind(start.centre, Look::towards(start.forward), CAMERA),
            physics,
            tumble: None,
            bails: 0,
            crashes: 0,
            remounts: 0,
            pops: 0,
            previous_input: Input::default(),
        };
        // The rival's copy is made first, so that it has the room to itself.
        game.rival = game.park.rival.first().map(|line| Rival::new(game.clone(), line.start));
        game.vacuum = Vacuum::on(&game.park.vacuum);
        let wreck = Wreck::new(&game.park.stack, &mut game.physics);
        game.wreck = wreck.map_err(|cause| source.error(cause))?;
        Ok(game)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        self.news.clear();
        self.pick_hat_or_reset_point(input, events);
        self.move_bird(input, events);
        self.play_pinball(input, events);
        self.reset_if_due(input, events);
        self.move_vacuum(events);
        self.move_rival(events);
        self.advance_mission(input, events);
        self.follow_with_camera(input);
        self.previous_input = input;
    }

    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
    }

    fn specs() -> &'static [Spec] {
        static ALL: LazyLock<Vec<Spec>> = LazyLock::new(|| {
            joined(&[Tuning::SPECS, skills::Tuning::SPECS, vacuum::Tuning::SPECS])
        });
        &ALL
    }

    fn retune(&mut self, change: Change) {
        self.tuning.apply(change);
        self.skills.apply(change);
        self.vacuum_tuning.apply(change);
    }

    fn collector(_: Vec<Vec3>) -> Bot {
        Bot::collector()
    }

    fn can_reach(&self, find: Vec3) -> bool {
        // A find in a tube is for the ball in it, and no other is taken from there.
        self.room.ray(self.centre(), find).is_none()
    }

    fn status(&self) -> Status {
        self.mission.referee.status()
    }

    fn score(&self) -> Option<Score> {
        let is_for_roaming = self.park.enough.is_some() && self.level.medals.is_none();
        (!is_for_roaming).then(|| self.mission.score(&self.level, &self.park))
    }

    fn clone_bytes(&self) -> usize {
        self.physics.clone_bytes() + self.rival.as_ref().map_or(0, |it| it.skater.clone_bytes())
    }

    fn checkpoints(&self) -> usize {
        self.tasks().iter().filter(|task| task.is_done()).count()
    }

    fn forgive(&mut self) -> bool {
        (self.level.time_limit.is_some() || self.park.crash > 0) && self.mission.referee.forgive()
    }

    fn stats(&self) -> Stats {
        let done = |errand| self.task(errand).done.into();
        vec![
            ("bailed", self.is_bailed().into()),
            ("bails", self.bails.into()),
            ("bail_overlap", self.bail_start.overlap.into()),
            ("remounts", self.remounts.into()),
            ("score", self.combo.score.into()),
            ("combo", self.combo.tricks.len().into()),
            ("speed", self.velocity().length().into()),
            ("airborne", (!self.is_bailed() && self.board.footing == Footing::Air).into()),
            ("longest_grind", self.mission.longest_grind.into()),
            ("tasks_left", self.tasks().iter().filter(|task| !task.is_done()).count().into()),
            ("hat", self.hat.into()),
            ("crashes", self.crashes.into()),
            ("pops", self.pops.into()),
            ("top_speed", self.mission.top_speed.into()),
            ("best_combo", self.combo.best.into()),
            ("named_gaps", self.mission.named_gaps.iter().filter(|got| **got).count().into()),
            ("splashes", self.mission.splashes.into()),
            ("caught", self.vacuum.as_ref().map_or(0, |it| it.hits).into()),
            ("letters", done(Errand::Letters)),
            ("crumbs", done(Errand::Crumbs)),
            ("gaps", done(Errand::Gaps)),
            ("dust", done(Errand::Dust)),
            ("lines", done(Errand::Lines)),
            ("wreckage", self.wreck.points().into()),
            ("bumpers", done(Errand::Bumpers)),
            ("drains", self.pinball.drains.into()),
            ("pieces", self.wreck.down().count().into()),
        ]
    }

    fn pose(&self) -> PlayerPose {
        PlayerPose {
            position: self.centre().as_dvec3(),
            velocity: self.velocity(),
            rotation: self.rotation(),
            look: self.camera.look,
        }
    }

    fn checksum(&self) -> Checksum {
        let mut sum = self.physics.checksum();
        let Board { centre, velocity, forward, .. } = self.board;
        for vector in [centre, velocity, forward, self.bail_point.at, self.remount_point.centre] {
            sum.add_floats(vector.to_array());
        }
        sum.add_floats([self.camera.look.yaw, self.board.balance.tilt, self.mission.seconds]);
        for count in [self.combo.score, self.bails, self.remounts, self.hat as u32] {
            sum.add(count.into());
        }
        let others = self.rival.iter().map(|rival| rival.skater.centre());
        sum.add_floats(
            others.chain(self.vacuum.iter().map(|it| it.at)).flat_map(|at| at.to_array()),
        );
        sum
    }

    /// An index into the wardrobe, which begins with [`HATS`].
    fn outfit(&self) -> u32 {
        match self.hat {
            0 => self.first_hat as u32,
            _ => ((self.first_hat + self.hat) % HATS.len()) as u32,
        }
    }

    fn dress(&mut self, outfit: u32) {
        self.first_hat = outfit as usize;
    }
}

impl SkateBail {
    fn pressed(&self, input: Input, button: Button) -> bool {
        input.pressed(self.previous_input, button)
    }

    fn move_bird(&mut self, input: Input, events: &mut Vec<Event>) {
        self.physics.gravity = Vec3::NEG_Y * self.tuning.gravity;
        self.judge_pace();
        let mut crash = None;
        match self.carrier {
            Some(carrier) => self.be_carried(carrier, input, events),
            None if self.is_bailed() => self.roll(input, events),
            None => crash = self.skate(input, events),
        }
        let wants_change = self.pressed(input, Button::Interact);
        if self.is_bailed() {
            self.update_remount_point();
            self.get_back_on_if_asked(wants_change, input, events);
        } else {
            self.lean();
            self.update_bail_point();
            if let Some(cause) = crash.or(wants_change.then_some(Cause::Chosen)) {
                self.bail(cause, events);
            }
        }
        self.meet_carriers(events);
    }

    fn reset_if_due(&mut self, input: Input, events: &mut Vec<Event>) {
        /// A ball or a board this low is on the floor.
        const FLOOR: f32 = 0.45;
        let has_splashed = self.park.wet_floor && self.base().y < FLOOR && self.carrier.is_none();
        if has_splashed {
            self.mission.splashes += 1;
            self.news.push(News::Splashed(self.base()));
        }
        let is_asked = self.pressed(input, Button::Reset) && !self.wreck.is_under_way();
        if is_asked || has_splashed || !self.room.holds(self.centre()) {
            self.return_to(self.reset_point);
            events.push(Event::Reset);
        }
    }

    fn return_to(&mut self, spot: Spot) {
        self.stand_at(spot);
        self.reset_point = spot;
        self.camera = Chase::behind(self.centre(), Look::towards(self.board.forward), CAMERA);
    }

    fn pick_hat_or_reset_point(&mut self, input: Input, events: &mut Vec<Event>) {
        let mut hat = input.choice().map(usize::from).filter(|hat| *hat < HATS.len());
        if self.pressed(input, Button::Secondary) && self.is_still() {
            if self.is_at_hat_stand() {
                hat = Some((self.hat + 1) % HATS.len());
            } else if self.can_mark()
                && let Some(spot) = self.spot_near(self.board.centre, self.board.forward)
            {
                self.reset_point = spot;
                events.push(Event::Marked);
            }
        }
        if let Some(hat) = hat.filter(|hat| *hat != self.hat) {
            self.hat = hat;
            events.push(Event::Dressed);
        }
    }

    /// Where the level moves the reset point, a mark on the floor would lose the way back up.
    fn can_mark(&self) -> bool {
        self.park.checkpoints.is_empty() && self.park.switches.is_empty()
    }

    fn follow_with_camera(&mut self, input: Input) {
        let (board, mut yaw) = (&self.board, self.camera.look.yaw);
        if self.is_under_glass() {
            // Up the table, so that left and right are the same whichever way the ball goes.
            yaw = 0.0;
        } else if let Some(heading) = self.ball_heading() {
            yaw = heading;
        } else if self.is_bailed() {
            yaw += input.axes().x * 14.0 * DT;
        } else if board.up.y > 0.75 {
            // On a quarter pipe the heading swings right round, so the camera waits.
            yaw = Look::towards(board.forward).yaw;
        }
        self.camera.follow(self.centre(), Look::new(yaw, 0.0), Vec3::Y, CAMERA);
    }

    /// The way that a tucked bird is going, if the camera should swing round behind it.
    fn ball_heading(&self) -> Option<f32> {
        /// In m/s: onward, and any way at all. A ball backing out is watched from the front.
        const LEAST_SPEEDS: (f32, f32) = (4.0, 8.0);
        self.tuck()?;
        let flat = match self.carrier {
            Some(Carrier::Launcher { .. }) => return Some(Look::towards(self.board.forward).yaw),
            _ => self.velocity().with_y(0.0),
        };
        let is_onward = flat.dot(self.camera.look.level_forward()) > LEAST_SPEEDS.0;
        (is_onward || flat.length() > LEAST_SPEEDS.1).then(|| Look::towards(flat).yaw)
    }
}
