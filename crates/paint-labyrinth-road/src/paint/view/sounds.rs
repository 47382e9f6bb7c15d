//! Every sound, and when it plays.

use oddmoves_core::math::ramp;
use oddmoves_core::{DT, Status};
use oddmoves_shell::audio::Wave::{Noise, Sine, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use super::hud::star_warmth;
use crate::paint::world::rain::Mood;
use crate::paint::world::sleepers::Kind;
use crate::paint::{Event, Paint};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    twinkle, chime, flourish, pluck, step, hop, boing, flick, splat, glug, tumble, meow, purr,
    chirp, hum, gasp, bell, drip, gush, thunder, rain, whoosh
];
/// A sleeper makes itself heard this often, to someone within so many metres.
const TICKS_A_MURMUR: u32 = 170;
const EARSHOT: f32 = 26.0;

/// Semitones of a scale in which any run of splats makes a tune.
const PENTATONIC: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 7.0, 4.0];
const STEP_LENGTH: f32 = 1.16;

pub struct Soundtrack {
    twinkle: Loop,
    rain: Loop,
    walked: f32,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        Self { twinkle: audio.start_loop(twinkle), rain: audio.start_loop(rain), walked: 0.0 }
    }

    pub fn tick(&mut self, game: &Paint, events: &[Event], audio: &mut Audio) {
        audio.set_intensity(game.colour());
        self.follow_weather(game);
        murmur(game, audio);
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
                Event::Vaulted => audio.play(whoosh, 1.0, 1.0),
                Event::Linked(links) => audio.play(chime, 0.8, 0.6 + 0.2 * links.min(3) as f32),
                Event::Rebounded(_) => audio.play(boing, 0.9, 1.35),
                Event::Woke(index) => {
                    let sleeper = &game.course().sleepers[index];
                    audio.play_at(voices(sleeper.kind)[1], sleeper.at, 1.6, 1.0);
                }
                Event::CaughtUp(_) => audio.play(meow, 1.0, 1.25),
                Event::Rumbled(at) => audio.play_at(thunder, at, 2.0, 1.0),
                Event::Blushed(at) | Event::Fled(at) => audio.play_at(gasp, at, 1.5, 0.6),
                _ => {}
            }
        }
    }

    fn follow_weather(&mut self, game: &Paint) {
        let wet = game.clouds.iter().filter(|it| matches!(it.mood, Mood::Pouring | Mood::Blushing));
        let nearness = wet.map(|cloud| ramp(35.0, 6.0, cloud.at.distance(game.painter().feet)));
        self.rain.set(nearness.fold(0.0, f32::max), 1.0);
    }
}

/// What it sounds like asleep, and as it wakes.
fn voices(kind: Kind) -> [Sound; 2] {
    match kind {
        Kind::Folk => [hum, gasp],
        Kind::Cat => [purr, meow],
        Kind::Birds => [chirp, chirp],
        Kind::Fountain => [drip, gush],
        Kind::Bell => [drip, bell],
    }
}

/// So that what cannot be seen can be found by ear.
fn murmur(game: &Paint, audio: &mut Audio) {
    for (index, (sleeper, life)) in game.sleepers().enumerate() {
        let is_due = (game.ticks + index as u32 * 47).is_multiple_of(TICKS_A_MURMUR);
        if is_due && life.awake.is_none() && sleeper.at.distance(game.painter().feet) < EARSHOT {
            audio.play_at(voices(sleeper.kind)[0], sleeper.at, 1.0, 1.0);
        }
    }
}

fn meow() -> Clip {
    let cry = |from, to, seconds| {
        Tone::new(Triangle, from, seconds).slide_to(to).attack(0.04).volume(0.2)
    };
    Clip::from(cry(560.0, 900.0, 0.2)).and(0.14, cry(900.0, 480.0, 0.4))
}

fn purr() -> Clip {
    Tone::new(Triangle, 70.0, 0.9).vibrato(24.0, 0.4).attack(0.3).volume(0.25).into()
}

fn chirp() -> Clip {
    Clip::arpeggio(Tone::new(Sine, 2400.0, 0.07).slide_to(3400.0).volume(0.1), &[0, 2, -1, 3], 0.09)
}

fn hum() -> Clip {
    Clip::arpeggio(Tone::note(Triangle, -7, 0.35).attack(0.08).volume(0.13), &[0, 4, 2], 0.28)
}

fn gasp() -> Clip {
    Tone::new(Triangle, 300.0, 0.35).slide_to(720.0).vibrato(12.0, 0.05).volume(0.22).into()
}

fn bell() -> Clip {
    Clip::arpeggio(Tone::note(Sine, -7, 2.4).volume(0.13), &[0, 12, 15, 24], 0.004)
}

fn drip() -> Clip {
    Tone::new(Sine, 700.0, 0.09).slide_to(1700.0).volume(0.2).into()
}

fn gush() -> Clip {
    glug().and(0.4, Tone::new(Noise, 1200.0, 1.2).slide_to(4000.0).attack(0.2).volume(0.2))
}

fn thunder() -> Clip {
    Tone::new(Noise, 260.0, 1.5).slide_to(70.0).attack(0.25).volume(0.45).into()
}

fn rain() -> Clip {
    Clip::from(Tone::new(Noise, 5000.0, 1.5).steady().volume(0.07)).seamless()
}

fn whoosh() -> Clip {
    Tone::new(Noise, 500.0, 0.6).slide_to(3500.0).attack(0.12).volume(0.3).into()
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
