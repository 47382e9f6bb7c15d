//! Pencils and cables.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::upright;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::block;
use serde::Deserialize;

use super::things::{CREAM, DARK, STEEL};
use super::{Part, Path, Surface};
use crate::combo::Trick;
use crate::world::trail::rounded;

const THICKNESS: f32 = 0.17;

/// One `[[rail]]` of a level file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rail {
    /// What it is.
    pub kind: RailKind,
    /// Its top, from end to end.
    pub points: Vec<Vec3>,
    /// Its paint.
    pub colour: Option<Colour>,
}

/// What a rail is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RailKind {
    /// Straight between its points, and propped on erasers.
    Pencil,
    /// Rounded at its bends, with a plug at each end.
    Cable,
}

impl Rail {
    pub(super) fn build(&self) -> Part {
        let is_pencil = self.kind == RailKind::Pencil;
        let points = if is_pencil { self.points.clone() } else { rounded(&rounded(&self.points)) };
        let paint = self.colour.unwrap_or(Colour::hex(if is_pencil { 0xffc21f } else { 0x2f8fff }));
        let (mut part, pink) = (Part::default(), Colour::hex(0xff8fa3));
        for (index, ends) in points.windows(2).enumerate() {
            let [from, to] = [ends[0], ends[1]].map(|top| top - Vec3::Y * THICKNESS);
            let (way, length) = (to - from).normalize_and_length();
            let along = |mesh: Mesh, metres: f32, colour| {
                mesh.turned(upright(way, Vec3::Y)).moved(from + way * metres).coloured(colour)
            };
            let shaft = along(Mesh::cylinder(THICKNESS, length, 6), length / 2.0, paint);
            if is_pencil {
                part.solid(shaft.faceted(), Surface::Wood);
                part.trim(along(Mesh::cone(THICKNESS, 0.7, 6), length + 0.35, CREAM));
                part.trim(along(Mesh::cone(0.07, 0.26, 6), length + 0.6, DARK));
                part.trim(along(Mesh::cylinder(0.18, 0.35, 8), 0.1, STEEL));
                part.trim(along(Mesh::capsule(0.17, 0.3, 8), -0.2, pink));
                for at in [from.lerp(to, 0.15), from.lerp(to, 0.85)] {
                    let size = [0.5, (at.y - 0.1).max(0.01), 0.5];
                    part.solid(block([at.x, 0.0, at.z], size, pink), Surface::Card);
                }
                continue;
            }
            part.solid(shaft, Surface::Metal);
            part.trim(along(Mesh::ball(THICKNESS, 6), 0.0, paint));
            if index == 0 || index == points.len() - 2 {
                let plug = Mesh::cuboid(Vec3::new(0.5, 0.9, 0.36));
                part.trim(along(plug, if index == 0 { 0.0 } else { length }, CREAM));
            }
            if index % 4 == 1 {
                part.trim(Mesh::beam(from, from.with_y(-0.1), 0.14).coloured(STEEL));
            }
        }
        part.rails.push(Path { points, trick: Trick::RailGrind });
        part
    }
}
