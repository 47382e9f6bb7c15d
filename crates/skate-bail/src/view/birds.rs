//! The birds and what they wear. Each is about a metre tall, centred on the origin, facing -Z.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob, drum, spike};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::{CORAL, CREAM, INK, TEAL, YELLOW};
use crate::world::level::Species;

pub const BLUE: Colour = Colour::hex(0x55b4ff);
const ORANGE: Colour = Colour::hex(0xff9a2e);
/// Where a hat sits.
pub const CROWN: Vec3 = Vec3::new(0.0, 0.4, -0.05);

pub fn body(coat: Colour, belly: Colour) -> Mesh {
    let feather = |turn: f32| {
        let quill = blob([0.0, 0.0, 0.2], [0.06, 0.025, 0.2], coat.shaded(0.72));
        let fanned = Quat::from_rotation_x(-0.45) * Quat::from_rotation_y(turn);
        quill.turned(fanned).moved(Vec3::new(0.0, -0.14, 0.22))
    };
    blob([0.0, -0.08, 0.0], [0.34, 0.33, 0.35], coat)
        .and(blob([0.0, -0.11, -0.09], [0.28, 0.27, 0.29], belly))
        .and([-0.4, 0.0, 0.4].map(feather).into_iter().collect())
}

pub fn legs() -> Mesh {
    let shin = Mesh::beam(Vec3::new(0.11, -0.3, 0.0), Vec3::new(0.11, -0.53, 0.0), 0.035);
    shin.coloured(ORANGE).and(blob([0.11, -0.53, -0.04], [0.07, 0.025, 0.1], ORANGE)).paired()
}

pub fn shoulder(side: f32) -> Vec3 {
    Vec3::new(side * 0.31, 0.05, 0.0)
}

/// Left, then right.
pub fn wings(coat: Colour) -> [GpuMesh; 2] {
    [-1.0, 1.0].map(|side| GpuMesh::with_levels(&wing(coat).scaled(Vec3::new(side, 1.0, 1.0))))
}

/// The right wing, hanging from its shoulder.
fn wing(coat: Colour) -> Mesh {
    blob([0.02, -0.13, 0.04], [0.05, 0.2, 0.17], coat.shaded(0.78)).and(blob(
        [0.03, -0.24, 0.1],
        [0.035, 0.12, 0.09],
        CREAM,
    ))
}

/// A pair, open and shut, for any [`head`].
pub struct Eyes([GpuMesh; 2]);

impl Eyes {
    pub fn new() -> Self {
        let glint = blob([0.135, 0.275, -0.268], [0.018; 3], Colour::WHITE).glowing(0.6);
        let open = blob([0.125, 0.25, -0.235], [0.05, 0.062, 0.045], INK).and(glint);
        let lid =
            [[0.07, 0.235, -0.285], [0.125, 0.275, -0.25], [0.18, 0.235, -0.215]].map(Vec3::from);
        let shut = lid.windows(2).map(|ends| Mesh::beam(ends[0], ends[1], 0.028).coloured(INK));
        Self([open, shut.collect()].map(|eye| GpuMesh::with_levels(&eye.paired())))
    }

    pub fn draw(&self, head: Mat4, is_shut: bool, frame: &mut Frame) {
        frame.draw(&self.0[usize::from(is_shut)], head);
    }
}

pub fn is_blinking(seconds: f32) -> bool {
    seconds.rem_euclid(3.1) > 2.96
}

/// With no eyes. `beak` is its width and length.
pub fn head(coat: Colour, face: Colour, beak: (f32, f32), bill: Colour) -> Mesh {
    let cheek = blob([0.185, 0.16, -0.195], [0.045, 0.035, 0.04], Colour::hex(0xff9aa8));
    let bill = spike([0.0; 3], beak.0, beak.1, bill).turned(Quat::from_rotation_x(-1.7));
    blob([0.0, 0.2, -0.04], [0.255, 0.245, 0.25], coat)
        .and(blob([0.0, 0.18, -0.095], [0.225, 0.19, 0.205], face))
        .and(cheek.paired())
        .and(bill.moved(Vec3::new(0.0, 0.19, -0.26)))
}

pub fn collar(colour: Colour) -> Mesh {
    Mesh::torus(0.24, 0.06, 16).moved(Vec3::new(0.0, 0.08, -0.03)).coloured(colour)
}

/// In the order of [`crate::HATS`].
pub fn hats() -> [Mesh; crate::HATS.len()] {
    let point =
        |step| spike([0.13, 0.08, 0.0], 0.05, 0.14, YELLOW).turned(Quat::from_rotation_y(step));
    [
        blob([0.0; 3], [0.19, 0.17, 0.19], CORAL).and(drum(0.2, -0.04, 0.02, CREAM)).and(blob(
            [0.0, 0.21, 0.0],
            [0.07; 3],
            CREAM,
        )),
        blob([0.0; 3], [0.19, 0.13, 0.19], YELLOW)
            .and(blob([0.0, -0.01, -0.19], [0.14, 0.02, 0.14], CORAL))
            .and(drum(0.015, 0.1, 0.22, INK))
            .and(blob([0.11, 0.22, 0.0], [0.11, 0.012, 0.035], TEAL).paired()),
        drum(0.24, 0.0, 0.02, INK)
            .and(drum(0.14, 0.0, 0.3, INK))
            .and(drum(0.145, 0.03, 0.09, CORAL)),
        spike([0.0; 3], 0.15, 0.38, TEAL).and(blob([0.0, 0.38, 0.0], [0.05; 3], YELLOW)),
        drum(0.17, 0.0, 0.09, YELLOW).and((0..6).map(|step| point(step as f32 * 1.047)).collect()),
    ]
}

/// Every hat in the wardrobe's order: those of the stand, each bird's own, and pinball's prize.
pub fn wardrobe() -> impl Iterator<Item = Mesh> {
    use Species::*;
    let givers = [Owl, Robin, Cardinal, Duck, Toucan, Flamingo, Penguin, Puffin, Crow, Parrot];
    let tip = Vec3::new(0.2, 0.36, 0.0);
    let antenna = Mesh::beam(Vec3::new(0.08, -0.02, 0.0), tip, 0.025).coloured(INK);
    let antennae = antenna.and(blob(tip, [0.08; 3], TEAL).glowing(0.8)).paired();
    hats().into_iter().chain(givers.map(|species| giver(species).hat)).chain([antennae])
}

/// A bird that gives missions.
pub struct Giver {
    /// With no eyes or wings.
    pub body: Mesh,
    pub coat: Colour,
    pub hat: Mesh,
    pub hat_seat: Vec3,
}

pub fn giver(species: Species) -> Giver {
    let lens = Mesh::torus(0.085, 0.014, 12).turned(Quat::from_rotation_x(FRAC_PI_2));
    let glasses = lens.moved(Vec3::new(0.11, -0.15, -0.25)).paired().coloured(INK);
    let brim = |radius, colour| drum(radius, 0.0, 0.025, colour);
    let dome = |colour| blob([0.0; 3], [0.2, 0.17, 0.2], colour);
    let board = Mesh::cuboid(Vec3::new(0.55, 0.03, 0.55)).moved(Vec3::Y * 0.1).coloured(INK);
    let cans = blob([0.27, -0.17, 0.0], [0.07, 0.11, 0.11], CORAL).paired();
    let band = Mesh::torus(0.26, 0.025, 14).turned(Quat::from_rotation_x(FRAC_PI_2));
    let (coat, belly, beak, bill, neck, wears) = match species {
        Species::Owl => (
            0xa9744a,
            0xf5dfb8,
            (0.05, 0.1),
            0xffc23d,
            0.0,
            board.and(dome(INK).scaled(Vec3::splat(0.7))).and(glasses),
        ),
        Species::Robin => (
            0x8a6a52,
            0xff7a45,
            (0.04, 0.14),
            0x4a3a30,
            0.0,
            blob([0.06, 0.07, 0.0], [0.3, 0.09, 0.3], CORAL).and(drum(0.02, 0.1, 0.22, CORAL)),
        ),
        Species::Cardinal => (
            0xe8352f,
            0xff6a55,
            (0.08, 0.13),
            0xffa53d,
            0.0,
            spike([0.0; 3], 0.1, 0.35, CORAL)
                .and(cans)
                .and(band.moved(Vec3::Y * -0.19).coloured(INK)),
        ),
        Species::Duck => (
            0xffe27a,
            0xfff3c2,
            (0.12, 0.22),
            0xff8a2e,
            0.08,
            drum(0.15, 0.0, 0.25, CREAM).and(blob([0.0, 0.3, 0.0], [0.25, 0.14, 0.25], CREAM)),
        ),
        Species::Toucan => {
            (0x2e2e40, 0xffe9a0, (0.12, 0.6), 0xff9a1f, 0.0, brim(0.42, YELLOW).and(dome(YELLOW)))
        }
        Species::Flamingo => (
            0xff8fb8,
            0xffc4d8,
            (0.06, 0.28),
            0x3a3048,
            0.55,
            brim(0.3, CREAM).and(blob([0.1, 0.25, 0.05], [0.04, 0.26, 0.09], TEAL)),
        ),
        Species::Penguin => (
            0x33405e,
            0xffffff,
            (0.05, 0.17),
            0xff9a2e,
            0.05,
            brim(0.27, YELLOW).and(dome(YELLOW)).and(blob([0.0, 0.08, -0.19], [0.06; 3], CREAM)),
        ),
        Species::Puffin => (
            0x26283a,
            0xf4f4f8,
            (0.13, 0.22),
            0xff5533,
            0.0,
            drum(0.18, 0.0, 0.1, INK).and(drum(0.27, 0.1, 0.16, CREAM)),
        ),
        Species::Crow => (
            0x3b3560,
            0x565080,
            (0.06, 0.28),
            0x22202e,
            0.05,
            brim(0.36, Colour::hex(0x8a5be0)).and(spike(
                [0.0; 3],
                0.18,
                0.55,
                Colour::hex(0x8a5be0),
            )),
        ),
        Species::Parrot => (
            0x3fc45a,
            0xffe14d,
            (0.09, 0.16),
            0xf2e6d0,
            0.0,
            blob([0.0, 0.08, 0.0], [0.4, 0.16, 0.12], INK).and(blob(
                [0.0, 0.1, -0.11],
                [0.06; 3],
                CREAM,
            )),
        ),
    };
    let ([coat, belly, bill], lift) = ([coat, belly, bill].map(Colour::hex), Vec3::Y * neck);
    let top =
        head(coat, belly, beak, bill).moved(lift).and(drum(0.08, 0.0, 0.0 + neck + 0.1, coat));
    Giver { body: body(coat, belly).and(legs()).and(top), coat, hat: wears, hat_seat: CROWN + lift }
}

/// Centred on the deck.
pub fn board() -> Mesh {
    let plank = |length| Mesh::rounded_cuboid(Vec3::new(0.44, 0.04, length), 0.02);
    let tip = blob([0.0; 3], [0.22, 0.025, 0.22], CORAL).turned(Quat::from_rotation_x(-0.3));
    let wheel = Mesh::cylinder(0.07, 0.08, 10).turned(Quat::from_rotation_z(FRAC_PI_2));
    let axle = Mesh::cuboid(Vec3::new(0.36, 0.07, 0.05)).moved(Vec3::new(0.0, -0.07, 0.28));
    let half = wheel
        .moved(Vec3::new(0.19, -0.11, 0.28))
        .coloured(YELLOW)
        .paired()
        .and(axle.coloured(CREAM))
        .and(tip.moved(Vec3::new(0.0, 0.015, 0.42)));
    let grip = Mesh::cuboid(Vec3::new(0.36, 0.01, 0.74)).moved(Vec3::Y * 0.02).coloured(INK);
    plank(0.84)
        .coloured(CORAL)
        .and(grip)
        .and(half.clone().scaled(Vec3::new(1.0, 1.0, -1.0)))
        .and(half)
}
