//! Where a wave will go, without running the automaton: it moves one tile a generation, so the
//! generation in which a hedge wilts is its distance along the hedges from the cut.

use std::collections::VecDeque;

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Grid;

use super::maze::SIDES;
use super::{Hedge, Labyrinth};

/// The generation in which each hedge of the explorer's island will wilt, if it is left dark.
#[derive(Clone, Debug)]
pub struct Forecast {
    corner: IVec2,
    wilts: Grid<Option<u16>>,
}

impl Forecast {
    /// Of the waves that would start from these tiles now.
    pub fn of(game: &Labyrinth, cuts: impl IntoIterator<Item = IVec2>) -> Self {
        let (corner, size) = game.stirring();
        let mut forecast = Self { corner, wilts: Grid::filled(size, None) };
        forecast.spread(game, cuts, 0);
        forecast
    }

    /// Adds waves that start so many generations from now, wherever no earlier one goes.
    pub(super) fn spread(
        &mut self,
        game: &Labyrinth,
        cuts: impl IntoIterator<Item = IVec2>,
        start: u16,
    ) {
        let mut front: VecDeque<(IVec2, u16)> = cuts.into_iter().map(|at| (at, start)).collect();
        while let Some((at, generation)) = front.pop_front() {
            let catches = match game.hedge(at) {
                // A bed that touches a hedge grows as fast as the wilt can follow.
                Hedge::Green | Hedge::Wilting | Hedge::Fallow => true,
                Hedge::Stubble(left) => u16::from(left) + 1 < generation,
                Hedge::None => false,
            };
            let is_new = self.wilts.get(at - self.corner) == Some(None);
            if catches && is_new && !game.plot(at).is_firelit {
                self.wilts[at - self.corner] = Some(generation);
                front.extend(SIDES.map(|side| (at + side, generation.saturating_add(1))));
            }
        }
    }

    /// Generations until a place wilts, if it will.
    pub fn wilts_in(&self, at: IVec2) -> Option<u16> {
        self.wilts.get(at - self.corner).flatten()
    }
}
