//! Grass, toadstools and hanging lanterns, which bend as the beast brushes by.

use std::f32::consts::FRAC_PI_8;

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::ramp;
use oddmoves_core::procgen::{Mesh, Noise, Rng};
use oddmoves_core::{Colour, DT};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::biomes::{Biomes, Palette};
use super::paint::{BENDING, Shapes, depth, fan, oval, pose, ribbon, stamp, vertex};
use crate::SnakeBeast;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Grass,
    Fern,
    Toadstool,
    Lantern,
}

impl Kind {
    fn shines(self) -> bool {
        matches!(self, Self::Toadstool | Self::Lantern)
    }
}

struct Plant {
    kind: Kind,
    look: usize,
    root: Vec2,
    up: Vec2,
    height: f32,
    /// Radians, anticlockwise at the tip.
    bend: f32,
    swing: f32,
    /// A plant that has been brushed shines brighter for a while.
    stirred: f32,
}

pub struct Plants {
    plants: Vec<Plant>,
    /// For each of the level's palettes, a mesh of each kind and the colour that they shine.
    looks: Vec<([GpuMesh; 4], Colour)>,
}

impl Plants {
    pub fn new(game: &SnakeBeast, biomes: &Biomes) -> Self {
        let (cave, mut rng, noise) = (game.cave(), Rng::new(2), Noise::new(2));
        let sow = |&[root, _]: &[Vec2; 2]| {
            let (out, lushness) = (cave.outward(root), 0.6 + noise.plane(root.as_dvec2() / 4.0));
            let (kind, tallest, up) = match (out.y, rng.unit() / lushness.max(0.1)) {
                (0.4.., ..0.13) => (Kind::Toadstool, 2.0, Vec2::Y),
                (0.2.., ..0.32) => (Kind::Fern, 3.0, Vec2::Y),
                (-0.3.., ..1.0) => (Kind::Grass, 1.3, Vec2::Y * 0.5),
                (..-0.5, ..0.3) => (Kind::Lantern, 4.0, Vec2::NEG_Y * 20.0),
                _ => return None,
            };
            let up = (out + up + Vec2::X * rng.signed() * 0.3).normalize_or(out);
            let room = cave.room(root + out * 0.2, up, 8.0, 0.0);
            let height = (tallest * rng.range(0.4, 1.0)).min(room * 0.45);
            let is_cramped = kind != Kind::Grass && height < 0.7;
            (!is_cramped).then_some(Plant {
                kind,
                look: biomes.index_at(root).unwrap_or(0),
                root,
                up,
                height,
                bend: 0.0,
                swing: 0.0,
                stirred: 0.0,
            })
        };
        let look = |palette: Palette| {
            (
                [grass, fern, toadstool, lantern].map(|make| GpuMesh::new(&make(palette))),
                palette.blossom,
            )
        };
        Self {
            plants: cave.walls().iter().filter_map(sow).collect(),
            looks: biomes.palettes().map(look).collect(),
        }
    }

    /// Where the plants that shine have their tips, at rest.
    pub fn glimmers(&self) -> Vec<Vec2> {
        let shining = self.plants.iter().filter(|it| it.kind.shines());
        shining.map(|plant| plant.root + plant.up * plant.height * 0.7).collect()
    }

    pub fn tick(&mut self, game: &SnakeBeast) {
        let camera = game.camera();
        for plant in self
            .plants
            .iter_mut()
            .filter(|it| it.root.distance(camera.centre) < camera.height * 1.4)
        {
            let middle = plant.root + plant.up * plant.height * 0.7;
            let speed = game.beast().head.velocity.length();
            let brushes = game.beast().bones.iter().step_by(2).map(|bone| {
                let (away, distance) = (middle - bone.record.at).normalize_and_length();
                let touch = ramp(bone.resting + 1.4, bone.resting * 0.5, distance);
                (bone.record.forward() * speed * 0.12 + away * 0.5) * touch
            });
            let brush = brushes.sum::<Vec2>().clamp_length_max(1.1);
            let flutter = (game.time() * 9.0 + plant.root.x * 2.0).sin() * 0.02;
            let push = brush + game.air_at(middle) * (0.07 + flutter);
            let idle = (game.time() * 1.1 + plant.root.x * 0.7).sin() * 0.1;
            plant.swing +=
                ((plant.up.perp_dot(push) + idle - plant.bend) * 40.0 - plant.swing * 4.0) * DT;
            plant.bend += plant.swing * DT;
            plant.stirred = (plant.stirred - DT * 0.5).max(brush.length());
        }
    }

    pub fn draw(&self, shapes: &Shapes, frame: &mut Frame) {
        let (centre, reach) =
            (frame.camera.eye.truncate(), frame.camera.eye.z * Vec2::new(0.65, 0.37));
        for (index, plant) in self.plants.iter().enumerate() {
            if (plant.root - centre).abs().cmpgt(reach).any() {
                continue;
            }
            let place =
                pose(plant.root - plant.up * 0.1, -plant.up.perp(), Vec2::splat(plant.height));
            let z = depth::PLANTS - (index % 16) as f32 * 0.004 - plant.height * 0.05;
            let (meshes, blossom) = &self.looks[plant.look];
            stamp(frame, &meshes[plant.kind as usize], place, z, Colour::WHITE)
                .material(&BENDING)
                .data([plant.bend, 0.0, 0.0, 0.0]);
            if plant.kind.shines() {
                let tip = plant.root
                    + Vec2::from_angle(plant.bend * 0.9).rotate(plant.up)
                        * (plant.height * 0.9 - 0.1);
                let light = blossom.faded(0.3 + plant.stirred * 0.35);
                shapes.shine(frame, tip, 0.9 + plant.height * 0.25, depth::PLANTS + 0.01, light);
            }
        }
    }
}

/// A tapering stem one unit high, whose tip leans by `lean`.
fn stem(lean: f32, height: f32, widths: [f32; 2], colours: [Colour; 2]) -> Mesh {
    ribbon((0..=4_u8).map(|step| f32::from(step) / 4.0).map(|t| {
        let half = widths[0] + (widths[1] - widths[0]) * t * t;
        [-half, half].map(|x| {
            vertex(Vec2::new(x + lean * t * t, t * height), 0.0, colours[0].mix(colours[1], t))
        })
    }))
}

fn grass(palette: Palette) -> Mesh {
    let blades = [(-0.4, 0.65), (0.05, 1.0), (0.45, 0.75)].into_iter();
    let colours = [palette.rock.shaded(0.7), palette.moss];
    blades
        .map(|(lean, height)| stem(lean, height, [0.07, 0.0], colours).moved(Vec3::X * lean * 0.3))
        .collect()
}

fn fern(palette: Palette) -> Mesh {
    let leaves = (2..10_u8).flat_map(|step| [-1.0, 1.0].map(|side| (f32::from(step) / 10.0, side)));
    let leaf = |(y, side): (f32, f32)| {
        let (colour, reach) = (palette.rock.mix(palette.moss, y * 0.8), side * (0.26 - y * 0.2));
        let outline = [(0.0, 0.0), (0.6, 0.01), (1.0, 0.13), (0.35, 0.08)];
        fan(outline.map(|(x, rise)| (Vec2::new(x * reach, y + rise), colour)))
    };
    leaves.map(leaf).collect::<Mesh>().and(stem(
        0.0,
        1.05,
        [0.018, 0.006],
        [palette.rock, palette.moss],
    ))
}

fn toadstool(palette: Palette) -> Mesh {
    let dome = (0..=8_u8).map(|step| Vec2::from_angle(f32::from(step) * FRAC_PI_8)).map(|out| {
        (
            out * Vec2::new(0.36, 0.26) + Vec2::Y * 0.76,
            palette.blossom.mix(palette.haze, 0.55 - out.y * 0.55),
        )
    });
    let spots = [(-0.17, 0.85), (0.02, 0.93), (0.16, 0.84)].into_iter();
    let spots =
        spots.map(|(x, y)| oval(Vec3::new(x, y, 0.004), Vec2::new(0.045, 0.03), 6, Colour::WHITE));
    let cap = fan(dome).moved(Vec3::Z * 0.002).and(spots.collect()).glowing(0.9);
    cap.and(stem(0.0, 0.8, [0.07, 0.04], [palette.rock, palette.blossom.shaded(0.8)]))
}

fn lantern(palette: Palette) -> Mesh {
    let beads = [(0.35, 0.012), (0.55, 0.016), (0.72, 0.02), (0.9, 0.045)].into_iter();
    let bead = |(y, radius)| {
        oval(
            Vec3::new(0.0, y, 0.002),
            Vec2::new(radius, radius * 1.4),
            if radius > 0.03 { 8 } else { 4 },
            palette.blossom,
        )
    };
    beads.map(bead).collect::<Mesh>().glowing(1.0).and(stem(
        0.0,
        0.9,
        [0.009, 0.006],
        [palette.rock, palette.moss],
    ))
}
