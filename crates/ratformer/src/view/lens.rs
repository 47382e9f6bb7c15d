//! The picture's camera: the game's own, but swung round to show a squeeze, and wider at speed.

use oddmoves_core::camera::{Orbit, Viewpoint};
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::rapier3d::prelude::{Collider, QueryFilter};
use oddmoves_core::{DT, Look};
use oddmoves_shell::Tween;
use oddmoves_shell::render::Frame;

use crate::Ratformer;
use crate::collide::Owner;
use crate::world::house::Room;

/// How far round it swings for a squeeze, in radians. Any more, and forward would feel like sideways.
const SWING: f32 = 0.95;
/// Seconds for which it stays there, to see the rat pop out.
const LINGER: f32 = 0.35;
/// It keeps this many metres from a wall that it looks along, to clear the curtains and pictures.
const ELBOW_ROOM: f32 = 1.3;

pub struct Lens {
    orbit: Tween<Orbit>,
    /// From 0 to 1: how far it has swung, and how far it has widened.
    swing: f32,
    widening: f32,
    seconds_to_linger: f32,
    eye: Vec3,
}

impl Lens {
    pub fn new(game: &Ratformer) -> Self {
        let (orbit, eye) = (Tween::new(game.camera()), game.camera().eye());
        Self { orbit, swing: 0.0, widening: 0.0, seconds_to_linger: 0.0, eye }
    }

    pub fn tick(&mut self, game: &Ratformer) {
        let rat = game.rat();
        let is_under = rat.contacts.iter().any(|it| it.owner == Owner::House && it.normal.y < -0.3);
        let is_squeezed = is_under && rat.is_grounded() && !rat.breath.is_held();
        self.seconds_to_linger = if is_squeezed { LINGER } else { self.seconds_to_linger - DT };
        let (wanted, half_life) =
            if self.seconds_to_linger > 0.0 { (1.0, 0.1) } else { (0.0, 0.2) };
        self.swing = lerp(self.swing, wanted, ease(half_life, DT));
        self.widening = lerp(self.widening, ramp(7.0, 13.0, rat.pace().length()), ease(0.1, DT));
        self.orbit.push(game.camera());
        self.eye = swung(game.camera(), self.swing, game).eye();
    }

    pub fn eye(&self) -> Vec3 {
        self.eye
    }

    pub fn viewpoint(&self, game: &Ratformer, frame: &Frame) -> Viewpoint {
        let mut orbit = self.orbit.at(frame.blend);
        orbit.look = frame.look.unwrap_or(orbit.look);
        let motion = f32::from(!frame.reduced_motion);
        swung(orbit, self.swing * motion, game).viewpoint(58.0 + 7.0 * self.widening * motion)
    }
}

fn swung(orbit: Orbit, swing: f32, game: &Ratformer) -> Orbit {
    let look = Look::new(orbit.look.yaw + SWING * swing, lerp(orbit.look.pitch, -0.3, swing));
    let pivot = orbit.pivot - Vec3::Y * 0.9 * swing;
    let mut orbit = Orbit { pivot, look, boom: orbit.boom * (1.0 - 0.35 * swing) };
    let (room, right) = (game.house().room, look.right());
    let clear = orbit.eye().clamp(room.from + ELBOW_ROOM, room.to - ELBOW_ROOM);
    orbit.pivot += right * (clear - orbit.eye()).dot(right);
    let is_wall = |_, collider: &Collider| collider.user_data == Room::WALL;
    orbit.regain_sight(0.15, &game.house().physics, QueryFilter::default().predicate(&is_wall));
    orbit
}
