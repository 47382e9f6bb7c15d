//! Every sound, and when it plays.

use oddmoves_core::math::ramp;
use oddmoves_core::{Game, Status};
use oddmoves_shell::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use super::banter::Lines;
use crate::road::drop::DROP_HEIGHT;
use crate::road::{Event, Phase, Road};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    engine, squeal, roar, wind, hop, ignite, scrape, whistle, pip, chime, fanfare, thump, horn,
    chatter
];

pub struct Soundtrack {
    engine: Loop,
    squeal: Loop,
    roar: Loop,
    wind: Loop,
    /// The nearest rival's engine.
    neighbour: Loop,
    last_second: f32,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        Self {
            engine: audio.start_loop(engine),
            squeal: audio.start_loop(squeal),
            roar: audio.start_loop(roar),
            wind: audio.start_loop(wind),
            neighbour: audio.start_loop(engine),
            last_second: 0.0,
        }
    }

    pub fn tick(&mut self, game: &Road, events: &[Event], audio: &mut Audio) {
        let (kart, speed) = (game.kart(), game.speed().abs());
        self.engine.set(0.35 + 0.3 * ramp(0.0, 40.0, speed), engine_pitch(speed));
        let sliding = f32::from(kart.drift.is_some() && kart.ground.is_some());
        self.squeal.set(sliding * (0.4 + 0.3 * kart.steering.abs()), 0.85 + kart.boost * 0.4);
        self.roar.set(f32::from(kart.is_thrusting()), 0.7 + speed / 80.0);
        let rushing = f32::from(game.flight.is_some()).max(game.tow * 0.6);
        self.wind.set(rushing, 0.8 - game.velocity().y / 30.0);
        let gap = |other: &&Road| other.centre().distance(game.centre());
        match game.karts().skip(1).min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            Some(other) => {
                let pitch = 0.8 * engine_pitch(other.speed().abs());
                self.neighbour.set(0.5 * ramp(30.0, 3.0, gap(&other)), pitch);
            }
            None => self.neighbour.set(0.0, 1.0),
        }
        // The whole tune is the reward for keeping up speed.
        audio.set_intensity(ramp(5.0, 40.0, speed));
        audio.muffle(f32::from(matches!(game.phase(), Phase::Falling(_))) * 0.7);

        let countdown = Some(game.meeting.countdown).filter(|left| *left > 0.0);
        let second = countdown.or(game.course().clock).map_or(0.0, f32::ceil);
        if second < self.last_second && second <= 6.0 && game.status() == Status::Playing {
            audio.play(pip, 1.0, 1.0);
        }
        self.last_second = second;
        for event in events {
            match *event {
                Event::Drifted => audio.play(hop, 1.0, 1.0),
                Event::Charged => audio.play(chime, 0.7, 2.0),
                Event::Boosted => audio.play(ignite, 1.0, 1.0),
                Event::Kicked => audio.play(ignite, 0.6, 1.6),
                Event::Ringed => {
                    audio.play(ignite, 0.7, 1.25);
                    audio.sting("ring");
                }
                Event::Landed { height, seconds: 0.3.., is_clean } => {
                    audio.play(thump, 0.5 + 0.5 * ramp(0.0, 25.0, height), 1.0);
                    if is_clean && height > DROP_HEIGHT {
                        audio.sting("drop");
                    }
                }
                Event::Bumped { impact, .. } => {
                    audio.play(thump, 0.4 + 0.5 * ramp(0.0, 12.0, impact), 1.7)
                }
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

    /// A rival's horn, or their voice.
    pub fn voice(&self, speaker: Option<&Lines>, events: &[Event], audio: &mut Audio) {
        let is_warning = events.iter().any(|event| matches!(event, Event::Warned { .. }));
        speaker.inspect(|it| audio.play(if is_warning { horn } else { chatter }, 1.0, it.pitch));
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

fn wind() -> Clip {
    Clip::from(Tone::new(Noise, 2200.0, 2.0).steady().vibrato(1.5, 0.3).volume(0.14)).seamless()
}

fn thump() -> Clip {
    Clip::from(Tone::new(Sine, 130.0, 0.25).slide_to(38.0).volume(0.4))
        .and(0.0, Tone::new(Noise, 900.0, 0.12).volume(0.2))
}

fn horn() -> Clip {
    let blast = |hertz| Tone::new(Saw, hertz, 0.3).low_pass(1500.0).volume(0.16);
    let twice = |clip: Clip, at| clip.and(at, blast(330.0)).and(at, blast(415.0));
    [0.0, 0.24].into_iter().fold(Clip::default(), twice)
}

fn chatter() -> Clip {
    Clip::arpeggio(
        Tone::note(Square, 0, 0.06).low_pass(1800.0).volume(0.1),
        &[0, 3, -2, 5, 0],
        0.07,
    )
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
    Clip::arpeggio(bell(), &[0, 3, 7, 12, 10, 15, 19, 24], 0.12)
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
