//! Dibble, the mole who keeps the hedges. He digs to the sound of a cut and waters it shut, light
//! or no light, and then follows the gap. His can also starts any fallow bed that it wets.

use oddmoves_core::DT;
use oddmoves_core::glam::{IVec2, Vec2};

use crate::labyrinth::{Event, Hedge, Labyrinth, square, tile_at};

/// Metres from his home at which he hears shears, and beyond which he gives up a chase.
const BEAT: f32 = 13.0;
/// Slower than a wave, so that he catches only those who stop.
const DIG_SPEED: f32 = 3.5;
pub(crate) const STARTLED_SECONDS: f32 = 0.7;
/// The warning: he holds the can up this long, inside a ring.
pub(crate) const TIPPING_SECONDS: f32 = 1.3;
pub(crate) const POURING_SECONDS: f32 = 0.6;
/// Metres that the can wets.
pub(crate) const SPRAY: f32 = 2.4;
/// Tiles round him in which he notices more stubble.
const NOSE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Resting,
    Startled,
    Digging,
    Tipping,
    Pouring,
    GoingHome,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gardener {
    pub at: Vec2,
    pub task: Task,
    /// Since the task began.
    pub seconds: f32,
    goal: Vec2,
    home: Vec2,
}

impl Gardener {
    pub fn new(home: IVec2) -> Self {
        let home = home.as_vec2();
        Self { at: home, task: Task::Resting, seconds: 0.0, goal: home, home }
    }

    /// A new cut draws him from whatever he was doing, so one can be a decoy.
    pub fn hear(&mut self, cut: IVec2, events: &mut Vec<Event>) {
        if cut.as_vec2().distance(self.home) < BEAT {
            (self.goal, self.task, self.seconds) = (cut.as_vec2(), Task::Startled, 0.0);
            events.push(Event::Startled(self.at));
        }
    }

    /// Gives his next task: `then`, once he is there.
    fn dig_toward(&mut self, goal: Vec2, then: Task) -> Task {
        self.at = self.at.move_towards(goal, DIG_SPEED * DT);
        if self.at == goal { then } else { self.task }
    }
}

impl Labyrinth {
    pub(crate) fn garden(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.living.gardeners.len() {
            let mut mole = self.living.gardeners[index];
            mole.seconds += DT;
            let task = self.next_task(&mut mole, events);
            if task != mole.task {
                (mole.task, mole.seconds) = (task, 0.0);
            }
            self.living.gardeners[index] = mole;
        }
    }

    fn next_task(&mut self, mole: &mut Gardener, events: &mut Vec<Event>) -> Task {
        match mole.task {
            Task::Startled if mole.seconds > STARTLED_SECONDS => Task::Digging,
            Task::Digging => mole.dig_toward(mole.goal, Task::Tipping),
            Task::Tipping if mole.seconds > TIPPING_SECONDS => {
                self.water(mole.at, events);
                Task::Pouring
            }
            Task::Pouring if mole.seconds > POURING_SECONDS => match self.stubble_near(mole) {
                Some(stubble) => {
                    mole.goal = stubble.as_vec2();
                    Task::Digging
                }
                None => Task::GoingHome,
            },
            Task::GoingHome => mole.dig_toward(mole.home, Task::Resting),
            unchanged => unchanged,
        }
    }

    fn water(&mut self, middle: Vec2, events: &mut Vec<Event>) {
        let wet = square(tile_at(middle), NOSE).filter(|at| at.as_vec2().distance(middle) < SPRAY);
        for at in wet {
            let is_bare = matches!(self.hedge(at), Hedge::Fallow | Hedge::Stubble(_));
            // Green beside the wilt would catch it, and undo his work.
            let is_by_wilt = square(at, 1).any(|it| self.hedge(it) == Hedge::Wilting);
            if is_bare && !is_by_wilt && !self.plot(at).is_firelit {
                self.set_hedge(at, Hedge::Green, events);
            }
        }
        events.push(Event::Watered(middle));
    }

    fn stubble_near(&self, mole: &Gardener) -> Option<IVec2> {
        let is_work = |at: &IVec2| {
            let is_on_beat = at.as_vec2().distance(mole.home) < BEAT;
            is_on_beat && matches!(self.hedge(*at), Hedge::Stubble(_)) && !self.plot(*at).is_firelit
        };
        let here = self.explorer.tile();
        square(tile_at(mole.at), NOSE).filter(is_work).min_by_key(|at| at.distance_squared(here))
    }
}
