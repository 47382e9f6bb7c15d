//! Walks down whichever untried turning points most at the lighthouse, and backs out of dead ends.

use oddmoves_core::glam::IVec2;
use oddmoves_core::prelude::*;
use paint_labyrinth_road::labyrinth::{Labyrinth, Phase};

use super::FORESIGHT;

/// Metres from the middle of a tile at which it chooses the next.
const NEAR_ENOUGH: f32 = 0.45;
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

#[derive(Default)]
pub struct Newcomer {
    tried: Vec<IVec2>,
    /// The way back to the start, ending with the tile that it is walking to.
    trail: Vec<IVec2>,
}

impl Pilot<Labyrinth> for Newcomer {
    fn input(&mut self, game: &Labyrinth) -> Input {
        if !matches!(game.phase(), Phase::Exploring) {
            return Input::default();
        }
        let (explorer, lighthouse) = (game.explorer(), game.maze().end);
        let heading_for = self.trail.last().copied().unwrap_or(explorer.tile());
        let way = heading_for.as_vec2() - (explorer.at + explorer.velocity * FORESIGHT);
        if way.abs().max_element() < NEAR_ENOUGH && heading_for != lighthouse {
            self.tried.push(heading_for);
            let turnings = SIDES.map(|side| heading_for + side).into_iter();
            let untried = turnings.filter(|at| game.is_open(*at) && !self.tried.contains(at));
            match untried.min_by_key(|at| at.distance_squared(lighthouse)) {
                Some(turning) => self.trail.push(turning),
                None => drop(self.trail.pop()),
            }
        }
        let keys = oddmoves_core::pilot::on_keys(way.normalize_or_zero());
        Input::default().with_stick(keys * Vec2::new(1.0, -1.0))
    }
}
