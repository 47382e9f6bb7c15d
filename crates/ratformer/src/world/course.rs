//! The goal: cheese, checkpoints, the mouse hole and the clock.

use oddmoves_core::Score;
use oddmoves_core::course::{Checkpoint, Referee, gather};
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Start;
use serde::Deserialize;

use crate::Event;
use crate::rail::Rail;

/// Seconds added at the hole for each cheese left behind.
pub const CHEESE_PENALTY: f32 = 5.0;
/// How far beyond the body a cheese is snatched from. A balloon reaches further.
const CHEESE_REACH: f32 = 0.7;
const CHECKPOINT_REACH: f32 = 2.6;
const HOLE_REACH: f32 = 1.3;
const SUPPER_REACH: f32 = 2.0;
/// A flag is in sight if the place this far above its foot is. A rat comes back at twice that.
const FLAG_HEIGHT: f32 = 0.5;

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
    /// What must be fetched before the hole counts, and whether it has been.
    pub(crate) supper: Option<(Vec3, bool)>,
    pub(crate) checkpoint: Checkpoint,
    pub(crate) referee: Referee,
}

impl Course {
    /// How many cheeses have been eaten.
    pub fn eaten(&self) -> usize {
        self.cheeses.iter().filter(|(_, eaten)| *eaten).count()
    }

    /// Seconds since the run began; it stops when the run ends.
    pub fn seconds(&self) -> f32 {
        self.referee.clock().seconds()
    }

    pub(crate) fn has_supper(&self) -> bool {
        self.supper.is_some_and(|(_, is_fetched)| is_fetched)
    }

    /// A trip for supper is not timed, unless it has medals.
    pub(crate) fn score(&self) -> Option<Score> {
        let left_behind = self.cheeses.len() - self.eaten();
        let score = self.hole.map(|_| self.referee.time_owing(left_behind, CHEESE_PENALTY));
        score.filter(|score| self.supper.is_none() || score.medals.is_some())
    }

    /// There is no rat to reach anything while a mishap plays out, but the clock runs on.
    pub(crate) fn advance(
        &mut self,
        rat: Option<&Rail>,
        is_in_sight: impl Fn(Vec3) -> bool,
        events: &mut Vec<Event>,
    ) {
        if !self.referee.tick() {
            return;
        }
        let is_late = self.referee.is_out_of_time(self.time_limit);
        let is_home = !is_late && rat.is_some_and(|rat| self.visit(rat, &is_in_sight, events));
        events.extend(self.referee.judge(is_home, is_late).map(Event::Ended));
    }

    /// Takes what is in reach, and gives whether the hole is.
    fn visit(
        &mut self,
        rat: &Rail,
        is_in_sight: &impl Fn(Vec3) -> bool,
        events: &mut Vec<Event>,
    ) -> bool {
        let within = |reach: f32, lift: f32| {
            move |at: Vec3| at.distance(rat.centre) < reach && is_in_sight(at + Vec3::Y * lift)
        };
        let cheeses = self.cheeses.iter_mut().map(|(at, eaten)| (*at, eaten));
        events.extend(gather(cheeses, within(rat.radius + CHEESE_REACH, 0.0)).map(Event::Ate));

        // On a course the flags come in order. On a trip there and back, the latest is the one.
        let (flown, is_open_house) = (*self.checkpoint.place(), self.supper.is_some());
        for (at, is_reached) in &mut self.checkpoints {
            let place = *at + Vec3::Y * FLAG_HEIGHT * 2.0;
            let is_new = !*is_reached || is_open_house && place != flown;
            if is_new && within(CHECKPOINT_REACH, FLAG_HEIGHT)(*at) {
                *is_reached = true;
                self.checkpoint.claim(place);
                events.push(Event::Checkpoint(*at));
                break;
            }
        }
        let supper = self.supper.iter_mut().map(|(at, is_fetched)| (*at, is_fetched));
        for at in gather(supper, within(SUPPER_REACH, 0.0)) {
            // Or going back to the last flag would be a short cut home.
            self.checkpoint.claim(at);
            events.push(Event::Fetched(at));
        }
        let doorway = self.hole.map(|hole| hole.at + Vec3::Y * 0.6);
        (self.supper.is_none() || self.has_supper()) && doorway.is_some_and(within(HOLE_REACH, 0.0))
    }
}
