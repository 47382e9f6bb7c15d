//! What shows without being painted: blobs in flight, pots, uncovered stars and the beacon.

use std::f32::consts::{FRAC_PI_2, TAU};

use oddmoves_core::glam::{Mat4, Quat, Vec2, Vec3};
use oddmoves_core::math::smoothstep;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, DT, Game};
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix, Shader};

use super::{GOLD, INK, RED, colour_of};
use crate::paint::Paint;

pub struct Pickups {
    blob: GpuMesh,
    pot: GpuMesh,
    star: GpuMesh,
    easel: GpuMesh,
    beam: GpuMesh,
}

impl Pickups {
    pub fn new() -> Self {
        let tin = Mesh::lathe(
            &[(0.0, 0.0), (0.36, 0.0), (0.44, 0.5), (0.48, 0.56), (0.4, 0.56), (0.0, 0.5)]
                .map(Vec2::from),
            16,
        );
        let handle =
            Mesh::torus(0.46, 0.02, 16).turned(Quat::from_rotation_x(0.5)).moved(Vec3::Y * 0.45);
        let points: Vec<Vec2> = (0..10)
            .map(|point| {
                Vec2::from_angle(TAU * (point as f32 / 10.0 + 0.25)) * [0.55, 0.26][point % 2]
            })
            .collect();
        Self {
            blob: GpuMesh::with_levels(&Mesh::ball(1.0, 16)),
            pot: GpuMesh::with_levels(
                &tin.coloured(Colour::hex(0xb9c2d6)).and(handle.coloured(INK)),
            ),
            star: GpuMesh::with_levels(
                &Mesh::prism(&points, -0.08, 0.08)
                    .turned(Quat::from_rotation_x(-FRAC_PI_2))
                    .coloured(GOLD),
            ),
            easel: GpuMesh::with_levels(&easel()),
            beam: GpuMesh::with_levels(&Mesh::cone(0.3, 60.0, 12).moved(Vec3::Y * 32.6)),
        }
    }

    pub fn draw(&self, game: &Paint, frame: &mut Frame) {
        let toy = Material::new(Shader {
            surface: Paint::ASSETS.text("shaders/toy.glsl"),
            ..Shader::default()
        });
        let wet = Material::new(Shader {
            surface: Paint::ASSETS.text("shaders/toy.glsl"),
            displace: Paint::ASSETS.text("shaders/blob.glsl"),
            ..Shader::default()
        });
        let blob = |frame: &mut Frame, at: Vec3, radius: f32, wobble: Vec3, phase: f32, pigment| {
            let place = Mat4::from_translation(at) * Mat4::from_scale(Vec3::splat(radius));
            frame
                .draw(&self.blob, place)
                .material(&wet)
                .tint(colour_of(pigment))
                .data(wobble.extend(phase).into());
        };
        for ball in game.balls() {
            let (at, radius) = (
                ball.after((frame.blend - 1.0) * DT),
                if ball.is_droplet { 0.09 } else { (0.1 + ball.age * 2.0).min(0.3) },
            );
            blob(frame, at, radius, ball.wobble(game.tuning()), ball.age * 26.0, ball.pigment);
        }
        for pot in &game.course().pots {
            // It ducks as the painter runs over it.
            let size = 0.35 + 0.65 * smoothstep(0.3, 1.1, pot.at.distance(game.painter().feet));
            let (up, hop) = (Vec3::Y * size, (frame.time * 2.6).sin().abs());
            frame
                .draw(
                    &self.pot,
                    Mat4::from_translation(pot.at) * Mat4::from_scale(Vec3::splat(size)),
                )
                .material(&toy);
            blob(
                frame,
                pot.at + up * 0.48,
                0.36 * size,
                Vec3::Y * 0.15,
                frame.time * 3.0,
                pot.paint,
            );
            blob(
                frame,
                pot.at + up * (0.7 + hop * 0.8),
                0.15 * size,
                Vec3::Y * (1.0 - hop) * 0.6,
                frame.time * 9.0,
                pot.paint,
            );
        }
        for token in
            game.progress().tokens.iter().filter(|token| token.is_uncovered && !token.is_collected)
        {
            let place = Mat4::from_rotation_translation(
                Quat::from_rotation_y(frame.time * 2.5),
                token.at + Vec3::Y * (frame.time * 3.0).sin() * 0.1,
            );
            frame.draw(&self.star, place).glow(0.4);
        }
        let easel = game.course().goal.filter(|_| game.is_easel_up());
        easel.inspect(|at| _ = frame.draw(&self.easel, Mat4::from_translation(*at)).glow(0.3));
        if let Some(goal) = easel.filter(|_| !game.is_won()) {
            let glimmer = 0.42 + 0.1 * (frame.time * 2.0).sin();
            frame
                .draw(&self.beam, Mat4::from_translation(goal))
                .material(&Material::new(Shader {
                    surface: Paint::ASSETS.text("shaders/beacon.glsl"),
                    mix: Mix::Overlay,
                    ..Shader::default()
                }))
                .data(game.painter().feet.extend(0.0).into())
                .tint(GOLD.faded(glimmer))
                .glow(1.0);
        }
    }
}

/// An easel that holds a picture of a sunrise, on both sides.
fn easel() -> Mesh {
    let legs: Mesh = [(-0.7, 0.3), (0.7, 0.3), (0.0, -0.8)]
        .into_iter()
        .map(|(x, z)| Mesh::beam(Vec3::new(x, 0.0, z), Vec3::new(0.0, 2.5, -0.1), 0.08))
        .collect();
    let panel = |size: [f32; 3], y: f32, colour| {
        Mesh::cuboid(size.into()).moved(Vec3::new(0.0, y, 0.2)).coloured(colour)
    };
    let sun = Mesh::cylinder(0.24, 0.12, 14)
        .turned(Quat::from_rotation_x(FRAC_PI_2))
        .moved(Vec3::new(0.2, 1.62, 0.2))
        .coloured(RED);
    let picture = [
        panel([1.6, 1.25, 0.08], 1.6, GOLD),
        panel([1.4, 1.05, 0.1], 1.6, Colour::hex(0x9fd4ff)),
        panel([1.4, 0.4, 0.14], 1.28, Colour::hex(0x6cc24a)),
    ];
    legs.coloured(Colour::hex(0x9a6238)).and(sun).and(picture.into_iter().collect())
}
