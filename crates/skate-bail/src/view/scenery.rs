//! The room: its floor, walls, furniture and light.

use std::rc::Rc;
use std::sync::LazyLock;

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{ease, lerp};
use oddmoves_core::procgen::parts::blob_of;
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_core::{Colour, DT, Game};
use oddmoves_shell::render::{
    Backdrop, Bake, Baked, Frame, GpuMesh, Layer, Light, Material, Mix, Shader, kept,
};

use super::daylight::Daylight;
use super::faces::seen;
use super::{CREAM, INK, murals, walls};
use crate::SkateBail;
use crate::world::level::Place;
use crate::world::room::{Kind, Thing};

/// Two programs rather than one with a branch, since software GL runs both sides of an `if`.
static FLOORS: LazyLock<[String; 2]> = LazyLock::new(|| {
    let text = |name| SkateBail::ASSETS.text(&format!("shaders/{name}.glsl"));
    ["planks", "tiles"].map(|pattern| [text(pattern), text("floor")].concat())
});

const WATER: Colour = Colour::hex(0x4fb4e8);
/// How far a lamp's light reaches, in metres.
const LAMP_REACH: f32 = 15.0;

pub struct Scenery {
    /// The things, the floor, the walls and the level's models.
    room: Rc<Baked>,
    glass: Option<GpuMesh>,
    /// Every other tile's colour. A floor without one is planks.
    tile: Option<Colour>,
    paper: Colour,
    light: Daylight,
    /// The share of the switches that are on, eased.
    switched_on: f32,
}

/// Heaps of foam, which say that the floor has just been mopped.
fn suds(reach: Vec3) -> Mesh {
    let mut rng = Rng::new(3);
    let heap = |_| {
        let middle = Vec3::new(rng.signed(), 0.0, rng.signed()) * reach * 0.9;
        let bubble = |index: usize| {
            let radius = 1.1 - index as f32 * 0.25;
            let at = middle + Vec3::new(rng.signed(), 0.0, rng.signed()) * 1.3;
            blob_of(6, at, [radius, radius * 0.6, radius], Colour::WHITE)
        };
        (0..3).map(bubble).collect::<Mesh>()
    };
    (0..26).map(heap).collect::<Mesh>().glowing(0.3)
}

impl Scenery {
    pub fn new(game: &SkateBail) -> Self {
        let plain = |floor, paper, tile| (Colour::hex(floor), Colour::hex(paper), tile);
        let (floor, paper, tile) = match (&game.park.walls, game.level.room) {
            (Some(walls), _) => (walls.floor, walls.paper, walls.tiles),
            (_, Place::Desk) => plain(0xe9b678, 0x9fdcc8, None),
            (_, Place::Kitchen) => plain(0xfaf0dc, 0xffd98a, Some(Colour::rgb(0.56, 0.8, 0.82))),
            (_, Place::Servers) => plain(0xd3dcec, 0xb9b4f0, Some(Colour::rgb(0.7, 0.76, 0.88))),
        };
        let wet = |colour: Colour| colour.mix(WATER, if game.park.wet_floor { 0.65 } else { 0.0 });
        let (light, glass) = (Daylight::at(game.park.light), &game.room.glass);
        Self {
            room: kept(&game.room, || Self::bake(game, wet(floor), paper, &light)),
            glass: (!glass.triangles.is_empty()).then(|| GpuMesh::new(glass)),
            tile: tile.map(wet),
            paper,
            light,
            switched_on: 0.0,
        }
    }

    fn bake(game: &SkateBail, floor: Colour, paper: Colour, light: &Daylight) -> Baked {
        let (reach, mut ground) = (game.room.reach, Mesh::default());
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        ground.add_face(&corners.map(|(x, z)| Vec3::new(x, 0.0, z) * reach));
        let mut bake =
            Bake::new(light.sun_direction, if game.park.walls.is_some() { 0.33 } else { 0.2 });
        bake.occlusion = 0.65;
        let lamp =
            |(at, colour): &(Vec3, Colour)| Light::new(*at, colour.shaded(light.lamps), LAMP_REACH);
        let fitted = game.room.lamps.iter().map(lamp);
        bake.lamps = game.level.thing.iter().filter_map(glow_of).chain(fitted).collect();
        let murals = game.park.mural.iter().map(|mural| murals::placed(mural, reach));
        let walls = seen(&walls::build(game, paper, light).and(murals.collect()), reach);
        let room = [ground.coloured(floor), walls].map(|it| Layer::new(it).no_shadow());
        let mut plain = game.room.looks.clone();
        game.room.modelled.iter().rev().for_each(|run| drop(plain.triangles.drain(run.clone())));
        if game.park.wet_floor {
            plain.add(&suds(reach));
        }
        let things = [Layer::new(seen(&plain, reach))].into_iter();
        Baked::new(&bake, things.chain(room).chain([(&game.room.models).into()]).collect())
    }

    pub fn tick(&mut self, game: &SkateBail) {
        let on = game.mission.switches as f32 / game.park.switches.len().max(1) as f32;
        self.switched_on = lerp(self.switched_on, on, ease(0.15, DT));
    }

    pub fn draw(&self, frame: &mut Frame) {
        let (air, light) = (&mut frame.atmosphere, &self.light);
        air.backdrop = Backdrop::Plain(self.paper.mix(light.sky, 0.5).shaded(0.85));
        (air.sun_direction, air.lean) = (light.sun_direction, true);
        air.sun = light.sun;
        [air.sky_light, air.ground_light] = light.switched_on(self.switched_on);
        (air.fog, air.fog_distance) = (Colour::hex(0xfff0d0), 900.0);
        (air.shadow_reach, air.far, air.vignette, air.bloom) = (14.0, 320.0, 0.2, 0.25);
        air.ink = INK.faded(0.7);
        let material = |surface| Material::new(Shader { surface, ..Shader::default() });
        let plain = material(SkateBail::ASSETS.text("shaders/room.glsl"));
        frame.draw_baked(
            &self.room,
            0,
            Some(&material(SkateBail::ASSETS.text("shaders/things.glsl"))),
        );
        frame.draw_baked(&self.room, 3, Some(&plain));
        let floor = material(&FLOORS[usize::from(self.tile.is_some())]);
        for draw in frame.draw_baked(&self.room, 1, Some(&floor)) {
            draw.data(self.tile.unwrap_or(CREAM).to_array()).give_way();
        }
        for draw in frame.draw_baked(&self.room, 2, Some(&plain)) {
            draw.background().glow(0.15);
        }
        if let Some(glass) = &self.glass {
            let draw =
                frame.draw(glass, Mat4::IDENTITY).material(&Material::plain(Mix::Translucent));
            draw.tint(Colour::WHITE.faded(0.28)).glow(0.5).no_shadow();
        }
    }
}

/// The light that a lamp, a screen or a rack throws in front of itself.
fn glow_of(thing: &Thing) -> Option<Light> {
    let colour = match thing.kind {
        Kind::Lamp => Colour::rgb(0.6, 0.42, 0.1),
        Kind::Monitor => Colour::rgb(0.1, 0.35, 0.45),
        Kind::Rack => Colour::rgb(0.0, 0.22, 0.2),
        _ => return None,
    };
    let front = Quat::from_rotation_y(-thing.yaw.to_radians()) * Vec3::Z;
    Some(Light::new(thing.at + Vec3::Y * 2.5 + front * 4.0, colour, 8.0))
}
