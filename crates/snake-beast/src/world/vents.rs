//! Vents. Lying on one turns its wind, for as long as any of the body is still there.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use serde::Deserialize;

use crate::wind::WindZone;
use crate::{Event, SnakeBeast};

/// A vent is plugged while the spine passes this near.
pub const VENT_REACH: f32 = 1.8;
/// Seconds for the wind to turn, and to turn back. The second forgives a tail that has just left.
const TURNING: (f32, f32) = (0.25, 0.9);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vent {
    pub at: Vec2,
    /// What blows while it is open, and while it is plugged.
    #[serde(default)]
    pub open: Vec<WindZone>,
    #[serde(default)]
    pub plugged: Vec<WindZone>,
    #[serde(skip)]
    pub is_plugged: bool,
    /// From 0, open, to 1.
    #[serde(skip)]
    pub turned: f32,
}

impl Vent {
    pub fn air_at(&self, place: Vec2) -> Vec2 {
        let sum = |zones: &[WindZone]| zones.iter().map(|zone| zone.steady(place)).sum::<Vec2>();
        sum(&self.open).lerp(sum(&self.plugged), self.turned)
    }
}

impl SnakeBeast {
    /// Wool plugs a vent, and so does a boulder. The fox dragon's scales let it whistle through.
    pub(crate) fn plug_vents(&mut self, events: &mut Vec<Event>) {
        let has_wool = !self.is_fox();
        for vent in &mut self.wilds.vents {
            let is_plugged = (has_wool && self.beast.covers(vent.at, VENT_REACH))
                || self.obstacles.weighs_on(vent.at);
            if std::mem::replace(&mut vent.is_plugged, is_plugged) != is_plugged {
                events.push(Event::Plugged(is_plugged));
            }
            let rate = if is_plugged { 1.0 / TURNING.0 } else { -1.0 / TURNING.1 };
            vent.turned = (vent.turned + rate * DT).clamp(0.0, 1.0);
        }
    }
}
