//! Steering through the air, along an arc to the easiest place on the road below.

use oddmoves_core::glam::{Vec2, Vec3Swizzles};
use oddmoves_core::math::wrap_angle;
use oddmoves_core::{Button, Input, Look};

use super::navigator::Navigator;
use crate::road::Road;
use crate::road::world::track::{Landing, Track};

/// Metres either way from a drop's mark that it may land.
const LEEWAY: f64 = 70.0;
/// Metres along its own road that it looks, in a jump.
const LONGEST_JUMP: f64 = 130.0;
/// Seconds before landing at which it gives up on the place, and lines up with the road.
const FLARE_SECONDS: f32 = 0.22;

pub(super) fn input(game: &Road, track: &Track, navigator: &Navigator) -> Input {
    let (centre, velocity, left_at) = (game.centre(), game.velocity(), navigator.place);
    let best = |way, stretch| track.landing((way, stretch), (centre, velocity), game.fall(), -9.0);
    let meant =
        navigator.link.filter(|link| link.is_drop() && link.from.along - left_at.along < 60.0);
    let landing = match meant {
        Some(link) => best(link.to.way, link.to.along - LEEWAY..link.to.along + LEEWAY),
        None => best(left_at.way, left_at.along..left_at.along + LONGEST_JUMP),
    };
    // It has missed, or been pushed off: any road will do.
    let anywhere = || {
        let ways = track.ways.iter().enumerate();
        let landings = ways.filter_map(|(way, road)| best(way, 0.0..road.length()));
        landings.min_by(|a, b| a.trouble.total_cmp(&b.trouble))
    };
    let Some(landing) = landing.or_else(anywhere) else { return Input::default() };

    let speed = velocity.xz().length().max(1.0);
    let heading = game.kart().heading;
    let find = navigator.find.map(|find| find - centre).filter(|to_find| {
        let is_ahead = to_find.xz().dot(velocity.xz()) > 0.0;
        is_ahead && to_find.length() < landing.metres - 8.0 && to_find.y < 6.0
    });
    let (rate, spare) = match find {
        Some(to_find) => {
            let bearing = wrap_angle(Look::towards(to_find).yaw - heading);
            let seconds = game.fall().seconds(-to_find.y, velocity.y).filter(|_| meant.is_some());
            let spare = seconds.map_or(0.0, |it| speed * it - to_find.xz().length());
            (3.0 * bearing * speed / to_find.xz().length().max(8.0), spare)
        }
        None => (turning_for(landing, game, track), speed * landing.seconds - landing.metres),
    };
    let full_lock = (game.handling().turn_rate + game.skills.air_turn).to_radians();
    let throttle = if spare > 4.0 { -1.0 } else { 1.0 };
    let stick = Vec2::new((rate / full_lock).clamp(-1.0, 1.0), throttle);
    Input::default().with_stick(stick).with(Button::Primary, spare < -5.0)
}

/// Radians a second.
fn turning_for(landing: Landing, game: &Road, track: &Track) -> f32 {
    let heading = game.kart().heading;
    if landing.seconds < FLARE_SECONDS {
        return 6.0 * wrap_angle(track.node(landing.place).heading - heading);
    }
    // The path lags behind the nose, so some of the turn has been made already.
    let made = wrap_angle(heading - Look::towards(game.velocity()).yaw);
    (2.6 * landing.bearing - made) / landing.seconds
}
