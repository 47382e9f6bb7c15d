//! What the move keys do: a nudge while falling or clipping, and a bend while being thrown out.

use oddmoves_core::DT;
use oddmoves_core::glam::{Vec2, Vec3};

use crate::{Noclip, Phase};

/// How fast the move keys roll a body that is lying down, in m/s.
const ROLL_SPEED: f32 = 3.0;

impl Noclip {
    pub(crate) fn steer(&mut self, stick: Vec2) {
        let (look, tuning, velocity) = (self.camera.look, &self.tuning, self.velocity());
        let wish = look.right() * stick.x + look.forward() * stick.y;
        let level_wish = look.right() * stick.x + look.level_forward() * stick.y;
        let change = if self.phase() == Phase::Ejecting {
            // Under 1, the bend can never cancel the way out.
            let push = self.exit_push();
            (push + wish.with_y(0.0) * tuning.eject_steering * push.length()).normalize_or_zero()
                * push.length()
                * DT
        } else if self.is_inside() && self.phase() == Phase::Clipping {
            wish * tuning.swim * DT + carve(velocity, wish, tuning.carve)
        } else if self.is_touching() {
            let slow = f32::from(velocity.dot(level_wish) < ROLL_SPEED);
            self.ragdoll.spin(&mut self.physics, Vec3::Y.cross(level_wish) * slow * 20.0 * DT);
            level_wish * slow * tuning.nudge * DT
        } else {
            // Carving in the air is level only. If it could pull out of a dive, it would be wings.
            let vertical =
                wish.y * if wish.y > 0.0 { tuning.nudge_lift } else { tuning.nudge_dive };
            let nudge = wish.with_y(vertical) * tuning.nudge * DT;
            nudge + carve(velocity.with_y(0.0), level_wish, tuning.carve)
        };
        self.ragdoll.push(&mut self.physics, change);
    }
}

/// The change that turns `velocity` toward `wish` for one tick, without changing its size.
fn carve(velocity: Vec3, wish: Vec3, degrees_a_second: f32) -> Vec3 {
    let Some(heading) = velocity.try_normalize() else { return Vec3::ZERO };
    let turned =
        heading + wish.reject_from_normalized(heading) * degrees_a_second.to_radians() * DT;
    turned.normalize() * velocity.length() - velocity
}
