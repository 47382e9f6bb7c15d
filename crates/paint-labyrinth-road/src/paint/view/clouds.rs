//! Clouds, with their tempers on their faces.

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{ramp, smoothstep};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob, blob_of, brick};
use oddmoves_core::{Colour, Game, Look};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Burst, Frame, GpuMesh, Material, Particles, Shader};

use super::{GOLD, INK, colour_of};
use crate::paint::world::rain::{BLUSHING, BREWING, Cloud, FALL, Mood, RADIUS};
use crate::paint::{Paint, Pigment};

const PALE: Colour = Colour::hex(0xc4cadf);
const DARK: Colour = Colour::hex(0x666c94);
const PINK: Colour = Colour::hex(0xffa8cf);

pub struct Clouds {
    puffs: GpuMesh,
    eyes: GpuMesh,
    brow: GpuMesh,
    mouth: GpuMesh,
    places: Tween<Vec<Vec3>>,
}

fn places(game: &Paint) -> Vec<Vec3> {
    game.clouds.iter().map(|cloud| cloud.at).collect()
}

/// From 0 to 1: how cross it is, and how pink.
fn temper(cloud: &Cloud) -> (f32, f32) {
    match cloud.mood {
        Mood::Calm => (0.0, 0.0),
        Mood::Brewing => (smoothstep(0.0, BREWING, cloud.seconds), 0.0),
        Mood::Pouring => (1.0, 0.0),
        Mood::Spent => (0.0, 0.0),
        Mood::Fleeing => (1.0, 0.6),
        Mood::Blushing => (0.0, ramp(BLUSHING, BLUSHING - 2.5, cloud.seconds)),
    }
}

impl Clouds {
    pub fn new(game: &Paint) -> Self {
        let puff = |at: [f32; 3], radius: f32| {
            blob_of(10, at, [radius, radius * 0.85, radius], Colour::WHITE)
        };
        let sides = puff([1.7, -0.25, 0.1], 1.15).and(puff([0.9, 0.7, 0.4], 1.1)).paired();
        let eye = blob([0.55, 0.05, -1.45], [0.26, 0.3, 0.12], Colour::WHITE).and(blob(
            [0.52, 0.0, -1.54],
            [0.13, 0.17, 0.07],
            INK,
        ));
        Self {
            puffs: GpuMesh::new(&puff([0.0; 3], 1.6).and(sides).and(puff([0.0, -0.1, 1.3], 1.2))),
            eyes: GpuMesh::new(&eye.paired()),
            brow: GpuMesh::new(&brick([0.0; 3], [0.6, 0.13, 0.1], INK)),
            mouth: GpuMesh::new(&Mesh::ball(1.0, 8).coloured(INK)),
            places: Tween::new(places(game)),
        }
    }

    pub fn tick(&mut self, game: &Paint, particles: &mut Particles) {
        self.places.push(places(game));
        for cloud in &game.clouds {
            let colours = [colour_of(Pigment::Plain), GOLD, Colour::hex(0x5fd08a)];
            let (count, colour) = match cloud.mood {
                Mood::Brewing if game.ticks.is_multiple_of(8) => (1, DARK),
                Mood::Pouring => (3, Colour::hex(0x7f9fd8)),
                Mood::Blushing => (2, colours[game.ticks as usize % colours.len()]),
                _ => continue,
            };
            let ground = game.canvas().ray(cloud.at, cloud.at - Vec3::Y * FALL);
            let drop = ground.map_or(FALL, |(hit, _)| hit.distance);
            particles.emit(Burst {
                at: cloud.at - Vec3::Y * 2.0,
                radius: RADIUS * 0.8,
                count,
                velocity: Vec3::NEG_Y * 18.0,
                scatter: 0.0,
                slowing: 100.0,
                life: drop / 16.0,
                size: (0.03, 0.03),
                colour: (colour, colour),
                streak: 0.03,
                ..Burst::default()
            });
        }
    }

    pub fn draw(&self, game: &Paint, frame: &mut Frame) {
        let surface = Paint::ASSETS.text("shaders/toy.glsl");
        let toy = Material::new(Shader { surface, ..Shader::default() });
        for (cloud, at) in game.clouds.iter().zip(self.places.at(frame.blend)) {
            let (cross, pink) = if game.is_won() { (0.0, 1.0) } else { temper(cloud) };
            // It swells and trembles before it lets go, and sags afterward.
            let swell = match cloud.mood {
                Mood::Brewing => 1.0 + cross * (0.2 + 0.04 * (frame.time * 40.0).sin()),
                Mood::Spent => 0.85 + 0.1 * cloud.seconds,
                _ => {
                    1.0 + (0.03 + 0.1 * pink * (-cloud.seconds * 3.0).exp())
                        * (frame.time * 9.0).sin()
                }
            };
            // It shrinks from the camera, which would see nothing from inside it.
            let swell = swell * ramp(RADIUS * 0.8, RADIUS * 1.8, at.distance(frame.camera.eye));
            let gaze = Look::towards(game.painter().feet - at);
            let turn = Quat::from_rotation_y(-gaze.yaw) * Quat::from_rotation_x(gaze.pitch * 0.6);
            let root = Mat4::from_scale_rotation_translation(Vec3::splat(swell), turn, at);
            let tint = PALE.mix(DARK, cross).mix(PINK, pink);
            frame.draw(&self.puffs, root).material(&toy).tint(tint).outline();
            frame.draw(&self.eyes, root).glow(1.0);
            for side in [-1.0, 1.0] {
                let frown = Quat::from_rotation_z(side * (0.15 + cross * 0.4 - pink * 0.55));
                let brow =
                    Mat4::from_rotation_translation(frown, Vec3::new(side * 0.55, 0.48, -1.42));
                frame.draw(&self.brow, root * brow);
            }
            let gape = Vec3::new(0.3 - 0.1 * cross, 0.05 + 0.2 * cross.max(pink * 0.6), 0.1);
            let mouth =
                Mat4::from_translation(Vec3::new(0.0, -0.55, -1.45)) * Mat4::from_scale(gape);
            frame.draw(&self.mouth, root * mouth);
            // Its shadow is the warning, for someone who is looking at their feet.
            if let Some((hit, _)) =
                game.canvas().ray(at, at - Vec3::Y * FALL).filter(|_| cross > 0.0)
            {
                frame.contact_shadow(hit.point, hit.normal, RADIUS * cross * 0.8, 0.0);
            }
        }
    }
}
