//! The kick of the camera.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::ease;

use super::Frame;

/// A tremble that dies away. Kick it and tick it in `View::tick`, and give it to [`Frame::shake`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Shake(f32);

impl Shake {
    /// Makes it at least this strong. At 1 the view swings by about a degree.
    pub fn kick(&mut self, strength: f32) {
        self.0 = self.0.max(strength);
    }

    /// Lets it die down for one tick.
    pub fn tick(&mut self) {
        self.0 *= 1.0 - ease(0.08, DT);
    }
}

impl Frame {
    /// Jolts the camera, unless the player has asked for less motion. Set the camera first.
    pub fn shake(&mut self, shake: Shake) {
        if !self.reduced_motion {
            let jolt = Vec3::from([61.0, 73.0, 53.0].map(|rate| (self.time * rate).sin()));
            self.camera.forward = (self.camera.forward + jolt * shake.0 * 0.018).normalize();
        }
    }
}
