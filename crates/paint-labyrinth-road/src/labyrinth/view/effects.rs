//! Sparks, leaves, fireflies and the camera's shake.

use oddmoves_core::glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Colour, Status};
use oddmoves_shell::render::{Burst, Particles, Shake};

use super::things::wisp_colour;
use super::{AMBER, ROSE, WISP, gate_colour};
use crate::labyrinth::maze::Item;
use crate::labyrinth::world::darters::Habit;
use crate::labyrinth::{Event, Labyrinth, on_ground, tile_at};

pub struct Effects {
    rng: Rng,
    pub shake: Shake,
}

fn sparks(at: Vec2, colour: Colour, count: u32, scatter: f32) -> Burst {
    let (at, colour) = (on_ground(at) + Vec3::Y * 0.7, (colour, colour.faded(0.0)));
    let size = (0.11, 0.02);
    Burst {
        at,
        count,
        scatter,
        colour,
        size,
        slowing: 0.2,
        life: 0.8,
        glowing: true,
        ..Burst::default()
    }
}

fn leaves(at: IVec2, colour: Colour, count: u32) -> Burst {
    let flutter = sparks(at.as_vec2(), colour, count, 3.5);
    Burst { velocity: Vec3::Y * 2.0, gravity: 2.0, size: (0.13, 0.06), ..flutter }
}

/// The same burst, over whatever terrace is under it.
fn raised(game: &Labyrinth, burst: Burst) -> Burst {
    Burst { at: game.on_land(burst.at.xz()) + Vec3::Y * burst.at.y, ..burst }
}

impl Effects {
    pub fn new() -> Self {
        Self { rng: Rng::new(1), shake: Shake::default() }
    }

    pub fn tick(&mut self, game: &Labyrinth, events: &[Event], particles: &mut Particles) {
        let (here, gates) = (game.explorer().at, game.explorer().gates);
        let is_near = |at: IVec2| at.as_vec2().distance(here) < 14.0;
        self.shake.tick();
        for event in events {
            let (burst, shake) = match *event {
                Event::Took(Item::Key, _) => (sparks(here, gate_colour(gates), 40, 6.0), 0.03),
                Event::Took(Item::Chest, _) => (sparks(here, AMBER, 70, 8.0), 0.05),
                Event::Cut(at) => (leaves(at, Colour::hex(0xff8fc4), 26), 0.04),
                Event::Sowed(at) | Event::Caught(at) => {
                    (leaves(at, Colour::hex(0x9dff6b), 26), 0.05)
                }
                Event::Fell(at) if is_near(at) => (leaves(at, Colour::hex(0xff9a2e), 3), 0.0),
                Event::Lit(at) => (sparks(at.as_vec2(), AMBER, 60, 8.0), 0.05),
                Event::Struck(at) => (sparks(at, WISP, 30, 7.0), 0.08),
                Event::Startled(at) => (leaves(tile_at(at), Colour::hex(0xb08a58), 14), 0.0),
                Event::Watered(at) => {
                    (Burst { gravity: 9.0, ..sparks(at, Colour::hex(0x6fd0ff), 70, 10.0) }, 0.0)
                }
                Event::Took(..) | Event::Bought(_) | Event::Traded(_) | Event::Seeded => {
                    (sparks(here, AMBER, 14, 4.0), 0.0)
                }
                Event::Unlocked(at) => (sparks(at.as_vec2(), gate_colour(gates - 1), 50, 7.0), 0.1),
                Event::Flared => (Burst { streak: 0.04, ..sparks(here, AMBER, 90, 22.0) }, 0.06),
                Event::Stung(at) => (sparks(at, ROSE, 40, 7.0), 0.25),
                Event::Banished(at) => (sparks(at, WISP, 30, 5.0), 0.0),
                Event::Returned => (sparks(here, WISP, 24, 4.0), 0.0),
                Event::Blasted(at) => {
                    let blast = sparks(at.as_vec2(), AMBER, 60, 9.0);
                    let colour = (Colour::hex(0x9a98a8), Colour::hex(0x55546a));
                    particles.emit(Burst { colour, gravity: 12.0, glowing: false, ..blast });
                    (Burst { size: (0.45, 0.0), ..blast }, 0.35)
                }
                Event::Ended(Status::Won) => {
                    (Burst { life: 2.0, ..sparks(here, AMBER, 150, 14.0) }, 0.0)
                }
                _ => continue,
            };
            particles.emit(raised(game, burst));
            self.shake.kick(shake * 3.0);
        }
        if !game.is_surveying() {
            self.ambience(game, particles);
        }
    }

    fn ambience(&mut self, game: &Labyrinth, particles: &mut Particles) {
        let explorer = game.explorer();
        if self.rng.chance(0.25) {
            let at = explorer.at + Vec2::new(self.rng.signed() * 12.0, self.rng.signed() * 8.0);
            let firefly = sparks(at, Colour::hex(0xd8ff8a), 1, 0.5);
            let (velocity, size) = (Vec3::Y * 0.3, (0.03, 0.11));
            particles.emit(Burst { velocity, size, life: 3.5, slowing: 5.0, ..firefly });
        }
        if explorer.is_running && self.rng.chance(0.5) {
            let colour = (Colour::hex(0xf0cf9a).faded(0.5), Colour::hex(0xf0cf9a).faded(0.0));
            let at = game.feet() + Vec3::Y * 0.15;
            particles.emit(Burst {
                at,
                count: 1,
                scatter: 0.7,
                colour,
                size: (0.1, 0.3),
                ..Burst::default()
            });
        }
        if self.rng.chance(game.living.rush) {
            let wake = raised(game, sparks(explorer.at, Colour::hex(0xffe9a0), 2, 2.0));
            particles.emit(Burst { velocity: -on_ground(explorer.velocity), streak: 0.08, ..wake });
        }
        for wisp in game.living.darters.iter().filter(|wisp| wisp.habit == Habit::Darting) {
            particles.emit(Burst {
                size: (0.5, 0.05),
                ..raised(game, sparks(wisp.at, ROSE.faded(0.5), 1, 0.6))
            });
        }
        for wisp in
            game.wisps().iter().filter(|it| it.gone == 0.0 && it.at.distance(explorer.at) < 16.0)
        {
            if self.rng.chance(0.4) {
                let trail = sparks(wisp.at, wisp_colour(wisp.hunting).faded(0.35), 1, 0.6);
                particles.emit(Burst { size: (0.6, 0.05), velocity: Vec3::Y, ..trail });
            }
        }
    }
}
