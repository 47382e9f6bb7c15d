//! Shapes with smooth edges. The window has no multisampling, so each gets a fading fringe.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;
use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;

use super::Ui;
use crate::render::Texture;

impl Ui<'_> {
    /// Fills a convex polygon.
    pub fn polygon(&self, corners: &[Vec2], colour: Colour) {
        let count = corners.len();
        let corner = |index: usize| corners[index % count];
        let winding = (0..count).map(|i| corner(i).perp_dot(corner(i + 1))).sum::<f32>().signum();
        let outward =
            |edge: usize| -(corner(edge + 1) - corner(edge)).perp().normalize_or_zero() * winding;
        let mut mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
        for index in 0..count {
            let (before, after) = (outward(index + count - 1), outward(index));
            let half_pixel = (before + after) / (1.0 + before.dot(after)).max(0.3) / 2.0;
            let at = corner(index) * self.scale;
            mesh.vertices.extend([
                vertex(at - half_pixel, colour),
                vertex(at + half_pixel, colour.faded(0.0)),
            ]);
            let (here, next) = (2 * index as u16, 2 * ((index + 1) % count) as u16);
            mesh.indices.extend([here, here + 1, next + 1, here, next + 1, next]);
            if index > 0 && next > 0 {
                mesh.indices.extend([0, here, next]);
            }
        }
        draw_mesh(&mesh);
    }

    /// Fills a rectangle from its top left corner.
    pub fn rectangle(&self, at: Vec2, size: Vec2, colour: Colour) {
        self.fade(at, size, colour, colour);
    }

    /// Fills a rectangle that changes colour from left to right.
    pub fn fade(&self, at: Vec2, size: Vec2, left: Colour, right: Colour) {
        let corners = [(Vec2::ZERO, left), (Vec2::X, right), (Vec2::ONE, right), (Vec2::Y, left)];
        let vertices = corners
            .map(|(corner, colour)| vertex((at + size * corner) * self.scale, colour))
            .into();
        draw_mesh(&Mesh { vertices, indices: vec![0, 1, 2, 0, 2, 3], texture: None });
    }

    /// Draws a PNG or JPEG of `assets/<game>`, centred on a place and so many units high.
    pub fn picture(&self, name: &str, centre: Vec2, height: f32) {
        self.tinted_picture(name, centre, height, Colour::WHITE);
    }

    /// The same, multiplied by a colour and its opacity.
    pub fn tinted_picture(&self, name: &str, centre: Vec2, height: f32, tint: Colour) {
        let (texture, aspect) = Texture::named(name);
        self.texture(&texture, centre, Vec2::new(aspect, 1.0) * height, tint);
    }

    pub(crate) fn texture(&self, texture: &Texture, centre: Vec2, size: Vec2, tint: Colour) {
        let corner = |uv: Vec2| {
            let at = (centre + (uv - 0.5) * size) * self.scale;
            Vertex::new(at.x, at.y, 0.0, uv.x, uv.y, tint.to_array().into())
        };
        let vertices = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(corner).into();
        let texture = Some(Texture2D::from_miniquad_texture(texture.id()));
        draw_mesh(&Mesh { vertices, indices: vec![0, 1, 2, 0, 2, 3], texture });
    }

    /// Fills a rectangle with round corners.
    pub fn rounded(&self, at: Vec2, size: Vec2, radius: f32, colour: Colour) {
        let radius = radius.min(size.min_element() * 0.49);
        let centres = [Vec2::ONE, Vec2::Y, Vec2::ZERO, Vec2::X]
            .map(|corner| at + radius + (size - 2.0 * radius) * corner);
        let arc = |quarter: usize| {
            (0..=5).map(move |step| {
                centres[quarter]
                    + Vec2::from_angle(FRAC_PI_2 * (quarter as f32 + step as f32 / 5.0)) * radius
            })
        };
        self.polygon(&(0..4).flat_map(arc).collect::<Vec<_>>(), colour);
    }

    /// Fills a panel in the theme's shape: leaning, or rounded.
    pub fn panel(&self, at: Vec2, size: Vec2, colour: Colour) {
        if self.theme.slant == 0.0 {
            return self.rounded(at, size, 14.0, colour);
        }
        let lean = Vec2::X * size.y.min(90.0) * self.theme.slant / 2.0;
        self.polygon(
            &[
                at + lean,
                at + size.with_y(0.0) + lean,
                at + size - lean,
                at + size.with_x(0.0) - lean,
            ],
            colour,
        );
    }

    /// Draws a meter, `fill` full from 0 to 1.
    pub fn meter(&self, at: Vec2, size: Vec2, fill: f32, colour: Colour) {
        self.panel(at - 4.0, size + 8.0, self.theme.panel.faded(0.85));
        self.panel(at, size, self.theme.text.faded(0.15));
        if fill > 0.005 {
            self.panel(at, size.with_x(size.x * fill.min(1.0)), colour);
        }
    }

    /// Fills a circle.
    pub fn disc(&self, centre: Vec2, radius: f32, colour: Colour) {
        self.polygon(&circle(centre, radius).collect::<Vec<_>>(), colour);
    }

    /// Draws the edge of a circle.
    pub fn ring(&self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        let points: Vec<Vec2> = circle(centre, radius).collect();
        points
            .iter()
            .zip(points.iter().cycle().skip(1))
            .for_each(|(from, to)| self.line(*from, *to, width, colour));
    }

    /// Draws a straight line.
    pub fn line(&self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let side = (to - from).perp().normalize_or_zero() * width / 2.0;
        self.polygon(&[from - side, to - side, to + side, from + side], colour);
    }

    /// Fills an arrowhead `length` long that points along the unit vector `direction`.
    pub fn arrowhead(&self, tip: Vec2, direction: Vec2, length: f32, colour: Colour) {
        let (base, side) = (tip - direction * length, direction.perp() * length * 0.55);
        self.polygon(&[tip, base + side, base - side], colour);
    }
}

fn circle(centre: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
    let sides = (radius.sqrt() * 5.0).clamp(6.0, 48.0) as usize;
    (0..sides).map(move |side| centre + Vec2::from_angle(TAU * side as f32 / sides as f32) * radius)
}

fn vertex(at: Vec2, colour: Colour) -> Vertex {
    Vertex::new(at.x, at.y, 0.0, 0.0, 0.0, colour.to_array().into())
}
