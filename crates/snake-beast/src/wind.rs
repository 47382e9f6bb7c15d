//! Wind zones: boxes that change the velocity of a head inside them.

use std::f32::consts::TAU;

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::level::Positive;
use oddmoves_core::math::{ease, lerp, ramp, sin, smoothstep};
use serde::Deserialize;

use crate::Tuning;
use crate::head::Head;

/// A box of moving air.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindZone {
    /// Its middle.
    pub at: Vec2,
    /// Its width and height.
    pub size: Vec2,
    /// The air's velocity at its strongest.
    pub blow: Vec2,
    /// Seconds from one gust to the next. With none it blows steadily.
    pub gust: Option<Positive>,
}

impl WindZone {
    /// From 0, in a lull, to 1.
    pub fn strength(&self, time: f32) -> f32 {
        self.gust.map_or(1.0, |period| smoothstep(-0.7, -0.1, sin(time / period.0 * TAU)))
    }

    fn velocity(&self, place: Vec2, time: f32) -> Vec2 {
        self.steady(place) * self.strength(time)
    }

    /// With no gusts. It fades in over its outer metre, so that its edge is no wall.
    pub(crate) fn steady(&self, place: Vec2) -> Vec2 {
        let depth = (self.size / 2.0 - (place - self.at).abs()).min_element();
        self.blow * ramp(0.0, 1.0, depth)
    }
}

pub(crate) fn air_at(zones: &[WindZone], place: Vec2, time: f32, tuning: &Tuning) -> Vec2 {
    if !tuning.wind {
        return Vec2::ZERO;
    }
    zones.iter().map(|zone| zone.velocity(place, time)).sum()
}

/// Only the head is blown. The body follows its path, and so seems to be blown too.
/// A `current` is what neither bracing nor dashing helps against.
pub(crate) fn blow(head: &mut Head, air: Vec2, current: Vec2, tuning: &Tuning) {
    let is_cutting_through = head.is_dashing() && air.dot(head.forward()) < 0.0;
    let felt = if is_cutting_through { 0.0 } else { lerp(1.0, tuning.braced_wind, head.puff) };
    head.drift = head.drift.lerp(air * felt + current, ease(0.15, DT));
}
