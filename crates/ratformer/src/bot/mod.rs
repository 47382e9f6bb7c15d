//! A pilot that follows a level's route, judging each jump and float from where the rat is.

use oddmoves_core::course::Follower;
use oddmoves_core::glam::Vec3;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input, Look};
use serde::Deserialize;

use crate::Ratformer;

/// A leg that takes longer than this has gone wrong, and the bot goes back to its checkpoint.
const PATIENCE_TICKS: u32 = 900;

/// How to get to the end of a leg.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Gait {
    /// On foot.
    #[default]
    Walk,
    /// Fall, slack, until below the place.
    Drop,
    /// Balloon until over the place, then drop on to it.
    Jump,
    /// Balloon until at the place, and stay ballooned.
    Float,
}

/// A moment in a mover's cycle.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wait {
    pub mover: usize,
    pub until: f32,
}

/// One stretch of a level's `route`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Leg {
    /// Where the rat's feet end up.
    pub to: Vec3,
    #[serde(default)]
    pub by: Gait,
    pub wait: Option<Wait>,
}

/// Plays through `Input` alone.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    follower: Follower,
    has_set_off: bool,
    ticks_standing: u32,
    respawns: Option<u32>,
}

impl Pilot<Ratformer> for Bot {
    fn input(&mut self, game: &Ratformer) -> Input {
        let (rat, route) = (game.rat(), &game.route);
        let feet = rat.body.centre().with_y(rat.body.bounds().0.y);
        let respawns = game.course.checkpoint.respawns();
        if self.respawns.replace(respawns).is_some_and(|seen| seen != respawns) {
            self.follower.rejoin(route.iter().map(|leg| leg.to), feet);
            self.has_set_off = false;
        }
        let Some(leg) = self.follower.stop(route) else { return Input::default() };
        self.ticks_standing = if rat.is_grounded() { self.ticks_standing + 1 } else { 0 };
        if self.follower.gives_up_after(PATIENCE_TICKS) {
            return Input::default().with(Button::Reset, true);
        }

        let is_ballooned = rat.breath.is_held();
        if !self.has_set_off {
            let is_time = leg.wait.is_none_or(|wait| {
                (0.0..0.06).contains(&(game.movers()[wait.mover].cycle() - wait.until))
            });
            // A jump from a body that is still ringing from its landing is a poor one.
            let is_settled = self.ticks_standing > 14 && rat.breath.air > 0.95;
            let is_aloft = is_ballooned || !rat.is_grounded();
            self.has_set_off =
                is_time && (matches!(leg.by, Gait::Walk | Gait::Drop) || is_aloft || is_settled);
            if !self.has_set_off {
                return Input::default().with(Button::Jump, is_ballooned);
            }
        }

        let (ahead, rise) = ((leg.to - feet).with_y(0.0), leg.to.y - feet.y);
        let distance = ahead.length();
        let has_arrived = match leg.by {
            Gait::Float => distance < 0.8 && rise.abs() < 0.8,
            Gait::Drop => rise > 0.0,
            _ => distance < 0.5 && rise.abs() < 0.5 && rat.is_grounded(),
        };
        let is_over_it = distance < 0.9 && rise < 0.4;
        let balloon = match leg.by {
            Gait::Walk | Gait::Drop => false,
            Gait::Jump => !is_over_it,
            Gait::Float => true,
        };
        // Having come down short, it lets go, so as to have another puff.
        let has_flopped =
            is_ballooned && self.ticks_standing > 40 && self.follower.waited().is_multiple_of(45);
        if has_flopped || (balloon && !is_ballooned && self.ticks_standing == 1) {
            self.has_set_off = leg.wait.is_some();
            return Input::default();
        }
        if has_arrived {
            self.follower.arrive();
            self.has_set_off = false;
        }
        let wish = (ahead * 1.3 - rat.pace() * 0.08).clamp_length_max(1.0);
        steer(game.camera().look, wish, ahead).with(Button::Jump, balloon)
    }
}

/// Swings the camera gently toward where it is going, as a person would.
fn steer(look: Look, wish: Vec3, ahead: Vec3) -> Input {
    let wanted = if ahead.length() > 1.5 { Look::towards(ahead) } else { look };
    let look = Look { pitch: -0.33, ..look.eased_toward(wanted, 0.7) };
    Input::default().with_look(look).with_stick(look.stick_for(wish))
}
