//! The endless road's chunks on the graphics card, with the gates and pads on them.

use std::collections::BTreeMap;

use oddmoves_core::Game;
use oddmoves_core::glam::{DVec3, Mat4, Vec2, Vec3};
use oddmoves_core::math::{smoothstep, upright};
use oddmoves_core::procgen::{Mesh, Vertex};
use oddmoves_shell::render::{Frame, GpuMesh, Light, Material, Mix, Shader};

use super::palette::Palette;
use super::{AMBER, props};
use crate::road::{CHUNK_LENGTH, Mode, Node, PAD_REACH, Road, START_LINE, STEP};

/// Metres of road drawn ahead. More exists, which lets props keep out of its way.
const SIGHT: f64 = 700.0;
/// The deck's patterns repeat over this many chunks.
const PATTERN_CHUNKS: u64 = 8;

struct Chunk {
    /// The point in the world that its meshes are measured from.
    anchor: DVec3,
    deck: GpuMesh,
    halo: GpuMesh,
    furniture: Option<GpuMesh>,
    crystals: Vec<Mat4>,
}

pub struct Endless {
    chunks: BTreeMap<u64, Chunk>,
    crystal: GpuMesh,
    gate: GpuMesh,
    finish: GpuMesh,
    pad: GpuMesh,
}

pub fn material(file: &str, mix: Mix) -> Material {
    Material::new(Shader {
        surface: Road::ASSETS.text(file),
        mix,
        two_sided: true,
        ..Shader::default()
    })
}

/// From the road's own space at a node, where -Z is ahead, to a space measured from `origin`.
pub fn frame_at(node: &Node, origin: DVec3) -> Mat4 {
    Mat4::from_rotation_translation(
        upright(node.up(), node.forward()),
        (node.centre - origin).as_vec3(),
    )
}

impl Endless {
    pub fn new() -> Self {
        Self {
            chunks: BTreeMap::new(),
            crystal: GpuMesh::with_levels(&props::crystal()),
            gate: GpuMesh::new(&props::gate()),
            finish: GpuMesh::new(&props::finish()),
            pad: GpuMesh::new(&props::pad(PAD_REACH)),
        }
    }

    pub fn draw(&mut self, game: &Road, palette: &Palette, frame: &mut Frame) {
        let shown = game.ribbon().chunks().start..((game.along() + SIGHT) / CHUNK_LENGTH) as u64;
        self.chunks.retain(|number, _| shown.contains(number));
        let (deck, halo) = (
            material("shaders/deck.glsl", Mix::Opaque),
            material("shaders/halo.glsl", Mix::Additive),
        );
        let (first, second) = palette.neon;
        for number in shown {
            let chunk = self.chunks.entry(number).or_insert_with(|| Chunk::new(game, number));
            let place = Mat4::from_translation(game.local(chunk.anchor));
            let metres = (number % PATTERN_CHUNKS) as f32 * CHUNK_LENGTH as f32;
            let data = [second.r, second.g, second.b, metres];
            let hooped = first.faded(f32::from(props::has_hoops(number)));
            frame.draw(&chunk.deck, place).material(&deck).tint(hooped).data(data).no_shadow();
            frame.draw(&chunk.halo, place).material(&halo).tint(first).data(data);
            if let Some(furniture) = &chunk.furniture {
                frame.draw(furniture, place).tint(first).no_shadow();
            }
            // They grow out of the haze rather than appear at once.
            let ahead = (number as f64 * CHUNK_LENGTH - game.along()) as f32;
            let grown = smoothstep(SIGHT as f32 - 70.0, SIGHT as f32 - 220.0, ahead)
                * smoothstep(-450.0, -350.0, ahead);
            for (index, crystal) in chunk.crystals.iter().enumerate() {
                let spin = Mat4::from_rotation_y(frame.time * 0.15)
                    * Mat4::from_scale(Vec3::splat(grown.max(0.001)));
                let tint = if (number as usize + index).is_multiple_of(3) { first } else { second };
                frame.draw(&self.crystal, place * *crystal * spin).tint(tint).no_shadow();
            }
        }
        self.draw_gates(game, frame);
        for (along, across) in
            game.course().pads_from(game.along()).take_while(|pad| pad.0 < game.along() + 400.0)
        {
            let node = game.ribbon().at(along);
            let aside = Mat4::from_translation(Vec3::X * across * node.half_width);
            let pulse = 0.85 + 0.15 * (frame.time * 12.0).sin();
            let above = (frame_at(&node, game.origin()) * aside).transform_point3(Vec3::Y * 2.0);
            frame.light(Light::new(above, AMBER.shaded(pulse), 7.0));
            frame
                .draw(&self.pad, frame_at(&node, game.origin()) * aside)
                .tint(AMBER.shaded(pulse))
                .no_shadow();
        }
    }

    fn draw_gates(&self, game: &Road, frame: &mut Frame) {
        let course = game.course();
        let last = if matches!(course.mode, Mode::Sprint(_)) { 4 } else { u32::MAX };
        for gate in course.gates..=last.min(course.gates + 2) {
            let along = START_LINE + f64::from(gate) * course.gate_spacing();
            if (game.ribbon().span().start..game.along() + SIGHT - 40.0).contains(&along) {
                let node = game.ribbon().at(along);
                let size = Mat4::from_scale(Vec3::new(node.half_width / 10.0, 1.0, 1.0));
                let mesh = if gate == 0 || gate == last { &self.finish } else { &self.gate };
                frame.draw(mesh, frame_at(&node, game.origin()) * size).no_shadow();
            }
        }
    }
}

impl Chunk {
    fn new(game: &Road, number: u64) -> Self {
        let (ribbon, start) = (game.ribbon(), number as f64 * CHUNK_LENGTH);
        let anchor = ribbon.at(start).centre;
        // A sheet along each edge, between two points given as metres outward and upward.
        let along_edges = |from: Vec2, to: Vec2, u: [f32; 2]| -> Mesh {
            let sheet = |side: f32| {
                Mesh::grid(1, (CHUNK_LENGTH as f32 / STEP) as usize, |column, row| {
                    let (node, point) =
                        (ribbon.at(start + f64::from(row as f32 * STEP)), [from, to][column]);
                    let at =
                        node.right() * side * (node.half_width + point.x) + node.up() * point.y;
                    let uv = Vec2::new(u[column] * side, row as f32 * STEP);
                    Vertex::new((node.centre - anchor).as_vec3() + at, node.up(), uv)
                })
            };
            sheet(-1.0).and(sheet(1.0))
        };
        let mut deck = ribbon.deck(number..number + 1, anchor);
        deck.add(&along_edges(Vec2::ZERO, Vec2::new(0.0, -0.45), [1.0; 2]));
        let mut halo = along_edges(Vec2::ZERO, Vec2::new(1.8, 0.0), [0.001, 1.0]);
        halo.add(&along_edges(Vec2::new(0.0, -0.45), Vec2::new(0.0, -3.5), [0.001, 1.0]));
        if game.course().has_rails {
            deck.add(&along_edges(Vec2::new(0.0, 0.85), Vec2::new(0.0, 1.0), [1.0; 2]));
            halo.add(&along_edges(Vec2::new(0.0, 0.85), Vec2::ZERO, [0.15, 0.6]));
        }
        let furniture = props::furniture(ribbon, number, anchor);
        Self {
            anchor,
            deck: GpuMesh::new(&deck),
            halo: GpuMesh::new(&halo),
            furniture: (!furniture.triangles.is_empty()).then(|| GpuMesh::with_levels(&furniture)),
            crystals: props::scatter_crystals(ribbon, number, anchor),
        }
    }
}
