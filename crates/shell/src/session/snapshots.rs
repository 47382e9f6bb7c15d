//! What a rewind can go back to, within a budget of memory.

use std::collections::VecDeque;

/// A minute's worth.
const MOST: usize = 120;
/// A game that is large to clone can be rewound less far.
const BUDGET_BYTES: usize = 64 << 20;

/// Oldest first, each with its tick and its size in bytes.
pub(super) struct Snapshots<T>(VecDeque<(u32, usize, T)>);

impl<T> Default for Snapshots<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Snapshots<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Room is made before `snapshot` is called. The newest is kept, however large.
    pub fn add(&mut self, ticks: u32, bytes: usize, snapshot: impl FnOnce() -> T) {
        let mut total = bytes + self.0.iter().map(|(_, bytes, _)| bytes).sum::<usize>();
        while (total > BUDGET_BYTES || self.0.len() > MOST)
            && let Some((_, freed, _)) = self.0.pop_front()
        {
            total -= freed;
        }
        self.0.push_back((ticks, bytes, snapshot()));
    }

    /// Gives the last one up to this tick, or the oldest, and forgets those after it.
    pub fn back_to(&mut self, ticks: u32) -> Option<&T> {
        let kept = self.0.partition_point(|(taken_at, ..)| *taken_at <= ticks);
        self.0.truncate(kept.max(1));
        self.0.back().map(|(.., snapshot)| snapshot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_larger_each_is_the_fewer_are_kept() {
        let oldest = |bytes: usize| {
            let mut snapshots = Snapshots::default();
            (1..=500).for_each(|tick| snapshots.add(tick, bytes, || tick));
            snapshots.back_to(0).copied()
        };
        assert_eq!([1000, 16 << 20, 200 << 20].map(oldest), [380, 497, 500].map(Some));
    }
}
