//! Advice that follows what the player is doing.

use oddmoves_shell::Coach;

use crate::road::{Event, Mode, Road};

/// After this many seconds of a move, it needs no more teaching.
const SECONDS_TO_LEARN: f32 = 6.0;

pub fn watch(game: &Road, _: &[Event], coach: &mut Coach) {
    coach.streak("still", game.speed().abs() < 1.0);
}

pub fn for_now(game: &Road, coach: &Coach) -> Option<&'static str> {
    let is_backward = game.forward().dot(game.ribbon().at(game.along()).forward()) < -0.3;
    if is_backward {
        Some("Wrong way! Press {reset} to turn round")
    } else if coach.tally("still") > 2.0 {
        Some("Hold {forward} to drive")
    } else if game.course().mode == Mode::Rush && game.distance() < 120.0 {
        Some("Each gate adds time. Go as far as you can")
    } else {
        game.course().coach.then(|| lesson(game)).flatten()
    }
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
            Some("Let go of {jump} as the bend ends")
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
