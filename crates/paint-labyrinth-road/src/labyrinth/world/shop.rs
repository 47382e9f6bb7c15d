//! The shop, and what its wares do. The clock and the oil wait while it is open.

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::{Button, Input};

use crate::labyrinth::lantern::square;
use crate::labyrinth::maze::Tile;
use crate::labyrinth::menu::{Menu, flick};
use crate::labyrinth::search::Search;
use crate::labyrinth::{Event, Labyrinth, Phase};

const FUSE_TICKS: u32 = 50;

/// Something for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    /// Fills the lantern.
    Oil,
    /// Points at the next key, gate or the lighthouse, for the rest of the run.
    Compass,
    /// Marks the way to the next key, and on to its gate.
    Thread,
    /// Opens one treasure room.
    Bomb,
}

impl Ware {
    /// The shop's rows. The row after them leaves.
    pub const ALL: [Self; 4] = [Self::Oil, Self::Compass, Self::Thread, Self::Bomb];

    /// Its price in coins.
    pub fn price(self) -> u32 {
        match self {
            Self::Oil | Self::Bomb => 2,
            Self::Compass => 3,
            Self::Thread => 4,
        }
    }
}

impl Labyrinth {
    /// Whether the explorer stands by the stall.
    pub fn is_at_shop(&self) -> bool {
        let stall = self.maze.shop.map(|front| (front - IVec2::Y).as_vec2());
        stall.is_some_and(|stall| (stall - self.explorer.at).abs().max_element() < 1.5)
    }

    /// A cracked wall within reach.
    pub fn crack_nearby(&self) -> Option<IVec2> {
        square(self.explorer.tile(), 1).find(|at| self.tiles.get(*at) == Some(Tile::Cracked))
    }

    /// Whether a ware can be paid for, and would be of any use.
    pub fn can_buy(&self, ware: Ware) -> bool {
        self.explorer.coins >= ware.price()
            && match ware {
                Ware::Oil => self.explorer.oil < self.tuning.oil - 1.0,
                Ware::Compass => !self.explorer.has_compass,
                Ware::Thread => !self.explorer.has_thread,
                Ware::Bomb => true,
            }
    }

    pub(crate) fn interact(&mut self, events: &mut Vec<Event>) {
        let crack = self.crack_nearby().filter(|_| self.explorer.bombs > 0 && self.fuse.is_none());
        if let Some(wall) = crack {
            self.explorer.bombs -= 1;
            self.fuse = Some((wall, FUSE_TICKS));
            events.push(Event::FuseLit);
        } else if self.is_at_shop() {
            let (corner, row) = (Vec2::new(0.2, 0.42), Vec2::new(1.05, 0.19));
            self.phase = Phase::Shopping(Menu { corner, row, rows: 5, selected: 0 });
            (self.explorer.velocity, self.explorer.is_running) = (Vec2::ZERO, false);
            events.push(Event::Chose);
        }
    }

    pub(crate) fn browse(&mut self, mut menu: Menu, input: Input, events: &mut Vec<Event>) {
        let previous = self.previous_input;
        let chosen = menu.work(input, previous).map(|row| Ware::ALL.get(row).copied());
        let walks_off = flick(input, previous, 0) != 0 || input.pressed(previous, Button::Jump);
        self.phase = Phase::Shopping(menu);
        match chosen {
            Some(Some(ware)) if self.can_buy(ware) => {
                self.explorer.coins -= ware.price();
                match ware {
                    Ware::Oil => self.pour(self.tuning.oil),
                    Ware::Compass => self.explorer.has_compass = true,
                    Ware::Thread => self.explorer.has_thread = true,
                    Ware::Bomb => self.explorer.bombs += 1,
                }
                self.spin_thread();
                events.push(Event::Bought(ware));
            }
            Some(Some(_)) => events.push(Event::Refused),
            None if !walks_off => {}
            _ => self.phase = Phase::Exploring,
        }
    }

    /// Lays the thread from here to the next goal, if the explorer has one.
    pub(crate) fn spin_thread(&mut self) {
        self.thread.clear();
        if self.explorer.has_thread {
            let goal = self.next_goal();
            let may_enter = |at| self.is_open(at) || at == goal;
            let search = Search::from(self.explorer.tile(), may_enter, |at, _| at == goal);
            self.thread = search.way_back(goal);
            self.thread.reverse();
        }
    }

    pub(crate) fn burn_fuse(&mut self, events: &mut Vec<Event>) {
        match &mut self.fuse {
            Some((wall, 0)) => {
                self.tiles[*wall] = Tile::Room;
                events.push(Event::Blasted(*wall));
                self.fuse = None;
            }
            Some((_, ticks)) => *ticks -= 1,
            None => {}
        }
    }
}
