//! Particles for each event.

use oddmoves_core::glam::Vec3;
use oddmoves_core::{Colour, Status};
use oddmoves_shell::render::{Burst, Particles};

use super::{GOLD, colour_of};
use crate::paint::world::sleepers::Kind;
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

fn confetti(at: Vec3, particles: &mut Particles) {
    ALL.into_iter().for_each(|pigment| particles.emit(spray(at, colour_of(pigment), 12, 6.0)));
}

/// What is asleep lets off a little of something, to be noticed by. A woken fountain plays.
fn hint_at_sleepers(game: &Paint, particles: &mut Particles) {
    let water = Colour::hex(0x4fb0f0);
    for (sleeper, life) in
        game.sleepers().filter(|(it, _)| it.at.distance(game.painter().feet) < 50.0)
    {
        let top = sleeper.at + Vec3::Y * sleeper.lift.map_or(2.7, |lift| lift.0);
        let rising = |colour: Colour, size: f32| Burst {
            at: sleeper.body().0 + Vec3::Y * sleeper.body().1,
            count: 1,
            velocity: Vec3::Y * 1.3,
            scatter: 0.35,
            slowing: 100.0,
            life: 2.6,
            size: (0.04, size),
            colour: (colour, colour.faded(0.0)),
            ..Burst::default()
        };
        match (sleeper.kind, life.awake) {
            (Kind::Fountain, Some(_)) => {
                particles.emit(Burst { life: 0.9, ..spray(top, water, 1, 3.2) })
            }
            (_, Some(_)) => {}
            _ if !game.ticks.is_multiple_of(30) => {}
            (Kind::Fountain, None) => {
                particles.emit(spray(sleeper.at + Vec3::Y * 0.7, water, 4, 3.0))
            }
            (Kind::Bell, None) => particles.emit(rising(GOLD, 0.3)),
            (Kind::Folk | Kind::Cat, None) => particles.emit(rising(Colour::hex(0x8a7ad0), 0.3)),
            (Kind::Birds, None) => {}
        }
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
    hint_at_sleepers(game, particles);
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
            Event::Rebounded(outward) => particles.emit(Burst {
                velocity: outward * 4.0,
                ..spray(painter.head(), colour_of(Pigment::Bounce), 20, 5.0)
            }),
            Event::Vaulted => {
                particles.emit(spray(painter.feet, colour_of(Pigment::Speed), 30, 9.0))
            }
            Event::Linked(links) => {
                particles.emit(spray(painter.feet, GOLD, 12 * links.min(3), 8.0))
            }
            Event::Woke(index) => confetti(game.course().sleepers[index].body().0, particles),
            Event::CaughtUp(at) | Event::Blushed(at) | Event::Fled(at) => confetti(at, particles),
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
