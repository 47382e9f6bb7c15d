//! A pilot that plays behind the title, and proves that a level can be won.

use oddmoves_core::prelude::*;

/// Runs at the next star, and hops where the ground ends.
#[derive(Clone, Default)]
pub struct Bot;

impl Pilot<crate::Hop> for Bot {
    fn input(&mut self, game: &crate::Hop) -> Input {
        let way = game.stars.left().next().map_or(Vec3::NEG_Z, |star| star - game.player.at);
        let look = Look { pitch: -0.35, ..Look::towards(way) };
        let running = Input::default().with_look(look).with_stick(look.stick_for(way));
        running.with(Button::Jump, !game.player.footing.stood_within(0))
    }
}
