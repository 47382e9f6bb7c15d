//! The kitchen's and the bathroom's own.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::procgen::parts::{blob_of, block, drum, hoop, pad, rod, turned};

use super::Bench;
use super::storage::WORKTOP;
use crate::world::room::Surface::{Metal, Tile};
use crate::world::room::basin::Basin;
use crate::world::room::things::{CREAM, DARK, PAINTS, STEEL};

/// Radians. A board that rides out of the bowl is thrown up and onward, over the rim.
const OPEN_LIP: f32 = 0.85;

impl Bench {
    fn tap(&mut self, foot: Vec3, reach: Vec3) {
        let bends = [
            Vec3::ZERO,
            Vec3::Y * 6.5,
            Vec3::Y * 8.0 + reach * 0.3,
            Vec3::Y * 8.0 + reach * 0.8,
            Vec3::Y * 6.8 + reach,
        ];
        for ends in bends.windows(2) {
            self.part.solid(rod(foot + ends[0], foot + ends[1], 0.45, STEEL), Metal);
            self.part.trim(blob_of(8, foot + ends[1], [0.5; 3], STEEL));
        }
        let aside = reach.cross(Vec3::Y).normalize_or_zero() * 2.2;
        for (side, colour) in [(1.0, PAINTS[0]), (-1.0, PAINTS[3])] {
            self.part.trim(blob_of(8, foot + aside * side + Vec3::Y * 0.5, [0.7; 3], colour));
        }
    }

    pub(super) fn sink(&mut self) {
        let size = self.size;
        let bowl = Basin { size, depth: (size.y / 2.0).min(3.0), rim: 1.2, steepness: OPEN_LIP };
        self.part
            .solid(bowl.mesh([STEEL.shaded(0.75), STEEL.shaded(1.1), WORKTOP, self.paint]), Metal);
        self.doors(0.8, size.y - 1.1);
        self.tap(Vec3::new(0.0, size.y, 0.6 - size.z / 2.0), Vec3::Z * size.z * 0.3);
    }

    pub(super) fn bath(&mut self) {
        let (size, paint) = (self.size, self.paint);
        let bowl = Basin { size, depth: (size.y - 0.5).min(4.5), rim: 2.0, steepness: OPEN_LIP };
        let enamel = Colour::hex(0xf4fbff);
        self.part.solid(
            bowl.mesh([enamel.mix(paint, 0.55), paint.mix(PAINTS[3], 0.4), enamel, paint]),
            Tile,
        );
        let mat = [(size.x - 22.0).max(0.1), (size.z - 24.0).max(0.1)];
        self.chequer(size.y - bowl.depth, mat, 2.0, |rng| rng.pick(&PAINTS).mix(CREAM, 0.4));
        self.tap(Vec3::new(0.0, size.y, 1.0 - size.z / 2.0), Vec3::Z * 6.0);
    }

    /// Upright at the lip, so it keeps in what rolls round it.
    pub(super) fn bowl(&mut self) {
        let (size, paint) = (self.size, self.paint);
        let depth = (size.y - 0.3).min(3.0);
        let bowl = Basin { size, depth, rim: 0.8, steepness: std::f32::consts::FRAC_PI_2 };
        self.part.solid(bowl.mesh([paint.mix(CREAM, 0.6), paint, CREAM, paint]), Tile);
    }

    pub(super) fn hob(&mut self) {
        let (size, front) = (self.size, self.size.z / 2.0);
        self.part.solid(block([0.0; 3], size, self.paint), Metal);
        self.mat([0.0, size.y + 0.02, 0.0], [size.x - 1.0, size.z - 1.0], DARK);
        for (x, z) in [(-0.24, -0.22), (0.24, -0.22), (-0.24, 0.22), (0.24, 0.22)] {
            let outer = size.x.min(size.z) * 0.18;
            for radius in [outer, outer * 0.55] {
                let ring = turned(&[(radius, 0.05), (radius - 0.4, 0.05)], Colour::hex(0xff6a3d));
                self.part.trim(ring.moved(Vec3::new(x * size.x, size.y, z * size.z)).glowing(0.9));
            }
        }
        self.panel([0.0, size.y * 0.15, front + 0.04], [size.x * 0.8, size.y * 0.55], DARK);
        let oven = Colour::hex(0xffa53d);
        self.lit_panel(
            [0.0, size.y * 0.25, front + 0.08],
            [size.x * 0.6, size.y * 0.33],
            oven,
            0.8,
        );
        for x in [-0.3, -0.1, 0.1, 0.3] {
            self.part.trim(blob_of(6, [x * size.x, size.y * 0.86, front], [0.5; 3], DARK));
        }
    }

    /// It throws nothing without a `launcher` on top.
    pub(super) fn toaster(&mut self) {
        let (size, front) = (self.size, self.size.z / 2.0);
        self.part.solids.push((block([0.0; 3], size, self.paint), Metal));
        self.part.trim(pad([0.0; 3], size, 0.45, self.paint));
        self.mat([0.0, size.y + 0.02, 0.0], [size.x - 1.0, size.z - 1.0], STEEL);
        self.part.trim(block([size.x * -0.25, size.y * 0.6, front], [1.4, 0.35, 1.0], DARK));
        self.part.trim(blob_of(8, [size.x * 0.25, size.y * 0.4, front], [0.55, 0.55, 0.3], CREAM));
    }

    pub(super) fn washer(&mut self) {
        let (size, front) = (self.size, self.size.z / 2.0);
        let (middle, radius) = (Vec3::new(0.0, size.y * 0.42, front), size.x.min(size.y) * 0.3);
        self.part.solid(block([0.0; 3], size, self.paint), Metal);
        self.part.trim(hoop(middle, radius, 0.45, STEEL));
        self.part.trim(blob_of(12, middle, [radius, radius, 0.3], Colour::hex(0x4a7fb8)));
        self.lit_panel([size.x * 0.25, size.y * 0.85, front + 0.04], [2.5, 0.8], PAINTS[5], 0.9);
        self.part.trim(blob_of(8, [size.x * -0.3, size.y * 0.88, front], [0.7; 3], STEEL));
    }

    pub(super) fn pan(&mut self) {
        let (size, radius) = (self.size, self.size.x.min(self.size.z) / 2.0);
        self.part.solid(drum(radius, 0.0, size.y, self.paint), Metal);
        self.part.trim(turned(
            &[(radius - 0.3, size.y + 0.02), (0.0, size.y + 0.02)],
            PAINTS[2].mix(CREAM, 0.3),
        ));
        let grip = Vec3::new(0.0, size.y - 0.5, -radius);
        self.part.trim(rod(grip, grip - Vec3::Z * radius * 1.2, 0.3, DARK));
    }
}
