//! The woolly beast: fur laid over its parts like tiles on a roof, so that they read as one animal.

use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{lerp, ramp};
use oddmoves_shell::Blend;
use oddmoves_shell::render::{Frame, Quality};

use super::face::Coat;
use super::paint::{Shapes, pose, stamp};
use super::rib::{Rib, rib_depth};

pub fn draw(ribs: &[Rib], coat: Coat, puff: f32, shapes: &Shapes, frame: &mut Frame) {
    let time = frame.time;
    let tuft = if frame.quality == Quality::Low { &shapes.wisp } else { &shapes.tuft };
    for (index, pair) in ribs.windows(2).enumerate() {
        let staggered: [(f32, &[f32]); 2] =
            [(0.5, &[-0.8, -0.27, 0.27, 0.8]), (1.0, &[-1.0, -0.53, 0.0, 0.53, 1.0])];
        for (share, sides) in staggered {
            let (rib, along) = (pair[0].blend(&pair[1], share), index as f32 + share);
            let fullness = ramp(0.4, 1.5, rib.half_width());
            let splay = fullness * lerp(0.62, 0.3, ramp(3.0, 14.0, rib.speed)) + puff * 0.55;
            for &side in sides {
                let quirk = (along * 12.9 + side * 7.3).sin();
                let ripple = (time * 3.5 - along * 0.7 + side).sin() * 0.13 + quirk * 0.13;
                let lie = Vec2::from_angle(ripple * fullness - side * splay).rotate(-rib.forward);
                let size = Vec2::new(1.05 + quirk * 0.14, lerp(0.5, 0.8, fullness) + puff * 0.25);
                let stripe = ramp(0.2, 0.9, (along * 1.05 - side.abs() * 1.6).sin()) * 0.3;
                let colour = rib
                    .colour(side + quirk * 0.08, coat)
                    .mix(coat.belly.mix(coat.flank, 0.5), stripe);
                let z = rib_depth(along + side.abs() * 0.9, ribs);
                stamp(frame, tuft, pose(rib.across(side), lie, size), z, colour).glow(0.12);
            }
        }
    }
}
