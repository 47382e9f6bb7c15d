//! Advice that follows what the player is doing.

use oddmoves_core::course::nearest;
use oddmoves_core::glam::Vec3;
use oddmoves_shell::Coach;

use super::guide;
use crate::news::News;
use crate::world::carrier::Carrier;
use crate::world::mission::Task;
use crate::world::vacuum::Mood;
use crate::{Event, Footing, Goal, SkateBail};

/// Metres within which a thing, or a level's hint, is spoken of.
const NEAR: f32 = 9.0;

pub fn watch(game: &SkateBail, events: &[Event], coach: &mut Coach) {
    coach.count("ollied", events.contains(&Event::Ollied));
    coach.count("flapped", events.contains(&Event::Flapped));
    coach.count("flipped", game.board.air.flip.is_some());
    coach.count("remounted", events.iter().any(|it| matches!(it, Event::Remounted { .. })));
    coach.count("struck", game.news.contains(&News::Flipped));
    coach.count("tubed", game.news.contains(&News::LeftTube));
}

pub fn for_now(game: &SkateBail, coach: &Coach) -> Option<String> {
    let undone = game.tasks().into_iter().find(|task| !task.is_done());
    let too_soon = undone.filter(|_| game.mission.is_in_nest).map(|Task { name, done, of }| {
        format!("The nest comes last. {name}: {done} / {of}. {{interact}} gets back on")
    });
    let is_passed =
        |at: Vec3| (game.centre() - at).dot(game.camera.look.level_forward()) > NEAR / 2.0;
    let hints = game
        .park
        .hint
        .iter()
        .filter(|hint| !is_passed(hint.at) && !game.is_past_a_letter(hint.at))
        .map(|hint| (hint.at, hint.say.as_str()));
    let hint = nearest(hints, game.centre(), NEAR)
        .filter(|_| game.mission.seconds > 0.0 || !game.level.coach);
    let advice = match game.park.crash > 0 {
        true => for_a_crash(game, hint),
        false if game.is_under_glass() => for_pinball(game, coach),
        // In the air a prompt moves up, clear of the shadow, and would cover the letter.
        false if is_leaping_at_a_letter(game) => None,
        false => urgent(game).or(hint).or_else(|| next_step(game, coach)),
    };
    too_soon.or(advice.map(String::from))
}

/// There is no getting back on, so none of the usual advice holds.
fn for_a_crash<'a>(game: &SkateBail, hint: Option<&'a str>) -> Option<&'a str> {
    let is_aiming = game.wreck.down().next().is_none() && game.velocity().length() > 2.0;
    match (game.is_bailed(), game.wreck.is_under_way()) {
        (false, false) => Some("{forward} to push off, then {interact} to tuck"),
        (false, true) => Some("{interact} to tuck: only a ball knocks things over"),
        (true, _) => hint.or(is_aiming.then_some("{left} and {right} steer, even in the air")),
    }
}

fn is_leaping_at_a_letter(game: &SkateBail) -> bool {
    let is_near =
        matches!(game.goal(), Some(Goal::Letter(at)) if at.distance(game.centre()) < NEAR);
    is_near && !game.is_bailed() && game.board.footing == Footing::Air
}

fn for_pinball(game: &SkateBail, coach: &Coach) -> Option<&'static str> {
    match game.unlit_bumpers().count() {
        _ if !coach.has_seen("struck") => {
            Some("{jump} flips, when a flipper shines. {left} {right} lean")
        }
        0 => Some("All lit! Flip, and lean for the yellow tube"),
        1 | 2 => Some("Lean with {left} {right} at the red bumpers, going up or down"),
        _ => None,
    }
}

/// What matters more than a level's own hints.
fn urgent(game: &SkateBail) -> Option<&'static str> {
    let is_near = |at: Vec3| at.distance(game.centre()) < NEAR;
    let is_home = game.mission.is_nest_open && game.level.nest.is_some_and(is_near);
    let is_sprawling = game.is_bailed() && game.tuck().is_none();
    let is_diving = game.tuck().is_some_and(|tuck| !tuck.has_rolled) || game.is_plunging();
    let mood =
        game.vacuum.as_ref().filter(|it| it.at.distance(game.centre()) < 16.0).map(|it| it.mood);
    Some(match game.board.footing {
        _ if game.is_bailed() && is_home => "Roll into the nest with {move}",
        _ if game.goal().is_some_and(|goal| guide::has_fallen(game, goal.at())) => {
            "{reset} takes you back up"
        }
        _ if is_sprawling => "{interact} gets back on",
        _ if is_diving => return None,
        _ if game.is_bailed() && matches!(game.goal(), Some(Goal::Letter(at)) if is_near(at)) => {
            "Letters count only on the board. {interact} gets back on"
        }
        _ if game
            .park
            .checkpoints
            .iter()
            .any(|it| is_near(it.at) && game.is_past_a_letter(it.at)) =>
        {
            "You have missed a letter. {reset} goes back for another try"
        }
        _ if game.is_bailed() => return None,
        _ if game.carrier == Some(Carrier::Vacuum) => "{move} drives Gulp, {jump} springs off",
        Footing::Grinding => "{left} and {right} keep the needle in the middle",
        Footing::Manual => "{forward} and {back} keep the needle in the middle",
        _ if mood == Some(Mood::Revving) => "Carve out of the red, or {jump} onto its lid",
        _ => return None,
    })
}

fn next_step(game: &SkateBail, coach: &Coach) -> Option<&'static str> {
    let (level, mission, board) = (&game.level, &game.mission, &game.board);
    let is_near = |at: Vec3| at.distance(game.centre()) < NEAR;
    let is_ahead = |at: Vec3| is_near(at) && (at - game.centre()).dot(board.forward) > 0.0;
    let mut crumbs = level.crumbs.iter().zip(&mission.crumbs);
    let mut dominoes = level.dominoes.iter().zip(&mission.toppled);
    let has_quarry = crumbs.any(|(at, got)| !got && is_near(*at))
        || dominoes.any(|(domino, got)| !got && is_near(domino.at))
        || game.wreck.pieces.iter().any(|it| !it.is_down && is_ahead(game.pose_of(it).translation));
    let is_at_tube = game.room.tubes.iter().any(|tube| is_ahead(tube.points[0]));
    let is_at_rail = matches!(game.goal(), Some(Goal::Rail(end)) if is_near(end));
    let is_dawdling = game.velocity().length() < 6.5;
    Some(match board.footing {
        _ if game.carrier.is_some() => return None,
        // The nest wants a ball.
        _ if game.is_plunging() && mission.is_nest_open => return None,
        _ if game.is_plunging() => "Let go of {interact} to get back on",
        _ if game.is_bailed() && (is_dawdling || !coach.has_seen("remounted")) => {
            "{move} rolls, {jump} hops, {interact} gets back on"
        }
        _ if game.is_bailed() => return None,
        _ if mission.is_nest_open && level.nest.is_some_and(is_near) => {
            "{interact} to bail into the nest!"
        }
        _ if has_quarry => "{interact} to bail, and roll in",
        _ if is_at_tube && !coach.has_seen("tubed") => "{interact} to tuck, and roll into the tube",
        _ if game.is_at_hat_stand() && game.is_still() => "{secondary} tries on another hat",
        _ if mission.seconds == 0.0 && (level.coach || game.park.walls.is_none()) => {
            "{forward} pushes, {left} {right} carve, {back} brakes"
        }
        Footing::Rolling if is_at_rail => "{jump} to ollie, and come down on it",
        _ if !level.coach || mission.is_nest_open => return None,
        _ if game.is_still() && game.can_mark() => {
            "{forward} pushes. {secondary} sets a reset point, {reset} returns"
        }
        _ if !coach.has_seen("ollied") => "{jump} to ollie",
        Footing::Air if !coach.has_seen("flapped") => "{jump} again to flap higher",
        Footing::Air if !coach.has_seen("flipped") => "{primary} flips, {secondary} grabs",
        _ => "Follow the arrows, and jump at the yellow ones",
    })
}

#[cfg(test)]
mod tests {
    use oddmoves_core::{Run, Status};

    use super::*;

    #[test]
    fn a_crash_shows_its_hint_and_never_offers_a_way_back_on() {
        let mut run = Run::<SkateBail>::open("domino-effect", 1, Default::default()).unwrap();
        let (mut bot, mut said) = (crate::Bot::default(), Vec::new());
        while run.play(&mut bot, 1) == Status::Playing {
            said.extend(for_now(&run.game, &Coach::default()));
        }
        assert!(said.iter().any(|line| line.contains("ringed domino")));
        assert!(!said.iter().any(|line| line.contains("back on")));
    }
}
