//! Whether the body lies round a place.

use std::f32::consts::TAU;

use oddmoves_core::glam::Vec2;
use oddmoves_core::math::wrap_angle;

use crate::beast::Beast;

/// This share of a turn closes a coil. The face and the fur fill the rest, so by then it looks shut.
pub(crate) const CLOSED: f32 = 0.75;
/// A spine nearer than this, in metres, lies on the place and not round it.
const HOLLOW: f32 = 1.0;

/// How many turns the body makes round a place, from the head back: its winding number.
pub(crate) fn turns_round(beast: &Beast, place: Vec2) -> f32 {
    let spine = beast.bones.iter().map(|bone| bone.record.at - place);
    let mut bearing = (beast.head.at - place).to_angle();
    let (mut swept, mut most) = (0.0_f32, 0.0_f32);
    for bone in spine.take_while(|bone| bone.length() > HOLLOW) {
        swept += wrap_angle(bone.to_angle() - bearing);
        bearing = bone.to_angle();
        most = most.max(swept.abs());
    }
    most / TAU
}
