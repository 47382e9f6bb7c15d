//! The den, ringed by fireflies.

use std::f32::consts::TAU;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::paint::{CREAM, HONEY, Shapes, depth, oval, pose, ribbon, round, stamp, vertex};

pub struct Den(GpuMesh);

impl Den {
    pub fn new() -> Self {
        Self(GpuMesh::new(&nest()))
    }

    pub fn draw(&self, at: Vec2, shapes: &Shapes, frame: &mut Frame) {
        stamp(frame, &self.0, pose(at, Vec2::X, Vec2::ONE), depth::THINGS - 0.05, Colour::WHITE);
        shapes.shine(frame, at, 7.0, depth::THINGS - 0.08, HONEY.faded(0.6));
        for firefly in (0..9_u8).map(f32::from) {
            let out = Vec2::from_angle(firefly * TAU / 9.0 + frame.time * 0.3);
            let place = at + out * (3.9 + (frame.time + firefly * 2.0).sin() * 0.4);
            shapes.dot(frame, place, 0.08, depth::THINGS, CREAM).glow(1.0);
            shapes.shine(frame, place, 0.6, depth::THINGS, HONEY.faded(0.7));
        }
    }
}

/// A hanging ball of woven reeds, with a lamplit doorway.
fn nest() -> Mesh {
    let (mut rng, reed) = (Rng::new(5), Colour::hex(0xc98a45));
    let rope = [0.0, 14.0]
        .map(|y| [-0.09, 0.09].map(|x| vertex(Vec2::new(x, y), -0.02, reed.shaded(0.6))));
    let hollow = round(24, HONEY, |_, out| (out * 2.5, Colour::hex(0x8a3c22))).glowing(0.4);
    let strands = (0..70_u8).map(|index| {
        let (start, radius, slant) = (rng.unit() * TAU, rng.range(2.3, 3.0), rng.signed() * 0.07);
        let colour = reed.shaded(0.45 + f32::from(index) * 0.008);
        ribbon((0..=6_u8).map(f32::from).map(|step| {
            let (out, half) =
                (Vec2::from_angle(start + step * 0.17), 0.02 + step * (6.0 - step) * 0.012);
            [-half, half].map(|side| {
                vertex(
                    out * (radius + (step - 3.0) * slant + side),
                    0.004 + f32::from(index) * 0.0004,
                    colour,
                )
            })
        }))
    });
    let bed = oval(Vec3::new(0.0, -1.55, 0.002), Vec2::new(1.9, 0.75), 14, Colour::hex(0xf0b36a));
    strands.collect::<Mesh>().and(bed).and(hollow).and(ribbon(rope))
}
