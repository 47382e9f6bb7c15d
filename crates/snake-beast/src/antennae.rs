//! The fox dragon's body: a few large parts, each shrinking to the room that its antennae feel.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{ease, lerp, sin};

use crate::Tuning;
use crate::beast::Bone;
use crate::head::SKULL_RADIUS;
use crate::world::cave::Cave;

/// The fox dragon has one large part for this many bones.
pub const BONES_PER_SEGMENT: usize = 3;
/// Radians from straight ahead. The slanted ones give warning of a crack.
const ANGLES: [f32; 6] = [1.57, 1.05, 0.65, -0.65, -1.05, -1.57];

/// One large part.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    /// Where it is.
    pub at: Vec2,
    /// Where each of its antennae ends.
    pub tips: [Vec2; ANGLES.len()],
    /// Its size, as a share of its resting size.
    pub scale: f32,
}

/// Scales each segment to the room ahead of it, and tells its bones how wide that leaves them.
pub(crate) fn feel(segments: &mut Vec<Segment>, bones: &mut [Bone], cave: &Cave, tuning: &Tuning) {
    for (index, bones) in bones.chunks_mut(BONES_PER_SEGMENT).enumerate() {
        let at = bones[0].record.at;
        let resting = bones.iter().map(|bone| bone.resting).fold(0.0, f32::max);
        let mut room = resting;
        let tips = ANGLES.map(|angle| {
            let direction = Vec2::from_angle(bones[0].record.rotation + angle);
            let free = cave.room(at, direction, tuning.antenna_reach, 0.0);
            if free < tuning.antenna_reach && tuning.compression {
                room = room.min((free * sin(angle).abs()).max(SKULL_RADIUS));
            }
            at + direction * free
        });
        let wanted = room / resting;
        let scale = segments.get(index).map_or(wanted, |segment| {
            // It ducks at once, and swells at leisure.
            let half_life = if wanted < segment.scale { 0.02 } else { 0.1 };
            lerp(segment.scale, wanted, ease(half_life, DT))
        });
        match segments.get_mut(index) {
            Some(segment) => *segment = Segment { at, tips, scale },
            None => segments.push(Segment { at, tips, scale }),
        }
        bones.iter_mut().for_each(|bone| bone.flanks = [bone.resting * scale; 2]);
    }
}
