//! The boxy props, built to their size so that doors and books keep their proportions.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3, vec3};
use oddmoves_core::procgen::parts::{bead, blob, block, drum, hoop, pad, rod, turned};
use oddmoves_core::procgen::{Mesh, Rng};

use super::paint::*;
use super::{appliances, clutter};
use crate::world::house::Decor;
use crate::world::prop::{Kind, Prop};

/// A prop, in its place. The same prop always gets the same colours.
pub fn dress(prop: &Prop, decor: Decor) -> Mesh {
    let mut rng = Rng::new(prop.at.dot(vec3(131.0, 37.0, 71.0)).to_bits().into());
    let (size, toy) = (prop.size(), rng.pick(&TOY_COLOURS));
    let or = |usual: Colour| prop.colour.unwrap_or(usual);
    let (paint, worktop, cloth) = match decor {
        Decor::Kitchen => (Colour::hex(0x7dbfa8), Finish::Wood.on(OAK), TOMATO),
        Decor::Pantry => (Colour::hex(0xc9764f), Finish::Wood.on(OAK), LEAF),
        Decor::Bathroom => (Colour::hex(0x7fb5d9), Finish::Tile.on(Colour::hex(0xe9d9bf)), SKY),
        Decor::Attic => (Colour::hex(0x8a6f9e), Finish::Wood.on(OAK), Colour::hex(0x9a6bb8)),
    };
    if let Some(guise) = prop.guise {
        return appliances::shape(guise, size, prop.colour).transformed(prop.pose().to_mat4());
    }
    let mesh = match prop.kind {
        Kind::Cupboard => cupboard(size, or(paint), worktop),
        Kind::Table => table(size, or(cloth)),
        Kind::Board => pad(Vec3::ZERO, size, 0.12, Finish::Wood.on(or(OAK.shaded(0.92)))),
        Kind::Books => books(size, &mut rng),
        Kind::Carton => carton(size, or(toy)),
        Kind::Parcel => parcel(size, or(Colour::hex(0xd2a06a))),
        Kind::Trunk => trunk(size, or(Colour::hex(0xc96a52))),
        Kind::Block => toy_block(size, or(toy)),
        Kind::Sponge => pad(Vec3::ZERO, size, 0.2, Finish::Pores.on(or(Colour::hex(0xf5e06a))))
            .and(pad(Vec3::Y * size.y * 0.8, (size + 0.03).with_y(size.y * 0.21), 0.12, LEAF)),
        Kind::Soap => pad(Vec3::ZERO, size, 0.4, or(PINK)),
        Kind::Tiles => pad(Vec3::ZERO, size, 0.15, Finish::Tile.on(or(Colour::hex(0x9ed3dc)))),
        Kind::Loaf => loaf(size),
        Kind::Iron => iron(size, or(toy)),
        Kind::RollingPin => rolling_pin(size),
        kind => clutter::shape(kind, prop.colour, toy).scaled(size),
    };
    mesh.transformed(prop.pose().to_mat4())
}

/// The box that a prop fills.
pub fn undressed(prop: &Prop) -> Mesh {
    block(Vec3::ZERO, prop.size(), prop.colour.unwrap_or(OAK)).transformed(prop.pose().to_mat4())
}

fn cupboard(size: Vec3, paint: Colour, worktop: Colour) -> Mesh {
    let top = 0.6_f32.min(size.y / 2.0);
    let carcass = (size - 0.5).max(size / 2.0).with_y(size.y - top);
    let doors = on_each_side(carcass, |width| {
        let ((columns, wide), (rows, high)) = (bays(width, 4.2), bays(carcass.y, 6.0));
        let door = |(x, y): (f32, f32)| {
            let base = vec3(x, y + (carcass.y - high) / 2.0, 0.0);
            block(base + Vec3::Y * 0.3, vec3(wide - 0.3, high - 0.6, 0.2), paint)
                .and(block(
                    base + Vec3::Y * 0.9,
                    vec3(wide - 1.4, high - 2.6, 0.3),
                    paint.mix(CREAM, 0.3),
                ))
                .and(Mesh::ball(0.22, 8).moved(base + vec3(0.0, high - 1.0, 0.2)).coloured(BRASS))
        };
        columns.flat_map(|x| rows.clone().map(move |y| (x, y))).take(60).map(door).collect()
    });
    let mut sides = block(Vec3::ZERO, carcass, paint.shaded(0.75));
    // Its top is under the worktop, but may be drawn first, and can fill the picture.
    sides.triangles.retain(|corners| sides.vertices[corners[0] as usize].normal.y < 0.5);
    sides.and(doors).and(pad(Vec3::Y * carcass.y, size.with_y(top), 0.1, worktop))
}

fn table(size: Vec3, cloth: Colour) -> Mesh {
    let timber = Prop::TABLE_TIMBER.min(size.min_element() / 2.0);
    let under = size.y - timber;
    let leg = |(x, z): (f32, f32)| {
        let at = (size / 2.0 - timber * 1.5) * vec3(x, 0.0, z);
        block(at, vec3(timber, under, timber), WALNUT)
    };
    let fringe = on_each_side(size, |width| {
        let (places, wide) = bays(width, 1.0);
        let scallop = |x: f32| rod(vec3(x, under, -0.1), vec3(x, under, -0.04), wide / 2.0, CREAM);
        places.map(scallop).collect()
    });
    let legs: Mesh =
        [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].into_iter().map(leg).collect();
    legs.and(fringe).and(pad(Vec3::Y * under, size.with_y(timber), 0.1, Finish::Gingham.on(cloth)))
}

fn books(size: Vec3, rng: &mut Rng) -> Mesh {
    let (layers, thick) = bays(size.y, (size.y / 8.0).max(0.62));
    let book = |y: f32| {
        let (base, cover) = (Vec3::Y * (y + (size.y - thick) / 2.0), rng.pick(&TOY_COLOURS));
        let board = size.with_y(thick * 0.16);
        let spine = vec3(0.0, 0.0, size.z / 2.0 - 0.1);
        let gilt = |x: f32| {
            block(
                base + spine.with_x(x * size.x) + Vec3::Y * 0.03,
                vec3(0.12, thick - 0.06, 0.26),
                BRASS,
            )
        };
        let book = block(base, board, cover)
            .and(block(base + Vec3::Y * thick * 0.84, board, cover))
            .and(block(base + Vec3::Y * 0.01, (size - 0.24).with_y(thick - 0.02), CREAM))
            .and(block(base + spine, vec3(size.x, thick, 0.22), cover))
            .and(gilt(-0.35))
            .and(gilt(0.35));
        let turn = if rng.chance(0.35) { std::f32::consts::PI } else { 0.0 };
        book.turned(Quat::from_rotation_y(turn + rng.signed() * 0.1 / size.x.max(size.z).max(1.0)))
    };
    let plate = block(Vec3::Y * size.y, (size * 0.45).with_y(0.01), CREAM.mix(BRASS, 0.4));
    layers.map(book).collect::<Mesh>().and(plate)
}

/// A cereal box: a banner, and a sunny bowl.
fn carton(size: Vec3, colour: Colour) -> Mesh {
    let print = on_each_side(size, |width| {
        let (radius, middle) = (width.min(size.y * 0.6) * 0.34, Vec3::Y * size.y * 0.38);
        let flake = |step: u8| {
            let at = middle
                + vec3(f32::from(step) - 1.5, 0.3 + f32::from(step % 2) * 0.5, 0.0) * radius * 0.36;
            hoop(at + Vec3::Z * 0.03, radius * 0.14, radius * 0.07, BRASS)
        };
        let bowl =
            turned(&[(0.0, -0.6), (0.45, -0.55), (0.8, 0.0), (0.0, 0.0)], colour.shaded(0.7));
        block(Vec3::Y * size.y * 0.72, vec3(width * 0.8, size.y * 0.16, 0.04), CREAM)
            .and(block(
                Vec3::Y * size.y * 0.775,
                vec3(width * 0.6, size.y * 0.05, 0.07),
                COCOA.mix(colour, 0.5),
            ))
            .and(rod(middle, middle + Vec3::Z * 0.03, radius, CREAM))
            .and(bowl.scaled(vec3(radius, radius, 0.12)).moved(middle))
            .and(if width > 1.8 { (0..4).map(flake).collect() } else { Mesh::default() })
    });
    block(Vec3::ZERO, size, colour).and(print)
}

/// One taped box, or a stack of them if it is large.
fn parcel(size: Vec3, colour: Colour) -> Mesh {
    let ((columns, wide), (rows, high)) =
        (bays(size.x, (size.x / 6.0).max(7.0)), bays(size.y, (size.y / 8.0).max(4.5)));
    let one = |(index, (x, y)): (usize, (f32, f32))| {
        let (each, shade) = (vec3(wide, high, size.z), 1.0 - (index % 3) as f32 * 0.06);
        let label = |width: f32| {
            block(vec3(width * 0.27, high * 0.3, 0.0), vec3(width * 0.22, high * 0.2, 0.03), CREAM)
        };
        pad(Vec3::ZERO, each, 0.1, colour.shaded(shade))
            .and(block(
                Vec3::Y * high * 0.7,
                vec3(wide.min(4.0) * 0.2, high * 0.3 + 0.01, size.z + 0.03),
                colour.mix(CREAM, 0.5),
            ))
            .and(on_each_side(each, label))
            .moved(vec3(x, y + (size.y - high) / 2.0, 0.0))
    };
    columns.flat_map(|x| rows.clone().map(move |y| (x, y))).enumerate().map(one).collect()
}

fn trunk(size: Vec3, colour: Colour) -> Mesh {
    let strap = |x: f32| {
        block(Vec3::X * x * size.x, vec3(0.7, size.y + 0.02, size.z + 0.08), WALNUT.shaded(0.7))
    };
    let lid = Vec3::Y * (size.y - 1.6).max(size.y / 2.0);
    pad(Vec3::ZERO, size, 0.2, Finish::Wood.on(colour))
        .and(strap(-0.3))
        .and(strap(0.3))
        .and(block(lid, (size + 0.12).with_y(0.2), BRASS))
        .and(on_each_side(size, |_| block(lid - Vec3::Y * 0.5, vec3(0.9, 1.0, 0.24), BRASS)))
}

/// A toy block with an A on each side.
fn toy_block(size: Vec3, colour: Colour) -> Mesh {
    let letter = |width: f32| {
        let at = |x: f32, y: f32| vec3(x * width, y * size.y, 0.0);
        let stroke = |from, to| {
            Mesh::beam(from, to, width * 0.085).scaled(vec3(1.0, 1.0, 0.5)).coloured(colour)
        };
        block(at(0.0, 0.12), vec3(width * 0.76, size.y * 0.76, 0.03), CREAM)
            .and(stroke(at(-0.2, 0.24), at(0.0, 0.76)))
            .and(stroke(at(0.2, 0.24), at(0.0, 0.76)))
            .and(stroke(at(-0.13, 0.4), at(0.13, 0.4)))
    };
    pad(Vec3::ZERO, size, 0.16, colour).and(on_each_side(size, letter))
}

fn loaf(size: Vec3) -> Mesh {
    let slash =
        |z: f32| blob(vec3(0.0, size.y - 0.1, z * size.z), vec3(size.x * 0.33, 0.14, 0.2), CREAM);
    [-0.22, 0.0, 0.22].into_iter().map(slash).collect::<Mesh>().and(pad(
        Vec3::ZERO,
        size,
        0.7,
        Colour::hex(0xd18a42),
    ))
}

/// A flat iron lying along X, with a handle on top.
fn iron(size: Vec3, colour: Colour) -> Mesh {
    let at = |x: f32, y: f32| vec3(x * size.x, y * size.y, 0.0);
    let nose = blob(at(0.0, 0.5), size * vec3(0.48, 0.7, 0.46), colour);
    let nose = nose.scaled(vec3(1.0, 0.8, 1.0)).moved(at(0.0, 0.2));
    let grip = [at(0.3, 0.9), at(0.22, 1.75), at(-0.3, 1.75), at(-0.32, 0.9)];
    let handle: Mesh = grip
        .windows(2)
        .map(|ends| rod(ends[0], ends[1], 0.3, COCOA).and(bead(ends[1], 0.3, COCOA)))
        .collect();
    pad(Vec3::ZERO, size.with_y(size.y * 0.2), 0.12, STEEL)
        .and(pad(at(0.0, 0.2), (size - 0.15).with_y(size.y * 0.6), 0.5, colour))
        .and(nose)
        .and(handle)
        .and(on_each_side(size, |_| bead(at(0.0, 0.5) - Vec3::Z * 0.1, 0.24, CHEDDAR).glowing(0.8)))
}

fn rolling_pin(size: Vec3) -> Mesh {
    let (half, radius) = (size.x / 2.0, size.y / 2.0);
    let handle = |side: f32| {
        Mesh::capsule(radius * 0.3, 0.9, 12).moved(Vec3::Y * side * (half + 0.5)).coloured(TOMATO)
    };
    drum(radius, -half, half, Colour::hex(0xf0c890))
        .and(handle(1.0))
        .and(handle(-1.0))
        .turned(Quat::from_rotation_z(std::f32::consts::FRAC_PI_2))
        .moved(Vec3::Y * radius)
}
