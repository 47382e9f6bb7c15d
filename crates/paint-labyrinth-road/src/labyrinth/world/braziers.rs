//! Braziers and teasels, and being put back: by a hedge, by the tide, or by asking.

use oddmoves_core::glam::{IVec2, Vec2};

use super::isle::{Ground, Plot};
use super::voyage::ISLAND_BRAZIER;
use crate::labyrinth::maze::SIDES;
use crate::labyrinth::{Event, Hedge, Labyrinth, square};

/// Metres that a brazier lights.
pub(crate) const FIRE_REACH: f32 = 2.5;
/// Tiles from the middle of a voyage's island to its furthest shore.
const BEACON_SIGHT: i32 = 19;
/// Seconds of oil that being put back spills. Asking costs as much, so it dodges nothing.
const SPILL: f32 = 4.0;
/// The share of a lantern that a brazier gives on being lit. A voyage's gives less, so that the
/// owl's oil and wick are worth their coins.
const FIRST_SHARE: f32 = 0.5;
const VOYAGE_SHARE: f32 = 0.15;
/// A brazier that is already lit tops the lantern up to this share, and leaves the rest to the owl.
const TOP_UP: f32 = 0.4;

impl Labyrinth {
    pub(crate) fn use_fixtures(&mut self, events: &mut Vec<Event>) {
        let here = self.explorer.tile();
        let is_in_reach =
            |plot: Plot| plot.ground == Ground::Brazier && plot.terrace == self.plot(here).terrace;
        if let Some(brazier) = square(here, 1).find(|at| is_in_reach(self.plot(*at))) {
            if self.light_brazier(brazier, events) {
                let share = if self.land.is_voyage { VOYAGE_SHARE } else { FIRST_SHARE };
                self.pour(self.tuning.oil * share);
            }
            self.explorer.oil = self.explorer.oil.max(self.tuning.oil * TOP_UP);
            self.living.camp = self.living.footing;
        }
        // A teasel never runs out, so a wasted seed strands nobody.
        if self.living.seeds == 0 && self.land.teasels.contains(&here) {
            self.living.seeds = 1;
            events.push(Event::Seeded);
        }
    }

    /// False if it was lit already. It burns a clearing, so that it never holds a hedge shut.
    pub(crate) fn light_brazier(&mut self, brazier: IVec2, events: &mut Vec<Event>) -> bool {
        if self.plot(brazier).is_firelit {
            return false;
        }
        let is_near = |at: &IVec2| at.as_vec2().distance(brazier.as_vec2()) < FIRE_REACH;
        for at in square(brazier, FIRE_REACH as i32).filter(is_near) {
            if self.hedge(at).stands() {
                self.set_hedge(at, Hedge::Stubble(self.nature.gap as u8), events);
            }
            if self.living.plots.contains(at) {
                self.living.plots[at].is_firelit = true;
            }
        }
        self.flower_round_clearing(brazier);
        // On a voyage the one by the landmark shows its island, so it is worth making for.
        let is_a_beacon = self.land.is_voyage && brazier == self.isle().corner + ISLAND_BRAZIER;
        self.reveal(brazier, if is_a_beacon { BEACON_SIGHT } else { FIRE_REACH as i32 + 2 });
        self.living.tally.braziers += 1;
        events.push(Event::Lit(brazier));
        true
    }

    /// The clearing may have taken a hedge's only blossom, so each cut end flowers.
    fn flower_round_clearing(&mut self, brazier: IVec2) {
        for at in square(brazier, FIRE_REACH as i32 + 1) {
            let is_cleared = |plot: Plot| plot.is_firelit && plot.hedge != Hedge::None;
            let is_cut_end = SIDES.iter().any(|side| is_cleared(self.plot(at + *side)));
            if is_cut_end && matches!(self.plot(at).ground, Ground::Bed | Ground::Shoal) {
                self.living.plots[at].is_blossom = true;
            }
        }
    }

    /// Puts her out of a hedge or a flood that has closed over her.
    pub(crate) fn keep_footing(&mut self, events: &mut Vec<Event>) {
        let (here, plot) = (self.explorer.tile(), self.plot(self.explorer.tile()));
        if !self.is_open(here) {
            self.living.tally.mishaps += 1;
            events.push(Event::Caught(here));
            self.put_back(self.living.footing, events);
        } else if plot.ground == Ground::Path && plot.hedge == Hedge::None {
            self.living.footing = here;
        }
    }

    pub(crate) fn return_to_camp(&mut self, events: &mut Vec<Event>) {
        self.put_back(self.living.camp, events);
    }

    /// On a voyage a dry lantern is no end: she wakes at her camp, and has paid for the oil.
    pub(crate) fn wake_at_camp(&mut self, events: &mut Vec<Event>) {
        self.return_to_camp(events);
        self.explorer.coins /= 2;
        self.pour(self.tuning.oil * TOP_UP);
        events.push(Event::Woke);
    }

    fn put_back(&mut self, place: IVec2, events: &mut Vec<Event>) {
        // She may have sown it since. Nothing can be sown on the start.
        let choices = [place, self.living.camp];
        let place = choices.into_iter().find(|at| self.is_open(*at)).unwrap_or(self.land.start);
        (self.explorer.at, self.explorer.velocity) = (place.as_vec2(), Vec2::ZERO);
        (self.living.footing, self.living.slide, self.living.rush) = (place, None, 0.0);
        self.living.height = self.plot(place).height();
        self.pour(-SPILL);
        events.push(Event::Returned);
    }
}
