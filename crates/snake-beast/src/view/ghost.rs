//! The beast of another run.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::{Colour, PlayerPose};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::paint::{AQUA, CREAM, LIGHT, Shapes, depth, pose, stamp};

/// A pose has only a head, so the ghost's body is a wisp that waves behind it.
pub fn draw(ghost: PlayerPose, shapes: &Shapes, frame: &mut Frame) {
    let (head, forward) =
        (ghost.position.as_vec3().truncate(), (ghost.rotation * Vec3::X).truncate());
    let time = frame.time;
    let mut add = |mesh: &GpuMesh, at: Vec2, along: Vec2, size: [f32; 2], colour: Colour| {
        stamp(frame, mesh, pose(at, along, size.into()), depth::THINGS + 0.03, colour)
            .material(&LIGHT);
    };
    let mut at = head - forward * 0.5;
    for step in (0..14_u8).map(f32::from) {
        let left = 1.0 - step / 14.0;
        let back = Vec2::from_angle((time * 4.0 - step * 0.55).sin() * (0.5 - left * 0.35))
            .rotate(-forward);
        add(&shapes.tuft, at, back, [1.7, 2.3 * left.sqrt()], AQUA.faded(0.02 + 0.09 * left));
        at += back * 0.6;
    }
    add(&shapes.ruff, head, Vec2::X, [1.2, 1.05], AQUA.faded(0.25));
    for side in [-1.0, 1.0] {
        let ear =
            (Vec2::new(side * 0.5, 1.0) - ghost.velocity.truncate() * 0.08).normalize_or(Vec2::Y);
        add(&shapes.leaf, head + Vec2::new(side * 0.55, 0.7), ear, [1.5, 0.8], AQUA.faded(0.25));
        add(
            &shapes.disc,
            head + forward * 0.3 + Vec2::X * side * 0.42,
            Vec2::X,
            [0.17, 0.23],
            CREAM.faded(0.7),
        );
    }
}
