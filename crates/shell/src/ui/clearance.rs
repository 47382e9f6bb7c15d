//! Keeping panels off the player, and off the place where they will land.

use std::cell::Cell;

use oddmoves_core::glam::{Vec2, Vec3};

use super::Ui;

/// Round each point, as a share of the canvas's shorter side. It is about a character's size.
const ROOM: f32 = 0.07;

/// The points in the world to keep in sight.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clearance<'a> {
    pub points: [Option<Vec3>; 2],
    /// Whether the prompt has left its usual place. It lasts from frame to frame.
    pub is_prompt_aside: Option<&'a Cell<bool>>,
}

impl Ui<'_> {
    /// Whether a panel leaves the points in sight, with `spare` times the usual room.
    pub(crate) fn is_clear(&self, corner: Vec2, size: Vec2, spare: f32) -> bool {
        let room = self.size.min_element() * ROOM * spare;
        let mut seen = self.clearance.points.iter().filter_map(|point| self.project((*point)?));
        seen.all(|at| at.max(corner).min(corner + size).distance(at) > room)
    }

    /// The top of a prompt: its usual one, or the other, or none if both are in the way.
    pub(super) fn prompt_top(&self, size: Vec2, tops: [f32; 2]) -> Option<f32> {
        let is_clear =
            |top, spare| self.is_clear(Vec2::new((self.size.x - size.x) / 2.0, top), size, spare);
        choose(self.clearance.is_prompt_aside.unwrap_or(&Cell::new(false)), tops, is_clear)
    }
}

/// It goes back only when there is room to spare, or it would flicker between the two.
fn choose(
    is_aside: &Cell<bool>,
    [usual, other]: [f32; 2],
    is_clear: impl Fn(f32, f32) -> bool,
) -> Option<f32> {
    let can_stay_aside = is_aside.get() && !is_clear(usual, 2.0) && is_clear(other, 1.0);
    is_aside.set(can_stay_aside || !is_clear(usual, 1.0));
    Some(if is_aside.get() { other } else { usual }).filter(|top| is_clear(*top, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_steps_aside_without_dithering_and_hides_rather_than_cover() {
        let is_aside = Cell::new(false);
        let top = |points: &[f32]| {
            let is_clear =
                |top: f32, spare| points.iter().all(|at| (at - top).abs() > 50.0 * spare);
            choose(&is_aside, [650.0, 150.0], is_clear)
        };
        let falling = [580.0, 620.0, 580.0, 500.0].map(|at| top(&[at]));
        assert_eq!(falling, [650.0, 150.0, 150.0, 650.0].map(Some));
        assert_eq!(top(&[160.0, 640.0]), None);
    }
}
