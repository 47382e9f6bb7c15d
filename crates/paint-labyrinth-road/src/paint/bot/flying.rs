//! What the bot does in the air: steer to its stop, and paint it on the way.

use oddmoves_core::glam::Vec3;

use super::{Plan, hollow, lacking, place_of};
use crate::paint::world::route::{Move, Stop};
use crate::paint::{Paint, Pigment};

/// It means to be over its stop when this share of the flight is done, which clears the ledge.
const EARLY: f32 = 0.7;
/// Seconds. Steering for less than this would overshoot.
const SOONEST: f32 = 0.16;

pub fn plan(game: &Paint, stop: Stop) -> Plan {
    let (painter, target) = (&game.painter, place_of(game, stop));
    let offset = (target - painter.feet).with_y(0.0);
    let toward = offset.normalize_or_zero();
    let top_speed = game.tuning.run_speed.max(painter.velocity.with_y(0.0).length());
    let seconds = match stop.by {
        Move::Wall | Move::Fly => SOONEST,
        _ => (seconds_to_fall(game, target.y) * EARLY).max(SOONEST),
    };
    // It must not rise into the underside of a ledge.
    let ahead = painter.head() + toward * 1.2;
    let is_under = target.y > painter.feet.y
        && stop.is_underfoot()
        && game.canvas.solid_ray(ahead, ahead.with_y(target.y + 1.2)).is_some();
    let go = if is_under { Vec3::ZERO } else { offset / seconds / top_speed };

    let is_fresh = game.combo.fresh.is_some_and(|splat| splat.distance(target) < 1.5);
    let paint = match stop.by {
        Move::Chain if !is_fresh => Some((target, Pigment::Bounce)),
        Move::Bounce => lacking(game, target, Pigment::Bounce),
        _ => hollow(game, target).filter(|_| painter.feet.y > target.y),
    };
    Plan { go: go.clamp_length_max(1.0), jump: false, paint }
}

/// Until the feet come down to a height. If they never get that high, until they are highest.
fn seconds_to_fall(game: &Paint, height: f32) -> f32 {
    let (rising, gravity) = (game.painter.velocity.y, game.tuning.gravity);
    let heavy = gravity * game.tuning.fall_weight;
    let slowing = if rising > 0.0 { gravity } else { heavy };
    let top = game.painter.feet.y + rising * rising / (2.0 * slowing);
    rising / slowing + (2.0 * (top - height).max(0.0) / heavy).sqrt()
}
