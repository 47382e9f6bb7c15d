//! Opening whatever stands between the camera and the painter. canvas.glsl does the cutting.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::lerp;

use crate::paint::{Object, Paint};

/// The hole is round a point this high above her feet. canvas.glsl has the same figure.
pub const CENTRE: f32 = 1.2;
/// Metres round the line of sight that blank surfaces are cut by. canvas.glsl has this too.
const BLANK_RADIUS: f32 = 3.0;
/// The same for a painted surface, while it is really in the way.
const PAINTED_RADIUS: f32 = 1.5;

/// For each object, the radius of the hole in its paint. `None` if it is nowhere near the line.
pub struct Peepholes(Vec<Option<f32>>);

impl Peepholes {
    pub fn new(game: &Paint) -> Self {
        let mut holes = Self(vec![None; game.canvas().objects.len()]);
        holes.tick(game);
        holes
    }

    pub fn tick(&mut self, game: &Paint) {
        let (feet, orbit) = (game.painter().feet, game.camera().orbit);
        let (eye, centre) = (orbit.eye(), feet + Vec3::Y * CENTRE);
        let is_near = |object: &Object| {
            let rises = object.shape.local_aabb().maxs.y + object.offset.y > feet.y + 0.15;
            let is_by = |share: f32| object.is_near(eye.lerp(centre, share), BLANK_RADIUS);
            rises && [0.0, 0.3, 0.6, 0.9].into_iter().any(is_by)
        };
        let is_in_the_way = |object: &Object| {
            let hides = |point: Vec3| object.meets(eye, point).is_some();
            let is_at_the_lens = object.is_slight && object.is_touching(eye, 1.2);
            is_at_the_lens || [feet + Vec3::Y * 0.3, centre, orbit.pivot].into_iter().any(hides)
        };
        for (object, hole) in game.canvas().objects.iter().zip(&mut self.0) {
            *hole = (game.skills.see_through && is_near(object)).then(|| {
                let wanted = if is_in_the_way(object) { PAINTED_RADIUS } else { 0.0 };
                let now = hole.unwrap_or(wanted);
                // It opens at once and closes at leisure, so that a row of posts does not flicker.
                lerp(now, wanted, if wanted > now { 0.5 } else { 0.12 })
            });
        }
    }

    pub fn of(&self, object: usize) -> Option<f32> {
        self.0[object]
    }
}
