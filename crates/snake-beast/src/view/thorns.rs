//! Thorn bushes, and the knots of bramble that block a passage.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::paint::{CREAM, Shapes, depth, pose, ribbon, stamp, vertex};
use crate::{SnakeBeast, THORN_RADIUS};

const VENOM: Colour = Colour::hex(0xff3d6e);

pub struct Thorns(GpuMesh);

impl Thorns {
    pub fn new() -> Self {
        Self(GpuMesh::new(&bramble()))
    }

    pub fn draw(&self, game: &SnakeBeast, shapes: &Shapes, frame: &mut Frame) {
        let stones = game.obstacles().stones.iter();
        for knot in stones.filter(|stone| stone.is_bramble && !stone.is_broken) {
            shapes.dot(frame, knot.at, knot.radius, depth::OBSTACLES - 0.02, Colour::hex(0x3a1428));
            let place = pose(knot.at, Vec2::X, Vec2::splat(knot.radius * 1.15));
            stamp(frame, &self.0, place, depth::OBSTACLES - 0.015, Colour::hex(0xffc890));
        }
        let in_view =
            |root: &&Vec2| root.distance(game.camera().centre) < game.camera().height * 1.5;
        for &root in game.course().thorns.iter().filter(in_view) {
            let turn = Vec2::from_angle(root.x + (frame.time + root.y).sin() * 0.04);
            let place = pose(root, turn, Vec2::splat(THORN_RADIUS));
            stamp(frame, &self.0, place, depth::THINGS, Colour::WHITE);
            shapes.shine(frame, root, 2.8, depth::THINGS - 0.01, VENOM.faded(0.45));
        }
    }
}

fn bramble() -> Mesh {
    let mut rng = Rng::new(3);
    let spike = |index: u8| {
        let out = Vec2::from_angle(f32::from(index) * 2.4);
        let (length, side) = (1.2 - f32::from(index) * 0.02, out.perp() * 0.13);
        let (hook, dark) = (side * rng.signed() * 1.5, Colour::hex(0x1c0a24));
        let rows = [(0.0, 1.3, dark), (0.6, 0.6, VENOM), (1.0, 0.0, CREAM)];
        ribbon(rows.map(|(along, width, colour): (f32, f32, Colour)| {
            let middle = out * length * along + hook * along * along;
            [-width, width]
                .map(|width| vertex(middle + side * width, f32::from(index) * 0.0005, colour))
        }))
    };
    (0..30).map(spike).collect::<Mesh>().glowing(0.3)
}
