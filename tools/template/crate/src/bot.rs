//! A pilot that plays behind the title, and proves that a level can be won.

use oddmoves_core::prelude::*;

/// Runs at each of its finds and then each star, and hops where the ground ends.
#[derive(Clone, Default)]
pub struct Bot(pub Vec<Vec3>);

impl Pilot<crate::Hop> for Bot {
    fn input(&mut self, game: &crate::Hop) -> Input {
        self.0.retain(|find| find.distance(game.player.at) > 1.0);
        let next = self.0.first().copied().or(game.stars.left().next());
        let way = next.map_or(Vec3::NEG_Z, |place| place - game.player.at);
        let look = Look { pitch: -0.35, ..Look::towards(way) };
        let running = Input::default().with_look(look).with_stick(look.stick_for(way));
        running.with(Button::Jump, !game.player.footing.stood_within(0))
    }
}
