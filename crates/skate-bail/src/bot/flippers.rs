//! Playing pinball: lean toward what is unlit on the way up, and toward a flipper on the way down.

use oddmoves_core::course::nearest;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::{Button, Input};

use super::tap;
use crate::SkateBail;
use crate::world::pinball::{FLIPPER, Table, flip_from};

/// Seconds ahead that it judges its line by.
const FORESIGHT: f32 = 0.25;

/// The keys for a ball at this spot. With every bumper lit, it makes for `onward`.
pub fn play(game: &SkateBail, table: &Table, spot: Vec2, onward: Vec3) -> Input {
    let (ball, velocity) = (game.centre(), game.velocity());
    let mut targets: Vec<Vec3> = game.unlit_bumpers().collect();
    targets.extend(targets.is_empty().then_some(onward));
    let ahead = targets.into_iter().filter(|at| (at.z - ball.z) * velocity.z > 0.0);
    let flipper = table.at.x + FLIPPER[0].x.copysign(spot.x + velocity.x * FORESIGHT) * 0.7;
    let target = nearest(ahead.map(|at| (at, at.x)), ball, f32::INFINITY).unwrap_or(flipper);
    let target = clear_of_bumpers(game, table, target);
    let lean = (target - ball.x - velocity.x * FORESIGHT).clamp(-1.0, 1.0);
    let input = Input::default().with_stick(Vec2::X * lean);
    tap(game, input, Button::Jump, flip_from(spot).is_some())
}

/// `target`, or the side of a lit bumper that is in the way.
fn clear_of_bumpers(game: &SkateBail, table: &Table, target: f32) -> f32 {
    /// Metres: how far ahead one matters, and how wide a berth it gets.
    const AHEAD: f32 = 7.0;
    const BERTH: f32 = 2.4;
    let (ball, heading) = (game.centre(), game.velocity().z.signum());
    let lit = table.bumpers.iter().zip(&game.pinball.lit).filter(|(_, is_lit)| **is_lit);
    let is_in_the_way = |at: &Vec3| {
        let is_across = (at.x - at.x.clamp(ball.x.min(target), ball.x.max(target))).abs() < BERTH;
        is_across && (0.0..AHEAD).contains(&((at.z - ball.z) * heading))
    };
    let blocking = lit.map(|(at, _)| table.place(*at, 0.0)).filter(is_in_the_way);
    let side = |at: Vec3| at.x + BERTH.copysign(ball.x - at.x);
    nearest(blocking.map(|at| (at, side(at))), ball, f32::INFINITY).unwrap_or(target)
}

/// The nearest tube's mouth, for a ball that has drained on its way to a place on the table.
pub fn way_back(game: &SkateBail, onward: Vec3) -> Option<Vec3> {
    let has_drained = game.is_bailed() && game.is_on_table(onward);
    let mouths = game.room.tubes.iter().map(|tube| tube.points[0]);
    let outside = mouths.filter(|at| has_drained && !game.is_on_table(*at));
    nearest(outside.map(|at| (at, at)), game.centre(), f32::INFINITY)
}
