//! What holds a floor up. Each is built to the floor's size, under or over its top at the origin.

use std::f32::consts::{FRAC_PI_2, TAU};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::procgen::Mesh;

use super::level::Finish::{Brick, Plaster, Shingle, Stone, Wood};
use super::props::{hex, lathe};

/// Metres for each window, across and down.
const BAY: Vec2 = Vec2::new(3.2, 3.0);
/// A huge wall gets larger bays, and a long viaduct wider arches, rather than more than this.
const MOST_BAYS: f32 = 10.0;
const ARCH_SPAN: f32 = 8.0;

/// A flat patch that faces +Z, from the middle of its lower edge.
pub(super) fn pane(foot: Vec3, width: f32, height: f32) -> Mesh {
    let corners = [(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)];
    let mut mesh = Mesh::default();
    mesh.add_face(&corners.map(|(x, y)| foot + Vec3::new(x * width, y * height, 0.0)));
    mesh
}

/// Four walls, with shuttered windows and a door in each.
pub(super) fn walls(size: Vec3, colour: Option<Colour>) -> Mesh {
    let colour = colour.unwrap_or(Plaster.usual_colour());
    let mut mesh = Mesh::default();
    for side in 0..4 {
        let (width, out) = if side % 2 == 0 { (size.x, size.z) } else { (size.z, size.x) };
        let at = |x: f32, y: f32, proud: f32| Vec3::new(x, y - size.y, out / 2.0 - 0.03 + proud);
        let mut wall = Plaster.in_colour(pane(at(0.0, 0.0, 0.0), width - 0.06, size.y), colour);
        let bays = (Vec2::new(width, size.y) / BAY).floor().min(Vec2::splat(MOST_BAYS));
        for (column, row) in
            (0..bays.x as u32).flat_map(|x| (0..bays.y as u32).map(move |y| (x, y)))
        {
            let x = ((column as f32 + 0.5) / bays.x - 0.5) * width;
            let y = row as f32 / bays.y * size.y;
            if row == 0 && column == bays.x as u32 / 2 {
                wall.add(&hex(Wood, pane(at(x, y, 0.02), 1.3, 2.2), 0x9a4f35));
                continue;
            }
            let is_lit = (column * 3 + row * 5 + side) % 4 == 0;
            let glass = if is_lit { 0xffe08a } else { 0x33406e };
            wall.add(&Wood.in_colour(pane(at(x, y + 1.0, 0.02), 1.7, 1.3), colour.shaded(0.6)));
            wall.add(&hex(Plaster, pane(at(x, y + 1.0, 0.04), 0.85, 1.3), glass));
        }
        mesh.add(&wall.turned(Quat::from_rotation_y(FRAC_PI_2 * side as f32)));
    }
    mesh
}

pub(super) fn ridge(size: Vec3) -> Mesh {
    let gable = [Vec2::new(-0.5, 0.0), Vec2::new(0.5, 0.0), Vec2::new(0.0, 1.0)];
    Mesh::prism(&gable, -0.5, 0.5).turned(Quat::from_rotation_x(-FRAC_PI_2)).scaled(size)
}

pub(super) fn arches(size: Vec3) -> Mesh {
    let count = (size.z / ARCH_SPAN).round().clamp(1.0, MOST_BAYS);
    let span = size.z / count;
    let arch = |index: u32| {
        Mesh::arch(Vec3::new(span, size.y, (size.x - 0.4).max(0.1)))
            .turned(Quat::from_rotation_y(FRAC_PI_2))
            .moved(Vec3::new(0.0, -0.4 - size.y / 2.0, (index as f32 + 0.5) * span - size.z / 2.0))
    };
    hex(Brick, (0..count as u32).map(arch).collect(), 0xe0925a)
}

pub(super) fn rock(size: Vec3) -> Mesh {
    let profile = [(0.62, -1.0), (0.5, -0.6), (0.53, -0.3), (0.46, 0.0)];
    hex(Stone, lathe(&profile, 7).faceted().scaled(size).moved(Vec3::Y * -0.4), 0x8d86a8)
}

pub(super) fn hull(size: Vec3, colour: Option<Colour>) -> Mesh {
    let half = Vec2::new(size.x, size.z) / 2.0 + 0.2;
    let outline = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (0.0, -1.45), (-1.0, -1.0)];
    let planks = Mesh::prism(&outline.map(|it| Vec2::from(it) * half), -1.3, -0.1);
    let foot = Vec3::new(half.x - 0.15, 0.0, half.y - 0.15);
    let staff = Mesh::beam(foot, foot + Vec3::Y * 3.4, 0.12);
    let flag = Mesh::cuboid(Vec3::new(0.05, 0.7, 1.2)).moved(foot + Vec3::new(0.0, 3.0, 0.6));
    let colour = colour.unwrap_or(Colour::hex(0xe0483f));
    Wood.in_colour(planks, colour).and(Wood.on(staff)).and(hex(Plaster, flag, 0xffd23f))
}

/// High enough that the camera stays under it.
pub(super) fn balloon(size: Vec3, colour: Option<Colour>) -> Mesh {
    let colour = colour.unwrap_or(Colour::hex(0xf0484a));
    let rope = |corner: u32| {
        let way = Quat::from_rotation_y(TAU * (corner as f32 + 0.5) / 4.0) * Vec3::X;
        Mesh::beam(way * size.with_y(0.0) * 0.68, way * 1.2 + Vec3::Y * 6.5, 0.07)
    };
    let rings =
        [(0.0, 6.4), (1.3, 6.4), (3.2, 8.6), (3.9, 10.6), (3.3, 12.6), (1.8, 13.8), (0.0, 14.2)];
    let band = |(index, ring): (usize, &[(f32, f32)])| {
        Shingle
            .in_colour(lathe(ring, 12), if index % 2 == 0 { Colour::hex(0xfff0d0) } else { colour })
    };
    Wood.on((0..4).map(rope).collect()).and(rings.windows(2).enumerate().map(band).collect())
}
