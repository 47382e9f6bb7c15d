//! The landmarks that stand in the sea.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob_of, block, brick, drum, spike, turned};

use super::{Built, bar, bars, bulb, ring_of};
use crate::world::city::CARGO;

const WHITE: u32 = 0xf6f2ea;
const RED: u32 = 0xd8382f;
const TAR: u32 = 0x2b2547;

/// A suspension bridge along X, 400 m long. Its deck is 40 m up, and its towers 160 m apart.
pub fn bridge(paint: Colour) -> Built {
    let legs = [-11.0, 11.0].map(|z| block([80.0, 0.0, z], [7.0, 104.0, 5.0], paint));
    let lintels = [30.0, 72.0, 98.0].map(|y| brick([80.0, y, 0.0], [5.0, 5.0, 17.0], paint));
    let pier = block([196.0, 0.0, 0.0], [22.0, 38.0, 30.0], 0xcdbfae);
    let half: Mesh = legs.into_iter().chain(lintels).chain([pier]).collect();
    let solid = half.paired().and(brick([0.0, 40.0, 0.0], [400.0, 4.0, 16.0], paint.shaded(0.8)));

    // The main span hangs in a parabola, and each side span in half of one.
    let sag = |x: f32| if x <= 80.0 { x / 80.0 } else { (200.0 - x) / 120.0 };
    let mut trim = brick([100.0, 42.05, 0.0], [200.0, 0.1, 13.0], TAR);
    for z in [-9.0, 9.0] {
        let xs = (0..=10).map(|step| step as f32 * 20.0);
        let cable: Vec<Vec3> = xs.map(|x| Vec3::new(x, 46.0 + 57.0 * sag(x) * sag(x), z)).collect();
        trim.add(&bars(&cable, 1.1, paint));
        for at in cable {
            trim.add(&bar(at, at.with_y(41.0), 0.35, WHITE).and(bulb(at, 1.0, 0xffe2a8)));
        }
    }
    Built { solid, trim: trim.paired() }
}

/// A container ship, 130 m long and 28 m wide, with its deck 14 m up.
pub fn ship(paint: Colour) -> Built {
    let plan = [
        (0., -70.),
        (10., -56.),
        (14., -38.),
        (14., 56.),
        (10., 60.),
        (-10., 60.),
        (-14., 56.),
        (-14., -38.),
        (-10., -56.),
    ]
    .map(Vec2::from);
    let mut solid = Mesh::prism(&plan, 0.0, 14.0).coloured(paint);
    solid.add(&block([0.0, 14.0, 46.0], [24.0, 22.0, 14.0], WHITE));
    solid.add(&drum(4.0, 36.0, 46.0, RED).moved(Vec3::Z * 48.0));
    for (bay, row) in (0..4).flat_map(|bay| (0..3).map(move |row| (bay, row))) {
        let at = Vec3::new(row as f32 * 8.0 - 8.0, 14.0, bay as f32 * 19.0 - 32.0);
        let height = 5.0 * (1 + (bay * 2 + row) % 3) as f32;
        solid.add(&block(at, [7.4, height, 17.0], CARGO[(bay + row * 2) % 5]));
    }
    let boot = Mesh::prism(&plan.map(|corner| corner * 1.01), 0.0, 3.0).coloured(RED.into());
    let windows = brick([0.0, 32.0, 46.0], [24.4, 2.4, 14.4], 0xffd98a).glowing(0.9);
    Built {
        solid,
        trim: boot.and(windows).and(bar([0.0, 14.0, -58.0], [0.0, 30.0, -58.0], 0.7, WHITE)),
    }
}

/// It stands on a rock, and its lamp is 58 m up.
pub fn lighthouse() -> Built {
    let radius = |y: f32| 10.0 - y * 0.06;
    let shaft = turned(&[(0.0, 0.0), (radius(0.0), 0.0), (radius(52.0), 52.0), (0.0, 52.0)], WHITE);
    let rock = blob_of(7, Vec3::ZERO, [22.0, 7.0, 19.0], 0x6d6680).faceted();
    let solid = shaft.and(rock).and(drum(6.0, 52.0, 64.0, 0xfff2a8).glowing(1.0));
    let band = |y: f32| turned(&[(radius(y) + 0.15, y), (radius(y + 9.0) + 0.15, y + 9.0)], RED);
    let top = drum(9.5, 51.0, 52.6, TAR).and(spike([0.0, 64.0, 0.0], 8.0, 8.0, RED));
    Built { solid, trim: [6.0, 23.0, 40.0].map(band).into_iter().chain([top]).collect() }
}

/// An oil rig. Its deck is 60 m square and 36 m up, and its derrick reaches 100 m.
pub fn rig() -> Built {
    const RUST: u32 = 0xf08a2c;
    let legs =
        ring_of(4, Vec3::Y, |_| drum(6.0, 0.0, 28.0, RUST).moved(Vec3::new(21.0, 0.0, 21.0)));
    let solid = legs.and(block([0.0, 28.0, 0.0], [60.0, 8.0, 60.0], 0x59607a)).and(block(
        [-18.0, 36.0, 14.0],
        [20.0, 14.0, 26.0],
        WHITE,
    ));
    let side = |_| {
        let corner = |step: i32, side: f32| {
            let spread = 9.0 - step as f32 * 1.25;
            Vec3::new(spread * side, 36.0 + step as f32 * 10.6, -spread)
        };
        let lattice: Vec<Vec3> =
            (0..=6).map(|step| corner(step, [1.0, -1.0][step as usize % 2])).collect();
        let lamps = (-2..=2).map(|step| bulb([step as f32 * 14.0, 37.0, -30.0], 0.9, 0xffe2a8));
        let brace = bar([21.0, 4.0, -21.0], [-21.0, 26.0, -21.0], 1.4, RUST);
        let post = bar(corner(0, 1.0), corner(6, 1.0), 1.0, RED);
        [bars(&lattice, 0.6, WHITE), post, brace].into_iter().chain(lamps).collect()
    };
    let flare = spike([52.0, 62.0, 0.0], 4.0, 14.0, 0xffa53d).glowing(1.0);
    let boom = bar([28.0, 36.0, 0.0], [52.0, 62.0, 0.0], 1.6, RUST);
    Built { solid, trim: ring_of(4, Vec3::Y, side).and(flare).and(boom) }
}

/// A wind turbine, with its hub 80 m up.
pub fn turbine() -> Built {
    let mast = turned(&[(0.0, 0.0), (4.5, 0.0), (2.5, 77.0), (0.0, 77.0)], WHITE);
    let blades =
        ring_of(3, Vec3::Z, |_| blob_of(6, [1.0, 21.0, 0.0], [2.6, 21.0, 0.6], WHITE).glowing(0.3));
    let trim = blades.moved(Vec3::new(0.0, 80.0, -8.0)).and(bulb([0.0, 84.0, 2.0], 1.0, 0xff4a5a));
    Built {
        solid: mast.and(brick([0.0, 80.0, 0.0], [6.0, 6.0, 14.0], WHITE)),
        trim: trim.and(drum(4.8, 0.0, 8.0, 0xf5b921)),
    }
}
