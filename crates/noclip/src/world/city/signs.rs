//! Neon signs, lettered in an alphabet of the city's own.

use std::f32::consts::{FRAC_PI_2, PI};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::math::upright;
use oddmoves_core::procgen::{Mesh, Rng};

use super::{City, IRON, NEON};

/// The strokes that letters are made from, on a square from -1 to 1.
const STROKES: [[f32; 4]; 10] = [
    [-1., 1., 1., 1.],
    [-1., 0., 1., 0.],
    [-1., -1., 1., -1.],
    [-1., -1., -1., 1.],
    [0., -1., 0., 1.],
    [1., -1., 1., 1.],
    [-1., -1., 1., 1.],
    [0., 0., 1., -1.],
    [-1., -1., 0., 0.],
    [-1., 0.5, 0., 0.5],
];

/// Flat strokes in the XY plane, facing +Z.
fn letter(half_size: f32, rng: &mut Rng) -> Mesh {
    let mut mesh = Mesh::default();
    for stroke in [rng.below(3), 3 + rng.below(3), rng.below(10), 6 + rng.below(4)] {
        let [from, to] = [0, 2].map(|end| Vec2::from_slice(&STROKES[stroke][end..]) * half_size);
        let along = (to - from).normalize() * half_size * 0.17;
        let corners = [
            from - along - along.perp(),
            to + along - along.perp(),
            to + along + along.perp(),
            from - along + along.perp(),
        ];
        mesh.add_face(&corners.map(|corner| corner.extend(0.0)));
    }
    mesh
}

impl City {
    /// A board lettered on both faces, with `count` letters each `step` from the last.
    fn add_sign(&mut self, centre: Vec3, turn: Quat, step: Vec3, count: usize, rng: &mut Rng) {
        let (neon, is_lightbox, cell) = (rng.pick(&NEON), rng.chance(0.4), step.length());
        let size = (step.abs() * (count - 1) as f32 + cell * 1.1).with_z(0.7);
        let board = Mesh::cuboid(size).turned(turn).moved(centre);
        self.solids.add(&if is_lightbox {
            board.coloured(neon).glowing(0.9)
        } else {
            board.coloured(IRON)
        });
        self.lamps.push((centre, neon.shaded(1.5), 7.0 + 0.5 * size.max_element()));
        let place =
            |index: usize| step * (index as f32 - (count - 1) as f32 / 2.0) + Vec3::Z * 0.45;
        let word: Mesh =
            (0..count).map(|index| letter(cell * 0.3, rng).moved(place(index))).collect();
        let both_faces =
            word.clone().and(word.turned(Quat::from_rotation_y(PI))).turned(turn).moved(centre);
        self.decor.add(
            &both_faces
                .coloured(if is_lightbox { Colour::hex(0xfff6e8) } else { neon })
                .glowing(1.0),
        );
    }

    /// Signs on the wall whose top edge runs between two points.
    pub(super) fn add_wall_signs(&mut self, from: Vec3, to: Vec3, outward: Vec3, rng: &mut Rng) {
        let facing = upright(Vec3::Y, -outward);
        if rng.chance(0.65) {
            let count = (2 + rng.below(4)).min((from.y / 3.4) as usize - 2).max(1);
            let half_height = count as f32 * 1.7;
            let height =
                rng.range(5.0 + half_height, (from.y - half_height).clamp(5.0 + half_height, 40.0));
            let at = from.lerp(to, rng.pick(&[0.08, 0.92])).with_y(height) + outward * 2.0;
            self.add_sign(
                at,
                facing * Quat::from_rotation_y(FRAC_PI_2),
                Vec3::NEG_Y * 3.4,
                count,
                rng,
            );
        }
        if rng.chance(0.5) {
            let at = from.lerp(to, rng.range(0.4, 0.6)).with_y(5.6) + outward * 0.3;
            self.add_sign(at, facing, Vec3::X * 2.2, 3 + rng.below(3), rng);
        }
    }

    /// A large sign on legs.
    pub(super) fn add_billboard(&mut self, foot: Vec3, turn: Quat, rng: &mut Rng) {
        self.add_sign(foot + Vec3::Y * 5.0, turn, Vec3::X * 5.0, 3, rng);
        for side in [-5.0, 5.0] {
            let leg = foot + turn * Vec3::X * side;
            self.decor.add(&Mesh::beam(leg, leg + Vec3::Y * 2.4, 0.5).coloured(IRON));
        }
    }
}
