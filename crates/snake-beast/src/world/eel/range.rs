//! Where the eel fits, and its way from one such place to another.

use std::collections::VecDeque;

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::procgen::Grid;

use crate::world::cave::Cave;
use crate::world::obstacles::Obstacles;

/// It needs this many metres each side of it, so no crack will do.
pub const EEL_RADIUS: f32 = 1.15;
/// A search gives up after this many square metres, so that no cave makes a tick slow.
const MOST_CELLS: usize = 6000;

/// The square metres of a cave that are wide enough.
#[derive(Debug)]
pub struct Range {
    origin: Vec2,
    is_wide: Grid<bool>,
}

impl Range {
    pub fn of(cave: &Cave) -> Self {
        let (origin, high) = cave.bounds();
        let is_wide = |cell: IVec2| cave.clearance(origin + cell.as_vec2()) >= EEL_RADIUS;
        Self { origin, is_wide: Grid::from_fn((high - origin).ceil().as_ivec2(), is_wide) }
    }

    /// The way to wherever it can get that is nearest to `goal`, last place first.
    pub fn way(&self, from: Vec2, goal: Vec2, obstacles: &Obstacles) -> Vec<Vec2> {
        const STEPS: [(i32, i32); 8] =
            [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let place = |cell: IVec2| self.origin + cell.as_vec2();
        let start = (from - self.origin).round().as_ivec2();
        let mut came_by = Grid::filled(self.is_wide.size(), None::<u8>);
        let (mut frontier, mut best) = (VecDeque::from([start]), start);
        for _ in 0..MOST_CELLS {
            let Some(cell) = frontier.pop_front() else { break };
            if place(cell).distance_squared(goal) < place(best).distance_squared(goal) {
                best = cell;
            }
            if place(best).distance_squared(goal) < 1.0 {
                break;
            }
            for (step, by) in STEPS.into_iter().zip(0..) {
                let next = cell + IVec2::from(step);
                let is_new = next != start
                    && self.is_wide.get(next) == Some(true)
                    && came_by[next].is_none();
                if is_new && obstacles.clearance(place(next)) > EEL_RADIUS / 2.0 {
                    came_by[next] = Some(by);
                    frontier.push_back(next);
                }
            }
        }
        let back =
            |cell: &IVec2| Some(*cell - IVec2::from(STEPS[usize::from(came_by.get(*cell)??)]));
        std::iter::successors(Some(best), back).map(place).collect()
    }
}
