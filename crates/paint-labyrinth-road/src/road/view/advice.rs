//! Advice that follows what the player is doing.

use oddmoves_shell::Coach;

use super::landing::has_target;
use crate::road::world::track::{Hint, Kind, Link};
use crate::road::{Event, Mode, Road};

/// After this many seconds of a move, it needs no more teaching.
const SECONDS_TO_LEARN: f32 = 6.0;

pub fn watch(game: &Road, _: &[Event], coach: &mut Coach) {
    coach.streak("still", game.speed().abs() < 1.0);
}

pub fn for_now<'a>(game: &'a Road, coach: &Coach) -> Option<&'a str> {
    let is_backward = game.forward().dot(game.ribbon().at(game.along()).forward()) < -0.3;
    if game.has_finished() || game.meeting.countdown > 0.0 {
        None
    } else if let Some(flight) = game.flight {
        let is_new_to_it = game.course().coach && game.feats.drops < 3 && flight.seconds > 0.4;
        (is_new_to_it && has_target(game))
            .then_some("Steer the target on to the road. Hold {back} to drop short")
    } else if is_backward && !game.is_roaming() {
        Some("Wrong way! Press {reset} to turn round")
    } else if game.can_go_to_the_start() && game.place().way != 0 {
        Some("Press {reset} to go straight back to the start")
    } else if coach.tally("still") > 2.0 {
        Some("Hold {forward} to drive")
    } else if let Some(hint) = hint(game) {
        Some(hint)
    } else if game.course().mode == Mode::Rush && game.distance() < 120.0 {
        Some("Each gate adds time. Go as far as you can")
    } else {
        (game.course().coach && !has_flights(game)).then(|| lesson(game)).flatten()
    }
}

/// What the level has to say of this stretch of road.
fn hint(game: &Road) -> Option<&str> {
    let place = game.place();
    let is_here = |hint: &&Hint| {
        hint.from.way == place.way && (0.0..hint.metres).contains(&(place.along - hint.from.along))
    };
    game.track()?.hints.iter().find(is_here).map(|hint| hint.say.as_str())
}

/// Such a level teaches flying, and takes drifting as known.
fn has_flights(game: &Road) -> bool {
    let mut sections = game.track().into_iter().flat_map(|track| &track.ways[0].sections);
    sections.any(|section| section.kind == Kind::Gap)
        || game.track().is_some_and(|track| track.links.iter().any(Link::is_drop))
}

fn lesson(game: &Road) -> Option<&'static str> {
    let kart = game.kart();
    let bend = game.ribbon().at(game.along() + 25.0).curvature * 130.0;
    let is_new_to_boosting = game.seconds_boosting < SECONDS_TO_LEARN;
    match kart.drift {
        _ if game.distance() < 60.0 => {
            Some("Hold {forward} to drive, and steer with {left} {right}")
        }
        Some(drift)
            if bend * drift.side < 0.2
                && drift.seconds > 1.5
                && game.seconds_drifting < SECONDS_TO_LEARN * 3.0 =>
        {
            Some("Let go of {jump} as the bend ends, for a kick")
        }
        // On straights only, so that it never crowds out the lesson on drifting.
        None if is_new_to_boosting
            && bend.abs() < 1.0
            && (kart.boost > 0.35 || kart.is_boosting) =>
        {
            Some("Hold {primary} to boost")
        }
        _ if game.seconds_drifting > SECONDS_TO_LEARN && !is_new_to_boosting => None,
        Some(drift) if drift.side > 0.0 => {
            Some("Keep holding {jump} and tap {left} to widen, {right} to tighten")
        }
        Some(_) => Some("Keep holding {jump} and tap {right} to widen, {left} to tighten"),
        None if bend > 1.0 => Some("Steer {right} and hold {jump} to drift"),
        None if bend < -1.0 => Some("Steer {left} and hold {jump} to drift"),
        None => None,
    }
}
