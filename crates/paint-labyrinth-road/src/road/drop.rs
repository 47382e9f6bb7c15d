//! The drop: leave the deck, steer through the air, and land on a road below.
//!
//! A thrown ball keeps its course however it spins. The kart's wings act as its tyres do on the
//! road, and turn its velocity toward its nose.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, ramp, wrap_angle};
use oddmoves_core::{DT, Look};

use super::{Event, Road, Tuning, skills};

/// Half-life, in seconds, of the path swinging round to the nose. Longer feels like ice.
const AIR_GRIP: f32 = 0.07;
/// Holding the throttle in the air gets back up to this speed, in m/s, after braking.
const GLIDING_SPEED: f32 = 16.0;
/// Gravity always beats the wings by this much, in m/s², so that every flight comes down.
const LEAST_PULL: f32 = 2.0;
/// Metres of height that make a landing a drop, and not just a jump.
pub(super) const DROP_HEIGHT: f32 = 12.0;
/// Radians from the road's own heading within which a landing is clean.
const CLEAN_ANGLE: f32 = 0.6;
/// The share of that angle that a clean landing puts right, since a person cannot see it exactly.
const STRAIGHTENING: f32 = 0.6;
/// Seconds of boost that a clean drop earns.
const REWARD_SECONDS: f32 = 1.0;

/// A flight under way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub seconds: f32,
    /// The height at which it left the road.
    pub from_height: f32,
}

/// How the kart falls: faster and faster, up to a limit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fall {
    pub pull: f32,
    pub fastest: f32,
    pub most_seconds: f32,
}

impl Fall {
    pub fn of(tuning: &Tuning, skills: &skills::Tuning) -> Self {
        let pull = (tuning.gravity - skills.air_lift).max(LEAST_PULL);
        Self { pull, fastest: skills.fall_speed, most_seconds: skills.air_seconds }
    }

    /// The seconds that it takes to be `depth` metres lower, unless that is never or too late.
    pub fn seconds(self, depth: f32, rising: f32) -> Option<f32> {
        let rising = rising.max(-self.fastest);
        // v² = u² + 2as, as far as the limit. From there on the speed is steady.
        let speed_squared = rising * rising + 2.0 * self.pull * depth;
        let speed = (speed_squared >= 0.0).then(|| speed_squared.sqrt().min(self.fastest))?;
        let steady_depth = (speed_squared - speed * speed) / (2.0 * self.pull);
        let seconds = (rising + speed) / self.pull + steady_depth / self.fastest;
        (0.0..self.most_seconds).contains(&seconds).then_some(seconds)
    }
}

impl Road {
    pub(super) fn glide(&mut self, throttle: f32) {
        let Some(flight) = &mut self.flight else { return };
        flight.seconds += DT;
        let (fall, velocity) = (self.fall(), self.velocity());
        let mut over_ground = velocity.with_y(0.0);
        if self.skills.air_steering {
            self.kart.heading += self.kart.steering * self.skills.air_turn.to_radians() * DT;
            let nose = Look::new(self.kart.heading, 0.0).forward();
            let course = over_ground.normalize_or(nose).lerp(nose, ease(AIR_GRIP, DT));
            let speed = over_ground.length() + self.air_push(throttle, over_ground.length()) * DT;
            over_ground = course.normalize_or(nose) * speed;
        }
        // The sphere is about to be given all of gravity, so the wings' share is added first.
        let wanted = (velocity.y - fall.pull * DT).max(-fall.fastest);
        let rising = wanted + self.tuning.gravity * DT;
        self.sphere.place(self.centre(), over_ground + Vec3::Y * rising);
    }

    fn air_push(&self, throttle: f32, speed: f32) -> f32 {
        if throttle < 0.0 {
            throttle * self.skills.air_brake * speed
        } else if self.kart.is_thrusting() {
            // With no drag in the air, it must fade by itself.
            self.tuning.boost_push * ramp(2.0, 1.0, speed / self.tuning.top_speed)
        } else {
            throttle * (GLIDING_SPEED - speed).max(0.0)
        }
    }

    pub(super) fn take_off_or_land(&mut self, events: &mut Vec<Event>) {
        match (self.kart.ground, self.flight) {
            (None, None) if self.outing.is_some() => {
                self.flight = Some(Flight { seconds: 0.0, from_height: self.centre().y });
                self.kart.drift = None;
            }
            (Some(_), Some(flight)) => self.land(flight, events),
            _ => {}
        }
    }

    fn land(&mut self, flight: Flight, events: &mut Vec<Event>) {
        self.flight = None;
        let height = flight.from_height - self.centre().y;
        let askew = wrap_angle(self.ribbon.at(self.along).heading - self.kart.heading);
        let is_clean = askew.abs() < CLEAN_ANGLE;
        if height > DROP_HEIGHT {
            self.feats.drops += 1;
            self.feats.deepest = self.feats.deepest.max(height);
            if is_clean {
                self.kart.heading += askew * STRAIGHTENING;
                self.kart.pad_seconds = REWARD_SECONDS;
            }
        }
        events.push(Event::Landed { height, seconds: flight.seconds, is_clean });
    }

    pub(super) fn fall(&self) -> Fall {
        let fall = Fall::of(&self.tuning, &self.skills);
        Fall { fastest: fall.fastest * self.chassis.build().sink, ..fall }
    }
}
