//! The mouse or a finger.

use glam::Vec2;

/// How it stands in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    /// Where it is or last was, in the sketch's own units.
    pub at: Vec2,
    /// Whether it is down on the picture.
    pub is_down: bool,
    /// Whether it has come down since the last tick.
    pub is_pressed: bool,
}

impl Pointer {
    /// Which point is being dragged, given which was `held` a tick ago. A press takes the nearest.
    pub fn holds(self, held: Option<usize>, points: &[Vec2]) -> Option<usize> {
        let gap = |index: &usize| points[*index].distance(self.at);
        let nearest = (0..points.len()).min_by(|one, other| gap(one).total_cmp(&gap(other)));
        if self.is_pressed { nearest } else { held.filter(|_| self.is_down) }
    }
}
