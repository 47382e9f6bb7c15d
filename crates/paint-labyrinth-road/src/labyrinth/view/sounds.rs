//! Every sound, and when it plays.

use std::f32::consts::PI;

use oddmoves_core::math::ramp;
use oddmoves_core::{Game, Status};
use oddmoves_shell::audio::Wave::{Noise, Sine, Square, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use super::LOW_OIL;
use crate::labyrinth::maze::{Item, Stage};
use crate::labyrinth::{Event, Labyrinth, Phase};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    sea, wail, rustle, thud, clink, glug, chime, whoosh, sigh, boom; music lullaby
];

pub struct Soundtrack {
    sea: Loop,
    lullaby: Loop,
    wail: Loop,
    steps: u32,
    oil: f32,
    stage: Option<Stage>,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        let [sea, wail] = [sea, wail].map(|sound| audio.start_loop(sound));
        let lullaby = audio.start_music(lullaby);
        Self { sea, lullaby, wail, steps: 0, oil: 0.0, stage: None }
    }

    pub fn tick(&mut self, game: &Labyrinth, events: &[Event], stride: f32, audio: &mut Audio) {
        let explorer = game.explorer();
        let is_live = game.status() == Status::Playing && matches!(game.phase(), Phase::Exploring);
        let hunters = game.wisps().iter().filter(|wisp| is_live && wisp.hunting > 0.0);
        let dread =
            hunters.map(|wisp| ramp(12.0, 1.0, wisp.at.distance(explorer.at))).fold(0.0, f32::max);
        self.sea.set(0.5, 1.0);
        self.lullaby.set(0.8 - 0.6 * dread, 1.0);
        self.wail.set(dread, 0.8 + 0.5 * dread);

        let steps = (stride / PI) as u32;
        if steps != std::mem::replace(&mut self.steps, steps) {
            audio.play(
                rustle,
                if explorer.is_running { 0.6 } else { 0.3 },
                1.6 + 0.3 * (steps % 2) as f32,
            );
        }
        if explorer.oil.ceil() < self.oil.ceil() && explorer.oil < LOW_OIL {
            audio.play(thud, 0.6, 1.3);
        }
        self.oil = explorer.oil;
        let stage = match game.phase() {
            Phase::Growing(growth) => Some(growth.stage()),
            Phase::Lab(lab) => Some(Stage::Generation(lab.generation)),
            _ => None,
        };
        if stage != std::mem::replace(&mut self.stage, stage) {
            audio.play(rustle, 0.6, 0.6);
        }
        for event in events {
            let (sound, pitch): (Sound, f32) = match event {
                Event::Took(Item::Coin, _) => (clink, 1.0),
                Event::Took(Item::Flask, _) => (glug, 1.0),
                Event::Took(..) => (chime, 1.5),
                Event::Unlocked(_) => (chime, 0.75),
                Event::Flared | Event::FuseLit => (whoosh, 1.0),
                Event::Heard(_) => (sigh, 1.6),
                Event::Stung(_) => (glug, 0.45),
                Event::Banished(_) | Event::Returned => (sigh, 2.4),
                Event::Chose => (clink, 0.5),
                Event::Bought(_) => (clink, 0.8),
                Event::Refused => (thud, 2.0),
                Event::Blasted(_) => (boom, 1.0),
                Event::Ended(Status::Won) => (chime, 1.0),
                Event::Ended(_) => (sigh, 0.5),
                _ => continue,
            };
            audio.play(sound, 1.0, pitch);
        }
    }
}

fn sea() -> Clip {
    let wave = Tone::new(Noise, 900.0, 5.0).attack(2.0).low_pass(700.0).volume(0.2);
    Clip::from(wave).and(3.0, wave).looped(6.5)
}

fn lullaby() -> Clip {
    let notes =
        [-12, 0, 3, 7, 10, 7, -16, 0, 3, 8, 7, 3, -9, -2, 3, 7, 14, 10, -14, -2, 2, 5, 7, 2];
    Clip::arpeggio(Tone::note(Triangle, 0, 1.8).volume(0.09), &notes, 0.5).looped(12.0)
}

fn wail() -> Clip {
    Clip::from(Tone::new(Sine, 620.0, 1.0).steady().vibrato(6.0, 0.04).volume(0.16)).seamless()
}

fn rustle() -> Clip {
    Tone::new(Noise, 1500.0, 0.12).low_pass(1200.0).volume(0.3).into()
}

fn thud() -> Clip {
    Tone::new(Sine, 110.0, 0.2).slide_to(55.0).volume(0.6).into()
}

fn clink() -> Clip {
    Clip::from(Tone::note(Square, 14, 0.06).volume(0.1)).and(0.06, Tone::note(Triangle, 19, 0.3))
}

fn glug() -> Clip {
    let gulp = |hertz| Tone::new(Sine, hertz, 0.1).slide_to(hertz * 1.8).volume(0.4);
    Clip::from(gulp(260.0)).and(0.09, gulp(330.0)).and(0.18, gulp(420.0))
}

fn chime() -> Clip {
    Clip::arpeggio(Tone::note(Triangle, 0, 0.7).volume(0.22), &[3, 7, 10, 15, 19], 0.08)
}

fn whoosh() -> Clip {
    Clip::from(Tone::new(Noise, 800.0, 0.7).slide_to(5000.0).attack(0.05).volume(0.3))
}

fn sigh() -> Clip {
    Tone::new(Sine, 520.0, 0.6).slide_to(300.0).vibrato(9.0, 0.04).volume(0.25).into()
}

fn boom() -> Clip {
    thud().and(0.0, Tone::new(Noise, 900.0, 0.9).slide_to(80.0).low_pass(900.0).volume(0.6))
}
