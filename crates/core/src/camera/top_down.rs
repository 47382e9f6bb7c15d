//! The map camera: it looks down at a tilt on flat ground, with north (-Z) always up the picture.

use glam::{Vec2, Vec3};

use super::Viewpoint;
use crate::math::{cos, ease, lerp, sin, tan};
use crate::{DT, Look};

/// The state of a top-down camera. Make one for where it should be, and [`glide`](Self::glide) there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TopDown {
    /// The point that it looks at.
    pub pivot: Vec3,
    /// Metres from there.
    pub distance: f32,
    /// Radians below level.
    pub tilt: f32,
}

impl TopDown {
    /// The view's height in degrees. It is narrow, so that walls hide little of the ground.
    const DEGREES: f32 = 36.0;
    /// A ray that falls less than this in a metre meets the ground too far off to mean anything.
    const LEAST_DESCENT: f32 = 1e-3;

    /// A camera that shows all of a rectangle of ground in a window at least `aspect` wide.
    pub fn framing(middle: Vec3, size: Vec2, tilt: f32, aspect: f32) -> Self {
        let half = size / 2.0;
        // Seen at a tilt, the ground's depth is foreshortened and its width is not.
        let half_height_for_depth = half.y * sin(tilt);
        let half_height_for_width = half.x / aspect;
        let half_height = half_height_for_depth.max(half_height_for_width);

        // The near edge looks the largest, so it is the one to fit.
        let to_near_edge = half_height / Self::slope();
        let near_edge_to_middle = half.y * cos(tilt);
        Self { pivot: middle, distance: to_near_edge + near_edge_to_middle, tilt }
    }

    /// Moves toward `goal` for one tick, with this half-life in seconds.
    pub fn glide(&mut self, goal: Self, half_life: f32) {
        let share = ease(half_life, DT);
        self.pivot = self.pivot.lerp(goal.pivot, share);
        self.distance = lerp(self.distance, goal.distance, share);
        self.tilt = lerp(self.tilt, goal.tilt, share);
    }

    /// The way that it faces.
    pub fn look(&self) -> Look {
        Look::new(0.0, -self.tilt)
    }

    /// The view from here.
    pub fn viewpoint(&self) -> Viewpoint {
        let forward = self.look().forward();
        let eye = self.pivot - forward * self.distance;
        let up = Vec3::X.cross(forward);
        Viewpoint { eye, forward, up, field_of_view: Self::DEGREES.to_radians() }
    }

    /// The point at the pivot's height under an [`Input`](crate::Input)'s pointer, unless that is sky.
    pub fn ground_under(&self, pointer: Vec2) -> Option<Vec3> {
        let Viewpoint { eye, forward, up, .. } = self.viewpoint();
        let across_picture = Vec3::X * pointer.x + up * pointer.y;
        let ray = forward + across_picture * Self::slope();
        let is_downward = ray.y < -Self::LEAST_DESCENT;
        let drop = self.pivot.y - eye.y;
        is_downward.then(|| eye + ray * drop / ray.y)
    }

    /// Half the picture's height, for each metre from the eye.
    fn slope() -> f32 {
        tan(Self::DEGREES.to_radians() / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn framing_just_fits_the_near_edge() {
        let wide = TopDown::framing(Vec3::ZERO, Vec2::new(349.0, 99.0), 1.2, 1.5);
        let view = wide.viewpoint();
        let corner = Vec3::new(174.5, 0.0, 49.5) - view.eye;
        assert!((corner.x / corner.dot(view.forward) / TopDown::slope() - 1.5).abs() < 1e-3);

        let tall = TopDown::framing(Vec3::ZERO, Vec2::new(9.0, 200.0), 1.2, 1.5);
        assert!((tall.ground_under(Vec2::NEG_Y).unwrap().z - 100.0).abs() < 0.01);
        assert!(tall.ground_under(Vec2::Y).unwrap().z < -100.0);
    }

    #[test]
    fn gliding_halves_the_gap_in_a_half_life() {
        let mut camera = TopDown { pivot: Vec3::ZERO, distance: 10.0, tilt: 1.0 };
        let goal = TopDown { pivot: Vec3::X * 8.0, distance: 30.0, tilt: 1.0 };
        (0..30).for_each(|_| camera.glide(goal, 0.5));
        assert!((camera.pivot.x - 4.0).abs() < 0.01 && (camera.distance - 20.0).abs() < 0.01);
        assert_eq!(camera.ground_under(Vec2::Y * 50.0), None);
    }
}
