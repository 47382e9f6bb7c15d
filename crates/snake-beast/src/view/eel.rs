//! Old Hush. She has no eyes, so her frill does all her acting.

use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::{Colour, DT};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh};

use super::paint::{CREAM, FLAT, NIGHT, ROSE, Shapes, depth, pose, ribbon, stamp, vertex};
use crate::world::eel::{Eel, Temper};

const SPACING: f32 = 0.5;
const BACK: Colour = Colour::hex(0x46508c);
const BELLY: Colour = Colour::hex(0xc4d4e8);
const CALM: Colour = Colour::hex(0x9fffd0);
pub const ALARM: Colour = Colour::hex(0xff4a5e);

pub struct Hush {
    spine: Tween<Vec<Vec2>>,
    /// From 0, folded, to 1, and how fast that changes: it overshoots.
    frill: (f32, f32),
    gape: f32,
    /// Metres that she has drawn back, to strike.
    recoil: f32,
}

fn places(eel: &Eel) -> Vec<Vec2> {
    eel.spine(SPACING).map(|record| record.at).collect()
}

impl Hush {
    pub fn new(eel: &Eel) -> Self {
        Self { spine: Tween::new(places(eel)), frill: (0.3, 0.0), gape: 0.0, recoil: 0.0 }
    }

    pub fn tick(&mut self, eel: &Eel) {
        self.spine.push(places(eel));
        let (frill, gape, recoil) = match eel.temper {
            Temper::Listening => (1.0, 0.3, 1.1),
            Temper::Lunging | Temper::Chasing => {
                (0.15, 0.8 + 0.2 * (eel.seconds * 14.0).sin(), 0.0)
            }
            Temper::Sniffing => (0.7, 0.15, 0.0),
            Temper::Prowling => (0.35, 0.05, 0.0),
            Temper::Sated | Temper::Pleading | Temper::Asleep => (0.05, 0.0, 0.0),
        };
        self.frill.1 += ((frill - self.frill.0) * 170.0 - self.frill.1 * 9.0) * DT;
        self.frill.0 += self.frill.1 * DT;
        self.gape = lerp(self.gape, gape, ease(if gape < self.gape { 0.02 } else { 0.08 }, DT));
        self.recoil = lerp(self.recoil, recoil, ease(if recoil > 0.0 { 0.2 } else { 0.03 }, DT));
    }

    pub fn draw(&self, eel: &Eel, shapes: &Shapes, frame: &mut Frame) {
        let is_fierce = matches!(eel.temper, Temper::Listening | Temper::Lunging | Temper::Chasing);
        let is_meek = matches!(eel.temper, Temper::Pleading | Temper::Asleep);
        let lights = if is_fierce {
            ALARM
        } else if is_meek {
            ROSE.mix(CREAM, 0.4)
        } else {
            CALM
        };
        let (mut spine, forward) = (self.spine.at(frame.blend), Vec2::from_angle(eel.heading));
        for (index, at) in spine.iter_mut().enumerate().take(8) {
            *at -= forward * self.recoil * (1.0 - index as f32 / 8.0);
        }
        self.draw_body(&spine, lights, shapes, frame);
        self.draw_head(spine[0], forward, (lights, is_meek), shapes, frame);
        if eel.temper == Temper::Listening || eel.temper == Temper::Lunging {
            shapes.ring(frame, eel.heard, 2.2 + (frame.time * 9.0).sin() * 0.2, ALARM);
        }
    }

    fn draw_body(&self, spine: &[Vec2], lights: Colour, shapes: &Shapes, frame: &mut Frame) {
        let (time, count) = (frame.time, spine.len() as f32);
        let section = |index: usize| {
            let way = (spine[index.saturating_sub(1)] - spine[(index + 1).min(spine.len() - 1)])
                .normalize_or(Vec2::X);
            let half = 1.05 * ramp(count, count * 0.45, index as f32).max(0.05);
            let ripple =
                (index as f32 * 0.55 - time * 7.0).sin() * 0.25 * ramp(0.0, 8.0, index as f32);
            (
                spine[index] + way.perp() * ripple,
                way.perp() * half,
                depth::EEL - index as f32 * depth::STEP / 4.0,
            )
        };
        let rows = (0..spine.len()).map(section).enumerate().map(|(index, (at, across, z))| {
            let fin = 1.35 + 0.2 * (index % 2) as f32;
            let skin = BACK.mix(BELLY, 0.15 * (index / 2 % 2) as f32);
            let edge = BACK.mix(lights, 0.55);
            [
                (-fin, edge),
                (-1.0, skin.shaded(0.6)),
                (0.0, skin.mix(BELLY, 0.4)),
                (1.0, skin.shaded(0.6)),
                (fin, edge),
            ]
            .map(|(side, colour)| vertex(at + across * side, z, colour))
        });
        frame.draw(&GpuMesh::new(&ribbon(rows)), Default::default()).material(&FLAT);
        for index in (3..spine.len() - 3).step_by(3) {
            let ((at, across, z), pulse) =
                (section(index), 0.75 + 0.25 * (time * 5.0 - index as f32 * 0.4).sin());
            shapes
                .dot(frame, at, across.length() * 0.22, z + 0.002, lights.shaded(pulse))
                .glow(1.0);
        }
    }

    fn draw_head(
        &self,
        at: Vec2,
        forward: Vec2,
        (lights, is_meek): (Colour, bool),
        shapes: &Shapes,
        frame: &mut Frame,
    ) {
        // A beast that curls round her must not hide her face.
        let (z, time) =
            (if is_meek { depth::FACE + 0.015 } else { depth::EEL + 0.012 }, frame.time);
        shapes.shine(frame, at, 4.5, depth::THINGS, lights.faded(0.5));
        let turned = |radians: f32| Vec2::from_angle(radians).rotate(forward);
        for (ray, side) in (0..4_u8).map(f32::from).flat_map(|ray| [(ray, -1.0), (ray, 1.0)]) {
            let spread = lerp(2.85 - ray * 0.08, 2.5 - ray * 0.42, self.frill.0)
                + (time * 20.0 + ray).sin() * 0.04 * self.frill.0;
            let place = pose(
                at - forward * 0.4,
                turned(spread * side),
                Vec2::new(2.0 + self.frill.0 * 1.2, 0.6),
            );
            stamp(frame, &shapes.leaf, place, z + ray * 0.002, lights.mix(BACK, 0.25)).glow(0.7);
        }
        shapes.dot(frame, at + forward * 0.2, 0.85, z + 0.01, Colour::hex(0x6a1830));
        for side in [-1.0, 1.0] {
            let jaw = turned(side * self.gape * 0.6);
            for tooth in [1.0, 1.5, 2.0] {
                let place = pose(
                    at - forward * 0.5 + jaw * tooth + jaw.perp() * side * 0.15,
                    jaw.perp() * -side,
                    Vec2::new(0.6 * self.gape, 0.26),
                );
                stamp(frame, &shapes.leaf, place, z + 0.012, CREAM);
            }
            let place = pose(
                at - forward * 0.5 + jaw * 0.85 + jaw.perp() * side * 0.42,
                jaw,
                Vec2::new(1.55, 0.62),
            );
            stamp(
                frame,
                &shapes.disc,
                place,
                z + 0.015 + side * 0.001,
                BACK.mix(BELLY, 0.5 - side * forward.x * 0.15),
            );
            // Where an eye would be, there is only a seam.
            let seam = at + jaw * 0.25 + jaw.perp() * side * 0.58;
            stamp(
                frame,
                &shapes.disc,
                pose(seam, turned(side * 0.4), Vec2::new(0.3, 0.05)),
                z + 0.02,
                NIGHT,
            );
            if is_meek {
                shapes.dot(frame, seam - jaw * 0.5, 0.22, z + 0.02, ROSE);
            }
        }
    }
}
