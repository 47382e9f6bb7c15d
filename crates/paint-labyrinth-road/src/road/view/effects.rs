//! Sparks, wheel trails, dust and the shaking of the camera.

use std::collections::VecDeque;

use oddmoves_core::glam::{DVec3, Mat4, Vec2, Vec3, vec3};
use oddmoves_core::math::ramp;
use oddmoves_core::procgen::{Mesh, Rng, Vertex};
use oddmoves_core::{Colour, Status};
use oddmoves_shell::render::{Burst, Frame, GpuMesh, Material, Mix, Particles, Shader, Shake};

use super::kart::{EXHAUSTS, WHEELS, placed};
use super::palette::Palette;
use super::{AMBER, CYAN, GREEN, PINK, charge_colour};
use crate::road::drop::DROP_HEIGHT;
use crate::road::{Event, Road};

const TRAIL_TICKS: usize = 40;
const SPECKS: usize = 260;
/// Dust fills a box this many metres across, which repeats through the whole world.
const DUST_BOX: f64 = 90.0;

/// Where the wheels were in one tick.
struct Print {
    wheels: [Vec3; 4],
    across: Vec3,
    colour: Colour,
}

pub struct Effects {
    trail: VecDeque<Print>,
    speck: GpuMesh,
    dust: Vec<DVec3>,
    pub shake: Shake,
}

impl Effects {
    pub fn new() -> Self {
        let mut rng = Rng::new(1);
        let speck = |_| vec3(rng.unit(), rng.unit(), rng.unit()).as_dvec3() * DUST_BOX;
        Self {
            trail: VecDeque::new(),
            speck: GpuMesh::new(&Mesh::cuboid(Vec3::ONE).glowing(1.0)),
            dust: (0..SPECKS).map(speck).collect(),
            shake: Shake::default(),
        }
    }

    pub fn tick(&mut self, game: &Road, events: &[Event], particles: &mut Particles) {
        self.shake.tick();
        // Sparks keep most of the kart's speed, or they would be past the camera before being seen.
        let spark = Burst {
            at: game.centre(),
            velocity: game.velocity() * 0.85,
            slowing: 1.0,
            life: 0.35,
            size: (0.035, 0.008),
            streak: 0.025,
            glowing: true,
            ..Burst::default()
        };
        for event in events {
            self.answer(game, *event, spark, particles);
        }

        let (kart, model) = (game.kart(), placed(game.centre(), game.rotation()));
        let colour = charge_colour(kart.boost);
        let wheels = WHEELS.map(|hub| model.transform_point3(hub.with_y(0.07)));
        let drift = kart.drift.filter(|_| kart.ground.is_some());
        self.trail.truncate(TRAIL_TICKS);
        let across = game.forward().cross(kart.up) * 0.075;
        self.trail.push_front(Print {
            wheels,
            across,
            colour: colour.faded(f32::from(drift.is_some())),
        });
        if let Some(drift) = drift {
            let thrown = kart.up * 3.0 - across.normalize_or_zero() * drift.side * 3.0;
            for &at in &wheels[2..] {
                particles.emit(Burst {
                    at,
                    count: 1 + (kart.steering.abs() * 1.6) as u32,
                    velocity: spark.velocity + thrown,
                    scatter: 3.5,
                    gravity: 12.0,
                    colour: (colour.mix(Colour::WHITE, 0.4), colour),
                    ..spark
                });
            }
        }
        if game.tow > 0.3 {
            particles.emit(Burst {
                at: game.centre() + game.forward() * 7.0,
                radius: 2.2,
                count: 2,
                velocity: game.velocity() * 0.3,
                scatter: 0.0,
                streak: 0.12,
                colour: (Colour::WHITE.faded(game.tow * 0.6), CYAN.faded(0.0)),
                ..spark
            });
        }
        if kart.is_thrusting() {
            self.shake.kick(0.08);
            for at in EXHAUSTS.map(|pipe| model.transform_point3(pipe)) {
                let colour = (AMBER, PINK.faded(0.0));
                particles.emit(Burst {
                    at,
                    count: 1,
                    scatter: 1.5,
                    life: 0.25,
                    size: (0.1, 0.02),
                    colour,
                    ..spark
                });
            }
        }
    }

    fn answer(&mut self, game: &Road, event: Event, spark: Burst, particles: &mut Particles) {
        let mut burst = |count, scatter, colour: Colour, at| {
            let colour = (colour.mix(Colour::WHITE, 0.5), colour);
            particles.emit(Burst {
                at,
                count,
                scatter,
                colour,
                life: 0.7,
                size: (0.055, 0.01),
                ..spark
            });
        };
        let overhead = spark.at + game.forward() * 7.0 + Vec3::Y * 4.0;
        match event {
            Event::Boosted => self.shake.kick(0.45),
            Event::Kicked => burst(24, 6.0, CYAN, spark.at),
            Event::Ringed => {
                self.shake.kick(0.35);
                burst(36, 12.0, AMBER, spark.at + game.forward() * 3.0);
            }
            Event::Landed { height, seconds: 0.3.., is_clean } => {
                self.shake.kick(0.3 + 0.4 * ramp(0.0, 30.0, height));
                let colour = if is_clean && height > DROP_HEIGHT { GREEN } else { Colour::WHITE };
                burst(16 + 2 * height.clamp(0.0, 30.0) as u32, 10.0, colour, spark.at);
            }
            Event::Bumped { at, impact, .. } => {
                self.shake.kick(0.25 + 0.4 * ramp(0.0, 12.0, impact));
                burst(14, 7.0, Colour::WHITE, at);
            }
            Event::Charged => burst(30, 7.0, PINK, spark.at),
            Event::Gate(_) => burst(60, 14.0, AMBER, overhead),
            Event::Scraped { at, impact } => {
                self.shake.kick((0.3 + ramp(0.0, 12.0, impact)) * 0.5);
                burst(2 + impact as u32, 6.0, AMBER, at);
            }
            Event::Respawned => {
                self.trail.clear();
                burst(70, 7.0, CYAN, spark.at);
            }
            Event::Ended(Status::Won) => {
                for colour in [CYAN, PINK, AMBER, GREEN] {
                    // It falls where the kart will have pulled up.
                    particles.emit(Burst {
                        at: overhead + Vec3::Y * 2.0,
                        radius: 7.0,
                        count: 70,
                        velocity: game.velocity(),
                        scatter: 9.0,
                        slowing: 0.9,
                        gravity: 2.0,
                        life: 3.5,
                        size: (0.14, 0.08),
                        colour: (colour, colour),
                        ..Burst::default()
                    });
                }
            }
            Event::Recentred(shift) => {
                particles.shift(shift);
                self.trail
                    .iter_mut()
                    .flat_map(|print| &mut print.wheels)
                    .for_each(|at| *at += shift);
            }
            _ => {}
        }
    }

    pub fn draw(&self, game: &Road, palette: &Palette, frame: &mut Frame) {
        let light =
            Material::new(Shader { mix: Mix::Additive, two_sided: true, ..Shader::default() });
        if self.trail.len() > 1 && self.trail.iter().any(|print| print.colour.a > 0.0) {
            let mesh: Mesh = (0..4).map(|wheel| self.trail_of(wheel, frame.blend)).collect();
            frame.draw(&GpuMesh::new(&mesh), Mat4::IDENTITY).material(&light).glow(1.0);
        }

        // The dust hangs still in the world, and streaks as far as the kart goes in a glance.
        let (eye, velocity) = (frame.camera.eye, game.velocity());
        let exposure = if game.kart().is_thrusting() { 0.07 } else { 0.025 };
        let along = velocity.normalize_or(Vec3::Z);
        let (right, up) = along.any_orthonormal_pair();
        let axes = [right * 0.06, up * 0.06, along * (0.06 + velocity.length() * exposure)]
            .map(|axis| axis.extend(0.0));
        for speck in &self.dust {
            let wrapped =
                (*speck - game.origin() - eye.as_dvec3()).rem_euclid(DVec3::splat(DUST_BOX));
            let offset = (wrapped - DUST_BOX / 2.0).as_vec3();
            let seen = ramp(45.0, 30.0, offset.length()) * ramp(3.0, 8.0, offset.length());
            if seen > 0.0 {
                let place = Mat4::from_cols(axes[0], axes[1], axes[2], (eye + offset).extend(1.0));
                let tint = palette.neon.0.mix(Colour::WHITE, 0.6).faded(seen * 0.35);
                frame.draw(&self.speck, place).material(&light).tint(tint);
            }
        }
    }

    fn trail_of(&self, wheel: usize, blend: f32) -> Mesh {
        Mesh::grid(1, self.trail.len() - 1, |column, age| {
            let print = &self.trail[age];
            let mut at = print.wheels[wheel];
            if age == 0 {
                at = self.trail[1].wheels[wheel].lerp(at, blend);
            }
            let strength = if wheel < 2 { 0.45 } else { 1.0 };
            let colour = print.colour.faded(strength * ramp(TRAIL_TICKS as f32, 0.0, age as f32));
            let at = at + print.across * (column as f32 * 2.0 - 1.0);
            Vertex { colour: colour.to_bytes(), ..Vertex::new(at, Vec3::Y, Vec2::ZERO) }
        })
    }
}
