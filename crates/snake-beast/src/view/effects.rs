//! Motes on the wind, sparks, rubble, and the camera's kick.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_core::procgen::Rng;
use oddmoves_shell::render::{Burst, Particles, Shake};

use super::biomes::Palette;
use super::paint::{AQUA, CREAM, HONEY, ROSE};
use super::wilds::{FLAME, LIME};
use crate::{Event, SnakeBeast};

pub struct Effects {
    rng: Rng,
    pub palette: Palette,
    pub shake: Shake,
}

fn sparks(at: Vec2, count: u32, scatter: f32, colour: Colour) -> Burst {
    let (at, colour) = (at.extend(0.3), (colour, colour.faded(0.0)));
    Burst {
        at,
        count,
        scatter,
        colour,
        life: 0.9,
        size: (0.14, 0.03),
        slowing: 0.2,
        glowing: true,
        ..Burst::default()
    }
}

impl Effects {
    pub fn new(palette: Palette) -> Self {
        Self { rng: Rng::new(6), palette, shake: Shake::default() }
    }

    pub fn tick(&mut self, game: &SnakeBeast, events: &[Event], particles: &mut Particles) {
        self.shake.tick();
        self.drift_motes(game, particles);
        self.shed(game, particles);
        events.iter().for_each(|event| self.answer(*event, game, particles));
    }

    fn drift_motes(&mut self, game: &SnakeBeast, particles: &mut Particles) {
        let camera = game.camera();
        for attempt in 0..30 {
            let at = camera.centre
                + Vec2::new(self.rng.signed(), self.rng.signed() * 0.6) * camera.height;
            let air = game.air_at(at);
            let mote = Burst {
                at: at.extend(-0.3),
                slowing: 9.0,
                ..sparks(at, 1, 0.4, self.palette.blossom)
            };
            if game.cave().clearance(at) < 0.0 {
                continue;
            } else if air.length() > 1.0 && (attempt as f32) < air.length().powi(2) * 0.6 {
                let colour = (CREAM, AQUA.faded(0.0));
                particles.emit(Burst {
                    velocity: air.extend(0.0),
                    streak: 0.2,
                    life: 0.7,
                    size: (0.05, 0.11),
                    colour,
                    ..mote
                });
            } else if attempt < 3 && game.wilds.is_under_water(at) {
                particles.emit(Burst {
                    life: 0.8,
                    size: (0.05, 0.16),
                    velocity: Vec2::Y.extend(0.0) * 2.5,
                    ..mote
                });
            } else if attempt == 0 {
                particles.emit(Burst { life: 3.0, size: (0.0, 0.13), gravity: -0.1, ..mote });
            }
        }
    }

    /// A dash leaves a wake, and fur rubs dust off the walls that press it.
    fn shed(&mut self, game: &SnakeBeast, particles: &mut Particles) {
        let (beast, head) = (game.beast(), game.beast().head);
        if head.is_dashing() {
            let velocity = (-head.velocity * 0.4).extend(0.0);
            particles.emit(Burst {
                at: head.at.extend(-2.0),
                radius: 1.6,
                velocity,
                streak: 0.12,
                life: 0.4,
                ..sparks(head.at, 3, 1.0, AQUA)
            });
        }
        let bone = beast.bones[self.rng.below(beast.bones.len())];
        for (flank, side) in bone.flanks.into_iter().zip([1.0, -1.0]) {
            if flank < bone.resting * 0.6 && head.velocity.length() > 2.0 {
                let at = bone.record.at + bone.record.forward().perp() * flank * side;
                particles.emit(Burst { size: (0.08, 0.02), ..sparks(at, 1, 2.0, HONEY) });
            }
        }
    }

    fn answer(&mut self, event: Event, game: &SnakeBeast, particles: &mut Particles) {
        let head = game.beast().head;
        let (burst, kick) = match event {
            Event::Dashed => (sparks(head.at, 10, 7.0, AQUA), 0.06),
            Event::Popped(chain) => (
                Burst { streak: 0.06, ..sparks(head.at, 20 + chain.min(4) * 8, 16.0, HONEY) },
                0.14,
            ),
            Event::Burnt(at) => {
                (Burst { radius: 1.2, gravity: -6.0, ..sparks(at, 30, 6.0, FLAME) }, 0.06)
            }
            Event::Caught(at) => (sparks(at, 40, 12.0, LIME), 0.05),
            Event::Unveiled(at) => {
                (Burst { gravity: 5.0, ..sparks(at, 30, 7.0, self.palette.moss) }, 0.05)
            }
            Event::Woke(at) => (sparks(at, 16, 8.0, CREAM), 0.0),
            Event::Bitten(at) => (Burst { streak: 0.06, ..sparks(at, 50, 18.0, CREAM) }, 0.5),
            Event::Puffed(true) => {
                (Burst { radius: 1.5, ..sparks(head.at, 20, 10.0, CREAM) }, 0.08)
            }
            Event::Ate(at) => (sparks(at, 26, 10.0, HONEY), 0.03),
            Event::Found(at) | Event::Unlocked(at) => (sparks(at, 34, 12.0, AQUA), 0.04),
            Event::BlownAway(at) => (sparks(at, 20, 9.0, CREAM), 0.15),
            Event::Stung(at) => (Burst { streak: 0.05, ..sparks(at, 30, 16.0, ROSE) }, 0.35),
            Event::CameHome => (Burst { life: 2.0, ..sparks(head.at, 40, 18.0, HONEY) }, 0.0),
            Event::Changed | Event::Respawned => {
                (Burst { radius: 2.0, ..sparks(head.at, 50, 12.0, CREAM) }, 0.0)
            }
            Event::Shoved(at) => {
                (Burst { radius: 1.5, ..sparks(at, 20, 5.0, self.palette.moss) }, 0.2)
            }
            Event::Smashed(at) => {
                let (rubble, velocity) = (Colour::hex(0x8a6558), (head.velocity * 0.5).extend(0.0));
                let burst = Burst {
                    radius: 1.4,
                    velocity,
                    gravity: 14.0,
                    size: (0.45, 0.1),
                    ..sparks(at, 26, 9.0, rubble)
                };
                particles.emit(Burst { glowing: false, colour: (rubble, rubble), ..burst });
                (Burst { streak: 0.05, ..sparks(at, 40, 20.0, HONEY) }, 0.4)
            }
            _ => return,
        };
        particles.emit(burst);
        self.shake.kick(kick * 1.6);
    }
}
