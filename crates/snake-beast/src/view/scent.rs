//! Which way to swim for a place. The straight line to it is usually through rock.

use std::collections::VecDeque;

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::procgen::Grid;

use crate::world::cave::Cave;

/// Metres across a cell: finer than any crack.
const CELL: f32 = 0.5;
/// How many cells along the way it looks.
const LEAD: usize = 18;
/// A goal that has moved this many metres is spread afresh.
const STALE: f32 = 6.0;
const STEPS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// How many cells of swimming each place is from a goal.
pub struct Scent {
    goal: Vec2,
    origin: Vec2,
    steps: Grid<Option<u16>>,
}

impl Scent {
    pub fn spread(goal: Vec2, cave: &Cave) -> Self {
        let (origin, high) = cave.bounds();
        let size = ((high - origin) / CELL).ceil().as_ivec2();
        let mut scent = Self { goal, origin, steps: Grid::filled(size, None) };
        let mut frontier = VecDeque::from([(scent.cell(goal), 0_u16)]);
        while let Some((cell, steps)) = frontier.pop_front() {
            let is_open = steps == 0 || cave.clearance(scent.place(cell)) > 0.0;
            if scent.steps.get(cell) == Some(None) && is_open {
                scent.steps[cell] = Some(steps);
                frontier.extend(STEPS.map(|step| (cell + step, steps.saturating_add(1))));
            }
        }
        scent
    }

    pub fn is_of(&self, goal: Vec2) -> bool {
        self.goal.distance(goal) < STALE
    }

    /// The direction of the way on from a place, if there is one.
    pub fn way_from(&self, place: Vec2) -> Option<Vec2> {
        let nearer = |cell: &IVec2| {
            let round = (-1..=1).flat_map(|y| (-1..=1).map(move |x| *cell + IVec2::new(x, y)));
            let known = round.filter_map(|next| Some((self.steps.get(next)??, next)));
            known.min_by_key(|(steps, _)| *steps).map(|(_, next)| next)
        };
        let ahead = std::iter::successors(Some(self.cell(place)), nearer).nth(LEAD)?;
        (self.place(ahead) - place).try_normalize()
    }

    fn cell(&self, place: Vec2) -> IVec2 {
        ((place - self.origin) / CELL).round().as_ivec2()
    }

    fn place(&self, cell: IVec2) -> Vec2 {
        self.origin + cell.as_vec2() * CELL
    }
}

#[cfg(test)]
mod tests {
    use oddmoves_core::Run;

    use super::*;
    use crate::SnakeBeast;

    #[test]
    fn in_the_corkscrew_it_leads_round_the_spiral_and_not_across_it() {
        let game = Run::<SnakeBeast>::open("corkscrew", 1, Default::default()).unwrap().game;
        let (room, cub) = (Vec2::new(49.0, 6.0), Vec2::new(29.0, 63.0));
        let way = Scent::spread(cub, game.cave()).way_from(room).unwrap();
        assert!(way.x > 0.5 && (cub - room).x < 0.0, "{way}");
    }
}
