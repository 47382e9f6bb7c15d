//! Brittle rock and boulders.

use std::f32::consts::TAU;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh};

use super::biomes::Palette;
use super::paint::{HONEY, LIT, Shapes, depth, fan, pose, ribbon, round, stamp, vertex};
use crate::SnakeBeast;

pub struct Stones {
    places: Tween<Vec<Vec2>>,
    brittle: GpuMesh,
    boulder: GpuMesh,
}

fn places(game: &SnakeBeast) -> Vec<Vec2> {
    game.obstacles().stones.iter().map(|stone| stone.at).collect()
}

impl Stones {
    pub fn new(game: &SnakeBeast, palette: Palette) -> Self {
        let [brittle, boulder] = [brittle(), boulder(palette)].map(|mesh| GpuMesh::new(&mesh));
        Self { places: Tween::new(places(game)), brittle, boulder }
    }

    pub fn tick(&mut self, game: &SnakeBeast) {
        self.places.push(places(game));
    }

    pub fn draw(&self, game: &SnakeBeast, shapes: &Shapes, frame: &mut Frame) {
        for (stone, at) in game.obstacles().stones.iter().zip(self.places.at(frame.blend)) {
            let (size, z) = (Vec2::splat(stone.radius), depth::OBSTACLES);
            if stone.is_bramble {
                continue;
            } else if !stone.is_brittle {
                let rolled = pose(at, Vec2::from_angle(-at.x / stone.radius), size);
                stamp(frame, &self.boulder, rolled, z, Colour::WHITE).material(&LIT);
            } else if !stone.is_broken {
                stamp(frame, &self.brittle, pose(at, Vec2::X, size), z, Colour::WHITE);
                let pulse = 0.25 + 0.1 * (frame.time * 3.0).sin();
                shapes.shine(frame, at, stone.radius * 1.7, depth::LIGHT, HONEY.faded(pulse));
            }
        }
    }
}

/// Loose slabs, with light leaking between them.
fn brittle() -> Mesh {
    let mut rng = Rng::new(4);
    let [inner, outer] = [0.5, 1.05].map(|radius| {
        let corner = |index: u8| {
            Vec2::from_angle((f32::from(index) + rng.signed() * 0.25) * TAU / 7.0)
                * radius
                * rng.range(0.85, 1.1)
        };
        (0..7).map(corner).collect::<Vec<_>>()
    });
    let ring = (0..7).map(|i| vec![inner[i], outer[i], outer[(i + 1) % 7], inner[(i + 1) % 7]]);
    let core =
        [[0, 1, 2, 3].map(|i| inner[i]).to_vec(), [3, 4, 5, 6, 0].map(|i| inner[i]).to_vec()];
    let slabs = ring.chain(core).map(|corners| {
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let colour = Colour::hex(0x8a6558).shaded(rng.range(0.6, 1.0));
        fan(corners.iter().map(|at| {
            (at.move_towards(middle, 0.04), colour.shaded(1.0 + (at.y - middle.y) * 0.6))
        }))
    });
    let embers = fan(outer.iter().map(|at| (*at * 0.93, HONEY))).glowing(1.0);
    slabs.collect::<Mesh>().moved(Vec3::Z * 0.003).and(embers)
}

fn boulder(palette: Palette) -> Mesh {
    let stone = Colour::hex(0x8d8aa6);
    let ball = round(18, stone, |side, out| {
        (out * (1.02 + 0.03 * (f32::from(side) * 2.3).sin()), stone.shaded(0.5))
    });
    let spiral = (0..40_u8).map(f32::from).map(|step| {
        [0.0, 0.07].map(|width| {
            vertex(
                Vec2::from_angle(step * 0.33) * (0.04 + step * 0.016 + width),
                0.003,
                palette.blossom,
            )
        })
    });
    ball.and(ribbon(spiral).glowing(0.7))
}
