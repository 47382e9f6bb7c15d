//! What hides a crack: a skin of rock, with a tuft of ivy at each mouth to give it away.

use oddmoves_core::glam::{Mat4, Vec2};
use oddmoves_core::procgen::Mesh;
use oddmoves_shell::render::{Frame, GpuMesh};

use super::biomes::Biomes;
use super::paint::{STRATA, Shapes, depth, pose, ribbon, stamp, vertex};
use super::scenery::rock_colour;
use crate::SnakeBeast;
use crate::world::wilds::Veil;

/// Metres past the crack's sides that are covered, to hide its mossy lining.
const HEM: f32 = 1.5;

pub struct Veils(Vec<GpuMesh>);

fn skin(veil: &Veil, game: &SnakeBeast, biomes: &Biomes) -> Mesh {
    let mouths = || veil.line.first().into_iter().chain(veil.line.last());
    ribbon(veil.line.windows(2).map(|leg| {
        let sunk = mouths().map(|mouth| mouth.distance(leg[0])).fold(f32::MAX, f32::min);
        let across = (leg[1] - leg[0]).normalize_or(Vec2::X).perp();
        [-1.0, 0.0, 1.0].map(|side| {
            // Near a mouth the hem would hang over the chamber, so there it is taken in.
            let reach = [HEM.min(0.3 + sunk * 0.5), 0.3, 0.2]
                .map(|hem| leg[0] + across * side * (veil.width / 2.0 + hem));
            let at =
                reach.into_iter().find(|at| game.cave().clearance(*at) < 0.0).unwrap_or(reach[2]);
            vertex(at, depth::ROCK + 0.05, rock_colour(-sunk, biomes.palette_at(at)))
        })
    }))
}

impl Veils {
    pub fn new(game: &SnakeBeast, biomes: &Biomes) -> Self {
        Self(game.wilds.veils.iter().map(|veil| GpuMesh::new(&skin(veil, game, biomes))).collect())
    }

    pub fn draw(&self, game: &SnakeBeast, biomes: &Biomes, shapes: &Shapes, frame: &mut Frame) {
        for (veil, mesh) in game.wilds.veils.iter().zip(&self.0).filter(|(it, _)| !it.is_parted) {
            frame.draw(mesh, Mat4::IDENTITY).material(&STRATA);
            for mouth in veil.line.first().into_iter().chain(veil.line.last()) {
                let green = biomes.palette_at(*mouth).moss;
                for leaf in (0..9_u8).map(f32::from) {
                    // It stirs in a draught that comes from nowhere.
                    let way = Vec2::from_angle(leaf * 2.4 + (frame.time * 5.0 + leaf).sin() * 0.2);
                    let place = pose(*mouth + way * 0.2, way, Vec2::new(1.3, 0.7));
                    stamp(
                        frame,
                        &shapes.leaf,
                        place,
                        depth::ROCK + 0.055 + leaf * 0.001,
                        green.shaded(0.6 + leaf * 0.05),
                    );
                }
            }
        }
    }
}
