//! Mags, and the gates that she leaves behind her.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::math::upright;
use oddmoves_core::procgen::Mesh;
use oddmoves_shell::render::{Frame, GpuMesh};

use super::prize::Prize;
use super::skater::Skater;
use super::{CREAM, placed};
use crate::SkateBail;
use crate::world::rival::{CROUCH, GATE_RADIUS, Gate, Phase, Rival};

pub const VIOLET: Colour = Colour::hex(0xb06aff);
pub const MAGPIE: Colour = Colour::hex(0x34324e);
/// The crown, which she will not keep.
const HER_HAT: usize = 4;

pub struct Mags {
    skater: Skater,
    hoop: GpuMesh,
}

/// Each gate that is showing and still to be passed: its middle, its kind and its number.
pub fn gates(game: &SkateBail, rival: &Rival) -> Vec<(Vec3, Gate, usize)> {
    let all =
        game.park.rival.get(rival.lines).into_iter().flat_map(|line| line.gates().enumerate());
    let shown = all.filter(|(index, (_, _, stop))| {
        rival.has_passed(*stop) || (*index <= rival.gates && rival.phase == Phase::Skating)
    });
    shown
        .filter(|(index, _)| *index >= rival.gates)
        .map(|(index, (at, gate, _))| (at, gate, index))
        .collect()
}

impl Mags {
    pub fn new(rival: &Rival) -> Self {
        let hoop = Mesh::torus(GATE_RADIUS - 0.4, 0.1, 20).turned(Quat::from_rotation_x(FRAC_PI_2));
        Self { skater: Skater::new(&rival.skater, MAGPIE), hoop: GpuMesh::new(&hoop) }
    }

    pub fn tick(&mut self, rival: &Rival) {
        self.skater.tick(&rival.skater, &rival.events);
        if let Phase::Crouching(seconds) = rival.phase {
            self.skater.crouch(seconds / CROUCH);
        }
    }

    pub fn draw(&self, rival: &Rival, game: &SkateBail, prize: &Prize, frame: &mut Frame) {
        let hat = (!prize.is_given()).then_some(HER_HAT);
        frame.outlined(|frame| self.skater.draw(&rival.skater, hat, frame));
        for (at, _, index) in gates(game, rival) {
            let (colour, size) = match index == rival.gates {
                true => (VIOLET, 1.0 + (frame.time * 5.0).sin() * 0.05),
                false => (VIOLET.mix(CREAM, 0.6), 0.85),
            };
            let facing = upright(Vec3::Y, at - frame.camera.eye);
            frame.draw(&self.hoop, placed(at, size, facing)).tint(colour).glow(0.9);
        }
    }
}
