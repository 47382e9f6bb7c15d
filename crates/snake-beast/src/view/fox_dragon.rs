//! The fox dragon: each large part is one picture, scaled whole.

use oddmoves_core::glam::Vec2;
use oddmoves_shell::render::Frame;

use super::face::Coat;
use super::paint::{CREAM, Shapes, depth, pose, stamp};
use super::rib::{Rib, rib_depth};
use crate::BONES_PER_SEGMENT;

pub fn draw(ribs: &[Rib], coat: Coat, shapes: &Shapes, frame: &mut Frame) {
    let time = frame.time;
    for (index, rib) in ribs.iter().enumerate().skip(1).step_by(BONES_PER_SEGMENT) {
        let (half, z) = (rib.half_width(), rib_depth(index as f32, ribs));
        let next = ribs.get(index + 3).map_or(rib.at - rib.forward, |next| next.at);
        let back = (next - rib.at).normalize_or(-rib.forward);
        for side in [-1.0, 1.0] {
            let flap = (0.42 + (time * 4.0 - index as f32 * 0.5).sin() * 0.15) * half * 0.8;
            let fin = pose(
                rib.across(side * 0.8),
                Vec2::from_angle(-side * flap).rotate(back),
                Vec2::new(1.45, 0.55) * half,
            );
            stamp(frame, &shapes.leaf, fin, z - 0.004, rib.colour(side, coat).mix(coat.spots, 0.5));
        }
        let layers = [
            (2.95, 2.05, coat.back.mix(CREAM, 0.85)),
            (2.5, 1.95, coat.flank),
            (1.9, 1.2, coat.back),
        ];
        for (layer, (length, width, colour)) in layers.into_iter().enumerate() {
            let place = pose(rib.at, back, Vec2::new(length, width * half));
            stamp(frame, &shapes.tuft, place, z + layer as f32 * depth::STEP, colour).glow(0.12);
        }
    }
}
