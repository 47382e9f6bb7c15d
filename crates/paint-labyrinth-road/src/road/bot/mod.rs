//! A driver that reads the road ahead, drifts through its bends and boosts out of them.

use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{ramp, wrap_angle};
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input, Look};

use crate::road::Road;

/// A pilot that wins every level.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    /// Ticks for which it has asked for a drift and got none. It then slows for bends instead.
    refusals: u32,
}

impl Pilot<Road> for Bot {
    fn input(&mut self, game: &Road) -> Input {
        let (kart, tuning, speed) = (game.kart(), game.tuning(), game.speed());
        let (wanted, bend) = (steering_wanted(game), locks_for_bend(game, 0.45));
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
        let sharpest = [0.2, 0.45, 0.7].map(|seconds| locks_for_bend(game, seconds).abs());
        let strain = sharpest.into_iter().fold(0.0, f32::max) / most;
        let throttle = ((1.02 - strain) * 12.0).clamp(-1.0, 1.0);
        // Two limits, or the flames would flicker on and off all round a bend.
        let is_worth_it =
            if kart.is_boosting { strain < 0.92 } else { strain < 0.78 && kart.boost > 0.5 };
        let boosts = is_worth_it && kart.pad_seconds == 0.0;
        Input::default()
            .with_stick(Vec2::new(stick, throttle))
            .with(Button::Jump, drifts)
            .with(Button::Primary, boosts)
    }
}

/// The steering that the bend some seconds ahead takes at this speed, where 1 is full lock.
fn locks_for_bend(game: &Road, seconds: f32) -> f32 {
    let speed = game.speed().max(0.0);
    let node = game.ribbon().at(game.along() + f64::from(speed * seconds));
    node.curvature * speed / game.tuning().turn_rate.to_radians()
}

/// Follows the bend, and corrects for pointing or being to one side of its line.
pub(crate) fn steering_wanted(game: &Road) -> f32 {
    let (node, speed) = (game.ribbon().at(game.along()), game.speed());
    let pad = game.course().pads_from(game.along()).next();
    let line = match pad.filter(|(along, _)| (0.0..70.0).contains(&(along - game.along()))) {
        Some((_, across)) => across,
        None => (locks_for_bend(game, 0.4) * 0.4).clamp(-0.3, 0.3),
    };
    let travel = if speed > 8.0 { Look::towards(game.velocity()).yaw } else { game.kart().heading };
    let across = (line * node.half_width - game.offset()) / speed.max(15.0);
    let correction = 3.2 * wrap_angle(node.heading - travel) + 4.0 * across;
    locks_for_bend(game, 0.22) + correction / game.tuning().turn_rate.to_radians()
}
