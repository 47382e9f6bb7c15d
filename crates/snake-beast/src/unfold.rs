//! Keeping the body from folding into a lump.
//!
//! The body lies wherever the head has been. A head that is blown back down its own path, or that
//! turns on the spot, would lay the whole beast on top of itself.

use std::f32::consts::PI;

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::wrap_angle;

use crate::beast::{Beast, Bone};
use crate::head::{Head, SKULL_RADIUS};
use crate::trail::Trail;
use crate::world::cave::Cave;

/// A turn of more than this many radians is a turning round.
const ABOUT_TURN: f32 = PI * 0.6;
/// Metres from the way out to the way back. It is about the body's width.
const BERTH: f32 = 3.0;
/// Metres back along the body, of the part that a turning head must get clear of.
const SHOULDERS: [f32; 3] = [2.5, 4.0, 5.5];
/// Metres back along the path, of the places where it looks for the body against a wall.
const LANE_POSTS: [f32; 8] = [2.5, 4.5, 6.5, 8.5, 10.5, 12.5, 14.5, 16.5];

/// The way to steer: as asked, unless that is back down the body and there is room to swing wide.
pub(crate) fn swing_wide(steer: Vec2, head: &Head, trail: &Trail, cave: &Cave) -> Vec2 {
    let (wanted, strength) = steer.normalize_and_length();
    if let Some(way) = pass_along_wall(wanted, head, trail, cave) {
        return way * strength;
    }
    let lies_ahead = |behind: &f32| {
        let body = trail.sample(*behind, true);
        let runs_back = wrap_angle(wanted.to_angle() - body.rotation).abs() > ABOUT_TURN;
        runs_back && (body.at - head.at).dot(wanted) > 0.0
    };
    let Some(behind) = SHOULDERS.into_iter().rfind(lies_ahead).filter(|_| strength > 0.0) else {
        return steer;
    };
    let aside = (head.at - trail.sample(behind, true).at).dot(wanted.perp());
    let room = |side: f32| cave.room(head.at, wanted.perp() * side, BERTH * 2.0, SKULL_RADIUS);
    // It keeps to the side that it is on, unless that is the wall.
    let worth =
        |side: f32| room(side).min(BERTH) + aside * side + head.forward().dot(wanted.perp()) * side;
    let side = if worth(1.0) >= worth(-1.0) { 1.0 } else { -1.0 };
    let short = BERTH - aside * side;
    if short <= 0.0 || room(side) < short {
        return steer;
    }
    (wanted.perp() * side * short + wanted * 0.6).normalize_or(wanted) * strength
}

/// Where the body lies along a wall, a push back and toward that wall would slide the head down on top
/// of it. So the head keeps a lane of its own, on the open side.
fn pass_along_wall(wanted: Vec2, head: &Head, trail: &Trail, cave: &Cave) -> Option<Vec2> {
    LANE_POSTS.into_iter().find_map(|behind| {
        let body = trail.sample(behind, true);
        let (lane, offset) = (-body.forward(), head.at - body.at);
        let is_just_ahead = (0.0..BERTH).contains(&-offset.dot(lane));
        if !is_just_ahead || wanted.dot(lane) < 0.5 || offset.length() > BERTH * 2.0 {
            return None;
        }
        let room = |side: Vec2| cave.room(body.at, side, BERTH * 2.0, 0.0);
        let out = [lane.perp(), -lane.perp()]
            .into_iter()
            .find(|side| room(*side) > BERTH * 1.5 && room(-*side) < BERTH * 0.7)?;
        let short = BERTH - offset.dot(out);
        (short > 0.0 && wanted.dot(out) < 0.0).then(|| (out * short + lane).normalize())
    })
}

/// What becomes of the path, as the head moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Laying {
    /// It grows, as usual.
    Onward,
    /// The head is pushed back, and the whole body has room to be blown along with it.
    Carried,
    /// The head is pushed back along its path, which is taken up again.
    Backing,
}

pub(crate) fn laying(beast: &Beast, cave: &Cave) -> Laying {
    let (head, path) = (beast.head, beast.trail.sample(0.0, true).forward());
    let has_room = |bone: &Bone| cave.clearance(bone.record.at + head.velocity * DT) > SKULL_RADIUS;
    if head.velocity.dot(head.forward()) < 0.0 && beast.bones.iter().all(has_room) {
        Laying::Carried
    } else if head.velocity.dot(path) < 0.0 && head.forward().dot(path) > 0.0 {
        Laying::Backing
    } else {
        Laying::Onward
    }
}
