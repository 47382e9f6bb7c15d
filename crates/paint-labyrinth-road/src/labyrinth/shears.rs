//! Shears start a wave, and a seed makes somewhere to start one.

use oddmoves_core::glam::{IVec2, Vec2};

use super::maze::SIDES;
use super::world::isle::Ground;
use super::world::market::Good;
use super::{Event, Hedge, Labyrinth};

/// A press this early still cuts, on arrival. It is a tile of running.
const EARLY_TICKS: u32 = 10;

/// What her tools would do, from where she stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chore {
    /// Set this hedge wilting.
    Cut(IVec2),
    /// Plant blossom here.
    Sow(IVec2),
}

/// The one of the four sides that is nearest a direction.
pub(super) fn side_toward(way: Vec2) -> IVec2 {
    let signs = way.signum().as_ivec2();
    if way.x.abs() >= way.y.abs() { signs.with_y(0) } else { signs.with_x(0) }
}

impl Labyrinth {
    /// The tile that she faces.
    pub fn tile_ahead(&self) -> IVec2 {
        self.explorer.tile() + side_toward(self.explorer.facing)
    }

    /// Whether the shears can start a wave here. Without gloves, thorn is too much for her.
    pub fn can_cut(&self, at: IVec2) -> bool {
        let plot = self.plot(at);
        let is_soft = plot.is_blossom || self.owns(Good::Gloves);
        plot.hedge == Hedge::Green && is_soft && self.is_at_her_height(at)
    }

    fn is_at_her_height(&self, at: IVec2) -> bool {
        self.plot(self.explorer.tile()).is_level_with(self.plot(at))
    }

    /// What a press would do. Blossom or a bed at her side will serve, so aim need not be exact.
    pub fn chore(&self) -> Option<Chore> {
        let ahead = self.tile_ahead();
        let beside = SIDES.map(|side| self.explorer.tile() + side);
        let nearest =
            |test: &dyn Fn(IVec2) -> bool| [ahead].into_iter().chain(beside).find(|at| test(*at));
        let blossom = nearest(&|at| self.can_cut(at) && (at == ahead || self.plot(at).is_blossom));
        let bed = nearest(&|at| self.hedge(at) == Hedge::Fallow);
        // With her nose against a hedge there is no room ahead, so it goes in beside her.
        let is_by_hedge = |at: IVec2| SIDES.iter().any(|side| self.hedge(at + *side).stands());
        let aside =
            nearest(&|at| self.hedge(ahead).stands() && self.can_sow(at) && is_by_hedge(at));
        let spot =
            bed.or(aside).or(Some(ahead)).filter(|at| self.living.seeds > 0 && self.can_sow(*at));
        let chore = blossom.map(Chore::Cut).or(spot.map(Chore::Sow));
        chore.or_else(|| self.blossom_at_a_corner().map(Chore::Cut))
    }

    /// One that she is only a step from being beside.
    fn blossom_at_a_corner(&self) -> Option<IVec2> {
        let here = self.explorer.tile();
        let is_in_reach =
            |at: &IVec2| self.is_open(here.with_x(at.x)) || self.is_open(here.with_y(at.y));
        let corners = SIDES.into_iter().map(|side| here + side + side.perp());
        corners.filter(is_in_reach).find(|at| self.is_blossom(*at) && self.can_cut(*at))
    }

    fn can_sow(&self, at: IVec2) -> bool {
        let plot = self.plot(at);
        let is_bare =
            plot.hedge == Hedge::None && matches!(plot.ground, Ground::Path | Ground::Ice);
        let is_taken = plot.is_firelit || self.item(at).is_some() || self.land.is_reserved(at);
        (is_bare || plot.hedge == Hedge::Fallow) && !is_taken && self.is_at_her_height(at)
    }

    pub(super) fn use_tools(&mut self, is_pressed: bool, events: &mut Vec<Event>) {
        let owed = self.living.snip_owed;
        self.living.snip_owed = owed.saturating_sub(1);
        if is_pressed || owed > 0 && matches!(self.chore(), Some(Chore::Cut(_))) {
            self.living.snip_owed = if self.chore().is_none() { EARLY_TICKS } else { 0 };
            self.do_chore(events);
        }
    }

    fn do_chore(&mut self, events: &mut Vec<Event>) {
        match self.chore() {
            Some(Chore::Cut(at)) => {
                self.set_hedge(at, Hedge::Wilting, events);
                self.living.tally.cuts += 1;
                self.living.gardeners.iter_mut().for_each(|gardener| gardener.hear(at, events));
                events.push(Event::Cut(at));
            }
            Some(Chore::Sow(at)) => {
                if self.hedge(at) == Hedge::None {
                    let isle = self.land.beds_index(at);
                    self.living.beds[isle].push(at);
                }
                self.living.plots[at].is_blossom = true;
                self.set_hedge(at, Hedge::Green, events);
                self.living.seeds -= 1;
                self.living.tally.sown += 1;
                events.push(Event::Sowed(at));
            }
            None => events.push(Event::Refused),
        }
    }
}
