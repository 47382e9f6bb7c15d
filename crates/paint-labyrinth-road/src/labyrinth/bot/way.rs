//! The quickest way through hedges that open and close: Dijkstra's search, in which a tile can be
//! entered only while the forecast has it open. Times are ticks from now, with no rush.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Grid;

use crate::labyrinth::hood::GENERATION_TICKS;
use crate::labyrinth::maze::SIDES;
use crate::labyrinth::world::isle::Ground;
use crate::labyrinth::world::weather::{EBB, TIDE};
use crate::labyrinth::{Forecast, Hedge, Labyrinth};

const GENERATION: i32 = GENERATION_TICKS as i32;
/// To run one tile.
const STRIDE: i32 = 10;
/// To stop, cut, and see the hedge fall.
const CUT: i32 = 45;
const FOR_EVER: i32 = i32::MAX / 2;

#[derive(Clone, Copy)]
struct Arrival {
    time: i32,
    /// When she must be gone again.
    closes: i32,
    from: IVec2,
    /// Whether she is in a wave that she has yet to start.
    is_own_wave: bool,
}

struct Outlook<'a> {
    game: &'a Labyrinth,
    forecast: Forecast,
}

impl<'a> Outlook<'a> {
    fn new(game: &'a Labyrinth) -> Self {
        let beds = || game.isle_beds().iter().copied();
        let mut forecast =
            Forecast::of(game, beds().filter(|at| game.hedge(*at) == Hedge::Wilting));
        let until_flood = (TIDE + EBB - 1 - game.tide()) % TIDE + 1;
        forecast.spread(game, beds().filter(|at| game.plot(*at).is_salty), until_flood as u16);
        Self { game, forecast }
    }

    /// When so many generations will have passed.
    fn after(&self, generations: i32) -> i32 {
        generations * GENERATION - self.game.living.phase as i32
    }

    /// The first spell in which a tile is open that lasts past `time`.
    fn opening(&self, at: IVec2, time: i32) -> Option<Range<i32>> {
        let (plot, gap) = (self.game.plot(at), self.game.nature.gap as i32);
        let is_ahead = |spell: &Range<i32>| spell.end > time;
        let wave = self.forecast.wilts_in(at).map(i32::from);
        let wave = wave.map(|wilts| self.after(wilts + 2)..self.after(wilts + 2 + gap));
        match (plot.hedge, plot.ground) {
            (_, Ground::Stone) => None,
            (Hedge::Stubble(_), _) if plot.is_firelit => Some(0..FOR_EVER),
            (Hedge::Stubble(left), _) => {
                Some(0..self.after(i32::from(left) + 1)).filter(is_ahead).or(wave.filter(is_ahead))
            }
            (Hedge::Green | Hedge::Wilting, _) => wave.filter(is_ahead),
            (Hedge::Fallow, _) if wave.is_some() => wave.filter(is_ahead),
            (_, Ground::Flat) => {
                let ebbs = (0..).map(|tides| tides * TIDE as i32 - self.game.tide() as i32);
                ebbs.map(|ebb| self.after(ebb)..self.after(ebb + EBB as i32)).find(is_ahead)
            }
            _ => self.game.is_open(at).then_some(0..FOR_EVER),
        }
    }

    fn step(&self, from: IVec2, here: Arrival, to: IVec2) -> Option<Arrival> {
        let (game, soonest) = (self.game, here.time + STRIDE);
        if !game.plot(from).leads_to(game.plot(to)) {
            return None;
        }
        let gap = game.nature.gap as i32 * GENERATION;
        let is_planted = !matches!(game.hedge(to), Hedge::None | Hedge::Fallow)
            && game.plot(to).ground != Ground::Stone;
        let waited = self.opening(to, soonest + STRIDE).map(|spell| {
            let time = soonest.max(spell.start + STRIDE / 2);
            Arrival { time, closes: spell.end, from, is_own_wave: false }
        });
        // It counts on less than the whole gap, since it will set off the moment that this will do.
        let own_wave =
            |time| Arrival { time, closes: time + gap - CUT - STRIDE, from, is_own_wave: true };
        let is_open_now = waited.is_some_and(|it| it.time == soonest);
        let ridden = (here.is_own_wave && is_planted).then(|| own_wave(here.time + GENERATION));
        let is_in_reach = game.plot(from).is_level_with(game.plot(to));
        let can_cut = is_planted && is_in_reach && game.is_blossom(to) && !is_open_now;
        let cut = can_cut.then(|| own_wave(here.time + CUT));
        let choices = [waited, ridden, cut].into_iter().flatten();
        choices.filter(|it| it.time < here.closes).min_by_key(|it| it.time)
    }

    /// Where a step really ends: on ice, at whatever stops her.
    fn slide(&self, mut at: IVec2, side: IVec2, mut arrival: Arrival) -> (IVec2, Arrival) {
        while self.game.is_slippery(at) && self.game.plot(at).leads_to(self.game.plot(at + side)) {
            let time = arrival.time + STRIDE;
            let spell = self.opening(at + side, time).filter(|spell| spell.start < arrival.time);
            let Some(spell) = spell else { break };
            (at, arrival) = (at + side, Arrival { time, closes: spell.end, ..arrival });
        }
        (at, arrival)
    }
}

/// The places to make for, with the first last, ending on a tile that `is_goal`.
pub(super) fn find(game: &Labyrinth, is_goal: impl Fn(IVec2) -> bool) -> Option<Vec<IVec2>> {
    let (outlook, start, (corner, size)) =
        (Outlook::new(game), game.explorer.tile(), game.stirring());
    let closes = outlook.opening(start, 0).map_or(0, |spell| spell.end).max(2 * STRIDE);
    let mut best: Grid<Option<Arrival>> = Grid::filled(size, None);
    best[start - corner] = Some(Arrival { time: 0, closes, from: start, is_own_wave: false });
    let mut queue = BinaryHeap::from([Reverse((0, start.to_array()))]);
    while let Some(Reverse((time, at))) = queue.pop() {
        let at = IVec2::from(at);
        let Some(here) = best[at - corner].filter(|it| it.time == time) else { continue };
        if is_goal(at) {
            let back = |at: &IVec2| best[*at - corner].map(|it| it.from);
            return Some(
                std::iter::successors(Some(at), back).take_while(|at| *at != start).collect(),
            );
        }
        // Stepping on the end would finish the run.
        for side in SIDES.into_iter().filter(|_| at != game.land.end) {
            let Some(arrival) = outlook.step(at, here, at + side) else { continue };
            let (to, arrival) = outlook.slide(at + side, side, arrival);
            if best
                .get(to - corner)
                .is_some_and(|known| known.is_none_or(|it| arrival.time < it.time))
            {
                best[to - corner] = Some(arrival);
                queue.push(Reverse((arrival.time, to.to_array())));
            }
        }
    }
    None
}
