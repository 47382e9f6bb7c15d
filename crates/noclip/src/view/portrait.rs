//! A speaker's head and shoulders, flattened from their figure for the HUD to draw.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::journey::Figure;
use oddmoves_shell::ui::Ui;

/// The top share of a figure that is shown.
const SHOWN: f32 = 0.52;
/// In radians: a little short of facing the player, so that the nose shows.
const TURN: f32 = 3.4;

/// Triangles from back to front, in heights of the portrait, from the middle of its bottom edge.
#[derive(Default)]
pub struct Portrait(Vec<([Vec2; 3], Colour)>);

impl Portrait {
    pub fn of(figure: &Figure) -> Self {
        let Some(model) = &figure.solids else { return Self::default() };
        let mesh = model.merged().turned(Quat::from_rotation_y(TURN));
        let (low, high) = mesh.bounds();
        let height = (high.y - low.y) * SHOWN;
        let flatten = |at: Vec3| {
            let shares = Vec2::new(at.x, high.y - height - at.y) / height;
            Vec2::new(shares.x.clamp(-0.55, 0.55), shares.y.min(0.0))
        };
        let mut faces = Vec::new();
        for (corners, indices) in mesh.corners().zip(&mesh.triangles) {
            let [a, b, c] = corners;
            let normal = (b - a).cross(c - a).normalize_or_zero();
            if normal.z > 0.0 && a.max(b).max(c).y > high.y - height {
                let [red, green, blue, _] =
                    mesh.vertices[indices[0] as usize].colour.map(|it| f32::from(it) / 255.0);
                let light = if normal.x - normal.y > 0.6 { 0.8 } else { 1.0 };
                faces.push((
                    (a + b + c).z,
                    corners.map(flatten),
                    Colour::rgb(red, green, blue).shaded(light),
                ));
            }
        }
        faces.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self(faces.into_iter().map(|(_, corners, colour)| (corners, colour)).collect())
    }

    pub fn draw(&self, ui: &Ui, foot: Vec2, size: Vec2) {
        for (corners, colour) in &self.0 {
            ui.polygon(&corners.map(|corner| foot + corner * size), *colour);
        }
    }
}
