//! Every sound, and when it plays.

use oddmoves_core::math::ramp;
use oddmoves_core::{DT, Status};
use oddmoves_shell::audio::Wave::{Noise, Sine, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use super::hud::star_warmth;
use crate::paint::{Event, Paint};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    twinkle, chime, flourish, pluck, step, hop, boing, flick, splat, glug, tumble
];
/// The share of the world that is painted when every part of the tune plays.
const FULL_BAND_COVERAGE: f32 = 0.25;

/// Semitones of a scale in which any run of splats makes a tune.
const PENTATONIC: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 7.0, 4.0];
const STEP_LENGTH: f32 = 1.16;

pub struct Soundtrack {
    twinkle: Loop,
    walked: f32,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        Self { twinkle: audio.start_loop(twinkle), walked: 0.0 }
    }

    pub fn tick(&mut self, game: &Paint, events: &[Event], audio: &mut Audio) {
        audio.set_intensity(game.canvas().coverage() / FULL_BAND_COVERAGE);
        let painter = game.painter();
        self.twinkle.set(star_warmth(game), 1.0);
        if let Some((_, paint)) = painter.ground {
            self.walked += painter.velocity.length() * DT;
            if self.walked > STEP_LENGTH {
                self.walked = 0.0;
                audio.play(step, 0.5, if paint.is_some() { 1.5 } else { 1.0 });
            }
        }
        for event in events {
            match *event {
                Event::Jumped => audio.play(hop, 0.8, 1.0),
                Event::Bounced => audio.play(boing, 1.0, 1.0),
                Event::Landed(speed) => audio.play(step, ramp(0.0, 12.0, speed) * 1.4, 0.7),
                Event::Bumped => audio.play(splat, 0.6, 0.6),
                Event::Shot => audio.play(flick, 1.0, 1.0),
                Event::RanDry => audio.play(step, 0.8, 3.0),
                Event::Swapped => {
                    audio.play(hop, 0.8, 1.5 + game.progress().pigment as u8 as f32 * 0.3)
                }
                Event::Splatted(at, _, ball) => {
                    let nearness = ramp(45.0, 3.0, at.distance(painter.feet));
                    if ball.is_droplet {
                        audio.play(splat, nearness * 0.2, 2.2);
                    } else {
                        audio.play(splat, nearness, 1.0);
                        audio.play(
                            pluck,
                            nearness,
                            (PENTATONIC[game.splats % PENTATONIC.len()] / 12.0).exp2(),
                        );
                    }
                }
                Event::Refilled | Event::Respawned => audio.play(glug, 1.0, 1.0),
                Event::Uncovered(_) => audio.play(chime, 0.7, 1.5),
                Event::Collected(_) | Event::Found(_) => audio.play(chime, 1.0, 1.0),
                Event::Fell => audio.play(tumble, 1.0, 1.0),
                Event::Ended(Status::Won) => audio.play(flourish, 1.0, 1.0),
                _ => {}
            }
        }
    }
}

fn glass(volume: f32) -> Tone {
    Tone::note(Sine, 0, 0.7).volume(volume)
}

fn twinkle() -> Clip {
    Clip::arpeggio(glass(0.05), &[27, 31, 34, 29, 36, 31], 0.2).looped(1.2)
}

fn chime() -> Clip {
    Clip::arpeggio(glass(0.16), &[15, 19, 22, 27], 0.06)
}

fn flourish() -> Clip {
    Clip::arpeggio(glass(0.18), &[3, 7, 10, 15, 19, 22, 27, 31], 0.09)
}

fn pluck() -> Clip {
    Tone::note(Triangle, 3, 0.5).volume(0.12).into()
}

fn step() -> Clip {
    Tone::new(Noise, 700.0, 0.06).volume(0.3).into()
}

fn hop() -> Clip {
    Tone::new(Sine, 280.0, 0.14).slide_to(560.0).volume(0.22).into()
}

fn boing() -> Clip {
    Tone::new(Triangle, 130.0, 0.5).slide_to(520.0).vibrato(18.0, 0.15).into()
}

fn flick() -> Clip {
    Tone::new(Noise, 900.0, 0.12).slide_to(4000.0).attack(0.03).volume(0.25).into()
}

fn splat() -> Clip {
    Clip::from(Tone::new(Noise, 3000.0, 0.16).slide_to(400.0).volume(0.35))
        .and(0.0, Tone::new(Sine, 260.0, 0.12).slide_to(80.0))
}

fn glug() -> Clip {
    [0.0, 0.08, 0.16].into_iter().fold(Clip::default(), |clip, at| {
        clip.and(at, Tone::new(Sine, 220.0 + at * 900.0, 0.08).slide_to(600.0).volume(0.22))
    })
}

fn tumble() -> Clip {
    Tone::new(Sine, 900.0, 0.6).slide_to(180.0).vibrato(9.0, 0.04).volume(0.25).into()
}
