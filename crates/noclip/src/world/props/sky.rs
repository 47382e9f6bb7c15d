//! The landmarks that hang in the air. Each is placed by its middle.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob_of, block, brick, turned};

use super::{Built, bar, bulb, ring_of};

const CANVAS: u32 = 0xfff4de;
const WICKER: u32 = 0x9a6238;

/// 36 m across, with a flat top 16 m above its middle for a body to lie on.
pub fn balloon(paint: Colour) -> Built {
    let profile = [
        (0., -22.),
        (4., -22.),
        (13., -12.),
        (17.5, -3.),
        (18., 4.),
        (15., 11.),
        (8., 16.),
        (0., 16.),
    ];
    let solid = turned(&profile, paint).glowing(0.25);
    let gore = |pair: &[(f32, f32)]| {
        turned(&[(pair[0].0 + 0.12, pair[0].1), (pair[1].0 + 0.12, pair[1].1)], CANVAS)
    };
    let stripes: Mesh = profile[2..6].chunks(2).map(gore).collect();
    let ropes = ring_of(4, Vec3::Y, |_| bar([2.8, -22.0, 2.8], [2.0, -29.0, 2.0], 0.2, WICKER));
    let basket = block([0.0, -32.0, 0.0], [4.6, 3.0, 4.6], WICKER).and(bulb(
        [0.0, -24.0, 0.0],
        1.2,
        0xffa53d,
    ));
    Built { solid, trim: stripes.glowing(0.3).and(ropes).and(basket) }
}

/// 156 m long and 60 m across, with a deck on its back 32 m above its middle.
pub fn airship(paint: Colour) -> Built {
    let hull = blob_of(20, Vec3::ZERO, [30.0, 78.0, 30.0], CANVAS)
        .turned(Quat::from_rotation_x(FRAC_PI_2));
    let deck = block([0.0, 24.0, 0.0], [20.0, 8.0, 44.0], WICKER);
    let solid =
        hull.glowing(0.2).and(deck).and(brick([0.0, -33.0, -8.0], [12.0, 10.0, 44.0], paint));
    let fin = |_| {
        Mesh::ramp(Vec3::new(1.6, 26.0, 32.0))
            .scaled(Vec3::new(1.0, 1.0, -1.0))
            .moved(Vec3::new(0.0, 22.0, 58.0))
    };
    let band = |(z, radius): (f32, f32)| {
        Mesh::torus(radius, 1.2, 20).turned(Quat::from_rotation_x(FRAC_PI_2)).moved(Vec3::Z * z)
    };
    let bands = [(-62.0, 18.0), (-40.0, 25.6), (40.0, 25.6)].map(band);
    let livery =
        ring_of(4, Vec3::Z, fin).and(bands.into_iter().collect()).coloured(paint).glowing(0.25);
    let windows = brick([0.0, -34.0, -8.0], [12.4, 2.6, 38.0], 0xffd98a).glowing(1.0);
    Built { solid, trim: livery.and(windows) }
}

/// About 70 m long. Nothing can be thrown from it.
pub fn cloud(colour: Colour) -> Built {
    let puffs = [
        (0.0, 6.0, 0.0, 18.0),
        (-20.0, 1.0, 4.0, 13.0),
        (21.0, 2.0, -3.0, 14.0),
        (5.0, 0.0, 14.0, 11.0),
    ];
    let puff = |(x, y, z, radius): (f32, f32, f32, f32)| {
        blob_of(10, [x, y, z], [radius, radius * 0.75, radius], colour)
    };
    Built {
        solid: Mesh::default(),
        trim: puffs.map(puff).into_iter().collect::<Mesh>().glowing(0.55),
    }
}
