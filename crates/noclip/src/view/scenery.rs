//! The city at dusk, and the same city seen from inside a wall.

use std::rc::Rc;

use oddmoves_core::glam::{Mat4, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{
    Backdrop, Bake, Baked, Frame, GpuMesh, Layer, Light, Material, Mix, Quality, Shader, Sky, kept,
};

use super::INK;
use crate::{Noclip, World};

const SUN: Vec3 = Vec3::new(-0.72, 0.36, -0.6);
/// The layers of the bake.
const FACADES: usize = 0;
const SOLIDS: usize = 1;
const DECOR: usize = 2;
const GROUND: usize = 3;
/// From the outermost street's middle to the fields.
const VERGE: f32 = 11.0;
/// From inside a wall, inside.glsl leaves all that is further than this nearly white.
const SEEN_FROM_INSIDE: f32 = 200.0;
/// Past this many metres, at low quality and at high, a building is only its walls and windows.
const TRIM_REACH: [f32; 2] = [170.0, 450.0];
/// As in grid.glsl.
const GRID_REACH: f32 = 48.0;

pub struct Scenery {
    baked: Rc<Baked>,
    /// From the origin to the edge of the ground that is baked.
    ground_reach: f32,
    city_reach: f32,
    has_own_solids: bool,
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
        // With no city, there is room round the solids for their long shadows.
        let ground_reach = if world.city_reach > 0.0 {
            world.city_reach + VERGE
        } else {
            2.0 * world.radius + 50.0
        };
        Self {
            baked: kept(&game.world, || bake(world, ground_reach)),
            ground_reach,
            city_reach: world.city_reach,
            has_own_solids: world.has_own_solids,
            depth_limit: game.tuning().depth_limit,
        }
    }

    pub fn draw(&self, frame: &mut Frame, is_buried: bool) {
        let eye = frame.camera.eye;
        frame.custom = [self.city_reach, World::BLOCK, 0.0, 0.0];
        let air = &mut frame.atmosphere;
        (air.near, air.far, air.ink, air.banding) = (0.25, 30_000.0, INK, 1.0);
        (air.sun_direction, air.lean) = (SUN, true);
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
            return self.draw_from_inside(frame);
        }
        (air.backdrop, air.shadow_reach, air.bloom) =
            (Backdrop::Sky(Sky::baked(Noclip::ASSETS.text("shaders/sky.glsl"))), 30.0, 0.9);
        let opaque = |name, two_sided| material(name, Mix::Opaque, two_sided);
        frame.draw_baked(&self.baked, FACADES, Some(&opaque("shaders/facade.glsl", false)));
        // Other people's meshes are often open, or have faces the wrong way round.
        let plain = opaque("shaders/plain.glsl", self.has_own_solids);
        let trimmed = TRIM_REACH[usize::from(frame.quality == Quality::High)] + eye.y.max(0.0);
        let reach = if self.has_own_solids { f32::INFINITY } else { 1.5 * trimmed };
        frame.draw_baked_within(&self.baked, SOLIDS, Some(&plain), reach);
        frame.draw_baked_within(&self.baked, DECOR, None, trimmed);
        let [streets, fields] =
            ["shaders/streets.glsl", "shaders/fields.glsl"].map(|it| opaque(it, false));
        let ground = if self.city_reach > 0.0 { &streets } else { &fields };
        for draw in frame.draw_baked(&self.baked, GROUND, Some(ground)) {
            draw.background().give_way();
        }
        let beyond = GpuMesh::new(&land_round(eye, self.ground_reach));
        frame.draw(&beyond, Mat4::IDENTITY).material(&fields).no_shadow().background().give_way();
    }

    fn draw_from_inside(&self, frame: &mut Frame) {
        let stain = material("shaders/inside.glsl", Mix::Stain, true);
        for layer in [FACADES, SOLIDS] {
            frame.draw_baked_within(&self.baked, layer, Some(&stain), SEEN_FROM_INSIDE);
        }
        let grid = material("shaders/grid.glsl", Mix::Additive, true);
        frame.draw_baked_within(&self.baked, FACADES, Some(&grid), GRID_REACH);
        let (eye, reach) = (frame.camera.eye, Vec3::splat(3.0 * SEEN_FROM_INSIDE));
        let sheet = GpuMesh::new(&level_patch(eye - reach, eye + reach));
        // From inside a building the ground would only darken half of a dark picture.
        if eye.y < 0.0 {
            frame.draw(&sheet, Mat4::IDENTITY).material(&stain);
        }
        let floor = Mat4::from_translation(Vec3::NEG_Y * (self.depth_limit + 2.0));
        frame.draw(&sheet, floor).material(&material("shaders/floor.glsl", Mix::Stain, true));
    }
}

fn bake(world: &World, ground_reach: f32) -> Baked {
    // A small place of the player's own gets finer light than a city can.
    let mut bake = Bake::new(SUN, (ground_reach / 200.0).clamp(0.3, 1.5));
    bake.piece_size = 1.5 * World::BLOCK;
    bake.lamps =
        world.lamps.iter().map(|&(at, colour, reach)| Light::new(at, colour, reach)).collect();
    let ground = level_patch(Vec3::splat(-ground_reach), Vec3::splat(ground_reach));
    let [facades, decor, ground] =
        [world.facades.clone(), world.decor.clone(), ground].map(Layer::new);
    Baked::new(&bake, vec![facades, (&world.solids).into(), decor, ground.no_shadow()])
}

/// A rectangle of ground between two corners.
fn level_patch(low: Vec3, high: Vec3) -> Mesh {
    let corners = [(low.x, high.z), (high.x, high.z), (high.x, low.z), (low.x, low.z)];
    let mut patch = Mesh::default();
    patch.add_face(&corners.map(|(x, z)| Vec3::new(x, 0.0, z)));
    patch
}

/// The ground to the horizon, less a square at the origin. Its cells are small near the camera,
/// since one huge triangle is too coarse to outline or texture.
fn land_round(eye: Vec3, hole: f32) -> Mesh {
    let [xs, zs] = [eye.x, eye.z].map(|middle| {
        let spread =
            [-2e4, -3e3, -400.0, -50.0, 50.0, 400.0, 3e3, 2e4].map(|by| middle.round() + by);
        // It tucks under the square's edge, so that no crack shows.
        let mut stops = [&spread[..], &[0.2 - hole, hole - 0.2]].concat();
        stops.sort_by(f32::total_cmp);
        stops
    });
    let cells = xs
        .windows(2)
        .flat_map(|x| zs.windows(2).map(move |z| [0, 1].map(|end| Vec3::new(x[end], 0.0, z[end]))));
    let outside = cells.filter(|[low, high]| low.abs().max(high.abs()).max_element() > hole - 0.1);
    outside.map(|[low, high]| level_patch(low, high)).collect::<Mesh>().moved(Vec3::NEG_Y * 0.02)
}
