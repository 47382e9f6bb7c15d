//! A pilot that wins. It sees only the game's state, and acts only through an input.

mod flippers;
mod lap;
mod rider;
mod route;
mod tricks;

use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input};

use self::lap::Lapper;
pub(crate) use self::rider::Rider;
pub(crate) use self::route::{Act, Stop};
use crate::SkateBail;

/// It follows a level's `sprint` or `route`, or with neither laps its `line`.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    lapper: Lapper,
    rider: Rider,
    is_collector: bool,
}

impl Bot {
    pub(crate) fn collector() -> Self {
        Self { is_collector: true, ..Self::default() }
    }
}

impl Pilot<SkateBail> for Bot {
    fn input(&mut self, game: &SkateBail) -> Input {
        let park = &game.park;
        // A sprint's jumps are placed for speeds that only pops reach.
        let can_sprint = game.skills.tuck && game.skills.pop && game.skills.plunge;
        let ways =
            [(&park.tour, self.is_collector), (&park.sprint, can_sprint), (&park.route, true)];
        match ways.into_iter().find(|(stops, suits)| *suits && !stops.is_empty()) {
            Some((stops, _)) => self.rider.input(game, stops),
            None => self.lapper.input(game),
        }
    }
}

/// A button must come up before it can be pressed again.
fn tap(game: &SkateBail, input: Input, button: Button, is_wanted: bool) -> Input {
    input.with(button, is_wanted && !game.previous_input.held(button))
}
