//! Where a widget lies.

use oddmoves_core::glam::Vec2;

/// A rectangle on the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub corner: Vec2,
    pub size: Vec2,
}

impl Place {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { corner: Vec2::new(x, y), size: Vec2::new(width, height) }
    }

    /// The same, moved by whole cells of a grid with a gap of 6.
    pub fn cell(self, column: usize, row: usize) -> Self {
        let by = Vec2::new(column as f32, row as f32) * (self.size + 6.0);
        Self { corner: self.corner + by, ..self }
    }

    /// The first of as many columns as there are, side by side within it.
    pub fn divided(self, columns: usize) -> Self {
        let width = (self.size.x + 6.0) / columns as f32 - 6.0;
        Self { size: self.size.with_x(width), ..self }
    }

    /// A point in it, by shares of its width and height.
    pub fn point(self, across: f32, down: f32) -> Vec2 {
        self.corner + self.size * Vec2::new(across, down)
    }

    pub fn holds(self, point: Vec2) -> bool {
        point.cmpge(self.corner).all() && point.cmplt(self.corner + self.size).all()
    }
}
