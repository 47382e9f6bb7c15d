//! Turning without turning: the head and tail slide round a circle fitted to the body.

use oddmoves_core::Look;
use oddmoves_core::glam::Vec3;

use crate::Tuning;
use crate::body::{POINTS, Points, mean};

/// The circle that fits the points as seen from above.
#[derive(Clone, Copy, Debug)]
pub struct Rail {
    /// The middle of the points.
    pub centre: Vec3,
    /// Their mean distance from it, ignoring height.
    pub radius: f32,
    /// The level unit vector from the centre to the head.
    pub facing: Vec3,
}

impl Rail {
    /// Fits the circle, for a camera that looks this way at the body.
    pub fn fit(points: &Points, look: Look, tuning: &Tuning) -> Self {
        // region: fit
        let centre = mean(points);
        let spread: f32 = points.iter().map(|point| (*point - centre).with_y(0.0).length()).sum();
        let facing = if tuning.head_rail { look.level_forward() } else { Vec3::NEG_Z };
        Self { centre, radius: spread / POINTS as f32, facing }
        // endregion
    }

    /// The place on the circle that is furthest from the camera.
    pub fn head(&self) -> Vec3 {
        self.centre + self.facing * self.radius
    }

    /// The place opposite.
    pub fn tail(&self) -> Vec3 {
        self.centre - self.facing * self.radius
    }
}
