//! The city at dusk, and the same city seen from inside a wall.

use oddmoves_core::glam::{Mat4, Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Vertex};
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{self, Backdrop, Frame, GpuMesh, Material, Mix, Shader, Sky};

use super::INK;
use crate::{Noclip, World};

pub struct Scenery {
    facades: render::Scenery,
    solids: render::Scenery,
    decor: render::Scenery,
    ground: GpuMesh,
    city_reach: f32,
    depth_limit: f32,
}

pub fn material(file: &str, mix: Mix, two_sided: bool) -> Material {
    Material::new(Shader {
        surface: Noclip::ASSETS.text(file),
        mix,
        two_sided,
        ..Shader::default()
    })
}

impl Scenery {
    pub fn new(game: &Noclip) -> Self {
        let world = game.world();
        // Small cells near the middle, since one huge triangle is too coarse to outline or texture.
        let spread = |step: usize| (step as f32 - 12.0).powi(3) * 12.0;
        let ground = Mesh::grid(24, 24, |x, z| {
            Vertex::new(Vec3::new(spread(x), 0.0, -spread(z)), Vec3::Y, Vec2::ZERO)
        });
        let piece = 2.0 * World::BLOCK;
        Self {
            facades: render::Scenery::from_mesh(&world.facades, piece),
            solids: render::Scenery::from_model(&world.solids, piece),
            decor: render::Scenery::from_mesh(&world.decor, piece),
            ground: GpuMesh::new(&ground),
            city_reach: world.city_reach,
            depth_limit: game.tuning().depth_limit,
        }
    }

    pub fn draw(&self, frame: &mut Frame, is_buried: bool) {
        let eye = frame.camera.eye;
        let underfoot = Mat4::from_translation(eye.with_y(0.0).round());
        frame.custom = [self.city_reach, World::BLOCK, 0.0, 0.0];
        let air = &mut frame.atmosphere;
        (air.near, air.far, air.ink, air.banding) = (0.25, 30_000.0, INK, 1.0);
        air.sun_direction = Vec3::new(-0.72, 0.36, -0.6);
        (air.sun, air.sky_light, air.ground_light) = (
            Colour::rgb(0.62, 0.36, 0.14),
            Colour::rgb(0.6, 0.58, 0.84),
            Colour::rgb(0.5, 0.36, 0.58),
        );
        (air.zenith, air.horizon, air.fog) =
            (Colour::hex(0x1d1650), Colour::hex(0xff8a6b), Colour::hex(0xb4568f));
        air.fog_distance = 750.0 + eye.y.max(0.0) * 2.5;

        if is_buried {
            (air.backdrop, air.shadow_reach, air.bloom) =
                (Backdrop::Plain(Colour::WHITE), 0.0, 0.0);
            (air.sky_light, air.ground_light) =
                (Colour::WHITE.shaded(0.85), Colour::WHITE.shaded(0.7));
            let stain = material("shaders/inside.glsl", Mix::Stain, true);
            frame.draw_scenery(&self.facades, Some(&stain));
            frame.draw_scenery(&self.solids, Some(&stain));
            frame.draw_scenery(
                &self.facades,
                Some(&material("shaders/grid.glsl", Mix::Additive, true)),
            );
            // From inside a building the ground would only darken half of a dark picture.
            if eye.y < 0.0 {
                frame.draw(&self.ground, underfoot).material(&stain);
            }
            let floor = Mat4::from_translation(Vec3::NEG_Y * (self.depth_limit + 2.0)) * underfoot;
            frame.draw(&self.ground, floor).material(&material(
                "shaders/floor.glsl",
                Mix::Stain,
                true,
            ));
            return;
        }
        (air.backdrop, air.shadow_reach, air.bloom) =
            (Backdrop::Sky(Sky::new(Noclip::ASSETS.text("shaders/sky.glsl"))), 170.0, 0.9);
        frame.draw_scenery(
            &self.facades,
            Some(&material("shaders/facade.glsl", Mix::Opaque, false)),
        );
        // Other people's meshes are often open, or have faces the wrong way round.
        frame.draw_scenery(&self.solids, Some(&material("shaders/plain.glsl", Mix::Opaque, true)));
        frame.draw_scenery(&self.decor, None);
        frame
            .draw(&self.ground, underfoot)
            .material(&material("shaders/ground.glsl", Mix::Opaque, false))
            .no_shadow()
            .background();
    }
}
