//! What the bot does on the ground: paint what the next move needs, and then make it.

use oddmoves_core::glam::Vec3;

use super::{Plan, ground_at, hollow, lacking, place_of, sights};
use crate::paint::world::route::{Move, Stop};
use crate::paint::{Paint, Pigment};

/// Metres back from a vault's bounce at which the run-up is painted.
const RUN_UP: [f32; 3] = [9.0, 6.0, 3.4];
/// In m/s. Faster than this, a dash has begun and it is too late to paint.
const DASHING: f32 = 8.0;

pub fn plan(game: &Paint, before: Stop, stop: Stop) -> Plan {
    let (painter, target) = (&game.painter, place_of(game, stop));
    let offset = (target - painter.feet).with_y(0.0);
    let (toward, distance) = (offset.normalize_or_zero(), offset.length());
    let ahead = |metres: f32| painter.feet + toward * metres.min(distance);
    let is_edge = |metres: f32| metres < distance && ground_at(game, ahead(metres)).is_none();
    let is_dashing = painter.velocity.length() > DASHING;

    let mut hidden = game.progress.tokens.iter().filter(|token| !token.is_uncovered);
    let hides_a_token = distance < 4.0 && hidden.any(|token| token.at.distance(target) < 1.5);
    let needed = match stop.by {
        _ if hides_a_token => Some((target, Pigment::Plain)),
        Move::Bounce | Move::Chain if distance < 6.0 => lacking(game, target, Pigment::Bounce),
        Move::Dash if !is_dashing && !is_edge(1.0) => {
            [2.0, 3.5, 5.0].into_iter().find_map(|it| lacking(game, ahead(it), Pigment::Speed))
        }
        Move::Vault if !is_dashing => {
            let mut run_up = RUN_UP.into_iter().filter(|back| *back < distance);
            let orange = run_up.find_map(|it| lacking(game, target - toward * it, Pigment::Speed));
            orange.or_else(|| lacking(game, target, Pigment::Bounce))
        }
        _ => None,
    };
    let footing = [0.7, 1.4].into_iter().find_map(|metres| {
        hollow(game, ahead(metres)).map(|near| hollow(game, ahead(metres + 1.8)).unwrap_or(near))
    });
    let landing = || hollow(game, target).filter(|_| is_edge(1.6) && distance < 6.5);
    // It is no use painting a phantom with rain about.
    let cloud_first = |shot| sights::grey_cloud(game).map_or(shot, |at| (at, Pigment::Plain));
    if let Some(paint) = needed.or_else(|| footing.or_else(landing).map(cloud_first)) {
        return Plan { paint: Some(paint), ..Plan::default() };
    }

    let ferry = painter.floor().and_then(|it| game.canvas.objects[it].travel);
    let is_aboard = ferry.is_some();
    // One that waits can be left with a longer step, since it will not be pulling away.
    let reach = if ferry.is_some_and(|it| it.service.is_some()) { 5.8 } else { 4.6 };
    let is_out_of_reach = distance > reach || (target.y - painter.feet.y).abs() > 1.0;
    let awaits_ferry =
        stop.by == Move::Ride && is_edge(1.3) || before.by == Move::Ride && is_aboard;
    if awaits_ferry && is_out_of_reach {
        return Plan::default();
    }
    let knee = painter.feet + Vec3::Y * 0.6;
    let wall = game.canvas.solid_ray(knee, knee + toward * distance.min(1.2));
    let is_blocked = stop.by != Move::Bounce && wall.is_some_and(|(hit, _)| hit.normal.y < 0.6);
    let is_at_wall = stop.by == Move::Wall && distance < 2.2;
    let is_under = stop.by == Move::Fly && distance < 1.5;
    // Painting well ahead saves stopping at the end of the paint.
    let paint = hollow(game, ahead(5.0)).filter(|_| stop.by == Move::Walk);
    Plan { go: toward, jump: is_edge(0.45) || is_blocked || is_at_wall || is_under, paint }
}
