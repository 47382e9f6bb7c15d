//! High ground: its top, its cliffs with a pale lip, and the steps up to it.

use oddmoves_core::Colour;
use oddmoves_core::glam::{IVec2, Mat4, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::block;
use oddmoves_shell::render::GpuMesh;

use super::{palette, quirk, tiles_in, window};
use crate::labyrinth::maze::SIDES;
use crate::labyrinth::view::light::{Finish, Night};
use crate::labyrinth::world::isle::Ground;
use crate::labyrinth::world::ledges::LEDGE;
use crate::labyrinth::{Labyrinth, on_ground};

/// Tiles a side of each piece that is drawn or left out.
const PATCH: i32 = 16;
const LIP: f32 = 0.09;
const TREADS: u32 = 3;

struct Patch {
    corner: IVec2,
    finish: Finish,
    mesh: GpuMesh,
}

pub struct Terraces(Vec<Patch>);

impl Terraces {
    pub fn new(game: &Labyrinth) -> Self {
        let corners = tiles_in((IVec2::ZERO, game.tiles().size() / PATCH)).map(|at| at * PATCH);
        Self(corners.flat_map(|corner| patches(game, corner)).collect())
    }

    pub fn draw(&self, game: &Labyrinth, night: &mut Night) {
        let (low, high) = window(game);
        let is_in_view = |at: IVec2| at.cmple(high).all() && (at + PATCH).cmpgt(low).all();
        for patch in self.0.iter().filter(|patch| is_in_view(patch.corner)) {
            night.draw(patch.finish, &patch.mesh, Mat4::IDENTITY);
        }
    }
}

fn patches(game: &Labyrinth, corner: IVec2) -> Vec<Patch> {
    let (mut top, mut cliffs) = (Mesh::default(), Mesh::default());
    for at in tiles_in((corner, corner + PATCH - 1)) {
        let (plot, middle) = (game.plot(at), game.on_land(at.as_vec2()));
        let stone = palette::of(palette::kind_at(game, at)).stone;
        if plot.terrace > 0 {
            let corners = [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)];
            top.add_face(&corners.map(|it| middle + on_ground(it.into())));
        }
        for side in SIDES {
            let (out, beside) = (on_ground(side.as_vec2()), game.plot(at + side).terrace);
            if beside < plot.terrace {
                let foot = (middle + out * 0.5).with_y(f32::from(beside) * LEDGE);
                let rock = stone.shaded(0.45 + 0.2 * quirk(at));
                cliffs.add(&strip(foot, out, Vec3::Y * (middle.y - foot.y), rock).glowing(0.1));
                let edge = middle + out * 0.5 + Vec3::Y * 0.01;
                cliffs
                    .add(&strip(edge, out, -out * LIP, stone.mix(Colour::WHITE, 0.6)).glowing(0.2));
            }
        }
        let rises = |side: &IVec2| {
            game.is_open(at + *side) && game.plot(at + *side).terrace == plot.terrace + 1
        };
        if plot.ground == Ground::Steps {
            let up = SIDES.into_iter().find(rises).unwrap_or(IVec2::NEG_Y);
            cliffs.add(&steps(on_ground(up.as_vec2())).moved(middle));
        }
    }
    let meshes = [(Finish::Moor, top), (Finish::Prop, cliffs)].into_iter();
    let made = meshes.filter(|(_, mesh)| !mesh.vertices.is_empty());
    made.map(|(finish, mesh)| Patch { corner, finish, mesh: GpuMesh::new(&mesh) }).collect()
}

/// A face one tile wide, from the middle of an edge that looks `out`.
fn strip(edge: Vec3, out: Vec3, span: Vec3, colour: Colour) -> Mesh {
    let (half, mut face) = (Vec3::Y.cross(out) * 0.5, Mesh::default());
    face.add_face(&[edge - half, edge + half, edge + half + span, edge - half + span]);
    face.coloured(colour)
}

fn steps(up: Vec3) -> Mesh {
    let tread = |index: u32| {
        let share = (index + 1) as f32 / TREADS as f32;
        let size = up.abs() / TREADS as f32 + Vec3::Y.cross(up).abs() + Vec3::Y * LEDGE * share;
        let foot = up * (share - 0.5 - 0.5 / TREADS as f32);
        block(foot, size, Colour::hex(0xf0e0b8).shaded(0.5 + 0.5 * share))
    };
    (0..TREADS).map(tread).fold(Mesh::default(), Mesh::and).glowing(0.4)
}
