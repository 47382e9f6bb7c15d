//! Advice that follows what the player is doing.

use oddmoves_shell::Coach;

use super::LOW_OIL;
use crate::labyrinth::maze::Item;
use crate::labyrinth::{Event, Labyrinth, Phase};

pub fn watch(game: &Labyrinth, events: &[Event], coach: &mut Coach) {
    coach.time("moving", game.explorer().velocity.length() > 1.0);
    coach.count("map", matches!(game.phase(), Phase::Exploring) && game.is_surveying());
    coach.count("flares", events.contains(&Event::Flared));
    for event in events {
        let news = match event {
            Event::Took(Item::Key, _) => "You have the key. Find its gate",
            Event::Took(Item::Coin, _) if game.is_coached() => {
                "Coins buy help from the owl, on larger islands"
            }
            Event::Unlocked(_) => "The gate's lamp shares its oil. {reset} brings you back here",
            Event::Stung(_) => "It drank your oil! Wisps hear a run from further off",
            _ => continue,
        };
        coach.announce(news, 3.0);
    }
}

pub fn for_now(game: &Labyrinth, coach: &Coach) -> Option<&'static str> {
    let explorer = game.explorer();
    let gate = game.maze().gates.get(explorer.gates);
    match game.phase() {
        Phase::Growing(_) => Some("{interact} skips"),
        Phase::Lab(_) => Some("{primary} plants, {secondary} clears"),
        Phase::Shopping(_) => {
            Some("{forward} {back} choose, {interact} buys, {left} {right} leave")
        }
        Phase::Exploring if game.crack_nearby().is_some() && explorer.bombs > 0 => {
            Some("Press {interact} to set a bomb")
        }
        _ if game.is_at_shop() => Some("Press {interact} to trade with the owl"),
        _ if coach.tally("flares") < 2.0 && game.wisps().iter().any(|wisp| wisp.hunting > 0.0) => {
            Some("A wisp hunts you! Flare with {primary}, or outrun it")
        }
        _ if coach.news().is_some() => coach.news(),
        _ if game.crack_nearby().is_some() && game.fuse().is_none() => {
            Some("A bomb from the owl would open this wall")
        }
        _ if gate.is_some_and(|at| at.as_vec2().distance(explorer.at) < 2.0)
            && !explorer.has_key =>
        {
            Some("Locked. Its key lies on this side, in a dead end")
        }
        _ if explorer.oil < LOW_OIL => {
            Some("The oil is low. Walk, and look for a flask in a dead end")
        }
        _ => game.is_coached().then(|| lesson(game, coach)).flatten(),
    }
}

/// Each lesson has its turn, and gives way whether or not it was tried.
fn lesson(game: &Labyrinth, coach: &Coach) -> Option<&'static str> {
    match coach.tally("moving") {
        ..1.5 => Some("Walk with {move}. Reach the lighthouse in the east"),
        ..5.5 if game.seconds_running < 1.5 => Some("Hold {jump} to run. It burns oil faster"),
        ..9.5 if !coach.has_seen("flares") => {
            Some("Press {primary} to flare, and see over the hedges")
        }
        ..13.5 if !coach.has_seen("map") => Some("Hold {secondary} for the map"),
        _ => None,
    }
}
