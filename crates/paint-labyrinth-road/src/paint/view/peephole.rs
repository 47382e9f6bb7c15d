//! Opening whatever stands between the camera and the painter. canvas.glsl does the cutting.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::lerp;

use crate::paint::{Object, Paint};

/// The hole is round a point this high above her feet. canvas.glsl has the same figure.
pub const CENTRE: f32 = 1.2;
/// Of a hole in paint, in metres. One in a blank surface is twice as wide.
const RADIUS: f32 = 1.5;
/// Something that the camera passes through opens when it is this many metres from the eye.
const AT_THE_LENS: f32 = 1.2;
/// A smaller hole is not worth the cost of cutting.
const SMALLEST: f32 = 0.1;

/// The radius of the hole in each object.
pub struct Peepholes(Vec<f32>);

impl Peepholes {
    pub fn new(game: &Paint) -> Self {
        Self(vec![0.0; game.canvas().objects.len()])
    }

    pub fn tick(&mut self, game: &Paint) {
        let (feet, orbit) = (game.painter().feet, game.camera().orbit);
        let (eye, aside) = (orbit.eye(), orbit.look.right() * 0.5);
        let (shin, waist) = (feet + Vec3::Y * 0.2, feet + Vec3::Y * 0.7);
        let sights = [shin, waist - aside, waist + aside, feet + Vec3::Y * CENTRE, orbit.pivot];
        let is_in_the_way = |index: usize, object: &Object| {
            let is_at_the_lens =
                || game.passed.contains(&index) && object.is_touching(eye, AT_THE_LENS);
            let hides = |sight: Vec3| object.meets(eye, sight).is_some();
            object.is_near(feet, orbit.boom + 3.0)
                && (sights.into_iter().any(hides) || is_at_the_lens())
        };
        for (index, (object, hole)) in game.canvas().objects.iter().zip(&mut self.0).enumerate() {
            // It opens at once and closes at leisure, so that a row of posts does not flicker.
            *hole = match game.skills.see_through && is_in_the_way(index, object) {
                true => lerp(*hole, RADIUS, 0.6),
                false => lerp(*hole, 0.0, 0.1),
            };
        }
    }

    pub fn of(&self, object: usize) -> Option<f32> {
        Some(self.0[object]).filter(|radius| *radius > SMALLEST)
    }
}
