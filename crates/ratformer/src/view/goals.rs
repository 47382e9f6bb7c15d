//! Cheese, checkpoint flags and the mouse hole.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Quat, Vec2, Vec3, vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{bead, block, pad, rod, turned};
use oddmoves_shell::render::{Frame, GpuMesh, Light};

use super::appliances::wheel;
use super::paint::*;
use crate::world::course::Course;

/// A flag stands beside its place, out of the way.
pub const FLAG_ASIDE: Vec3 = vec3(1.0, 0.0, -1.0);

pub struct Goals {
    cheese: GpuMesh,
    stick: GpuMesh,
    flag: GpuMesh,
    hole: GpuMesh,
    supper: GpuMesh,
}

impl Goals {
    pub fn new() -> Self {
        let stick = rod(Vec3::ZERO, Vec3::Y * 1.9, 0.04, CREAM)
            .and(bead(Vec3::Y * 1.9, 0.09, BRASS))
            .and(turned(&[(0.26, 0.0), (0.22, 0.35), (0.0, 0.35)], OAK));
        let pennant = [Vec2::new(0.0, -0.28), Vec2::new(0.85, 0.0), Vec2::new(0.0, 0.28)];
        let flag = Mesh::prism(&pennant, -0.015, 0.015).turned(Quat::from_rotation_x(1.571));
        let supper = wheel().scaled(vec3(3.0, 1.2, 3.0)).moved(Vec3::Y * -0.6);
        let [cheese, stick, flag, hole, supper] =
            [cheese(), stick, flag, hole(), supper].map(|mesh| GpuMesh::with_levels(&mesh));
        Self { cheese, stick, flag, hole, supper }
    }

    pub fn draw(&self, course: &Course, frame: &mut Frame) {
        let (time, painted) = (frame.time, house_material());
        for (at, _) in course.cheeses.iter().filter(|(_, eaten)| !eaten) {
            let turn = Quat::from_rotation_y(time * 1.8 + at.z) * Quat::from_rotation_x(0.25);
            let bob = Vec3::Y * (time * 3.0 + at.z).sin() * 0.07;
            frame.draw(&self.cheese, Mat4::from_rotation_translation(turn, *at + bob));
        }
        if let Some((at, false)) = course.supper {
            frame.draw(
                &self.supper,
                Mat4::from_rotation_translation(Quat::from_rotation_y(time), at),
            );
            frame.light(Light::new(at + Vec3::Y * 2.0, CHEDDAR.shaded(0.6), 9.0));
        }
        for (at, reached) in &course.checkpoints {
            let foot = *at + FLAG_ASIDE;
            let (height, colour, flutter) =
                if *reached { (1.55, LEAF, 0.4) } else { (0.7, TOMATO, 0.1) };
            let wave = Quat::from_rotation_y((time * 5.0).sin() * flutter);
            frame.draw(&self.stick, Mat4::from_translation(foot));
            frame
                .draw(&self.flag, Mat4::from_rotation_translation(wave, foot + Vec3::Y * height))
                .tint(colour)
                .glow(0.3);
        }
        if let Some(hole) = course.hole {
            let turn = Quat::from_rotation_y(-hole.yaw.to_radians());
            frame
                .draw(&self.hole, Mat4::from_rotation_translation(turn, hole.at))
                .material(&painted);
        }
    }
}

/// A wedge with holes, about the origin.
pub fn cheese() -> Mesh {
    let outline =
        [(0.0, -0.45), (0.3, 0.25), (0.12, 0.32), (-0.12, 0.32), (-0.3, 0.25)].map(Vec2::from);
    let dark = Colour::hex(0xd98a14);
    let holes = [
        (vec3(0.06, 0.13, 0.12), 0.085),
        (vec3(-0.03, 0.15, -0.14), 0.055),
        (vec3(0.15, 0.0, 0.05), 0.09),
        (vec3(-0.16, -0.04, 0.08), 0.085),
        (vec3(-0.06, 0.05, -0.2), 0.06),
        (vec3(0.03, -0.03, 0.26), 0.085),
    ];
    let holes: Mesh = holes.into_iter().map(|(at, radius)| bead(at, radius, dark)).collect();
    Mesh::prism(&outline, -0.18, 0.18).coloured(Colour::hex(0xffd83d)).and(holes).glowing(0.45)
}

/// A doorway in a wall that faces +Z, with lamplight inside and a mat before it.
fn hole() -> Mesh {
    let arch = |radius: f32, depth: f32, colour: Colour| {
        let crown = Vec3::Y * 1.1;
        rod(crown, crown + Vec3::Z * depth, radius, colour).and(block(
            Vec3::ZERO,
            vec3(radius * 2.0, 1.1, depth * 2.0),
            colour,
        ))
    };
    let bulb = |step: u8| {
        let angle = f32::from(step) * 0.449;
        let colour = TOY_COLOURS[usize::from(step) % 6].mix(CREAM, 0.35);
        bead(vec3(angle.cos() * 1.6, 1.1 + angle.sin() * 1.6, 0.25), 0.13, colour).glowing(1.0)
    };
    arch(1.35, 0.14, CREAM)
        .and(arch(1.1, 0.17, COCOA))
        .and(arch(0.6, 0.19, Colour::hex(0xffb347)).scaled(vec3(1.0, 0.75, 1.0)).glowing(1.0))
        .and((0..8).map(bulb).collect())
        .and(pad(Vec3::Z * 0.9, vec3(2.2, 0.04, 1.3), 0.02, TOMATO))
        .and(cheese().turned(Quat::from_rotation_x(1.0)).moved(vec3(0.0, 3.3, 0.3)))
}
