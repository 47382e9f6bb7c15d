//! Glow-fruit.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_shell::render::Frame;

use super::paint::{CREAM, HONEY, Shapes, depth, pose, stamp};

pub fn draw(at: Vec2, shapes: &Shapes, frame: &mut Frame) {
    let sway = (frame.time * 1.7 + at.x).sin();
    let (at, z) = (at + Vec2::Y * sway * 0.15, depth::THINGS);
    shapes.shine(frame, at, 2.0, z - 0.01, HONEY.faded(0.6));
    for side in [-1.0, 1.0] {
        let along = Vec2::from_angle(FRAC_PI_2 + side * (0.9 + sway * 0.25));
        let leaf = pose(at + Vec2::Y * 0.4, along, Vec2::new(0.7, 0.35));
        stamp(frame, &shapes.leaf, leaf, z - 0.004, Colour::hex(0x7fe08f));
    }
    shapes.dot(frame, at, 0.48, z, Colour::hex(0xff9a33)).glow(0.8);
    shapes.dot(frame, at + Vec2::new(-0.05, 0.07), 0.37, z + 0.002, HONEY).glow(1.0);
    shapes.dot(frame, at + Vec2::new(-0.14, 0.17), 0.13, z + 0.004, CREAM).glow(1.0);
}
