//! The round props, each modelled in a unit box that stands on the origin.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3, vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{bead, blob, block, drum, hoop, rod, turned};

use super::paint::*;
use crate::world::prop::Kind;

/// A prop in the chosen colour, or else its usual one, or else `toy`.
pub fn shape(kind: Kind, chosen: Option<Colour>, toy: Colour) -> Mesh {
    let or = |usual: Colour| chosen.unwrap_or(usual);
    let band = |radius, bottom, top, colour| turned(&[(radius, bottom), (radius, top)], colour);
    match kind {
        Kind::Jar => {
            turned(&[(0.42, 0.0), (0.5, 0.08), (0.5, 0.72), (0.4, 0.86)], or(Colour::hex(0xc23b4e)))
                .and(band(0.505, 0.25, 0.58, CREAM))
                .and(blob(vec3(0.0, 0.41, 0.48), vec3(0.13, 0.1, 0.05), or(TOMATO)))
                .and(drum(0.46, 0.85, 1.0, Finish::Gingham.on(TOMATO)))
        }
        Kind::Tin => drum(0.485, 0.0, 0.99, STEEL)
            .and(band(0.5, 0.08, 0.92, or(toy)))
            .and(band(0.505, 0.38, 0.66, CREAM))
            .and(Mesh::torus(0.48, 0.02, 18).moved(Vec3::Y * 0.99).coloured(STEEL)),
        Kind::Mug => {
            turned(&[(0.42, 0.0), (0.5, 0.1), (0.5, 1.0), (0.42, 1.0), (0.42, 0.92)], or(toy))
                .and(turned(&[(0.42, 0.92), (0.0, 0.92)], WALNUT.shaded(0.6)))
                .and(band(0.505, 0.66, 0.78, CREAM))
                .and(hoop(vec3(0.52, 0.52, 0.0), 0.24, 0.06, or(toy)))
        }
        Kind::Plates => (0..4_u8)
            .map(|plate| {
                let y = f32::from(plate) / 4.0;
                turned(&[(0.0, y), (0.36, y), (0.5, y + 0.18), (0.5, y + 0.25)], CREAM)
                    .and(turned(&[(0.5, y + 0.25), (0.42, y + 0.25)], or(SKY)))
                    .and(turned(&[(0.42, y + 0.25), (0.0, y + 0.24)], CREAM))
            })
            .collect(),
        Kind::Bottle => {
            turned(&[(0.5, 0.0), (0.5, 0.58), (0.4, 0.68), (0.2, 0.76), (0.18, 0.92)], or(LEAF))
                .and(band(0.505, 0.18, 0.46, CREAM))
                .and(drum(0.23, 0.9, 1.0, BRASS))
        }
        Kind::Spool => (0..8_u8)
            .map(|turn| {
                let y = 0.1 + f32::from(turn) / 10.0;
                turned(&[(0.39, y), (0.43, y + 0.05), (0.39, y + 0.1)], or(toy))
            })
            .chain([
                drum(0.5, 0.0, 0.1, OAK),
                drum(0.5, 0.9, 1.0, OAK),
                drum(0.1, 1.0, 1.001, COCOA),
            ])
            .collect(),
        Kind::Roll => drum(0.5, 0.0, 1.0, or(Colour::hex(0xfffaf5)))
            .and(drum(0.19, 1.0, 1.003, OAK))
            .and(drum(0.15, 1.0, 1.006, WALNUT.shaded(0.6)))
            .and(block(vec3(0.49, 0.0, 0.25), vec3(0.015, 1.0, 0.5), or(Colour::hex(0xfffaf5)))),
        Kind::Plant => plant(or(Colour::hex(0xd9784a))),
        Kind::Lamp => turned(
            &[(0.36, 0.0), (0.36, 0.04), (0.1, 0.08), (0.26, 0.28), (0.05, 0.5), (0.05, 0.7)],
            or(toy),
        )
        .and(
            turned(&[(0.0, 0.6), (0.5, 0.6), (0.3, 1.0), (0.0, 1.0)], Colour::hex(0xffe2a0))
                .glowing(0.85),
        ),
        Kind::Teapot => blob(Vec3::Y * 0.44, vec3(0.5, 0.46, 0.5), or(SKY))
            .and(drum(0.3, 0.0, 0.88, CREAM))
            .and(band(0.512, 0.39, 0.49, CREAM))
            .and(bead(Vec3::Y * 0.94, 0.07, or(SKY)))
            .and(rod(vec3(0.35, 0.35, 0.0), vec3(0.72, 0.75, 0.0), 0.101, or(SKY)))
            .and(hoop(vec3(-0.5, 0.5, 0.0), 0.22, 0.05, or(SKY))),
        Kind::Duck => duck(or(Colour::hex(0xffdf45))),
        Kind::Tap => tap(),
        _ => blob(Vec3::Y * 0.48, vec3(0.52, 0.48, 0.52), or(TOMATO))
            .and(rod(Vec3::Y * 0.9, vec3(0.05, 1.14, 0.0), 0.03, WALNUT))
            .and(blob(vec3(0.17, 1.06, 0.0), vec3(0.14, 0.03, 0.08), LEAF)),
    }
}

fn plant(pot: Colour) -> Mesh {
    let leaf = |index: u8| {
        let (turn, droop) = (f32::from(index) * 2.4, 0.15 + f32::from(index) * 0.1);
        Mesh::ball(1.0, 8)
            .scaled(vec3(0.17, 0.55, 0.04))
            .moved(Vec3::Y * 0.55)
            .turned(Quat::from_rotation_y(turn) * Quat::from_rotation_x(droop))
            .moved(Vec3::Y * 0.9)
            .coloured(LEAF.shaded(0.85 + f32::from(index % 3) * 0.14))
    };
    turned(&[(0.36, 0.0), (0.46, 0.78), (0.5, 0.78), (0.5, 1.0), (0.43, 1.0)], pot)
        .and(turned(&[(0.43, 0.99), (0.0, 0.99)], COCOA))
        .and((0..9).map(leaf).collect())
}

fn duck(colour: Colour) -> Mesh {
    let side = blob(vec3(0.36, 0.36, 0.08), vec3(0.1, 0.16, 0.26), colour.shaded(0.93)).and(bead(
        vec3(0.15, 0.86, -0.41),
        0.04,
        COCOA,
    ));
    blob(Vec3::Y * 0.3, vec3(0.42, 0.32, 0.52), colour)
        .and(blob(vec3(0.0, 0.78, -0.22), vec3(0.24, 0.28, 0.24), colour))
        .and(blob(vec3(0.0, 0.72, -0.48), vec3(0.151, 0.06, 0.14), Colour::hex(0xff8a3d)))
        .and(blob(vec3(0.0, 0.52, 0.46), vec3(0.12, 0.17, 0.1), colour))
        .and(side.paired())
}

/// Its spout reaches toward -Z.
fn tap() -> Mesh {
    let bend = |step: u8| {
        let angle = f32::from(step) * 0.55;
        vec3(0.0, 0.7 + angle.sin() * 0.28, (angle.cos() - 1.0) * 0.35)
    };
    let pipe =
        |step| rod(bend(step), bend(step + 1), 0.11, BRASS).and(bead(bend(step), 0.11, BRASS));
    let spout = (0..6).map(pipe).collect::<Mesh>().scaled(vec3(1.8, 1.0, 1.0));
    drum(0.12, 0.0, 0.7, BRASS)
        .and(drum(0.2, 0.0, 0.12, BRASS))
        .scaled(vec3(1.8, 1.0, 1.0))
        .and(spout)
}
