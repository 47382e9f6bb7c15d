//! A pilot that plays behind the title, and proves that a level can be won.

use oddmoves_core::prelude::*;

/// Runs at the next star, and hops where the ground ends.
#[derive(Clone, Default)]
pub struct Bot;

impl Pilot<crate::Hop> for Bot {
    fn input(&mut self, game: &crate::Hop) -> Input {
        let way = game.level.stars.first().map_or(Vec3::NEG_Z, |star| *star - game.at());
        let (at, look) = (game.at(), Look { pitch: -0.35, ..Look::towards(way) });
        let at_edge = game.physics.ray(at, at - Vec3::Y, QueryFilter::only_fixed()).is_none();
        let stick = Vec2::Y * way.with_y(0.0).length();
        Input::default().with_look(look).with_stick(stick).with(Button::Jump, at_edge)
    }
}
