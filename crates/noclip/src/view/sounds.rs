//! Every sound, and when it plays.

use oddmoves_core::Status;
use oddmoves_core::math::ramp;
use oddmoves_shell::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use crate::chain::TOP_LINKS;
use crate::world::course::Attack;
use crate::{Event, Noclip, Phase};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    wind, hum, phase_out, phase_in, wind_up, splash, launch, thud, slosh, charge, zap, chime,
    fanfare, sigh, skip, clang, horn, chatter
];
/// Metres a second at which every part of the tune plays.
const FULL_BAND_SPEED: f32 = 40.0;

pub struct Soundtrack {
    wind: Loop,
    hum: Loop,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        Self { wind: audio.start_loop(wind), hum: audio.start_loop(hum) }
    }

    pub fn tick(&mut self, game: &Noclip, events: &[Event], audio: &mut Audio) {
        audio.set_intensity(game.velocity().length() / FULL_BAND_SPEED);
        let speed = game.velocity().length();
        self.wind.set(0.04 + ramp(3.0, 60.0, speed), 0.6 + ramp(0.0, 80.0, speed) * 1.4);
        let depth = ramp(0.0, -60.0, game.centre().y);
        self.hum.set(f32::from(game.phase() == Phase::Clipping) * 0.7, 1.0 + depth);
        audio.muffle(f32::from(game.is_solid_at(game.camera().eye())));

        for event in events {
            match *event {
                Event::Clipped => audio.play(phase_out, 1.0, 1.0),
                Event::Solidified | Event::Respawned => audio.play(phase_in, 1.0, 1.0),
                Event::Released | Event::Lunged => audio.play(wind_up, 1.0, 1.0),
                Event::Entered => audio.play(splash, 0.4 + ramp(0.0, 50.0, speed), 1.0),
                Event::Ejected => audio.play(
                    launch,
                    0.3 + ramp(5.0, 55.0, speed),
                    0.8 + ramp(5.0, 60.0, speed) * 0.5,
                ),
                Event::Crashed(speed) => audio.play(
                    thud,
                    0.4 + ramp(5.0, 35.0, speed),
                    1.1 - ramp(5.0, 50.0, speed) * 0.4,
                ),
                Event::Scored(_) => audio.play(
                    chime,
                    1.0,
                    (game.course().progress().0.min(7) as f32 / 7.0).exp2() * 0.8,
                ),
                Event::Jostled(harm) if harm > 0.01 => {
                    audio.play(slosh, ramp(0.0, 0.08, harm), 1.0)
                }
                Event::Telegraphed => audio.play(charge, 1.0, 1.2 / game.tuning().telegraph),
                Event::Fired(_, attack) => {
                    audio.play(zap, 1.0, if attack == Attack::Pulse { 0.5 } else { 1.0 })
                }
                Event::Linked(links) => {
                    audio.play(skip, 1.0, (links.min(TOP_LINKS) as f32 / 6.0).exp2())
                }
                Event::Clanged => audio.play(clang, 1.0, 1.0),
                Event::Boarded => audio.play(horn, 1.0, 1.0),
                Event::Spoke => audio.play(chatter, 1.0, 1.0),
                Event::Dodged => audio.play(phase_in, 1.0, 2.0),
                Event::Hurt => audio.play(thud, 1.0, 1.6),
                Event::Ended(status) => {
                    audio.play(if status == Status::Won { fanfare } else { sigh }, 1.0, 1.0)
                }
                _ => {}
            }
        }
    }
}

fn wind() -> Clip {
    Clip::from(Tone::new(Noise, 700.0, 4.0).steady().vibrato(0.5, 0.25).volume(0.4)).seamless()
}

fn hum() -> Clip {
    let voice = |hertz| Tone::new(Triangle, hertz, 2.0).steady().volume(0.1);
    Clip::from(voice(110.0)).and(0.0, voice(165.5)).and(0.0, voice(221.0))
}

fn phase_out() -> Clip {
    Tone::new(Sine, 880.0, 0.18).slide_to(220.0).volume(0.22).into()
}

fn phase_in() -> Clip {
    Tone::new(Sine, 330.0, 0.12).slide_to(880.0).volume(0.2).into()
}

fn wind_up() -> Clip {
    Tone::new(Saw, 70.0, 0.7).slide_to(420.0).attack(0.25).low_pass(1200.0).volume(0.5).into()
}

fn splash() -> Clip {
    Clip::from(Tone::new(Sine, 240.0, 0.35).slide_to(50.0).volume(0.4))
        .and(0.0, Tone::new(Noise, 2000.0, 0.4).slide_to(200.0))
}

fn launch() -> Clip {
    Clip::from(Tone::new(Noise, 500.0, 0.7).slide_to(5000.0).volume(0.4))
        .and(0.0, Tone::new(Sine, 90.0, 0.3).slide_to(320.0).volume(0.35))
}

fn thud() -> Clip {
    Clip::from(Tone::new(Sine, 130.0, 0.3).slide_to(38.0).volume(0.45))
        .and(0.0, Tone::new(Noise, 900.0, 0.16).volume(0.35))
}

fn slosh() -> Clip {
    Tone::new(Sine, 500.0, 0.2).vibrato(22.0, 0.4).volume(0.25).into()
}

fn charge() -> Clip {
    Tone::new(Square, 300.0, 1.3)
        .slide_to(1300.0)
        .attack(1.0)
        .vibrato(14.0, 0.04)
        .low_pass(2500.0)
        .volume(1.0)
        .into()
}

fn zap() -> Clip {
    Clip::from(Tone::new(Saw, 1800.0, 0.3).slide_to(90.0))
        .and(0.0, Tone::new(Noise, 4000.0, 0.15).volume(0.2))
}

fn skip() -> Clip {
    Clip::arpeggio(Tone::note(Sine, 7, 0.2).volume(0.2), &[0, 7], 0.06)
}

fn clang() -> Clip {
    let partial = |hertz| Tone::new(Triangle, hertz, 0.8).volume(0.12);
    Clip::from(partial(392.0)).and(0.0, partial(1043.0)).and(0.0, partial(1661.0))
}

fn horn() -> Clip {
    let note = |hertz| Tone::new(Saw, hertz, 0.6).attack(0.05).low_pass(1400.0).volume(0.2);
    Clip::from(note(311.0)).and(0.0, note(392.0))
}

fn chatter() -> Clip {
    Clip::arpeggio(Tone::note(Triangle, -2, 0.07).volume(0.2), &[0, 3, 1, 5, 0], 0.07)
}

fn bell() -> Tone {
    Tone::note(Triangle, 0, 0.55).volume(0.22)
}

fn chime() -> Clip {
    Clip::arpeggio(bell(), &[7, 14, 19], 0.05)
}

fn fanfare() -> Clip {
    Clip::arpeggio(bell(), &[3, 7, 10, 15, 10, 15, 19], 0.11)
}

fn sigh() -> Clip {
    Clip::arpeggio(bell(), &[3, 2, 1, -4], 0.2)
}
