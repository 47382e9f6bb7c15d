//! The tide, which floods the flats and salts the hedges, and ice, on which she cannot turn.

use oddmoves_core::DT;
use oddmoves_core::glam::{IVec2, Vec2};

use super::isle::Ground;
use crate::labyrinth::shears::side_toward;
use crate::labyrinth::{Event, Hedge, Labyrinth};

/// Generations from one ebb to the next: ten seconds, so a missed tide is no long wait.
pub(crate) const TIDE: u32 = 50;
/// The flats are dry for the first so many of those.
pub(crate) const EBB: u32 = 32;
/// Metres a second.
const SLIDE_SPEED: f32 = 7.0;
/// A stick must be pushed this far to shove off, so that a resting thumb does not.
const SHOVE: f32 = 0.5;

impl Labyrinth {
    /// Generations since the ebb began.
    pub(crate) fn tide(&self) -> u32 {
        self.living.generation % TIDE
    }

    /// Whether the flats are under water.
    pub fn is_tide_in(&self) -> bool {
        self.tide() >= EBB
    }

    pub(crate) fn turn_tide(&mut self, events: &mut Vec<Event>) {
        if self.tide() != 0 && self.tide() != EBB {
            return;
        }
        let is_in = self.is_tide_in();
        if self.flood_flats() {
            events.push(Event::Tide(is_in));
        }
        let is_salted = |at: &IVec2| self.plot(*at).is_salty && self.hedge(*at) == Hedge::Green;
        let salted: Vec<IVec2> = self.isle_beds().iter().copied().filter(is_salted).collect();
        for at in salted.into_iter().filter(|_| is_in) {
            self.set_hedge(at, Hedge::Wilting, events);
        }
    }

    /// Brings her island's flats into line with the tide. Gives whether it has any.
    pub(crate) fn flood_flats(&mut self) -> bool {
        let ((corner, size), mut has_flats) = (self.stirring(), false);
        for at in (0..size.y).flat_map(|y| (0..size.x).map(move |x| corner + IVec2::new(x, y))) {
            if self.plot(at).ground == Ground::Flat {
                self.tiles[at] = self.plot(at).tile(self.is_tide_in());
                has_flats = true;
            }
        }
        has_flats
    }

    /// Whether she would slide here. Stubble gives a grip.
    pub(crate) fn is_slippery(&self, at: IVec2) -> bool {
        let plot = self.plot(at);
        plot.ground == Ground::Ice && plot.hedge == Hedge::None
    }

    pub(crate) fn walk_or_slide(&mut self, stick: Vec2) {
        let here = self.explorer.tile();
        if self.is_slippery(here) {
            return self.slide(here, stick);
        }
        self.walk(stick, self.living.is_hooded, self.pace());
        let step = self.explorer.tile() - here;
        let steps_on_ice = self.is_slippery(self.explorer.tile());
        self.living.slide = steps_on_ice.then(|| side_toward(step.as_vec2()));
    }

    fn slide(&mut self, here: IVec2, stick: Vec2) {
        let shove = (stick.length() > SHOVE).then(|| side_toward(Vec2::new(stick.x, -stick.y)));
        let Some(side) = self.living.slide.or(shove) else {
            self.explorer.velocity = Vec2::ZERO;
            return;
        };
        let (way, middle, before) = (side.as_vec2(), here.as_vec2(), self.explorer.at);
        let stride = SLIDE_SPEED * self.tempo() * DT;
        let along = (before - middle).dot(way) + stride;
        let is_stopped = along >= 0.0 && !self.can_enter(here + side);
        // She drifts to the middle of her lane, so that what stops her is plain to see.
        let aside = (before - middle).reject_from_normalized(way).move_towards(Vec2::ZERO, stride);
        let at = if is_stopped { middle } else { middle + way * along + aside };

        self.living.slide = (!is_stopped).then_some(side);
        let explorer = &mut self.explorer;
        (explorer.at, explorer.velocity) = (at, (at - before) / DT);
        (explorer.facing, explorer.is_running) = (way, false);
    }
}
