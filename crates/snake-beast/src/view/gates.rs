//! Gates, their plates, and the beads that join them.

use std::f32::consts::TAU;

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_shell::render::Frame;

use super::paint::{AQUA, LIGHT, NIGHT, Shapes, depth, pose, stamp};
use super::wilds::LIME;
use crate::{Gate, PLATE_REACH};

const PEWTER: Colour = Colour::hex(0x6b76a3);
/// Warm, since the water behind a gate is blue.
const BRASS: Colour = Colour::hex(0xe0a94e);

/// `fireflies` is how many swarms it wants, and how many have been caught.
pub fn draw(gate: &Gate, fireflies: [usize; 2], shapes: &Shapes, frame: &mut Frame) {
    draw_bars(gate, shapes, frame);
    for lantern in 0..fireflies[0] {
        let along = lantern as f32 - (fireflies[0] - 1) as f32 / 2.0;
        let at = gate.ends[0].midpoint(gate.ends[1])
            + (gate.ends[1] - gate.ends[0]).normalize_or(Vec2::Y) * along * 1.1;
        let is_lit = lantern < fireflies[1];
        shapes.dot(frame, at, 0.5, depth::LIGHT - 0.02, LIME.shaded(0.6));
        shapes
            .dot(frame, at, 0.38, depth::LIGHT - 0.01, if is_lit { LIME } else { NIGHT })
            .glow(1.0);
    }
    for &(at, is_held) in &gate.plates {
        let is_lit = is_held || gate.is_latched;
        draw_plate(at, [is_held, is_lit], shapes, frame);
        draw_beads([at, gate.ends[0]], is_lit, shapes, frame);
    }
}

fn lamp(is_lit: bool) -> Colour {
    if is_lit { AQUA } else { NIGHT.mix(AQUA, 0.45) }
}

fn draw_bars(gate: &Gate, shapes: &Shapes, frame: &mut Frame) {
    for end in gate.ends {
        let (inward, half) = (gate.ends[0].midpoint(gate.ends[1]) - end).normalize_and_length();
        let bar = |width| pose(end, inward, Vec2::new(half * (1.0 - gate.openness * 0.85), width));
        stamp(frame, &shapes.bar, bar(1.9), depth::OBSTACLES - 0.002, NIGHT);
        stamp(frame, &shapes.bar, bar(1.6), depth::OBSTACLES, BRASS).glow(0.6);
        stamp(frame, &shapes.bar, bar(0.35), depth::OBSTACLES + 0.002, AQUA).glow(1.0);
        shapes.dot(frame, end, 0.6, depth::LIGHT - 0.02, PEWTER);
        shapes.dot(frame, end, 0.25, depth::LIGHT - 0.01, AQUA).glow(1.0);
    }
}

fn draw_plate(at: Vec2, [is_held, is_lit]: [bool; 2], shapes: &Shapes, frame: &mut Frame) {
    let (z, face) = (depth::THINGS - 0.03, if is_lit { 0.95 } else { 1.15 });
    shapes.dot(frame, at, PLATE_REACH * 0.85, z, PEWTER);
    shapes.dot(frame, at, face + 0.12, z + 0.002, NIGHT);
    shapes.dot(frame, at, face, z + 0.004, lamp(is_lit)).glow(f32::from(is_lit));
    let paw_print = [(0.0, -0.22, 0.36), (-0.48, 0.2, 0.16), (0.0, 0.44, 0.17), (0.48, 0.2, 0.16)];
    for (x, y, radius) in paw_print {
        shapes.dot(frame, at + Vec2::new(x, y), radius, z + 0.006, NIGHT);
    }
    if is_lit {
        shapes.shine(frame, at, 3.0, z - 0.01, AQUA.faded(0.6));
    }
    // The body hides the plate, so it shows through the fur as a ring of beads.
    for bead in (0..14_u8).filter(|_| is_held).map(f32::from) {
        let place = at + Vec2::from_angle(bead * TAU / 14.0 + frame.time) * 1.15;
        shapes.dot(frame, place, 0.17, depth::LIGHT - 0.02, NIGHT.mix(AQUA, 0.5));
        shapes.dot(frame, place, 0.11, depth::LIGHT - 0.01, AQUA).glow(1.0);
    }
}

/// They sag from the plate to its gate, and run along while it is lit.
fn draw_beads([plate, gate]: [Vec2; 2], is_lit: bool, shapes: &Shapes, frame: &mut Frame) {
    let beads = (plate.distance(gate) / 0.8).clamp(1.0, 80.0);
    let (flow, radius) = if is_lit { ((frame.time * 3.0).fract(), 0.16) } else { (0.0, 0.14) };
    for bead in 0..beads as u8 {
        let share = (f32::from(bead) + flow) / beads;
        let place = plate.lerp(gate, share) - Vec2::Y * (share * (1.0 - share) * 7.0);
        shapes.dot(frame, place, radius, depth::LIGHT, lamp(is_lit)).material(&LIGHT);
    }
}
