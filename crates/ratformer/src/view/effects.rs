//! Dust, crumbs, bubbles and draughts, and the kick of the camera.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, ramp};
use oddmoves_core::{Colour, DT, Status};
use oddmoves_shell::render::{Burst, Particles, Shake};

use super::goals::FLAG_ASIDE;
use super::paint::{CHEDDAR, COCOA, CREAM, LEAF, PINK, SKY, TOMATO, TOY_COLOURS};
use crate::{Event, Mishap, Ratformer, SPLAT_SPEED};

/// Fans and stoves further off than this give off nothing.
const NEARBY: f32 = 35.0;

#[derive(Default)]
pub struct Effects {
    ticks: u32,
    pub shake: Shake,
    /// 1 just after a cheese, and fading.
    pub relish: f32,
}

impl Effects {
    pub fn tick(&mut self, game: &Ratformer, events: &[Event], particles: &mut Particles) {
        self.ticks += 1;
        self.shake.tick();
        self.relish *= 1.0 - ease(0.12, DT);
        let (rat, here) = (game.rat(), game.rat().rail.centre);
        let feet = here.with_y(rat.body.bounds().0.y);
        for event in events {
            match *event {
                Event::Puffed if rat.is_grounded() => ring(particles, feet, 4.0, CREAM),
                Event::Exhaled | Event::RanOutOfAir => particles.emit(Burst {
                    velocity: rat.rail.facing * 5.0 + rat.body.velocity(),
                    count: 6,
                    ..dust(rat.rail.head() + Vec3::Y * 0.4, CREAM)
                }),
                Event::Landed(speed) if speed > 4.0 => {
                    ring(particles, feet, speed * 0.55, CREAM);
                    self.shake.kick(ramp(SPLAT_SPEED, 22.0, speed));
                }
                Event::Splashed(speed) if speed > 2.0 => {
                    particles.emit(Burst { count: 24, ..confetti(here, SKY.mix(CREAM, 0.6)) })
                }
                Event::Ate(at) | Event::Fetched(at) => {
                    self.relish = 1.0;
                    particles.emit(confetti(at, CHEDDAR));
                }
                Event::Checkpoint(at) => {
                    particles.emit(confetti(at + FLAG_ASIDE + Vec3::Y * 1.5, LEAF))
                }
                Event::Shoved(at) | Event::Slammed(at) | Event::CatSwiped(at) => {
                    ring(particles, at, 14.0, CREAM);
                    self.shake.kick(ramp(12.0, 2.0, at.distance(here)));
                }
                Event::Mishap(Mishap::Popped) | Event::Ended(Status::Won) => {
                    self.shake.kick(0.8);
                    for colour in TOY_COLOURS {
                        particles.emit(Burst { scatter: 9.0, life: 1.2, ..confetti(here, colour) });
                    }
                }
                Event::Bounced(chain) => {
                    let colour = TOY_COLOURS[chain as usize % TOY_COLOURS.len()].mix(CREAM, 0.4);
                    ring(particles, feet, 12.0, colour);
                    particles.emit(Burst { count: 10, glowing: true, ..confetti(feet, CHEDDAR) });
                }
                Event::Smashed(at) => {
                    for colour in [CREAM, SKY] {
                        particles.emit(Burst {
                            scatter: 9.0,
                            size: (0.3, 0.2),
                            life: 1.2,
                            ..confetti(at, colour)
                        });
                    }
                    self.shake.kick(ramp(25.0, 5.0, at.distance(here)) * 0.6);
                }
                Event::Thudded(at) => ring(particles, at, 6.0, CREAM),
                Event::Fed(at) => particles.emit(Burst {
                    count: 10,
                    scatter: 2.0,
                    ..confetti(at + Vec3::Y * 0.6, CHEDDAR)
                }),
                Event::Starched => particles.emit(Burst {
                    count: 20,
                    radius: 1.5,
                    velocity: Vec3::Y * 9.0,
                    size: (0.3, 0.7),
                    ..dust(here, Colour::WHITE)
                }),
                Event::Mishap(Mishap::Fell) => {
                    self.shake.kick(0.7);
                    particles.emit(Burst {
                        count: 10,
                        glowing: true,
                        ..confetti(here + Vec3::Y, CHEDDAR)
                    });
                }
                Event::Mishap(_) => particles.emit(Burst {
                    count: 24,
                    velocity: Vec3::Y * 3.0,
                    size: (0.2, 0.6),
                    ..dust(here, COCOA)
                }),
                Event::Respawned => ring(particles, here, 5.0, CREAM),
                _ => {}
            }
        }
        if self.ticks.is_multiple_of(9) && rat.is_grounded() && rat.pace().length() > 4.0 {
            particles.emit(Burst { count: 1, size: (0.06, 0.2), ..dust(feet, CREAM) });
        }
        if rat.raspberry.is_blowing() {
            let (at, velocity) = (here - rat.raspberry.way * 0.6, rat.raspberry.way * -4.0);
            particles.emit(Burst {
                count: 2,
                velocity,
                scatter: 2.0,
                size: (0.12, 0.4),
                life: 0.35,
                ..dust(at, PINK.mix(CREAM, 0.6))
            });
        }
        if self.ticks.is_multiple_of(3) {
            ambience(game, particles);
        }
    }
}

fn ambience(game: &Ratformer, particles: &mut Particles) {
    let (house, here) = (game.house(), game.rat().rail.centre);
    for fan in house.draughts.iter().filter(|fan| fan.at.distance(here) < NEARBY) {
        particles.emit(Burst {
            at: fan.at + fan.reach.normalize_or_zero(),
            radius: fan.radius.0 * 0.9,
            count: 2,
            velocity: fan.reach / 1.2,
            scatter: 0.2,
            slowing: 100.0,
            life: 1.2,
            size: (0.05, 0.025),
            streak: 0.1,
            colour: (Colour::WHITE.faded(0.9), Colour::WHITE.faded(0.3)),
            ..Burst::default()
        });
    }
    for hob in house.hobs.iter().filter(|hob| hob.at.distance(here) < NEARBY) {
        let (at, radius) = (hob.at, hob.size().z / 2.0);
        let colour = (CHEDDAR, TOMATO.faded(0.0));
        let ember = Burst {
            at,
            radius,
            count: 1,
            colour,
            size: (0.07, 0.03),
            glowing: true,
            ..Burst::default()
        };
        particles.emit(Burst { velocity: Vec3::Y * 3.0, life: 1.0, ..ember });
    }
    if house.is_wet(here + Vec3::Y) {
        particles.emit(Burst {
            count: 1,
            radius: 0.6,
            gravity: -14.0,
            size: (0.04, 0.1),
            ..dust(here, Colour::WHITE)
        });
    }
}

fn dust(at: Vec3, colour: Colour) -> Burst {
    let colour = (colour.faded(0.75), colour.faded(0.0));
    Burst {
        at,
        colour,
        scatter: 1.0,
        slowing: 0.12,
        life: 0.5,
        size: (0.1, 0.3),
        ..Burst::default()
    }
}

fn confetti(at: Vec3, colour: Colour) -> Burst {
    let (velocity, colour) = (Vec3::Y * 3.5, (colour, colour));
    Burst {
        at,
        velocity,
        colour,
        scatter: 4.5,
        gravity: 12.0,
        life: 0.8,
        size: (0.11, 0.03),
        ..Burst::default()
    }
}

/// Dust thrown out along the ground.
fn ring(particles: &mut Particles, at: Vec3, speed: f32, colour: Colour) {
    for step in 0..12_u8 {
        let (z, x) = (f32::from(step) * 0.524).sin_cos();
        let out = Vec3::new(x, 0.1, z);
        particles.emit(Burst { count: 1, velocity: out * speed, ..dust(at + out * 0.6, colour) });
    }
}
