//! A breadth-first search that costs only what it visits, for wisps, the thread and the bot.

use std::collections::{BTreeMap, VecDeque};

use oddmoves_core::glam::IVec2;

use super::maze::SIDES;

/// Steps from one place to those round it.
#[derive(Clone, Default)]
pub(super) struct Search(BTreeMap<[i32; 2], u32>);

impl Search {
    /// Spreads through the places that `may_enter`, nearest first, until `is_done` with one.
    pub fn from(
        source: IVec2,
        may_enter: impl Fn(IVec2) -> bool,
        mut is_done: impl FnMut(IVec2, u32) -> bool,
    ) -> Self {
        let mut steps = BTreeMap::from([(source.to_array(), 0)]);
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((at, count)) = queue.pop_front().filter(|(at, count)| !is_done(*at, *count))
        {
            for next in SIDES.map(|side| at + side) {
                if may_enter(next) && !steps.contains_key(&next.to_array()) {
                    steps.insert(next.to_array(), count + 1);
                    queue.push_back((next, count + 1));
                }
            }
        }
        Self(steps)
    }

    pub fn steps_to(&self, at: IVec2) -> Option<u32> {
        self.0.get(&at.to_array()).copied()
    }

    /// The neighbour that is one step nearer the source.
    pub fn downhill(&self, at: IVec2) -> Option<IVec2> {
        let nearer = self.steps_to(at)?.checked_sub(1)?;
        SIDES.into_iter().map(|side| at + side).find(|next| self.steps_to(*next) == Some(nearer))
    }

    /// The way from `at` back to the source.
    pub fn way_back(&self, at: IVec2) -> Vec<IVec2> {
        std::iter::successors(self.steps_to(at).map(|_| at), |at| self.downhill(*at)).collect()
    }
}
