//! Walking a grid without snagging on it.

use oddmoves_core::DT;
use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::math::ease;

use super::{Labyrinth, tile_at};

/// The explorer is a disc this many metres in radius.
pub const RADIUS: f32 = 0.34;

impl Labyrinth {
    /// `pace` multiplies her speed.
    pub(super) fn walk(&mut self, stick: Vec2, wants_to_run: bool, pace: f32) {
        let wish = Vec2::new(stick.x, -stick.y);
        let is_running = wants_to_run && wish != Vec2::ZERO;
        let speed = if is_running { self.tuning.run_speed } else { self.tuning.walk_speed };
        let goal = self.round_corners(wish).normalize_or_zero() * wish.length() * speed * pace;
        let before = self.explorer.at;
        let velocity = self.explorer.velocity.lerp(goal, ease(self.tuning.response, DT));
        let at = self.pushed_clear(before + velocity * DT);

        let explorer = &mut self.explorer;
        (explorer.at, explorer.velocity, explorer.is_running) =
            (at, (at - before) / DT, is_running);
        explorer.facing = goal.try_normalize().unwrap_or(explorer.facing);
    }

    /// Bends a wish toward the opening that the player must have meant.
    fn round_corners(&self, wish: Vec2) -> Vec2 {
        let (here, at) = (self.explorer.tile(), self.explorer.at);
        let offset = at - here.as_vec2();
        let way = wish.signum().as_ivec2();
        let (ahead, across) = match wish.x.abs() >= wish.y.abs() {
            true => (way.with_y(0), IVec2::Y),
            false => (way.with_x(0), IVec2::X),
        };
        if wish.abs().min_element() > 0.3 * wish.abs().max_element() {
            // A diagonal runs along a wall at full speed, and takes the first opening.
            let is_stopped = |side: IVec2| {
                !self.can_enter(here + side) && offset.dot(side.as_vec2()) > 0.49 - RADIUS
            };
            return match (is_stopped(way.with_y(0)), is_stopped(way.with_x(0))) {
                (true, false) => wish.with_x(0.0),
                (false, true) => wish.with_y(0.0),
                _ => wish,
            };
        }
        let aside = offset.dot(across.as_vec2());
        let lean = across * aside.signum() as i32;
        if self.can_enter(here + ahead) {
            let would_clip = !self.can_enter(here + ahead + lean) && aside.abs() > 0.45 - RADIUS;
            wish - if would_clip { across.as_vec2() * aside * 3.0 } else { Vec2::ZERO }
        } else if 1.0 - aside.abs() < self.tuning.corner_reach
            && self.can_enter(here + lean)
            && self.can_enter(here + lean + ahead)
        {
            wish * 0.3 + lean.as_vec2()
        } else {
            wish
        }
    }

    /// The nearest place where the disc touches no wall. Faces go first, so seams never catch.
    fn pushed_clear(&self, mut at: Vec2) -> Vec2 {
        let here = tile_at(at);
        for step in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let wall = here + IVec2::from(step);
            let away = at - at.clamp(wall.as_vec2() - 0.5, wall.as_vec2() + 0.5);
            if !self.can_enter(wall) && away.length() < RADIUS {
                at += away.normalize_or_zero() * (RADIUS - away.length());
            }
        }
        at
    }
}
