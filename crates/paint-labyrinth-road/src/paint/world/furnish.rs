//! Lining a floor's edges with props, clear of the way through.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use oddmoves_core::math::nearest_on_segment;
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Colour, Look};
use serde::Deserialize;

use super::floor::{Floor, Form};
use super::props::Kind::{self, *};
use super::props::Prop;
use super::route::Stop;

/// The room left on each side of the route.
const CLEARANCE: f32 = 1.1;
const MAX_SIDE: f32 = 200.0;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Decor {
    Garden,
    Court,
    Town,
}

impl Decor {
    /// Repeats round the edge. Where one will not fit, the last is tried instead.
    fn pattern(self) -> &'static [Kind] {
        match self {
            Self::Garden => &[Tree, Hedge, Flowers, Tree, Bench, Cypress, Hedge, Flowers],
            Self::Court => &[Arcade, Arcade, Cypress, Arcade, Flowers, Column],
            Self::Town => &[House, House, Tree, House, Bench, House, Lantern],
        }
    }
}

fn colour_for(kind: Kind, rng: &mut Rng) -> Option<Colour> {
    let choices: &[u32] = match kind {
        Tree => &[0x3fae5a, 0x7cc244, 0xff9ec0, 0xf5a03c],
        Flowers => &[0xff6fa5, 0xffd23f, 0xa57bff, 0xff5a4f],
        House => &[0xf7c873, 0xf59a8a, 0x8fd0e8, 0xfbe6b8, 0xb9a2ea],
        _ => return None,
    };
    Some(Colour::hex(rng.pick(choices)))
}

pub(super) fn furnish(
    floor: &Floor,
    floors: &[Floor],
    placed: &[Prop],
    route: &[Stop],
) -> Vec<Prop> {
    let Some(decor) = floor.decor else { return Vec::new() };
    // Seeded by place, so that editing one floor leaves the others as they were.
    let mut rng = Rng::new(
        floor.at.to_array().iter().fold(7, |seed, part| seed * 31 + u64::from(part.to_bits())),
    );
    let (pattern, mut props) = (decor.pattern(), Vec::<Prop>::new());
    let mut next = rng.below(pattern.len());
    for side in 0..4 {
        let half = floor.extent().min([MAX_SIDE; 2].into()) / 2.0;
        let (half_length, out) = if side % 2 == 0 { (half.x, half.y) } else { (half.y, half.x) };
        let edge = Look::degrees(floor.yaw + 90.0 * side as f32, 0.0);
        let mut along = 0.2 - half_length;
        while along < half_length {
            let place = |kind: Kind| {
                let size = kind.usual_size();
                let mut offset = edge.level_forward() * (out - size.z / 2.0 - 0.1)
                    + edge.right() * (along + size.x / 2.0);
                if floor.form == Form::Round {
                    offset = offset.clamp_length_max(
                        (half.min_element() - size.x.max(size.z) / 2.0 - 0.1).max(0.0),
                    );
                }
                Prop { yaw: edge.yaw.to_degrees(), ..Prop::new(kind, floor.at + offset) }
            };
            let fits = |prop: &Prop| {
                along + prop.extent().x < half_length
                    && is_clear(prop, floor, floors, placed.iter().chain(&props), route)
            };
            match [pattern[next % pattern.len()], pattern[pattern.len() - 1]]
                .map(place)
                .into_iter()
                .find(fits)
            {
                Some(prop) => {
                    let mut size = prop.extent();
                    size.y *= if matches!(prop.kind, House | Tree | Cypress) {
                        rng.range(0.95, 1.25)
                    } else {
                        1.0
                    };
                    along += size.x
                        + match prop.kind {
                            Arcade => 0.0,
                            Lantern | Column => 1.8,
                            _ => 0.3,
                        };
                    props.push(Prop {
                        size: Some(size.to_array().map(Positive)),
                        colour: colour_for(prop.kind, &mut rng),
                        ..prop
                    });
                    next += 1;
                }
                None => along += 0.7,
            }
        }
    }
    props
}

/// How far a point is from a prop's footprint, seen from above.
fn gap(prop: &Prop, point: Vec3) -> f32 {
    let (facing, offset, half) =
        (Look::degrees(prop.yaw, 0.0), point - prop.at, prop.extent() / 2.0);
    let outside = |axis: Vec3, half: f32| (offset.dot(axis).abs() - half).max(0.0);
    Vec3::new(outside(facing.right(), half.x), 0.0, outside(facing.level_forward(), half.z))
        .length()
}

fn is_clear<'a>(
    prop: &Prop,
    floor: &Floor,
    floors: &[Floor],
    mut others: impl Iterator<Item = &'a Prop>,
    route: &[Stop],
) -> bool {
    let heights = prop.at.y - 2.0..prop.at.y + prop.extent().y + 1.0;
    let (across, half_width) = (Look::degrees(prop.yaw, 0.0).right(), prop.extent().x / 2.0 - 0.2);
    let samples = [-1.0, 0.0, 1.0].map(|side| prop.at + across * side * half_width);
    let blocks_the_way = route.windows(2).any(|leg| {
        let [from, to] = [leg[0].at, leg[1].at];
        let is_level_with = from.y.min(to.y) < heights.end && from.y.max(to.y) > heights.start;
        is_level_with
            && samples.iter().any(|sample| {
                gap(prop, nearest_on_segment(from.with_y(0.0), to.with_y(0.0), sample.with_y(0.0)))
                    < CLEARANCE
            })
    });
    let pierces = |other: &Floor| {
        let local = (other.turn().inverse() * (prop.at - other.at)).abs();
        let reach = other.extent() / 2.0 + prop.extent().z / 2.0;
        other.at.y > floor.at.y + 0.1
            && heights.contains(&other.at.y)
            && local.x < reach.x
            && local.z < reach.y
    };
    let touches = |other: &Prop| {
        (other.at.y - prop.at.y).abs() < other.extent().y
            && samples.iter().any(|sample| gap(other, *sample) < (prop.extent().z / 2.0).min(0.15))
    };
    !blocks_the_way && !floors.iter().any(pierces) && !others.any(touches)
}
