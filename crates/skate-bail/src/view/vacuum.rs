//! Gulp, and the dust that it is after.

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{ease, lerp, smoothstep};
use oddmoves_core::procgen::parts::{blob_of, block, drum, turned};
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_core::{Colour, DT};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::{CORAL, CREAM, INK, TEAL, YELLOW, placed};
use crate::SkateBail;
use crate::world::vacuum::{Mood, VACUUM_HEIGHT, VACUUM_RADIUS, Vacuum};

/// Metres of floor that are marked ahead of a charge.
const WARNING_STRIPE: f32 = 15.0;

pub struct Gulp {
    body: GpuMesh,
    eye: GpuMesh,
    brush: GpuMesh,
    target: GpuMesh,
    stripe: GpuMesh,
    bunny: GpuMesh,
    at: Tween<Vec3>,
    turn: Tween<Quat>,
    /// How far it has reared up, in radians, and how fast that changes.
    rearing: (f32, f32),
    brushing: f32,
}

fn bunny() -> Mesh {
    let (mut rng, grey) = (Rng::new(5), Colour::hex(0xb5aec4));
    let mut tuft = |_| {
        let at = Vec3::new(rng.signed(), rng.unit(), rng.signed()) * 0.35 + Vec3::Y * 0.35;
        blob_of(5, at, [0.45; 3], grey.shaded(rng.range(0.85, 1.15)))
    };
    let ear = blob_of(5, [0.25, 1.4, 0.0], [0.14, 0.5, 0.1], grey);
    let eye = blob_of(5, [0.22, 0.7, -0.72], [0.09; 3], INK);
    (0..5).map(&mut tuft).collect::<Mesh>().and(ear.and(eye).paired())
}

impl Gulp {
    pub fn new(vacuum: &Vacuum) -> Self {
        let (radius, top) = (VACUUM_RADIUS, VACUUM_HEIGHT);
        let shell =
            [(0.0, 0.1), (radius, 0.1), (radius, top - 0.2), (radius - 0.2, top), (0.0, top)];
        let body = turned(&shell, Colour::hex(0xf0f0f8))
            .and(turned(&[(radius + 0.08, 0.15), (radius + 0.08, 0.45)], INK))
            .and(drum(radius * 0.7, top, top + 0.03, Colour::hex(0x5a6a8f)))
            .and(block([0.0, 0.5, 0.28 - radius], [2.0, 0.5, 0.6], INK));
        let bristle = |step: u32| {
            let bristle = block([0.0, 0.08, 0.0], [1.7, 0.04, 0.09], YELLOW);
            bristle.turned(Quat::from_rotation_y(step as f32 * 1.047))
        };
        let mut stripe = Mesh::default();
        let corners = [(-1.0, 0.0), (1.0, 0.0), (1.0, -1.0), (-1.0, -1.0)];
        stripe.add_face(&corners.map(|(x, z)| Vec3::new(x * radius, 0.12, z * WARNING_STRIPE)));
        Self {
            body: GpuMesh::with_levels(&body),
            eye: GpuMesh::new(&blob_of(8, [0.0; 3], [0.3, 0.2, 0.08], Colour::WHITE)),
            brush: GpuMesh::new(&(0..3).map(bristle).collect()),
            target: GpuMesh::new(&turned(&[(1.3, top + 0.06), (1.0, top + 0.06)], Colour::WHITE)),
            stripe: GpuMesh::new(&stripe),
            bunny: GpuMesh::new(&bunny()),
            at: Tween::new(vacuum.at),
            turn: Tween::new(Quat::from_rotation_y(-vacuum.yaw)),
            rearing: (0.0, 0.0),
            brushing: 0.0,
        }
    }

    pub fn tick(&mut self, vacuum: &Vacuum) {
        let (nose_up, backing, brushes) = match vacuum.mood {
            Mood::Revving => (0.25, 0.5 + (vacuum.seconds * 60.0).sin() * 0.07, 40.0),
            Mood::Charging => (-0.03, 0.0, 40.0),
            Mood::Dazed => (0.0, 0.0, 1.5),
            Mood::Patrolling | Mood::Ridden => (0.0, 0.0, 12.0),
        };
        // On a spring, so that it rocks on after a charge has stopped.
        let (angle, rate) = &mut self.rearing;
        *rate += ((nose_up - *angle) * 160.0 - *rate * 7.0) * DT;
        *angle += *rate * DT;
        let reel = f32::from(vacuum.mood == Mood::Dazed) * (vacuum.seconds * 7.0).sin() * 0.2;
        let at = vacuum.at - vacuum.forward() * backing + Vec3::Y * angle.abs() * VACUUM_RADIUS;
        self.at.push(self.at.latest().lerp(at, ease(0.01, DT)));
        self.turn.push(Quat::from_rotation_y(reel - vacuum.yaw) * Quat::from_rotation_x(*angle));
        self.brushing += brushes * DT;
    }

    pub fn draw(&self, vacuum: &Vacuum, game: &SkateBail, frame: &mut Frame) {
        let place = placed(self.at.at(frame.blend), 1.0, self.turn.at(frame.blend));
        frame.draw(&self.body, place).outline();
        frame.contact_shadow(vacuum.at, Vec3::Y, VACUUM_RADIUS + 0.3, 0.0);
        let (colour, slant, openness) = match vacuum.mood {
            Mood::Patrolling => (TEAL, 0.0, 1.0),
            Mood::Revving | Mood::Charging => (Colour::hex(0xff3020), 0.45, 0.8),
            Mood::Dazed => (YELLOW, frame.time * 8.0, 0.6),
            Mood::Ridden => (CREAM, -0.35, 0.5),
        };
        for side in [-1.0, 1.0] {
            let (at, turn) = (
                Vec3::new(side * 0.5, 0.76, -0.04 - VACUUM_RADIUS),
                Quat::from_rotation_z(slant * side),
            );
            let eye =
                Mat4::from_scale_rotation_translation(Vec3::new(1.0, openness, 1.0), turn, at);
            frame.draw(&self.eye, place * eye).tint(colour).glow(1.0);
            let brush = placed(
                Vec3::new(side * 1.7, 0.0, -1.6),
                1.0,
                Quat::from_rotation_y(self.brushing * side),
            );
            frame.draw(&self.brush, place * brush);
        }
        frame.draw(&self.target, place).tint(colour).glow(1.0);
        if vacuum.mood == Mood::Revving {
            let ready = vacuum.seconds / game.vacuum_tuning.vacuum_warning;
            let (turn, reach) =
                (Quat::from_rotation_y(-vacuum.yaw), Vec3::new(1.0, 1.0, lerp(0.3, 1.0, ready)));
            let stripe = frame
                .draw(&self.stripe, Mat4::from_scale_rotation_translation(reach, turn, vacuum.at));
            stripe.material(&Material::plain(Mix::Translucent)).tint(CORAL.faded(0.45)).glow(1.0);
        }
        for (at, _) in game.park.dust.iter().zip(&game.mission.dust).filter(|(_, got)| !**got) {
            let fright = if at.distance(vacuum.at) < 9.0 { 0.6 } else { 0.12 };
            let hop = (frame.time * 7.0 + at.x).sin().abs() * fright;
            let facing = oddmoves_core::math::upright(Vec3::Y, vacuum.at - *at);
            // One between the camera and the bird would hide it.
            let size = smoothstep(3.0, 6.0, frame.camera.eye.distance(*at)).max(0.01);
            frame.draw(&self.bunny, placed(*at + Vec3::Y * hop, size, facing)).glow(0.3).outline();
        }
    }
}
