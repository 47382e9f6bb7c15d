//! The cat, and flocks of birds.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::smoothstep;
use oddmoves_core::procgen::parts::{bead, blob, blob_of, spike};
use oddmoves_shell::render::GpuMesh;

use super::{Puppet, at, sized};
use crate::paint::world::sleepers::{Life, STARTLE, Sleeper};

const GINGER: u32 = 0xf08a3c;
const CREAM: u32 = 0xfff0d0;
const FEATHERS: [u32; 5] = [0x4fb0f0, 0xffd23f, 0xff6fa5, 0x5fd08a, 0xa57bff];

pub struct Cat {
    body: GpuMesh,
    head: GpuMesh,
    leg: GpuMesh,
    tail: GpuMesh,
}

impl Cat {
    pub fn new() -> Self {
        let stripe = |z: f32| blob_of(8, [0.0, 0.03, z], [0.175, 0.165, 0.04], 0xc85f1c);
        let body = blob([0.0; 3], [0.18, 0.18, 0.36], GINGER).and(stripe(-0.02)).and(stripe(0.12));
        let head = blob([0.0; 3], [0.2, 0.17, 0.17], GINGER)
            .and(spike([0.11, 0.1, 0.0], 0.08, 0.19, GINGER).paired())
            .and(blob([0.0, -0.06, -0.13], [0.09, 0.06, 0.06], CREAM))
            .and(bead([0.0, -0.03, -0.185], 0.022, 0xff6f8f));
        let leg = blob_of(6, [0.0, -0.13, 0.0], [0.055, 0.17, 0.055], GINGER).and(bead(
            [0.0, -0.27, -0.02],
            0.06,
            CREAM,
        ));
        Self {
            body: GpuMesh::new(&body),
            head: GpuMesh::new(&head),
            leg: GpuMesh::new(&leg),
            tail: GpuMesh::new(&blob_of(6, [0.0, 0.07, 0.0], [0.045, 0.11, 0.045], GINGER)),
        }
    }

    /// It lies curled, springs up with its back arched, bounds away, and sits to wait.
    pub(super) fn draw(&self, puppet: &mut Puppet, root: Mat4, life: &Life) {
        let (bound, time) = (life.travelled * 2.6, puppet.time);
        // Its height, its body's tilt, its legs' reach, and its tail's curl.
        let (height, tilt, reach, curl) = match life.awake {
            None => (0.17, 0.0, 1.4, 0.55),
            Some(..STARTLE) => (0.4 + puppet.jolt() * 0.7, -0.25, 0.25, 0.0),
            _ if life.is_moving => {
                (0.38 + bound.sin().abs() * 0.14, bound.cos() * 0.25, bound.sin() * 1.1, 0.25)
            }
            _ => (0.3, 0.75, -0.6, -0.25 + (time * 2.5).sin() * 0.2),
        };
        let body = root * sized(1.35) * at([0.0, height, 0.0]) * Mat4::from_rotation_x(tilt);
        puppet.part(&self.body, body);
        let head = body * at([0.0, 0.14, -0.36]) * Mat4::from_rotation_x(-tilt);
        puppet.part(&self.head, head);
        puppet.eyes(head * at([0.0, 0.03, -0.15]) * sized(0.17));
        for (x, z) in [(-0.1, -0.22), (0.1, -0.22), (-0.11, 0.22), (0.11, 0.22)] {
            let swing = if z < 0.0 { reach } else { -reach };
            puppet.part(&self.leg, body * at([x, -0.08, z]) * Mat4::from_rotation_x(swing));
        }
        let mut tail = body * at([0.0, 0.06, 0.32]) * Mat4::from_rotation_x(0.4);
        for link in 0..4 {
            puppet.part(&self.tail, tail);
            let wag = (time * 5.0 - link as f32).sin() * 0.22;
            tail *= at([0.0, 0.14, 0.0])
                * Mat4::from_quat(Quat::from_rotation_x(curl) * Quat::from_rotation_z(wag));
        }
    }
}

pub struct Bird {
    body: GpuMesh,
    beak: GpuMesh,
    wing: GpuMesh,
}

impl Bird {
    pub fn new() -> Self {
        let body = blob_of(8, [0.0, 0.17, 0.0], [0.13, 0.14, 0.2], Colour::WHITE)
            .and(blob_of(8, [0.0, 0.33, -0.12], [0.1; 3], Colour::WHITE))
            .and(blob_of(6, [0.0, 0.24, 0.24], [0.06, 0.02, 0.14], Colour::WHITE));
        let beak = spike([0.0; 3], 0.035, 0.11, 0xff8a1f).turned(Quat::from_rotation_x(-1.57));
        Self {
            body: GpuMesh::new(&body),
            beak: GpuMesh::new(&beak.moved(Vec3::new(0.0, 0.31, -0.2))),
            wing: GpuMesh::new(&blob_of(6, [0.2, 0.0, 0.0], [0.22, 0.02, 0.11], Colour::WHITE)),
        }
    }

    /// They peck, burst upward, fly their trail in a loose bunch, and wheel over its end.
    pub(super) fn draw_flock(&self, puppet: &mut Puppet, root: Mat4, flock: &Sleeper, life: &Life) {
        let flying = life.awake.map_or(0.0, |seconds| smoothstep(0.15, STARTLE, seconds));
        let has_arrived = flying == 1.0 && life.travelled >= flock.trail_length();
        for (index, feathers) in FEATHERS.into_iter().enumerate() {
            let time = puppet.time + index as f32 * 0.37;
            let around = index as f32 * 1.257 + life.awake.unwrap_or(0.0) * 1.6;
            let out = 0.7 + flying * (0.5 + 0.15 * index as f32);
            let height = flying * (0.9 + 0.4 * (time * 2.0).sin());
            let offset = Vec3::new(around.cos() * out, height, around.sin() * out);
            let peck = (1.0 - flying) * (time * 3.0).sin().max(0.6) - 0.6 * (1.0 - flying);
            let turn = if has_arrived {
                Quat::from_rotation_y(std::f32::consts::PI - around)
            } else {
                Quat::from_mat4(&root)
            };
            let place = Mat4::from_rotation_translation(turn, root.w_axis.truncate() + offset)
                * Mat4::from_rotation_x(-peck * 2.0)
                * sized(1.2);
            puppet.tinted(&self.body, place, Colour::hex(feathers));
            puppet.part(&self.beak, place);
            puppet.eyes(place * at([0.0, 0.36, -0.2]) * sized(0.1));
            let flap = flying * (time * 22.0).sin() - (1.0 - flying) * 1.3;
            for side in [0.0, std::f32::consts::PI] {
                let wing =
                    at([0.0, 0.25, 0.0]) * Mat4::from_rotation_y(side) * at([0.08, 0.0, 0.0]);
                let tint = Colour::hex(feathers).shaded(0.85);
                puppet.tinted(&self.wing, place * wing * Mat4::from_rotation_z(flap), tint);
            }
        }
    }
}
