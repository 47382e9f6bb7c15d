//! The city under its level's sky, and the same city seen from inside a wall.

use std::rc::Rc;

use oddmoves_core::glam::{Mat4, Vec3};
use oddmoves_core::math::ramp;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{
    Backdrop, Bake, Baked, Frame, GpuMesh, Layer, Light, Material, Mix, Quality, Shader, Sky, kept,
};

use super::INK;
use super::within::Within;
use crate::world::city::VERGE;
use crate::world::mood::Ground;
use crate::{Noclip, World};

/// The layers of the bake.
const FACADES: usize = 0;
const SOLIDS: usize = 1;
const DECOR: usize = 2;
const GROUND: usize = 3;
const TALL_SOLIDS: usize = 4;
const LANDMARK_TRIM: usize = 5;
const STEEL: usize = 6;
const POOLS: usize = 7;
/// What is behind everything from inside: in a building or just under the street, and at the depth limit.
const PAPER: [Colour; 2] = [Colour::hex(0xffe8c4), Colour::hex(0xd87c48)];
/// From inside a wall, inside.glsl leaves all that is further than this nearly unstained.
const SEEN_FROM_INSIDE: f32 = 200.0;
/// Past this many metres, at low quality and at high, a building is only its walls and windows.
const TRIM_REACH: [f32; 2] = [150.0, 450.0];
/// Metres to which walls are stained, and from under the street get their grid: at low quality and at high.
const STAIN_REACH: [f32; 2] = [140.0, SEEN_FROM_INSIDE];
const GRID_DEPTH: [f32; 2] = [0.0, GRID_REACH];
/// As in grid.glsl.
const GRID_REACH: f32 = 48.0;

pub struct Scenery {
    baked: Rc<Baked>,
    within: Rc<Within>,
    glass: GpuMesh,
    /// From the origin to the edge of the ground that is baked.
    ground_reach: f32,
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
            within: kept(&game.world, || Within::new(world)),
            glass: GpuMesh::new(&world.setting.materials.glass_mesh),
        }
    }

    /// `is_backed` is whether the camera is looking out of a wall, as it does for a body that is against one.
    pub fn draw(&self, game: &Noclip, frame: &mut Frame, is_buried: bool, is_backed: bool) {
        let (world, eye) = (game.world(), frame.camera.eye);
        let mood = world.setting.mood;
        frame.custom = [
            world.city_reach,
            World::BLOCK,
            mood.night,
            f32::from(world.setting.ground == Ground::Sea),
        ];
        let air = &mut frame.atmosphere;
        (air.near, air.far, air.ink, air.banding) = (0.25, 30_000.0, INK, 1.0);
        (air.sun_direction, air.lean) = (mood.sun.normalize_or(Vec3::Y), true);
        if is_buried {
            return self.draw_from_inside(game, frame);
        }
        (air.sun, air.sky_light) = (mood.sunlight, mood.shade);
        air.ground_light = mood.shade.mix(mood.haze, 0.4).shaded(0.8);
        (air.zenith, air.horizon, air.fog) = (mood.zenith, mood.horizon, mood.haze);
        air.fog_distance = mood.seeing.0 + eye.y.max(0.0) * 2.5;
        (air.backdrop, air.shadow_reach, air.bloom) =
            (Backdrop::Sky(Sky::baked(Noclip::ASSETS.text("shaders/sky.glsl"))), 30.0, 0.9);

        let opaque = |name| material(name, Mix::Opaque, false);
        frame.draw_baked(&self.baked, FACADES, Some(&opaque("shaders/facade.glsl")));
        // Other people's meshes are often open, or have faces the wrong way round.
        let has_own_solids = world.looks.has_own_solids;
        let plain = material("shaders/plain.glsl", Mix::Opaque, has_own_solids && !is_backed);
        let trimmed = TRIM_REACH[usize::from(frame.quality == Quality::High)] + eye.y.max(0.0);
        let reach = if has_own_solids { f32::INFINITY } else { 1.5 * trimmed };
        frame.draw_baked_within(&self.baked, SOLIDS, Some(&plain), reach);
        frame.draw_baked_within(&self.baked, DECOR, None, trimmed);
        frame.draw_baked(&self.baked, TALL_SOLIDS, None);
        frame.draw_baked(&self.baked, LANDMARK_TRIM, None);
        frame.draw_baked(&self.baked, STEEL, Some(&opaque("shaders/steel.glsl")));
        self.draw_glass(frame);
        self.draw_ground(world, frame);
    }

    fn draw_glass(&self, frame: &mut Frame) {
        frame.draw(&self.glass, Mat4::IDENTITY).material(&material(
            "shaders/glass.glsl",
            Mix::Translucent,
            false,
        ));
    }

    fn draw_ground(&self, world: &World, frame: &mut Frame) {
        let opaque = |name| material(name, Mix::Opaque, false);
        let sea = opaque("shaders/sea.glsl");
        let beyond = match world.setting.ground {
            Ground::Fields => opaque("shaders/fields.glsl"),
            Ground::Sea => sea.clone(),
            Ground::Clouds => opaque("shaders/clouds.glsl"),
        };
        frame.draw_baked(&self.baked, POOLS, Some(&sea));
        let near =
            if world.city_reach > 0.0 { opaque("shaders/streets.glsl") } else { beyond.clone() };
        for draw in frame.draw_baked(&self.baked, GROUND, Some(&near)) {
            draw.background().give_way();
        }
        let land = GpuMesh::new(&land_round(frame.camera.eye, self.ground_reach));
        frame.draw(&land, Mat4::IDENTITY).material(&beyond).no_shadow().background().give_way();
    }

    fn draw_from_inside(&self, game: &Noclip, frame: &mut Frame) {
        let (world, eye, depth_limit) = (game.world(), frame.camera.eye, game.tuning().depth_limit);
        let (paper, air) =
            (PAPER[0].mix(PAPER[1], ramp(0.0, -depth_limit, eye.y)), &mut frame.atmosphere);
        (air.backdrop, air.shadow_reach, air.bloom) = (Backdrop::Plain(paper), 0.0, 0.0);
        (air.sun, air.fog, air.fog_distance) =
            (Colour::WHITE.shaded(0.25), paper, SEEN_FROM_INSIDE);
        (air.sky_light, air.ground_light) = (Colour::WHITE.shaded(0.85), Colour::WHITE.shaded(0.7));
        frame.custom = world.setting.mood.stain.to_array();

        let stain = material("shaders/inside.glsl", Mix::Stain, true);
        let quality = usize::from(frame.quality == Quality::High);
        for layer in [FACADES, SOLIDS, TALL_SOLIDS] {
            frame.draw_baked_within(&self.baked, layer, Some(&stain), STAIN_REACH[quality]);
        }
        let grid = material("shaders/grid.glsl", Mix::Additive, true);
        if eye.y > -GRID_DEPTH[quality] {
            frame.draw_baked_within(&self.baked, FACADES, Some(&grid), GRID_REACH);
        }
        // Steel matters most from in here, so it alone looks as it does outside.
        frame.draw_baked(
            &self.baked,
            STEEL,
            Some(&material("shaders/steel.glsl", Mix::Opaque, false)),
        );
        self.draw_glass(frame);
        self.within.draw(world, frame);
        // From inside a building the ground would only darken half of a dark picture.
        if eye.y < 0.0 {
            let reach = Vec3::splat(SEEN_FROM_INSIDE);
            let sheet = GpuMesh::new(&level_patch(eye - reach, eye + reach));
            frame.draw(&sheet, Mat4::IDENTITY).material(&stain);
            let floor = Mat4::from_translation(Vec3::NEG_Y * (depth_limit + 2.0));
            frame.draw(&sheet, floor).material(&material("shaders/floor.glsl", Mix::Stain, true));
        }
    }
}

fn bake(world: &World, ground_reach: f32) -> Baked {
    let (looks, sun) = (&world.looks, world.setting.mood.sun.normalize_or(Vec3::Y));
    // A small place of the player's own gets finer light than a city can.
    let mut bake = Bake::new(sun, (ground_reach / 200.0).clamp(0.3, 1.5));
    bake.piece_size = 1.5 * World::BLOCK;
    // By day the lamps are out.
    let brightness = ramp(0.2, 0.6, world.setting.mood.night);
    let lit = looks.lamps.iter().filter(|_| brightness > 0.0);
    bake.lamps =
        lit.map(|&(at, colour, reach)| Light::new(at, colour.shaded(brightness), reach)).collect();
    let ground = level_patch(Vec3::splat(-ground_reach), Vec3::splat(ground_reach));
    let pools: Mesh = looks.pools.iter().map(|[low, high]| level_patch(*low, *high)).collect();
    let layer = |mesh: &Mesh| Layer::new(mesh.clone());
    let layers = vec![
        layer(&world.facades),
        (&world.solids).into(),
        layer(&world.decor),
        Layer::new(ground).no_shadow(),
        layer(&looks.tall_solids),
        layer(&looks.landmark_trim),
        layer(&world.setting.materials.steel_mesh),
        Layer::new(pools).no_shadow(),
    ];
    Baked::new(&bake, layers)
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
