//! One long bend, from nodes to triangles. It banks, and falls enough to pass under itself.

#![allow(clippy::disallowed_methods, reason = "no replay depends on a last digit here")]

use std::f32::consts::TAU;

use oddmoves_sketch::*;

/// Metres between nodes. The game's are 2, which is too fine to see here.
const STEP: f32 = 6.0;
const STRIPS: usize = 2;
/// The bank of the sharpest bends, in radians.
const CAMBER: f32 = 0.24;
/// The headroom that a kart needs, in metres, and a margin over that.
const CLEARANCE: f32 = 7.0;
const SAFETY: f32 = 1.1;

struct Bend {
    radius: f32,
    width: f32,
    turns: f32,
    banks: bool,
    descends: bool,
    /// Radians round it and above it.
    view: Vec2,
}

impl Default for Bend {
    fn default() -> Self {
        let view = vec2(0.6, 0.6);
        Self { radius: 30.0, width: 12.0, turns: 0.75, banks: true, descends: true, view }
    }
}

impl Bend {
    // region: descent
    /// The fall in each metre of road.
    fn descent(&self) -> f32 {
        let needed = SAFETY * (CLEARANCE + self.width * CAMBER.sin());
        let shortest_loop = TAU * self.radius - 2.0 * self.width;
        if self.descends { (needed / shortest_loop).clamp(0.0, 0.5) } else { 0.0 }
    }
    // endregion

    // region: mesh
    fn vertices(&self) -> Vec<Vec3> {
        let curvature = 1.0 / self.radius;
        let bank = if self.banks { CAMBER * (curvature * 55.0).tanh() } else { 0.0 };
        let pitch = -self.descent().asin();
        let (mut centre, mut vertices) = (Vec3::NEG_X * self.radius, Vec::new());
        for row in 0..=(self.turns * TAU * self.radius / STEP) as usize {
            let heading = row as f32 * STEP * curvature;
            let forward =
                vec3(heading.sin(), 0.0, -heading.cos()) * pitch.cos() + Vec3::Y * pitch.sin();
            let level = forward.cross(Vec3::Y).normalize();
            let right = level * bank.cos() - level.cross(forward) * bank.sin();
            for column in 0..=STRIPS {
                let across = column as f32 / STRIPS as f32 - 0.5;
                vertices.push(centre + right * across * self.width);
            }
            centre += forward * STEP;
        }
        vertices
    }

    /// Each vertex past the first row and column is the far right corner of two triangles.
    fn triangles(&self) -> Vec<[Vec3; 3]> {
        let (vertices, row) = (self.vertices(), STRIPS + 1);
        let corners = (row..vertices.len()).filter(|here| here % row > 0);
        let pair =
            |here: usize| [[here - row - 1, here - row, here], [here - row - 1, here, here - 1]];
        corners.flat_map(pair).map(|triangle| triangle.map(|index| vertices[index])).collect()
    }
    // endregion
}

fn is_folded([a, b, c]: [Vec3; 3]) -> bool {
    (b - a).cross(c - a).y < 0.0
}

impl Sketch for Bend {
    const ABOUT: &str = "Drag to look round. A red triangle has folded over, and faces down.";
    const WIDTH: f32 = 120.0;
    const CORNER: Vec2 = vec2(-60.0, -46.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Radius", &mut self.radius, 6.0..=40.0);
        panel.slider("Width", &mut self.width, 4.0..=24.0);
        panel.slider("Turns", &mut self.turns, 0.2..=2.0);
        panel.switch("Bank", &mut self.banks);
        panel.switch("Descend", &mut self.descends);
        panel.reading("Fall in a turn", &format!("{:.1} m", self.descent() * TAU * self.radius));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.view = vec2(pointer.at.x / 20.0, (0.7 - pointer.at.y / 50.0).clamp(0.0, 1.5));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        // Across the picture, up it, and out of it.
        let seen = |at: Vec3| at.rotate_y(self.view.x).rotate_x(self.view.y);
        let mut triangles = self.triangles();
        triangles.sort_by(|one, other| seen(one[0]).z.total_cmp(&seen(other[0]).z));
        for triangle in triangles {
            let [a, b, c] = triangle.map(|corner| seen(corner).truncate());
            let colour = if is_folded(triangle) { RED } else { BLUE };
            canvas.polygon(&[a, b, c], PAPER.faded(0.85));
            canvas.polygon(&[a, b, c], colour.faded(0.25));
            canvas.path(&[a, b, c, a], colour);
        }
    }
}

fn main() {
    run::<Bend>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_row_and_the_counts_are_as_worked() {
        let bend = Bend { descends: false, ..Bend::default() };
        let vertices = bend.vertices();
        assert!((vertices[2] - vertices[1]).abs_diff_eq(vec3(5.84, -1.36, 0.0), 0.006));
        assert_eq!((vertices.len(), bend.triangles().len()), (72, 92));
    }

    #[test]
    fn it_folds_when_the_radius_is_under_half_the_width() {
        let folds = |radius| {
            let bend = Bend { radius, width: 24.0, ..Bend::default() };
            bend.triangles().into_iter().any(is_folded)
        };
        assert!(folds(10.0) && !folds(14.0));
    }

    #[test]
    fn a_turn_falls_far_enough_to_clear_the_banks() {
        let bend = Bend::default();
        assert!((bend.descent() - 0.0659).abs() < 0.0001);
        assert!((bend.descent() * TAU * bend.radius - 12.4).abs() < 0.05);
    }
}
