//! The pop. A crack squeezes the body like a spring, and a dash at its mouth lets all that go.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;

use crate::head::Head;
use crate::skills::Tuning;
use crate::world::cave::Cave;

/// A passage narrower than this, in metres, is a crack.
const CRACK: f32 = 1.9;
/// Metres of crack that it takes to build up a pop.
const CHARGE: f32 = 2.5;
/// A pop is ready this many metres before the mouth, so that it can be waited for there.
const EARLY: f32 = 1.6;
/// Seconds for which a dash that was no pop spoils the next. It is why mashing never pops.
const FUMBLE: f32 = 0.8;
/// Seconds of open water that a chain outlasts.
const CHAIN_LIFE: f32 = 2.6;
/// Seconds added to the dash's cooldown by pressing again too soon. It is why mashing is slow in the open too.
const WINDED: f32 = 1.1;
/// A press with less than this many seconds of cooldown left is only eager.
const EAGER: f32 = 0.35;
const LONGEST_CHAIN: u32 = 4;
pub(crate) const POP_SECONDS: f32 = 0.42;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cork {
    pub is_in_crack: bool,
    /// Whether a dash now would pop.
    pub is_ready: bool,
    /// Whether the dash has been pressed too soon since it was last ready.
    pub is_winded: bool,
    /// Pops in a row, the most so far, and all told.
    pub chain: u32,
    pub best_chain: u32,
    pub pops: u32,
    /// Metres of this crack that the head has been through.
    squeezed: f32,
    seconds_out: f32,
    fumble: f32,
}

/// How wide the passage is at a place, across a heading.
fn width(cave: &Cave, at: Vec2, forward: Vec2) -> f32 {
    cave.room(at, forward.perp(), CRACK, 0.0) + cave.room(at, -forward.perp(), CRACK, 0.0)
}

impl Cork {
    /// Follows the head for a tick. True if the dash that was asked for is a pop.
    pub fn feel(&mut self, head: &Head, wants_dash: bool, cave: &Cave, tuning: &Tuning) -> bool {
        self.is_in_crack = width(cave, head.at, head.forward()) < CRACK;
        self.fumble = (self.fumble - DT).max(0.0);
        if self.is_in_crack {
            self.squeezed += head.velocity.length() * DT;
            self.seconds_out = 0.0;
        } else {
            self.seconds_out += DT;
        }
        let is_charged = self.squeezed >= CHARGE;
        if self.seconds_out > tuning.pop_window {
            self.squeezed = 0.0;
        }
        let has_missed = is_charged && self.squeezed == 0.0;
        if has_missed || self.seconds_out > CHAIN_LIFE {
            self.chain = 0;
        }

        let ahead = head.at + head.forward() * EARLY;
        let is_at_mouth = !self.is_in_crack || cave.clearance(ahead) > CRACK / 2.0;
        self.is_ready = tuning.cork && self.squeezed >= CHARGE && is_at_mouth && self.fumble == 0.0;
        let pops = wants_dash && self.is_ready;
        if pops {
            (self.chain, self.pops) = (self.chain + 1, self.pops + 1);
            self.best_chain = self.best_chain.max(self.chain);
            // What is left of this crack must not charge another.
            (self.squeezed, self.is_ready) = (-EARLY, false);
        } else if wants_dash {
            self.fumble = FUMBLE;
        }
        pops
    }

    /// Makes a press that comes too soon, and is no pop, put the next dash off.
    pub fn tire(&mut self, head: &mut Head, is_pressed: bool) {
        let is_too_soon = is_pressed && head.cooldown > EAGER;
        if is_too_soon && !self.is_winded {
            head.cooldown += WINDED;
        }
        self.is_winded = is_too_soon || (self.is_winded && head.cooldown > DT);
    }

    /// With only its tallies kept.
    pub fn let_down(self) -> Self {
        Self { best_chain: self.best_chain, pops: self.pops, ..Self::default() }
    }

    /// How far a pop has built up, from 0 to 1.
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub fn charge(&self) -> f32 {
        if self.fumble > 0.0 { 0.0 } else { (self.squeezed / CHARGE).clamp(0.0, 1.0) }
    }

    /// The speed that the chain adds.
    pub fn surge(&self, tuning: &Tuning) -> f32 {
        self.chain.min(LONGEST_CHAIN) as f32 * tuning.chain_speed
    }
}
