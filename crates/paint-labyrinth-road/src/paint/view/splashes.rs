//! Particles for each event.

use oddmoves_core::glam::Vec3;
use oddmoves_core::{Colour, Status};
use oddmoves_shell::render::{Burst, Particles};

use super::{GOLD, colour_of};
use crate::paint::{Event, Paint, Pigment};

const ALL: [Pigment; 3] = [Pigment::Plain, Pigment::Bounce, Pigment::Speed];

fn spray(at: Vec3, colour: Colour, count: u32, scatter: f32) -> Burst {
    let usual = Burst {
        gravity: 14.0,
        slowing: 1.0,
        life: 0.6,
        size: (0.08, 0.02),
        streak: 0.02,
        ..Burst::default()
    };
    Burst {
        at,
        count,
        scatter,
        velocity: Vec3::Y * scatter * 0.6,
        colour: (colour, colour),
        ..usual
    }
}

pub fn answer(game: &Paint, events: &[Event], particles: &mut Particles) {
    let (painter, in_hand) = (game.painter(), colour_of(game.progress().pigment));
    let dust = Colour::hex(0xb8bcd0);
    if painter.ground.is_some_and(|(_, paint)| paint == Some(Pigment::Speed))
        && painter.velocity.length() > 7.0
    {
        particles.emit(spray(painter.feet, colour_of(Pigment::Speed), 2, 3.0));
    }
    for event in events {
        match *event {
            Event::Splatted(at, normal, ball) => {
                let (count, scatter) = if ball.is_droplet { (3, 1.5) } else { (26, 6.5) };
                particles.emit(Burst {
                    velocity: normal * scatter * 0.6,
                    ..spray(at + normal * 0.1, colour_of(ball.pigment), count, scatter)
                });
            }
            Event::Jumped | Event::Landed(4.0..) => {
                let puff = Burst {
                    at: painter.feet,
                    count: 7,
                    scatter: 2.2,
                    slowing: 0.1,
                    life: 0.4,
                    ..Burst::default()
                };
                particles.emit(Burst {
                    size: (0.06, 0.18),
                    colour: (dust.faded(0.8), dust.faded(0.0)),
                    ..puff
                });
            }
            Event::Bounced => {
                particles.emit(spray(painter.feet, colour_of(Pigment::Bounce), 20, 6.0))
            }
            Event::Refilled | Event::Swapped | Event::Respawned => {
                particles.emit(spray(painter.head(), in_hand, 12, 3.0))
            }
            Event::Found(pigment) => {
                particles.emit(spray(painter.head(), colour_of(pigment), 50, 6.0))
            }
            Event::Uncovered(at) => particles.emit(spray(at, GOLD, 20, 4.0)),
            Event::Collected(at) => ALL
                .into_iter()
                .for_each(|pigment| particles.emit(spray(at, colour_of(pigment), 20, 9.0))),
            Event::Ended(Status::Won) => {
                ALL.into_iter().for_each(|pigment| {
                    particles.emit(Burst {
                        life: 1.8,
                        ..spray(painter.head(), colour_of(pigment), 60, 11.0)
                    })
                });
            }
            _ => {}
        }
    }
}
