//! The goal: cheese, checkpoints, the mouse hole and the clock.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Start;
use oddmoves_core::{DT, Measure, Medals, Score, Status};
use serde::Deserialize;

use crate::Event;
use crate::rail::Rail;

/// Seconds added at the hole for each cheese left behind.
pub const CHEESE_PENALTY: f32 = 5.0;
/// How far beyond the body a cheese is snatched from. A balloon reaches further.
const CHEESE_REACH: f32 = 0.7;
const CHECKPOINT_REACH: f32 = 2.6;
const HOLE_REACH: f32 = 1.3;

/// Advice shown near a place.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    /// Where it applies.
    pub at: Vec3,
    /// What it says. A button's name in braces becomes its keys.
    pub say: String,
}

/// A level's goals, and how far along them the run is.
#[derive(Clone, Debug)]
pub struct Course {
    /// Each cheese, and whether it has been eaten.
    pub cheeses: Vec<(Vec3, bool)>,
    /// Each checkpoint, and whether it has been reached.
    pub checkpoints: Vec<(Vec3, bool)>,
    /// The foot of the mouse hole, and the way that the rat goes in.
    pub hole: Option<Start>,
    /// The level's advice.
    pub hints: Vec<Hint>,
    /// Seconds until the run is lost.
    pub time_limit: Option<f32>,
    pub(crate) medals: Option<Medals>,
    pub(crate) respawn_at: Vec3,
    pub(crate) status: Status,
    pub(crate) ticks: u32,
}

impl Course {
    /// How many cheeses have been eaten.
    pub fn eaten(&self) -> usize {
        self.cheeses.iter().filter(|(_, eaten)| *eaten).count()
    }

    /// Seconds since the run began; it stops when the run ends.
    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * DT
    }

    pub(crate) fn score(&self) -> Option<Score> {
        let missed = if self.status == Status::Won { self.cheeses.len() - self.eaten() } else { 0 };
        let value = self.seconds() + missed as f32 * CHEESE_PENALTY;
        self.hole.map(|_| Score { value, measure: Measure::Seconds, medals: self.medals })
    }

    /// There is no rat to reach anything while a mishap plays out, but the clock runs on.
    pub(crate) fn advance(&mut self, rat: Option<&Rail>, events: &mut Vec<Event>) {
        if self.status != Status::Playing {
            return;
        }
        self.ticks += 1;
        if self.time_limit.is_some_and(|limit| self.seconds() >= limit) {
            self.status = Status::Lost;
        } else if let Some(rat) = rat {
            self.visit(rat, events);
        }
        if self.status != Status::Playing {
            events.push(Event::Ended(self.status));
        }
    }

    fn visit(&mut self, rat: &Rail, events: &mut Vec<Event>) {
        for (at, eaten) in &mut self.cheeses {
            if !*eaten && at.distance(rat.centre) < rat.radius + CHEESE_REACH {
                *eaten = true;
                events.push(Event::Ate(*at));
            }
        }
        for (at, reached) in &mut self.checkpoints {
            if !*reached && at.distance(rat.centre) < CHECKPOINT_REACH {
                (*reached, self.respawn_at) = (true, *at + Vec3::Y);
                events.push(Event::Checkpoint(*at));
            }
        }
        let doorway = self.hole.map(|hole| hole.at + Vec3::Y * 0.6);
        if doorway.is_some_and(|doorway| doorway.distance(rat.centre) < HOLE_REACH) {
            self.status = Status::Won;
        }
    }
}
