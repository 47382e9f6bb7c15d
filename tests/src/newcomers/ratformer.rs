//! Runs at the next cheese, and holds its breath for anything in the way or missing underfoot.

use oddmoves_core::prelude::*;
use ratformer::Ratformer;

use super::FORESIGHT;

/// Metres ahead of its nose that it looks for a step or an edge.
const GLANCE: f32 = 0.9;
/// Ground further down than this many metres is the cat's floor.
const TOO_FAR_DOWN: f32 = 3.0;
/// Ticks of a held breath that has not lifted it, after which it tries another.
const PATIENCE: u32 = 45;

#[derive(Default)]
pub struct Newcomer {
    ticks_flopped: u32,
}

impl Pilot<Ratformer> for Newcomer {
    fn input(&mut self, game: &Ratformer) -> Input {
        let (rat, course) = (game.rat(), game.course());
        let (here, Some(hole)) = (rat.body.centre(), course.hole) else { return Input::default() };
        // As the signpost shows: the cheese after the last one eaten.
        let passed = course.cheeses.iter().rposition(|(_, is_eaten)| *is_eaten);
        let next = course.cheeses.get(passed.map_or(0, |last| last + 1));
        let goal = next.map_or(hole.at, |(at, _)| *at);
        let look = Look { pitch: -0.3, ..Look::towards(goal - here) };

        let soon = here + rat.pace() * FORESIGHT + look.level_forward() * GLANCE;
        let is_over_gap = |at| game.first_between(at, at - Vec3::Y * TOO_FAR_DOWN).is_none();
        let is_blocked = game.first_between(here, soon + look.level_forward() * GLANCE).is_some();
        let wants_air = is_blocked || is_over_gap(soon) || !rat.is_grounded() && is_over_gap(here);
        self.ticks_flopped =
            if wants_air && rat.is_grounded() { self.ticks_flopped + 1 } else { 0 };
        let is_holding = wants_air && (self.ticks_flopped / PATIENCE).is_multiple_of(2);
        Input::default().with_look(look).with_stick(Vec2::Y).with(Button::Jump, is_holding)
    }
}
