//! A picture as a list of shapes, which a window or a page then paints.

use glam::Vec2;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

/// The background.
pub const PAPER: Colour = Colour([253, 250, 243, 255]);
/// For outlines and words.
pub const INK: Colour = Colour([42, 37, 56, 255]);
/// For floors, walls and guides.
pub const FAINT: Colour = Colour([201, 195, 208, 255]);
/// For what goes wrong, and for forces.
pub const RED: Colour = Colour([217, 59, 74, 255]);
/// For the thing that moves.
pub const BLUE: Colour = Colour([47, 111, 208, 255]);
/// For what goes right.
pub const GREEN: Colour = Colour([31, 143, 90, 255]);
/// For what can be dragged.
pub const GOLD: Colour = Colour([232, 154, 26, 255]);

impl Colour {
    /// The same, with an opacity from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }
}

/// In shares of the picture's width, from its top left.
pub(crate) enum Shape {
    Line([Vec2; 2]),
    Disc(Vec2, f32),
    Ring(Vec2, f32),
    Polygon(Vec<Vec2>),
    Label(Vec2, String),
}

/// What a sketch draws on, in its own units.
pub struct Canvas {
    top_left: Vec2,
    width: f32,
    pub(crate) shapes: Vec<(Shape, Colour)>,
}

impl Canvas {
    /// The picture's height, as a share of its width.
    pub(crate) const HEIGHT: f32 = 2.0 / 3.0;
    /// An arrow's head, likewise.
    const HEAD: f32 = 0.018;

    pub(crate) fn new(corner: Vec2, width: f32) -> Self {
        Self { top_left: corner + Vec2::Y * width * Self::HEIGHT, width, shapes: Vec::new() }
    }

    fn share(&self, at: Vec2) -> Vec2 {
        (at - self.top_left) / self.width * Vec2::new(1.0, -1.0)
    }

    pub(crate) fn place(&self, share: Vec2) -> Vec2 {
        self.top_left + share * self.width * Vec2::new(1.0, -1.0)
    }

    /// A straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        self.shapes.push((Shape::Line([self.share(from), self.share(to)]), colour));
    }

    /// A line through each point in turn.
    pub fn path(&mut self, points: &[Vec2], colour: Colour) {
        points.windows(2).for_each(|pair| self.line(pair[0], pair[1], colour));
    }

    /// A vector, from a point.
    pub fn arrow(&mut self, from: Vec2, vector: Vec2, colour: Colour) {
        let (tip, head) = (from + vector, vector.clamp_length_max(self.width * Self::HEAD));
        self.line(from, tip - head, colour);
        self.polygon(
            &[tip, tip - head + head.perp() * 0.4, tip - head - head.perp() * 0.4],
            colour,
        );
    }

    /// A filled circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.shapes.push((Shape::Disc(self.share(centre), radius.abs() / self.width), colour));
    }

    /// The outline of a circle.
    pub fn ring(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.shapes.push((Shape::Ring(self.share(centre), radius.abs() / self.width), colour));
    }

    /// A filled rectangle, between two opposite corners.
    pub fn rectangle(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        self.polygon(&[from, from.with_x(to.x), to, from.with_y(to.y)], colour);
    }

    /// A filled shape, all of whose corners can be seen from its middle.
    pub fn polygon(&mut self, corners: &[Vec2], colour: Colour) {
        let corners = corners.iter().map(|at| self.share(*at)).collect();
        self.shapes.push((Shape::Polygon(corners), colour));
    }

    /// A word or two, centred on a place. They stay legible however small the picture.
    pub fn label(&mut self, at: Vec2, words: &str, colour: Colour) {
        self.shapes.push((Shape::Label(self.share(at), words.into()), colour));
    }
}
