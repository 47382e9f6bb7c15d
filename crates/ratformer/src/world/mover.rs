//! Props that move: platforms, lifts, presses, and things to shove.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use oddmoves_core::math::{ramp, smoothstep};
use oddmoves_core::{DT, TICKS_PER_SECOND};
use serde::Deserialize;

use crate::Event;
use crate::world::prop::Prop;

/// The force that breaks a stuck thing loose: more than a run at it gives, and less than a puff.
const STUCK_FORCE: f32 = 2300.0;
/// The force that sets off one that waits: about half of the rat's weight.
const TREAD: f32 = 150.0;

/// How a mover moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    /// There and back, with a pause at each end.
    #[default]
    Shuttle,
    /// A long wait, a slam, and a slow return.
    Press,
    /// Stuck until it is shoved hard enough; then it slides all the way.
    Shove,
}

/// One `mover` of a level file, and how far along it is.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mover {
    /// What moves, placed where it starts.
    pub props: Vec<Prop>,
    /// From where it starts to where it ends.
    pub travel: Vec3,
    /// How it moves.
    #[serde(default)]
    pub motion: Motion,
    /// The length of a whole cycle, or of the slide after a shove.
    pub(crate) seconds: Positive,
    /// The share of a cycle that has passed when the level starts.
    #[serde(default)]
    pub(crate) phase: f32,
    /// Whether it stays put until the rat stands on it, and then goes round once.
    #[serde(default)]
    pub(crate) waits: bool,
    /// For how many seconds a rat that it has pressed stays flat.
    pub(crate) starch: Option<Positive>,
    #[serde(skip)]
    pub(crate) ticks: u32,
}

impl Mover {
    /// How far through its cycle it is, from 0 to 1.
    pub fn cycle(&self) -> f32 {
        self.cycle_at(self.ticks)
    }

    /// How far it is from where it starts.
    pub fn offset(&self) -> Vec3 {
        self.travel * self.progress_at(self.ticks)
    }

    /// Its velocity through the coming tick.
    pub(crate) fn velocity(&self) -> Vec3 {
        if self.is_stuck() {
            return Vec3::ZERO;
        }
        (self.travel * self.progress_at(self.ticks + 1) - self.offset()) / DT
    }

    fn is_stuck(&self) -> bool {
        (self.motion == Motion::Shove || self.waits) && self.ticks == 0
    }

    fn cycle_at(&self, ticks: u32) -> f32 {
        let cycles = ticks as f32 / TICKS_PER_SECOND as f32 / self.seconds.0;
        match self.motion {
            Motion::Shove => cycles.min(1.0),
            _ => (cycles + self.phase).rem_euclid(1.0),
        }
    }

    fn progress_at(&self, ticks: u32) -> f32 {
        let cycle = self.cycle_at(ticks);
        match self.motion {
            Motion::Shuttle => smoothstep(0.18, 0.5, cycle) - smoothstep(0.68, 1.0, cycle),
            Motion::Press => {
                let drop = ramp(0.35, 0.5, cycle);
                drop * drop - smoothstep(0.68, 1.0, cycle)
            }
            Motion::Shove => 1.0 - (1.0 - cycle) * (1.0 - cycle),
        }
    }

    /// Moves on a tick, having felt `force` from the rat.
    pub(crate) fn advance(&mut self, force: Vec3, events: &mut Vec<Event>) {
        let place = self.props.first().map_or(Vec3::ZERO, |prop| prop.at);
        if self.is_stuck() {
            let is_set_off = match self.motion {
                Motion::Shove => force.dot(self.travel.normalize_or_zero()) >= STUCK_FORCE,
                _ => -force.y > TREAD,
            };
            if !is_set_off {
                return;
            }
            events.push(if self.waits { Event::Started(place) } else { Event::Shoved(place) });
        }
        let before = self.cycle();
        self.ticks += 1;
        if self.waits && self.cycle() < before {
            self.ticks = 0;
        }
        if self.motion == Motion::Press && before < 0.5 && self.cycle() >= 0.5 {
            events.push(Event::Slammed(place + self.travel));
        }
    }
}
