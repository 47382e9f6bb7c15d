//! A column of choices inside the simulation, worked by stick, pointer or `choice`.

use oddmoves_core::glam::Vec2;
use oddmoves_core::{Button, Input};

/// Where a menu lies, in the pointer's units, and which row is marked.
#[derive(Clone, Copy, Debug)]
pub struct Menu {
    /// Its top left corner.
    pub corner: Vec2,
    /// The width and height of a row.
    pub row: Vec2,
    /// How many rows it has.
    pub rows: usize,
    /// The marked row.
    pub selected: usize,
}

impl Menu {
    /// The row under a pointer.
    pub fn row_under(&self, pointer: Option<Vec2>) -> Option<usize> {
        let cell = (pointer? - self.corner) / self.row * Vec2::new(1.0, -1.0);
        let inside = (0.0..1.0).contains(&cell.x) && (0.0..self.rows as f32).contains(&cell.y);
        inside.then_some(cell.y as usize)
    }

    /// Moves the mark, and gives the row if one is chosen.
    pub(super) fn work(&mut self, input: Input, previous: Input) -> Option<usize> {
        let down = (self.selected + self.rows).wrapping_add_signed(-flick(input, previous, 1));
        self.selected = down % self.rows;
        let under = self.row_under(input.pointer());
        let clicked = under.filter(|_| input.pressed(previous, Button::Primary));
        let named = input.choice().filter(|_| input.choice() != previous.choice());
        let named = named.map(usize::from).filter(|row| *row < self.rows);
        let hovered = under.filter(|_| input.pointer() != previous.pointer());
        self.selected = named.or(clicked).or(hovered).unwrap_or(self.selected);
        named.or(clicked).or(input.pressed(previous, Button::Interact).then_some(self.selected))
    }
}

/// 1 or -1 in the tick that the stick is pushed along an axis, and otherwise 0.
pub(super) fn flick(input: Input, previous: Input, axis: usize) -> isize {
    let [now, before] = [input, previous].map(|input| input.axes()[axis].round() as isize);
    if now == before { 0 } else { now }
}
