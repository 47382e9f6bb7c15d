//! One note as it sounds.

use std::f32::consts::TAU;

use kira::Frame;
use oddmoves_core::glam::Vec2;
use oddmoves_core::procgen::Rng;
use oddmoves_core::song::{Instrument, Note};

use super::timbres::{self, KIT, Timbre};

/// Pitch and level are worked out once for so many samples, which is 1.5 ms.
pub(super) const BLOCK: usize = 64;
const MOST_PARTIALS: usize = 8;
/// Nobody misses a partial above this, and it could fold back as a wrong note.
const HIGHEST_HZ: f32 = 15_000.0;
/// Of one note at full volume: low enough that a whole band does not clip.
const LEVEL: f32 = 0.115;
/// 54 dB under a full note.
const INAUDIBLE: f32 = 0.002;
const VIBRATO_HZ: f32 = 5.3;
/// Seconds. A player leaves short notes plain.
const VIBRATO_ONSET: f32 = 0.4;
const DROP_HALF_LIFE: f32 = 0.014;

pub(super) struct Voice {
    timbre: Timbre,
    hertz: f32,
    volume: f32,
    /// Seconds since it began. Under 0, it is yet to.
    age: f32,
    length: f32,
    /// Each partial is a point going round a circle, which is cheaper than a sine for each sample.
    phasors: [Vec2; MOST_PARTIALS],
    rng: Rng,
    /// Two low-pass filters. Their difference is a band of the noise.
    filtered: [f32; 2],
}

impl Voice {
    /// It begins after `delay` seconds. A beat lasts `beat` seconds.
    pub fn new(instrument: Instrument, note: Note, volume: f32, beat: f32, delay: f32) -> Self {
        const CONCERT_A: i32 = 69;
        let (hertz, timbre) = match instrument {
            Instrument::Drums => KIT[note.pitch as usize % KIT.len()],
            _ => (440.0 * ((note.pitch - CONCERT_A) as f32 / 12.0).exp2(), timbres::of(instrument)),
        };
        Self {
            timbre,
            hertz,
            volume: volume * LEVEL,
            age: -delay,
            length: note.length * beat,
            phasors: [Vec2::X; MOST_PARTIALS],
            rng: Rng::new(note.start.to_bits().into()),
            filtered: [0.0; 2],
        }
    }

    /// Adds its next samples, each `dt` seconds long. False once it has died away.
    pub fn add_to(&mut self, block: &mut [Frame; BLOCK], dt: f32) -> bool {
        let ages = [self.age, self.age + BLOCK as f32 * dt];
        self.age = ages[1];
        if ages[1] <= 0.0 {
            return true;
        }
        let ages = ages.map(|age| age.max(0.0));
        let envelopes = ages.map(|age| self.envelope(age));
        let levels = |level: f32, half_life: f32| {
            [0, 1].map(|end| level * envelopes[end] * left_after(ages[end], half_life))
        };

        let (mut mono, mut loudest) = ([0.0; BLOCK], 0.0_f32);
        let hertz = self.pitch(ages[0]);
        for (phasor, &(ratio, level, half_life)) in
            self.phasors.iter_mut().zip(self.timbre.partials)
        {
            let levels = levels(level, half_life);
            loudest = loudest.max(levels[1]);
            if hertz * ratio < HIGHEST_HZ {
                let turn = Vec2::from_angle(TAU * hertz * ratio * dt);
                add_fading(&mut mono, levels, || {
                    *phasor = turn.rotate(*phasor);
                    phasor.y
                });
                *phasor = phasor.normalize();
            }
        }
        let (level, half_life, centre) = self.timbre.noise;
        let levels = levels(level, half_life);
        if levels[1] > INAUDIBLE {
            let rates = [2.0, 0.5].map(|edge| 1.0 - (-TAU * centre * edge * dt).exp());
            add_fading(&mut mono, levels, || {
                let [high, low] = &mut self.filtered;
                *high += (self.rng.signed() - *high) * rates[0];
                *low += (*high - *low) * rates[1];
                2.0 * (*high - *low)
            });
        }

        let placed = Frame::new(1.0 - self.timbre.side, 1.0 + self.timbre.side) * self.volume;
        block.iter_mut().zip(mono).for_each(|(frame, sample)| *frame += placed * sample);
        self.age < self.timbre.attack || loudest.max(levels[1]) > INAUDIBLE
    }

    fn envelope(&self, age: f32) -> f32 {
        let risen = (age / self.timbre.attack).min(1.0);
        risen * left_after((age - self.length).max(0.0), self.timbre.release)
    }

    fn pitch(&self, age: f32) -> f32 {
        let depth = self.timbre.vibrato * (age / VIBRATO_ONSET).min(1.0);
        let sharpness = self.timbre.drop * left_after(age, DROP_HALF_LIFE);
        self.hertz * (1.0 + sharpness + depth * (TAU * VIBRATO_HZ * age).sin())
    }
}

fn left_after(seconds: f32, half_life: f32) -> f32 {
    (-seconds / half_life).exp2()
}

fn add_fading(mono: &mut [f32; BLOCK], [mut level, last]: [f32; 2], mut next: impl FnMut() -> f32) {
    let step = (last - level) / BLOCK as f32;
    for sample in mono {
        level += step;
        *sample += level * next();
    }
}
