//! The jump button: a breath that is held for as long as the air lasts.

use oddmoves_core::DT;
use oddmoves_core::math::{ease, lerp};

use crate::{Event, Tuning};

/// A breath lasts this long however short the tap, so that every hop is a whole hop.
const PUFF_TICKS: u32 = 6;
/// The share of a breath that each puff spends, so that fluttering is no cheaper than floating.
const PUFF_COST: f32 = 0.08;
/// A press this many ticks before the rat has the air for it still counts.
const BUFFER_TICKS: u32 = 10;

/// What lets the rat keep or regain its air.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Support {
    /// Ballooning spends air.
    None,
    /// Squeezed from both sides: ballooning is free.
    Wedged,
    /// On its feet: air returns once it lets go.
    Standing,
    /// In a draught or afloat: air returns even as a balloon.
    Borne,
}

/// The rat's lungs.
#[derive(Clone, Debug)]
pub struct Breath {
    /// How much air is left, from 0 to 1.
    pub air: f32,
    /// From 0, slack, to 1, a balloon.
    pub fullness: f32,
    /// Ticks since the puff, while it is held.
    held_for: Option<u32>,
    wanted_for: u32,
}

impl Default for Breath {
    fn default() -> Self {
        Self { air: 1.0, fullness: 0.0, held_for: None, wanted_for: 0 }
    }
}

impl Breath {
    /// Whether the rat is holding its breath.
    pub fn is_held(&self) -> bool {
        self.held_for.is_some()
    }

    /// Whether it has been asked for a puff that it has not yet given.
    pub(crate) fn is_wanted(&self) -> bool {
        self.wanted_for > 0
    }

    /// Whether this is the last tick that even a tap lasts for.
    pub(crate) fn is_ending_puff(&self) -> bool {
        self.held_for == Some(PUFF_TICKS)
    }

    /// Lets all of it go, and gives how much that was.
    pub(crate) fn spend(&mut self) -> f32 {
        (self.held_for, self.wanted_for) = (None, 0);
        std::mem::take(&mut self.air)
    }

    /// A press is kept waiting while `may_puff` is false.
    pub(crate) fn update(
        &mut self,
        (pressed, held): (bool, bool),
        may_puff: bool,
        support: Support,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        self.wanted_for =
            if pressed { BUFFER_TICKS } else { self.wanted_for.saturating_sub(may_puff.into()) };
        self.held_for = match self.held_for {
            None if self.is_wanted() && may_puff && self.air > PUFF_COST => {
                self.wanted_for = 0;
                self.air -= PUFF_COST;
                events.push(Event::Puffed);
                Some(0)
            }
            Some(ticks) if ticks >= PUFF_TICKS && (!held || self.air <= 0.0) => {
                events.push(if held { Event::RanOutOfAir } else { Event::Exhaled });
                None
            }
            ticks => ticks.map(|ticks| ticks + 1),
        };
        let change = match (support, self.is_held()) {
            (Support::Borne, _) | (Support::Standing | Support::Wedged, false) => {
                DT / tuning.refill_seconds
            }
            (Support::None, true) => -DT / tuning.air_seconds,
            _ => 0.0,
        };
        self.air = (self.air + change).clamp(0.0, 1.0);
        let target = f32::from(self.is_held() && tuning.pressure);
        self.fullness = lerp(self.fullness, target, ease(0.035, DT));
    }
}
