//! The shots for when something else has the ball: a pinball table, or a tube.

use oddmoves_core::Look;
use oddmoves_core::glam::{Vec2, Vec3};

use crate::SkateBail;
use crate::world::carrier::Carrier;

/// Radians, and metres from the target.
const TABLE_PITCH: f32 = -0.66;
const TABLE_BOOM: f32 = 17.0;
/// Metres along a tube that the eye trails the ball by.
const TUBE_LAG: f32 = 2.4;

/// An eye and a target that show the whole width of a pinball table, and where the ball is going.
pub fn over_the_table(game: &SkateBail) -> Option<(Vec3, Vec3)> {
    let (table, spot) = game.park.pinball.as_ref().zip(game.spot_on_table())?;
    let soon = spot.y + 2.0 + game.velocity().z * 0.3;
    let target = table.place(Vec2::new(spot.x * 0.3, soon.clamp(-8.0, 9.0)), 0.0);
    Some((target - Look::new(0.0, TABLE_PITCH).forward() * TABLE_BOOM, target))
}

/// An eye that rides along the top of a tube behind the ball, and its target.
pub fn down_the_tube(game: &SkateBail) -> Option<(Vec3, Vec3)> {
    let Some(Carrier::Tube { index, metres }) = game.carrier else { return None };
    let tube = &game.room.tubes[index];
    let ((behind, _), (ahead, way)) = (tube.at(metres - TUBE_LAG), tube.at(metres + 1.5));
    // Straight up or down there is no top, so it stands back instead.
    let clear = Vec3::Y * 1.9 - game.camera.look.level_forward() * way.y.abs() * 2.5;
    let room = game
        .room
        .sight(behind, behind + clear)
        .map_or(1.0, |hit| hit.distance / clear.length() / 2.0);
    Some((behind + clear * room, ahead))
}
