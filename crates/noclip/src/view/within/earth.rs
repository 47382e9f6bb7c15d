//! What lies under the ground: pipes, roots, bones, and things that people have lost or hidden.

use std::f32::consts::TAU;

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::procgen::parts::{blob_of, block, brick};
use oddmoves_core::procgen::{Mesh, Rng};

use super::rooms::person;
use crate::World;
use crate::world::props::{bar, bars, bulb, ring_of};

const BONE: u32 = 0xfffaf0;
const ROOT: u32 = 0x7a4a2c;
const DARK: u32 = 0x2b2547;

fn pipe(from: Vec3, to: Vec3, radius: f32, colour: u32) -> Mesh {
    let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
    let length =
        |radius, length| Mesh::cylinder(radius, length, 6).turned(turn).coloured(colour.into());
    let flange = length(radius * 1.4, 0.8).moved(from.lerp(to, 0.25));
    length(radius, from.distance(to)).moved(from.midpoint(to)).and(flange)
}

/// The mains along two sides of a block, which meet those of the next, and its drains.
pub fn mains() -> Mesh {
    let (half, mut mesh) = (World::BLOCK / 2.0, Mesh::default());
    for (aside, depth, radius, colour) in [(5.0, 4.0, 0.45, 0x5aa8d8), (-14.0, 31.0, 1.1, 0xb8785a)]
    {
        let (edge, deeper) = (aside - half, Vec3::NEG_Y * 2.2 * radius);
        mesh.add(&pipe(
            Vec3::new(-half, -depth, edge),
            Vec3::new(half, -depth, edge),
            radius,
            colour,
        ));
        mesh.add(
            &pipe(Vec3::new(edge, -depth, -half), Vec3::new(edge, -depth, half), radius, colour)
                .moved(deeper),
        );
    }
    let drain = [[18.0, 0.0, 4.0], [18.0, -12.0, 4.0], [18.0, -31.0, 18.0]].map(Vec3::from);
    mesh.and(bars(&drain, 0.6, 0xb8785a))
}

/// The roots of a block's trees.
pub fn roots(rng: &mut Rng) -> Mesh {
    let root = |_| {
        let mut at = Vec3::new(17.0, 0.0, rng.signed() * 8.0);
        let lengths = [1.3, 0.9, 0.55, 0.3].map(|thickness| {
            let from = at;
            at += Vec3::new(rng.signed() * 3.0, -rng.range(3.0, 6.0), rng.signed() * 3.0);
            bar(from, at, thickness, ROOT).and(bar(
                from,
                from + rng.direction().with_y(-0.5) * 5.0,
                0.25,
                ROOT,
            ))
        });
        lengths.into_iter().collect()
    };
    ring_of(6, Vec3::Y, root)
}

/// A block's worth of ground: pots near the top, then fossils, and crystals at the bottom.
pub fn strata(rng: &mut Rng) -> Mesh {
    let mut mesh = Mesh::default();
    for nth in 0..9 {
        let thing = match nth {
            0 => blob_of(6, Vec3::ZERO, [1.4, 1.8, 1.4], 0xe07240).and(block(
                [0.0, 1.4, 0.0],
                [1.2, 1.0, 1.2],
                0xe07240,
            )),
            2 | 6 => ammonite(),
            4 => fish(),
            7 | 8 => crystals(rng),
            _ => blob_of(5, Vec3::ZERO, [3.0, 1.8, 2.2], 0xb08a78).faceted(),
        };
        let at = Vec3::new(rng.signed() * 30.0, -9.0 - nth as f32 * 7.6, rng.signed() * 30.0);
        mesh.add(&thing.turned(Quat::from_axis_angle(rng.direction(), rng.unit())).moved(at));
    }
    mesh
}

fn ammonite() -> Mesh {
    let whorl = |step: usize| {
        Quat::from_rotation_z(step as f32 * 0.8) * Vec3::X * (0.3 + step as f32 * 0.25)
    };
    let chamber = |step: usize| {
        bar(whorl(step), whorl(step + 1), 0.4 + step as f32 * 0.12, [BONE, 0xf2c98a][step % 2])
    };
    (0..11).map(chamber).collect()
}

fn fish() -> Mesh {
    let rib =
        |nth: i32| brick([nth as f32, 0.0, 0.0], [0.3, 3.0 - 0.5 * nth.abs() as f32, 0.3], BONE);
    let tail =
        bars(&[[4.6, 1.4, 0.0], [3.2, 0.0, 0.0], [4.6, -1.4, 0.0]].map(Vec3::from), 0.35, BONE);
    let head = blob_of(4, [-3.6, 0.0, 0.0], [1.4, 1.3, 0.5], BONE);
    (-2..=2)
        .map(rib)
        .chain([bar([-3.0, 0.0, 0.0], [3.2, 0.0, 0.0], 0.35, BONE), tail, head])
        .collect()
}

fn crystals(rng: &mut Rng) -> Mesh {
    let colour = rng.pick(&[0xff3d9a, 0x2ec6ff, 0xb06bff]);
    let spar = |nth: usize| {
        let height = 5.0 + 2.0 * (nth % 3) as f32;
        Mesh::cone(1.2, height, 4).moved(Vec3::Y * height / 2.0).turned(Quat::from_rotation_z(0.4))
    };
    ring_of(4, Vec3::Y, spar).faceted().coloured(colour.into()).glowing(0.5)
}

/// 130 m from nose to tail, round the middle of a ribcage that is wide enough to swim through.
pub fn dinosaur() -> Mesh {
    let spine = |z: f32| Vec3::new(0.0, 13.0 - z * z * 0.004, z);
    let knuckle = |nth: i32| {
        let (z, size) = (nth as f32 * 5.0, 3.2 - nth.abs() as f32 * 0.16);
        brick(spine(z), [size, size * 1.6, 3.8], BONE)
    };
    let rib = |nth: i32| {
        let (z, girth) = (nth as f32 * 6.0, 12.0 - (nth * nth) as f32 * 0.2);
        let round =
            |step: usize| Quat::from_rotation_z(step as f32 * -TAU / 12.0) * Vec3::Y * girth;
        let bow: Vec<Vec3> = (0..=5).map(|step| spine(z) + round(step) - Vec3::Y * girth).collect();
        bars(&bow, 1.1, BONE)
    };
    // The teeth go round the snout, and the jaw hangs wide enough to swim in by.
    let tooth = |nth: usize| {
        let round = Quat::from_rotation_y(-0.15 - nth as f32 * 0.3) * Vec3::NEG_Z;
        let root = round * Vec3::new(5.4, 0.0, 11.0);
        let fang = Mesh::cone(0.8, 3.6, 4).coloured(BONE.into());
        let upper =
            fang.clone().scaled(Vec3::new(1.0, -1.0, 1.0)).moved(root + Vec3::new(0.0, 7.4, -54.0));
        upper.and(fang.moved(root * 0.85 + Vec3::new(0.0, -7.0, -52.0)))
    };
    let leg = [[4.0, 9.0, 28.0], [13.0, -3.0, 20.0], [12.0, -13.0, 31.0], [13.0, -19.0, 22.0]]
        .map(Vec3::from);
    let arm = [[9.0, 2.0, -24.0], [12.0, -4.0, -26.0], [11.0, -4.0, -32.0]].map(Vec3::from);
    let face = blob_of(6, [5.2, 16.0, -50.5], [2.4, 2.8, 2.6], DARK)
        .and(blob_of(5, [2.2, 12.6, -64.0], [1.0, 1.1, 1.4], DARK))
        .and(bar([6.0, 9.0, -42.0], [5.0, -9.0, -48.0], 2.2, BONE));
    let side: Mesh = (-4..=4)
        .map(rib)
        .chain((0..6).map(tooth))
        .chain([bars(&leg, 2.8, BONE), bars(&arm, 1.0, BONE), face])
        .collect();
    let skull = blob_of(8, [0.0, 14.0, -46.0], [8.0, 7.5, 8.5], BONE)
        .and(blob_of(8, [0.0, 11.0, -55.0], [6.4, 4.0, 12.0], BONE))
        .and(blob_of(8, [0.0, -9.5, -52.0], [6.0, 1.6, 11.0], BONE));
    (-8..=14).map(knuckle).chain([side.paired(), skull]).collect::<Mesh>().glowing(0.4)
}

/// Gold bars, stacked round an empty middle.
pub fn hoard() -> Mesh {
    let ingot = |(tier, nth): (usize, usize)| {
        block(
            [nth as f32 * 2.4 + tier as f32 * 1.2 - 3.6, tier as f32 * 1.2 - 3.0, -8.0],
            [2.1, 1.1, 3.4],
            0xffc928,
        )
    };
    let stack: Mesh =
        (0..4).flat_map(|tier| (0..4 - tier).map(move |nth| (tier, nth))).map(ingot).collect();
    ring_of(4, Vec3::Y, |_| stack.clone()).glowing(0.5)
}

/// A platform on each side of a line that runs along Z, and people waiting.
pub fn station() -> Mesh {
    let mut side = block([12.0, -6.5, 0.0], [10.0, 1.5, 70.0], 0xe8dcc8).and(block(
        [7.6, -5.0, 0.0],
        [1.0, 0.05, 70.0],
        0xffc93d,
    ));
    for nth in 0..5 {
        let z = nth as f32 * 15.0 - 30.0;
        side.add(&block([15.0, -5.0, z], [1.2, 11.0, 1.2], 0x2f9a8a).and(bulb(
            [13.0, 5.0, z],
            0.9,
            0xfffbd0,
        )));
        side.add(&person(nth).turned(Quat::from_rotation_y(TAU / 4.0)).moved(Vec3::new(
            10.0 + (nth % 2) as f32 * 2.0,
            -5.0,
            z + 5.0,
        )));
    }
    side.and(brick([15.0, 2.0, 7.5], [0.4, 3.0, 10.0], 0xd8382f).glowing(0.8)).paired()
}

/// The ribs and masts of a ship, 50 m long.
pub fn wreck() -> Mesh {
    let rib = |nth: i32| {
        let (z, beam) = (nth as f32 * 5.0, 9.0 - (nth * nth) as f32 * 0.25);
        bars(
            &[[0.0, -7.0, z], [beam * 0.7, -5.0, z], [beam, 0.0, z], [beam, 4.0, z]]
                .map(Vec3::from),
            1.1,
            ROOT,
        )
    };
    let keel = [[0.0, 8.0, -32.0], [0.0, -7.0, -22.0], [0.0, -7.0, 24.0], [0.0, 6.0, 26.0]]
        .map(Vec3::from);
    let mast = bar([0.0, -7.0, 9.0], [3.0, 24.0, 12.0], 1.2, ROOT).and(brick(
        [2.0, 15.0, 10.0],
        [16.0, 10.0, 0.3],
        0xe8dcc8,
    ));
    (-4..=4).map(rib).collect::<Mesh>().paired().and(bars(&keel, 1.6, ROOT)).and(mast)
}
