//! A pilot that wins: by exploring in a still maze, and by riding waves in a living one.

mod rider;
mod still;
mod way;

use oddmoves_core::Input;
use oddmoves_core::pilot::Pilot;

use self::rider::Rider;
use self::still::Wanderer;
use crate::labyrinth::Labyrinth;

/// Wins any level.
#[derive(Clone, Default)]
pub struct Bot {
    wanderer: Wanderer,
    rider: Rider,
}

impl Bot {
    /// One that goes aside for everything hidden.
    pub(super) fn collector() -> Self {
        Self { rider: Rider::collector(), ..Self::default() }
    }
}

impl Pilot<Labyrinth> for Bot {
    fn input(&mut self, game: &Labyrinth) -> Input {
        if game.is_living() { self.rider.input(game) } else { self.wanderer.input(game) }
    }
}
