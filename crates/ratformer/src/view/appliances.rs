//! The guises: parts of the building, and the landmarks of its rooms. Each faces +Z.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3, vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{bead, blob, block, drum, hoop, pad, rod, turned};

use super::paint::*;
use crate::world::prop::{Guise, Prop};

const ENAMEL: Colour = Colour::hex(0xeef3ee);
const SOOT: Colour = Colour::hex(0x3d3a48);
const CRUST: Colour = Colour::hex(0xb8722f);

pub fn shape(guise: Guise, size: Vec3, chosen: Option<Colour>) -> Mesh {
    let or = |usual: Colour| chosen.unwrap_or(usual);
    match guise {
        Guise::Wall => block(Vec3::ZERO, size, Finish::Wall.on(or(Colour::hex(0xf6cf86)))),
        Guise::Earth | Guise::Bank => {
            block(Vec3::ZERO, size, Finish::Pores.on(or(Colour::hex(0xb9825a))))
        }
        Guise::Lino => lino(size, or(Colour::hex(0xa8554a))),
        Guise::Fridge => fridge(size, or(Colour::hex(0xbfe6dc))),
        Guise::Stove => stove(size, or(ENAMEL)),
        Guise::Toaster => toaster(size, or(TOMATO)),
        Guise::Toast => pad(Vec3::ZERO, size, 0.3, CRUST).and(pad(
            Vec3::Y * 0.2,
            size + vec3(-0.5, -0.17, -0.5),
            0.1,
            Finish::Pores.on(CHEDDAR.mix(CREAM, 0.55)),
        )),
        Guise::Drawer => drawer(size, or(Colour::hex(0x7dbfa8))),
        Guise::Clock => grandfather_clock(size, or(WALNUT)),
        Guise::Cushion => cushion(size, or(TOMATO)),
        Guise::Stool => stool(size, or(OAK)),
        Guise::Pot => pot(or(Colour::hex(0xd9824a))).scaled(size),
        Guise::Candle => candle(size, or(CREAM)),
        Guise::Cake => cake(size, or(PINK)),
        Guise::Cheese => wheel().scaled(size),
    }
}

/// Chequered above, and boards below.
fn lino(size: Vec3, colour: Colour) -> Mesh {
    let half = size.with_y(size.y / 2.0);
    block(Vec3::ZERO, half, Finish::Wood.on(WALNUT)).and(block(
        Vec3::Y * half.y,
        half,
        Finish::Chequer.on(colour),
    ))
}

fn fridge(size: Vec3, colour: Colour) -> Mesh {
    let (front, seam) = (size.z / 2.0, size.y * 0.68);
    let handle = |from: f32, to: f32| {
        pad(vec3(-size.x * 0.38, from, front), vec3(0.45, to - from, 0.5), 0.2, STEEL)
    };
    let magnet = |(x, y, toy): (f32, f32, usize)| {
        let at = vec3(x * size.x, y * size.y, front);
        block(at - Vec3::Y * 2.2, vec3(1.9, 2.4, 0.06), CREAM).glowing(0.25).and(bead(
            at,
            0.32,
            TOY_COLOURS[toy],
        ))
    };
    pad(Vec3::ZERO, size, 0.45, colour)
        .and(
            block(vec3(0.0, seam, front), vec3(size.x - 0.5, 0.22, 0.08), CHEDDAR.mix(CREAM, 0.6))
                .glowing(1.0),
        )
        .and(handle(seam - 5.5, seam - 1.0))
        .and(handle(seam + 1.0, seam + 3.5))
        .and(
            [(0.1, 0.6, 0), (0.27, 0.42, 1), (-0.08, 0.33, 2), (0.18, 0.9, 4)]
                .into_iter()
                .map(magnet)
                .collect(),
        )
}

fn stove(size: Vec3, colour: Colour) -> Mesh {
    let (front, top) = (size.z / 2.0, size.y - 0.3);
    let knob =
        |x: f32| rod(vec3(x, top - 0.8, front), vec3(x, top - 0.8, front + 0.3), 0.35, TOMATO);
    let door = |share: f32, depth: f32, colour| {
        block(
            vec3(0.0, size.y * (0.42 - share * 0.3), front),
            vec3(size.x * share * 0.85, size.y * share * 0.6, depth),
            colour,
        )
    };
    block(Vec3::ZERO, size.with_y(top), colour)
        .and(block(Vec3::Y * top, size.with_y(0.3), SOOT))
        .and(door(1.0, 0.1, SOOT))
        .and(door(0.75, 0.16, Colour::hex(0xff8f3a)).glowing(0.9))
        .and(bays(size.x - 1.0, 2.0).0.map(knob).collect())
}

fn toaster(size: Vec3, colour: Colour) -> Mesh {
    let lever = block(vec3(size.x / 2.0, size.y * 0.6, 0.0), vec3(0.7, 0.25, 0.9), SOOT);
    pad(Vec3::Y * 0.15, size - Vec3::Y * 0.15, 0.5, colour)
        .and(block(Vec3::ZERO, (size - 0.3).with_y(0.3), SOOT))
        .and(
            block(Vec3::Y * (size.y - 0.1), (size - 0.7).with_y(0.12), Colour::hex(0xff7a2a))
                .glowing(1.0),
        )
        .and(on_each_side(size, |width| {
            block(Vec3::Y * size.y * 0.35, vec3(width - 1.0, 0.2, 0.06), STEEL)
        }))
        .and(lever)
}

/// Full of folded cloths, which are what the rat stands on.
fn drawer(size: Vec3, paint: Colour) -> Mesh {
    let face = vec3(0.0, 0.0, size.z / 2.0 - 0.1);
    block(Vec3::ZERO, size - vec3(0.2, 0.08, 0.2), Finish::Wood.on(OAK))
        .and(block(Vec3::Y * 0.3, size - vec3(0.8, 0.3, 0.8), Finish::Gingham.on(SKY)))
        .and(block(face, size.with_z(0.24), paint))
        .and(bead(face + vec3(0.0, size.y / 2.0, 0.25), 0.24, BRASS))
}

fn grandfather_clock(size: Vec3, wood: Colour) -> Mesh {
    let (front, radius) = (size.z / 2.0, size.x * 0.4);
    let face = vec3(0.0, size.y - size.x * 0.55, front + 0.1);
    let hand = |x: f32, y: f32| rod(face, face + vec3(x, y, 0.0) * radius, 0.1, COCOA);
    let bob = vec3(size.x * 0.08, size.y * 0.25, front + 0.1);
    let band = |y: f32| block(Vec3::Y * y, (size + 0.16).with_y(0.5), wood.shaded(0.7));
    block(Vec3::ZERO, size, Finish::Wood.on(wood))
        .and(block(
            vec3(0.0, size.y * 0.14, front),
            vec3(size.x * 0.6, size.y * 0.86 - size.x * 1.3, 0.08),
            COCOA,
        ))
        .and(rod(face.with_z(front), face, radius, CREAM).glowing(0.5))
        .and(hoop(face, radius, 0.2, BRASS))
        .and(hand(0.45, 0.25).and(hand(-0.2, 0.78)))
        .and(rod(bob, face.with_y(size.y - size.x * 1.3), 0.09, BRASS))
        .and(blob(bob, vec3(size.x * 0.18, size.x * 0.18, 0.15), BRASS).glowing(0.3))
        .and([0.0, size.y - size.x * 1.2, size.y - 0.52].into_iter().map(band).collect())
}

fn cushion(size: Vec3, colour: Colour) -> Mesh {
    let tassel =
        |(x, z): (f32, f32)| bead(size * vec3(x, 0.5, z) * vec3(0.48, 1.0, 0.48), 0.25, CHEDDAR);
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
    pad(Vec3::ZERO, size, 0.5, Finish::Wallpaper.on(colour))
        .and(corners.into_iter().map(tassel).collect())
}

/// A bare table.
fn stool(size: Vec3, wood: Colour) -> Mesh {
    let timber = Prop::TABLE_TIMBER.min(size.min_element() / 2.0);
    let leg = |(x, z): (f32, f32)| {
        block(
            (size / 2.0 - timber * 1.5) * vec3(x, 0.0, z),
            vec3(timber, size.y - timber, timber),
            wood.shaded(0.75),
        )
    };
    let legs: Mesh =
        [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].into_iter().map(leg).collect();
    legs.and(pad(Vec3::Y * (size.y - timber), size.with_y(timber), 0.15, Finish::Wood.on(wood)))
}

fn pot(colour: Colour) -> Mesh {
    let handle = hoop(Vec3::ZERO, 0.11, 0.025, SOOT)
        .turned(Quat::from_rotation_x(1.571))
        .moved(vec3(0.52, 0.8, 0.0));
    turned(&[(0.44, 0.0), (0.5, 0.08), (0.5, 0.9)], colour)
        .and(drum(0.515, 0.9, 0.97, STEEL))
        .and(drum(0.46, 0.97, 1.0, colour.shaded(0.85)))
        .and(handle.paired())
}

fn candle(size: Vec3, wax: Colour) -> Mesh {
    let (radius, top) = (size.x / 2.0, Vec3::Y * size.y);
    drum(radius, 0.0, size.y, wax)
        .glowing(0.35)
        .and(drum(radius * 1.5, 0.0, 0.12, BRASS))
        .and(blob(top + Vec3::Y * 0.45, vec3(0.17, 0.42, 0.17), Colour::hex(0xffd45a)).glowing(1.0))
}

/// One tier: sponge, jam and icing, with cherries round its side.
fn cake(size: Vec3, icing: Colour) -> Mesh {
    let radius = size.x / 2.0;
    let cherries = (radius * 3.0).clamp(5.0, 30.0) as u8;
    let cherry = |step: u8| {
        let out =
            Quat::from_rotation_y(f32::from(step) / f32::from(cherries) * std::f32::consts::TAU)
                * Vec3::X;
        Mesh::ball(0.28, 8)
            .moved(out * radius * 0.99 + Vec3::Y * (size.y - 0.35))
            .coloured(if step.is_multiple_of(2) { TOMATO } else { CREAM })
    };
    let layer = |bottom: f32, top: f32, by: f32, colour| {
        Mesh::cylinder(radius + by, size.y * (top - bottom), 28)
            .moved(Vec3::Y * size.y * (top + bottom) / 2.0)
            .coloured(colour)
    };
    layer(0.0, 0.7, -0.06, Colour::hex(0xf5cf8a))
        .and(layer(0.3, 0.42, -0.02, Colour::hex(0xc23b4e)))
        .and(layer(0.7, 1.0, 0.0, icing))
        .and((0..cherries).map(cherry).collect())
}

/// A whole cheese, in a unit box.
pub fn wheel() -> Mesh {
    let side_hole = |step: u8| {
        let hole = blob([0.0, 0.3 + 0.2 * f32::from(step % 3), 0.49], [0.06, 0.14, 0.02], 0xd98a14);
        hole.turned(Quat::from_rotation_y(f32::from(step) * 0.7))
    };
    let hole = |step: u8| {
        let (turn, out) = (f32::from(step) * 2.4, 0.1 + 0.035 * f32::from(step));
        blob(
            Quat::from_rotation_y(turn) * vec3(out, 0.99, 0.0),
            vec3(0.05, 0.02, 0.05),
            Colour::hex(0xd98a14),
        )
    };
    turned(
        &[(0.0, 0.0), (0.45, 0.0), (0.5, 0.15), (0.5, 0.85), (0.45, 1.0), (0.0, 1.0)],
        Colour::hex(0xffd83d),
    )
    .and((0..9).map(side_hole).collect())
    .and((0..9).map(hole).collect())
    .glowing(0.4)
}
