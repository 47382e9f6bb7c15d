//! Judging a bounce and a raspberry, from rough flight paths.

use oddmoves_core::Button;
use oddmoves_core::glam::Vec3;

use super::Intent;
use crate::Ratformer;
use crate::raspberry::{LEAST_AIR, LIFT, Raspberry};

/// Metres to spare over a ledge.
const CLEARANCE: f32 = 0.5;
/// A raspberry is not worth blowing for fewer metres than this.
const SHORTEST_DASH: f32 = 3.0;
/// It may come down this many metres short, and slide the rest.
const SHORTFALL: f32 = 0.6;
/// A raspberry from lower than this, in metres, does not come down hard enough to bounce.
const DASH_HEIGHT: f32 = 1.25;

/// Straight up and down at `spot`, until a puff will carry it to `height`. Then `None`.
pub(super) fn build_up(game: &Ratformer, feet: Vec3, spot: Vec3, height: f32) -> Option<Intent> {
    let (rat, tuning) = (game.rat(), game.tuning());
    let (climb, is_ballooned) = (rat.body.velocity().y, rat.breath.is_held());
    let apex = feet.y + climb.max(0.0) * climb / (2.0 * tuning.gravity * tuning.balloon_scale);
    if is_ballooned && !rat.is_grounded() && apex > height + CLEARANCE {
        return None;
    }
    let balloon = if is_ballooned { climb > 0.0 } else { is_ready_to_puff(game) };
    Some(Intent { wish: Intent::closing(game, spot - feet), balloon, raspberry: false })
}

/// Up, out with all the air, and down on `to` or on the way to it.
pub(super) fn dash(game: &Ratformer, feet: Vec3, to: Vec3) -> Intent {
    let rat = game.rat();
    let (way, distance) = (to - feet).with_y(0.0).normalize_and_length();
    if !rat.breath.is_held() {
        let speed = rat.raspberry.top_speed.max(game.tuning().run_speed);
        let in_time = way * distance
            / seconds_to_fall(game, rat.body.velocity().y, feet.y - to.y).max(0.1)
            / speed;
        let is_at_an_edge = floor_under(game, rat.body.centre() + way).is_none();
        let wish = match (rat.is_grounded(), is_at_an_edge && distance > SHORTEST_DASH) {
            (true, true) => Vec3::ZERO,
            (true, false) => Intent::closing(game, to - feet),
            (false, _) => in_time,
        };
        let wish = if rat.raspberry.is_blowing() { way } else { wish.clamp_length_max(1.0) };
        let is_short = distance > SHORTEST_DASH || to.y > feet.y + CLEARANCE;
        return Intent { wish, balloon: is_short && is_ready_to_puff(game), raspberry: false };
    }
    let jet = Raspberry::blown(way, rat.breath.air, &game.skills);
    let drop_to =
        |height: f32| seconds_to_fall(game, LIFT, feet.y + LIFT * jet.seconds_left() - height);
    let range_to = |height: f32| jet.top_speed * (jet.seconds_left() + drop_to(height) * 0.85);
    let is_high = |height: f32| {
        feet.y > height + DASH_HEIGHT || rat.body.velocity().y < 0.0 && feet.y > height + 0.3
    };
    let gets_there = is_high(to.y) && range_to(to.y) > distance - SHORTFALL;
    let stepping_stone = floor_under(game, feet + way * range_to(to.y) + Vec3::Y * 0.3);
    let can_land_short = distance - range_to(to.y) > SHORTEST_DASH
        && stepping_stone.is_some_and(|floor| (floor - to.y).abs() < 1.0 && is_high(floor));
    let can_blow = rat.breath.air > LEAST_AIR && distance > jet.top_speed * jet.seconds_left();
    let is_over_it = distance < 1.2 && feet.y > to.y;
    Intent {
        wish: way,
        balloon: !is_over_it,
        raspberry: can_blow && (gets_there || can_land_short),
    }
}

/// In a splat, or else on its feet with a full breath. The button must have been up.
fn is_ready_to_puff(game: &Ratformer) -> bool {
    let rat = game.rat();
    let is_round = rat.body.height() > 0.75 && rat.body.velocity().y.abs() < 1.0;
    let is_rested = rat.is_grounded() && rat.breath.air > 0.9 && is_round;
    (rat.splat.is_some() || is_rested) && !game.previous_input.held(Button::Jump)
        || rat.breath.is_wanted()
}

fn seconds_to_fall(game: &Ratformer, climb: f32, height: f32) -> f32 {
    let gravity = (game.tuning().gravity * game.tuning().fall_scale).max(1.0);
    (climb + (climb * climb + 2.0 * gravity * height.max(0.0)).sqrt()) / gravity
}

/// The height of a floor that is there, a stride either way too, and is neither hot nor the cat's.
fn floor_under(game: &Ratformer, point: Vec3) -> Option<f32> {
    const DEPTH: f32 = 8.0;
    let (house, stride) = (game.house(), game.rat().pace().normalize_or_zero() * 1.5);
    let floor = |at: Vec3| {
        let floor = at - Vec3::Y * DEPTH * game.first_between(at, at - Vec3::Y * DEPTH)?.0;
        let is_hot = house.hobs.iter().any(|hob| hob.contains(floor + Vec3::Y * 0.1));
        let is_the_cats = house.room.cat && floor.y < house.room.from.y + 0.1;
        (!is_hot && !is_the_cats).then_some(floor.y)
    };
    let (near, far) = floor(point - stride).zip(floor(point + stride))?;
    ((near - far).abs() < 0.3).then_some(far)
}
