//! Wisps hunt by ear. Sound spreads along the paths, and each wisp that hears it goes downhill.

use oddmoves_core::DT;
use oddmoves_core::glam::{IVec2, Vec2};

use crate::labyrinth::maze::SIDES;
use crate::labyrinth::search::Search;
use crate::labyrinth::{Event, Labyrinth, tile_at};

/// Wisps further off than this hold still, so a huge maze costs little more than a small one.
const AWAKE_WITHIN: f32 = 32.0;
const SECONDS_GONE: f32 = 14.0;
/// A wisp that hears something gathers itself for this long, which is the player's warning.
const SECONDS_TO_ROUSE: f32 = 0.7;
const DRIFT_SPEED: f32 = 1.1;

/// A spirit that drinks lamp oil.
#[derive(Clone, Copy, Debug)]
pub struct Wisp {
    /// Where it is.
    pub at: Vec2,
    /// Seconds that it has been hunting, or 0.
    pub hunting: f32,
    /// Seconds until it is back, or 0.
    pub gone: f32,
    lair: IVec2,
    heading_for: IVec2,
    came_from: IVec2,
}

impl Wisp {
    pub(crate) fn asleep(lair: IVec2) -> Self {
        let at = lair.as_vec2();
        Self { at, hunting: 0.0, gone: 0.0, lair, heading_for: lair, came_from: lair }
    }
}

impl Labyrinth {
    pub(crate) fn haunt(&mut self, events: &mut Vec<Event>) {
        let (explorer, far) = (self.explorer, self.tuning.wisp_hearing);
        let sound = Search::from(explorer.tile(), |at| self.is_open(at), |_, steps| steps >= far);
        for index in 0..self.wisps.len() {
            let mut wisp = self.wisps[index];
            let gap = wisp.at.distance(explorer.at);
            if wisp.gone > 0.0 {
                // It never comes back on top of the explorer.
                wisp.gone = (wisp.gone - DT).max(if gap < 5.0 { DT } else { 0.0 });
            } else if explorer.flare > 0.6 && gap < self.tuning.flare_reach * 0.7 {
                events.push(Event::Banished(wisp.at));
                wisp = Wisp { gone: SECONDS_GONE, ..Wisp::asleep(wisp.lair) };
            } else if gap < 0.55 {
                events.push(Event::Stung(wisp.at));
                self.pour(-self.tuning.wisp_thirst);
                self.explorer.stings += 1;
                wisp = Wisp { gone: SECONDS_GONE, ..Wisp::asleep(wisp.lair) };
            } else if gap < AWAKE_WITHIN {
                let earshot = if explorer.is_running || wisp.hunting > 0.0 { far } else { far / 3 };
                let hears = sound.steps_to(tile_at(wisp.at)).is_some_and(|steps| steps <= earshot);
                events.extend((hears && wisp.hunting == 0.0).then_some(Event::Heard(wisp.at)));
                wisp.hunting = if hears { wisp.hunting + DT } else { 0.0 };
                self.float(&mut wisp, &sound);
            }
            self.wisps[index] = wisp;
        }
    }

    fn float(&mut self, wisp: &mut Wisp, sound: &Search) {
        let speed =
            if wisp.hunting > SECONDS_TO_ROUSE { self.tuning.wisp_speed } else { DRIFT_SPEED };
        let here = wisp.heading_for;
        wisp.at = wisp.at.move_towards(here.as_vec2(), speed * DT);
        if wisp.at == here.as_vec2() {
            let next = if wisp.hunting > 0.0 {
                sound.downhill(here).unwrap_or(here)
            } else {
                let first = self.rng.below(4);
                let mut ways = (first..first + 4).map(|side| here + SIDES[side % 4]);
                ways.find(|at| self.is_open(*at) && *at != wisp.came_from).unwrap_or(wisp.came_from)
            };
            (wisp.came_from, wisp.heading_for) = (here, next);
        }
    }
}
