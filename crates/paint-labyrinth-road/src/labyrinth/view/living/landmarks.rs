//! The meshes of living islands: one landmark for each kind, and their furniture.

use std::f32::consts::{FRAC_PI_2, TAU};

use oddmoves_core::glam::{Quat, Vec2, Vec3, vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{bead, blob, block, brick, drum, rod, spike, turned};

const WOOD: u32 = 0x8a5a36;
const IRON: u32 = 0x4a4658;
const RED: u32 = 0xe2403f;
const CREAM: u32 = 0xffeed2;
const LAMP: u32 = 0xffd870;

/// In the order of `Kind`. Each stands on one tile, and leans away from the camera.
pub const ALL: [fn() -> Mesh; 9] =
    [cottage, peacock, adder, toadstool, pagoda, scarecrow, wreck, icicle, belfry];

fn cottage() -> Mesh {
    drum(0.75, 0.0, 1.4, CREAM)
        .and(turned(&[(1.15, 1.25), (0.7, 2.1), (0.0, 2.9)], 0xd8a04a))
        .and(block([0.5, 1.8, 0.0], [0.25, 1.0, 0.25], RED))
        .and(blob([0.0, 0.4, 0.7], [0.26, 0.42, 0.1], 0x3f7fc4))
        .and(bead([0.48, 0.85, 0.52], 0.15, LAMP).paired().glowing(1.0))
        .moved(Vec3::NEG_Z * 0.3)
}

/// Clipped from box.
fn peacock() -> Mesh {
    let feather = |index: i32| {
        let way = Vec2::from_angle(FRAC_PI_2 + index as f32 * 0.42) * 1.6;
        let (root, tip) = (vec3(0.0, 1.3, -0.3), vec3(way.x, 1.4 + way.y, -0.7));
        rod(root, tip, 0.2, 0x3fae78).and(bead(tip, 0.27, 0x4fd2ff).glowing(0.9))
    };
    (-3..=3)
        .map(feather)
        .collect::<Mesh>()
        .and(turned(&[(0.3, 0.0), (0.55, 0.7), (0.0, 0.7)], 0xc4705a))
        .and(blob([0.0, 1.25, 0.0], [0.5, 0.55, 0.55], 0x2f8ac0))
        .and(rod(vec3(0.0, 1.4, 0.2), vec3(0.0, 2.2, 0.35), 0.15, 0x2f8ac0))
        .and(bead([0.0, 2.3, 0.4], 0.24, 0x2f8ac0))
        .and(bead([0.0, 2.25, 0.66], 0.08, LAMP))
}

fn adder() -> Mesh {
    let coil = |index: i32| {
        let turn = Vec2::from_angle(index as f32 * 0.9) * (0.55 - 0.025 * index as f32);
        let colour = if index % 2 == 0 { 0xb4a0f0 } else { 0x6a54b8 };
        bead([turn.x, 0.3 + 0.19 * index as f32, turn.y], 0.38, colour)
    };
    (0..14)
        .map(coil)
        .collect::<Mesh>()
        .and(blob([0.0, 3.1, 0.3], [0.5, 0.35, 0.7], 0xb4a0f0))
        .and(bead([0.27, 3.35, 0.55], 0.13, LAMP).paired().glowing(1.0))
        .and(brick([0.0, 3.0, 1.15], [0.08, 0.04, 0.5], RED))
}

fn toadstool() -> Mesh {
    let spot = |index: i32| {
        let turn = Vec2::from_angle(index as f32 * TAU / 6.0) * 1.0;
        blob([turn.x, 2.72, turn.y], [0.24, 0.1, 0.24], 0xffffff).glowing(1.0)
    };
    (0..6)
        .map(spot)
        .collect::<Mesh>()
        .and(turned(&[(0.5, 0.0), (0.3, 1.0), (0.35, 2.2)], CREAM))
        .and(turned(&[(0.0, 2.1), (1.6, 2.1), (1.2, 2.6), (0.6, 2.9), (0.0, 3.0)], 0x30d8c0))
}

fn pagoda() -> Mesh {
    let storey = |index: i32| {
        let (floor, width) = (index as f32 * 1.35, 1.0 - 0.2 * index as f32);
        let tiles = if index % 2 == 0 { 0x2fb0a8 } else { RED };
        let roof =
            turned(&[(width, floor + 1.05), (width * 0.3, floor + 1.4), (0.0, floor + 1.7)], tiles);
        let lanterns = bead([width, floor + 0.8, 0.0], 0.16, 0xff7ad9).paired();
        drum(width * 0.6, floor, floor + 1.1, LAMP).and(lanterns).glowing(1.0).and(roof)
    };
    (0..3).map(storey).collect()
}

fn scarecrow() -> Mesh {
    rod(Vec3::ZERO, Vec3::Y * 2.4, 0.08, WOOD)
        .and(brick([0.0, 2.0, 0.0], [2.4, 0.3, 0.25], 0x4f7fd0))
        .and(spike([0.0, 0.9, 0.0], 0.6, 1.7, 0x4f7fd0))
        .and(blob([0.0, 2.65, 0.0], [0.58, 0.48, 0.52], 0xff8a2a))
        .and(bead([0.2, 2.82, 0.42], 0.11, 0xfff6a0).paired().glowing(1.0))
        .and(brick([0.0, 2.55, 0.48], [0.42, 0.08, 0.1], 0xfff6a0).glowing(1.0))
        .and(spike([0.0, 3.0, -0.15], 0.6, 0.6, 0xd8b060))
}

fn wreck() -> Mesh {
    let hull =
        turned(&[(0.0, 0.0), (0.5, 0.0), (0.8, 0.9), (0.0, 0.8)], WOOD).scaled(vec3(2.2, 1.0, 0.8));
    hull.and(rod(Vec3::ZERO, Vec3::Y * 3.8, 0.08, WOOD))
        .and(brick([0.1, 2.5, 0.1], [1.7, 1.4, 0.04], CREAM))
        .and(brick([0.4, 3.6, 0.0], [0.7, 0.3, 0.04], RED))
        .and(bead([0.7, 0.5, 0.52], 0.12, 0x6ff0e0).paired().glowing(1.0))
        .turned(Quat::from_rotation_z(0.25))
}

fn icicle() -> Mesh {
    let shard = |(lean, height): (f32, f32)| {
        spike([0.0; 3], 0.42, height, 0xa8e4ff).turned(Quat::from_rotation_z(lean)).faceted()
    };
    [(0.0, 4.4), (0.4, 2.8), (-0.35, 3.2), (0.8, 1.7), (-0.8, 1.9)]
        .map(shard)
        .into_iter()
        .collect::<Mesh>()
        .glowing(0.6)
}

fn belfry() -> Mesh {
    block([0.7, 0.0, 0.0], [0.22, 3.0, 0.3], WOOD)
        .paired()
        .and(brick([0.0, 3.0, 0.0], [2.1, 0.25, 0.5], RED))
        .and(turned(&[(0.58, 1.7), (0.4, 2.0), (0.32, 2.6), (0.0, 2.85)], 0xffc94a).glowing(0.9))
        .and(bead([0.0, 1.6, 0.0], 0.14, IRON))
}

/// A lighthouse with no flame in it.
pub fn tower() -> Mesh {
    let band = |index: i32| {
        let ring = |step: i32| (0.85 - 0.07 * step as f32, 0.3 + 0.65 * step as f32);
        turned(&[ring(index), ring(index + 1)], if index % 2 == 0 { RED } else { CREAM })
    };
    (0..5)
        .map(band)
        .collect::<Mesh>()
        .and(drum(1.0, 0.0, 0.35, 0xa9a6ad))
        .and(drum(0.72, 3.5, 3.64, IRON))
        .and(block([0.45, 3.6, 0.0], [0.06, 1.0, 0.06], IRON).paired())
        .and(spike([0.0, 4.6, 0.0], 0.55, 0.5, RED))
        .and(blob([0.0, 0.6, 0.8], [0.28, 0.45, 0.1], IRON))
}

pub fn brazier() -> Mesh {
    turned(
        &[(0.34, 0.0), (0.1, 0.15), (0.1, 0.45), (0.45, 0.8), (0.36, 0.8), (0.0, 0.65)],
        0x8a7a78,
    )
}

pub fn flame() -> Mesh {
    spike([0.0; 3], 0.32, 0.85, 0xff9a2e)
        .and(spike([0.14, 0.0, 0.1], 0.2, 0.6, 0xffe060))
        .and(spike([-0.15, 0.0, -0.05], 0.2, 0.5, 0xffe060))
        .glowing(1.0)
}

pub fn teasel() -> Mesh {
    let stem = |tip: Vec3| {
        rod(Vec3::ZERO, tip, 0.03, 0x7fb060)
            .glowing(0.4)
            .and(blob(tip, [0.13, 0.2, 0.13], 0xc8ff7a).glowing(1.0))
    };
    [vec3(0.0, 1.1, -0.2), vec3(0.35, 0.8, 0.0), vec3(-0.35, 0.7, 0.0)]
        .map(stem)
        .into_iter()
        .collect()
}

pub fn boat() -> Mesh {
    turned(&[(0.3, 0.0), (0.55, 0.3), (0.46, 0.3), (0.3, 0.04), (0.0, 0.04)], RED)
        .scaled(vec3(2.0, 1.0, 1.05))
        .and(rod(vec3(0.8, 0.0, 0.0), vec3(0.8, 1.2, 0.0), 0.04, WOOD))
        .and(bead([0.8, 1.25, 0.0], 0.12, LAMP).glowing(1.0))
}

/// Dibble, from the waist up, facing +Z.
pub fn mole() -> Mesh {
    blob([0.0, 0.35, 0.0], [0.4, 0.55, 0.38], 0x6a5f80)
        .and(blob([0.0, 0.62, 0.38], [0.12, 0.1, 0.2], 0xff9aa8))
        .and(bead([0.15, 0.76, 0.28], 0.085, 0xe8f8ff).paired().glowing(1.0))
        .and(blob([0.4, 0.35, 0.2], [0.15, 0.08, 0.15], 0xffb8b0).paired())
        .and(drum(0.42, 0.88, 0.92, 0xe8c870).moved(Vec3::NEG_Z * 0.15))
        .and(drum(0.22, 0.9, 1.1, 0xe8c870).moved(Vec3::NEG_Z * 0.15))
}

pub fn molehill() -> Mesh {
    spike([0.0; 3], 0.6, 0.4, 0x9a6a42).faceted()
}

pub fn watering_can() -> Mesh {
    drum(0.2, -0.2, 0.2, 0x5fc0e8)
        .and(rod(vec3(0.15, -0.1, 0.0), vec3(0.5, 0.2, 0.0), 0.04, 0x5fc0e8))
        .and(bead([0.52, 0.22, 0.0], 0.09, 0xe8f8ff))
}
