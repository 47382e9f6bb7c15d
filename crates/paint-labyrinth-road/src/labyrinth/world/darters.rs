//! The wisps of living islands. One that sees an open lantern takes aim, and darts in a straight
//! line. It wilts the first hedge that it meets, so it can be used on thorn that shears cannot cut.

use oddmoves_core::DT;
use oddmoves_core::glam::{IVec2, Vec2};

use super::isle::Ground;
use crate::labyrinth::maze::Tile;
use crate::labyrinth::{Event, Hedge, Labyrinth, tile_at};

/// Metres from which it sees a lantern, over anything.
pub(crate) const SIGHT: f32 = 6.5;
/// The warning: time to see the line and take one step off it.
pub(crate) const AIM_SECONDS: f32 = 1.1;
const DART_SPEED: f32 = 11.0;
/// Metres. It overshoots, so that it can be led into what stands behind her.
pub(crate) const DART_LENGTH: f32 = 11.0;
const DAZED_SECONDS: f32 = 1.5;
const HOMING_SPEED: f32 = 4.0;
const STING_REACH: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Habit {
    Hovering,
    Aiming,
    Darting,
    /// It is harmless until it is home again.
    Dazed,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Darter {
    pub at: Vec2,
    pub habit: Habit,
    /// Since the habit began.
    pub seconds: f32,
    /// The unit vector that it will dart along.
    pub aim: Vec2,
    lair: Vec2,
}

impl Darter {
    pub fn new(lair: IVec2) -> Self {
        let lair = lair.as_vec2();
        Self { at: lair, habit: Habit::Hovering, seconds: 0.0, aim: Vec2::Y, lair }
    }
}

impl Labyrinth {
    pub(crate) fn dart(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.living.darters.len() {
            let mut wisp = self.living.darters[index];
            wisp.seconds += DT;
            let habit = self.next_habit(&mut wisp, events);
            if habit != wisp.habit {
                (wisp.habit, wisp.seconds) = (habit, 0.0);
            }
            self.living.darters[index] = wisp;
        }
    }

    fn next_habit(&mut self, wisp: &mut Darter, events: &mut Vec<Event>) -> Habit {
        let toward = self.explorer.at - wisp.at;
        let is_flared = self.explorer.flare > 0.0 && toward.length() < self.hold_reach();
        match wisp.habit {
            Habit::Dazed if wisp.seconds > DAZED_SECONDS && !is_flared => {
                wisp.at = wisp.at.move_towards(wisp.lair, HOMING_SPEED * DT);
                if wisp.at == wisp.lair { Habit::Hovering } else { Habit::Dazed }
            }
            Habit::Dazed => Habit::Dazed,
            _ if is_flared => {
                events.push(Event::Banished(wisp.at));
                Habit::Dazed
            }
            Habit::Hovering if !self.living.is_hooded && toward.length() < SIGHT => {
                wisp.aim = toward.normalize_or(Vec2::Y);
                events.push(Event::Heard(wisp.at));
                Habit::Aiming
            }
            Habit::Aiming if wisp.seconds > AIM_SECONDS => {
                events.push(Event::Darted(wisp.at));
                Habit::Darting
            }
            Habit::Darting => {
                wisp.at += wisp.aim * DART_SPEED * DT;
                let is_spent = wisp.seconds * DART_SPEED > DART_LENGTH;
                if self.strike(wisp.at, events) || is_spent { Habit::Dazed } else { Habit::Darting }
            }
            unchanged => unchanged,
        }
    }

    /// Whether a darting wisp meets anything here.
    fn strike(&mut self, at: Vec2, events: &mut Vec<Event>) -> bool {
        let tile = tile_at(at);
        if at.distance(self.explorer.at) < STING_REACH {
            self.pour(-self.tuning.wisp_thirst);
            self.explorer.stings += 1;
            events.push(Event::Stung(at));
            return true;
        }
        if !self.stops_a_dart(tile) {
            return false;
        }
        if self.hedge(tile) == Hedge::Green {
            self.set_hedge(tile, Hedge::Wilting, events);
        } else if self.plot(tile).ground == Ground::Brazier && self.light_brazier(tile, events) {
            self.living.tally.kindled += 1;
        }
        events.push(Event::Struck(at));
        true
    }

    pub(crate) fn stops_a_dart(&self, at: IVec2) -> bool {
        matches!(self.tiles.get(at), Some(Tile::Wall | Tile::Stall))
    }
}
