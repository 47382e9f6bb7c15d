//! One tick of the rat: steering, then substeps of forces and collisions.

use std::f32::consts::TAU;

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{lerp, ramp, sin};
use oddmoves_core::{DT, Look};

use crate::body::{Body, POINTS, Points, REST};
use crate::bounce::{LEAST_KNOCK, Splat};
use crate::breath::{Breath, Support};
use crate::collide::{self, Contact, Friction, Obstacle, Owner, SUBSTEP, SUBSTEPS};
use crate::forces::Forces;
use crate::rail::Rail;
use crate::raspberry::Raspberry;
use crate::tail::Tail;
use crate::world::house::House;
use crate::{Event, Skills, Tuning, gravity};

/// Strides a second at top speed: near the jelly's own pitch, so that each one rings it.
const STRIDE_RATE: f32 = 3.4;
/// How quickly the move keys close on the wanted velocity, per second.
const EAGERNESS: f32 = 9.0;
/// Below this speed, in m/s, friction alone brings the rat to rest.
const CRAWL: f32 = 0.5;
/// The share of their push with which the keys brake in the air, when none is down.
const AIR_BRAKE: f32 = 0.4;
/// How many times harder they push in the air after a raspberry, or it could not be landed.
const COASTING_PUSH: f32 = 2.2;
/// It counts as on its feet for this long after leaving them, since every stride is a little hop.
const GROUNDED_TICKS: u32 = 4;
/// Coming down counts as a landing after this long aloft.
const FLIGHT_TICKS: u32 = 8;
/// After this long aloft it begins to forget how its last floor moved, keeping this share a tick.
const CARRIED: (u32, f32) = (20, 0.95);
/// What starch makes of the rest shape. Flat, it fits under a quarter of a metre.
const PANCAKE: Vec3 = Vec3::new(1.45, 0.1, 1.45);
/// The last of the starch gives way over this many seconds.
const RISING_SECONDS: f32 = 0.25;
/// How many times better rubber grips than feet.
const WEDGE_GRIP: f32 = 2.0;

/// The player.
#[derive(Clone, Debug)]
pub struct Rat {
    /// Its points.
    pub body: Body,
    /// Its air.
    pub breath: Breath,
    /// What acted on it in the latest substep.
    pub forces: Forces,
    /// What it touched in the latest substep.
    pub contacts: Vec<Contact>,
    /// Where the shape spring wants each point, from the centre.
    pub rest: Points,
    /// Where its head and tail ride.
    pub rail: Rail,
    /// How many strides it has taken.
    pub strides: f32,
    pub(crate) tail: Tail,
    /// The knock that it could bounce from.
    pub(crate) splat: Option<Splat>,
    pub(crate) raspberry: Raspberry,
    /// How much longer it stays pressed flat, in seconds.
    pub(crate) starch: f32,
    pub(crate) ticks_aloft: u32,
    pub(crate) floor_velocity: Vec3,
}

impl Rat {
    pub(crate) fn new(body: Body, look: Look, tuning: &Tuning) -> Self {
        let rail = Rail::fit(&body.points, look, tuning);
        Self {
            body,
            breath: Breath::default(),
            forces: Forces::default(),
            contacts: Vec::new(),
            rest: *REST,
            rail,
            strides: 0.0,
            tail: Tail::new(&rail),
            splat: None,
            raspberry: Raspberry::default(),
            starch: 0.0,
            ticks_aloft: 10,
            floor_velocity: Vec3::ZERO,
        }
    }

    /// Whether it is on its feet, or was an instant ago.
    pub fn is_grounded(&self) -> bool {
        self.ticks_aloft < GROUNDED_TICKS
    }

    /// Its level velocity over whatever it stands on.
    pub fn pace(&self) -> Vec3 {
        (self.body.velocity() - self.floor_velocity).with_y(0.0)
    }

    /// The joints of its tail, from the root.
    pub fn tail(&self) -> &[Vec3] {
        &self.tail.joints
    }

    /// Whether it is pressed from two opposite sides.
    pub fn is_wedged(&self) -> bool {
        let opposes = |a: &Contact| self.contacts.iter().any(|b| a.normal.dot(b.normal) < -0.7);
        self.contacts.iter().any(opposes)
    }

    pub(crate) fn support(&self, house: &House) -> Support {
        let centre = self.body.centre();
        let is_blown = house.draughts.iter().any(|draught| draught.strength_at(centre) > 0.0);
        if is_blown || house.is_wet(centre.with_y(self.body.bounds().0.y)) {
            Support::Borne
        } else if self.is_wedged() {
            Support::Wedged
        } else if self.is_grounded() {
            Support::Standing
        } else {
            Support::None
        }
    }

    /// From 0, round, to 1, a pancake.
    pub(crate) fn flatness(&self) -> f32 {
        ramp(0.0, RISING_SECONDS, self.starch)
    }

    /// Moves it for a tick, heading for `wish`. Gives every contact of every substep.
    pub(crate) fn advance(
        &mut self,
        wish: Vec3,
        near: &mut [Obstacle],
        house: &House,
        (tuning, skills): (&Tuning, &Skills),
        events: &mut Vec<Event>,
    ) -> Vec<Contact> {
        let fullness = self.breath.fullness;
        let usual_speed = lerp(tuning.run_speed, tuning.float_speed, fullness);
        let wanted = wish * usual_speed.max(self.raspberry.top_speed);
        let steering = self.steering(wanted, self.raspberry.top_speed > tuning.run_speed, tuning);
        // Only a wedged balloon grips walls, or they would spoil every jump and squeeze.
        let wedge = if self.is_wedged() { fullness * WEDGE_GRIP } else { 0.0 };
        let friction = Friction {
            floor: tuning.grip,
            elsewhere: tuning.grip * wedge,
            feet: wanted,
            minds_the_gap: self.starch == 0.0,
        };
        let build = REST.map(|rest| rest * Vec3::ONE.lerp(PANCAKE, self.flatness()));
        self.waddle(&build, wish, tuning);

        let (was_aloft, came_at) = (self.ticks_aloft > FLIGHT_TICKS, self.body.velocity());
        self.ticks_aloft = self.ticks_aloft.saturating_add(1);
        let mut felt = Vec::new();
        for _ in 0..SUBSTEPS {
            self.feel_forces(&build, steering, house, tuning);
            self.contacts = collide::advance(&mut self.body, near, &friction);
            for obstacle in near.iter_mut() {
                obstacle.pose.translation += obstacle.velocity * SUBSTEP;
            }
            for contact in &self.contacts {
                if contact.is_floor() {
                    self.ticks_aloft = 0;
                }
                if contact.is_floor() || wedge > 0.0 {
                    self.floor_velocity = contact.surface_velocity;
                }
            }
            felt.extend_from_slice(&self.contacts);
        }
        if self.ticks_aloft > CARRIED.0 && wedge == 0.0 {
            self.floor_velocity *= CARRIED.1;
        }
        if was_aloft && self.ticks_aloft == 0 && came_at.y < -1.0 {
            events.push(Event::Landed(-came_at.y));
        }
        self.notice_knocks(&felt, came_at, (tuning, skills));
        self.raspberry.fade(wish == Vec3::ZERO || self.is_grounded() && self.splat.is_none());
        felt
    }

    /// One substep's change to each point's velocity.
    fn feel_forces(&mut self, build: &Points, steering: Vec3, house: &House, tuning: &Tuning) {
        let (centre, velocity) = (self.body.centre(), self.body.velocity());
        let (fullness, breath) = (self.breath.fullness, f32::from(self.breath.is_held()));
        // Counting a sag as a fall would pump the wobble for ever.
        let is_falling = !self.is_grounded() && !house.is_wet(centre);
        let fall_speed = if is_falling { (-velocity.y).max(0.0) } else { 0.0 };
        // A pancake comes down as slowly as a balloon does.
        let gravity = gravity::pull(fall_speed, fullness.max(self.flatness()), tuning);
        self.forces = Forces::on(&self.body, (build, &self.rest), breath, gravity, tuning);
        let drive = match self.raspberry.is_blowing() {
            true => self.raspberry.thrust(velocity, gravity),
            false => steering,
        };
        let outside = drive + house.wind(centre, velocity) * fullness;
        for i in 0..POINTS {
            let water = house.water(self.body.points[i], self.body.velocities[i], fullness);
            self.body.velocities[i] += (self.forces.total(i) + outside + water) * SUBSTEP;
        }
    }

    fn notice_knocks(&mut self, felt: &[Contact], came_at: Vec3, (t, skills): (&Tuning, &Skills)) {
        let is_hard = |contact: &&Contact| {
            let is_firm = !matches!(contact.owner, Owner::Loose(_)) && contact.normal.y > -0.5;
            is_firm && -came_at.dot(contact.normal) > LEAST_KNOCK
        };
        let knock = felt.iter().find(is_hard).filter(|_| skills.bounce && !self.breath.is_held());
        let splat = self.splat.or(knock.map(|it| Splat::new(it, -came_at.dot(it.normal))));
        self.splat = splat.and_then(|splat| splat.watch(&self.body, t, skills));
    }

    /// The same push on every point. With no key down on the ground, friction does the stopping.
    fn steering(&self, wanted: Vec3, is_coasting: bool, tuning: &Tuning) -> Vec3 {
        let air_push = tuning.air_push * if is_coasting { COASTING_PUSH } else { 1.0 };
        let limit = match (self.is_grounded(), wanted == Vec3::ZERO) {
            (true, true) if self.pace().length() < CRAWL => 0.0,
            (true, _) => tuning.push,
            (false, true) => air_push * AIR_BRAKE,
            (false, false) => air_push,
        };
        ((wanted - self.pace()) * EAGERNESS).clamp_length_max(limit)
    }

    /// Each stride squashes the rest shape, and every other one leans it the other way.
    fn waddle(&mut self, build: &Points, wish: Vec3, tuning: &Tuning) {
        let effort = if self.is_grounded() { wish.length() } else { 0.0 };
        self.strides += effort * STRIDE_RATE * DT;
        let squash = sin(self.strides * TAU) * effort * tuning.waddle;
        let lean =
            wish.cross(Vec3::Y) * sin(self.strides * TAU / 2.0) * effort * tuning.waddle * 2.0;
        let scale = Vec3::new(1.0 + squash, 1.0 - squash, 1.0 + squash);
        self.rest = build.map(|rest| rest * scale + lean * rest.y);
    }
}
