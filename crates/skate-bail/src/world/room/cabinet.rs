//! A pinball table's case, and what never moves on its playfield.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::math::{cos, sin, upright};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{block, brick, drum, turned};

use super::Part;
use super::Surface::{Metal, Wood};
use super::things::{CREAM, DARK, PAINTS, STEEL};
use crate::world::pinball::{BUMPER_RADIUS, FLIPPER, HALF, HEADROOM, Table};

const NIGHT: Colour = Colour::hex(0x2c2470);
const CASE: Colour = Colour::hex(0xd8385a);
const WALL: f32 = 0.8;
/// The box at the top end, which stands upright. Its height is from the playfield.
const BACKBOX: Vec3 = Vec3::new(24.0, 15.0, 8.0);
/// The radius of the two top corners, round which a hard shot runs.
const ARCH: f32 = 7.0;

fn lifted(spot: Vec2, height: f32) -> Vec3 {
    Vec3::new(spot.x, height, spot.y)
}

/// A wall up to the glass, between two places.
fn guide(from: Vec2, to: Vec2, thickness: f32, colour: Colour) -> Mesh {
    let plank = block([0.0; 3], [thickness, HEADROOM, from.distance(to)], colour);
    plank.turned(upright(Vec3::Y, lifted(to - from, 0.0))).moved(lifted(from.midpoint(to), 0.0))
}

/// A flat shape, anticlockwise from above, so many coats of paint up.
fn decal(corners: &[Vec2], coat: f32, colour: Colour) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.add_face(&corners.iter().map(|at| lifted(*at, coat * 0.02)).collect::<Vec<_>>());
    mesh.coloured(colour)
}

/// Rays from between the flippers, and a ring round each bumper.
fn artwork(bumpers: &[Vec2]) -> Mesh {
    const RAYS: u32 = 13;
    let sun = Vec2::new(0.0, FLIPPER[1].y);
    let edge = |step: u32| {
        let angle = (step as f32 / RAYS as f32 - 0.5) * 2.0;
        let way = Vec2::new(sin(angle), -cos(angle));
        let room = Vec2::new(HALF.x, HALF.y + sun.y) / way.abs().max(Vec2::splat(0.001));
        sun + way * room.min_element()
    };
    let ray = |step: u32| decal(&[sun, edge(step + 1), edge(step)], 1.0, NIGHT.mix(PAINTS[4], 0.3));
    let disc = |at: Vec2, outer: f32, inner: f32, colour: Colour| {
        turned(&[(outer, 0.04), (inner, 0.04)], colour).moved(lifted(at, 0.0))
    };
    let rings =
        bumpers.iter().map(|at| disc(*at, BUMPER_RADIUS + 1.0, BUMPER_RADIUS + 0.75, CREAM));
    (0..RAYS).step_by(2).map(ray).chain(rings).collect::<Mesh>().glowing(0.3)
}

/// Round the playfield's middle, and level. It is tilted as it is placed.
pub(super) fn playfield(bumpers: &[Vec2]) -> Part {
    let mut part = Part::default();
    let size = lifted(HALF * 2.0, 1.0);
    part.solid(block([0.0, -1.0, 0.0], size, NIGHT).glowing(0.3), Wood);
    part.trim(artwork(bumpers));
    part.panes.push(block([0.0, HEADROOM, 0.0], size.with_y(0.1), CREAM));
    let rim = HEADROOM + 0.4;
    let head =
        block([0.0, -4.0, -HALF.y - WALL / 2.0], [size.x + WALL * 2.0, 4.0 + rim, WALL], CASE);
    part.solid(head, Wood);
    for side in [-1.0, 1.0] {
        let flank = Vec3::new(side * (HALF.x + WALL / 2.0), -4.0, 0.0);
        part.solid(block(flank, [WALL, 4.0 + rim, size.z], CASE), Wood);
        part.trim(block(flank.with_y(rim), [WALL * 0.4, 0.05, size.z], PAINTS[1]).glowing(1.0));
        let own = |spot: Vec2| spot * Vec2::new(side, 1.0);
        let arch = |step: u32| {
            let angle = FRAC_PI_2 * step as f32 / 8.0;
            own(Vec2::new(HALF.x - ARCH, ARCH - HALF.y)
                + Vec2::new(cos(angle), -sin(angle)) * (ARCH + 0.2))
        };
        for step in 0..8 {
            part.solid(guide(arch(step), arch(step + 1), 0.4, STEEL).glowing(0.4), Metal);
        }
        // The lane runs down in line with the flipper, so that a ball rolls from one to the other.
        let [pivot, tip] = FLIPPER;
        let top = pivot + (pivot - tip) * (HALF.x + 0.2 - pivot.x) / (pivot.x - tip.x);
        part.solid(guide(own(top), own(pivot), 0.5, PAINTS[1]).glowing(0.6), Metal);
        part.solids.push((guide(own(pivot), own(tip), 0.5, CREAM), Metal));
    }
    for at in bumpers {
        let post = drum(BUMPER_RADIUS, 0.0, HEADROOM, CREAM).moved(lifted(*at, 0.0));
        part.solids.push((post, Metal));
    }
    part
}

/// The picture on the backbox, facing +Z: a ball of a bird, and what it will cause.
fn backglass() -> Mesh {
    let spot = |x: f32, y: f32, radius: f32, coat: f32, colour: Colour| {
        let disc = turned(&[(radius, 0.0), (0.0, 0.0)], colour);
        disc.turned(Quat::from_rotation_x(FRAC_PI_2)).moved(Vec3::new(x, y, coat * 0.04))
    };
    let stroke =
        |[x, y, width, height]: [f32; 4]| brick([x, y, 0.0], [width, height, 0.2], PAINTS[2]);
    let tee = |x: f32| [[x, 9.0, 0.9, 4.6], [x, 10.9, 3.0, 0.9]];
    let letters = [tee(-1.6), [[1.2, 9.0, 0.9, 4.6], [3.2, 9.0, 0.9, 4.6]], tee(7.6)];
    let word = letters.into_iter().flatten().chain([[4.2, 7.15, 2.6, 0.9]]).map(stroke);
    let bird = [
        spot(-7.0, 8.6, 3.9, 2.0, PAINTS[4]),
        spot(-7.0, 8.6, 3.0, 3.0, Colour::hex(0x55b4ff)),
        spot(-6.6, 8.0, 2.1, 4.0, CREAM),
        spot(-7.6, 8.9, 0.4, 5.0, DARK),
        spot(-5.6, 8.9, 0.4, 5.0, DARK),
        spot(-6.6, 7.9, 0.55, 5.0, Colour::hex(0xff9a2e)),
    ];
    let bulbs = (0..12).flat_map(|step| {
        [2.6, 13.6]
            .map(|y| spot(step as f32 * 1.9 - 10.45, y, 0.4, 2.0, PAINTS[step % PAINTS.len()]))
    });
    let lit = word.chain(bird).chain(bulbs).collect::<Mesh>().glowing(1.0);
    brick([0.0, 8.1, 0.0], [BACKBOX.x - 1.4, 12.6, 0.08], NIGHT).glowing(0.6).and(lit)
}

/// The legs and the backbox, in their places in the room.
pub(super) fn stand(table: &Table) -> Part {
    let mut part = Part::default();
    let front = table
        .place(Vec2::NEG_Y * (HALF.y + WALL), 0.0)
        .with_y(table.place(Vec2::NEG_Y * HALF.y, 0.0).y);
    let foot = front - Vec3::new(0.0, 4.0, BACKBOX.z / 2.0);
    part.solid(block(foot, BACKBOX + Vec3::Y * 4.0, CASE), Wood);
    part.trim(backglass().moved(front));
    part.lamps.push((table.place(Vec2::ZERO, 7.0), CREAM.shaded(0.3)));
    for corner in [[-1.0, -1.0], [-1.0, 0.9], [1.0, -1.0], [1.0, 0.9]] {
        let top = table.place(Vec2::from(corner) * HALF, -2.0);
        part.solid(block(top.with_y(0.0), [1.4, top.y.max(0.1), 1.4], STEEL), Metal);
    }
    part
}
