//! The explorer: a hedgehog who waddles, leans into a run, and swings her lantern.

use oddmoves_core::glam::{Mat4, Quat, Vec2, Vec3};
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::{Colour, DT, Game, PlayerPose, Status};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh};

use super::light::{Finish, Night};
use super::{gate_colour, models};
use crate::labyrinth::{Chore, Event, Labyrinth};

pub struct Figure {
    body: GpuMesh,
    foot: GpuMesh,
    lantern: GpuMesh,
    key: GpuMesh,
    pub at: Tween<Vec3>,
    turn: Quat,
    /// Radians through the walk; a foot lands every π.
    pub stride: f32,
    pace: f32,
    squash: f32,
    /// From 1 at a cut to 0.
    snip: f32,
    blade: GpuMesh,
}

impl Figure {
    pub fn new(game: &Labyrinth) -> Self {
        Self {
            body: GpuMesh::new(&models::explorer()),
            foot: GpuMesh::new(&models::foot()),
            lantern: GpuMesh::new(&models::lantern()),
            key: GpuMesh::new(&models::key()),
            at: Tween::new(game.pose().position.as_vec3()),
            turn: game.pose().rotation,
            stride: 0.0,
            pace: 0.0,
            squash: 0.0,
            snip: 0.0,
            blade: GpuMesh::new(&models::blade()),
        }
    }

    pub fn tick(&mut self, game: &Labyrinth, events: &[Event]) {
        let pose = game.pose();
        for event in events {
            match event {
                Event::Returned => self.at = Tween::new(pose.position.as_vec3()),
                Event::Took(..) | Event::Flared | Event::Bought(_) => self.squash = -0.25,
                Event::Cut(_) => (self.squash, self.snip) = (0.2, 1.0),
                Event::Sowed(_) | Event::Caught(_) => self.squash = 0.4,
                Event::Stung(_) => self.squash = 0.45,
                _ => {}
            }
        }
        self.at.push(pose.position.as_vec3());
        self.turn = self.turn.slerp(pose.rotation, ease(0.04, DT));
        self.stride += pose.velocity.length() * DT * 4.2;
        self.pace = lerp(self.pace, ramp(0.0, 6.0, pose.velocity.length()), ease(0.06, DT));
        self.snip = (self.snip - DT * 3.5).max(0.0);
        let slump = if game.status() == Status::Lost { 0.3 } else { 0.0 };
        self.squash = lerp(self.squash, slump, ease(0.09, DT));
    }

    pub fn draw(&self, game: &Labyrinth, night: &mut Night) {
        let (time, swing) = (night.frame.time, self.stride.sin() * self.pace);
        let cheer = f32::from(game.status() == Status::Won) * (time * 7.0).sin().abs() * 0.4;
        let at = self.at.at(night.frame.blend) + Vec3::Y * cheer;
        let feet = Mat4::from_scale_rotation_translation(Vec3::splat(1.35), self.turn, at);
        let squash = self.squash + 0.015 * (time * 3.0).sin();
        let body = feet
            * Mat4::from_translation(Vec3::Y * swing.abs() * 0.09)
            * Mat4::from_rotation_x(0.3 - self.pace * self.pace * 0.3)
            * Mat4::from_rotation_z(swing * 0.12)
            * Mat4::from_scale(Vec3::new(1.0 + squash * 0.5, 1.0 - squash, 1.0 + squash * 0.5));
        night.draw(Finish::Prop, &self.body, body).glow(if game.is_living() { 0.55 } else { 0.3 });
        night.frame.contact_shadow(at - Vec3::Y * cheer, Vec3::Y, 0.36, cheer);
        for side in [-1.0, 1.0] {
            let step = Vec3::new(side * 0.13, 0.0, side * swing * 0.25 - 0.08);
            night.draw(Finish::Prop, &self.foot, feet * Mat4::from_translation(step));
        }
        let hook = Mat4::from_translation(Vec3::new(0.42, 1.12, -0.42));
        let flame = Colour::WHITE.shaded(lerp(0.25, 1.0, ramp(0.0, 12.0, game.explorer().oil)));
        let flame = if game.is_hooded() { Colour::hex(0x7a4a3a) } else { flame };
        let sway = Mat4::from_rotation_x(swing * 0.5 - self.pace * 0.3);
        night.draw(Finish::Prop, &self.lantern, body * hook * sway).tint(flame);
        // The shears are held open while there is something to cut, and snap shut on it.
        if self.snip > 0.0 || matches!(game.chore(), Some(Chore::Cut(_))) {
            let (gape, thrust) =
                if self.snip > 0.0 { (0.03, self.snip * 0.3) } else { (0.45, 0.0) };
            for side in [-1.0, 1.0] {
                let hand = Mat4::from_translation(Vec3::new(-0.25, 0.85, -0.4 - thrust));
                night.draw(
                    Finish::Prop,
                    &self.blade,
                    body * hand * Mat4::from_rotation_y(side * gape),
                );
            }
        }
        if game.explorer().has_key {
            let orbit = Vec2::from_angle(time * 3.0) * 0.3;
            let above = at + Vec3::new(orbit.x, 1.5, orbit.y);
            night.prop(&self.key, above, -time * 3.0, 0.7).tint(gate_colour(game.explorer().gates));
        }
    }

    pub fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        frame.draw_ghost(&self.body, pose.transform());
    }
}
