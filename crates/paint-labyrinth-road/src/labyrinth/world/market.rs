//! The owl's stall on living islands: oil, seeds, and relics that last for the rest of the run.

use oddmoves_core::glam::Vec2;
use oddmoves_core::{Button, Input};

use super::isle::Ground;
use crate::labyrinth::menu::{Menu, flick};
use crate::labyrinth::{Event, Labyrinth, Phase, square};

const MOST_SEEDS: u32 = 5;

/// Something for sale among living hedges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Good {
    /// Fills the lantern.
    Oil,
    /// One more seed.
    Seed,
    /// A relic: oil lasts twice as long.
    Wick,
    /// A relic: the light reaches further.
    Lens,
    /// A relic: the shears cut thorn.
    Gloves,
}

impl Good {
    /// The stall's rows. The row after them leaves.
    pub const ALL: &[Self] = &[Self::Oil, Self::Seed, Self::Wick, Self::Lens, Self::Gloves];

    /// Its price in coins. The gloves take three chests, since they open most things.
    pub fn price(self) -> u32 {
        match self {
            Self::Oil | Self::Seed => 2,
            Self::Wick | Self::Lens => 7,
            Self::Gloves => 20,
        }
    }
}

impl Labyrinth {
    /// Whether she has bought a relic.
    pub fn owns(&self, relic: Good) -> bool {
        self.living.relics.contains(&relic)
    }

    /// Whether a good can be paid for, and would be of any use.
    pub fn can_afford(&self, good: Good) -> bool {
        let is_of_use = match good {
            Good::Oil => self.explorer.oil < self.tuning.oil - 1.0,
            Good::Seed => self.living.seeds < MOST_SEEDS,
            relic => !self.owns(relic),
        };
        is_of_use && self.explorer.coins >= good.price()
    }

    /// Not while she runs by, or faces something to cut, since one button does both.
    pub(crate) fn is_at_market(&self) -> bool {
        let is_stall = |at| self.plot(at).ground == Ground::Stall;
        let is_running_by = self.living.is_hooded && self.previous_input.stick() != Vec2::ZERO;
        let is_busy = is_running_by || self.can_cut(self.tile_ahead());
        square(self.explorer.tile(), 1).any(is_stall) && !is_busy
    }

    /// Gives whether there was a stall to trade at.
    pub(crate) fn open_market(&mut self, events: &mut Vec<Event>) -> bool {
        if self.is_at_market() {
            let (corner, row) = (Vec2::new(0.2, 0.5), Vec2::new(1.05, 0.19));
            self.phase =
                Phase::Shopping(Menu { corner, row, rows: Good::ALL.len() + 1, selected: 0 });
            (self.explorer.velocity, self.explorer.is_running) = (Vec2::ZERO, false);
            self.living.is_hooded = false;
            events.push(Event::Chose);
        }
        self.is_at_market()
    }

    pub(crate) fn haggle(&mut self, mut menu: Menu, input: Input, events: &mut Vec<Event>) {
        let previous = self.previous_input;
        let chosen = menu.work(input, previous).map(|row| Good::ALL.get(row).copied());
        let walks_off = flick(input, previous, 0) != 0 || input.pressed(previous, Button::Jump);
        self.phase = Phase::Shopping(menu);
        match chosen {
            Some(Some(good)) if self.can_afford(good) => {
                self.explorer.coins -= good.price();
                match good {
                    Good::Oil => self.pour(self.tuning.oil),
                    Good::Seed => self.living.seeds += 1,
                    relic => self.living.relics.push(relic),
                }
                events.push(Event::Traded(good));
            }
            Some(Some(_)) => events.push(Event::Refused),
            None if !walks_off => {}
            _ => self.phase = Phase::Exploring,
        }
    }
}
