//! A night among living hedges: what changes in it, and the phases of its tick.

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Grid;
use oddmoves_core::{Button, Input};

use super::hood::GENERATION_TICKS;
use super::world::boats::Sailing;
use super::world::darters::Darter;
use super::world::gardener::Gardener;
use super::world::isle::{Isle, Land, Plot};
use super::world::market::Good;
use super::{Event, Hedge, Labyrinth};

/// What a run has done, for its awards.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub cuts: u32,
    pub sown: u32,
    /// Times that a hedge or the tide has put her out.
    pub mishaps: u32,
    pub braziers: u32,
    /// Braziers that a wisp lit.
    pub kindled: u32,
    pub chests: u32,
    /// The longest streak at full rush.
    pub rush_seconds: f32,
}

/// All that changes on living islands. In a still maze it is empty.
#[derive(Clone)]
pub(super) struct Living {
    pub plots: Grid<Plot>,
    /// The tiles that the automaton runs on, in a list for each island of a voyage.
    pub beds: Vec<Vec<IVec2>>,
    pub generation: u32,
    /// Ticks toward the next generation.
    pub phase: f32,
    pub is_hooded: bool,
    /// Metres from the sea up to her feet.
    pub height: f32,
    /// From 0 to 1.
    pub rush: f32,
    pub full_rush_seconds: f32,
    pub seeds: u32,
    /// Ticks for which an early press of the shears still counts.
    pub snip_owed: u32,
    pub relics: Vec<Good>,
    /// The last ground that she stood on which nothing can close or flood.
    pub footing: IVec2,
    /// Her footing by the last brazier that she visited, or else where she landed.
    pub camp: IVec2,
    pub slide: Option<IVec2>,
    pub sailing: Option<Sailing>,
    /// The islands that she has set foot on, in order.
    pub crossed: Vec<usize>,
    pub darters: Vec<Darter>,
    pub gardeners: Vec<Gardener>,
    pub last_sight: (IVec2, i32),
    pub ticks_since_win: u32,
    pub tally: Tally,
}

impl Living {
    pub fn new(land: &Land) -> Self {
        let mut beds = vec![Vec::new(); land.isles.len()];
        for at in land.plots.places().filter(|at| land.plots[*at].hedge != Hedge::None) {
            beds[land.beds_index(at)].push(at);
        }
        Self {
            plots: land.plots.clone(),
            beds,
            generation: 0,
            phase: 0.0,
            is_hooded: false,
            height: land.plots.get(land.start).unwrap_or_default().height(),
            rush: 0.0,
            full_rush_seconds: 0.0,
            seeds: 0,
            snip_owed: 0,
            relics: Vec::new(),
            footing: land.start,
            camp: land.start,
            slide: None,
            sailing: None,
            crossed: vec![land.isle_index(land.start)],
            darters: land.lairs.iter().copied().map(Darter::new).collect(),
            gardeners: land.sheds.iter().copied().map(Gardener::new).collect(),
            last_sight: (land.start, 0),
            ticks_since_win: 0,
            tally: Tally::default(),
        }
    }
}

impl Labyrinth {
    /// One tick among living hedges.
    pub(super) fn roam(&mut self, input: Input, events: &mut Vec<Event>) {
        let previous = self.previous_input;
        self.referee.tick();
        self.living.is_hooded = input.held(Button::Jump);
        if self.living.sailing.is_some() {
            return self.sail(events);
        }
        if input.pressed(previous, Button::Reset) && self.explorer.tile() != self.living.camp {
            self.return_to_camp(events);
        }
        self.build_rush(input.stick());
        self.walk_or_slide(input.stick());
        self.keep_time(events);
        self.keep_footing(events);
        self.follow_ground();
        self.pick_up(events);
        self.use_fixtures(events);
        self.dart(events);
        self.garden(events);
        self.burn(input.pressed(previous, Button::Primary), events);
        self.see_by_lantern();
        self.board(events);
        self.arrive(events);
        let uses_tools = input.pressed(previous, Button::Interact) && !self.open_market(events);
        self.use_tools(uses_tools, events);
    }

    fn keep_time(&mut self, events: &mut Vec<Event>) {
        self.living.phase += self.tempo();
        if self.living.phase >= GENERATION_TICKS {
            self.living.phase -= GENERATION_TICKS;
            self.living.generation += 1;
            self.grow(events);
            self.turn_tide(events);
        }
    }

    /// Changes a hedge, and keeps the tiles that she collides with in step.
    pub(super) fn set_hedge(&mut self, at: IVec2, hedge: Hedge, events: &mut Vec<Event>) {
        let was = std::mem::replace(&mut self.living.plots[at].hedge, hedge);
        self.tiles[at] = self.plot(at).tile(self.is_tide_in());
        match (was.stands(), hedge) {
            // The wilt glows, so a cut also maps the hedge.
            (_, Hedge::Wilting) => self.reveal(at, 1),
            (true, Hedge::Stubble(_)) => events.push(Event::Fell(at)),
            (false, Hedge::Green) => events.push(Event::Grew(at)),
            _ => {}
        }
    }

    /// Whether she touches the beacon, or its ring with nothing in between.
    pub(super) fn is_at_beacon(&self) -> bool {
        let (here, ring) = (self.explorer.tile(), self.land.end);
        let elbows = [here.with_x(ring.x), here.with_y(ring.y)];
        let is_by_ring =
            here.chebyshev_distance(ring) <= 1 && elbows.iter().all(|at| self.is_open(*at));
        let is_by_tower =
            here.manhattan_distance(ring - IVec2::Y) == 1 && self.hedge(here) == Hedge::None;
        (is_by_ring || is_by_tower) && self.plot(here).terrace == self.plot(ring).terrace
    }

    /// Whether the hedges live. Those of `generated` and of a level with no map stand still.
    pub fn is_living(&self) -> bool {
        !self.land.plots.cells().is_empty()
    }

    /// Whether the lantern is hooded.
    pub fn is_hooded(&self) -> bool {
        self.living.is_hooded
    }

    /// The seeds that she carries.
    pub fn seeds(&self) -> u32 {
        self.living.seeds
    }

    /// Whether this is blossom, which shears can cut whenever it is green.
    pub fn is_blossom(&self, at: IVec2) -> bool {
        self.plot(at).is_blossom
    }

    /// Off the map is sea.
    pub(super) fn plot(&self, at: IVec2) -> Plot {
        self.living.plots.get(at).unwrap_or_default()
    }

    pub(super) fn isle(&self) -> &Isle {
        &self.land.isles[self.land.isle_index(self.explorer.tile())]
    }

    pub(super) fn isle_beds(&self) -> &[IVec2] {
        &self.living.beds[self.land.beds_index(self.explorer.tile())]
    }

    /// The corner and size of the part that moves: on a voyage, only the island that she is on.
    pub(super) fn stirring(&self) -> (IVec2, IVec2) {
        match self.land.is_voyage {
            true => (self.isle().corner, self.isle().size),
            false => (IVec2::ZERO, self.tiles.size()),
        }
    }
}
