//! The family. Pups hop as the rat comes near, and each helping blows them up a little more.

use oddmoves_core::glam::{Mat4, Quat, Vec3, vec3};
use oddmoves_core::math::{ease, lerp, ramp, upright};
use oddmoves_core::{Colour, DT};
use oddmoves_shell::render::{Frame, Mix};

use super::paint::{CREAM, PINK, material};
use super::rat_parts::Parts;
use crate::world::kin::Relative;
use crate::{Event, Ratformer};

/// After this many helpings a pup is a balloon, and leaves the ground.
const FULL: f32 = 4.0;
/// Further off than this, in metres, they are not drawn.
const IN_SIGHT: f32 = 60.0;

pub struct Kin {
    parts: Option<Parts>,
    /// For each: how full it looks, from 0 to 1, and a gulp that fades from 1.
    bellies: Vec<(f32, f32)>,
}

impl Kin {
    pub fn new(game: &Ratformer) -> Self {
        let kin = &game.family.kin;
        Self {
            parts: (!kin.is_empty()).then(Parts::new),
            bellies: kin.iter().map(|it| (fullness(it), 0.0)).collect(),
        }
    }

    pub fn tick(&mut self, game: &Ratformer, events: &[Event]) {
        for (relative, (full, gulp)) in game.family.kin.iter().zip(&mut self.bellies) {
            *full = lerp(*full, fullness(relative), ease(0.15, DT));
            *gulp = if events.contains(&Event::Fed(relative.at)) {
                1.0
            } else {
                *gulp * (1.0 - ease(0.2, DT))
            };
        }
    }

    pub fn draw(&self, game: &Ratformer, frame: &mut Frame) {
        let Some(parts) = &self.parts else { return };
        let (rat, coat) = (game.rat().rail.centre, material("shaders/fur.glsl", Mix::Opaque));
        for (relative, (full, gulp)) in game.family.kin.iter().zip(&self.bellies) {
            if relative.at.distance(frame.camera.eye) > IN_SIGHT {
                continue;
            }
            let (size, time) = (relative.size.0, frame.time + relative.at.x + relative.at.z * 1.7);
            let eagerness =
                ramp(10.0, 5.0, rat.distance(relative.at)) * ramp(1.0, 0.6, size) * (1.0 - full);
            let hop = (time * 6.0).sin().abs();
            let lift =
                hop * eagerness * 0.5 + ramp(0.7, 1.0, *full) * (1.3 + (time * 1.5).sin() * 0.3);
            let squash = 1.0
                + (hop - 0.6) * eagerness * 0.35
                + (time * 2.5).sin() * 0.03
                + (time * 26.0).sin() * gulp * 0.25;
            let facing = upright(Vec3::Y, (rat - relative.at).with_y(0.0).normalize_or(Vec3::Z));
            let whole = Mat4::from_scale_rotation_translation(
                vec3(1.0 / squash, squash, 1.0 / squash) * size,
                facing,
                relative.at + Vec3::Y * lift,
            );
            let girth = vec3(0.62, 0.5, 0.62).lerp(Vec3::splat(1.1), *full);
            let head = whole
                * Mat4::from_scale_rotation_translation(
                    Vec3::splat(1.5 - size * 0.3),
                    Quat::from_rotation_x(0.25),
                    vec3(0.0, girth.y * 1.6, -girth.z * 0.75),
                );
            let (fur, white) = (relative.colour, Colour::WHITE);
            let at = |base: Mat4, place: Vec3, turn: Quat, scale: Vec3| {
                base * Mat4::from_scale_rotation_translation(scale, turn, place)
            };
            let ball = |base, place, radii, colour| {
                (&parts.ball, at(base, place, Quat::IDENTITY, radii), colour)
            };
            let mut pieces = vec![
                ball(whole, Vec3::Y * girth.y, girth, fur),
                ball(whole, vec3(0.0, girth.y * 0.85, -girth.z * 0.3), girth * 0.76, CREAM),
                (&parts.head, head, fur),
                ball(head, vec3(0.0, -0.02, -0.56), Vec3::splat(0.075), PINK),
                (
                    &parts.link,
                    at(
                        whole,
                        vec3(0.0, 0.2, girth.z * 0.8),
                        Quat::from_rotation_y((time * 4.0).sin() * 0.5)
                            * Quat::from_rotation_x(1.1),
                        vec3(0.05, 1.1, 0.05),
                    ),
                    PINK,
                ),
            ];
            let lids = vec3(1.2, 1.2 - ramp(0.98, 0.995, (time * 1.3).sin()).max(*gulp), 1.2);
            for side in [-1.0, 1.0] {
                pieces.extend([
                    (
                        &parts.ear,
                        at(
                            head,
                            vec3(side * 0.15, 0.17, 0.04),
                            Quat::from_rotation_z(-side * (0.8 - hop * eagerness * 0.5)),
                            Vec3::ONE,
                        ),
                        white,
                    ),
                    (
                        &parts.eye,
                        at(
                            head,
                            vec3(side * 0.135, 0.11, -0.235),
                            Quat::from_rotation_y(-side * 0.3),
                            lids,
                        ),
                        white,
                    ),
                    (
                        &parts.foot,
                        at(
                            whole,
                            vec3(side * 0.35, 0.06, -0.4),
                            Quat::from_rotation_y(-side * 0.4),
                            Vec3::ONE,
                        ),
                        white,
                    ),
                ]);
            }
            for (mesh, place, tint) in pieces {
                frame.draw(mesh, place).tint(tint).material(&coat).data([*full, 0.0, 0.0, 0.0]);
            }
            frame.contact_shadow(relative.at, Vec3::Y, girth.x * size, lift);
        }
    }
}

fn fullness(relative: &Relative) -> f32 {
    (relative.helpings as f32 / FULL).min(1.0)
}
