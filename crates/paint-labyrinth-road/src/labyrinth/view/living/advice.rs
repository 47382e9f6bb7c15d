//! Advice among living hedges: the rule as it happens, and then the level's own hints.

use oddmoves_core::course::nearest;
use oddmoves_shell::Coach;

use crate::labyrinth::maze::SIDES;
use crate::labyrinth::search::Search;
use crate::labyrinth::view::LOW_OIL;
use crate::labyrinth::world::isle::Ground;
use crate::labyrinth::{Chore, Event, Good, Hedge, Labyrinth, Phase, on_ground, square};

/// Metres from a hint at which it shows.
const HINT_REACH: f32 = 3.2;
/// A verb is prompted until it has been used this often.
const LESSONS: f32 = 2.0;
/// A place that is more steps across than this may well have a way out.
const YARD: u32 = 8;

pub fn watch(game: &Labyrinth, events: &[Event], coach: &mut Coach) {
    coach.time("hooded", game.is_hooded());
    coach.streak("held", !game.is_hooded() && is_near(game, 2, Hedge::Wilting));
    let is_too_high = game.is_open(game.tile_ahead()) && !game.can_enter(game.tile_ahead());
    coach.streak("at a ledge", is_too_high);
    for event in events {
        coach.count("cuts", matches!(event, Event::Cut(_)));
        let news = match event {
            Event::Caught(at) if game.hedge(*at) == Hedge::None => {
                "The tide put you ashore, and spilt some oil"
            }
            Event::Caught(_) => "The hedge grew back. Green shoots warn you, and light stops them",
            Event::Lit(_) if game.land.is_voyage && game.living.tally.braziers == 1 => {
                "The brazier by each landmark shows its island. Hold {secondary} for the map"
            }
            Event::Lit(_) if game.is_coached() => {
                "A brazier shares its oil, and holds the hedges still for good"
            }
            Event::Stung(_) => "It drank your oil! Step off its line, or keep the lantern hooded",
            Event::Woke => "The lantern ran dry. The owl refilled it, for half your coins",
            _ => continue,
        };
        coach.announce(news, 3.5);
    }
}

fn is_near(game: &Labyrinth, reach: i32, hedge: Hedge) -> bool {
    square(game.explorer().tile(), reach).any(|at| game.hedge(at) == hedge)
}

/// Whether a wave has left her in a small yard that she has no means to open.
fn is_walled_in(game: &Labyrinth) -> bool {
    let mut has_hope = game.seeds() > 0 || game.owns(Good::Gloves) || game.living.sailing.is_some();
    Search::from(
        game.explorer().tile(),
        |at| game.is_open(at),
        |at, steps| {
            let mut beside = SIDES.into_iter().map(|side| game.plot(at + side));
            let is_stirring = |hedge| !matches!(hedge, Hedge::None | Hedge::Green);
            has_hope |= steps > YARD || at == game.land.end;
            has_hope |= beside.any(|it| {
                it.is_blossom || it.is_salty || it.ground == Ground::Flat || is_stirring(it.hedge)
            });
            has_hope
        },
    );
    !has_hope
}

pub fn for_now(game: &Labyrinth, coach: &Coach) -> Option<String> {
    let here = game.explorer().tile();
    let hints = game.land.hints.iter().map(|hint| (hint.at, hint.say.as_str()));
    let hint = nearest(hints, on_ground(game.explorer().at), HINT_REACH);
    let is_in_gap = matches!(game.hedge(here), Hedge::Stubble(_)) && !game.plot(here).is_firelit;
    let is_new = game.is_coached() || coach.tally("cuts") < LESSONS;
    let patience = if game.is_coached() { 0.0 } else { 1.5 };
    let is_spreading = || {
        square(here, 2)
            .any(|at| game.hedge(at) == Hedge::Fallow && game.next_hedge(at) == Hedge::Green)
    };
    let line = match game.chore() {
        _ if matches!(game.phase(), Phase::Shopping(_)) => {
            "{forward} {back} choose, {interact} buys, {left} {right} leave"
        }
        _ if game.is_surveying() => return None,
        _ if game.is_at_market() => "Press {interact} to trade with the owl",
        _ if coach.tally("held") > patience => {
            "Your light holds the hedges still. Hold {jump} to hood it"
        }
        _ if game.seeds() == 0 && !game.is_hooded() && !game.is_coached() && is_spreading() => {
            "It spreads only in the dark. Hold {jump}"
        }
        _ if coach.news().is_some() => coach.news()?,
        Some(Chore::Cut(_)) if game.is_coached() => {
            "Press {interact} to cut the blossom. The sparks show what will wilt"
        }
        _ if is_in_gap && !game.is_hooded() && !is_near(game, 5, Hedge::Wilting) => {
            "Shut in? Hold {jump}, and the hedge will put you back"
        }
        _ if is_walled_in(game) => {
            "Nothing here to cut. {reset} takes you back to the last brazier"
        }
        _ if is_in_gap && game.is_coached() => {
            "Wilt spreads to each hedge that it touches. Follow it, before they grow back"
        }
        _ if game.explorer().oil < LOW_OIL => {
            "The oil is low. A hooded lantern burns less, and a brazier has more"
        }
        _ if hint.is_some() => hint?,
        _ if coach.tally("at a ledge") > 0.7 => {
            "Too high. Steps will get you up, or a fallen hedge"
        }
        Some(Chore::Cut(_)) if is_new && !game.is_hooded() => "Press {interact} to cut",
        Some(Chore::Sow(at)) if game.hedge(at) == Hedge::Fallow => "Press {interact} to sow",
        _ => return None,
    };
    Some(line.into())
}
