//! Pointing the way to something that is out of view.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};

use super::{Text, Ui};

/// Keeps clear of the score above and the prompt below.
const MARGIN: Vec2 = Vec2::new(90.0, 170.0);

impl Ui<'_> {
    /// If a point in the world is out of view, labels the way to it and gives true.
    pub fn signpost(&self, point: Vec3, label: &str, colour: Colour) -> bool {
        let seen = self.project(point);
        if seen.is_some_and(|at| at == at.clamp(Vec2::ZERO, self.size)) {
            return false;
        }
        // What is behind is reached by turning, not by looking down.
        let way = if seen.is_some() {
            self.bearing(point)
        } else {
            Vec2::X * self.bearing(point).x.signum()
        };
        let style = Text::size(22.0).loud().centred().colour(colour);
        let half = Vec2::new(self.text_width(label, style) / 2.0 + 18.0, 21.0);
        let room = self.size / 2.0 - MARGIN - half.with_y(0.0);
        let at = self.size / 2.0 + way / (way.abs() / room).max_element();
        self.rounded(at - half, half * 2.0, half.y, self.theme.panel.faded(0.9));
        self.text(label, at, style);
        let beckoning = if self.reduced_motion { 0.0 } else { (self.time * 5.0).sin().abs() * 8.0 };
        let tip = at + way / (way.abs() / half).max_element() + way * (40.0 + beckoning);
        self.arrowhead(tip + way * 6.0, way, 42.0, self.theme.panel);
        self.arrowhead(tip, way, 32.0, colour);
        true
    }
}
