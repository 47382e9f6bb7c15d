//! What things are kept in and on.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob_of, block};

use super::{Bench, CRAWL};
use crate::world::room::Surface::{Card, Metal, Tile, Wood};
use crate::world::room::things::{CREAM, DARK, PAINTS, STEEL};

pub(super) const WORKTOP: Colour = Colour::hex(0xf0d9b0);
/// About how high each open drawer stands above the last.
const STEP: f32 = 2.5;

impl Bench {
    /// Cupboard doors across the front, between two heights.
    pub(super) fn doors(&mut self, bottom: f32, top: f32) {
        let ((bays, width), front) = (self.bays(7.0), self.size.z / 2.0);
        for (index, x) in bays.into_iter().enumerate() {
            let size = [width - 0.8, top - bottom];
            self.panel([x, bottom, front + 0.04], size, self.paint.mix(CREAM, 0.25));
            let side = if index % 2 == 0 { 0.35 } else { -0.35 };
            let knob = [x + side * width, top - (top - bottom) * 0.2, front + 0.2];
            self.part.trim(blob_of(6, knob, [0.35; 3], CREAM));
        }
    }

    pub(super) fn counter(&mut self) {
        let size = self.size;
        self.part.solids.push((block([0.0; 3], size, self.paint), Wood));
        self.part.trim(block([0.0; 3], size.with_y(size.y - 0.7), self.paint));
        self.part.trim(block([0.0, size.y - 0.7, 0.0], size.with_y(0.7), WORKTOP));
        let (boards, width) = self.bays(3.5);
        for x in boards.into_iter().step_by(2) {
            self.mat([x, size.y + 0.015, 0.0], [width, size.z], WORKTOP.shaded(0.94));
        }
        self.doors(0.8, size.y - 1.1);
        self.front_edge(size.y);
    }

    /// On legs, with room for a ball beneath.
    pub(super) fn dresser(&mut self) {
        let (size, paint) = (self.size, self.paint);
        self.part.solid(block([0.0, CRAWL, 0.0], size.with_y(size.y - CRAWL), paint), Wood);
        self.legs(CRAWL, 0.8, paint.shaded(0.6));
        self.doors(CRAWL + 0.3, size.y - 0.3);
        self.front_edge(size.y);
    }

    pub(super) fn fridge(&mut self) {
        let (size, paint, front) = (self.size, self.paint, self.size.z / 2.0);
        self.part.solid(block([0.0, CRAWL, 0.0], size.with_y(size.y - CRAWL), paint), Metal);
        self.legs(CRAWL, 0.8, DARK);
        self.panel([0.0, size.y * 0.64, front + 0.04], [size.x, 0.25], paint.shaded(0.6));
        for (y, long) in [(0.42, 0.18), (0.69, 0.12)] {
            let foot = [size.x * 0.38, size.y * y, front + 0.3];
            self.part.trim(block(foot, [0.5, size.y * long, 0.6], STEEL));
        }
        for (note, colour) in PAINTS.into_iter().enumerate().take(5) {
            let (x, y) = (self.rng.range(-0.35, 0.15), 0.12 + note as f32 * 0.16);
            self.panel([x * size.x, y * size.y, front + 0.05], [2.2, 2.2], colour);
        }
        // The Tall One's drawing of Bobbin.
        let dot = |x: f32, y: f32, radius: f32, depth: f32, colour: Colour| {
            blob_of(10, [x, y, 0.0], [radius, radius, depth], colour)
        };
        let drawing = block([0.0, -3.4, 0.0], [6.0, 7.0, 0.06], PAINTS[2].mix(CREAM, 0.6))
            .and(dot(0.0, 0.0, 1.9, 0.2, PAINTS[3]))
            .and(dot(0.5, 0.5, 0.3, 0.3, DARK))
            .and(dot(1.9, 0.1, 0.5, 0.15, PAINTS[2]))
            .and(block([0.0, -2.4, 0.0], [4.4, 0.4, 0.12], PAINTS[0]))
            .and(dot(1.4, -2.8, 0.4, 0.15, DARK).paired())
            .and(dot(0.0, 3.4, 0.6, 0.3, PAINTS[1]));
        for side in [-1.0, 1.0] {
            let turn = Quat::from_rotation_y(side * FRAC_PI_2);
            let sheet = drawing.clone().scaled(Vec3::splat(size.y.min(size.z) / 16.0)).turned(turn);
            self.part.trim(sheet.moved(Vec3::new(side * size.x / 2.0, size.y * 0.62, 0.0)));
        }
    }

    /// A chest with every drawer pulled out, into a staircase. Books make a ramp up its left side.
    pub(super) fn drawers(&mut self) {
        let (size, paint) = (self.size, self.paint);
        let count = (size.y / STEP).round().max(1.0);
        let (rise, tread) = (size.y / count, size.z / count);
        for step in 0..count as u32 {
            let (y, front) = (step as f32 * rise, size.z / 2.0 - step as f32 * tread);
            let (depth, shade) = (front + size.z / 2.0, paint.mix(CREAM, 0.12 * (step % 2) as f32));
            let drawer = block([0.0, y, front - depth / 2.0], [size.x, rise, depth], shade);
            self.part.solid(drawer, Wood);
            let contents = PAINTS[step as usize % PAINTS.len()].mix(CREAM, 0.55);
            self.mat(
                [0.0, y + rise + 0.02, front - tread / 2.0],
                [size.x - 1.0, tread - 1.0],
                contents,
            );
            self.panel(
                [0.0, y + 0.3, front + 0.04],
                [size.x - 0.8, rise - 0.6],
                shade.shaded(0.85),
            );
            self.part.trim(blob_of(
                8,
                [size.x * 0.2, y + rise / 2.0, front + 0.2],
                [0.4; 3],
                CREAM,
            ));
            let (wide, long) = (size.x * 0.45, tread * 0.85);
            let book = Mesh::ramp(Vec3::new(wide, rise, long));
            let middle =
                Vec3::new((wide - size.x) / 2.0 + 0.02, y + rise / 2.0, front + long / 2.0);
            self.part.solid(book.moved(middle).coloured(PAINTS[(step as usize + 3) % 6]), Card);
        }
    }

    /// A board on brackets. Its `at` is its underside.
    pub(super) fn shelf(&mut self) {
        let (size, paint) = (self.size, self.paint);
        self.part.solid(block([0.0; 3], size, paint), Wood);
        for x in self.bays(12.0).0 {
            let (wall, out) =
                (Vec3::new(x, -size.z * 0.5, 0.2 - size.z / 2.0), Vec3::new(x, -0.2, size.z * 0.2));
            self.part.trim(Mesh::beam(wall, out, 0.45).coloured(paint.shaded(0.6)));
            self.mat([x, size.y + 0.015, 0.0], [0.12, size.z], paint.shaded(0.8));
        }
        self.front_edge(size.y);
    }

    pub(super) fn bookcase(&mut self) {
        let (size, paint, front) = (self.size, self.paint, self.size.z / 2.0);
        self.part.solids.push((block([0.0; 3], size, paint), Wood));
        self.part.trim(block([0.0, 0.0, -0.3], size - Vec3::new(0.1, 0.1, 0.6), paint.shaded(0.5)));
        let storeys = (size.y / 6.5).round().max(1.0);
        let pitch = (size.y - 0.6) / storeys;
        for x in [-0.5, 0.5].map(|side| side * (size.x - 0.7)) {
            self.part.trim(block([x, 0.0, 0.0], [0.7, size.y - 0.02, size.z], paint));
        }
        for storey in 0..=storeys as u32 {
            let y = storey as f32 * pitch;
            self.part.trim(block([0.0, y, 0.0], [size.x - 0.02, 0.6, size.z - 0.02], paint));
            let mut x = 0.8 - size.x / 2.0;
            while storey < storeys as u32 && x < size.x / 2.0 - 2.4 {
                let (wide, tall) = (self.rng.range(0.9, 1.7), pitch * self.rng.range(0.55, 0.85));
                let cover = self.rng.pick(&PAINTS).mix(CREAM, self.rng.range(0.0, 0.35));
                if self.rng.chance(0.85) {
                    self.panel([x + wide / 2.0, y + 0.6, front - 0.3], [wide - 0.1, tall], cover);
                }
                x += wide;
            }
        }
        self.chequer(size.y, [size.x - 0.6, size.z - 0.6], 4.5, |_| paint.mix(CREAM, 0.22));
        self.front_edge(size.y);
    }

    /// A tall rack, with lights on its front and back.
    pub(super) fn server(&mut self) {
        let (size, paint) = (self.size, self.paint);
        let front = size.z / 2.0;
        for unit in 0..(size.y / 2.6) as u32 {
            let (y, metal) = (0.4 + unit as f32 * 2.6, STEEL.shaded(self.rng.range(0.55, 0.9)));
            self.panel([0.0, y, front + 0.04], [size.x - 1.2, 2.0], metal);
            for light in 0..3 {
                let (x, colour) = (1.5 + light as f32 * 0.9 - size.x / 2.0, self.rng.pick(&PAINTS));
                self.lit_panel([x, y + 0.8, front + 0.08], [0.5, 0.4], colour.mix(paint, 0.4), 1.0);
            }
        }
        let back = self.part.looks.clone().scaled(Vec3::new(-1.0, 1.0, -1.0));
        self.part.trim(back);
        self.part.solids.push((block([0.0; 3], size, DARK), Tile));
        self.part.trim(block([0.0; 3], size.with_y(size.y - 0.5), DARK.mix(paint, 0.35)));
        let strip = |side: f32| {
            block([0.0, 0.0, side * (front - 0.8)], [size.x + 0.1, size.y - 0.5, 0.3], paint)
        };
        self.part.trim(strip(1.0).and(strip(-1.0)).glowing(0.9));
        self.part.trim(block([0.0, size.y - 0.5, 0.0], size.with_y(0.5), paint).glowing(0.9));
        self.mat([0.0, size.y + 0.02, 0.0], [size.x - 0.8, size.z - 0.8], STEEL.mix(DARK, 0.45));
        self.chequer(size.y + 0.02, [size.x - 0.8, size.z - 0.8], 3.0, |_| STEEL.mix(DARK, 0.35));
        self.part.lamps.push((Vec3::new(0.0, 3.0, front + 4.0), paint.shaded(0.4)));
    }
}
