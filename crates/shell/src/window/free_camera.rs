//! A camera that the viewer flies. It keeps its place beside the player, so it is never left behind.

use oddmoves_core::glam::{DVec3, Vec2, Vec3};
use oddmoves_core::{Look, PlayerPose};

use crate::cover::Mouse;
use crate::render::Frame;

#[derive(Default)]
pub(super) struct FreeCamera {
    pub is_on: bool,
    /// These follow the game's own camera until this one is turned on.
    pub look: Look,
    offset: Vec3,
}

impl FreeCamera {
    pub fn advice(mouse: Mouse) -> &'static str {
        match mouse {
            Mouse::Drag => "The move keys slide the camera.",
            _ => "The move keys fly the camera. Drag to look round.",
        }
    }

    /// For a game that is seen from the side, and has nothing to show from any other way.
    pub fn slide(&mut self, stick: Vec2, seconds: f32) {
        self.offset += stick.extend(0.0) * self.offset.z.abs() * 0.5 * seconds.min(0.25);
    }

    /// The further off it is the faster it flies, which suits a desk top and a city alike.
    pub fn fly(&mut self, stick: Vec2, seconds: f32) {
        let way = self.look.right() * stick.x + self.look.forward() * stick.y;
        self.offset += way * self.offset.length().clamp(3.0, 200.0) * seconds.min(0.25);
    }

    /// Takes over the frame's camera if it is on, or if there is a `ghost` to follow instead.
    pub fn direct(&mut self, frame: &mut Frame, player: DVec3, ghost: Option<PlayerPose>) {
        let in_frame = |place: DVec3| (place - frame.origin).as_vec3();
        let subject = in_frame(ghost.map_or(player, |ghost| ghost.position));
        if !self.is_on {
            self.offset = frame.camera.eye - in_frame(player);
            self.look = Look::towards(frame.camera.forward);
            let Some(ghost) = ghost else { return };
            self.look = Look::new(ghost.look.yaw, ghost.look.pitch - 0.15);
            self.offset = -self.look.forward() * self.offset.length().max(4.0);
        }
        let camera = &mut frame.camera;
        (camera.eye, camera.up) = (subject + self.offset, Vec3::Y);
        camera.forward = Look::new(self.look.yaw, self.look.pitch).forward();
    }
}
