//! Bells, and the jets of fountains.

use oddmoves_core::glam::{Mat4, Vec3};
use oddmoves_core::math::smoothstep;
use oddmoves_core::procgen::parts::{bead, block, turned};
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{GpuMesh, Material, Mix, Shader};

use super::{Puppet, at};
use crate::paint::Paint;
use crate::paint::view::{GOLD, INK};
use crate::paint::world::sleepers::{STARTLE, Sleeper};

pub struct Works {
    bell: GpuMesh,
    gallows: GpuMesh,
    jet: GpuMesh,
}

impl Works {
    pub fn new() -> Self {
        let bell =
            turned(&[(0.0, -0.9), (0.62, -1.1), (0.42, -0.8), (0.34, -0.25), (0.0, -0.05)], GOLD);
        let posts = block([0.85, 0.0, 0.0], [0.16, 2.1, 0.2], 0x9a6238).paired();
        let column = [
            (0.5, 0.0),
            (0.32, 0.3),
            (0.36, 0.75),
            (0.7, 0.93),
            (1.0, 0.95),
            (0.6, 1.0),
            (0.0, 1.0),
        ];
        Self {
            bell: GpuMesh::new(&bell.and(bead([0.0, -1.1, 0.0], 0.13, INK))),
            gallows: GpuMesh::new(&posts.and(block([0.0, 2.0, 0.0], [2.1, 0.2, 0.26], 0x9a6238))),
            jet: GpuMesh::new(&turned(&column, Colour::WHITE)),
        }
    }

    pub(super) fn draw_bell(&self, puppet: &mut Puppet, bell: &Sleeper) {
        let swing = puppet.awake.map_or(0.0, |it| (it * 6.0).sin() * (0.08 + (-it * 0.5).exp()));
        let root = Mat4::from_translation(bell.at);
        puppet.part(&self.gallows, root);
        puppet.part(&self.bell, root * at([0.0, 2.0, 0.0]) * Mat4::from_rotation_x(swing));
    }

    /// It coughs, and then shoots up.
    pub(super) fn draw_jet(&self, puppet: &mut Puppet, fountain: &Sleeper) {
        let Some((lift, seconds)) = fountain.lift.zip(puppet.awake) else { return };
        let cough = (seconds * 14.0).sin().abs() * 0.08;
        let height =
            lift.0 * cough.max(smoothstep(STARTLE - 0.2, STARTLE + 0.2, seconds)).max(0.01);
        let width = 1.2 + (puppet.time * 13.0).sin() * 0.08;
        let place =
            Mat4::from_translation(fountain.at) * Mat4::from_scale(Vec3::new(width, height, width));
        let surface = Paint::ASSETS.text("shaders/jet.glsl");
        let water = Material::new(Shader { surface, mix: Mix::Translucent, ..Shader::default() });
        puppet.frame.draw(&self.jet, place).material(&water);
    }
}
