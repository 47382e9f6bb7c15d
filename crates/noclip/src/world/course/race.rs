//! Race: pass the rings in order.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{Count, Positive, Start};
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Game, Look, Medals};
use serde::Deserialize;

use super::{Motion, Waypoint};
use crate::{Event, Noclip, World};

/// The state of a race.
#[derive(Clone)]
pub struct Race {
    /// The rings, in order.
    pub rings: Vec<Waypoint>,
    /// How many have been passed.
    pub passed: usize,
}

impl Race {
    pub(crate) fn new(rings: Vec<Waypoint>) -> Self {
        Self { rings, passed: 0 }
    }

    pub(super) fn advance(&mut self, game: &Noclip, motion: Motion, events: &mut Vec<Event>) {
        let is_passed = |ring: &&Waypoint| {
            ring.is_reached(motion.was_at, game.centre()) && game.can_reach(ring.at)
        };
        if let Some(ring) = self.rings.get(self.passed).filter(is_passed) {
            events.push(Event::Scored(ring.at));
            self.passed += 1;
        }
    }
}

/// A race laid out from the seed.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RandomRace {
    rings: Count<1, 200>,
}

impl RandomRace {
    /// Wanders over the city, and sets the medals by the length and climb of the way.
    pub fn lay_out(&self, world: &World, start: Start, rng: &mut Rng) -> (Vec<Waypoint>, Medals) {
        let (mut at, mut yaw) = (start.at, start.look().yaw);
        let (mut rings, mut par) = (Vec::new(), 9.0);
        for _ in 0..self.rings.0 {
            let (stride, turn) = (rng.range(85.0, 135.0), rng.pick(&[-0.45, 0.45]));
            yaw += rng.signed() * 0.7;
            let ahead = |yaw: f32| at + Look::new(yaw, 0.0).level_forward() * stride;
            let in_town =
                |yaw: &f32| ahead(*yaw).with_y(0.0).abs().max_element() < world.city_reach - 40.0;
            yaw = (0..14).map(|step| yaw + turn * step as f32).find(in_town).unwrap_or(yaw);
            let place = ahead(yaw);
            let around = [Vec3::ZERO, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z]
                .map(|side| world.roof_height(place + side * 9.0));
            let next =
                place.with_y(around.into_iter().fold(12.0, f32::max) + rng.range(12.0, 24.0));
            par += stride / 26.0 + next.y / 22.0;
            rings.push(Waypoint { radius: Positive(10.0), ..next.into() });
            at = next;
        }
        (
            rings,
            Medals { gold: par.round(), silver: (par * 1.4).round(), bronze: (par * 2.2).round() },
        )
    }
}
