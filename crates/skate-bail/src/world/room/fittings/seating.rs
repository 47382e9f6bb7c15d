//! What people sit at, sit on and lie on.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::glam::Vec3;
use oddmoves_core::procgen::Rng;
use oddmoves_core::procgen::parts::{blob_of, block, pad};

use super::{Bench, CRAWL};
use crate::world::room::Surface::{Card, Wood};
use crate::world::room::basin::Basin;
use crate::world::room::things::{CREAM, DARK, PAINTS};

impl Bench {
    pub(super) fn table(&mut self) {
        let (size, paint) = (self.size, self.paint);
        self.part.solid(block([0.0, size.y - 0.8, 0.0], size.with_y(0.8), paint), Wood);
        let (boards, width) = self.bays(5.0);
        for x in boards.into_iter().skip(1) {
            self.mat([x - width / 2.0, size.y + 0.015, 0.0], [0.1, size.z], paint.shaded(0.8));
        }
        self.legs(size.y - 0.8, 1.3, paint.shaded(0.8));
        self.front_edge(size.y);
    }

    /// Its seat is at half its height.
    pub(super) fn chair(&mut self) {
        let (size, paint) = (self.size, self.paint);
        let (seat, back) = (size.y / 2.0, 0.4 - size.z / 2.0);
        self.part.solid(block([0.0, seat - 0.7, 0.0], size.with_y(0.7), paint), Wood);
        self.legs(seat - 0.7, 0.9, paint.shaded(0.75));
        self.part.solid(block([0.0, size.y - 2.0, back], [size.x, 2.0, 0.8], paint), Wood);
        for x in [-0.45, -0.15, 0.15, 0.45] {
            let spindle = block(
                [x * size.x, seat, back],
                [0.6, (seat - 1.5).max(0.1), 0.6],
                paint.shaded(0.85),
            );
            self.part.solid(spindle, Wood);
        }
    }

    /// Its seat is at half its height, and its arms at seven tenths.
    pub(super) fn sofa(&mut self) {
        let (size, paint) = (self.size, self.paint);
        let (arm, back) = (size.x.min(size.z) * 0.2, size.z * 0.25);
        let mut bolster = |foot: Vec3, top: f32, extent: Vec3, shade: f32| {
            let extent = extent.with_y((top - CRAWL).max(0.1));
            self.part.solids.push((block(foot.with_y(CRAWL), extent, paint), Card));
            self.part.trim(pad(foot.with_y(CRAWL), extent, 0.5, paint.shaded(shade)));
        };
        bolster(Vec3::Z * (back - size.z) / 2.0, size.y, size.with_z(back), 0.85);
        for side in [-0.5, 0.5] {
            let foot = Vec3::new(side * (size.x - arm), 0.0, back / 2.0);
            bolster(foot, size.y * 0.7, Vec3::new(arm, 0.0, size.z - back), 0.92);
        }
        let seat = Vec3::new(size.x - arm * 2.0, 0.0, size.z - back);
        bolster(Vec3::Z * back / 2.0, size.y / 2.0, seat, 1.1);
        for x in [-1.0, 1.0].map(|side| side * seat.x / 6.0) {
            self.mat([x, size.y / 2.0 + 0.02, back / 2.0], [0.15, seat.z - 0.6], paint.shaded(0.7));
        }
        for x in [-1.0, 0.0, 1.0].map(|side| side * seat.x / 3.0) {
            let button = [x, size.y * 0.78, back - size.z / 2.0];
            self.part.trim(blob_of(8, button, [0.5, 0.5, 0.15], paint.shaded(0.6)));
        }
        self.legs(CRAWL, 1.2, DARK);
    }

    /// Unmade: the quilt is rucked up all round, so the whole of it is a bowl.
    pub(super) fn bed(&mut self) {
        let (size, paint) = (self.size, self.paint);
        let depth = (size.y / 2.0).min(3.6);
        let quilt = Basin { size, depth, rim: 2.5, steepness: FRAC_PI_2 };
        let colours = [paint, paint.mix(DARK, 0.25), CREAM, paint.mix(CREAM, 0.5)];
        self.part.solid(quilt.mesh(colours), Card);
        let flat = size - (depth + 2.5 + 1.0) * 2.0;
        let patch = |rng: &mut Rng| rng.pick(&PAINTS).mix(CREAM, 0.55).mix(paint, 0.25);
        self.chequer(size.y - depth, [flat.x, flat.z], 6.0, patch);
        let wood = oddmoves_core::Colour::hex(0xb9784a);
        let head = Vec3::new(0.0, 0.0, -size.z / 2.0 - 0.75);
        self.part.solid(block(head, [size.x + 2.0, size.y + 9.0, 1.5], wood), Wood);
        for x in [-0.33, 0.0, 0.33] {
            let foot = [x * size.x, size.y + 2.0, 0.03 - size.z / 2.0];
            self.panel(foot, [size.x * 0.27, 5.0], wood.shaded(0.82));
        }
    }

    pub(super) fn pillow(&mut self) {
        let (size, paint) = (self.size, self.paint);
        // It collides as a box, since a board would wedge under its curve.
        self.part.solids.push((block([0.0; 3], size, paint), Card));
        self.part.trim(pad([0.0; 3], size, size.y * 0.3, paint));
        for x in [-0.25, 0.0, 0.25] {
            let stripe = [size.x * 0.06, (size.z - size.y).max(0.1)];
            self.mat([x * size.x, size.y + 0.02, 0.0], stripe, paint.mix(PAINTS[0], 0.4));
        }
    }

    /// Not solid.
    pub(super) fn rug(&mut self) {
        let (size, paint) = (self.size, self.paint);
        let shades = [CREAM, paint, paint.mix(CREAM, 0.45), paint, paint.mix(DARK, 0.25)];
        // Bands that lie side by side, since one over another would be shaded twice.
        let band = size.x.min(size.z) / 12.0;
        for (ring, colour) in shades.into_iter().enumerate() {
            let outer = size - band * 2.0 * ring as f32;
            if ring + 1 == shades.len() {
                self.mat([0.0, size.y, 0.0], [outer.x, outer.z], colour);
                continue;
            }
            for side in [-0.5, 0.5] {
                self.mat([0.0, size.y, side * (outer.z - band)], [outer.x, band], colour);
                self.mat(
                    [side * (outer.x - band), size.y, 0.0],
                    [band, outer.z - band * 2.0],
                    colour,
                );
            }
        }
    }
}
