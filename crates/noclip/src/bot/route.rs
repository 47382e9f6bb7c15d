//! The way that a level tells the bot to go, where heading straight for the goal will not do.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{Count, Positive};
use serde::Deserialize;

use crate::Noclip;

/// One entry of a level's `route`.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Leg {
    /// It is flown once this many goals are done.
    after: Count<0, 1000>,
    /// Without one, it leads to the next goal.
    pub to: Option<Vec3>,
    #[serde(default)]
    pub by: Manner,
    #[serde(default = "near_enough")]
    pub radius: Positive,
    /// Only the collector takes it.
    #[serde(default)]
    detour: bool,
    /// How many legs to go back, on falling into the ground without getting there.
    #[serde(default = "none")]
    retry: Count<0, 20>,
}

fn near_enough() -> Positive {
    Positive(8.0)
}

fn none() -> Count<0, 20> {
    Count(0)
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Manner {
    /// Dive as deep as the place is high, let go, and steer.
    #[default]
    Fly,
    /// The same, to arrive slowly.
    Gently,
    /// The same, but let go at once.
    Throw,
    /// Chain quick throws.
    Skim,
    /// Never let go.
    Swim,
    /// Wait there, until something that moves comes by.
    Board,
    /// Stay aboard.
    Ride,
}

/// How far along its route a bot is.
#[derive(Clone, Default)]
pub(super) struct Follower {
    pub takes_detours: bool,
    next: usize,
    respawns: u32,
    /// Whether the body has been in the open since this leg began.
    pub has_flown: bool,
}

impl Follower {
    /// The leg to fly now, if there is one.
    pub fn leg(&mut self, game: &Noclip) -> Option<Leg> {
        let (route, done) = (&game.world.setting.route, game.course.progress().0 as u32);
        if std::mem::replace(&mut self.respawns, game.checkpoint.respawns()) != self.respawns {
            // It starts this goal's legs again, but not a detour that it has finished.
            let to_redo =
                route[..self.next].iter().rev().take_while(|it| it.after.0 == done && !it.detour);
            self.go_to(self.next - to_redo.count());
        }
        while let Some(leg) = route.get(self.next) {
            let is_wanted = if leg.detour { self.takes_detours } else { leg.after.0 >= done };
            if is_wanted && leg.after.0 > done {
                return None;
            } else if is_wanted && !leg.is_done(game) {
                self.has_flown |= !game.is_inside();
                if self.has_flown && game.centre().y < 0.0 && leg.retry.0 > 0 {
                    self.go_to(self.next.saturating_sub(leg.retry.0 as usize));
                }
                return Some(*leg);
            }
            self.go_to(self.next + 1);
        }
        None
    }

    fn go_to(&mut self, leg: usize) {
        (self.next, self.has_flown) = (leg, false);
    }
}

impl Leg {
    fn is_done(&self, game: &Noclip) -> bool {
        let is_there = self.to.is_some_and(|to| to.distance(game.centre()) < self.radius.0);
        match self.by {
            Manner::Board => game.ride.is_aboard,
            Manner::Ride => is_there || !game.is_inside(),
            Manner::Gently => is_there && game.is_drifting(),
            _ => is_there,
        }
    }
}
