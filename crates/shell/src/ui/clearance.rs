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
    pub prompt: Option<&'a PromptPlace>,
}

/// Where the prompt stands. It lasts from frame to frame.
#[derive(Default)]
pub(crate) struct PromptPlace {
    /// Whether it has left its usual place.
    is_aside: Cell<bool>,
    /// Its top and bottom in this frame, as shares of the canvas's height.
    rows: Cell<Option<[f32; 2]>>,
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
        let unkept = PromptPlace::default();
        let place = self.clearance.prompt.unwrap_or(&unkept);
        let top = choose(&place.is_aside, tops, is_clear);
        place.rows.set(top.map(|top| [top, top + size.y].map(|y| y / self.size.y)));
        top
    }

    /// The top and bottom of the prompt, if one has been drawn since this was last asked.
    pub(crate) fn take_prompt_rows(&self) -> Option<[f32; 2]> {
        Some(self.clearance.prompt?.rows.take()?.map(|share| share * self.size.y))
    }
}

/// Moves the top of a panel off the rows of a prompt, toward the middle of the canvas.
pub(crate) fn off_rows(top: f32, height: f32, rows: [f32; 2], middle: f32) -> f32 {
    const GAP: f32 = 10.0;
    let (above, below) = (rows[0] - GAP - height, rows[1] + GAP);
    match top {
        _ if top <= above || top >= below => top,
        _ if rows[0] < middle => below,
        _ => above,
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

    #[test]
    fn a_bubble_goes_under_a_high_prompt_and_over_a_low_one() {
        let tops = |rows| [20.0, 120.0, 600.0].map(|top| off_rows(top, 80.0, rows, 360.0));
        assert_eq!(tops([140.0, 190.0]), [20.0, 200.0, 600.0]);
        assert_eq!(tops([640.0, 690.0]), [20.0, 120.0, 550.0]);
    }
}
