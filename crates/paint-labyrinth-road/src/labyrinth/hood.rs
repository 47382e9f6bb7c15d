//! Light holds the hedges still, so the lantern's hood is the switch that lets time run.
//!
//! Lit, she sees and walks. Hooded, she runs blind. Keeping up with the wilt builds a rush, which
//! hurries her and the hedges alike.

use oddmoves_core::DT;
use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::math::{lerp, ramp};

use super::world::isle::Kind;
use super::world::market::Good;
use super::{Hedge, Labyrinth, square};

/// Ticks from one generation to the next. A wave then goes 5 m/s, which a run can catch.
pub const GENERATION_TICKS: f32 = 12.0;
/// Metres that a hooded lantern still shows: her own tile and the next.
const HOODED_SIGHT: f32 = 1.5;
/// Fog leaves this share of the lantern's reach, which is too little to stop a wave in time.
const FOG_SHARE: f32 = 0.5;
/// Under this many seconds of oil the light shrinks, to this share at the last drop.
const GUTTERING: (f32, f32) = (20.0, 0.4);
/// Metres that the owl's lens adds.
const LENS_REACH: f32 = 1.5;
/// Tiles behind the wilt that count as keeping up. One late corner loses it.
const WAKE: i32 = 3;
/// A streak at full rush forgives a dip to this, which is a fifth of a second out of the wake.
const NEARLY_FULL: f32 = 0.9;
const SECONDS_TO_FULL_RUSH: f32 = 2.5;
const SECONDS_TO_LOSE_RUSH: f32 = 2.0;
/// A hooded flame burns this share of the oil.
const HOODED_BURN: f32 = 0.5;
/// The owl's wick burns this share.
const WICK_BURN: f32 = 0.5;

impl Labyrinth {
    /// Metres round the explorer that her lantern lights, and so holds still.
    pub fn hold_reach(&self) -> f32 {
        if self.living.is_hooded {
            return 0.0;
        }
        let lens = if self.owns(Good::Lens) { LENS_REACH } else { 0.0 };
        let fog = if self.isle().kind == Kind::Fog { FOG_SHARE } else { 1.0 };
        let flame = lerp(GUTTERING.1, 1.0, ramp(0.0, GUTTERING.0, self.explorer.oil));
        let flare = if self.explorer.flare > 0.0 { self.tuning.flare_reach } else { 0.0 };
        ((self.nature.hold_reach + lens) * fog * flame).max(flare)
    }

    /// Whether light keeps a tile as it is.
    pub fn is_held(&self, at: IVec2) -> bool {
        let is_by_lantern = at.as_vec2().distance(self.explorer.at) < self.hold_reach();
        self.plot(at).is_firelit || is_by_lantern && self.nature.light_holds
    }

    // region: rush
    /// How many times as fast as usual she and the hedges go.
    pub fn tempo(&self) -> f32 {
        1.0 + self.nature.rush_gain * self.living.rush
    }

    /// Whether she is in a gap, in the dark, and close behind its front.
    pub fn is_riding(&self) -> bool {
        let here = self.explorer.tile();
        let is_in_gap = matches!(self.hedge(here), Hedge::Stubble(_));
        let is_near_wilt = || square(here, WAKE).any(|at| self.hedge(at) == Hedge::Wilting);
        self.living.is_hooded && is_in_gap && is_near_wilt()
    }
    // endregion

    pub(super) fn build_rush(&mut self, stick: Vec2) {
        let is_keeping_up = self.nature.rush && stick != Vec2::ZERO && self.is_riding();
        let living = &mut self.living;
        let change = if is_keeping_up { SECONDS_TO_FULL_RUSH } else { -SECONDS_TO_LOSE_RUSH };
        let rush = (living.rush + DT / change).clamp(0.0, 1.0);
        living.rush = if living.is_hooded { rush } else { 0.0 };
        living.full_rush_seconds =
            if living.rush > NEARLY_FULL { living.full_rush_seconds + DT } else { 0.0 };
        living.tally.rush_seconds = living.tally.rush_seconds.max(living.full_rush_seconds);
    }

    /// Her speed, as a multiple of a walk or a run.
    pub(super) fn pace(&self) -> f32 {
        // Right behind the front she matches its speed, and does not bump it at every tile.
        let is_at_front = self.is_riding() && self.hedge(self.tile_ahead()) == Hedge::Wilting;
        let wave_speed = 1.0 / (GENERATION_TICKS * DT);
        let share = if is_at_front { wave_speed / self.tuning.run_speed } else { 1.0 };
        share.min(1.0) * self.tempo()
    }

    /// Seconds of oil that a second costs. By a brazier it costs none, so there is time to think.
    pub(super) fn thirst(&self) -> f32 {
        let hood = if self.living.is_hooded { HOODED_BURN } else { 1.0 };
        let wick = if self.owns(Good::Wick) { WICK_BURN } else { 1.0 };
        let is_warm = self.plot(self.explorer.tile()).is_firelit;
        if is_warm { 0.0 } else { self.nature.lit_burn * hood * wick }
    }

    /// Remembers what the lantern shows.
    pub(super) fn see_by_lantern(&mut self) {
        let sight = (self.explorer.tile(), self.hold_reach().max(HOODED_SIGHT).round() as i32);
        if std::mem::replace(&mut self.living.last_sight, sight) != sight {
            self.reveal(sight.0, sight.1);
        }
    }

    pub(super) fn reveal(&mut self, middle: IVec2, reach: i32) {
        // The extra `reach` rounds the disc out, so that a reach of 1 takes in the corners.
        for at in
            square(middle, reach).filter(|at| at.distance_squared(middle) <= reach * reach + reach)
        {
            if self.seen.get(at) == Some(false) {
                self.seen[at] = true;
                self.explored += u32::from(self.tiles[at].is_open());
            }
        }
    }
}
