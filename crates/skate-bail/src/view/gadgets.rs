//! Launchers, switches and checkpoints.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{smoothstep, upright};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob_of, block, drum, pad, turned};
use oddmoves_shell::render::{Frame, GpuMesh, Light};

use super::{CORAL, CREAM, INK, TEAL, YELLOW, placed};
use crate::SkateBail;
use crate::news::News;
use crate::world::carrier::Carrier;
use crate::world::launcher::{Launcher, LauncherKind, PAD_RADIUS};

/// A launcher shows its arc from this many metres away.
const ARC_IN_SIGHT: f32 = 26.0;

pub struct Gadgets {
    toast: GpuMesh,
    grille: GpuMesh,
    blades: GpuMesh,
    cushion: GpuMesh,
    bead: GpuMesh,
    ring: GpuMesh,
    post: GpuMesh,
    /// The launcher that last let go, and how many seconds ago.
    sprung: (usize, f32),
}

impl Gadgets {
    pub fn new() -> Self {
        let slice = pad([1.6, -2.0, 0.0], [0.5, 2.6, 3.2], 0.2, Colour::hex(0xe8a95a));
        let blade = |step: u32| {
            let blade = block([0.95, 0.06, 0.0], [1.5, 0.03, 0.7], CREAM);
            blade.turned(Quat::from_rotation_y(step as f32 * std::f32::consts::FRAC_PI_2))
        };
        let well = turned(&[(PAD_RADIUS, 0.04), (0.0, 0.04)], INK);
        let rim = turned(&[(PAD_RADIUS + 0.4, 0.0), (PAD_RADIUS, 0.14)], Colour::WHITE);
        let button = blob_of(6, [0.0, 0.42, 0.0], [0.35, 0.12, 0.35], CREAM);
        let mesh = |mesh: Mesh| GpuMesh::new(&mesh);
        Self {
            toast: mesh(slice.paired()),
            grille: mesh(well.and(rim.glowing(0.8))),
            blades: mesh((0..4).map(blade).collect()),
            cushion: mesh(
                blob_of(12, [0.0; 3], [PAD_RADIUS + 0.4, 0.45, PAD_RADIUS + 0.4], Colour::WHITE)
                    .and(button),
            ),
            bead: mesh(Mesh::ball(1.0, 5)),
            ring: mesh(turned(&[(1.0, 0.06), (0.86, 0.06)], Colour::WHITE)),
            post: mesh(
                drum(0.5, 0.0, 0.3, INK)
                    .and(Mesh::beam(Vec3::ZERO, Vec3::Y * 3.0, 0.16).coloured(INK)),
            ),
            sprung: (usize::MAX, 0.0),
        }
    }

    pub fn tick(&mut self, game: &SkateBail) {
        self.sprung.1 += oddmoves_core::DT;
        if let Some(Carrier::Launcher { index, .. }) = game.carrier {
            self.sprung = (index, f32::MAX);
        } else if game.news.contains(&News::Launched) {
            self.sprung.1 = 0.0;
        }
    }

    pub fn draw(&self, game: &SkateBail, frame: &mut Frame) {
        for (index, launcher) in game.park.launcher.iter().enumerate() {
            let wound = match game.carrier {
                Some(Carrier::Launcher { index: own, seconds }) if own == index => {
                    smoothstep(0.0, launcher.kind.wind_up(), seconds)
                }
                _ => 0.0,
            };
            let since = if self.sprung.0 == index { self.sprung.1.min(9.0) } else { 9.0 };
            // It sinks as it winds up, and then overshoots and rings.
            let spring = (-since * 3.5).exp() * (since * 14.0).sin() - wound;
            self.draw_launcher(launcher, spring, frame);
            if launcher.at.distance(game.centre()) < ARC_IN_SIGHT {
                self.draw_arc(launcher, game.tuning.gravity, frame);
            }
        }
        for (index, switch) in game.park.switches.iter().enumerate() {
            let (is_on, is_next) = (index < game.mission.switches, index == game.mission.switches);
            let pulse = if is_next { 1.0 + (frame.time * 5.0).sin() * 0.08 } else { 1.0 };
            let colour = if is_on {
                TEAL
            } else if is_next {
                YELLOW
            } else {
                CORAL.mix(INK, 0.4)
            };
            let foot = switch.at + switch.look().right() * 2.8;
            frame
                .draw(&self.ring, placed(switch.at, 2.4 * pulse, Quat::IDENTITY))
                .tint(colour)
                .glow(1.0);
            frame.draw(&self.post, Mat4::from_translation(foot));
            let bulb = foot + Vec3::Y * 3.4;
            frame
                .draw(&self.bead, placed(bulb, 0.65 * pulse, Quat::IDENTITY))
                .tint(colour)
                .glow(1.0);
            if is_on && bulb.distance(game.centre()) < 12.0 {
                frame.light(Light::new(bulb, TEAL.shaded(0.5), 8.0));
            }
        }
        for checkpoint in &game.park.checkpoints {
            frame.draw(&self.ring, placed(checkpoint.at, 2.0, Quat::IDENTITY)).tint(TEAL).glow(0.7);
        }
    }

    fn draw_launcher(&self, launcher: &Launcher, spring: f32, frame: &mut Frame) {
        let (at, paint) = (launcher.at, launcher.colour.unwrap_or(YELLOW));
        let facing = upright(Vec3::Y, launcher.to - at);
        match launcher.kind {
            LauncherKind::Toaster => {
                let lift = if spring > 0.0 { spring * 4.0 } else { spring * 1.2 };
                frame.draw(&self.toast, placed(at + Vec3::Y * lift, 1.0, facing)).outline();
                let heat = CORAL.mix(YELLOW, (-spring).max(0.0));
                frame.draw(&self.ring, placed(at, 1.3, facing)).tint(heat).glow(1.0);
            }
            LauncherKind::Fan => {
                frame.draw(&self.grille, Mat4::from_translation(at)).tint(paint);
                let spin = Quat::from_rotation_y(frame.time * 9.0 + spring * 6.0);
                frame.draw(&self.blades, placed(at, 1.0, spin)).tint(paint).glow(0.5);
            }
            LauncherKind::Cushion => {
                let puffed =
                    Vec3::new(1.0 - spring * 0.15, 1.0 + spring * 0.9, 1.0 - spring * 0.15);
                let place = Mat4::from_scale_rotation_translation(puffed, facing, at);
                frame.draw(&self.cushion, place).tint(paint).glow(0.3).outline();
            }
        }
    }

    fn draw_arc(&self, launcher: &Launcher, gravity: f32, frame: &mut Frame) {
        const BEADS: u32 = 12;
        let (throw, flight) = launcher.throw(gravity);
        for bead in 0..BEADS {
            let seconds = (bead as f32 + (frame.time * 2.0).fract()) / BEADS as f32 * flight;
            let at = launcher.at + throw * seconds - Vec3::Y * gravity * seconds * seconds / 2.0;
            if frame.camera.eye.distance(at) > 3.0 {
                frame.draw(&self.bead, placed(at, 0.16, Quat::IDENTITY)).tint(CREAM).glow(1.0);
            }
        }
    }
}
