//! The rat: its skin, and a head, feet and tail that react to what the jelly does.

use std::f32::consts::PI;

use oddmoves_core::glam::{Mat4, Quat, Vec3, vec3};
use oddmoves_core::math::{ease, lerp, ramp, upright, wrap_angle};
use oddmoves_core::{Colour, DT, Game, Look, PlayerPose, Status};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::paint::{COCOA, CREAM, PINK, material};
use super::rat_parts::{FUR, Parts};
use super::skin::skin;
use super::wardrobe;
use crate::body::{Body, Points};
use crate::{Event, Mishap, Rail, Ratformer};

const STRETCHED_FUR: Colour = Colour::hex(0xc4a9d6);
/// After standing this long, it looks round at the player.
const BORED_SECONDS: f32 = 0.9;

pub struct Figure {
    parts: Parts,
    /// Its outfit, or the supper that it carries. Each sits on top of a head.
    hat: Option<GpuMesh>,
    points: Tween<Vec<Vec3>>,
    tail: Tween<Vec<Vec3>>,
    /// How far the face is turned from the rail's direction, in radians to the right.
    glance: f32,
    /// The ears' flop and its speed: a spring that falls and landings ring.
    flop: (f32, f32),
    /// 1 at a hard landing, and fading.
    wince: f32,
    seconds_still: f32,
    seconds_home: f32,
}

impl Figure {
    pub fn new(game: &Ratformer) -> Self {
        Self {
            parts: Parts::new(),
            hat: wardrobe::worn(game),
            points: Tween::new(game.rat().body.points.to_vec()),
            tail: Tween::new(game.rat().tail().to_vec()),
            glance: 0.0,
            flop: (0.0, 0.0),
            wince: 0.0,
            seconds_still: 0.0,
            seconds_home: 0.0,
        }
    }

    pub fn tick(&mut self, game: &Ratformer, events: &[Event]) {
        let (rat, pace) = (game.rat(), game.rat().pace());
        if events.iter().any(|event| matches!(event, Event::Fetched(_))) {
            self.hat = wardrobe::worn(game);
        }
        self.points.push(rat.body.points.to_vec());
        self.tail.push(rat.tail().to_vec());
        self.seconds_still = if pace.length() < 0.7 { self.seconds_still + DT } else { 0.0 };
        self.seconds_home += f32::from(game.status() == Status::Won) * DT;

        let heading = wrap_angle(Look::towards(pace).yaw - Look::towards(rat.rail.facing).yaw);
        let wanted = match self.seconds_still {
            _ if !game.tuning().head_rail => 0.0,
            // In a squeeze it pulls a face at the camera, which has swung round to its left.
            _ if rat.is_wedged() && rat.body.height() < 0.6 => -1.5,
            0.0 => heading.clamp(-2.6, 2.6),
            seconds if seconds > BORED_SECONDS => 2.55 * (self.glance + 0.3).signum(),
            _ => self.glance,
        };
        self.glance = lerp(self.glance, wanted, ease(0.07, DT));

        self.wince *= 1.0 - ease(0.16, DT);
        for event in events {
            if let Event::Landed(speed) = event {
                self.flop.1 += speed * 1.6;
                self.wince = ramp(5.0, 11.0, *speed);
            }
        }
        let (flop, speed) = &mut self.flop;
        *speed += ((rat.body.velocity().y * 0.11).clamp(-0.7, 0.9) - *flop) * 260.0 * DT
            - *speed * 7.0 * DT;
        *flop += *speed * DT;
    }

    pub fn draw(&self, game: &Ratformer, frame: &mut Frame) {
        let Ok(points) = Points::try_from(self.points.at(frame.blend)) else { return };
        if game.mishap() == Some(Mishap::Popped) {
            return;
        }
        let look = frame.look.unwrap_or(game.camera().look);
        let (rail, fullness) =
            (Rail::fit(&points, look, game.tuning()), game.rat().breath.fullness);
        let body = Body { points, velocities: Points::default() };
        let fur = if game.mishap() == Some(Mishap::Singed) {
            COCOA
        } else {
            FUR.mix(STRETCHED_FUR, fullness).mix(CREAM, game.rat().flatness() * 0.35)
        };
        // Once home, it shrinks away into the hole.
        let gone = ramp(0.0, 0.45, self.seconds_home);
        let hole = game.course().hole.map_or(rail.centre, |hole| hole.at + Vec3::Y * 0.5);
        let exit = Mat4::from_translation(hole)
            * Mat4::from_scale(Vec3::splat(1.001 - gone))
            * Mat4::from_translation(-hole);

        if gone < 0.5 {
            self.draw_shadow(game, &body, frame);
        }
        let coat = material("shaders/fur.glsl", Mix::Opaque);
        let time = frame.time;
        let tail = self.tail.at(frame.blend);
        let mut put = |mesh: &GpuMesh, place: Mat4, tint: Colour| {
            frame
                .draw(mesh, exit * place)
                .tint(tint)
                .material(&coat)
                .data([fullness, 0.0, 0.0, 0.0]);
        };
        let belly_side = (rail.facing * 0.5 - Vec3::Y).normalize();
        put(&GpuMesh::new(&skin(&points, fur, CREAM, belly_side)), Mat4::IDENTITY, Colour::WHITE);
        self.draw_head(game, (&body, &rail), fur, time, &mut put);
        self.draw_feet(game, (&body, &rail), time, &mut put);
        for (index, ends) in tail.windows(2).enumerate() {
            let radius = lerp(0.085, 0.028, index as f32 / tail.len() as f32);
            let (along, length) = (ends[1] - ends[0]).normalize_and_length();
            let turn = Quat::from_rotation_arc(Vec3::Y, along.normalize_or(Vec3::Y));
            let pink = PINK.shaded(1.0 - (index % 2) as f32 * 0.06);
            put(
                &self.parts.link,
                Mat4::from_scale_rotation_translation(vec3(radius, length, radius), turn, ends[0]),
                pink,
            );
            put(
                &self.parts.ball,
                Mat4::from_scale_rotation_translation(Vec3::splat(radius), turn, ends[1]),
                pink,
            );
        }
    }

    fn draw_head(
        &self,
        game: &Ratformer,
        (body, rail): (&Body, &Rail),
        fur: Colour,
        time: f32,
        put: &mut impl FnMut(&GpuMesh, Mat4, Colour),
    ) {
        let (rat, parts) = (game.rat(), &self.parts);
        let (fullness, fall) = (rat.breath.fullness, ramp(-4.0, -12.0, rat.body.velocity().y));
        // It perches higher to see over its own back, and is squashed along with the body.
        let perch =
            body.height() * (0.36 + 0.1 * fullness + 0.16 * ramp(0.8, 2.4, self.glance.abs()));
        let squash = (body.height() / 0.8).clamp(0.14, 1.0);
        let turn = upright(Vec3::Y, rail.facing) * Quat::from_rotation_y(-self.glance);
        let nod = Quat::from_rotation_x(0.12 - self.flop.0 * 0.25 + self.glance.abs() * 0.08);
        let scale = vec3(1.25 - squash * 0.25, squash, 1.25 - squash * 0.25) * 1.12;
        let head = Mat4::from_scale_rotation_translation(
            scale,
            turn,
            rail.head() + Vec3::Y * (perch + 0.06),
        ) * Mat4::from_quat(nod);
        let at = |place: Vec3, turn: Quat, scale: Vec3| {
            head * Mat4::from_scale_rotation_translation(scale, turn, place)
        };

        put(&parts.head, head, fur);
        let tipped = Quat::from_rotation_x(self.flop.0 * 0.3);
        self.hat.iter().for_each(|hat| {
            put(hat, at(vec3(0.0, 0.24 + fall * 0.25, -0.03), tipped, Vec3::ONE), Colour::WHITE)
        });
        let sniff = (time * 17.0).sin() * ramp(0.3, 0.8, (time * 1.9).sin());
        put(
            &parts.ball,
            at(vec3(0.0, -0.02 + sniff * 0.01, -0.56), Quat::IDENTITY, Vec3::splat(0.075)),
            PINK.shaded(0.95),
        );
        put(
            &parts.ball,
            at(vec3(0.0, -0.16, -0.36), Quat::IDENTITY, vec3(0.07, 0.02 + fall * 0.08, 0.09)),
            COCOA,
        );
        let blink = ramp(0.985, 0.995, (time * 1.7).sin()).max(ramp(0.2, 0.5, self.wince));
        // Eyes bulge in a squeeze, so they are not flattened with the rest.
        let stare = 1.0 + fullness * 0.35 + fall * 0.4 + (1.0 - squash) * 0.6;
        for side in [-1.0, 1.0] {
            let flop = Quat::from_rotation_z(-side * (0.55 + self.flop.0 + fullness * 0.3));
            put(
                &parts.ear,
                at(
                    vec3(side * 0.15, 0.17, 0.04),
                    flop * Quat::from_rotation_y(-side * 0.25),
                    Vec3::ONE,
                ),
                Colour::WHITE,
            );
            let lids = vec3(1.0, 1.0 - blink * 0.85, 1.0) * stare;
            put(
                &parts.eye,
                at(vec3(side * 0.135, 0.11, -0.235), Quat::from_rotation_y(-side * 0.3), lids),
                Colour::WHITE,
            );
            let cheek = Vec3::splat(0.1 + fullness * 0.1);
            put(
                &parts.ball,
                at(vec3(side * (0.17 + fullness * 0.05), -0.09, -0.2), Quat::IDENTITY, cheek),
                CREAM.mix(PINK, 0.3 + fullness * 0.6),
            );
            let twitch = Quat::from_rotation_z(side * (sniff * 0.08 - self.flop.0 * 0.5));
            let splay = twitch * Quat::from_rotation_y((1.0 - side) * PI / 2.0);
            put(
                &parts.whiskers,
                at(vec3(side * 0.07, -0.04, -0.44), splay, vec3(1.0, stare * stare, 1.0)),
                Colour::WHITE,
            );
            put(
                &parts.ball,
                at(vec3(side * 0.025, -0.16, -0.46), Quat::IDENTITY, vec3(0.028, 0.06, 0.015)),
                Colour::WHITE,
            );
        }
    }

    /// They trot on the ground, paddle in the air, and stick straight out of a balloon.
    fn draw_feet(
        &self,
        game: &Ratformer,
        (body, rail): (&Body, &Rail),
        time: f32,
        put: &mut impl FnMut(&GpuMesh, Mat4, Colour),
    ) {
        let (rat, sole) = (game.rat(), body.bounds().0.y);
        let facing = upright(Vec3::Y, rail.facing);
        let (aloft, fullness) = (f32::from(!rat.is_grounded()), rat.breath.fullness);
        let stride = (rat.pace() / 6.0).clamp_length_max(1.0) * (1.0 - aloft);
        for (x, z) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0_f32)] {
            let beat =
                if aloft > 0.0 { time * 20.0 } else { rat.strides * PI * 3.0 } + x * z * PI / 2.0;
            let out = facing * vec3(x, 0.0, z * 0.8) * rail.radius * (0.72 + self.wince * 0.4);
            let lift =
                beat.cos().max(0.0) * 0.13 * stride.length() + aloft * 0.05 + fullness * 0.16;
            let place = rail.centre.with_y(sole + lift) + out + stride * beat.sin() * 0.2;
            let toes = Quat::from_rotation_y(-x * (0.9 + z * 0.5))
                * Quat::from_rotation_x(aloft * (beat.sin() * 0.5 - 0.6));
            put(
                &self.parts.foot,
                Mat4::from_rotation_translation(facing * toes, place),
                Colour::WHITE,
            );
        }
    }

    /// A spot straight below, to judge landings by. The sun's own shadow falls to one side.
    fn draw_shadow(&self, game: &Ratformer, body: &Body, frame: &mut Frame) {
        let (from, to) = (body.centre(), body.centre() - Vec3::Y * 20.0);
        let Some((share, normal)) = game.first_between(from, to) else { return };
        let (at, radius) = (from.lerp(to, share), game.rat().rail.radius);
        frame.contact_shadow(at, normal.normalize_or(Vec3::Y), radius, from.y - at.y - radius);
    }

    pub fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        let body = Mat4::from_rotation_translation(pose.rotation, pose.position.as_vec3());
        let head = body * Mat4::from_translation(vec3(0.0, 0.35, -0.5));
        let ear = |side: f32| {
            head * Mat4::from_translation(vec3(side * 0.15, 0.17, 0.0))
                * Mat4::from_rotation_z(-side * 0.55)
        };
        let Parts { ball, head: skull, ear: flap, .. } = &self.parts;
        let trunk = body * Mat4::from_scale(vec3(0.62, 0.5, 0.62));
        for (mesh, place) in [(ball, trunk), (skull, head), (flap, ear(1.0)), (flap, ear(-1.0))] {
            frame
                .draw(mesh, place)
                .tint(CREAM.faded(0.3))
                .glow(0.6)
                .material(&Material::plain(Mix::Translucent));
        }
    }
}
