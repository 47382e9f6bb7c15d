//! The painter: a small person in a beret, with a big brush.

use oddmoves_core::glam::{Mat4, Quat, Vec2, Vec3};
use oddmoves_core::math::{ease, lerp, nearest_on_segment, ramp, upright};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::{Colour, DT, Game, PlayerPose, Status};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix, Shader};

use super::{GOLD, INK, RED, colour_of};
use crate::paint::{Event, Paint};

const SKIN: Colour = Colour::hex(0xf2b48c);
const SMOCK: Colour = Colour::hex(0x3f7fd6);
const SHOULDER: Vec3 = Vec3::new(0.23, 0.76, 0.0);
const HIP: Vec3 = Vec3::new(0.1, 0.36, 0.0);
const BRUSH_TIP: Vec3 = Vec3::new(0.0, -0.33, -0.62);

pub struct Figure {
    body: GpuMesh,
    leg: GpuMesh,
    arm: GpuMesh,
    brush: GpuMesh,
    bristles: GpuMesh,
    place: Tween<Pose>,
    /// The swing of the legs, their spread in the air, and the squash of the body.
    gait: Tween<Vec3>,
    stride: f32,
    squash_speed: f32,
    /// From 1, at a throw, to 0.
    flick: f32,
}

fn place_of(game: &Paint) -> Pose {
    Pose::from_parts(game.painter().feet, game.pose().rotation)
}

impl Figure {
    pub fn new(game: &Paint) -> Self {
        let limb = |radius, length: f32, colour| {
            Mesh::capsule(radius, length, 8).moved(Vec3::NEG_Y * length / 2.0).coloured(colour)
        };
        let boot = Mesh::ball(0.09, 10)
            .scaled(Vec3::new(1.0, 0.75, 1.5))
            .moved(Vec3::new(0.0, -0.3, -0.04))
            .coloured(Colour::hex(0x8a4a2b));
        let hand = Mesh::ball(0.07, 8).moved(Vec3::NEG_Y * 0.3).coloured(SKIN);
        let handle =
            Mesh::beam(Vec3::new(0.0, -0.3, 0.15), BRUSH_TIP * Vec3::new(1.0, 1.0, 0.8), 0.045)
                .coloured(GOLD);
        let tuft = Mesh::lathe(
            &[(0.0, -0.14), (0.08, -0.08), (0.1, 0.02), (0.0, 0.22)].map(Vec2::from),
            8,
        );
        Self {
            body: GpuMesh::new(&body()),
            leg: GpuMesh::new(&limb(0.06, 0.26, INK).and(boot)),
            arm: GpuMesh::new(&limb(0.06, 0.24, SMOCK).and(hand)),
            brush: GpuMesh::new(&handle),
            bristles: GpuMesh::new(&tuft.turned(upright(Vec3::NEG_Z, Vec3::Y)).moved(BRUSH_TIP)),
            place: Tween::new(place_of(game)),
            gait: Tween::new(Vec3::ZERO),
            stride: 0.0,
            squash_speed: 0.0,
            flick: 0.0,
        }
    }

    pub fn tick(&mut self, game: &Paint, events: &[Event]) {
        for event in events {
            match *event {
                Event::Respawned => self.place = Tween::new(place_of(game)),
                Event::Jumped => self.squash_speed = -4.0,
                Event::Bounced => self.squash_speed = -7.0,
                Event::Landed(speed) => self.squash_speed = (speed * 0.45).min(7.0),
                Event::Shot | Event::RanDry => self.flick = 1.0,
                _ => {}
            }
        }
        let (painter, mut place) = (game.painter(), place_of(game));
        if painter.ground.is_some() {
            // The feet snap up a step; the figure glides.
            place.translation.y =
                lerp(self.place.latest().translation.y, place.translation.y, 0.55);
        }
        let speed = painter.velocity.with_y(0.0).length();
        place.rotation *= Quat::from_rotation_x(-speed * 0.022);
        self.place.push(place);

        let Vec3 { y: spread, z: squash, .. } = *self.gait.latest();
        self.stride += speed.min(9.0) * DT * 2.7;
        self.squash_speed -= (squash * 260.0 + self.squash_speed * 16.0) * DT;
        self.flick *= 1.0 - ease(0.05, DT);
        let swing = self.stride.sin() * ramp(0.0, 5.0, speed);
        self.gait.push(Vec3::new(
            swing,
            lerp(spread, f32::from(painter.ground.is_none()), 0.3),
            squash + self.squash_speed * DT,
        ));
    }

    pub fn draw(&self, game: &Paint, frame: &mut Frame) {
        let (place, Vec3 { x: swing, y: spread, z: squash }) =
            (self.place.at(frame.blend), self.gait.at(frame.blend));
        self.draw_landing_spot(game, place.translation, frame);
        let cheer = f32::from(game.status() == Status::Won);
        let bob = swing.abs() * 0.06 * (1.0 - spread)
            + (frame.time * 2.5).sin() * 0.008
            + cheer * (frame.time * 7.0).sin().abs() * 0.3;
        let root = place.to_mat4()
            * Mat4::from_translation(Vec3::Y * bob)
            * Mat4::from_scale(Vec3::new(1.0 + squash * 0.6, 1.0 - squash, 1.0 + squash * 0.6));
        let joint = |at: Vec3, side: f32, forward: f32, outward: f32| {
            let turn = Quat::from_rotation_z(outward * side) * Quat::from_rotation_x(forward);
            root * Mat4::from_rotation_translation(turn, at * Vec3::new(side, 1.0, 1.0))
        };
        let leg = |side: f32| joint(HIP, side, side * lerp(swing, 0.7, spread), 0.0);
        let raised = game.camera().aiming.max(self.flick);
        let brush_arm = joint(
            SHOULDER,
            1.0,
            lerp(0.5 - swing * 0.5, 1.1, raised) + self.flick * 1.3 + cheer * 2.0,
            0.35,
        );
        let free_arm =
            joint(SHOULDER, -1.0, swing * (1.0 - spread), 0.3 + spread * 1.5 + cheer * 2.0);

        // With the camera squeezed against it, the figure turns to glass rather than fill the view.
        let eye = frame.camera.eye;
        let opacity = ramp(
            0.4,
            0.8,
            eye.distance(nearest_on_segment(place.translation, game.painter().head(), eye)),
        );
        let surface = Paint::ASSETS.text("shaders/toy.glsl");
        let material = Material::new(Shader {
            surface,
            mix: if opacity < 1.0 { Mix::Translucent } else { Mix::Opaque },
            ..Shader::default()
        });
        let parts = [
            (&self.body, root),
            (&self.leg, leg(1.0)),
            (&self.leg, leg(-1.0)),
            (&self.arm, free_arm),
            (&self.arm, brush_arm),
            (&self.brush, brush_arm),
        ];
        for (mesh, transform) in parts {
            frame.draw(mesh, transform).material(&material).tint(Colour::WHITE.faded(opacity));
        }
        let wet = if game.progress().paint > 0 {
            colour_of(game.progress().pigment)
        } else {
            Colour::hex(0xe8dcc0)
        };
        frame.draw(&self.bristles, brush_arm).material(&material).tint(wet.faded(opacity));
    }

    /// Straight below, so that it shows where a jump will come down, even on blank ground.
    fn draw_landing_spot(&self, game: &Paint, feet: Vec3, frame: &mut Frame) {
        if let Some((hit, _)) = game.canvas().solid_ray(feet + Vec3::Y * 0.4, feet - Vec3::Y * 30.0)
        {
            frame.contact_shadow(hit.point, hit.normal, 0.38, feet.y - hit.point.y);
        }
    }

    pub fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        frame.draw_ghost(&self.body, pose.transform()).tint(Colour::hex(0x8a93b8).faded(0.5));
    }
}

/// Smock, bow, face and beret.
fn body() -> Mesh {
    let ball =
        |radius, at: [f32; 3], colour| Mesh::ball(radius, 14).moved(at.into()).coloured(colour);
    let smock = Mesh::lathe(
        &[(0.0, 0.32), (0.29, 0.32), (0.26, 0.52), (0.17, 0.84), (0.0, 0.86)].map(Vec2::from),
        14,
    )
    .coloured(SMOCK);
    let beret = Mesh::ball(0.3, 16)
        .scaled(Vec3::new(1.0, 0.36, 1.0))
        .and(Mesh::cylinder(0.025, 0.1, 6).moved(Vec3::Y * 0.13));
    let mut body = smock.and(ball(0.24, [0.0, 1.05, 0.0], SKIN)).and(ball(
        0.245,
        [0.0, 1.07, 0.045],
        Colour::hex(0x5a3426),
    ));
    body.add(
        &beret
            .turned(Quat::from_rotation_z(0.25))
            .moved(Vec3::new(-0.04, 1.26, 0.02))
            .coloured(RED),
    );
    body.add(&Mesh::torus(0.15, 0.05, 12).moved(Vec3::Y * 0.84).coloured(GOLD));
    body.add(&ball(0.04, [0.0, 1.01, -0.24], SKIN.shaded(0.92)));
    for side in [-1.0, 1.0] {
        body.add(&ball(0.032, [side * 0.09, 1.07, -0.21], INK));
        body.add(&ball(0.045, [side * 0.14, 0.98, -0.15], Colour::hex(0xff8f8f)));
        body.add(&ball(0.085, [side * 0.26, 0.98, 0.09], Colour::hex(0x5a3426)));
    }
    for (at, colour) in
        [([0.1, 0.5, 0.2], GOLD), ([-0.09, 0.62, 0.175], RED), ([-0.12, 0.46, -0.2], GOLD)]
    {
        body.add(&ball(0.055, at, colour));
    }
    body
}
