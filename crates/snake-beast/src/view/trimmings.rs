//! What both beasts have besides a coat: a hide under it, paws, a tail and glowing spots.

use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{lerp, ramp};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::face::Coat;
use super::paint::{FLAT, ROSE, Shapes, depth, pose, ribbon, stamp, vertex};
use super::rib::{Rib, rib_depth};
use crate::PART_RADIUS;

/// One skin under the fur, so that no gap ever shows the cave through the body.
pub fn draw_hide(ribs: &[Rib], coat: Coat, frame: &mut Frame) {
    let rows = ribs.iter().enumerate().map(|(index, rib)| {
        [-1.0, 0.0, 1.0].map(|side| {
            let at = rib.across(side) + rib.forward.perp() * side * PART_RADIUS * 0.7;
            vertex(at, rib_depth(index as f32 + 4.0, ribs), rib.colour(side, coat).shaded(0.9))
        })
    });
    frame.draw(&GpuMesh::new(&ribbon(rows)), Default::default()).material(&FLAT);
}

/// Pairs of paws paddle under the belly. They tuck in where it is pressed, or has no underside.
pub fn draw_paws(ribs: &[Rib], coat: Coat, stroke: f32, shapes: &Shapes, frame: &mut Frame) {
    for (index, rib) in ribs.iter().enumerate().take(ribs.len() - 4).skip(5).step_by(7) {
        let (side, level) = (-rib.forward.x.signum(), ramp(0.1, 0.6, rib.forward.x.abs()));
        let size = level * ramp(0.7, 1.3, rib.half_width());
        for (lag, shade) in [(0.0, 1.0), (2.6, 0.72)] {
            let swing = 0.45 + (stroke - index as f32 * 0.3 - lag).sin() * 0.55;
            let along = Vec2::from_angle(side * swing).rotate(rib.forward.perp() * side);
            let (hip, z) = (rib.across(side), rib_depth(index as f32 + 6.0 + lag, ribs));
            let leg = pose(hip + along * 0.4 * size, along, Vec2::new(0.85, 0.36) * size);
            stamp(frame, &shapes.disc, leg, z, coat.belly.mix(coat.flank, 0.4).shaded(shade));
            let paw = hip + along * 1.05 * size;
            let fur = pose(paw, along, Vec2::splat(0.44 * size));
            stamp(frame, &shapes.paw, fur, z + depth::STEP, coat.back.shaded(shade));
            for (angle, reach, radius) in
                [(0.0, -0.07, 0.15), (-0.9, 0.22, 0.07), (0.0, 0.22, 0.07), (0.9, 0.22, 0.07)]
            {
                let pad = paw + Vec2::from_angle(angle).rotate(along) * reach * size;
                shapes.dot(frame, pad, radius * size, z + 2.0 * depth::STEP, ROSE.shaded(shade));
            }
        }
    }
}

/// A brush that folds in a crack. `spread` is how open it is, from 0 to 1.
pub fn draw_tail(ribs: &[Rib], coat: Coat, spread: f32, shapes: &Shapes, frame: &mut Frame) {
    let (time, Some(tip)) = (frame.time, ribs.last()) else { return };
    for plume in (-3..=3_i8).map(f32::from) {
        let wag = plume * 0.22 + (time * 3.0 - plume.abs() * 0.5).sin() * 0.25;
        let lie = Vec2::from_angle(wag * spread).rotate(-tip.forward);
        let length = lerp(1.6, 3.1, spread) * (1.0 - plume.abs() * 0.1);
        let z = rib_depth(ribs.len() as f32 + 1.0 + plume.abs() + plume * 0.1, ribs);
        let colour = coat.back.mix(coat.spots, 1.0 - plume.abs() * 0.22);
        stamp(frame, &shapes.leaf, pose(tip.at, lie, Vec2::new(length, 0.7)), z, colour).glow(0.6);
    }
}

/// The spots go out from the tail forward, so the beast is its own glow meter.
pub fn draw_spots(ribs: &[Rib], coat: Coat, glow: f32, shapes: &Shapes, frame: &mut Frame) {
    let time = frame.time;
    for (index, rib) in ribs.iter().enumerate().skip(4).step_by(3) {
        let lit = ramp(0.0, 0.1, glow + 0.1 - index as f32 / ribs.len() as f32);
        let pulse = lit * (0.8 + 0.2 * (time * 3.0 - index as f32 * 0.4).sin());
        let (size, z) = (rib.half_width().min(1.5), rib_depth(index as f32 - 3.5, ribs));
        let spot = pose(rib.at + rib.forward * 0.3, -rib.forward, Vec2::new(0.7, 0.26 * size));
        stamp(frame, &shapes.leaf, spot, z, coat.belly.mix(coat.spots, lit).shaded(0.9))
            .glow(pulse);
        shapes.shine(frame, rib.at, 0.6 * size, z + depth::STEP, coat.spots.faded(0.3 * pulse));
    }
}
