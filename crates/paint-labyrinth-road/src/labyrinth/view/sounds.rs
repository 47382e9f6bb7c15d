//! Every sound, and when it plays.

use std::f32::consts::PI;

use oddmoves_core::glam::IVec2;
use oddmoves_core::math::ramp;
use oddmoves_core::{Game, Status};
use oddmoves_shell::audio::Wave::{Noise, Sine, Square, Triangle};
use oddmoves_shell::audio::{Audio, Clip, Loop, Sound, Tone};

use super::LOW_OIL;
use crate::labyrinth::maze::{Item, Stage};
use crate::labyrinth::{Event, Labyrinth, Phase};

pub const ALL: &[(&str, Sound)] = oddmoves_shell::sounds![
    sea, wail, rustle, thud, clink, glug, chime, whoosh, sigh, boom, snip, crackle, sprout, splash
];

pub struct Soundtrack {
    sea: Loop,
    wail: Loop,
    steps: u32,
    was_hooded: bool,
    oil: f32,
    stage: Option<Stage>,
}

impl Soundtrack {
    pub fn new(audio: &mut Audio) -> Self {
        let [sea, wail] = [sea, wail].map(|sound| audio.start_loop(sound));
        Self { sea, wail, steps: 0, was_hooded: false, oil: 0.0, stage: None }
    }

    pub fn tick(&mut self, game: &Labyrinth, events: &[Event], stride: f32, audio: &mut Audio) {
        let explorer = game.explorer();
        let is_live = game.status() == Status::Playing && matches!(game.phase(), Phase::Exploring);
        let hunters = game.wisps().iter().filter(|wisp| is_live && wisp.hunting > 0.0);
        let dread =
            hunters.map(|wisp| ramp(12.0, 1.0, wisp.at.distance(explorer.at))).fold(0.0, f32::max);
        self.sea.set(0.5, 1.0);
        // The tune fills out in the dark, and the drums join a rush.
        let darkness = if game.is_hooded() || explorer.is_running { 0.5 } else { 0.2 };
        audio.set_intensity(if is_live { darkness + 0.5 * game.living.rush } else { 1.0 });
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
        if game.is_hooded() != std::mem::replace(&mut self.was_hooded, game.is_hooded()) {
            audio.play(thud, 0.3, if game.is_hooded() { 2.2 } else { 3.4 });
        }
        hear_hedges(game, events, audio);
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
                Event::Cut(_) => (snip, 1.0),
                Event::Sowed(_) => (sprout, 1.0),
                Event::Seeded => (sprout, 1.8),
                Event::Caught(_) => (thud, 1.5),
                Event::Lit(_) => (whoosh, 0.6),
                Event::Darted(_) => (whoosh, 2.2),
                Event::Struck(_) => (boom, 2.5),
                Event::Startled(_) => (sprout, 2.6),
                Event::Watered(_) => (splash, 2.0),
                Event::Tide(true) | Event::Sailed => (splash, 0.7),
                Event::Tide(false) => (splash, 1.1),
                Event::Landed => (chime, 1.2),
                Event::Chose => (clink, 0.5),
                Event::Bought(_) | Event::Traded(_) => (clink, 0.8),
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

/// One sound a generation for the nearest hedge that fell, and one for the nearest that grew.
fn hear_hedges(game: &Labyrinth, events: &[Event], audio: &mut Audio) {
    let loudness = |at: &IVec2| ramp(14.0, 2.0, at.as_vec2().distance(game.explorer().at));
    let (mut fall, mut growth) = (0.0_f32, 0.0_f32);
    for event in events {
        match event {
            Event::Fell(at) => fall = fall.max(loudness(at)),
            Event::Grew(at) => growth = growth.max(loudness(at)),
            _ => {}
        }
    }
    if fall > 0.0 {
        audio.play(crackle, fall, 1.0 + game.living.rush);
    }
    if growth > 0.0 {
        audio.play(sprout, growth * 0.25, 0.7);
    }
}

fn sea() -> Clip {
    let wave = Tone::new(Noise, 900.0, 5.0).attack(2.0).low_pass(700.0).volume(0.2);
    Clip::from(wave).and(3.0, wave).looped(6.5)
}

fn snip() -> Clip {
    let blade = |hertz| Tone::new(Noise, hertz, 0.05).volume(0.3);
    Clip::from(blade(6000.0))
        .and(0.06, blade(9000.0))
        .and(0.06, Tone::note(Triangle, 24, 0.12).volume(0.15))
}

fn crackle() -> Clip {
    Clip::from(Tone::new(Noise, 3000.0, 0.09).volume(0.14))
        .and(0.0, Tone::note(Triangle, 0, 0.12).volume(0.08))
}

fn sprout() -> Clip {
    Tone::new(Sine, 300.0, 0.16).slide_to(700.0).volume(0.25).into()
}

fn splash() -> Clip {
    Tone::new(Noise, 2500.0, 1.0).slide_to(600.0).attack(0.2).low_pass(2200.0).volume(0.3).into()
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
