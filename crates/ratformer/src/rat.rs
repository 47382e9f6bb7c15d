//! One tick of the rat: steering, then substeps of forces and collisions.

use std::f32::consts::TAU;

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{lerp, sin};
use oddmoves_core::{DT, Look};

use crate::body::{Body, POINTS, Points, REST};
use crate::breath::{Breath, Support};
use crate::collide::{self, Contact, Friction, Obstacle, SUBSTEP, SUBSTEPS};
use crate::forces::Forces;
use crate::rail::Rail;
use crate::tail::Tail;
use crate::world::house::House;
use crate::{Event, Tuning, gravity};

/// Strides a second at top speed: near the jelly's own pitch, so that each one rings it.
const STRIDE_RATE: f32 = 3.4;
/// How quickly the move keys close on the wanted velocity, per second.
const EAGERNESS: f32 = 9.0;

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
    ticks_aloft: u32,
    floor_velocity: Vec3,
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
            ticks_aloft: 10,
            floor_velocity: Vec3::ZERO,
        }
    }

    /// Whether it is on its feet, or was an instant ago.
    pub fn is_grounded(&self) -> bool {
        self.ticks_aloft < 4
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

    /// Moves it for a tick, heading for `wish`. Gives the mean force that it put on each mover.
    pub(crate) fn advance(
        &mut self,
        wish: Vec3,
        near: &mut [Obstacle],
        house: &House,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) -> Vec<(usize, Vec3)> {
        let fullness = self.breath.fullness;
        let wanted = wish * lerp(tuning.run_speed, tuning.float_speed, fullness);
        let steering = self.steering(wanted, tuning);
        // Only a wedged balloon grips walls, or they would spoil every jump and squeeze.
        let wedge = if self.is_wedged() { fullness * WEDGE_GRIP } else { 0.0 };
        let friction =
            Friction { floor: tuning.grip, elsewhere: tuning.grip * wedge, feet: wanted };
        self.waddle(wish, tuning);

        let (was_aloft, fall_speed) = (self.ticks_aloft > 8, -self.body.velocity().y);
        self.ticks_aloft = self.ticks_aloft.saturating_add(1);
        let (breath, mut shoves) = (f32::from(self.breath.is_held()), Vec::new());
        for _ in 0..SUBSTEPS {
            let velocity = self.body.velocity();
            // Counting a sag as a fall would pump the wobble for ever.
            let is_falling = !self.is_grounded() && !house.is_wet(self.body.centre());
            let fall_speed = if is_falling { (-velocity.y).max(0.0) } else { 0.0 };
            let gravity = gravity::pull(fall_speed, fullness, tuning);
            self.forces = Forces::on(&self.body, &self.rest, breath, gravity, tuning);
            let outside = steering + house.wind(self.body.centre(), velocity) * fullness;
            for i in 0..POINTS {
                let water = house.water(self.body.points[i], self.body.velocities[i], fullness);
                self.body.velocities[i] += (self.forces.total(i) + outside + water) * SUBSTEP;
            }
            self.contacts = collide::advance(&mut self.body, near, &friction);
            for obstacle in near.iter_mut() {
                obstacle.pose.translation += obstacle.velocity * SUBSTEP;
            }
            for contact in &self.contacts {
                shoves.extend(contact.mover.map(|m| (m, -contact.normal * contact.impulse / DT)));
                if contact.is_floor() {
                    self.ticks_aloft = 0;
                }
                if contact.is_floor() || wedge > 0.0 {
                    self.floor_velocity = contact.surface_velocity;
                }
            }
        }
        if self.ticks_aloft > 20 && wedge == 0.0 {
            self.floor_velocity *= 0.95;
        }
        if was_aloft && self.ticks_aloft == 0 && fall_speed > 1.0 {
            events.push(Event::Landed(fall_speed));
        }
        shoves
    }

    /// The same push on every point. With no key down on the ground, friction does the stopping.
    fn steering(&self, wanted: Vec3, tuning: &Tuning) -> Vec3 {
        let limit = match (self.is_grounded(), wanted == Vec3::ZERO) {
            (true, true) if self.pace().length() < 0.5 => 0.0,
            (true, _) => tuning.push,
            (false, true) => tuning.air_push * 0.4,
            (false, false) => tuning.air_push,
        };
        ((wanted - self.pace()) * EAGERNESS).clamp_length_max(limit)
    }

    /// Each stride squashes the rest shape, and every other one leans it the other way.
    fn waddle(&mut self, wish: Vec3, tuning: &Tuning) {
        let effort = if self.is_grounded() { wish.length() } else { 0.0 };
        self.strides += effort * STRIDE_RATE * DT;
        let squash = sin(self.strides * TAU) * effort * tuning.waddle;
        let lean =
            wish.cross(Vec3::Y) * sin(self.strides * TAU / 2.0) * effort * tuning.waddle * 2.0;
        let scale = Vec3::new(1.0 + squash, 1.0 - squash, 1.0 + squash);
        self.rest = REST.map(|rest| rest * scale + lean * rest.y);
    }
}
