//! Every sound, and when it plays.

use oddmoves_core::math::ramp;
use oddmoves_core::{Game, Status};
use oddmoves_shell::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use crate::road::{Event, Phase, Road};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    engine, squeal, roar, hop, ignite, scrape, whistle, pip, chime, fanfare; music beat,
    arpeggio
];

/// Seconds in a beat: 125 a minute.
const BEAT: f32 = 0.48;
/// Each bar's root in semitones from A, and the size of its third.
const CHORDS: [(i32, i32); 4] = [(0, 3), (-4, 4), (3, 4), (-2, 4)];

pub struct Soundtrack {
    engine: Loop,
    squeal: Loop,
    roar: Loop,
    beat: Loop,
    arpeggio: Loop,
    last_second: f32,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        Self {
            engine: audio.start_loop(engine),
            squeal: audio.start_loop(squeal),
            roar: audio.start_loop(roar),
            beat: audio.start_music(beat),
            arpeggio: audio.start_music(arpeggio),
            last_second: 0.0,
        }
    }

    pub fn tick(&mut self, game: &Road, events: &[Event], audio: &mut Audio) {
        let (kart, speed) = (game.kart(), game.speed().abs());
        self.engine.set(0.35 + 0.3 * ramp(0.0, 40.0, speed), engine_pitch(speed));
        let sliding = f32::from(kart.drift.is_some() && kart.ground.is_some());
        self.squeal.set(sliding * (0.4 + 0.3 * kart.steering.abs()), 0.85 + kart.boost * 0.4);
        self.roar.set(f32::from(kart.is_thrusting()), 0.7 + speed / 80.0);
        self.beat.set(0.7, 1.0);
        // The tune is the reward for keeping up speed.
        self.arpeggio.set(ramp(15.0, 48.0, speed), 1.0);
        audio.muffle(f32::from(matches!(game.phase(), Phase::Falling(_))) * 0.7);

        let second = game.course().clock.map_or(0.0, f32::ceil);
        if second < self.last_second && second <= 6.0 && game.status() == Status::Playing {
            audio.play(pip, 1.0, 1.0);
        }
        self.last_second = second;
        for event in events {
            match *event {
                Event::Drifted => audio.play(hop, 1.0, 1.0),
                Event::Charged => audio.play(chime, 0.7, 2.0),
                Event::Boosted => audio.play(ignite, 1.0, 1.0),
                Event::Scraped { impact, .. } => {
                    audio.play(scrape, 0.25 + 0.75 * ramp(0.0, 10.0, impact), 1.0)
                }
                Event::Gate(_) => audio.play(chime, 1.0, 1.0),
                Event::Fell => audio.play(whistle, 1.0, 1.0),
                Event::Respawned => audio.play(hop, 1.0, 2.0),
                Event::Ended(Status::Won) => audio.play(fanfare, 1.0, 1.0),
                Event::Ended(_) => audio.play(whistle, 1.0, 0.5),
                _ => {}
            }
        }
    }
}

fn engine_pitch(speed: f32) -> f32 {
    0.7 + speed / 24.0
}

fn engine() -> Clip {
    let voice = |wave, hertz| Tone::new(wave, hertz, 1.0).steady().low_pass(520.0).volume(0.11);
    Clip::from(voice(Saw, 62.0)).and(0.0, voice(Saw, 64.0)).and(0.0, voice(Square, 31.0)).seamless()
}

fn squeal() -> Clip {
    let voice =
        |hertz, rate| Tone::new(Triangle, hertz, 1.5).steady().vibrato(rate, 0.03).volume(0.04);
    let hiss = Tone::new(Noise, 3500.0, 1.5).steady().volume(0.06);
    Clip::from(voice(930.0, 23.0)).and(0.0, voice(1270.0, 17.0)).and(0.0, hiss).seamless()
}

fn roar() -> Clip {
    Clip::from(Tone::new(Noise, 800.0, 2.0).steady().vibrato(9.0, 0.2).volume(0.2)).seamless()
}

/// Four bars, with whatever `play` puts on each sixteenth note of each chord.
fn bars(play: impl Fn(usize, (i32, i32)) -> Vec<Tone>) -> Clip {
    let notes = (0..64).flat_map(|step| {
        play(step % 16, CHORDS[step / 16]).into_iter().map(move |tone| (step, tone))
    });
    notes
        .fold(Clip::default(), |clip, (step, tone)| clip.and(step as f32 * BEAT / 4.0, tone))
        .looped(BEAT * 16.0)
}

fn beat() -> Clip {
    bars(|step, (root, _)| {
        let kick = Tone::new(Sine, 140.0, 0.2).slide_to(40.0).volume(0.36);
        let snare = Tone::new(Noise, 3200.0, 0.17).volume(0.17);
        let hat = Tone::new(Noise, 11000.0, 0.05).volume(0.08);
        let bass = Tone::note(Saw, root - if step % 4 == 2 { 24 } else { 36 }, 0.18)
            .low_pass(700.0)
            .volume(0.22);
        let parts = [
            (step % 4 == 0, kick),
            (step % 8 == 4, snare),
            (step % 4 == 2, hat),
            (step % 4 != 0, bass),
        ];
        parts.into_iter().filter_map(|(plays, tone)| plays.then_some(tone)).collect()
    })
}

fn arpeggio() -> Clip {
    bars(|step, (root, third)| {
        let note = root + [0, 7, 12, third + 12, 7, 12, third, 7][step % 8] - 12;
        vec![Tone::note(Square, note, 0.26).low_pass(2400.0).volume(0.1)]
    })
}

fn hop() -> Clip {
    Tone::new(Sine, 190.0, 0.14).slide_to(460.0).volume(0.25).into()
}

fn ignite() -> Clip {
    Clip::from(Tone::new(Noise, 500.0, 0.6).slide_to(5000.0).volume(0.3))
        .and(0.0, Tone::new(Saw, 80.0, 0.4).slide_to(300.0).low_pass(900.0).volume(0.25))
}

fn scrape() -> Clip {
    Tone::new(Noise, 4500.0, 0.1).volume(0.3).into()
}

fn whistle() -> Clip {
    Tone::new(Triangle, 900.0, 0.7).slide_to(140.0).into()
}

fn pip() -> Clip {
    Tone::note(Square, 12, 0.12).volume(0.2).into()
}

fn bell() -> Tone {
    Tone::note(Triangle, 0, 0.5).volume(0.2)
}

fn chime() -> Clip {
    Clip::arpeggio(bell(), &[7, 12, 19], 0.06)
}

fn fanfare() -> Clip {
    Clip::arpeggio(bell(), &[0, 3, 7, 12, 10, 15, 19, 24], BEAT / 4.0)
}

#[cfg(test)]
mod tests {
    use oddmoves_core::{DT, Run};

    use super::*;
    use crate::road::{Bot, Tuning};

    #[test]
    fn the_engine_rises_with_speed() {
        let crossings = |speed| {
            let mut audio = Audio::offline();
            let mut sound = audio.start_loop(engine);
            sound.set(1.0, engine_pitch(speed));
            audio.render(3.0).windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
        };
        assert!(crossings(40.0) > crossings(0.0) * 5 / 2);
    }

    #[test]
    fn a_fast_run_is_loud_but_does_not_clip() {
        let (mut audio, mut bot) = (Audio::offline(), Bot::default());
        let mut soundtrack = Soundtrack::new(&mut audio);
        let mut run = Run::<Road>::open("waterfall", 1, Tuning::default()).unwrap();
        let mut peak = 0.0_f32;
        for _ in 0..1200 {
            run.play(&mut bot, 1);
            soundtrack.tick(&run.game, &run.events, &mut audio);
            peak = audio.render(DT).into_iter().map(f32::abs).fold(peak, f32::max);
        }
        assert!((0.2..0.99).contains(&peak), "{peak}");
    }
}
