//! Advice that follows what the player is doing.

use oddmoves_core::glam::Vec3;
use oddmoves_shell::Coach;

use crate::world::course::Mode;
use crate::{Event, Noclip, Phase};

/// After this many good throws, the basic move needs no more teaching.
const THROWS_TO_LEARN: f32 = 6.0;
const HINT_SECONDS: f32 = 7.0;
/// In metres: a throw carries about this far, so it is time to brake.
const NEARLY_THERE: f32 = 60.0;
/// In metres: from here it is quicker to go back than to fly back.
const ASTRAY: f32 = 220.0;
/// The same for a ring, which may rightly be further off.
const LOST: f32 = 350.0;
/// A warning interrupts other advice this many seconds before the attack lands.
const IMMINENT: f32 = 1.2;

pub fn watch(game: &Noclip, events: &[Event], coach: &mut Coach) {
    coach.count("good throws", events.contains(&Event::Ejected) && game.velocity().length() > 18.0);
    coach.streak("lying", game.is_touching());
    coach.streak("on this goal", !events.iter().any(|event| matches!(event, Event::Scored(_))));
}

pub fn for_now<'a>(game: &'a Noclip, coach: &Coach) -> Option<&'a str> {
    let course = game.course();
    let hint = course.waypoint().and_then(|goal| goal.hint.as_deref());
    let hint = hint.filter(|_| coach.tally("on this goal") < HINT_SECONDS);
    let is_new = course.coach && coach.tally("good throws") < THROWS_TO_LEARN;
    let here = game.centre();
    let is_on_steel = game.world.setting.materials.has_steel_between(here, here - Vec3::Y);
    let reminder = match is_on_steel {
        true => Some("Steel cannot be clipped. Hold {primary} and steer, to skate off it"),
        false if coach.tally("lying") <= 2.5 => None,
        false if here.y > 2.0 => {
            Some("Hold {primary} to sink, and let go when the pink marks point your way")
        }
        false => Some("Hold {primary} to sink, then let go"),
    };
    let is_barred = game.is_inside()
        && game.world.setting.materials.has_steel_between(here, here + Vec3::Y * 12.0);
    let lid = (is_barred && game.phase() == Phase::Ejecting && game.clip.seconds > 1.5)
        .then_some("Steel overhead: hold {primary} and swim out from under it");
    let aboard =
        game.ride.is_aboard.then_some("Keep holding to ride. Let go, and you keep its speed");
    let at_the_floor =
        game.phase() == Phase::Clipping && game.centre().y < 2.0 - game.tuning().depth_limit;
    let floor = at_the_floor.then_some("This is as deep as it goes. Look up and let go");
    let is_lost = |goal: Vec3| goal.distance(here) > LOST && game.velocity().dot(goal - here) < 0.0;
    let lost = (matches!(course.mode, Mode::Race(_)) && course.goal(here).is_some_and(is_lost))
        .then_some("The ring is far behind you: {reset} goes back");
    floor
        .or(lost)
        .or(fighting(game))
        .or(lid)
        .or(braking(game))
        .or(hint)
        .or(aboard)
        .or(is_new.then(|| basic_move(game)))
        .or(reminder)
}

/// The two ways in which a newcomer overshoots: on down after letting go, and over a customer.
fn braking(game: &Noclip) -> Option<&'static str> {
    let (course, velocity) = (game.course(), game.velocity());
    let offset = course.goal(game.centre())? - game.centre();
    let is_sinking = game.phase() == Phase::Ejecting && game.centre().y < 0.0 && velocity.y < -8.0;
    let is_first_delivery = matches!(course.mode, Mode::Courier(_)) && course.progress().0 == 0;
    let is_rushing = offset.length() < NEARLY_THERE
        && velocity.dot(offset.normalize_or_zero()) > game.tuning().gentle_handover;
    if course.coach && is_sinking {
        Some("The throw must stop your dive first. Look up!")
    } else {
        (is_first_delivery && is_rushing && !course.is_rounds).then_some("Hold {back} to brake")
    }
}

fn basic_move(game: &Noclip) -> &'static str {
    let wanted = game.course().goal(game.centre()).map_or(35.0, |goal| goal.y);
    let is_deep_enough = game.throw_height(game.steering()).is_none_or(|height| height > wanted);
    let is_looking_up = game.camera().look.pitch > -0.3 && game.velocity().y > -5.0;
    let offset = game.course().goal(game.centre()).map(|goal| (goal - game.centre()).with_y(0.0));
    let is_behind =
        offset.is_some_and(|offset| offset.dot(game.camera().look.level_forward()) < -25.0);
    let is_close = offset.is_some_and(|offset| offset.length() < 45.0);
    match game.phase() {
        _ if is_behind => "The ring is behind you: turn with the {look}, or go back with {reset}",
        Phase::Clipping | Phase::Ejecting if game.is_inside() && is_close && is_deep_enough => {
            "It is close: let go, and hold {back} to go straight up"
        }
        Phase::Clipping if game.is_inside() && game.centre().y > 0.0 => {
            "Let go, and the wall throws you the way of the pink marks"
        }
        Phase::Clipping if game.is_inside() && is_deep_enough => "Now let go!",
        Phase::Clipping if game.is_inside() && is_looking_up => {
            "Look down and hold {forward} to dive deeper"
        }
        Phase::Clipping => "Keep holding: deeper throws you higher",
        Phase::Solid if game.is_touching() || game.centre().y < 0.6 => {
            "Hold {primary} to sink into the ground"
        }
        Phase::Solid
            if game.velocity().y < 0.0
                && game.forecast().impact.is_some_and(|(seconds, _)| seconds < 1.6) =>
        {
            "Hold {primary} before you land, to keep your speed"
        }
        _ => "Aim with the {look} and hold {forward} to steer",
    }
}

/// Most of it only until the first drone is down.
fn fighting(game: &Noclip) -> Option<&'static str> {
    let Mode::Combat(combat) = &game.course().mode else { return None };
    let nearest = combat.nearest(game.centre())?;
    let is_giant = nearest.is_giant();
    if is_giant && combat.in_reach(game).is_some() {
        Some(if game.phase() == Phase::Clipping { "Let go!" } else { "Tap {primary}!" })
    } else if !is_giant && nearest.at.distance(game.centre()) > ASTRAY {
        Some("The fight is far behind you: {reset} goes back")
    } else if game.course().progress().0 > 0 {
        None
    } else if is_giant && combat.threat(game).is_none_or(|seconds| seconds > IMMINENT) {
        Some("Throw yourself into it, hold {primary}, and let go at its heart")
    } else if combat.in_reach(game).is_some() {
        Some(if game.phase() == Phase::Clipping && combat.is_wound_up(game) {
            "Let go to strike!"
        } else {
            "Hold {primary} for a moment, to wind up"
        })
    } else if combat.threat(game).is_some() {
        Some("Hold {primary} until the circle has closed and gone")
    } else {
        Some("Dive, and throw yourself close to a drone. Hold {back} to brake")
    }
}
