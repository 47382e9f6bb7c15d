//! The rock, and the layers that slide by behind it.

use std::collections::BTreeMap;

use oddmoves_core::glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use oddmoves_core::math::ramp;
use oddmoves_core::procgen::{Mesh, Noise, Rng};
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{Backdrop, Frame, GpuMesh, Sky};

use super::biomes::{Biomes, Palette};
use super::paint::{FLAT, LIT, SHADE, STRATA, depth, fan, ribbon, vertex};
use super::{finds, landmarks, motifs};
use crate::SnakeBeast;
use crate::world::cave::contour::{SQUARE, rock_in_square};
use crate::world::cave::{Cave, DEEP};
use crate::world::land::Biome;

/// Meshes are cut into tiles this wide, so that most are out of view.
const TILE: f32 = 16.0;
/// Rock far from any wall is drawn in blocks this wide.
const BLOCK: f32 = 2.0;
const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
/// More than the widest view reaches past the cave.
const BEYOND: Vec2 = Vec2::new(48.0, 24.0);
/// Metres to which a shining plant lights the rock, and to which the rock darkens the air.
const GLIMMER_REACH: f32 = 3.2;
const SHADE_REACH: f32 = 0.8;

pub struct Scenery {
    rock: Vec<GpuMesh>,
    /// What lies on and in the rock.
    finds: Vec<GpuMesh>,
    /// The gloom along the walls.
    shade: Vec<GpuMesh>,
    /// The landmarks and the backdrop, nearest first.
    columns: Vec<GpuMesh>,
}

#[derive(Default)]
struct Tiles(BTreeMap<[i32; 2], Mesh>);

impl Tiles {
    fn add(&mut self, at: Vec2, mesh: Mesh) {
        self.0.entry((at / TILE).floor().as_ivec2().to_array()).or_default().add(&mesh);
    }

    /// Brightens whatever lies near one of these places.
    fn light(&mut self, glimmers: &[Vec2], biomes: &Biomes) {
        for mesh in self.0.values_mut() {
            let (low, high) = mesh.bounds();
            let reaches = |at: &&Vec2| at.clamp(low.xy(), high.xy()).distance(**at) < GLIMMER_REACH;
            let colour = biomes.palette_at(low.midpoint(high).xy()).blossom;
            let near: Vec<&Vec2> = glimmers.iter().filter(reaches).collect();
            for vertex in &mut mesh.vertices {
                let share =
                    |at: &&Vec2| ramp(GLIMMER_REACH, 0.0, at.distance(vertex.position.xy()));
                let light = near.iter().map(|at| share(at).powi(2)).sum::<f32>().min(1.0);
                for (own, added) in vertex.colour.iter_mut().zip([colour.r, colour.g, colour.b]) {
                    *own = (f32::from(*own) + (30.0 + f32::from(*own)) * added * light) as u8;
                }
            }
        }
    }

    fn upload(self) -> Vec<GpuMesh> {
        self.0.values().map(GpuMesh::new).collect()
    }
}

impl Scenery {
    pub fn new(game: &SnakeBeast, biomes: &Biomes, glimmers: &[Vec2]) -> Self {
        let cave = game.cave();
        let (mut rock, mut finds) = (Tiles::default(), Tiles::default());
        add_cobbles_and_moss(&mut finds, cave, biomes);
        add_finds(&mut finds, cave, biomes);
        add_rock(&mut rock, cave, biomes);
        rock.light(glimmers, biomes);
        finds.light(glimmers, biomes);
        let landmarks = game.land.landmarks.iter();
        let landmarks =
            landmarks.map(|it| GpuMesh::new(&landmarks::build(it, biomes.palette_at(it.at))));
        let columns =
            landmarks.chain((0..3).flat_map(|layer| backdrop(cave, biomes, layer))).collect();
        Self { rock: rock.upload(), finds: finds.upload(), shade: shade(cave, biomes), columns }
    }

    pub fn draw(&self, palette: Palette, frame: &mut Frame) {
        let air = &mut frame.atmosphere;
        air.backdrop = Backdrop::Sky(Sky::smooth(SnakeBeast::ASSETS.text("shaders/depths.glsl")));
        (air.horizon, air.zenith) = (palette.haze, palette.gloom);
        (air.shadow_reach, air.near, air.far) = (0.0, 10.0, 200.0);
        (air.bloom, air.lean) = (0.9, true);
        for (tiles, material) in [(&self.finds, &LIT), (&self.rock, &STRATA)] {
            for tile in tiles {
                frame.draw(tile, Mat4::IDENTITY).material(material);
            }
        }
        for tile in &self.shade {
            frame.draw(tile, Mat4::IDENTITY).material(&SHADE);
        }
        for tile in &self.columns {
            frame.draw(tile, Mat4::IDENTITY).material(&FLAT).background();
        }
    }
}

fn lattice(low: Vec2, high: Vec2, step: f32) -> impl Iterator<Item = Vec2> {
    let count = ((high - low) / step).ceil().as_uvec2();
    (0..count.y)
        .flat_map(move |y| (0..count.x).map(move |x| low + Vec2::new(x as f32, y as f32) * step))
}

pub fn rock_colour(clearance: f32, palette: Palette) -> Colour {
    palette.bedrock().mix(palette.rock, ramp(-1.5, 0.0, clearance).powi(2) * 0.8)
}

fn add_rock(tiles: &mut Tiles, cave: &Cave, biomes: &Biomes) {
    let (low, high) = cave.bounds();
    let lift = Vec3::Z * depth::ROCK;
    for block in lattice(low - BEYOND, high + BEYOND, BLOCK) {
        let clearance = cave.clearance(block + BLOCK / 2.0);
        if clearance < 0.05 - DEEP {
            tiles.add(
                block,
                fan(CORNERS
                    .map(|step| block + step * BLOCK)
                    .map(|at| (at, biomes.palette_at(at).bedrock())))
                .moved(lift),
            );
        } else if clearance < DEEP - 0.05 {
            for quarter in lattice(block, block + BLOCK, BLOCK / 2.0) {
                let shaded =
                    |at: Vec2| (at, rock_colour(cave.clearance(at), biomes.palette_at(at)));
                // Only what a wall runs through needs small squares.
                if cave.clearance(quarter + BLOCK / 4.0) < -0.4 * BLOCK {
                    let corners = CORNERS.map(|step| shaded(quarter + step * BLOCK / 2.0));
                    tiles.add(block, fan(corners).moved(lift));
                    continue;
                }
                for square in lattice(quarter, quarter + BLOCK / 2.0, SQUARE) {
                    let outline = rock_in_square(cave, square).into_iter();
                    tiles.add(block, fan(outline.map(|(at, _)| shaded(at))).moved(lift));
                }
            }
        }
    }
}

fn add_cobbles_and_moss(tiles: &mut Tiles, cave: &Cave, biomes: &Biomes) {
    let (mut rng, noise) = (Rng::new(1), Noise::new(1));
    for wall in cave.walls() {
        let palette = biomes.palette_at(wall[0]);
        let moss = wall.map(|end| {
            let out = cave.outward(end);
            let lushness = ramp(-0.6, 0.8, out.y + noise.plane(end.as_dvec2() / 2.0));
            let colour = palette.rock.mix(palette.moss, 0.25 + lushness * 0.55);
            [(0.04, colour), (-0.1 - lushness * 0.3, colour.mix(palette.rock, 0.6).shaded(0.8))]
                .map(|(offset, colour)| vertex(end + out * offset, depth::ROCK + 0.04, colour))
        });
        tiles.add(wall[0], ribbon(moss));

        let sunk = rng.range(0.5, 3.4);
        let (at, radius) =
            (wall[0] - cave.outward(wall[0]) * sunk, rng.range(0.25, 0.45) + sunk * 0.14);
        if rng.chance(0.75) && cave.clearance(at) < -radius {
            let colour = palette
                .bedrock()
                .mix(palette.rock, ramp(4.2, 0.0, sunk).powi(2) * rng.range(0.6, 1.0));
            let turn = rng.unit();
            let corners = (0..7_u8).map(|corner| {
                let out = Vec2::from_angle((f32::from(corner) + turn) * 0.9);
                let reach = Vec2::new(1.15, 0.85) * radius * rng.range(0.8, 1.0);
                (at + out * reach, colour.mix(palette.bedrock(), 0.3 - out.y * 0.3))
            });
            tiles.add(at, fan(corners).moved(Vec3::Z * (depth::ROCK + 0.035 - sunk * 0.009)));
        }
    }
}

fn shade(cave: &Cave, biomes: &Biomes) -> Vec<GpuMesh> {
    let mut tiles = Tiles::default();
    for wall in cave.walls() {
        let dark = biomes.palette_at(wall[0]).bedrock().shaded(0.5);
        let rows = wall.map(|end| {
            let out = cave.outward(end);
            // It starts under the rock, which is nearer the camera and so slides over it.
            [(-0.35, 0.7), (SHADE_REACH, 0.0)].map(|(offset, opacity)| {
                vertex(end + out * offset, depth::SHADE, dark.faded(opacity))
            })
        });
        tiles.add(wall[0], ribbon(rows));
    }
    tiles.upload()
}

fn add_finds(tiles: &mut Tiles, cave: &Cave, biomes: &Biomes) {
    let ((low, high), mut rng) = (cave.bounds(), Rng::new(7));
    for corner in lattice(low - BEYOND / 2.0, high + BEYOND / 2.0, 6.5) {
        let at = corner + Vec2::new(rng.unit(), rng.unit()) * 4.0;
        if cave.clearance(at) < -2.6 {
            let find = finds::any(&mut rng, biomes.palette_at(at));
            tiles.add(at, find.moved(at.extend(depth::ROCK + 0.002)));
        }
    }
}

/// How far behind the cave each layer of the backdrop lies.
const LAYERS: [f32; 3] = [-9.0, -24.0, -48.0];
/// The pieces in 8 m of a column, for each. Rock hides most of them, but all must be drawn.
const COLUMN_STEPS: [u8; 3] = [8, 5, 4];

fn backdrop(cave: &Cave, biomes: &Biomes, layer: u8) -> Vec<GpuMesh> {
    /// Metres from one motif to the next, across and up.
    const PITCH: Vec2 = Vec2::new(13.0, 19.0);
    let ((low, high), mut rng, mut tiles) =
        (cave.bounds(), Rng::new(layer.into()), Tiles::default());
    let (far, z) = (f32::from(layer) / 2.0, LAYERS[usize::from(layer)]);
    add_columns(&mut tiles, cave, biomes, layer);
    for cell in lattice((low - BEYOND * 1.2) / PITCH, (high + BEYOND * 1.2) / PITCH, 1.0) {
        let at = (cell + Vec2::new(rng.unit(), rng.unit()) * 0.8) * PITCH;
        let motif = motifs::of(biomes.biome_at(at), biomes.palette_at(at), far, &mut rng);
        if !motif.triangles.is_empty() {
            tiles.add(at, motif.moved(at.extend(z - rng.unit() * 3.0)));
        }
    }
    tiles.upload()
}

/// Columns whose width wanders. Where it comes to nothing, a stalactite faces a stalagmite.
fn add_columns(tiles: &mut Tiles, cave: &Cave, biomes: &Biomes, layer: u8) {
    let (mut rng, noise) = (Rng::new(layer.into()), Noise::new(layer.into()));
    let (far, z) = (f32::from(layer) / 2.0, LAYERS[usize::from(layer)]);
    let (low, high) = cave.bounds();

    let mut x = low.x - BEYOND.x * 1.5;
    while x < high.x + BEYOND.x * 1.5 {
        x += rng.range(6.0, 15.0) - far * 2.0;
        let row = |y: f32| {
            let wander = |scale: f32| noise.plane(Vec2::new(x * 3.1, y / scale).as_dvec2());
            let half = (0.9 + wander(17.0) * 4.2).max(0.0) * (1.0 + wander(1.7) * 0.3);
            (Vec2::new(x + wander(9.0) * 0.6, y), half)
        };
        let heights = (0..).map(|step| low.y - BEYOND.y + step as f32 * 8.0);
        let heights = heights.take_while(|y| *y < high.y + BEYOND.y);
        for y in heights.filter(|y| biomes.biome_at(Vec2::new(x, *y)) == Biome::Lagoon) {
            let palette = biomes.palette_at(Vec2::new(x, y));
            let colour = palette.gloom.shaded(0.75).mix(palette.gloom.mix(palette.haze, 0.33), far);
            let rim = colour.mix(palette.haze, 0.25 - far * 0.1);
            let steps = COLUMN_STEPS[usize::from(layer)];
            let rows = (0..=steps).map(|step| row(y + 8.0 * f32::from(step) / f32::from(steps)));
            let rows = rows.map(|(at, half)| {
                [(-1.0, colour), (0.4, colour), (1.0, rim)]
                    .map(|(side, colour)| vertex(at + Vec2::X * half * side, z, colour))
            });
            let tile = Vec2::new(x, y);
            tiles.add(tile, ribbon(rows));
            for _ in 0..5 {
                let (at, half) = row(y + rng.range(0.0, 8.0));
                let (at, size) = (at + Vec2::X * half * rng.signed(), rng.range(0.04, 0.11));
                let glimmer = colour.mix(palette.blossom, rng.range(0.25, 0.8) - far * 0.2);
                let diamond = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
                    .map(|out| (at + out * size * 1.2, glimmer));
                tiles.add(tile, fan(diamond).moved(Vec3::Z * (z + 0.2)).glowing(0.8));
            }
        }
    }
}
