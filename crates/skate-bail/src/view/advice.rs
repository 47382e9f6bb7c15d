//! Advice that follows what the player is doing.

use oddmoves_core::glam::Vec3;
use oddmoves_shell::Coach;

use crate::world::mission::Task;
use crate::{Event, Footing, Goal, SkateBail};

pub fn watch(game: &SkateBail, events: &[Event], coach: &mut Coach) {
    coach.count("ollied", events.contains(&Event::Ollied));
    coach.count("flapped", events.contains(&Event::Flapped));
    coach.count("flipped", game.board.air.flip.is_some());
}

pub fn for_now(game: &SkateBail, coach: &Coach) -> Option<String> {
    let undone = game.tasks().into_iter().find(|task| !task.is_done());
    let too_soon = undone.filter(|_| game.mission.is_in_nest).map(|Task { name, done, of }| {
        format!("The nest comes last. {name}: {done} / {of}. {{interact}} gets back on")
    });
    too_soon.or_else(|| next_step(game, coach).map(String::from))
}

fn next_step(game: &SkateBail, coach: &Coach) -> Option<&'static str> {
    let (level, mission, board) = (&game.level, &game.mission, &game.board);
    let is_near = |at: Vec3| at.distance(game.centre()) < 9.0;
    let mut crumbs = level.crumbs.iter().zip(&mission.crumbs);
    let mut dominoes = level.dominoes.iter().zip(&mission.toppled);
    let has_quarry = crumbs.any(|(at, got)| !got && is_near(*at))
        || dominoes.any(|(domino, got)| !got && is_near(domino.at));
    let is_home = mission.is_nest_open && level.nest.is_some_and(is_near);
    let is_at_rail = matches!(game.goal(), Some(Goal::Rail(end)) if is_near(end));
    Some(match board.footing {
        _ if game.is_bailed() && is_home => "Roll into the nest with {move}",
        _ if game.is_bailed() => "{move} rolls, {jump} hops, {interact} gets back on",
        _ if is_home => "{interact} to bail into the nest!",
        _ if has_quarry => "{interact} to bail, and roll in",
        Footing::Grinding => "{left} and {right} keep the needle in the middle",
        Footing::Manual => "{forward} and {back} keep the needle in the middle",
        _ if game.is_at_hat_stand() && game.is_still() => "{secondary} tries on another hat",
        _ if mission.seconds == 0.0 => "{forward} pushes, {left} {right} carve, {back} brakes",
        Footing::Rolling if is_at_rail => "{jump} to ollie, and come down on it",
        _ if !level.coach || mission.is_nest_open => return None,
        _ if game.is_still() => "{forward} pushes. {secondary} sets a reset point, {reset} returns",
        _ if !coach.has_seen("ollied") => "{jump} to ollie, best at the top of a ramp",
        Footing::Air if !coach.has_seen("flapped") => "{jump} again to flap higher",
        Footing::Air if !coach.has_seen("flipped") => "{primary} flips, {secondary} grabs",
        _ => "Follow the arrows. Land on a pencil to grind it",
    })
}
