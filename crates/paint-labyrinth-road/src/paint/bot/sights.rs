//! What the bot paints when it need not: sleepers, clouds and scenery.

use oddmoves_core::Look;
use oddmoves_core::glam::Vec3;

use crate::paint::Paint;
use crate::paint::world::rain::Mood;

/// It paints for the view only while it has more shots than this.
const RESERVE: u32 = 14;
/// Metres.
const RANGE: f32 = 17.0;
/// Yaws and pitches from the way ahead, in radians.
const GLANCES: [(f32, f32); 9] = [
    (0.0, -0.33),
    (0.45, -0.1),
    (-0.45, -0.1),
    (0.4, 0.12),
    (-0.4, 0.12),
    (0.0, -0.14),
    (0.0, 0.2),
    (0.8, -0.05),
    (-0.8, -0.05),
];

fn is_in_sight(game: &Paint, at: Vec3) -> bool {
    let pivot = game.camera.orbit.pivot;
    at.distance(pivot) < RANGE && game.canvas.ray(pivot, at).is_none()
}

pub fn grey_cloud(game: &Paint) -> Option<Vec3> {
    let grey = game.clouds.iter().filter(|cloud| cloud.mood != Mood::Blushing);
    grey.map(|cloud| cloud.at).find(|at| is_in_sight(game, *at))
}

pub fn worth_painting(game: &Paint, heading_for: Vec3) -> Option<Vec3> {
    if game.progress.paint <= RESERVE {
        return None;
    }
    let pivot = game.camera.orbit.pivot;
    let asleep = game.sleepers().filter(|(_, life)| life.awake.is_none());
    let sleeper = asleep.map(|(it, _)| it.body().0).find(|at| is_in_sight(game, *at));

    let onward = Look::towards(heading_for - game.painter.feet);
    let blank = |(yaw, pitch): (f32, f32)| {
        let end = pivot + Look::new(onward.yaw + yaw, pitch).forward() * RANGE;
        let (hit, index) = game.canvas.ray(pivot, end)?;
        game.canvas.objects[index].pigment_at(hit.point).is_none().then_some(hit.point)
    };
    sleeper.or_else(|| grey_cloud(game)).or_else(|| GLANCES.into_iter().find_map(blank))
}
