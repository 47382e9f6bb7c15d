//! Advice that follows what the player is doing.

use noclip::course::Mode;
use noclip::{Event, Noclip, Phase};
use oddmoves_core::DT;

/// After this many good throws, the basic move needs no more teaching.
const THROWS_TO_LEARN: u32 = 4;
const HINT_SECONDS: f32 = 7.0;

#[derive(Default)]
pub struct Coach {
    advice: Option<String>,
    good_throws: u32,
    seconds_lying: f32,
    seconds_on_goal: f32,
}

impl Coach {
    pub fn advice(&self) -> Option<&str> {
        self.advice.as_deref()
    }

    pub fn tick(&mut self, game: &Noclip, events: &[Event]) {
        self.good_throws +=
            u32::from(events.contains(&Event::Ejected) && game.velocity().length() > 18.0);
        self.seconds_lying = if game.is_touching() { self.seconds_lying + DT } else { 0.0 };
        let scored = events.iter().any(|event| matches!(event, Event::Scored(_)));
        self.seconds_on_goal = if scored { 0.0 } else { self.seconds_on_goal + DT };

        let course = game.course();
        let hint = course
            .waypoint()
            .and_then(|goal| goal.hint.as_deref())
            .filter(|_| self.seconds_on_goal < HINT_SECONDS);
        let basics = (course.coach && self.good_throws < THROWS_TO_LEARN).then(|| basic_move(game));
        let reminder = (self.seconds_lying > 2.5).then_some("Hold {primary} to sink, then let go");
        self.advice = fighting(game).or(hint).or(basics).or(reminder).map(String::from);
    }
}

fn basic_move(game: &Noclip) -> &'static str {
    let here = game.centre();
    let deep_enough = game.course().goal(here).map_or(14.0, |goal| goal.y * 0.35).max(9.0);
    match game.phase() {
        Phase::Clipping if game.is_inside() && (here.y > 0.0 || -here.y > deep_enough) => {
            "Now let go!"
        }
        Phase::Clipping => "Keep holding: deeper throws you higher",
        Phase::Solid if game.is_touching() || game.seconds() < 1.5 => {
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

/// Until the first drone is down.
fn fighting(game: &Noclip) -> Option<&'static str> {
    let Mode::Combat(combat) = &game.course().mode else { return None };
    if game.course().progress().0 > 0 {
        None
    } else if combat.in_reach(game).is_some() {
        Some(if game.phase() == Phase::Clipping {
            "Let go to strike!"
        } else {
            "Tap {primary} to strike!"
        })
    } else if combat.threat(game).is_some() {
        Some("Hold {primary} as the circle closes")
    } else {
        Some("Dive, and throw yourself close to a drone")
    }
}
