//! Every sound, and when it plays.

use oddmoves_core::Status;
use oddmoves_core::math::ramp;
use oddmoves_shell::audio::Wave::{self, Noise, Saw, Sine, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use crate::world::eel::Temper;
use crate::{CubState, Event, SnakeBeast};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    wind, rustle, bloom, whoosh, puff, gulp, chime, lullaby, mew, yelp, crash, thud, cork, hiss,
    roar
];

pub struct Soundtrack {
    fire: Loop,
    wind: Loop,
    rustle: Loop,
    was_squeezed: bool,
    ticks: u32,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        Self {
            fire: audio.start_loop(roar),
            wind: audio.start_loop(wind),
            rustle: audio.start_loop(rustle),
            was_squeezed: false,
            ticks: 0,
        }
    }

    pub fn tick(&mut self, game: &SnakeBeast, events: &[Event], audio: &mut Audio) {
        let (beast, head, course) = (game.beast(), game.beast().head, game.course());
        let (gale, pace) = (
            ramp(0.0, 14.0, game.air_at(head.at).length()),
            ramp(0.0, 8.0, head.velocity.length()),
        );
        let is_hunted = game
            .wilds
            .eel
            .as_ref()
            .is_some_and(|it| matches!(it.temper, Temper::Lunging | Temper::Chasing));
        let company = course.cubs_safe() as f32 / course.cubs.len().max(1) as f32;
        audio.set_intensity(if is_hunted {
            1.0
        } else {
            0.15 + company * 0.5 + game.cork.chain as f32 * 0.2
        });
        self.fire.set(f32::from(game.is_breathing), 1.0);
        self.wind.set(gale, 0.7 + gale * 0.6);
        self.rustle.set(pace * (0.12 + beast.squeeze() * 1.4), 0.7 + beast.squeeze() * 1.5);

        let is_squeezed = beast.squeeze() > if self.was_squeezed { 0.12 } else { 0.3 };
        if std::mem::replace(&mut self.was_squeezed, is_squeezed) && !is_squeezed {
            audio.play(bloom, 1.0, 1.0);
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(140) {
            let lost = course.cubs.iter().filter(|cub| cub.state == CubState::Lost);
            audio.play(
                mew,
                lost.map(|cub| ramp(28.0, 4.0, cub.at.distance(head.at))).fold(0.0, f32::max),
                1.0,
            );
        }
        if self.ticks.is_multiple_of(50) && (0.001..0.25).contains(&course.glow) {
            audio.play(thud, 0.6, 1.0);
        }
        for event in events {
            let (sound, pitch): (Sound, f32) = match event {
                Event::Dashed => (whoosh, 1.0),
                Event::Puffed(true) => (puff, 1.0),
                Event::Puffed(false) => (whoosh, 0.5),
                Event::Ate(_) => (gulp, 0.7 + beast.length / 40.0),
                Event::Found(_) => (chime, 1.0),
                Event::CameHome | Event::Unlocked(_) => (chime, 0.75),
                Event::BlownAway(_) => (mew, 1.4),
                Event::Smashed(_) => (crash, 1.0),
                Event::Shoved(_) => (crash, 0.4),
                Event::Plate(is_held) => (thud, if *is_held { 3.0 } else { 2.0 }),
                Event::Stung(_) => (yelp, 1.0),
                Event::Popped(chain) => (cork, 0.85 + (*chain).min(6) as f32 * 0.15),
                Event::Kindled | Event::EelLunged => (whoosh, 0.6),
                Event::Burnt(_) => (crash, 1.8),
                Event::Plugged(is_plugged) => (puff, if *is_plugged { 0.7 } else { 1.6 }),
                Event::Caught(_) | Event::Unveiled(_) => (chime, 1.5),
                Event::Dropped | Event::Woke(_) => (mew, 1.8),
                Event::Yowled => (mew, 0.7),
                Event::EelHeard(_) => (hiss, 1.0),
                Event::Bitten(_) => (yelp, 0.6),
                Event::EelPleaded => (mew, 0.3),
                Event::Ended(Status::Won) => (lullaby, 1.0),
                Event::Ended(_) => (mew, 0.35),
                _ => (bloom, 1.5),
            };
            audio.play(sound, 1.0, pitch);
        }
    }
}

fn soft(wave: Wave, seconds: f32) -> Tone {
    Tone::note(wave, 0, seconds).volume(0.15)
}

fn wind() -> Clip {
    Clip::from(Tone::new(Noise, 520.0, 2.0).steady().volume(0.3)).seamless()
}

fn rustle() -> Clip {
    Clip::from(Tone::new(Noise, 900.0, 1.5).steady().volume(0.14)).seamless()
}

fn bloom() -> Clip {
    Clip::from(Tone::new(Sine, 110.0, 0.5).slide_to(220.0).attack(0.06).volume(0.2))
        .and(0.0, Tone::new(Noise, 400.0, 0.5).attack(0.08).volume(0.12))
}

fn whoosh() -> Clip {
    Tone::new(Noise, 1800.0, 0.4).slide_to(350.0).attack(0.04).into()
}

fn puff() -> Clip {
    Clip::from(Tone::new(Triangle, 80.0, 0.35).slide_to(190.0))
        .and(0.0, Tone::new(Noise, 300.0, 0.3).slide_to(1200.0).volume(0.15))
}

fn gulp() -> Clip {
    Clip::arpeggio(soft(Sine, 0.35), &[12, 17], 0.07)
        .and(0.0, Tone::new(Sine, 180.0, 0.12).slide_to(420.0))
}

fn chime() -> Clip {
    Clip::arpeggio(soft(Triangle, 0.6), &[5, 9, 12, 17], 0.08)
}

fn lullaby() -> Clip {
    Clip::arpeggio(soft(Sine, 1.2), &[12, 9, 5, 7, 9, 12, 17], 0.22)
}

fn mew() -> Clip {
    Clip::from(Tone::new(Triangle, 880.0, 0.14).slide_to(1250.0).attack(0.03).volume(0.12)).and(
        0.11,
        Tone::new(Triangle, 1250.0, 0.3).slide_to(820.0).vibrato(11.0, 0.02).volume(0.12),
    )
}

fn yelp() -> Clip {
    Tone::new(Saw, 720.0, 0.28).slide_to(240.0).low_pass(2200.0).into()
}

fn crash() -> Clip {
    thud().and(0.0, Tone::new(Noise, 2600.0, 0.6).slide_to(260.0).volume(0.35))
}

fn thud() -> Clip {
    Tone::new(Sine, 95.0, 0.22).slide_to(48.0).volume(0.4).into()
}

fn cork() -> Clip {
    Clip::from(Tone::new(Sine, 240.0, 0.11).slide_to(980.0).volume(0.45))
        .and(0.03, Tone::new(Noise, 2400.0, 0.3).slide_to(700.0).volume(0.18))
}

fn hiss() -> Clip {
    Clip::from(Tone::new(Noise, 3200.0, 0.8).slide_to(5200.0).attack(0.3).volume(0.25)).and(
        0.0,
        Tone::new(Saw, 70.0, 0.8).slide_to(110.0).low_pass(500.0).attack(0.2).volume(0.25),
    )
}

fn roar() -> Clip {
    Clip::from(Tone::new(Noise, 380.0, 1.5).steady().vibrato(13.0, 0.3).volume(0.35)).seamless()
}
