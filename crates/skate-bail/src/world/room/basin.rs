//! A box with a bowl sunk in its top: a sink, a bath or an unmade bed.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::{cos, sin};
use oddmoves_core::procgen::{Mesh, Vertex};

/// Flats in the curve from the bottom to the rim, and round each corner.
const CURVE_STEPS: usize = 9;
const CORNER_STEPS: usize = 6;

pub(super) struct Basin {
    pub size: Vec3,
    pub depth: f32,
    /// The width of the flat round the bowl.
    pub rim: f32,
    /// Radians from level at the lip. Upright throws a board back in; less lets it out.
    pub steepness: f32,
}

impl Basin {
    /// One closed mesh, in a colour each for the bottom, the lip, the rim and the outside.
    pub fn mesh(&self, [bottom, lip, rim, outside]: [Colour; 4]) -> Mesh {
        let half = Vec2::new(self.size.x, self.size.z) / 2.0;
        let radius = self.depth / (1.0 - cos(self.steepness));
        let corner =
            (radius * sin(self.steepness) + 2.0).min(half.min_element() - self.rim).max(0.1);
        // In a narrow box the curve is squeezed to fit.
        let squeeze = (corner * 0.9 / (radius * sin(self.steepness))).min(1.0);
        let centre = (half - self.rim - corner).max(Vec2::splat(0.01));
        let columns = 4 * (CORNER_STEPS + 1);
        // The middle of a column's corner, and the way out from it.
        let spoke = |column: usize| {
            let (quarter, step) =
                (column % columns / (CORNER_STEPS + 1), column % (CORNER_STEPS + 1));
            let angle = FRAC_PI_2 * (quarter as f32 + step as f32 / CORNER_STEPS as f32);
            let signs = [Vec2::ONE, Vec2::new(-1.0, 1.0), Vec2::NEG_ONE, Vec2::new(1.0, -1.0)];
            (centre * signs[quarter], Vec2::new(cos(angle), sin(angle)))
        };
        let lift = |flat: Vec2, y: f32| Vec3::new(flat.x, y, flat.y);
        let vertex = |at: Vec3, normal: Vec3, colour: Colour| Vertex {
            colour: colour.to_bytes(),
            ..Vertex::new(at, normal, Vec2::ZERO)
        };
        let curve = |column: usize, row: usize| {
            let ((middle, out), share) = (spoke(column), row as f32 / CURVE_STEPS as f32);
            let angle = self.steepness * share;
            let inset = radius * (sin(self.steepness) - sin(angle)) * squeeze;
            let y = self.size.y - self.depth + radius * (1.0 - cos(angle));
            let normal = lift(-out * sin(angle), cos(angle));
            // Stripes show the curve, which one colour would not.
            let colour = bottom.mix(lip, share).mix(rim, if row % 3 == 2 { 0.6 } else { 0.0 });
            vertex(lift(middle + out * (corner - inset), y), normal, colour)
        };
        let edge = |column: usize, y: f32| {
            let (middle, out) = spoke(column);
            lift(middle + out / out.abs().max_element() * (corner + self.rim), y)
        };
        let mut mesh = Mesh::grid(columns, CURVE_STEPS, curve);
        mesh.add(&Mesh::grid(columns, 1, |column, row| {
            let at = [curve(column, CURVE_STEPS).position, edge(column, self.size.y)][row];
            vertex(at, Vec3::Y, rim)
        }));
        let wall = |column, row| vertex(edge(column, [self.size.y, 0.0][row]), Vec3::Y, outside);
        mesh.add(&Mesh::grid(columns, 1, wall).faceted());
        let face = |corners: Vec<Vec3>, colour| {
            let mut face = Mesh::default();
            face.add_face(&corners);
            face.coloured(colour)
        };
        // A fan from the middle. One from a corner has slivers, which bake black.
        let middle = Vec3::Y * (self.size.y - self.depth);
        let rim = (0..=columns).rev().map(|column| curve(column, 0).position);
        let floor = std::iter::once(middle).chain(rim).collect();
        let base = (0..4).map(|it| edge(it * (CORNER_STEPS + 1) + CORNER_STEPS / 2, 0.0)).collect();
        mesh.and(face(floor, bottom)).and(face(base, outside))
    }
}
