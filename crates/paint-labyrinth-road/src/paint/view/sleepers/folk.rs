//! Townsfolk, who stand as the rain left them until they are painted.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Vec3};
use oddmoves_core::math::smoothstep;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{bead, blob, drum, turned};
use oddmoves_shell::render::GpuMesh;

use super::{Puppet, at, sized};
use crate::paint::view::{INK, RED};
use crate::paint::world::sleepers::{Hat, Sleeper};

const CREAM: u32 = 0xfff0d0;

pub struct Folk {
    body: GpuMesh,
    head: GpuMesh,
    arm: GpuMesh,
    /// How wide and how tall they are, against the usual.
    build: (f32, f32),
}

impl Folk {
    pub fn new(sleeper: &Sleeper) -> Self {
        let coat = sleeper.colour.unwrap_or(Colour::hex(0x9a6ad6));
        let beard = |colour: u32| blob([0.0, 0.04, -0.13], [0.2, 0.17, 0.15], colour);
        let (skin, hair, build, hat): (u32, u32, _, Mesh) = match sleeper.hat {
            Hat::Bun => (0xc98a62, 0xd8d8e4, (1.05, 0.95), bead([0.0, 0.54, 0.1], 0.14, 0xd8d8e4)),
            Hat::Straw => {
                let brim = [(0.0, 0.38), (0.52, 0.35), (0.25, 0.44), (0.2, 0.6), (0.0, 0.62)];
                (0xe8a878, 0xa8a8b0, (1.0, 1.05), turned(&brim, 0xf2cf6b).and(beard(0xc8c8d0)))
            }
            Hat::Cap => {
                let peak = blob([0.0, 0.38, -0.2], [0.18, 0.03, 0.2], RED);
                (
                    0x8a5a3c,
                    0x2a2028,
                    (0.8, 0.72),
                    blob([0.0, 0.4, 0.0], [0.26, 0.14, 0.26], RED).and(peak),
                )
            }
            Hat::Top => {
                let hat = drum(0.36, 0.4, 0.44, INK).and(drum(0.21, 0.4, 0.86, INK));
                (0xf2c4a0, 0x8a4a2b, (0.9, 1.2), hat.and(drum(0.22, 0.46, 0.54, RED)))
            }
            Hat::Baker => {
                let toque = drum(0.2, 0.38, 0.62, CREAM).and(blob(
                    [0.0, 0.68, 0.0],
                    [0.3, 0.16, 0.3],
                    CREAM,
                ));
                (0xa86a44, 0x3a2a30, (1.3, 1.0), toque)
            }
            Hat::Sailor => {
                let cap = drum(0.25, 0.38, 0.47, INK).and(drum(0.3, 0.47, 0.53, CREAM));
                (0xe8a080, 0xe07a30, (1.15, 1.0), cap.and(beard(0xe07a30)))
            }
        };
        let body =
            turned(&[(0.0, 0.25), (0.38, 0.25), (0.36, 0.7), (0.22, 1.15), (0.0, 1.2)], coat)
                .and(drum(0.375, 0.56, 0.66, INK))
                .and(bead([0.0, 0.8, -0.33], 0.045, CREAM))
                .and(bead([0.0, 0.96, -0.28], 0.045, CREAM))
                .and(blob([0.14, 0.1, -0.05], [0.11, 0.17, 0.17], INK).paired());
        let head = bead([0.0, 0.22, 0.0], 0.25, skin)
            .and(blob([0.0, 0.27, 0.07], [0.26, 0.24, 0.23], hair))
            .and(bead([0.0, 0.18, -0.26], 0.06, Colour::hex(skin).shaded(0.9)));
        let arm = blob([0.0, -0.22, 0.0], [0.085, 0.27, 0.085], coat).and(bead(
            [0.0, -0.5, 0.0],
            0.075,
            skin,
        ));
        Self {
            body: GpuMesh::new(&body),
            head: GpuMesh::new(&head.and(hat)),
            arm: GpuMesh::new(&arm),
            build,
        }
    }

    /// They start, stretch, and from then on wave to whoever comes near.
    pub(super) fn draw(&self, puppet: &mut Puppet, root: Mat4, is_greeting: bool) {
        let (time, (wide, tall)) = (puppet.time, self.build);
        let alive = f32::from(puppet.is_coloured);
        let stretch =
            puppet.awake.map_or(0.0, |it| smoothstep(0.0, 0.25, it) * smoothstep(1.8, 1.2, it));
        let sway = (time * 2.2).sin() * alive;
        let root = root * at([0.0, puppet.jolt() * 0.45, 0.0]) * Mat4::from_rotation_z(sway * 0.04);
        let height = tall * (1.0 + stretch * 0.1 + (time * 4.4).sin() * 0.012 * alive);
        puppet.part(&self.body, root * Mat4::from_scale(Vec3::new(wide, height, wide)));
        let nod = stretch * 0.4 + sway * 0.06;
        let head = root * at([0.0, 1.13 * height, 0.0]) * Mat4::from_rotation_x(nod);
        puppet.part(&self.head, head);
        puppet.eyes(head * at([0.0, 0.27, -0.225]) * sized(0.19));
        let wave = if is_greeting { 2.4 + (time * 9.0).sin() * 0.35 } else { 0.3 + sway * 0.08 };
        for (side, raised) in [(-1.0, 0.3), (1.0, 0.3 + (wave - 0.3) * alive)] {
            let lift = (raised + (2.8 - raised) * stretch) * side;
            let shoulder = at([0.25 * wide * side, 1.03 * height, 0.0]);
            puppet.part(&self.arm, root * shoulder * Mat4::from_rotation_z(lift));
        }
    }
}
