//! Trains, blimps, ferries and whales, and the lines that trains run on.

use oddmoves_core::glam::{Mat4, Quat, Vec2, Vec3};
use oddmoves_core::math::upright;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob_of, block, brick, drum};
use oddmoves_core::{Colour, DT};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::INK;
use super::within::person;
use crate::world::mover::{Mover, Vehicle};
use crate::world::props::{airship, bar, bulb, ring_of};
use crate::{Noclip, World};

/// In metres: from one sleeper or tunnel hoop to the next, and how far off they are drawn.
const TRACK_LENGTH: f32 = 14.0;
const TRACK_REACH: f32 = 240.0;
const MAX_TRACK_PIECES: usize = 400;
const LAMP: u32 = 0xffe9a8;

pub struct Movers {
    /// For each: as it is from outside, and what is in it.
    meshes: Vec<[GpuMesh; 2]>,
    rails: GpuMesh,
    tunnel: GpuMesh,
    track: Vec<Mat4>,
}

impl Movers {
    pub fn new(world: &World) -> Self {
        let movers = &world.setting.movers;
        let rails = brick([3.0, -5.3, 0.0], [0.6, 0.6, TRACK_LENGTH + 0.6], 0xd8dce8).paired();
        let rails = rails.and(brick([0.0, -5.9, 0.0], [9.0, 0.6, 2.0], 0x6a4a3c));
        let hoop = ring_of(8, Vec3::Z, |_| brick([0.0, 8.6, 0.0], [7.4, 0.7, 1.0], 0x2f9a8a));
        let lines = movers.iter().filter(|mover| mover.kind == Vehicle::Train);
        Self {
            meshes: movers
                .iter()
                .map(|it| meshes(it).map(|mesh| GpuMesh::with_levels(&mesh)))
                .collect(),
            tunnel: GpuMesh::with_levels(&rails.clone().and(hoop).and(bulb(
                [0.0, 7.8, 0.0],
                0.6,
                LAMP,
            ))),
            rails: GpuMesh::with_levels(&rails),
            track: lines.flat_map(track).collect(),
        }
    }

    pub fn draw(&self, game: &Noclip, frame: &mut Frame, is_buried: bool) {
        let eye = frame.camera.eye;
        let can_be_seen = |at: Vec3| is_buried || at.y > -4.0;
        for place in &self.track {
            let at = place.w_axis.truncate();
            if can_be_seen(at) && at.distance(eye) < TRACK_REACH {
                frame.draw(if at.y < 0.0 { &self.tunnel } else { &self.rails }, *place);
            }
        }
        let seconds = (game.ticks as f32 - 1.0 + frame.blend) * DT;
        for (mover, [outside, inside]) in game.world.setting.movers.iter().zip(&self.meshes) {
            for car in mover.cars(seconds).filter(|car| can_be_seen(car.pose.translation)) {
                // A coat of ink is back faces, which from within would hide everything.
                let is_aboard =
                    car.pose.translation.distance(eye) < mover.kind.half_size().length();
                let shell = frame.draw(outside, car.pose.to_mat4());
                if is_aboard && is_buried {
                    frame.draw(inside, car.pose.to_mat4()).glow(0.4);
                } else {
                    shell.outline();
                }
            }
        }
    }
}

fn track(line: &Mover) -> impl Iterator<Item = Mat4> {
    let pieces = ((line.lap() / TRACK_LENGTH).ceil() as usize).min(MAX_TRACK_PIECES);
    (0..pieces).map(move |piece| {
        let [from, to] =
            [piece, piece + 1].map(|it| line.along(line.lap() * it as f32 / pieces as f32));
        Mat4::from_rotation_translation(upright(Vec3::Y, to - from), from.midpoint(to))
    })
}

fn meshes(mover: &Mover) -> [Mesh; 2] {
    let paint = |usual: u32| mover.colour.unwrap_or(Colour::hex(usual));
    match mover.kind {
        Vehicle::Train => [carriage(paint(0xff4f5e)), seats(13.0, -4.8)],
        Vehicle::Ferry => [ferry(paint(0x35a578)), seats(18.0, -3.0)],
        Vehicle::Whale => [whale(paint(0x3f6fc8)), person(2).moved(Vec3::new(2.0, -3.0, -8.0))],
        Vehicle::Blimp => {
            let built = airship(paint(0x2f86c8));
            [built.solid.and(built.trim).scaled(Vec3::splat(1.0 / 3.0)), seats(12.0, -5.0)]
        }
    }
}

fn carriage(paint: Colour) -> Mesh {
    let window = |nth: i32| brick([5.0, 1.2, nth as f32 * 5.0], [0.2, 3.0, 3.4], LAMP).glowing(1.0);
    let lamps = [-13.5, 13.5].map(|z| bulb([2.8, -2.0, z], 0.9, LAMP));
    let side: Mesh = (-2..=2)
        .map(window)
        .chain(lamps)
        .chain([brick([5.0, -2.4, 0.0], [0.2, 0.9, 26.0], 0xfff6ec)])
        .collect();
    brick(Vec3::ZERO, [10.0, 10.0, 27.0], paint).glowing(0.35).and(side.paired())
}

/// A floor, with a bench of passengers along each side.
fn seats(half_length: f32, floor: f32) -> Mesh {
    let rider = |nth: usize| {
        let side = [1.0, -1.0][nth % 2];
        let at = Vec3::new(3.4 * side, 0.6, half_length * (nth as f32 / 4.0 - 0.9));
        person(nth).turned(Quat::from_rotation_y(side * 1.2)).moved(at)
    };
    let bench = block([3.7, 0.0, 0.0], [2.0, 1.0, 2.0 * half_length], 0x2f86c8).and(bar(
        [2.0, 7.0, -half_length],
        [2.0, 7.0, half_length],
        0.16,
        0xffc93d,
    ));
    let deck = block([0.0, -0.1, 0.0], [9.6, 0.1, 2.0 * half_length], 0xb8a8c8);
    (0..8).map(rider).chain([bench.paired(), deck]).collect::<Mesh>().moved(Vec3::Y * floor)
}

fn ferry(paint: Colour) -> Mesh {
    let plan =
        [(0.0, -27.0), (8.0, -16.0), (8.0, 22.0), (-8.0, 22.0), (-8.0, -16.0)].map(Vec2::from);
    let cabin = block([0.0, -1.0, 2.0], [15.0, 8.0, 36.0], 0xfff6ec)
        .and(brick([0.0, 3.5, 2.0], [15.3, 2.2, 32.0], LAMP).glowing(0.9));
    Mesh::prism(&plan, -7.0, -1.0).coloured(paint).and(cabin).and(drum(2.6, 7.0, 13.0, 0xd8382f))
}

fn whale(skin: Colour) -> Mesh {
    let side = blob_of(8, [7.0, 2.0, 29.0], [8.0, 1.0, 4.0], skin)
        .and(blob_of(8, [11.0, -3.0, -4.0], [6.0, 0.8, 3.0], skin))
        .and(blob_of(6, [6.6, 1.0, -15.0], [0.9; 3], INK));
    let belly = blob_of(12, [0.0, -2.2, -3.0], [7.8, 6.2, 19.0], 0xe8f0ff);
    blob_of(14, Vec3::ZERO, [9.0, 8.0, 26.0], skin).and(belly).and(side.paired())
}
