//! Every sound, and when it plays.

use oddmoves_core::Status;
use oddmoves_core::math::ramp;
use oddmoves_shell::audio::Wave::{Noise, Saw, Sine, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use crate::{Event, Footing, SkateBail};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    wood, tile, metal, card, scrape, clack, flutter, chirp, squawk, chime, song
];
/// Metres a second at which every part of the tune plays.
const FULL_BAND_SPEED: f32 = 10.0;

pub struct Soundtrack {
    /// One for each surface, in the order that they are declared.
    wheels: [Loop; 4],
    scrape: Loop,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        let wheels = [wood as Sound, tile, metal, card].map(|sound| audio.start_loop(sound));
        Self { wheels, scrape: audio.start_loop(scrape) }
    }

    pub fn tick(&mut self, game: &SkateBail, events: &[Event], audio: &mut Audio) {
        audio.set_intensity(game.velocity().length() / FULL_BAND_SPEED);
        let pace = ramp(0.0, 12.0, game.board.speed());
        let is_on = |footing| !game.is_bailed() && game.board.footing == footing;
        let rolling = pace * f32::from(is_on(Footing::Rolling) || is_on(Footing::Manual));
        for (surface, wheels) in self.wheels.iter_mut().enumerate() {
            wheels
                .set(rolling * f32::from(surface == game.board.surface as usize), 0.6 + pace * 0.6);
        }
        self.scrape.set(f32::from(is_on(Footing::Grinding)) * 0.7, 0.7 + pace * 0.5);
        for event in events {
            let (sound, volume, pitch): (Sound, f32, f32) = match *event {
                Event::Ollied => (clack, 0.8, 1.4),
                Event::Flapped => (flutter, 1.0, 1.0),
                Event::Landed(speed) => (clack, 0.4 + ramp(0.0, 14.0, speed) * 0.6, 0.9),
                Event::Bumped(speed) => (clack, ramp(0.0, 10.0, speed), 0.5),
                Event::Tricked(_) => (chirp, 0.6, 0.85 + game.combo.multiplier() as f32 * 0.06),
                Event::Banked(_) => (chime, 0.7, 0.75),
                Event::Bailed { .. } => (squawk, 1.0, 1.0),
                Event::NoRoom | Event::TooSoon => (squawk, 0.5, 0.6),
                Event::Remounted { .. } | Event::Reset => (chirp, 0.8, 0.8),
                Event::Marked | Event::Dressed => (chirp, 0.8, 1.2),
                Event::Collected(_) => (chime, 0.8, 1.0),
                Event::NestOpened => (song, 0.7, 1.25),
                Event::Ended(Status::Won) => (song, 1.0, 1.0),
                Event::Ended(_) => (squawk, 1.0, 0.4),
            };
            audio.play(sound, volume, pitch);
        }
    }
}

fn rumble(hertz: f32) -> Clip {
    Clip::from(Tone::new(Noise, hertz, 2.0).steady().vibrato(9.0, 0.2).volume(0.3)).seamless()
}

fn wood() -> Clip {
    rumble(320.0)
}

fn tile() -> Clip {
    let joint = Tone::new(Triangle, 420.0, 0.03).volume(0.25);
    (0..4).fold(rumble(800.0), |clip, step| {
        clip.and(step as f32 * 0.43, joint).and(step as f32 * 0.43 + 0.06, joint)
    })
}

fn metal() -> Clip {
    rumble(1400.0).and(0.0, Tone::new(Sine, 184.0, 1.75).steady().volume(0.06))
}

fn card() -> Clip {
    rumble(150.0)
}

fn scrape() -> Clip {
    let whine = Tone::new(Saw, 610.0, 2.0).steady().vibrato(31.0, 0.08).volume(0.06);
    Clip::from(Tone::new(Noise, 3600.0, 2.0).steady().volume(0.25)).and(0.0, whine).seamless()
}

fn clack() -> Clip {
    Clip::from(Tone::new(Triangle, 330.0, 0.09).slide_to(120.0))
        .and(0.0, Tone::new(Noise, 2400.0, 0.04))
}

fn flutter() -> Clip {
    let beat = Tone::new(Noise, 900.0, 0.07).attack(0.02);
    Clip::arpeggio(beat, &[0; 3], 0.07)
}

fn chirp() -> Clip {
    let peep = |from, to| Tone::new(Sine, from, 0.07).slide_to(to).volume(0.25);
    Clip::from(peep(2100.0, 3100.0)).and(0.08, peep(2500.0, 3500.0))
}

fn squawk() -> Clip {
    Clip::from(Tone::new(Triangle, 2200.0, 0.3).slide_to(900.0).vibrato(34.0, 0.12).volume(0.3))
}

fn chime() -> Clip {
    Clip::from(Tone::note(Triangle, 15, 0.15).volume(0.3))
        .and(0.07, Tone::note(Sine, 22, 0.35).volume(0.3))
}

fn song() -> Clip {
    let chirp = Tone::note(Sine, 0, 0.22).vibrato(18.0, 0.02).volume(0.25);
    Clip::arpeggio(chirp, &[15, 19, 22, 19, 24, 27], 0.1)
}
