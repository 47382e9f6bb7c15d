//! Keeping to a line on the deck: steering, drifting, braking and boosting.

use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{ramp, wrap_angle};
use oddmoves_core::{Button, Input, Look};

use super::Bot;
use crate::road::world::track::Place;
use crate::road::{Node, Road};

/// The road to follow, and where on it to be.
pub(super) struct Lane {
    pub place: Place,
    /// Metres right of the middle, if not on the best line.
    pub line: Option<f32>,
    /// The speed to be down to, in m/s.
    pub limit: f32,
}

impl Lane {
    /// The road that the kart is on, by way of its pads.
    pub fn underfoot(game: &Road) -> Self {
        let pad = game.course().pads_from(game.along()).next();
        let near = pad.filter(|(along, _)| (0.0..70.0).contains(&(along - game.along())));
        let line = near.map(|(_, across)| across * game.ribbon().at(game.along()).half_width);
        Self { place: game.place(), line, limit: f32::MAX }
    }

    fn ahead(&self, game: &Road, metres: f32) -> Node {
        let place = self.place.plus(metres.into());
        match game.track() {
            Some(track) => track.node(track.onward(place)),
            None => game.ribbon().at(place.along),
        }
    }

    /// The steering that the bend some seconds ahead takes at this speed, where 1 is full lock.
    fn locks_for_bend(&self, game: &Road, seconds: f32) -> f32 {
        let speed = game.speed().max(0.0);
        self.ahead(game, speed * seconds).curvature * speed / game.handling().turn_rate.to_radians()
    }

    /// Follows the bend, and corrects for pointing or being to one side of its line.
    fn steering(&self, game: &Road) -> f32 {
        let (node, speed) = (self.ahead(game, 0.0), game.speed());
        let offset = (game.position() - node.centre).as_vec3().dot(node.right());
        let inside = (self.locks_for_bend(game, 0.4) * 0.4).clamp(-0.3, 0.3) * node.half_width;
        let travel =
            if speed > 8.0 { Look::towards(game.velocity()).yaw } else { game.kart().heading };
        let across = (self.line.unwrap_or(inside) - offset) / speed.max(15.0);
        let correction = 3.2 * wrap_angle(node.heading - travel) + 4.0 * across;
        self.locks_for_bend(game, 0.22) + correction / game.handling().turn_rate.to_radians()
    }
}

/// The steering that keeps the kart on the road that it is on.
pub(crate) fn steering_wanted(game: &Road) -> f32 {
    Lane::underfoot(game).steering(game)
}

impl Bot {
    pub(super) fn keep_to(&mut self, lane: &Lane, game: &Road, boosts_from: f32) -> Input {
        let (kart, tuning, speed) = (game.kart(), game.tuning(), game.speed());
        let (wanted, bend) = (lane.steering(game), lane.locks_for_bend(game, 0.45));
        let (stick, drifts) = match kart.drift {
            Some(drift) if tuning.drift_remap => {
                let inward = ramp(tuning.drift_least, tuning.drift_most, wanted * drift.side);
                (drift.side * (inward * 2.0 - 1.0), wanted * drift.side > 0.05)
            }
            Some(drift) => (wanted, wanted * drift.side > 0.05),
            None => (wanted, wanted.abs() > 0.4 && wanted * bend > 0.1 && speed > 15.0),
        };
        if drifts {
            self.refusals = if kart.drift.is_some() { 0 } else { self.refusals.saturating_add(1) };
        }

        let most = if self.refusals < 30 && tuning.drift_remap { tuning.drift_most } else { 1.0 };
        let sharpest = [0.2, 0.45, 0.7].map(|seconds| lane.locks_for_bend(game, seconds).abs());
        let strain = sharpest.into_iter().fold(speed / lane.limit, |a, b| a.max(b / most));
        let throttle = ((1.02 - strain) * 12.0).clamp(-1.0, 1.0);
        // Two limits, or the flames would flicker on and off all round a bend.
        let is_worth_it = match kart.is_boosting {
            true => strain < 0.92,
            false => strain < 0.78 && kart.boost > boosts_from,
        };
        let boosts = is_worth_it && kart.pad_seconds == 0.0;
        Input::default()
            .with_stick(Vec2::new(stick, throttle))
            .with(Button::Jump, drifts)
            .with(Button::Primary, boosts)
    }
}
