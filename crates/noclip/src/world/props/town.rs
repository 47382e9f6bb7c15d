//! The landmarks of dry land.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob_of, block, brick, drum, turned};

use super::{Built, bar, bars, bulb, ring_of};
use crate::world::city::CARGO;

const LACQUER: u32 = 0xd8382f;
const CREAM: u32 = 0xfff0d0;
const LANTERN: u32 = 0xffb347;
const SOOT: u32 = 0x2b2547;

/// 36 m square. Its roof, 20 m up, has a long table at the front and a great bowl at the back.
pub fn noodle_bar() -> Built {
    let bowl =
        turned(&[(0.0, 0.0), (3.5, 0.0), (3.5, 1.0), (7.0, 4.0), (8.0, 8.0), (0.0, 8.0)], LACQUER);
    let sign = Vec3::new(0.0, 20.0, 9.0);
    let solid = block(Vec3::ZERO, [36.0, 20.0, 36.0], 0xe9b98a).and(bowl.moved(sign).glowing(0.3));

    let noodles = blob_of(12, [0.0, 8.0, 0.0], [7.2, 1.8, 7.2], 0xffe9a0).glowing(0.6);
    let egg = blob_of(10, [-3.0, 9.6, -2.0], [2.2, 1.0, 1.7], 0xffffff).and(bulb(
        [-3.0, 10.3, -2.2],
        0.9,
        0xffa520,
    ));
    let sticks = [0.0, 1.6].map(|x| bar([x, 8.0, 0.0], [6.0 + 2.0 * x, 21.0, 2.0], 0.7, SOOT));
    let rim = Mesh::torus(8.0, 0.35, 16).moved(Vec3::Y * 8.0).coloured(CREAM.into()).glowing(1.0);
    let mut trim = [noodles, egg, rim].into_iter().chain(sticks).collect::<Mesh>().moved(sign);
    trim.add(&ring_of(4, Vec3::Y, |_| shop_front()));
    trim.add(&block([0.0, 20.0, 0.0], [35.0, 0.06, 35.0], 0x8a5a48));
    trim.add(&block([0.0, 20.7, -9.0], [16.0, 0.2, 2.6], CREAM).glowing(0.4));
    // One for each guest of the ending, and one at each end.
    for across in [-7.5, -5.5, -3.3, -1.1, 1.1, 3.3, 5.5, 7.5] {
        let at = Vec3::new(across, 20.9, -8.1);
        trim.add(&turned(&[(0.15, 0.0), (0.28, 0.2)], LACQUER).moved(at).glowing(0.4));
        trim.add(&blob_of(8, at + Vec3::Y * 0.19, [0.26, 0.08, 0.26], 0xffe9a0).glowing(0.6));
        trim.add(&block(at.with_y(20.0), [0.2, 0.7, 1.4], SOOT));
    }
    Built { solid, trim }
}

/// One side of the noodle bar: lit windows, an awning, and lanterns strung along the roof.
fn shop_front() -> Mesh {
    let mut side = brick([0.0, 19.6, -18.2], [37.6, 0.8, 1.2], LACQUER);
    for bay in 0..6 {
        let x = bay as f32 * 6.0 - 15.0;
        side.add(&brick([x, 2.4, -18.0], [4.8, 3.6, 0.3], LANTERN).glowing(1.0));
        side.add(
            &brick([x, 13.0, -18.0], [3.0, 5.0, 0.3], if bay % 3 == 1 { SOOT } else { 0xffd98a })
                .glowing(0.8),
        );
        let stripe = Mesh::ramp(Vec3::new(6.0, 1.8, 3.0)).turned(Quat::from_rotation_y(TAU / 2.0));
        side.add(
            &stripe
                .moved(Vec3::new(x, 5.6, -19.5))
                .coloured([LACQUER, CREAM][bay % 2].into())
                .glowing(0.3),
        );
    }
    let sag = |step: i32| Vec3::new(step as f32 * 4.25, 24.0 + (step * step) as f32 * 0.125, -17.0);
    side.add(&bars(&(-4..=4).map(sag).collect::<Vec<_>>(), 0.08, SOOT));
    side.add(&bar([17.0, 20.0, -17.0], [17.0, 26.0, -17.0], 0.25, SOOT));
    side.and((-3..=3).map(|step| bulb(sag(step) - Vec3::Y * 0.5, 0.38, LANTERN)).collect())
}

/// 18 m square and 104 m high, with its clock at 70 m.
pub fn clock_tower() -> Built {
    let roof = Mesh::cone(15.5, 24.0, 4).faceted().turned(Quat::from_rotation_y(FRAC_PI_4));
    let solid = block(Vec3::ZERO, [18.0, 60.0, 18.0], 0xe8c890)
        .and(block([0.0, 60.0, 0.0], [22.0, 20.0, 22.0], 0xf6e2b8))
        .and(roof.moved(Vec3::Y * 92.0).coloured(0x2f9a8a.into()));
    let face = |_| {
        let dial = drum(8.0, 0.0, 0.5, 0xfffbe8).glowing(0.9).and(drum(8.8, 0.0, 0.3, SOOT));
        let dial = dial.turned(Quat::from_rotation_x(-FRAC_PI_2));
        let hands = bars(
            &[[-2.5, 3.2, -0.8], [0.0, 0.0, -0.8], [4.5, 4.8, -0.8]].map(Vec3::from),
            0.7,
            SOOT,
        );
        let slits =
            (1..5).map(|storey| brick([0.0, storey as f32 * 12.0, -9.0], [2.4, 6.0, 0.4], SOOT));
        dial.and(hands).moved(Vec3::new(0.0, 70.0, -11.0)).and(slits.collect())
    };
    Built { solid, trim: ring_of(4, Vec3::Y, face).and(bulb([0.0, 105.0, 0.0], 1.4, 0xffd23f)) }
}

/// A fairground wheel, with an open hub 52 m up.
pub fn wheel() -> Built {
    let hub = Vec3::Y * 52.0;
    let hoop = |radius, thickness, colour: u32| {
        let hoop = Mesh::torus(radius, thickness, 24).turned(Quat::from_rotation_x(FRAC_PI_2));
        hoop.coloured(colour.into()).glowing(1.0)
    };
    let spokes =
        ring_of(12, Vec3::Z, |_| bar([0.0, 12.0, 0.0], [0.0, 42.0, 0.0], 0.6, CREAM).glowing(0.7));
    let rims = [hoop(42.0, 0.8, 0xff3d9a), hoop(28.0, 0.4, 0x2ee6ff), hoop(12.0, 0.8, 0xffe03d)];
    let legs = [-9.0, 9.0].map(|z| bar([26.0, 0.0, z], [9.0, 43.0, 0.0], 1.6, CREAM).paired());
    let cabin = |index: usize| {
        let at = hub + Quat::from_rotation_z(TAU * index as f32 / 12.0) * Vec3::Y * 42.0;
        brick(at - Vec3::Y * 3.5, [5.5, 5.0, 5.5], CARGO[index % 4]).glowing(0.5)
    };
    let trim = rims.into_iter().chain([spokes]).collect::<Mesh>().moved(hub);
    Built { solid: (0..12).map(cabin).collect(), trim: trim.and(legs.into_iter().collect()) }
}

/// 84 m high, with a crown that can be dived into.
pub fn tree(leaves: Colour) -> Built {
    const BARK: u32 = 0x7a5238;
    let trunk = turned(&[(0.0, 0.0), (11.0, 0.0), (6.5, 7.0), (5.5, 48.0), (0.0, 48.0)], BARK);
    let bough = |index: usize| {
        let at = Vec3::new(21.0, 50.0 + 4.0 * (index % 2) as f32, 0.0);
        blob_of(10, at, [15.0, 11.0, 15.0], leaves.shaded(0.85 + 0.07 * index as f32)).faceted()
    };
    let crown = blob_of(10, [0.0, 66.0, 0.0], [22.0, 18.0, 22.0], leaves.shaded(1.2)).faceted();
    let branches = ring_of(5, Vec3::Y, |_| bar([2.0, 28.0, 0.0], [19.0, 46.0, 0.0], 3.0, BARK));
    Built { solid: trunk.and(crown).and(ring_of(5, Vec3::Y, bough)), trim: branches }
}

/// A tower crane, whose jib runs 70 m along -Z at a height of 72 m.
pub fn crane(paint: Colour) -> Built {
    let zigzag = |step: i32| Vec3::new(2.5 - 5.0 * (step % 2) as f32, step as f32 * 7.0, -2.5);
    let side = bars(&(0..=10).map(zigzag).collect::<Vec<_>>(), 0.45, paint).and(bar(
        [2.5, 0.0, -2.5],
        [2.5, 70.0, -2.5],
        0.8,
        paint,
    ));
    let mut trim = ring_of(4, Vec3::Y, |_| side.clone());
    let stays = [[0.0, 72.0, -56.0], [0.0, 88.0, 0.0], [0.0, 72.0, 22.0]].map(Vec3::from);
    trim.add(&bars(&stays, 0.4, SOOT).and(bar([0.0, 72.0, 0.0], stays[1], 1.6, paint)));
    trim.add(
        &bar([0.0, 70.0, -60.0], [0.0, 46.0, -60.0], 0.3, SOOT).and(bulb(stays[1], 1.0, 0xff4a5a)),
    );
    trim.add(&brick([0.0, 45.0, -60.0], [16.0, 1.4, 1.4], LACQUER));
    let solid = brick([0.0, 71.0, -23.0], [4.0, 2.4, 94.0], paint)
        .and(brick([0.0, 66.0, 19.0], [6.0, 7.6, 9.0], 0xb8b2b0))
        .and(brick([5.2, 67.0, -3.0], [5.0, 5.0, 6.0], CREAM));
    Built { solid, trim }
}
