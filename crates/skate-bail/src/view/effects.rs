//! Feathers, dust, sparks and confetti.

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::{Colour, Status};
use oddmoves_shell::render::{Burst, Particles};

use super::birds::BLUE;
use super::{CORAL, CREAM, TEAL, YELLOW};
use crate::news::News;
use crate::{Cause, Event, Footing, SkateBail};

/// As a hat that has been won comes down on the bird.
pub fn crown(game: &SkateBail, particles: &mut Particles) {
    let (at, colour) = (game.centre() + Vec3::Y * 0.5, (YELLOW, CREAM));
    particles.emit(Burst { at, count: 24, size: (0.06, 0.0), colour, ..Burst::default() });
}

pub fn emit(game: &SkateBail, events: &[Event], particles: &mut Particles) {
    let (bird, wheels) = (game.centre(), game.board.centre - game.board.up * 0.28);
    let puff = |at, count, scatter, colour: Colour| Burst {
        at,
        count,
        scatter,
        radius: 0.25,
        size: (0.09, 0.0),
        colour: (colour, colour),
        ..Burst::default()
    };
    let feathers = |count, colour| Burst {
        gravity: 4.0,
        slowing: 0.15,
        life: 1.8,
        size: (0.035, 0.025),
        streak: 0.06,
        velocity: game.velocity() * 0.6,
        ..puff(bird, count, 8.0, colour)
    };
    if game.board.footing == Footing::Grinding && !game.is_bailed() {
        let velocity = game.velocity() * 0.5 + Vec3::Y * 2.0;
        let sparks = Burst { velocity, gravity: 14.0, life: 0.4, ..puff(wheels, 2, 3.0, YELLOW) };
        particles.emit(Burst { radius: 0.05, size: (0.03, 0.0), streak: 0.03, ..sparks });
    }
    if game.velocity().length() > game.tuning.push_speed + 3.0 && !game.is_under_glass() {
        // Air going by, clear of the way ahead.
        let round =
            Quat::from_axis_angle(game.velocity().normalize(), game.mission.seconds * 144.0);
        let aside = round * game.velocity().normalize().any_orthonormal_vector() * 2.6;
        let wind = puff(bird + game.velocity() * 0.3 + aside, 1, 0.0, CREAM.faded(0.5));
        let velocity = -game.velocity();
        particles.emit(Burst { velocity, life: 0.3, size: (0.02, 0.02), streak: 0.07, ..wind });
    }
    for news in &game.news {
        particles.emit(match *news {
            News::Popped(_) => Burst { streak: 0.05, ..puff(wheels, 24, 7.0, YELLOW) },
            News::Launched | News::EnteredTube | News::LeftTube => puff(bird, 14, 5.0, CREAM),
            News::Splashed(_) => Burst { gravity: 12.0, ..puff(bird, 30, 5.0, BLUE) },
            News::Checkpoint | News::Matched => puff(bird, 16, 5.0, TEAL),
            News::Flipped | News::Bumped(_) => {
                Burst { streak: 0.04, ..puff(bird, 16, 12.0, YELLOW) }
            }
            News::VacuumHit | News::VacuumSpat => feathers(20, CREAM),
            News::Wrecked(at, _) => puff(at, 4, 5.0, YELLOW),
            _ => continue,
        });
    }
    for event in events {
        let bursts = match *event {
            Event::Ollied | Event::Landed(_) => vec![puff(wheels, 10, 2.2, CREAM.faded(0.7))],
            Event::Flapped => vec![feathers(5, BLUE), feathers(3, CREAM)],
            Event::Bailed { cause: Cause::Chosen, .. } => vec![feathers(4, BLUE)],
            Event::Bailed { .. } => vec![feathers(18, BLUE), feathers(12, CREAM)],
            Event::Bumped(_) => vec![feathers(3, BLUE)],
            Event::Remounted { .. } | Event::Reset | Event::Dressed => {
                vec![puff(bird, 14, 3.0, CREAM)]
            }
            Event::Marked => vec![puff(wheels, 14, 3.0, TEAL)],
            Event::Collected(at) => vec![puff(at, 22, 6.0, YELLOW)],
            Event::Ended(Status::Won) => [YELLOW, CORAL, TEAL]
                .map(|colour| Burst { velocity: Vec3::Y * 9.0, ..feathers(40, colour) })
                .into(),
            _ => continue,
        };
        bursts.into_iter().for_each(|burst| particles.emit(burst));
    }
}
