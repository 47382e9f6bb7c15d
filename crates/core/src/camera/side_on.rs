//! The side-on camera: it looks along -Z at a game played in the plane z = 0.
//!
//! It keeps its perspective, so that scenery behind the plane slides by more slowly.

use glam::{Vec2, Vec3};

use super::Viewpoint;
use crate::DT;
use crate::math::{ease, lerp, tan};

/// The state of a side-on camera. Make one for where it should be, and [`glide`](Self::glide) there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideOn {
    /// The point of the plane in the middle of the picture.
    pub centre: Vec2,
    /// How many metres of the plane the picture shows, from bottom to top.
    pub height: f32,
}

impl SideOn {
    /// The view's height in degrees. It is narrow, so that things at the edge are seen side on too.
    const DEGREES: f32 = 30.0;

    /// Moves toward `goal` for one tick, with this half-life in seconds.
    pub fn glide(&mut self, goal: Self, half_life: f32) {
        let share = ease(half_life, DT);
        self.centre = self.centre.lerp(goal.centre, share);
        self.height = lerp(self.height, goal.height, share);
    }

    /// The view from here.
    pub fn viewpoint(&self) -> Viewpoint {
        let field_of_view = Self::DEGREES.to_radians();
        let half_height = self.height / 2.0;
        let distance = half_height / tan(field_of_view / 2.0);
        let eye = self.centre.extend(distance);
        Viewpoint { eye, forward: Vec3::NEG_Z, up: Vec3::Y, field_of_view }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_as_high_as_asked() {
        let view = SideOn { centre: Vec2::new(3.0, 5.0), height: 20.0 }.viewpoint();
        let to_top = Vec3::new(3.0, 15.0, 0.0) - view.eye;
        assert!((to_top.angle_between(view.forward) * 2.0 - view.field_of_view).abs() < 1e-3);
    }

    #[test]
    fn gliding_halves_the_gap_in_a_half_life() {
        let mut camera = SideOn { centre: Vec2::ZERO, height: 10.0 };
        (0..30).for_each(|_| camera.glide(SideOn { centre: Vec2::X * 8.0, height: 30.0 }, 0.5));
        assert!((camera.centre.x - 4.0).abs() < 0.01 && (camera.height - 20.0).abs() < 0.01);
    }
}
