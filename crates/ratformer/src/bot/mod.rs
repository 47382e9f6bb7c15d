//! A pilot that follows a level's route, judging each move from where the rat is.

mod route;
mod stunts;

use oddmoves_core::course::{Follower, nearest};
use oddmoves_core::glam::Vec3;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input, Look};

use self::route::Errand;
pub(crate) use self::route::{Gait, Leg, Wait};
use crate::Ratformer;
use crate::world::cat::{Doing, PAW};

/// A leg that takes longer than this has gone wrong, and the bot goes back to its checkpoint.
const PATIENCE_TICKS: u32 = 900;
/// A jump from a body that is still ringing from its landing is a poor one.
const SETTLING_TICKS: u32 = 14;
/// A mover is at the moment waited for until this much more of its cycle has passed.
const CUE_WINDOW: f32 = 0.06;

/// What the bot wants its hands to do.
#[derive(Clone, Copy, Default)]
struct Intent {
    wish: Vec3,
    balloon: bool,
    raspberry: bool,
}

impl Intent {
    /// The wish that brings the rat to rest so far ahead.
    fn closing(game: &Ratformer, ahead: Vec3) -> Vec3 {
        (ahead.with_y(0.0) * 1.3 - game.rat().pace() * 0.08).clamp_length_max(1.0)
    }
}

/// Plays through `Input` alone. By default it races, with every move that there is.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    errand: Errand,
    follower: Follower,
    has_set_off: bool,
    /// Where it stood as the leg began, until a bounce there has got high enough.
    trampoline: Option<Vec3>,
    ticks_standing: u32,
    respawns: Option<u32>,
    /// The checkpoint, and the leg on which it was claimed.
    claimed: Option<(Vec3, usize)>,
}

impl Bot {
    /// One that only walks, jumps and floats.
    pub fn strolling() -> Self {
        Self { errand: Errand::Stroll, ..Self::default() }
    }

    pub(crate) fn collector() -> Self {
        Self { errand: Errand::Collect, ..Self::default() }
    }

    /// After a respawn it takes up the route where it claimed the checkpoint.
    fn keep_track(&mut self, game: &Ratformer, feet: Vec3) {
        let (checkpoint, route) = (&game.course.checkpoint, &game.route);
        let claimed = self.claimed.filter(|(place, _)| place == checkpoint.place());
        let (_, leg) =
            *self.claimed.insert(claimed.unwrap_or((*checkpoint.place(), self.follower.passed())));
        if self
            .respawns
            .replace(checkpoint.respawns())
            .is_some_and(|seen| seen != checkpoint.respawns())
        {
            let nearby =
                route.iter().map(|leg| leg.to).zip(0..).skip(leg.saturating_sub(2)).take(5);
            self.follower = Follower::default();
            (0..nearest(nearby, feet, f32::INFINITY).unwrap_or(0))
                .for_each(|_| self.follower.arrive());
            self.has_set_off = false;
        }
        while self.follower.stop(route).is_some_and(|leg| leg.gait(self.errand) == Gait::Skip) {
            self.follower.arrive();
        }
        self.ticks_standing = if game.rat().is_grounded() { self.ticks_standing + 1 } else { 0 };
    }

    fn may_set_off(&self, game: &Ratformer, leg: &Leg) -> bool {
        let rat = game.rat();
        let is_time = leg.wait.is_none_or(|wait| {
            (0.0..CUE_WINDOW).contains(&(game.movers()[wait.mover].cycle() - wait.until))
        });
        let is_settled = self.ticks_standing > SETTLING_TICKS && rat.breath.air > 0.95;
        let is_aloft = rat.breath.is_held() || !rat.is_grounded();
        let needs_footing = matches!(leg.gait(self.errand), Gait::Jump | Gait::Float);
        is_time && (!needs_footing || is_aloft || is_settled)
    }

    fn has_arrived(game: &Ratformer, gait: Gait, gap: Vec3) -> bool {
        let (distance, rise) = (gap.with_y(0.0).length(), gap.y);
        let is_on_it =
            |within: f32| distance < within && rise.abs() < 0.5 && game.rat().is_grounded();
        match gait {
            Gait::Float => distance < 0.8 && rise.abs() < 0.8,
            Gait::Drop => rise > 0.0,
            Gait::Ride => distance < 1.2 && rise < 0.15,
            Gait::Dash => is_on_it(0.95),
            _ => is_on_it(0.5),
        }
    }

    fn pursue(&mut self, game: &Ratformer, leg: &Leg, feet: Vec3) -> Intent {
        let (gap, gait) = (leg.to - feet, leg.gait(self.errand));
        let wish = Intent::closing(game, gap);
        match gait {
            Gait::Dash => return stunts::dash(game, feet, leg.to),
            Gait::Ride | Gait::Skip => return Intent::default(),
            Gait::Walk | Gait::Drop => {
                return Intent { wish, ..Intent::default() };
            }
            Gait::Bounce => {
                match self.trampoline.and_then(|at| stunts::build_up(game, feet, at, leg.to.y)) {
                    Some(intent) => return intent,
                    None => self.trampoline = None,
                }
            }
            Gait::Jump | Gait::Float => {}
        }
        let is_over_it = gap.with_y(0.0).length() < 0.9 && gap.y < 0.4;
        let (balloon, is_ballooned) =
            (gait == Gait::Float || !is_over_it, game.rat().breath.is_held());
        // Having come down short, it lets go, so as to have another puff.
        let has_flopped =
            is_ballooned && self.ticks_standing > 40 && self.follower.waited().is_multiple_of(45);
        if has_flopped || (balloon && !is_ballooned && self.ticks_standing == 1) {
            self.has_set_off = leg.wait.is_some();
            return Intent::default();
        }
        Intent { wish, balloon, raspberry: false }
    }
}

impl Pilot<Ratformer> for Bot {
    fn input(&mut self, game: &Ratformer) -> Input {
        let rat = game.rat();
        let feet = rat.body.centre().with_y(rat.body.bounds().0.y);
        self.keep_track(game, feet);
        let Some(leg) = self.follower.stop(&game.route) else { return Input::default() };
        if self.follower.gives_up_after(PATIENCE_TICKS) {
            return Input::default().with(Button::Reset, true);
        }
        if !self.has_set_off && self.may_set_off(game, leg) {
            (self.has_set_off, self.trampoline) = (true, Some(feet));
        }
        let holding = Intent { balloon: rat.breath.is_held(), ..Intent::default() };
        let intent = if self.has_set_off { self.pursue(game, leg, feet) } else { holding };
        if self.has_set_off && Self::has_arrived(game, leg.gait(self.errand), leg.to - feet) {
            self.follower.arrive();
            self.has_set_off = false;
        }
        act(game, dodging(game, intent), (leg.to - feet).with_y(0.0))
    }
}

/// It waits outside a mark that the paw is about to come down on, or hops if it is already there.
fn dodging(game: &Ratformer, intent: Intent) -> Intent {
    let Some((cat, Doing::WindingUp(mark))) = game.cat.as_ref().map(|cat| (cat, cat.doing)) else {
        return intent;
    };
    let (rat, seconds_left) = (game.rat(), game.cat_tuning.cat_warning - cat.seconds);
    let away_after =
        |seconds: f32| (rat.body.centre() + rat.pace() * seconds - mark).with_y(0.0).length();
    if away_after(0.0) < PAW + 0.5 && away_after(seconds_left) < PAW + 0.5 && seconds_left < 0.55 {
        let balloon = rat.breath.is_held() || !game.previous_input.held(Button::Jump);
        Intent { wish: Vec3::ZERO, balloon, raspberry: false }
    } else if away_after(0.3) < PAW + 1.0 && away_after(seconds_left) < away_after(0.0) + PAW {
        Intent { wish: Vec3::ZERO, balloon: rat.breath.is_held(), raspberry: false }
    } else {
        intent
    }
}

/// It swings the camera gently toward where it is going, as a person would.
fn act(game: &Ratformer, intent: Intent, ahead: Vec3) -> Input {
    let look = game.camera().look;
    let wanted = if ahead.length() > 1.5 { Look::towards(ahead) } else { look };
    let look = Look { pitch: -0.33, ..look.eased_toward(wanted, 0.35) };
    let input = Input::default().with_look(look).with_stick(look.stick_for(intent.wish));
    input.with(Button::Jump, intent.balloon).with(Button::Primary, intent.raspberry)
}
