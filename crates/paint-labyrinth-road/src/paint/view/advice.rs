//! Advice that follows what the player is doing.

use oddmoves_core::course::nearest;
use oddmoves_shell::Coach;

use super::hud::star_warmth;
use crate::paint::{Event, Paint, Pigment};

const HINT_REACH: f32 = 5.5;

pub fn watch(game: &Paint, events: &[Event], coach: &mut Coach) {
    for event in events {
        match event {
            Event::Found(Pigment::Bounce) => {
                coach.announce("Blue paint bounces! {interact} changes back", 3.5)
            }
            Event::Found(Pigment::Speed) => {
                coach.announce("Orange paint is fast! {interact} changes back", 6.0)
            }
            Event::Swapped | Event::Shot => coach.drop_news_within(2.5),
            Event::Bumped if game.progress().shots < 4 => {
                coach.announce("Something is in the way. Paint it with {primary}", 2.5)
            }
            Event::Fell if game.progress().falls <= 2 => {
                coach.announce("Step only where you have painted", 3.0)
            }
            _ => {}
        }
    }
}

pub fn for_now<'a>(game: &'a Paint, coach: &Coach) -> Option<&'a str> {
    let progress = game.progress();
    let hints = game.course().hints.iter().map(|(at, say)| (*at, say.as_str()));
    let hint = nearest(hints, game.painter().feet, HINT_REACH);
    let dry = (progress.paint == 0)
        .then_some("Out of paint: find a pot, or go back to the last with {reset}");
    let star = (star_warmth(game) > if progress.tokens_collected() == 0 { 0.25 } else { 0.7 })
        .then_some("A star is hidden near here. Splash about to find it");
    dry.or(coach.news()).or(hint).or(star)
}
