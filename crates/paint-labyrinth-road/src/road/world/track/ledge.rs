//! Where a drop comes down. A level marks only where it begins.

use std::ops::Range;

use oddmoves_core::glam::{Vec3, Vec3Swizzles};
use oddmoves_core::math::{sin, wrap_angle};
use oddmoves_core::{Error, Look, Result};

use super::{Kind, Link, Passage, Place, Track, WayFile};
use crate::road::drop::Fall;
use crate::road::{RADIUS, Tuning, skills};

/// Metres between the places that are tried.
const STRIDE: f64 = 4.0;
/// Radians by which a kart that drives off a side is turned from the road.
const LEAVING_ANGLE: f32 = 0.35;
/// Metres down. Anything nearer is the road that is being left.
const LEAST_DROP: f32 = 7.0;
/// The worst [`Landing::trouble`] that a marked drop may have.
const MOST_TROUBLE: f32 = 30.0;

/// A drop that a level marks.
pub(super) struct Ledge {
    pub from: Place,
    pub side: f32,
    /// The name of the way to land on, if not the easiest.
    pub onto: Option<String>,
}

/// A place to come down, and the arc that leads to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub place: Place,
    pub seconds: f32,
    /// Radians from the way that the kart is going to the way that the place lies.
    pub bearing: f32,
    /// The arc's length, seen from above.
    pub metres: f32,
    /// About how many metres of error it would take to put right.
    pub trouble: f32,
}

impl Track {
    /// The best place on a stretch of a way for a kart in the air, at least `least_drop` below it.
    pub fn landing(
        &self,
        (way, stretch): (usize, Range<f64>),
        (at, velocity): (Vec3, Vec3),
        fall: Fall,
        least_drop: f32,
    ) -> Option<Landing> {
        let (heading, speed) = (Look::towards(velocity).yaw, velocity.xz().length());
        let consider = |step: u32| {
            let place = self.onward(Place { way, along: f64::from(step) * STRIDE });
            let node = self.node(place);
            let to_place = node.centre.as_vec3() + Vec3::Y * RADIUS - at;
            let has_deck = |ahead: f64| self.section(place.plus(ahead)).kind != Kind::Gap;
            let is_on_the_way = place.along <= self.ways[place.way].length();
            if -to_place.y < least_drop || !is_on_the_way || !has_deck(-STRIDE) || !has_deck(0.0) {
                return None;
            }
            let seconds = fall.seconds(-to_place.y, velocity.y)?;
            let bearing = wrap_angle(Look::towards(to_place).yaw - heading);
            let bow = if bearing.abs() < 0.01 { 1.0 } else { bearing / sin(bearing) };
            let metres = to_place.xz().length() * bow.abs().min(9.0);
            // An arc turns the kart by twice its bearing.
            let askew = wrap_angle(heading + 2.0 * bearing - node.heading).abs();
            // Too near can be braked for, but too far cannot be helped.
            let beyond = metres - speed * seconds;
            let trouble = beyond.max(-0.45 * beyond) + 16.0 * askew + 8.0 * bearing.abs();
            Some(Landing { place, seconds, bearing, metres, trouble })
        };
        let steps = (stretch.start / STRIDE) as u32..=(stretch.end / STRIDE) as u32;
        steps.filter_map(consider).min_by(|a, b| a.trouble.total_cmp(&b.trouble))
    }

    /// The link for a drop, as the usual kart would take it at its top speed.
    fn drop_from(&self, ledge: &Ledge, by: Passage) -> Result<Link> {
        let (node, tuning) = (self.node(ledge.from), Tuning::default());
        let at =
            self.ways[ledge.from.way].surface(ledge.from.along, ledge.side * node.half_width).0;
        let leaving = Look::new(node.heading + ledge.side * LEAVING_ANGLE, node.pitch);
        let flight = (at + Vec3::Y * RADIUS, leaving.forward() * tuning.top_speed);
        let fall = Fall::of(&tuning, &skills::Tuning::default());
        let ways = self.ways.iter().enumerate();
        let wanted = ways.filter(|(_, way)| ledge.onto.as_ref().is_none_or(|it| *it == way.name));
        let on = |(number, way): (usize, &super::Way)| {
            self.landing((number, 0.0..way.length()), flight, fall, LEAST_DROP)
        };
        let best = wanted.filter_map(on).min_by(|a, b| a.trouble.total_cmp(&b.trouble));
        let to = best.filter(|best| best.trouble < MOST_TROUBLE).ok_or_else(|| {
            let (name, along) = (&self.ways[ledge.from.way].name, ledge.from.along);
            Error::new(format!("way `{name}` has no road to drop on to, {along} m along"))
        })?;
        Ok(Link { from: ledge.from, to: to.place, by })
    }
}

/// Links each ledge, and each way that ends in the air, to the road below.
pub(super) fn find_landings(track: &mut Track, ways: &[WayFile], ledges: &[Ledge]) -> Result<()> {
    for (way, file) in ways.iter().enumerate() {
        if way != track.finish.way && file.pieces.iter().all(|piece| piece.join.is_none()) {
            let from = Place { way, along: track.ways[way].length() };
            let link = track
                .drop_from(&Ledge { from, side: 0.0, onto: file.onto.clone() }, Passage::Brink)?;
            track.links.push(link);
        }
    }
    for ledge in ledges {
        let link = track.drop_from(ledge, Passage::Ledge(ledge.side))?;
        track.links.push(link);
    }
    Ok(())
}
