//! A driver that reads the road ahead, drifts through its bends, and drops where that is shorter.

mod driving;
mod flying;
mod navigator;
mod traffic;

use oddmoves_core::glam::Vec3;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input};

use self::driving::Lane;
pub(crate) use self::driving::steering_wanted;
use self::navigator::Navigator;
use crate::road::Road;
use crate::road::world::tempers::Sighting;

/// A pilot that wins every level.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    /// Ticks for which it has asked for a drift and got none. It then slows for bends instead.
    refusals: u32,
    navigator: Navigator,
}

/// How a driver wants to drive, for now.
#[derive(Clone, Copy)]
pub(crate) struct Wish {
    /// Metres right of the middle, if not on the best line.
    pub line: Option<f32>,
    /// The speed that it dares, in m/s.
    pub limit: f32,
    /// How full the bar must be before it is spent.
    pub boosts_from: f32,
}

impl Pilot<Road> for Bot {
    fn input(&mut self, game: &Road) -> Input {
        let field: Vec<Sighting> = game.rivals.iter().map(|it| Sighting::of(&it.kart)).collect();
        self.drive(game, Wish { line: game.line_past(&field), limit: f32::MAX, boosts_from: 0.5 })
    }
}

impl Bot {
    /// One that drops only where the road ends.
    pub fn wary() -> Self {
        Self { navigator: Navigator::new(false, Vec::new()), ..Self::default() }
    }

    pub(crate) fn collector(finds: Vec<Vec3>) -> Self {
        Self { navigator: Navigator::new(true, finds), ..Self::default() }
    }

    pub(crate) fn drive(&mut self, game: &Road, wish: Wish) -> Input {
        let Some(track) = game.track() else {
            return self.keep_to(&Lane::underfoot(game), game, wish.boosts_from);
        };
        self.navigator.update(game, track);
        if game.flight.is_some() {
            return flying::input(game, track, &self.navigator);
        }
        if self.navigator.wants_the_start {
            return Input::default().with(Button::Reset, !game.previous_input.held(Button::Reset));
        }
        let lane = self.navigator.lane(track, wish);
        self.keep_to(&lane, game, wish.boosts_from)
    }
}
