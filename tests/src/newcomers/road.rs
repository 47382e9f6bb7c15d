//! Holds the throttle down, and taps toward the road ahead. It never drifts or boosts.

use oddmoves_core::prelude::*;
use paint_labyrinth_road::road::Road;

use super::FORESIGHT;

/// Metres down the road that it looks.
const GAZE: f64 = 35.0;
/// Radians off course that it puts up with.
const NEAR_ENOUGH: f32 = 0.1;

#[derive(Default)]
pub struct Newcomer;

impl Pilot<Road> for Newcomer {
    fn input(&mut self, game: &Road) -> Input {
        let kart = game.kart();
        let ahead = game.local(game.ribbon().at(game.along() + GAZE).centre);
        let turning = kart.steering * game.tuning().turn_rate.to_radians();
        let heading_soon = kart.heading + turning * FORESIGHT;
        let error = math::wrap_angle(Look::towards(ahead - game.centre()).yaw - heading_soon);
        let key = if error.abs() > NEAR_ENOUGH { error.signum() } else { 0.0 };
        Input::default().with_stick(Vec2::new(key, 1.0))
    }
}
