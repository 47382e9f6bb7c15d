//! A pilot that wins. It sees only the game's state, and acts only through an input.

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

/// It follows a level's `route`, or with none laps its `line`.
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
        let (route, tour) = (&game.park.route, &game.park.tour);
        let route = if self.is_collector && !tour.is_empty() { tour } else { route };
        match route.is_empty() {
            true => self.lapper.input(game),
            false => self.rider.input(game, route),
        }
    }
}

/// A button must come up before it can be pressed again.
fn tap(game: &SkateBail, input: Input, button: Button, is_wanted: bool) -> Input {
    input.with(button, is_wanted && !game.previous_input.held(button))
}
