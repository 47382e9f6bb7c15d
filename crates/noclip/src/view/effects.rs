//! The comic-book answers to events: sparks, shakes, speed lines and sound words.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::{ease, ramp};
use oddmoves_core::procgen::Rng;
use oddmoves_core::{Colour, DT, Status};
use oddmoves_shell::render::{Burst, Particles, Shake};
use oddmoves_shell::ui::{Text, Ui};

use super::{CYAN, PINK, YELLOW};
use crate::world::course::Mode;
use crate::{Event, Noclip, Phase};

const WORD_SECONDS: f32 = 0.8;

#[derive(Default)]
pub struct Effects {
    pub shake: Shake,
    hurt: f32,
    /// The sound word on show, its colour, and the time that it has left.
    word: Option<(&'static str, Colour, f32)>,
}

impl Effects {
    pub fn tick(&mut self, game: &Noclip, events: &[Event], particles: &mut Particles) {
        self.shake.tick();
        self.hurt *= 1.0 - ease(0.15, DT);
        self.word = self
            .word
            .map(|(word, colour, left)| (word, colour, left - DT))
            .filter(|word| word.2 > 0.0);
        events.iter().for_each(|event| self.answer(*event, game, particles));

        let (at, velocity) = (game.centre(), game.velocity());
        if game.phase() != Phase::Solid {
            let colour = if game.phase() == Phase::Ejecting { PINK } else { CYAN };
            let trail = Burst {
                at,
                radius: 0.6,
                count: 2,
                velocity: velocity * 0.6,
                scatter: 1.5,
                size: (0.035, 0.0),
                ..Burst::default()
            };
            particles.emit(Burst { colour: (colour, colour), streak: 0.02, ..trail });
        }
        // Motes that hang still give the eye something to measure speed against.
        if velocity.length() > 12.0 {
            let colour = if game.is_inside() { Colour::BLACK } else { Colour::WHITE };
            let motes = Burst {
                at: at + velocity * 0.4,
                radius: 12.0,
                count: 2,
                scatter: 0.0,
                life: 0.9,
                size: (0.02, 0.05),
                ..Burst::default()
            };
            particles.emit(Burst {
                velocity: velocity * -0.2,
                streak: 0.12,
                slowing: 9.0,
                colour: (colour.faded(0.0), colour.faded(0.8)),
                ..motes
            });
        }
    }

    fn answer(&mut self, event: Event, game: &Noclip, particles: &mut Particles) {
        let (at, velocity) = (game.centre(), game.velocity());
        let sparks = |at, colour, count, scatter| Burst {
            at,
            count,
            scatter,
            velocity: velocity * 0.7,
            life: 0.8,
            size: (0.07, 0.0),
            colour: (Colour::WHITE.mix(colour, 0.6), colour),
            streak: 0.03,
            ..Burst::default()
        };
        let mut shout = |word, colour, shake: f32| {
            self.word = Some((word, colour, WORD_SECONDS));
            self.shake.kick(shake * 1.4);
        };
        match event {
            Event::Clipped | Event::Solidified => particles.emit(sparks(at, CYAN, 10, 5.0)),
            Event::Entered | Event::Left => {
                particles.emit(Burst { velocity: velocity * 0.2, ..sparks(at, CYAN, 26, 12.0) })
            }
            Event::Ejected => {
                particles.emit(sparks(at, PINK, 36, 16.0));
                match velocity.length() {
                    48.0.. => shout("KA-THOOM!", YELLOW, 0.7),
                    32.0.. => shout("FWOOSH!", CYAN, 0.4),
                    _ => {}
                }
            }
            Event::Crashed(speed) => {
                let dust = Colour::hex(0xe8d5f0);
                particles.emit(Burst {
                    at: at + Vec3::Y * 0.5,
                    count: 22,
                    scatter: 3.0 + speed * 0.15,
                    slowing: 0.15,
                    life: 0.9,
                    size: (0.1, 0.35),
                    colour: (dust, dust.faded(0.0)),
                    ..Burst::default()
                });
                if speed > 12.0 {
                    shout(
                        if speed > 28.0 { "KRAKK!" } else { "OOF!" },
                        PINK,
                        ramp(0.0, 35.0, speed),
                    );
                }
            }
            Event::Scored(goal) => {
                particles.emit(Burst {
                    radius: 4.0,
                    size: (0.1, 0.0),
                    ..sparks(goal.midpoint(at), YELLOW, 70, 24.0)
                });
                match game.course().mode {
                    Mode::Combat(_) => shout("KA-POW!", YELLOW, 1.0),
                    Mode::Courier(_) => shout("SLURP!", YELLOW, 0.2),
                    _ => shout("ZING!", YELLOW, 0.2),
                }
            }
            Event::Jostled(harm) => {
                let count = (harm * 200.0).ceil().min(40.0) as u32;
                particles.emit(Burst {
                    gravity: 9.0,
                    velocity,
                    ..sparks(at, Colour::hex(0xffd98a), count, 6.0)
                });
                self.hurt = self.hurt.max((harm * 8.0).min(1.0));
            }
            Event::Linked(links @ 2..) => {
                particles.emit(sparks(at, CYAN, 12 * links.min(5), 20.0));
                shout(
                    ["SKIP!", "SKIP SKIP!", "ZIP!", "ZOOOM!"][links.min(5) as usize - 2],
                    CYAN,
                    0.3,
                );
            }
            Event::Clanged => {
                particles.emit(sparks(at, YELLOW, 40, 14.0));
                shout("CLANG!", YELLOW, 0.6);
            }
            Event::Boarded => shout("ALL ABOARD!", YELLOW, 0.5),
            Event::Dodged => shout("DODGED!", CYAN, 0.1),
            Event::Hurt => {
                shout("ZZAP!", PINK, 1.0);
                self.hurt = 1.0;
            }
            Event::Ended(Status::Won) => {
                for colour in [YELLOW, PINK, CYAN] {
                    particles.emit(Burst {
                        life: 2.5,
                        gravity: 6.0,
                        slowing: 2.0,
                        velocity,
                        ..sparks(at, colour, 50, 9.0)
                    });
                }
            }
            _ => {}
        }
    }

    pub fn draw_over(&self, game: &Noclip, ui: &Ui) {
        if !ui.reduced_motion {
            draw_speed_lines(game, ui);
        }
        if self.hurt > 0.02 {
            let (red, clear, width) =
                (PINK.faded(self.hurt * 0.6), PINK.faded(0.0), ui.size.with_x(260.0));
            ui.fade(Vec2::ZERO, width, red, clear);
            ui.fade(Vec2::X * (ui.size.x - width.x), width, clear, red);
        }
        if let Some((word, colour, left)) = self.word {
            let pop = 1.0 + 0.6 * ramp(WORD_SECONDS - 0.1, WORD_SECONDS, left);
            let style = Text::size(54.0)
                .loud()
                .outlined()
                .centred()
                .turned(-0.16)
                .zoomed(pop * ramp(0.0, 0.12, left));
            ui.text(word, ui.size * Vec2::new(0.72, 0.4), style.colour(colour));
        }
    }
}

/// Slivers round the edge of the picture, redrawn twelve times a second as if by hand.
fn draw_speed_lines(game: &Noclip, ui: &Ui) {
    let strength = ramp(28.0, 65.0, game.velocity().length());
    let colour = if game.is_inside() { Colour::BLACK } else { Colour::WHITE };
    let mut rng = Rng::new((ui.time * 12.0) as u64);
    for _ in 0..(strength * 30.0) as u32 {
        let outward = Vec2::from_angle(rng.range(0.0, std::f32::consts::TAU));
        let along = |share: f32| ui.size / 2.0 + outward * ui.size * share;
        let (base, side) = (along(0.75), outward.perp() * rng.range(2.0, 6.0));
        ui.polygon(&[along(rng.range(0.36, 0.5)), base + side, base - side], colour.faded(0.45));
    }
}
