//! Drawing a game's workings over it, through every wall, with a legend.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3, Vec4Swizzles};

use super::{Text, Ui};

/// A pen for the x-ray. Name a [`layer`](Self::layer), then draw in the world's coordinates.
pub struct Xray<'a> {
    /// The canvas, for insets such as graphs. The legend takes the left edge.
    pub ui: &'a Ui<'a>,
    legend: Vec<(String, Colour)>,
}

impl<'a> Xray<'a> {
    pub(crate) fn new(ui: &'a Ui<'a>) -> Self {
        ui.rectangle(Vec2::ZERO, ui.size, Colour::BLACK.faded(0.35));
        Self { ui, legend: Vec::new() }
    }

    /// Adds a line to the legend. What is drawn next is in its colour.
    pub fn layer(&mut self, label: impl Into<String>, colour: Colour) {
        self.legend.push((label.into(), colour));
    }

    /// Draws a line.
    pub fn line(&self, from: Vec3, to: Vec3) {
        if let Some((from, to)) = self.visible_part(from, to) {
            self.ui.line(from, to, 2.0, self.colour());
        }
    }

    /// Draws a vector from a point.
    pub fn arrow(&self, from: Vec3, vector: Vec3) {
        let Some((tail, tip)) = self.visible_part(from, from + vector) else { return };
        if let Some(direction) = (tip - tail).try_normalize() {
            let head = tail.distance(tip).min(15.0);
            self.ui.line(tail, tip - direction * head * 0.9, 3.5, self.colour());
            self.ui.arrowhead(tip, direction, head, self.colour());
        }
    }

    /// Marks a point with a dot whose radius is in canvas units.
    pub fn dot(&self, at: Vec3, radius: f32) {
        if let Some(centre) = self.ui.project(at) {
            self.ui.disc(centre, radius, self.colour());
        }
    }

    /// Outlines a ball whose radius is in metres.
    pub fn ball(&self, centre: Vec3, radius: f32) {
        let up = self.ui.world_to_clip.row(1).xyz().normalize_or_zero();
        if let Some((middle, top)) =
            self.ui.project(centre).zip(self.ui.project(centre + up * radius))
        {
            self.ui.ring(middle, middle.distance(top).min(4000.0), 2.0, self.colour());
        }
    }

    pub(crate) fn into_legend(self) -> Legend {
        Legend(self.legend)
    }

    fn colour(&self) -> Colour {
        self.legend.last().map_or(Colour::WHITE, |(_, colour)| *colour)
    }

    /// The part of a line that is in front of the camera, on the canvas.
    fn visible_part(&self, from: Vec3, to: Vec3) -> Option<(Vec2, Vec2)> {
        let ahead = |point: Vec3| self.ui.world_to_clip.row(3).dot(point.extend(1.0)) - 0.05;
        let (a, b) = (ahead(from), ahead(to));
        let crossing = from.lerp(to, a / (a - b));
        let end = |point, depth: f32| self.ui.project(if depth < 0.0 { crossing } else { point });
        if a < 0.0 && b < 0.0 { None } else { end(from, a).zip(end(to, b)) }
    }
}

/// The name and colour of each layer.
#[derive(Default)]
pub(crate) struct Legend(Vec<(String, Colour)>);

impl Legend {
    /// Gives the height below which the left edge is free.
    pub fn draw(&self, ui: &Ui, is_shared: bool) -> f32 {
        match () {
            _ if self.0.is_empty() => 0.0,
            _ if is_shared => self.draw_across(ui),
            _ => self.draw_down(ui),
        }
    }

    /// A list down the side would hide one of two copies, so it runs along the top of both.
    fn draw_across(&self, ui: &Ui) -> f32 {
        let (style, first) = (Text::size(16.0), Vec2::new(20.0, 16.0));
        let (mut next, mut places) = (first, Vec::new());
        for (label, _) in &self.0 {
            // Figures count as their widest, so that changing ones seldom move the rest along.
            let steady = label.replace(|letter: char| letter.is_ascii_digit(), "0");
            let width = (ui.text_width(&steady, style) / 40.0).ceil() * 40.0 + 24.0;
            if next.x > first.x && next.x + width > ui.size.x {
                next = Vec2::new(first.x, next.y + 22.0);
            }
            places.push(next);
            next.x += width;
        }
        let height = next.y + first.y;
        ui.rectangle(Vec2::ZERO, ui.size.with_y(height), ui.theme.panel.faded(0.92));
        for (at, (label, colour)) in places.into_iter().zip(&self.0) {
            ui.disc(at, 6.5, Colour { a: 1.0, ..*colour });
            ui.text(label, at + Vec2::X * 12.0, style);
        }
        height
    }

    fn draw_down(&self, ui: &Ui) -> f32 {
        let style = Text::size(16.0);
        let widest =
            self.0.iter().map(|(label, _)| ui.text_width(label, style)).fold(0.0, f32::max);
        // In steps, so that changing figures do not make the panel shake.
        let size =
            Vec2::new((widest / 40.0).ceil() * 40.0 + 52.0, 50.0 + 25.0 * self.0.len() as f32);
        let corner = Vec2::new(16.0, 150.0);
        ui.rounded(corner, size, 8.0, ui.theme.panel.faded(0.85));
        ui.text(
            "X-RAY",
            corner + Vec2::new(14.0, 22.0),
            Text::size(18.0).loud().colour(ui.theme.accent),
        );
        for (row, (label, colour)) in self.0.iter().enumerate() {
            let at = corner + Vec2::new(21.0, 51.0 + 25.0 * row as f32);
            ui.disc(at, 6.5, Colour { a: 1.0, ..*colour });
            ui.text(label, at + Vec2::X * 16.0, style);
        }
        corner.y + size.y + 12.0
    }
}
