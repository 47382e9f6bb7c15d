//! The cat's parts, and putting them together in a stance. In its own space it faces -Z.

use std::f32::consts::PI;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Quat, Vec3, vec3};
use oddmoves_core::math::{lerp, nearest_on_segment};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob, rod};
use oddmoves_shell::render::{Frame, GpuMesh, Mix};

use super::stance::Stance;
use crate::view::paint::{COCOA, CREAM, PINK, material};
use crate::world::cat::{BELLY_HEIGHT, GIRTH};

/// A piece whose middle is lower than this, in metres, is a paw.
const PAW_HEIGHT: f32 = 0.6;
const GINGER: Colour = Colour::hex(0xf09a48);
const STRIPE: Colour = Colour::hex(0xc96a28);
/// Metres: from hips to chest, each half of a leg, and a whole stride.
const SPINE: f32 = 3.2;
const BONE: f32 = 1.45;
const STRIDE: f32 = 4.6;

pub struct Body {
    trunk: GpuMesh,
    head: GpuMesh,
    eye: GpuMesh,
    ball: GpuMesh,
    limb: GpuMesh,
}

impl Body {
    pub fn new() -> Self {
        let limb = Mesh::cylinder(1.0, 1.0, 10).moved(Vec3::Y * 0.5);
        let eye = blob(Vec3::ZERO, vec3(0.46, 0.42, 0.25), Colour::hex(0xc8f060)).glowing(0.9);
        let [trunk, head, eye, ball, limb] = [trunk(), head(), eye, Mesh::ball(1.0, 12), limb]
            .map(|mesh| GpuMesh::with_levels(&mesh));
        Self { trunk, head, eye, ball, limb }
    }

    pub fn draw(&self, stance: &Stance, rat: Vec3, frame: &mut Frame) {
        let whole =
            Mat4::from_rotation_translation(Quat::from_rotation_y(-stance.yaw), stance.feet);
        let (gaze, time) = (whole.inverse().transform_point3(stance.gaze), frame.time);
        let (hips, chest) = spine(stance, gaze, time);
        let (mut pieces, along) = (Vec::new(), (chest - hips).normalize());
        let breath = 1.0 + (time * 2.0).sin() * 0.035 * stance.lying;
        let turn = Quat::from_rotation_arc(Vec3::NEG_Z, along);
        pieces.push((
            &self.trunk,
            Mat4::from_scale_rotation_translation(
                vec3(breath, breath, 1.0),
                turn,
                hips.midpoint(chest),
            ),
            Colour::WHITE,
        ));
        self.add_legs(stance, (hips, chest), gaze, &mut pieces);
        self.add_tail(stance, hips - along * GIRTH * 0.7, time, &mut pieces);
        self.add_head(
            stance,
            chest + along * 1.25 + Vec3::Y * (1.05 - stance.crouch * 0.6 - stance.lying * 0.9),
            gaze,
            time,
            &mut pieces,
        );

        // Where it would hide the rat, only its paws are drawn: they are what matters.
        let eye = frame.camera.eye;
        let is_in_the_way = [hips, chest, chest + along * 1.5]
            .map(|it| whole.transform_point3(it))
            .iter()
            .any(|part| {
                let nearest = nearest_on_segment(eye, rat.move_towards(eye, 2.0), *part);
                nearest.distance(*part) < GIRTH * 1.9 && part.distance(eye) < rat.distance(eye)
            });
        let coat = material("shaders/fur.glsl", Mix::Opaque);
        for (mesh, place, tint) in pieces {
            let is_underfoot = place.w_axis.y < PAW_HEIGHT;
            if !is_in_the_way || is_underfoot {
                frame.draw(mesh, whole * place).tint(tint).material(&coat);
            }
        }
    }

    fn add_legs<'a>(
        &'a self,
        stance: &Stance,
        (hips, chest): (Vec3, Vec3),
        gaze: Vec3,
        pieces: &mut Vec<Piece<'a>>,
    ) {
        for (side, end) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0_f32)] {
            let is_fore = end < 0.0;
            let root = if is_fore { chest } else { hips } + vec3(side * 0.8, -0.4, 0.0);
            // Diagonal legs move together.
            let beat = stance.walked / STRIDE * 2.0 * PI + side * end * PI / 2.0;
            let step =
                vec3(0.0, beat.cos().max(0.0) * 0.6, -beat.sin() * STRIDE / 4.0) * stance.trot;
            let tucked = vec3(side * 0.25, 0.0, -1.3)
                * stance.lying.max(stance.sitting * f32::from(!is_fore));
            let mut paw = (root.with_y(0.3) + step + tucked)
                .lerp(root + vec3(0.0, -0.9, end * 2.4), stance.flying);
            if is_fore {
                paw = paw.lerp(root + vec3(side * 0.5, 0.9, -1.9), stance.rearing);
            }
            let mut size = 0.55;
            if is_fore && side > 0.0 {
                paw = paw
                    .lerp(root + vec3(1.3, 2.6, -0.6), stance.raised)
                    .lerp(gaze + Vec3::Y * 0.45, stance.struck);
                size += 0.3 * stance.raised.max(stance.struck) + 0.25 * stance.struck;
            }
            let slack = (BONE * BONE - root.distance_squared(paw) / 4.0).max(0.0).sqrt();
            let knee = root.midpoint(paw) + vec3(side * 0.3, 0.0, -end).normalize() * slack * 0.8;
            let thigh = if is_fore { 0.52 } else { 0.7 };
            pieces.extend(self.bone(root, knee, thigh, GINGER));
            pieces.extend(self.bone(knee, paw, 0.42, GINGER));
            pieces.push((
                &self.ball,
                placed(paw - Vec3::Z * 0.15, vec3(size, size * 0.7, size * 1.2)),
                CREAM,
            ));
        }
    }

    /// It curls upward, lies flat in a stalk, and lashes when there is a rat about.
    fn add_tail<'a>(&'a self, stance: &Stance, root: Vec3, time: f32, pieces: &mut Vec<Piece<'a>>) {
        let low = stance.lying.max(stance.sitting).max(stance.crouch * 0.7).max(stance.flying);
        let mut joint = root;
        for link in 0..8_u8 {
            let share = f32::from(link) / 7.0;
            let lash = lerp(
                (time * 2.0 - share * 3.0).sin() * 0.5,
                (time * 9.0 - share * 4.0).sin(),
                stance.alarm,
            );
            let rise = lerp(0.5 + share * 1.3, -0.25 + share * 0.5, low);
            let turn = Quat::from_rotation_y(lash * share + stance.lying * share * 2.6)
                * Quat::from_rotation_x(-rise);
            let next = joint + turn * Vec3::Z * 0.62;
            let next = next.with_y(next.y.max(0.35));
            let colour = if link == 7 { CREAM } else { [GINGER, STRIPE][usize::from(link % 2)] };
            pieces.extend(self.bone(joint, next, 0.34 + stance.alarm * 0.06, colour));
            joint = next;
        }
    }

    fn add_head<'a>(
        &'a self,
        stance: &Stance,
        at: Vec3,
        gaze: Vec3,
        time: f32,
        pieces: &mut Vec<Piece<'a>>,
    ) {
        let way = (gaze - at).normalize_or(Vec3::NEG_Z);
        let (yaw, pitch) = (way.x.atan2(-way.z).clamp(-1.2, 1.2), way.y.asin().clamp(-0.6, 0.7));
        let tilt = (time * 0.9).sin() * 0.1 + stance.lying * 0.3;
        let turn = Quat::from_rotation_y(-yaw)
            * Quat::from_rotation_x(pitch * (1.0 - stance.lying))
            * Quat::from_rotation_z(tilt);
        let head = Mat4::from_scale_rotation_translation(Vec3::splat(0.78), turn, at);
        pieces.push((&self.head, head, Colour::WHITE));
        let is_shut = stance.lying > 0.6 || (time * 1.1).sin() > 0.995;
        for side in [-1.0, 1.0] {
            let eye = vec3(side * 0.8, 0.3, -1.42);
            let open = vec3(1.0, 0.8 + stance.alarm * 0.4, 1.0);
            let pupil = if is_shut {
                vec3(0.42, 0.06, 0.16)
            } else {
                vec3(0.1 + stance.alarm * 0.17, 0.3, 0.08)
            };
            pieces.extend((!is_shut).then(|| (&self.eye, head * placed(eye, open), Colour::WHITE)));
            pieces.push((
                &self.ball,
                head * placed(eye - Vec3::Z * if is_shut { 0.05 } else { 0.2 }, pupil),
                COCOA,
            ));
        }
    }

    fn bone(&self, from: Vec3, to: Vec3, radius: f32, colour: Colour) -> [Piece<'_>; 2] {
        let (along, length) = (to - from).normalize_and_length();
        let turn = Quat::from_rotation_arc(Vec3::Y, along.normalize_or(Vec3::Y));
        let shaft = Mat4::from_scale_rotation_translation(vec3(radius, length, radius), turn, from);
        [(&self.limb, shaft, colour), (&self.ball, placed(to, Vec3::splat(radius)), colour)]
    }
}

type Piece<'a> = (&'a GpuMesh, Mat4, Colour);

fn placed(at: Vec3, scale: Vec3) -> Mat4 {
    Mat4::from_scale_rotation_translation(scale, Quat::IDENTITY, at)
}

/// Where its hips and chest are. It draws back and wiggles before a blow, and lunges with it.
fn spine(stance: &Stance, gaze: Vec3, time: f32) -> (Vec3, Vec3) {
    let bob = (stance.walked / STRIDE * 4.0 * PI).sin() * 0.1 * stance.trot;
    let height = lerp(BELLY_HEIGHT + bob, GIRTH * 0.8, stance.lying.max(stance.sitting));
    let wiggle = (time * 24.0).sin() * 0.22 * stance.raised;
    let lunge =
        (gaze.with_y(0.0).length() - 4.5).clamp(0.0, 4.0) * stance.struck - 0.5 * stance.raised;
    let hips = vec3(wiggle, height - stance.crouch * 0.1, SPINE / 2.0)
        + gaze.with_y(0.0).normalize_or_zero() * lunge;
    let pitch = (stance.rearing.max(stance.sitting * 0.8) * 1.3
        - stance.crouch * 0.25 * (1.0 - stance.rearing))
        * (1.0 - stance.lying);
    let hips = hips + vec3(0.0, 0.5, -1.2) * stance.rearing;
    (hips, hips + Quat::from_rotation_x(pitch) * Vec3::NEG_Z * SPINE)
}

fn trunk() -> Mesh {
    let stripe = |z: f32| blob(vec3(0.0, 0.42, z), vec3(GIRTH * 0.93, GIRTH * 0.76, 0.24), STRIPE);
    Mesh::capsule(GIRTH, SPINE - 0.4, 16)
        .turned(Quat::from_rotation_x(PI / 2.0))
        .coloured(GINGER)
        .and([-1.1, -0.3, 0.5, 1.3].into_iter().map(stripe).collect())
        .and(blob(vec3(0.0, -0.45, -1.2), vec3(1.05, 1.02, 1.6), CREAM))
}

fn head() -> Mesh {
    let ear = |radius, z, colour| {
        Mesh::cone(radius, radius * 2.0, 10)
            .scaled(vec3(1.0, 1.0, 0.5))
            .turned(Quat::from_rotation_z(-0.4))
            .moved(vec3(1.3, 1.7, z))
            .coloured(colour)
    };
    let whisker = |y: f32| rod(vec3(0.7, -0.5, -1.7), vec3(2.7, y, -1.5), 0.025, CREAM);
    let side = ear(0.8, 0.0, GINGER)
        .and(ear(0.5, -0.2, PINK))
        .and(blob(vec3(0.38, -0.55, -1.5), vec3(0.5, 0.38, 0.35), CREAM))
        .and(blob(vec3(0.35, 1.2, -0.85), vec3(0.13, 0.35, 0.3), STRIPE))
        .and([-0.1, -0.5, -0.9].into_iter().map(whisker).collect());
    blob(Vec3::ZERO, vec3(2.05, 1.65, 1.7), GINGER)
        .and(blob(vec3(0.0, -0.22, -1.76), vec3(0.22, 0.15, 0.12), PINK))
        .and(side.paired())
}
