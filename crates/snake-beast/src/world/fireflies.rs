//! Fireflies, which slip away from a snap, and can only be caught in a coil.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{ease, ramp};

use crate::coil::{CLOSED, turns_round};
use crate::{Event, SnakeBeast};

/// They keep this many metres from the spine, which also herds them to the middle of a coil.
const SHYNESS: f32 = 2.8;
const DARTING: f32 = 7.0;
/// Half-life, in seconds, of drifting home.
const HOMING: f32 = 1.2;
/// Further off than this, in metres, no coil is worth measuring.
const IN_PLAY: f32 = 12.0;
/// The share of a full glow that a swarm gives.
const LIGHT: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Swarm {
    pub at: Vec2,
    /// How nearly the body has closed round it, from 0 to 1.
    pub coiled: f32,
    pub is_caught: bool,
    pub home: Vec2,
}

impl Swarm {
    pub fn new(at: Vec2) -> Self {
        Self { at, coiled: 0.0, is_caught: false, home: at }
    }
}

impl SnakeBeast {
    pub(crate) fn herd_fireflies(&mut self, events: &mut Vec<Event>) {
        let beast = &self.beast;
        for swarm in self.wilds.swarms.iter_mut().filter(|swarm| !swarm.is_caught) {
            let spine = beast.bones.iter().map(|bone| bone.record.at).chain([beast.head.at]);
            let fright = |bone: Vec2| {
                let (away, distance) = (swarm.at - bone).normalize_and_length();
                away * ramp(SHYNESS, 0.0, distance)
            };
            let darting = spine.map(fright).sum::<Vec2>().clamp_length_max(1.0) * DARTING;
            let next = swarm.at.lerp(swarm.home, ease(HOMING, DT)) + darting * DT;
            // They may live in a pillar's mossy crown, which is rock.
            swarm.at = if self.cave.clearance(swarm.home) > 0.0 {
                self.cave.push_out(next, 1.2)
            } else {
                swarm.home
            };
            let is_near = swarm.at.distance(beast.head.at) < IN_PLAY;
            swarm.coiled =
                if is_near { (turns_round(beast, swarm.at) / CLOSED).min(1.0) } else { 0.0 };
            if swarm.coiled == 1.0 {
                swarm.is_caught = true;
                self.course.glow = (self.course.glow + LIGHT).min(1.0);
                events.push(Event::Caught(swarm.at));
            }
        }
    }
}
