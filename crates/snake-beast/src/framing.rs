//! Where the camera wants to be.

use oddmoves_core::camera::SideOn;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::ramp;

use crate::Tuning;
use crate::beast::Beast;
use crate::world::cave::Cave;

/// How much higher the picture grows to show the eel, and the distances over which it does, in metres.
const WARY: f32 = 0.35;
const EEL_NEARS: (f32, f32) = (34.0, 20.0);

/// It leads a swimming head, but hangs back and closes in to watch a squeeze. It stands off to show the eel.
pub(crate) fn wanted(beast: &Beast, eel: Option<Vec2>, cave: &Cave, tuning: &Tuning) -> SideOn {
    let head = beast.head;
    let (chest, squeeze) = (beast.trail.sample(7.0, true).at, beast.squeeze());
    // The picture is wider than high, so it has less room to lean up or down.
    let lean = (chest - head.at) * Vec2::new(0.4 + squeeze * 0.5, 0.15);
    let lead = head.velocity.clamp_length_max(9.0) * 0.36;
    let danger = eel.map_or(0.0, |at| ramp(EEL_NEARS.0, EEL_NEARS.1, at.distance(head.at)));
    let height = tuning.view_height * (1.0 - squeeze * 0.2 + danger * WARY);
    let mut offset = lean + lead + Vec2::Y * rise_to_open_water(head.at, cave, height) * 0.8;
    offset.y = offset.y.clamp(-0.25 * height, 0.25 * height);
    SideOn { centre: head.at + offset, height }
}

/// How far above a place the middle of the hollows round it lies. Without this, a head at the
/// ceiling fills half of the picture with rock.
fn rise_to_open_water(place: Vec2, cave: &Cave, height: f32) -> f32 {
    let steps = (-4..=4_i8).flat_map(|y| (-3..=3_i8).map(move |x| Vec2::new(x.into(), y.into())));
    let (moment, weight) = steps.fold((0.0, 1.0), |(moment, weight), step| {
        let offset = step * height / 8.0;
        let openness = ramp(-1.5, 2.0, cave.clearance(place + offset));
        (moment + offset.y * openness, weight + openness)
    });
    moment / weight
}
