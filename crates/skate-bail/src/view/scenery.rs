//! The room: its floor, papered walls, windows and sunlight.

use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;
use std::sync::LazyLock;

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{Backdrop, Bake, Baked, Frame, Layer, Light, Material, Shader, kept};

use super::faces::seen;
use super::{CORAL, CREAM, INK, TEAL, YELLOW};
use crate::SkateBail;
use crate::world::level::Place;
use crate::world::room::{Kind, REACH, Thing};

/// Two programs rather than one with a branch, since software GL runs both sides of an `if`.
static FLOORS: LazyLock<[String; 2]> = LazyLock::new(|| {
    let text = |name| SkateBail::ASSETS.text(&format!("shaders/{name}.glsl"));
    ["planks", "tiles"].map(|pattern| [text(pattern), text("floor")].concat())
});

const SUN: Vec3 = Vec3::new(-0.42, 0.85, 0.36);

pub struct Scenery {
    /// The things, the floor, the walls and the level's models.
    room: Rc<Baked>,
    /// Every other tile's colour. A floor without one is planks.
    tile: Option<Colour>,
    paper: Colour,
}

/// A flat patch on a wall that faces +Z, `layer` sheets out from it.
fn patch(x: f32, y: f32, size: [f32; 2], layer: f32, colour: Colour) -> Mesh {
    let corner =
        |(right, up): (f32, f32)| Vec3::new(x + right * size[0], y + up * size[1], layer * 0.04);
    let mut mesh = Mesh::default();
    mesh.add_face(&[(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)].map(corner));
    mesh.coloured(colour)
}

fn window(x: f32, rng: &mut Rng) -> Mesh {
    let disc = |at: Vec3, radius: f32, colour| {
        Mesh::ball(radius, 12).scaled(Vec3::new(1.3, 0.8, 0.01)).moved(at).coloured(colour)
    };
    let mut outside = patch(x, 8.0, [16.0, 14.0], 3.0, Colour::hex(0x9fdcff));
    for step in 0..5 {
        let across = x + step as f32 * 2.6 - 5.2;
        let green = Colour::hex(0x7fcf6a).shaded(rng.range(0.85, 1.1));
        outside.add(&disc(Vec3::new(across, rng.range(9.2, 10.2), 0.16), 2.1, green));
        outside.add(&disc(
            Vec3::new(x + rng.range(-1.0, 5.0), rng.range(16.5, 18.0), 0.16),
            1.4,
            Colour::WHITE,
        ));
    }
    let bars = [-8.0, 0.0, 8.0].map(|at| patch(x + at, 7.5, [0.7, 14.5], 6.0, CREAM));
    let ledges = [7.2, 14.5, 21.7].map(|y| patch(x, y, [17.4, 0.9], 7.0, CREAM));
    let curtains = [-9.6, 9.6].map(|at| patch(x + at, 6.5, [2.6, 17.0], 8.0, CORAL));
    outside.glowing(0.55).and(bars.into_iter().chain(ledges).chain(curtains).collect())
}

fn wall(half: f32, window_at: f32, paper: Colour, rng: &mut Rng) -> Mesh {
    let stripe = |step: i32| {
        let colour = if step % 2 == 0 { paper } else { paper.mix(CREAM, 0.3) };
        patch(step as f32 * 2.0 + 1.0 - half, 1.4, [2.0, REACH.y + 14.0], 0.0, colour)
    };
    let mut wall: Mesh = (0..half as i32).map(stripe).collect();
    wall.add(&patch(0.0, 0.0, [half * 2.0, 1.4], 0.0, CREAM));
    for note in 0..9 {
        let (x, y) = ((note as f32 / 4.0 - 1.0) * (half - 4.0), rng.range(4.0, 14.0));
        if (x - window_at).abs() > 13.0 {
            wall.add(&patch(x, y, [3.6, 4.4], 1.0, CREAM));
            wall.add(&patch(x, y + 1.0, [3.0, 3.0], 2.0, rng.pick(&[TEAL, YELLOW, CORAL])));
            wall.add(&patch(x, y + 1.0, [1.2, rng.range(1.0, 2.4)], 3.0, INK.mix(paper, 0.4)));
        }
    }
    wall.and(window(window_at, rng))
}

impl Scenery {
    pub fn new(game: &SkateBail) -> Self {
        let (floor, paper, tile) = match game.level.room {
            Place::Desk => (0xe9b678, 0x9fdcc8, None),
            Place::Kitchen => (0xfaf0dc, 0xffd98a, Some(Colour::rgb(0.56, 0.8, 0.82))),
            Place::Servers => (0xd3dcec, 0xb9b4f0, Some(Colour::rgb(0.7, 0.76, 0.88))),
        };
        let paper = Colour::hex(paper);
        Self { room: kept(&game.room, || Self::bake(game, Colour::hex(floor), paper)), tile, paper }
    }

    fn bake(game: &SkateBail, floor: Colour, paper: Colour) -> Baked {
        let mut rng = Rng::new(game.level.room as u64);
        let sides = [
            (REACH.x, REACH.z, -2.0),
            (REACH.z, REACH.x, 0.0),
            (REACH.x, REACH.z, 20.0),
            (REACH.z, REACH.x, -12.0),
        ];
        let walls = sides.into_iter().enumerate().map(|(side, (half, away, window_at))| {
            let turn = Quat::from_rotation_y(side as f32 * FRAC_PI_2);
            wall(half, window_at, paper, &mut rng).moved(Vec3::NEG_Z * away).turned(turn)
        });
        let mut ground = Mesh::default();
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        ground.add_face(&corners.map(|(x, z)| Vec3::new(x, 0.0, z) * REACH));
        let mut bake = Bake::new(SUN, 0.2);
        bake.occlusion = 0.65;
        bake.lamps = game.level.thing.iter().filter_map(glow_of).collect();
        let room =
            [ground.coloured(floor), seen(&walls.collect())].map(|it| Layer::new(it).no_shadow());
        let mut plain = game.room.looks.clone();
        game.room.modelled.iter().rev().for_each(|run| drop(plain.triangles.drain(run.clone())));
        let things = [Layer::new(seen(&plain))].into_iter();
        Baked::new(&bake, things.chain(room).chain([(&game.room.models).into()]).collect())
    }

    pub fn draw(&self, frame: &mut Frame) {
        let air = &mut frame.atmosphere;
        air.backdrop = Backdrop::Plain(self.paper);
        (air.sun_direction, air.lean) = (SUN, true);
        air.sun = Colour::rgb(0.5, 0.42, 0.27);
        air.sky_light = Colour::rgb(0.69, 0.7, 0.82);
        air.ground_light = Colour::rgb(0.74, 0.65, 0.65);
        (air.fog, air.fog_distance) = (Colour::hex(0xfff0d0), 320.0);
        (air.shadow_reach, air.far, air.vignette, air.bloom) = (14.0, 200.0, 0.2, 0.25);
        air.ink = INK.faded(0.7);
        let material = |surface| Material::new(Shader { surface, ..Shader::default() });
        let plain = material(SkateBail::ASSETS.text("shaders/room.glsl"));
        frame.draw_baked(&self.room, 0, Some(&plain));
        frame.draw_baked(&self.room, 3, Some(&plain));
        let floor = material(&FLOORS[usize::from(self.tile.is_some())]);
        for draw in frame.draw_baked(&self.room, 1, Some(&floor)) {
            draw.data(self.tile.unwrap_or(CREAM).to_array()).give_way();
        }
        for draw in frame.draw_baked(&self.room, 2, Some(&plain)) {
            draw.background().glow(0.25);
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
