//! Fans, pins and hot plates.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Quat, Vec3, vec3};
use oddmoves_core::procgen::parts::{blob, block, drum, rod};
use oddmoves_core::procgen::{Mesh, Rng};

use super::paint::*;
use crate::world::house::{Draught, Zone};

/// From a fan of unit radius that blows along Y, to this one.
pub fn fan_place(fan: &Draught) -> Mat4 {
    let turn = Quat::from_rotation_arc(Vec3::Y, fan.reach.normalize_or(Vec3::Y));
    Mat4::from_scale_rotation_translation(Vec3::splat(fan.radius.0), turn, fan.at)
}

/// A fan that blows sideways hangs from the ceiling.
pub fn fan_hanger(fan: &Draught, ceiling: f32) -> Option<Mesh> {
    let top = fan.at + Vec3::Y * fan.radius.0;
    (fan.reach.normalize_or_zero().y.abs() < 0.5).then(|| rod(top, top.with_y(ceiling), 0.15, SKY))
}

pub fn fan_cage() -> Mesh {
    let ring = |radius, thickness, y, colour| {
        Mesh::torus(radius, thickness, 20).moved(Vec3::Y * y).coloured(colour)
    };
    let spoke = |step: u8| {
        let out = Quat::from_rotation_y(f32::from(step) * 0.785) * Vec3::X;
        rod(Vec3::Y * 0.22, out + Vec3::Y * 0.08, 0.012, CREAM).and(rod(
            Vec3::Y * -0.24,
            out,
            0.02,
            SKY,
        ))
    };
    ring(1.0, 0.09, 0.04, SKY)
        .and(ring(0.6, 0.012, 0.14, CREAM))
        .and(drum(0.17, -0.3, 0.24, SKY))
        .and((0..8).map(spoke).collect())
}

pub fn fan_blades() -> Mesh {
    let blade = |step: u8| {
        blob(Vec3::X * 0.52, vec3(0.38, 0.015, 0.24), TOMATO)
            .turned(Quat::from_rotation_y(f32::from(step) * 1.571) * Quat::from_rotation_x(0.3))
    };
    (0..4).map(blade).collect()
}

/// Pins that point in from both sides, leaving room for a slack rat down the middle.
pub fn pins(zone: &Zone) -> Mesh {
    let (size, mut rng, mut mesh) = (zone.size(), Rng::new(1), Mesh::default());
    let is_shaft = (size.x - size.z).abs() < 0.01;
    for quarter in (0..4_u8).filter(|quarter| is_shaft || quarter % 2 == 0) {
        let turn = Quat::from_rotation_y(f32::from(quarter) * std::f32::consts::FRAC_PI_2);
        let places = bays(size.z, 0.85).0.flat_map(|z| bays(size.y, 0.9).0.map(move |y| (y, z)));
        for (y, z) in places.take(120) {
            let root =
                vec3(size.x / 2.0, y + size.y / 2.0, z) + rng.direction() * vec3(0.0, 0.25, 0.25);
            let along = (Vec3::NEG_X + rng.direction() * 0.18).normalize();
            let length = (size.x / 2.0 - 0.8).clamp(0.3, 1.5) * rng.range(0.8, 1.0);
            let needle =
                Mesh::cone(0.09, length, 3).turned(Quat::from_rotation_arc(Vec3::Y, along));
            let pin =
                needle.moved(root + along * length / 2.0).coloured(Colour::WHITE).glowing(0.9);
            let head = Mesh::ball(0.15, 8).moved(root + along * 0.1);
            mesh.add(&pin.and(head.coloured(rng.pick(&TOY_COLOURS))).turned(turn));
        }
    }
    mesh.moved(zone.at)
}

/// A red mat, for a hazard that there are too many of to draw.
pub fn marker(zone: &Zone) -> Mesh {
    block(zone.at, zone.size().with_y(0.1), TOMATO).glowing(0.6)
}

pub fn hob(zone: &Zone) -> Mesh {
    let (size, (places, wide)) = (zone.size(), bays(zone.size().x, zone.size().z));
    let coil = |x: f32| {
        let ring = |share: f32| {
            Mesh::torus(wide.min(size.z) * share, 0.1, 18).moved(vec3(x, size.y * 0.5, 0.0))
        };
        [0.12, 0.26, 0.4]
            .into_iter()
            .map(ring)
            .collect::<Mesh>()
            .coloured(Colour::hex(0xff5a2a))
            .glowing(1.0)
    };
    places
        .map(coil)
        .collect::<Mesh>()
        .and(block(Vec3::ZERO, size.with_y(size.y * 0.4), COCOA))
        .moved(zone.at)
}
