//! The three karts, and the fox who drives them. They face -Z, with the road at their feet.

use std::f32::consts::{FRAC_PI_2, PI};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3, vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob, brick, soap};

use super::kart::EXHAUSTS;
use super::{AMBER, CYAN, NIGHT, PINK, figures};
use crate::road::Chassis;

const PAINT: Colour = Colour::hex(0xf2f0ff);
const TRIM: Colour = Colour::hex(0x2f5bff);
const METAL: Colour = Colour::hex(0x37345c);
const FUR: Colour = Colour::hex(0xff8a2b);
const CREAM: Colour = Colour::hex(0xfff1dc);

/// A kart with its driver's body in it. A rival's is in their own colour, and has square corners,
/// which cost a tenth as much to draw.
pub fn body(kind: Chassis, rival: Option<Colour>) -> Mesh {
    let (name, paint, trim) = match kind {
        Chassis::Spark => ("spark", PAINT, TRIM),
        Chassis::Thistle => ("thistle", Colour::hex(0xd9a8ff), Colour::hex(0x2fbf71)),
        Chassis::Anvil => ("anvil", Colour::hex(0xffc233), Colour::hex(0x4a4560)),
    };
    let (paint, trim) = rival.map_or((paint, trim), |colour| (colour, colour.shaded(0.45)));
    let block = if rival.is_some() { brick } else { soap };
    chassis(block, paint, trim).and(torso(trim)).and(figures::KIT.mesh(name))
}

/// The right one. It folds away by shrinking along X.
pub fn wing() -> Mesh {
    let mut wing = Mesh::default();
    let corners =
        [vec3(0.0, 0.0, 0.6), vec3(1.7, 0.25, 0.9), vec3(1.6, 0.25, 0.45), vec3(0.0, 0.0, -0.7)];
    wing.add_face(&corners);
    wing.coloured(CYAN.shaded(0.6))
        .and(Mesh::beam(corners[3], corners[2], 0.08).coloured(PAINT))
        .glowing(1.0)
}

fn chassis(block: fn(Vec3, Vec3, Colour) -> Mesh, paint: Colour, trim: Colour) -> Mesh {
    let along_z = Quat::from_rotation_x(FRAC_PI_2);
    let nose = Mesh::ramp(vec3(0.8, 0.42, 1.15)).turned(Quat::from_rotation_y(PI));
    let side = block(vec3(0.62, 0.34, -0.08), vec3(0.34, 0.3, 0.85), paint)
        .and(block(vec3(0.79, 0.36, -0.08), vec3(0.05, 0.07, 0.7), CYAN).glowing(1.0))
        .and(
            Mesh::cylinder(0.15, 0.5, 8)
                .turned(along_z)
                .moved(EXHAUSTS[1] - Vec3::Z * 0.25)
                .coloured(METAL),
        )
        .and(
            Mesh::cylinder(0.1, 0.04, 8)
                .turned(along_z)
                .moved(EXHAUSTS[1])
                .coloured(AMBER)
                .glowing(1.0),
        )
        .and(Mesh::beam(vec3(0.5, 0.5, 0.85), vec3(0.62, 0.95, 1.12), 0.07).coloured(METAL))
        .and(block(vec3(0.66, 0.97, 1.12), vec3(0.5, 0.07, 0.42), paint))
        .and(block(vec3(0.92, 1.02, 1.12), vec3(0.06, 0.3, 0.52), trim))
        .and(block(vec3(0.66, 0.97, 1.35), vec3(0.48, 0.06, 0.05), PINK).glowing(1.0))
        .and(block(vec3(0.5, 0.3, -1.5), vec3(0.24, 0.08, 0.08), CREAM).glowing(1.0));
    block(vec3(0.0, 0.3, -0.05), vec3(1.05, 0.3, 2.3), trim)
        .and(nose.moved(vec3(0.0, 0.56, -0.9)).coloured(paint))
        .and(block(vec3(0.0, 0.22, -1.35), vec3(1.6, 0.1, 0.35), trim))
        .and(block(vec3(0.0, 0.55, 0.8), vec3(1.0, 0.36, 0.55), paint))
        .and(block(vec3(0.0, 0.72, 0.46), vec3(0.66, 0.5, 0.14), METAL))
        .and(block(vec3(0.0, 0.26, 1.13), vec3(1.2, 0.06, 0.06), PINK).glowing(1.0))
        .and(
            Mesh::torus(0.18, 0.035, 10)
                .turned(Quat::from_rotation_x(1.1))
                .moved(vec3(0.0, 0.88, -0.38))
                .coloured(METAL),
        )
        .and(side.paired())
}

/// A rival's, with a tenth of the triangles.
pub fn plain_wheel() -> Mesh {
    let hub = Mesh::cuboid(vec3(0.9, 1.25, 0.9)).coloured(PAINT).glowing(0.6);
    let tyre = Mesh::cylinder(1.0, 1.15, 10).coloured(Colour::hex(0x26233d));
    tyre.and(hub).turned(Quat::from_rotation_z(FRAC_PI_2))
}

/// One metre in radius, on an axle along X.
pub fn wheel() -> Mesh {
    let spokes =
        Mesh::cuboid(vec3(1.1, 1.24, 0.2)).and(Mesh::cuboid(vec3(0.2, 1.24, 1.1))).coloured(PAINT);
    let rim = |y| Mesh::torus(0.72, 0.08, 12).moved(Vec3::Y * y).coloured(CYAN).glowing(1.0);
    let tyre = Mesh::cylinder(1.0, 1.15, 12).faceted().coloured(Colour::hex(0x26233d));
    tyre.and(spokes).and(rim(0.58)).and(rim(-0.58)).turned(Quat::from_rotation_z(FRAC_PI_2))
}

fn torso(trim: Colour) -> Mesh {
    let arm = Mesh::beam(vec3(0.27, 0.95, 0.1), vec3(0.19, 0.9, -0.32), 0.13).coloured(trim);
    blob(vec3(0.0, 0.78, 0.14), vec3(0.3, 0.38, 0.26), trim)
        .and(Mesh::torus(0.19, 0.08, 10).moved(vec3(0.0, 1.07, 0.12)).coloured(PINK))
        .and(arm.and(blob(vec3(0.18, 0.9, -0.36), Vec3::splat(0.09), CREAM)).paired())
}

pub fn head() -> Mesh {
    let ear = Mesh::cone(0.17, 0.42, 4)
        .faceted()
        .coloured(FUR)
        .and(Mesh::cone(0.075, 0.17, 4).faceted().moved(Vec3::Y * 0.14).coloured(METAL))
        .and(Mesh::cone(0.1, 0.24, 4).moved(vec3(0.0, -0.05, -0.06)).coloured(CREAM));
    let side = ear
        .turned(Quat::from_rotation_z(-0.35))
        .moved(vec3(0.24, 0.38, 0.02))
        .and(
            Mesh::cone(0.13, 0.3, 4)
                .turned(Quat::from_rotation_z(-1.9))
                .moved(vec3(0.36, -0.11, -0.03))
                .coloured(CREAM),
        )
        .and(blob(vec3(0.13, 0.06, -0.27), vec3(0.1, 0.11, 0.06), Colour::WHITE).glowing(0.5))
        .and(blob(vec3(0.125, 0.06, -0.32), vec3(0.05, 0.065, 0.03), NIGHT));
    blob(Vec3::ZERO, vec3(0.35, 0.3, 0.31), FUR)
        .and(
            Mesh::torus(0.31, 0.04, 12)
                .moved(Vec3::Y * 0.14)
                .scaled(vec3(1.0, 1.0, 0.9))
                .coloured(TRIM),
        )
        .and(blob(vec3(0.0, -0.11, -0.27), vec3(0.17, 0.11, 0.2), CREAM))
        .and(blob(vec3(0.0, -0.06, -0.46), Vec3::splat(0.055), NIGHT))
        .and(side.paired())
}

pub fn tail() -> Mesh {
    blob(Vec3::Y * 0.34, vec3(0.16, 0.38, 0.16), FUR)
        .faceted()
        .and(Mesh::cone(0.125, 0.32, 8).faceted().moved(Vec3::Y * 0.73).coloured(CREAM))
}
