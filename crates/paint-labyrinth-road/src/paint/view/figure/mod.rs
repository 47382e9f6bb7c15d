//! The painter: a small person with a plait, a beret and a big brush.

mod parts;
mod stance;

use std::f32::consts::TAU;

use oddmoves_core::glam::{EulerRot, Mat4, Quat, Vec2, Vec3};
use oddmoves_core::math::{lerp, nearest_on_segment, ramp, smoothstep, wrap_angle};
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::{Colour, DT, Game, PlayerPose, Status};
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix, Shader};
use oddmoves_shell::{Blend, Tween};

use self::parts::{ARM, LEG, PLAIT, Parts};
use self::stance::{Stance, THROW};
use super::colour_of;
use crate::paint::{Event, Paint};

const SHOULDER: Vec3 = Vec3::new(0.17, 0.33, 0.0);
const NECK: Vec3 = Vec3::new(0.0, 0.39, 0.0);
const SOMERSAULT: f32 = 0.6;

pub struct Figure {
    parts: Parts,
    outfit: u32,
    place: Tween<Pose>,
    stance: Tween<Stance>,
    /// The body's squash, and the plait's swing back and to the side. Each is a spring.
    springs: Tween<Vec3>,
    spring_speeds: Vec3,
    stride: f32,
    /// From 1, at a hard landing, to 0.
    crouch: f32,
    /// Seconds since each.
    threw: f32,
    tumbled: Tween<f32>,
    stopped: f32,
}

fn place_of(game: &Paint) -> Pose {
    Pose::from_parts(game.painter().feet, game.pose().rotation)
}

impl Figure {
    pub fn new(game: &Paint) -> Self {
        Self {
            parts: Parts::new(game.outfit()),
            outfit: game.outfit(),
            place: Tween::new(place_of(game)),
            stance: Tween::new(Stance::idle(0.0)),
            springs: Tween::new(Vec3::ZERO),
            spring_speeds: Vec3::ZERO,
            stride: 0.0,
            crouch: 0.0,
            threw: THROW,
            tumbled: Tween::new(SOMERSAULT),
            stopped: 0.0,
        }
    }

    pub fn tick(&mut self, game: &Paint, events: &[Event]) {
        self.tumbled.push(self.tumbled.latest() + DT);
        self.threw += DT;
        events.iter().for_each(|event| self.answer(game, *event));
        let (painter, mut place) = (game.painter(), place_of(game));
        if painter.ground.is_some() {
            // The feet snap up a step; the figure glides.
            place.translation.y =
                lerp(self.place.latest().translation.y, place.translation.y, 0.55);
        }
        let turning = (self.place.latest().rotation.inverse() * place.rotation).to_scaled_axis().y;
        self.place.push(place);

        let speed = painter.velocity.with_y(0.0).length();
        let mut wanted = self.wanted_stance(game, speed);
        wanted.body.z += (wrap_angle(turning) * speed * 0.35).clamp(-0.35, 0.35);
        self.stance.push(self.stance.latest().blend(&wanted, 0.45));

        let trailing = speed * 0.13 - painter.velocity.y * 0.09 + wanted.rise * 6.0;
        let rest = Vec3::new(0.0, trailing.clamp(-0.1, 2.2), turning * -6.0 - wanted.body.y);
        let (stiffness, damping) = (Vec3::new(260.0, 90.0, 70.0), Vec3::new(16.0, 7.0, 6.0));
        let now = *self.springs.latest();
        self.spring_speeds += ((rest - now) * stiffness - self.spring_speeds * damping) * DT;
        self.springs.push(now + self.spring_speeds * DT);
    }

    fn answer(&mut self, game: &Paint, event: Event) {
        match event {
            Event::Respawned => self.place = Tween::new(place_of(game)),
            Event::Jumped => self.spring_speeds.x = -4.0,
            Event::Bounced => self.spring_speeds.x = -7.0,
            Event::Vaulted | Event::Linked(_) | Event::Rebounded(_) => {
                self.tumbled = Tween::new(0.0)
            }
            Event::Landed(speed) => {
                self.spring_speeds.x = (speed * 0.3).min(4.5);
                self.crouch = ramp(3.0, 14.0, speed) * 1.4;
            }
            Event::Shot | Event::RanDry => self.threw = 0.0,
            _ => {}
        }
    }

    fn wanted_stance(&mut self, game: &Paint, speed: f32) -> Stance {
        let painter = game.painter();
        let is_still = speed < 0.3 && painter.ground.is_some() && self.threw > THROW;
        self.stopped = if is_still { self.stopped + DT } else { 0.0 };
        self.crouch = (self.crouch - DT * 4.0).max(0.0);
        // She runs backward when she throws one way and goes the other.
        let ahead = painter.velocity.dot(game.pose().rotation * Vec3::NEG_Z);
        self.stride += speed.min(9.0) * DT * if ahead < -1.0 { -2.5 } else { 2.5 };
        let is_tumbling = *self.tumbled.latest() < SOMERSAULT * 0.8;
        let moving = match painter.ground {
            _ if game.status() == Status::Won && is_still => return Stance::cheer(self.stopped),
            None if is_tumbling => Stance::crouch(),
            None => Stance::aloft(painter.velocity.y, game.ticks as f32 * DT),
            Some(_) => Stance::idle(self.stopped)
                .blend(&Stance::run(self.stride, ramp(8.0, 13.0, speed)), ramp(0.0, 4.0, speed))
                .blend(&Stance::crouch(), self.crouch.min(1.0)),
        };
        moving.aiming(game.camera().aiming).throwing(self.threw)
    }

    pub fn draw(&mut self, game: &Paint, frame: &mut Frame) {
        if game.outfit() != self.outfit {
            (self.parts, self.outfit) = (Parts::new(game.outfit()), game.outfit());
        }
        // With the camera squeezed against her she fades, and her face goes first, or it would
        // show through the back of her head.
        let (feet, eye) = (self.place.at(frame.blend).translation, frame.camera.eye);
        let gap = eye.distance(nearest_on_segment(feet, feet + Vec3::Y * 1.2, eye));
        let opacity = ramp(0.55, 0.95, gap);
        if opacity == 0.0 {
            return;
        }
        let material = Material::new(Shader {
            surface: Paint::ASSETS.text("shaders/toy.glsl"),
            mix: if opacity < 1.0 { Mix::Translucent } else { Mix::Opaque },
            ..Shader::default()
        });
        let wet = match game.progress().paint {
            0 => Colour::hex(0xe8dcc0),
            _ => colour_of(game.progress().pigment),
        };
        for (mesh, place) in self.jointed(frame, opacity == 1.0) {
            let is_tip = std::ptr::eq(mesh, &self.parts.bristles);
            let tint = if is_tip { wet } else { Colour::WHITE };
            frame.draw(mesh, place).material(&material).tint(tint.faded(opacity));
        }
    }

    /// Each part, and where it is.
    fn jointed(&self, frame: &Frame, has_face: bool) -> Vec<(&GpuMesh, Mat4)> {
        let (parts, stance) = (&self.parts, self.stance.at(frame.blend));
        let Vec3 { x: squash, y: trailing, z: swaying } = self.springs.at(frame.blend);
        let joint = |at: Vec3, turn: Quat| Mat4::from_rotation_translation(turn, at);
        let hinge = |down: f32, angle: f32| joint(Vec3::NEG_Y * down, Quat::from_rotation_x(angle));
        let spin = -TAU * smoothstep(0.0, SOMERSAULT, self.tumbled.at(frame.blend));
        let hips = self.place.at(frame.blend).to_mat4()
            * Mat4::from_scale(Vec3::new(1.0 + squash * 0.6, 1.0 - squash, 1.0 + squash * 0.6))
            * hinge(-0.7, spin)
            * hinge(0.7 - 2.0 * LEG - 0.03 - stance.rise, 0.0);
        let Vec3 { x: lean, y: twist, z: roll } = stance.body;
        let torso = hips * Mat4::from_euler(EulerRot::XZY, -lean, roll, twist);
        let head =
            torso * joint(NECK, Quat::from_euler(EulerRot::YXZ, stance.head.x, stance.head.y, 0.0));
        let mut all = vec![(&parts.torso, torso), (&parts.head, head), (&parts.hat, head)];
        if has_face {
            let open = if frame.time % 3.3 > 3.18 { 0.15 } else { 1.0 };
            let lids = hinge(-0.23, 0.0) * Mat4::from_scale(Vec3::new(1.0, open, 1.0));
            all.extend([(&parts.face, head), (&parts.eyes, head * lids)]);
        }

        let bend = Quat::from_rotation_z(swaying * 0.35) * Quat::from_rotation_x(-trailing * 0.35);
        let mut plait =
            head * joint(Vec3::new(0.0, 0.17, 0.24), bend * Quat::from_rotation_x(-0.3));
        for _ in 0..3 {
            all.push((&parts.plait, plait));
            plait *= joint(Vec3::NEG_Y * PLAIT, bend);
        }
        all.push((&parts.bow, plait));

        for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
            let (Vec2 { x: swing, y: knee }, arm) = (stance.legs[index], stance.arms[index]);
            let thigh = hips * joint(Vec3::X * 0.09 * side, Quat::from_rotation_x(swing));
            let raised = Quat::from_rotation_x(arm.x) * Quat::from_rotation_z(arm.y * side);
            let sleeve = torso * joint(SHOULDER * Vec3::new(side, 1.0, 1.0), raised);
            let forearm = sleeve * hinge(ARM, arm.z);
            all.extend([(&parts.thigh, thigh), (&parts.shin, thigh * hinge(LEG, -knee))]);
            all.extend([(&parts.sleeve, sleeve), (&parts.forearm, forearm)]);
            if side > 0.0 {
                // Tipped outward, or from behind she would hide it.
                let hand = forearm * hinge(ARM, stance.wrist) * Mat4::from_rotation_y(-0.45);
                all.extend([(&parts.brush, hand), (&parts.bristles, hand)]);
            }
        }
        all
    }

    pub fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        frame
            .draw_ghost(&self.parts.ghost, pose.transform())
            .tint(Colour::hex(0x8a93b8).faded(0.5));
    }
}
