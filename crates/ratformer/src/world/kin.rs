//! The rat's family, and feeding the pups.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use serde::Deserialize;

use crate::Event;

/// Pups take cheese from a rat within this many metres.
const BEGGING_REACH: f32 = 4.5;
/// Ticks between helpings.
const CHEWING_TICKS: u32 = 24;

/// One of a level's `kin`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "looks are for the view"))]
pub(crate) struct Relative {
    pub at: Vec3,
    pub colour: Colour,
    /// As a share of the rat's own.
    pub size: Positive,
    #[serde(default)]
    pub hungry: bool,
    #[serde(skip)]
    pub helpings: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Family {
    pub kin: Vec<Relative>,
    chewing: u32,
}

impl Family {
    pub fn new(kin: Vec<Relative>) -> Self {
        Self { kin, chewing: 0 }
    }

    /// How many cheeses have been handed over.
    pub fn fed(&self) -> usize {
        self.kin.iter().map(|pup| pup.helpings).sum()
    }

    /// Gives the hungriest pup in reach one of the cheeses that the rat has gathered.
    pub fn feed(&mut self, rat: Vec3, gathered: usize, events: &mut Vec<Event>) {
        self.chewing = self.chewing.saturating_sub(1);
        if self.chewing > 0 || self.fed() >= gathered {
            return;
        }
        let begging =
            self.kin.iter_mut().filter(|it| it.hungry && it.at.distance(rat) < BEGGING_REACH);
        if let Some(pup) = begging.min_by_key(|pup| pup.helpings) {
            pup.helpings += 1;
            self.chewing = CHEWING_TICKS;
            events.push(Event::Fed(pup.at));
        }
    }
}
