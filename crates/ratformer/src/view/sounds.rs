//! Every sound, and when it plays.

use oddmoves_core::Status;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::ramp;
use oddmoves_shell::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use crate::{Event, Mishap, Ratformer, SPLAT_SPEED};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    whirr, strain, patter, puff, raspberry, blubber, squeak, splash, nibble, clank, pop, miaow,
    boing, smash, chirrup, hiss, swish, ticking, fanfare
];

pub struct Soundtrack {
    fan: Loop,
    strain: Loop,
    steps: u32,
    was_flat: bool,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        Self {
            fan: audio.start_loop(whirr),
            strain: audio.start_loop(strain),
            steps: 0,
            was_flat: false,
        }
    }

    pub fn tick(&mut self, game: &Ratformer, events: &[Event], audio: &mut Audio) {
        // Each cheese brings in more of the band, and a hunting cat brings all of it.
        let eaten = game.course().eaten() as f32 / game.course().cheeses.len().max(1) as f32;
        let is_tense =
            game.cat.as_ref().is_some_and(|cat| cat.is_hunting()) || game.course().has_supper();
        audio.set_intensity(if is_tense { 1.0 } else { eaten * 0.8 });
        let (rat, house, here) = (game.rat(), game.house(), game.rat().rail.centre);
        let loudness = house
            .draughts
            .iter()
            .map(|fan| ramp(16.0, 2.0, fan.at.distance(here)) * 0.5 + fan.strength_at(here) * 0.5);
        self.fan.set(loudness.fold(0.0, f32::max), 1.0);
        // The pitch climbs as the air runs out, so nobody need watch the meter.
        self.strain.set(rat.breath.fullness * (1.0 - rat.breath.air), 2.0 - rat.breath.air);
        audio.muffle(f32::from(house.is_wet(here)) * 0.8);

        let steps = (rat.strides * 2.0) as u32;
        if std::mem::replace(&mut self.steps, steps) != steps {
            audio.play(patter, 1.0, 1.0 + (steps % 2) as f32 * 0.2);
        }
        let is_flat = rat.body.height() < if self.was_flat { 0.6 } else { 0.5 };
        if !std::mem::replace(&mut self.was_flat, is_flat) && is_flat && rat.is_wedged() {
            audio.play(squeak, 0.7, 0.8);
        }
        for event in events {
            self.answer(*event, game, audio);
        }
    }

    fn answer(&self, event: Event, game: &Ratformer, audio: &mut Audio) {
        let loudness = |at: Vec3| ramp(70.0, 10.0, at.distance(game.rat().rail.centre));
        match event {
            Event::Puffed => audio.play(puff, 1.0, 1.0),
            Event::Exhaled => audio.play(raspberry, 0.5, 1.4),
            Event::RanOutOfAir => audio.play(raspberry, 1.0, 0.8),
            Event::Landed(speed) => {
                audio.play(blubber, ramp(0.0, 14.0, speed), 1.2 - ramp(0.0, 20.0, speed) * 0.4);
                if speed > SPLAT_SPEED {
                    audio.play(squeak, 1.0, 0.9 + ramp(SPLAT_SPEED, 25.0, speed) * 0.4);
                }
            }
            Event::Splashed(speed) => audio.play(splash, ramp(0.0, 9.0, speed), 1.0),
            Event::Ate(_) => {
                audio.play(nibble, 1.0, (game.course().eaten().min(12) as f32 / 12.0).exp2())
            }
            Event::Checkpoint(_) => {
                audio.play(squeak, 0.5, 1.5);
                audio.sting("checkpoint");
            }
            Event::Shoved(at) | Event::Slammed(at) => {
                audio.play(clank, ramp(22.0, 3.0, at.distance(game.rat().rail.centre)), 1.0)
            }
            Event::Mishap(Mishap::Popped) => audio.play(pop, 1.0, 1.0),
            Event::Mishap(Mishap::Singed) => {
                audio.play(splash, 1.0, 2.5);
                audio.play(squeak, 1.0, 1.3);
            }
            Event::Mishap(Mishap::Fell) | Event::Ended(Status::Lost) => audio.play(miaow, 1.0, 1.0),
            Event::Bounced(chain) => audio.play(boing, 1.0, (chain.min(8) as f32 / 12.0).exp2()),
            Event::Raspberry => audio.play(raspberry, 1.0, 1.1),
            Event::Starched => audio.play(hiss, 0.7, 1.6),
            Event::Started(_) => audio.play(ticking, 1.0, 1.0),
            Event::Smashed(at) => audio.play(smash, loudness(at), 1.0),
            Event::Thudded(at) => audio.play(blubber, loudness(at), 0.7),
            Event::CatHeard(at) => audio.play(chirrup, loudness(at), 0.8),
            Event::CatNoticed(at) => audio.play(chirrup, loudness(at), 1.0),
            Event::CatMarked(_) => audio.play(hiss, 1.0, 1.0),
            Event::CatSwiped(_) => audio.play(swish, 1.0, 1.0),
            Event::Fetched(_) => audio.play(fanfare, 1.0, 1.26),
            Event::Fed(_) => audio.play(nibble, 0.8, 1.5 + (game.family.fed() % 4) as f32 * 0.125),
            Event::Respawned => audio.play(puff, 0.6, 1.6),
            Event::Ended(_) => audio.play(fanfare, 1.0, 1.0),
        }
    }
}

fn whirr() -> Clip {
    Clip::from(Tone::new(Noise, 500.0, 3.0).steady().vibrato(14.0, 0.3).volume(0.35)).seamless()
}

fn strain() -> Clip {
    Clip::from(Tone::new(Triangle, 420.0, 2.0).steady().vibrato(9.0, 0.03).volume(0.09)).seamless()
}

fn patter() -> Clip {
    Tone::new(Sine, 330.0, 0.05).slide_to(170.0).volume(0.12).into()
}

fn puff() -> Clip {
    Clip::from(Tone::new(Sine, 170.0, 0.26).slide_to(620.0).vibrato(22.0, 0.08).volume(0.4))
        .and(0.0, Tone::new(Noise, 900.0, 0.14).slide_to(3000.0).volume(0.2))
}

fn raspberry() -> Clip {
    Clip::from(Tone::new(Saw, 150.0, 0.34).slide_to(70.0).vibrato(31.0, 0.3).low_pass(1100.0))
        .and(0.0, Tone::new(Noise, 2000.0, 0.25).slide_to(600.0).volume(0.12))
}

fn blubber() -> Clip {
    Clip::from(Tone::new(Sine, 150.0, 0.42).slide_to(75.0).vibrato(12.0, 0.3).volume(0.55))
        .and(0.0, Tone::new(Noise, 1300.0, 0.09).slide_to(300.0))
}

fn squeak() -> Clip {
    Clip::from(Tone::new(Triangle, 1500.0, 0.09).slide_to(2600.0).attack(0.02))
        .and(0.07, Tone::new(Triangle, 2600.0, 0.16).slide_to(1700.0).vibrato(40.0, 0.04))
}

fn splash() -> Clip {
    Clip::from(Tone::new(Noise, 2600.0, 0.5).slide_to(500.0).volume(0.4))
        .and(0.05, Tone::new(Sine, 300.0, 0.14).slide_to(900.0))
}

fn nibble() -> Clip {
    Clip::from(Tone::new(Noise, 3500.0, 0.04))
        .and(0.03, Tone::note(Triangle, 7, 0.12))
        .and(0.1, Tone::note(Triangle, 14, 0.3))
}

fn clank() -> Clip {
    Clip::from(Tone::new(Sine, 110.0, 0.3).slide_to(45.0).volume(0.5))
        .and(0.0, Tone::new(Square, 410.0, 0.1).low_pass(1800.0).volume(0.15))
        .and(0.08, Tone::new(Noise, 5000.0, 0.5).attack(0.08).volume(0.12))
}

fn pop() -> Clip {
    Clip::from(Tone::new(Noise, 7000.0, 0.07).volume(0.7)).and(
        0.05,
        Tone::new(Saw, 900.0, 0.55).slide_to(120.0).vibrato(26.0, 0.2).low_pass(2200.0).volume(0.2),
    )
}

fn miaow() -> Clip {
    let voice = |from, to, seconds| {
        Tone::new(Saw, from, seconds).slide_to(to).attack(0.07).low_pass(1700.0).volume(0.25)
    };
    Clip::from(voice(520.0, 820.0, 0.3)).and(0.16, voice(800.0, 430.0, 0.55))
}

fn boing() -> Clip {
    Clip::from(Tone::new(Triangle, 150.0, 0.45).slide_to(700.0).vibrato(17.0, 0.18).volume(0.3))
}

fn smash() -> Clip {
    let shards = [(0.0, 3100.0), (0.05, 4300.0), (0.12, 2600.0), (0.2, 5200.0), (0.31, 3700.0)];
    let crash = Clip::from(Tone::new(Noise, 8000.0, 0.3).slide_to(2500.0).volume(0.35));
    shards.into_iter().fold(crash, |clip, (start, hertz)| {
        clip.and(start, Tone::new(Sine, hertz, 0.14).volume(0.14))
    })
}

fn chirrup() -> Clip {
    Tone::new(Saw, 330.0, 0.32)
        .slide_to(760.0)
        .attack(0.04)
        .vibrato(28.0, 0.12)
        .low_pass(1500.0)
        .volume(0.28)
        .into()
}

fn hiss() -> Clip {
    Tone::new(Noise, 3000.0, 0.8).slide_to(7000.0).attack(0.25).volume(0.3).into()
}

fn swish() -> Clip {
    Clip::from(Tone::new(Noise, 5000.0, 0.12).slide_to(700.0).volume(0.3))
        .and(0.03, Tone::new(Sine, 130.0, 0.25).slide_to(50.0).volume(0.5))
}

fn ticking() -> Clip {
    Clip::arpeggio(
        Tone::note(Square, 19, 0.03).low_pass(3000.0).volume(0.14),
        &[0, -5, 0, -5],
        0.14,
    )
}

fn fanfare() -> Clip {
    let notes = [(0.1, 7), (0.2, 10), (0.3, 15), (0.48, 19)];
    let first = Clip::from(Tone::note(Triangle, 3, 0.25));
    notes.into_iter().fold(first, |clip, (start, note)| {
        clip.and(start, Tone::note(Triangle, note, 0.25 + start).volume(0.25))
    })
}
