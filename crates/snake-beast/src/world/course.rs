//! The goal and the ways to fail: cubs, fruit, thorns and the fading glow.

use oddmoves_core::course::Referee;
use oddmoves_core::glam::Vec2;
use oddmoves_core::{DT, Score};
use serde::Deserialize;

use crate::beast::{Beast, MAX_LENGTH};
use crate::world::cubs::{Cub, CubState, Name};
use crate::{Event, Tuning};

/// Cubs go to bed once the head is this near the den.
pub(crate) const DEN_REACH: f32 = 3.2;
/// With no failing the glow stays at this share, which is enough to see by.
const FORGIVEN_GLOW: f32 = 0.3;
/// How far thorns reach from their root.
pub const THORN_RADIUS: f32 = 1.5;
const BITE_REACH: f32 = 1.7;
/// Thorns cannot hurt again for this many seconds.
pub(crate) const STING_SECONDS: f32 = 1.5;

/// Advice that is shown near a place.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    /// The place.
    pub at: Vec2,
    /// The advice.
    pub say: String,
}

/// A level's goals, and how far along them the run is.
#[derive(Clone, Debug)]
pub struct Course {
    /// Home. A level with none has no goal.
    pub den: Option<Vec2>,
    /// Every cub.
    pub cubs: Vec<Cub>,
    /// The fruit not yet eaten.
    pub fruit: Vec<Vec2>,
    /// The root of each thorn bush.
    pub thorns: Vec<Vec2>,
    /// Advice.
    pub hints: Vec<Hint>,
    /// From 1 down to 0, where the run is lost.
    pub glow: f32,
    /// Seconds left of smarting from thorns.
    pub sting: f32,
    /// How many times thorns have hurt.
    pub stings: u32,
    pub(crate) glow_seconds: f32,
    /// Whether there is a den, and yet no clock and no fading.
    pub(crate) is_untimed: bool,
    pub(crate) referee: Referee,
}

impl Course {
    /// How many cubs are with the beast or at home.
    pub fn cubs_safe(&self) -> usize {
        self.cubs.iter().filter(|cub| cub.is_following() || cub.state == CubState::Home).count()
    }

    pub(crate) fn score(&self) -> Option<Score> {
        self.den.filter(|_| !self.is_untimed).map(|_| self.referee.time(0.0))
    }

    /// `may_end` is false while anyone but a cub has yet to be settled.
    pub(crate) fn advance(
        &mut self,
        beast: &mut Beast,
        may_end: bool,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        self.sting = (self.sting - DT).max(0.0);
        if !self.referee.tick() {
            return;
        }
        self.eat(beast, tuning, events);
        self.meet_thorns(beast, tuning, events);
        let are_all_home =
            self.den.is_some() && self.cubs.iter().all(|cub| cub.state == CubState::Home);
        // With the cubs in bed and only a guest to see to, there is no more hurry.
        let fades = self.score().is_some() && (may_end || !are_all_home);
        if fades {
            let dimmest = if self.referee.is_forgiving() { FORGIVEN_GLOW } else { 0.0 };
            self.glow = (self.glow - DT / self.glow_seconds).max(dimmest);
        } else {
            self.glow = (self.glow + DT / 10.0).clamp(0.0, 1.0);
        }
        events.extend(
            self.referee
                .judge(are_all_home && may_end, fades && self.glow == 0.0)
                .map(Event::Ended),
        );
    }

    fn eat(&mut self, beast: &mut Beast, tuning: &Tuning, events: &mut Vec<Event>) {
        let mouth = beast.head.at;
        for at in self.fruit.extract_if(.., |at| at.distance(mouth) < BITE_REACH) {
            self.glow = (self.glow + tuning.fruit_glow).min(1.0);
            let is_shared =
                self.cubs.iter().any(|it| it.name == Some(Name::Pudding) && it.is_following());
            let growth = tuning.fruit_length * if is_shared { 0.5 } else { 1.0 };
            beast.fed_length = (beast.fed_length + growth).min(MAX_LENGTH);
            beast.head.cooldown = 0.0;
            events.push(Event::Ate(at));
        }
    }

    /// Only the face is bare enough to be pricked.
    fn meet_thorns(&mut self, beast: &mut Beast, tuning: &Tuning, events: &mut Vec<Event>) {
        let face = beast.head.at;
        let touched = self.thorns.iter().find(|root| root.distance(face) < THORN_RADIUS + 0.3);
        if let Some(root) = touched.filter(|_| self.sting == 0.0) {
            beast.head.knock((face - *root).normalize_or(Vec2::Y) * 11.0);
            (self.glow, self.sting) = (self.glow - tuning.thorn_glow, STING_SECONDS);
            self.stings += 1;
            events.push(Event::Stung(face));
        }
    }
}
