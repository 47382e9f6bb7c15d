//! Every sound, and when it plays.

use oddmoves_core::Status;
use oddmoves_core::math::ramp;
use oddmoves_shell::audio::Wave::{Noise, Saw, Sine, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use crate::news::News;
use crate::world::room::Surface;
use crate::world::vacuum::Mood;
use crate::{Cause, Event, Footing, SkateBail};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    wood, tile, metal, card, scrape, clack, flutter, chirp, squawk, chime, song, motor, whoosh,
    twang, pop, splash, beep, clatter, bell
];
/// Metres a second at which every part of the tune plays.
const FULL_BAND_SPEED: f32 = 10.0;

pub struct Soundtrack {
    /// One for each surface, in the order that they are declared.
    wheels: [Loop; 4],
    scrape: Loop,
    motor: Loop,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        let wheels = [wood as Sound, tile, metal, card].map(|sound| audio.start_loop(sound));
        Self { wheels, scrape: audio.start_loop(scrape), motor: audio.start_loop(motor) }
    }

    pub fn tick(&mut self, game: &SkateBail, events: &[Event], audio: &mut Audio) {
        audio.set_intensity(game.velocity().length() / FULL_BAND_SPEED);
        let pace = ramp(0.0, 14.0, game.velocity().length());
        let is_on = |footing| !game.is_bailed() && game.board.footing == footing;
        let is_on_wheels =
            game.carrier.is_none() && (is_on(Footing::Rolling) || is_on(Footing::Manual));
        let is_ball_down =
            game.tuck().is_some_and(|it| it.ground.is_some() || game.carrier.is_some());
        let rolling = pace * f32::from(is_on_wheels || is_ball_down);
        // A ball of feathers rumbles as wheels do on card.
        let underfoot = if is_ball_down { Surface::Card } else { game.board.surface };
        for (surface, wheels) in self.wheels.iter_mut().enumerate() {
            wheels.set(rolling * f32::from(surface == underfoot as usize), 0.6 + pace * 0.6);
        }
        self.scrape.set(f32::from(is_on(Footing::Grinding)) * 0.7, 0.7 + pace * 0.5);
        self.hum(game);
        announce(game, audio);
        for event in events {
            let (sound, volume, pitch): (Sound, f32, f32) = match *event {
                Event::Ollied => (clack, 0.8, 1.4),
                Event::Flapped => (flutter, 1.0, 1.0),
                Event::Landed(speed) => (clack, 0.4 + ramp(0.0, 14.0, speed) * 0.6, 0.9),
                Event::Bumped(speed) => (clack, ramp(0.0, 10.0, speed), 0.5),
                Event::Tricked(_) => (chirp, 0.6, 0.85 + game.combo.multiplier() as f32 * 0.06),
                Event::Banked(_) => (chime, 0.7, 0.75),
                Event::Bailed { cause: Cause::Chosen, .. } => (flutter, 0.8, 1.5),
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

    /// The vacuum's motor, which rises as it winds up to charge.
    fn hum(&mut self, game: &SkateBail) {
        let Some(vacuum) = &game.vacuum else { return self.motor.set(0.0, 1.0) };
        let pitch = match vacuum.mood {
            Mood::Revving => 1.0 + vacuum.seconds,
            Mood::Charging => 2.0,
            Mood::Dazed => 0.6,
            Mood::Patrolling | Mood::Ridden => 0.8 + vacuum.speed * 0.05,
        };
        self.motor.set(ramp(35.0, 3.0, vacuum.at.distance(game.centre())) * 0.7, pitch);
    }
}

fn announce(game: &SkateBail, audio: &mut Audio) {
    // Twenty cans may fall in one tick, and one clatter does for them all.
    if game.news.iter().any(|news| matches!(news, News::Wrecked(..))) {
        audio.play(clatter, 0.7, 0.8 + (game.wreck.down().count() % 7) as f32 * 0.08);
    }
    for news in &game.news {
        let (sound, volume, pitch): (Sound, f32, f32) = match *news {
            News::Popped(gain) => (pop, 1.0, 0.9 + gain * 0.05),
            News::FellShort
            | News::WrongMove(_)
            | News::PoppedEarly
            | News::TooSlow
            | News::Fizzled
            | News::Unmatched => (beep, 0.5, 0.5),
            News::Stunted => (chirp, 0.6, 0.85 + game.combo.multiplier() as f32 * 0.06),
            News::Cleared(_) | News::Matched => (chime, 0.8, 1.25),
            News::EnteredTube => (whoosh, 0.9, 1.0),
            News::LeftTube | News::VacuumSpat => (pop, 0.9, 0.6),
            News::Loaded | News::VacuumBoarded => (clack, 0.9, 0.6),
            News::Launched => (twang, 1.0, 1.0),
            News::Splashed(_) => (splash, 1.0, 1.0),
            News::Checkpoint => (chime, 0.5, 0.6),
            News::VacuumNoticed => (beep, 1.0, 1.0),
            News::VacuumCharged => (whoosh, 1.0, 0.6),
            News::RivalSetOff => (squawk, 0.7, 0.75),
            News::VacuumHit => (clatter, 1.0, 0.5),
            News::Swung => (clack, 0.7, 0.55),
            News::Flipped => (twang, 0.8, 1.5),
            News::Drained => (twang, 0.9, 0.4),
            News::Bumped(index) => (bell, 0.9, 1.0 + (index % 5) as f32 * 0.125),
            News::Wrecked(..) => continue,
        };
        audio.play(sound, volume, pitch);
    }
}

fn motor() -> Clip {
    let whine = Tone::new(Saw, 140.0, 2.0).steady().vibrato(12.0, 0.03).volume(0.08);
    Clip::from(Tone::new(Noise, 700.0, 2.0).steady().volume(0.2)).and(0.0, whine).seamless()
}

fn whoosh() -> Clip {
    Clip::from(Tone::new(Noise, 400.0, 0.4).slide_to(2400.0).attack(0.08).volume(0.4))
}

fn twang() -> Clip {
    let spring = Tone::new(Triangle, 160.0, 0.45).slide_to(620.0).vibrato(24.0, 0.15).volume(0.35);
    Clip::from(spring).and(0.0, Tone::new(Sine, 2100.0, 0.5).volume(0.15))
}

fn pop() -> Clip {
    Clip::from(Tone::new(Sine, 300.0, 0.12).slide_to(1300.0).volume(0.45))
        .and(0.0, Tone::new(Noise, 1800.0, 0.04).volume(0.3))
}

fn splash() -> Clip {
    Clip::from(Tone::new(Noise, 2600.0, 0.4).slide_to(500.0).volume(0.4))
        .and(0.1, Tone::new(Sine, 500.0, 0.1).slide_to(1100.0).volume(0.2))
}

fn beep() -> Clip {
    Clip::arpeggio(Tone::note(Triangle, 12, 0.1).volume(0.3), &[0, 6], 0.11)
}

fn bell() -> Clip {
    Clip::from(Tone::note(Sine, 19, 0.4).volume(0.3))
        .and(0.0, Tone::note(Sine, 36, 0.15).volume(0.12))
        .and(0.0, Tone::new(Triangle, 140.0, 0.06).slide_to(70.0).volume(0.4))
}

fn clatter() -> Clip {
    let knock = Tone::note(Triangle, 10, 0.06).volume(0.25);
    Clip::arpeggio(knock, &[0, 7, 3], 0.045).and(0.0, Tone::new(Noise, 3000.0, 0.08).volume(0.25))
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
