//! A chain of places to hop between.

use std::ops::Range;

use glam::Vec3;

use super::Rng;
use crate::Look;

/// Radians to either side of -Z. Under a quarter turn, so that the chain never crosses itself.
const WIDEST_TURN: f32 = 1.0;
/// Radians of climb: a little more up than down, so that the way ahead stays in sight.
const CLIMB: Range<f32> = -0.1..0.15;

/// An endless chain that wanders off along -Z from the origin, with each place a stride from the last.
///
/// ```
/// use oddmoves_core::procgen::stepping_stones;
///
/// let stones: Vec<_> = stepping_stones(7, 8.0..10.0).take(50).collect();
/// for pair in stones.windows(2) {
///     assert!((7.99..10.01).contains(&pair[0].distance(pair[1])) && pair[1].z < pair[0].z);
/// }
/// ```
pub fn stepping_stones(seed: u64, stride: Range<f32>) -> impl Iterator<Item = Vec3> {
    let mut rng = Rng::new(seed);
    let mut at = Vec3::ZERO;
    std::iter::repeat_with(move || {
        let way = Look::new(rng.signed() * WIDEST_TURN, rng.range(CLIMB.start, CLIMB.end));
        at += way.forward() * rng.range(stride.start, stride.end);
        at
    })
}
