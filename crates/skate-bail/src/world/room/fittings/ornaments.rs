//! Lamps, landmarks and what hangs on the walls.

use std::f32::consts::{FRAC_PI_2, TAU};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob_of, block, drum, hoop, pad, rod, turned};

use super::Bench;
use crate::combo::Trick;
use crate::world::room::Path;
use crate::world::room::Surface::{Card, Metal, Wood};
use crate::world::room::things::{CREAM, DARK, PAINTS, STEEL};
use crate::world::trail::Trail;

const BULB: Colour = Colour::rgb(0.85, 0.62, 0.25);

impl Bench {
    /// Its arm can be ground, from the foot at the front to the shade at the back.
    pub(super) fn anglepoise(&mut self) {
        let (size, paint, half) = (self.size, self.paint, self.size.z / 2.0);
        let joints = [(0.6, 1.0), (0.7, 0.65), (size.y * 0.72, -0.25), (size.y, -1.0)];
        let joints = joints.map(|(y, along)| Vec3::new(0.0, y, along * half));
        let arm = Trail::smooth(&joints).points;
        for ends in arm.windows(2) {
            let [from, to] = [ends[0], ends[1]].map(|top| top - Vec3::Y * 0.26);
            self.part.solid(Mesh::beam(from, to, 0.4).coloured(paint).glowing(0.2), Metal);
        }
        self.part.rails.push(Path { points: arm, trick: Trick::RailGrind });
        let (radius, foot) = (size.x / 2.0, Vec3::Z * half * 0.1);
        let base = turned(&[(0.0, 0.0), (radius, 0.0), (radius * 0.8, 0.5), (0.0, 0.6)], paint);
        self.part.solid(base.moved(foot), Metal);
        for aside in [-0.3, 0.3].map(|x| Vec3::X * x) {
            self.part.trim(rod(foot + aside, joints[2] + aside - Vec3::Y * 1.2, 0.15, STEEL));
        }
        let head = joints[3] + Vec3::new(0.0, -0.7, 1.0);
        let shade =
            [(0.0, -radius * 0.9), (radius, -radius * 1.2), (radius * 0.35, 0.0), (0.0, 0.1)];
        self.part.trim(turned(&shade, paint).moved(head));
        let bulb = head - Vec3::Y * radius * 1.15;
        self.part.trim(blob_of(8, bulb, [radius * 0.45; 3], CREAM).glowing(1.0));
        self.part.lamps.push((bulb - Vec3::Y * radius, BULB));
    }

    /// Its shade is a platform.
    pub(super) fn standard_lamp(&mut self) {
        let (size, radius) = (self.size, self.size.x / 2.0);
        let hem = size.y - radius.min(size.y * 0.4) * 1.2;
        self.part.solid(drum(radius * 0.5, 0.0, 0.5, DARK), Metal);
        self.part.solid(Mesh::beam(Vec3::Y * 0.5, Vec3::Y * hem, 0.6).coloured(DARK), Metal);
        let shade = [(0.0, hem), (radius, hem), (radius * 0.8, size.y), (0.0, size.y)];
        self.part.solid(turned(&shade, self.paint).glowing(0.7), Card);
        self.part.lamps.push((Vec3::new(0.0, hem * 0.6, 1.5), BULB));
    }

    pub(super) fn door(&mut self) {
        let (size, paint, front) = (self.size, self.paint, self.size.z / 2.0);
        self.part.solid(block([0.0; 3], size, CREAM), Wood);
        self.panel([0.0, 0.0, front + 0.04], [size.x - 2.0, size.y - 1.0], paint);
        for (x, y) in [(-0.2, 0.08), (0.2, 0.08), (-0.2, 0.54), (0.2, 0.54)] {
            let panel = [size.x * 0.28, size.y * 0.36];
            self.panel([x * size.x, y * size.y, front + 0.08], panel, paint.shaded(0.8));
        }
        self.part.trim(blob_of(
            8,
            [size.x * 0.36, size.y * 0.48, front + 0.5],
            [0.8; 3],
            PAINTS[2],
        ));
    }

    /// Hills and a sun. Not solid.
    pub(super) fn picture(&mut self) {
        let (size, paint, front) = (self.size, self.paint, self.size.z / 2.0);
        self.part.trim(block([0.0; 3], size, CREAM));
        let canvas = [size.x * 0.86, size.y * 0.84];
        self.panel([0.0, size.y * 0.08, front + 0.04], canvas, paint.mix(CREAM, 0.45));
        let sun = [self.rng.range(-0.25, 0.25) * size.x, size.y * 0.68, front + 0.06];
        self.part.trim(blob_of(10, sun, [size.y * 0.12, size.y * 0.12, 0.02], PAINTS[2]));
        for (x, shade) in [(-0.18, 0.9), (0.18, 0.65)] {
            let peak = self.rng.range(0.45, 0.7);
            let corners = [(x - 0.25, 0.08), (x + 0.25, 0.08), (x, peak)];
            let mut hill = Mesh::default();
            hill.add_face(
                &corners.map(|(x, y)| Vec3::new(x * size.x, y * size.y, front + 0.2 - shade * 0.1)),
            );
            self.part.trim(hill.coloured(paint.shaded(shade)));
        }
    }

    /// It says nearly six. Not solid.
    pub(super) fn clock(&mut self) {
        let radius = self.size.x / 2.0;
        let middle = Vec3::Y * radius;
        self.part.trim(hoop(middle, radius, 0.4, self.paint));
        self.part.trim(blob_of(14, middle, [radius, radius, 0.1], CREAM).glowing(0.4));
        for tip in [Vec3::new(0.04, -0.5, 0.0), Vec3::new(-0.38, 0.68, 0.0)] {
            let pivot = middle + Vec3::Z * 0.2;
            self.part.trim(Mesh::beam(pivot, pivot + tip * radius, 0.3).coloured(DARK));
        }
    }

    /// It shows its test card.
    pub(super) fn telly(&mut self) {
        let (size, front) = (self.size, self.size.z / 2.0);
        self.part.solid(block([0.0; 3], [size.x * 0.2, 1.5, size.z], DARK), Metal);
        self.part.solid(block([0.0, 1.5, 0.0], size.with_y((size.y - 1.5).max(0.1)), DARK), Metal);
        for (bar, colour) in PAINTS.into_iter().enumerate() {
            let (wide, tall) = ((size.x - 1.2) / 6.0, size.y - 2.7);
            self.lit_panel(
                [(bar as f32 - 2.5) * wide, 2.1, front + 0.04],
                [wide, tall],
                colour,
                0.9,
            );
        }
        self.chequer(size.y, [size.x - 1.0, size.z * 0.8], 2.5, |_| DARK.mix(STEEL, 0.3));
        self.part.lamps.push((Vec3::new(0.0, size.y / 2.0, 6.0), Colour::rgb(0.2, 0.3, 0.5)));
    }

    pub(super) fn cake(&mut self) {
        let (size, radius) = (self.size, self.size.x / 2.0);
        self.part.solid(drum(radius, 0.0, size.y, self.paint), Card);
        self.part
            .trim(turned(&[(radius + 0.05, size.y * 0.4), (radius + 0.05, size.y * 0.55)], CREAM));
        for step in 0..10 {
            let at = Quat::from_rotation_y(TAU * step as f32 / 10.0)
                * Vec3::new(radius * 0.86, size.y, 0.0);
            self.part.trim(blob_of(6, at, [0.55, 0.45, 0.55], CREAM));
            if step % 2 == 0 {
                self.part.trim(Mesh::beam(at, at + Vec3::Y * 2.2, 0.25).coloured(PAINTS[step / 2]));
                self.part
                    .trim(blob_of(6, at + Vec3::Y * 2.6, [0.2, 0.4, 0.2], PAINTS[2]).glowing(1.0));
            }
        }
        self.part.lamps.push((Vec3::Y * (size.y + 4.0), BULB.shaded(0.6)));
    }

    pub(super) fn duck(&mut self) {
        let (size, paint) = (self.size, self.paint);
        let shaped = |centre: [f32; 3], radii: [f32; 3], colour| {
            blob_of(12, centre, radii, colour).scaled(size)
        };
        self.part.solid(shaped([0.0, 0.26, 0.0], [0.5, 0.32, 0.5], paint), Card);
        self.part.solid(shaped([0.0, 0.74, 0.2], [0.32, 0.26, 0.26], paint), Card);
        self.part.trim(shaped([0.0, 0.68, 0.48], [0.2, 0.05, 0.16], Colour::hex(0xff7a2e)));
        self.part.trim(shaped([0.17, 0.82, 0.39], [0.04; 3], DARK).paired());
        self.part.trim(shaped([0.0, 0.5, -0.44], [0.16, 0.16, 0.1], paint));
    }

    /// A toy brick.
    pub(super) fn cube(&mut self) {
        let (size, paint) = (self.size, self.paint);
        self.part.solid(block([0.0; 3], size, paint), Wood);
        // A plain top would give no sense of speed.
        self.chequer(size.y, [size.x - 1.0, size.z - 1.0], 3.5, |_| paint.mix(CREAM, 0.45));
        for side in 0..4 {
            let (across, out) = if side % 2 == 0 { (size.x, size.z) } else { (size.z, size.x) };
            let radius = across.min(size.y) * 0.3;
            let spot = turned(&[(radius, 0.0), (0.0, 0.0)], CREAM)
                .turned(Quat::from_rotation_x(FRAC_PI_2));
            let spot = spot.moved(Vec3::new(0.0, size.y / 2.0, out / 2.0 + 0.04));
            self.part.trim(spot.turned(Quat::from_rotation_y(side as f32 * FRAC_PI_2)));
        }
    }

    pub(super) fn boot(&mut self) {
        let (size, paint) = (self.size, self.paint);
        let heel = Vec3::Z * (size.x - size.z) / 2.0;
        self.part.solids.push((block([0.0; 3], size.with_y(size.y * 0.3), paint), Card));
        self.part.trim(pad([0.0; 3], size.with_y(size.y * 0.3), size.x * 0.3, paint));
        self.part.solid(drum(size.x * 0.48, size.y * 0.2, size.y, paint).moved(heel), Card);
        self.part.trim(drum(size.x * 0.52, size.y * 0.9, size.y + 0.02, CREAM).moved(heel));
        self.part.trim(block([0.0; 3], size.with_y(0.5) + Vec3::new(0.1, 0.0, 0.1), DARK));
    }

    /// On a string from its `at`. Not solid.
    pub(super) fn balloon(&mut self) {
        let (size, radius) = (self.size, self.size.x / 2.0);
        let middle = Vec3::Y * (size.y - radius * 1.2);
        self.part
            .trim(blob_of(12, middle, [radius, radius * 1.2, radius], self.paint).glowing(0.3));
        self.part.trim(Mesh::beam(Vec3::ZERO, middle, 0.08).coloured(CREAM));
    }
}
