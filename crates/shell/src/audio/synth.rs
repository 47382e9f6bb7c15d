//! A small synthesiser: tones that slide and fade, layered into clips.

use std::f32::consts::TAU;

use oddmoves_core::procgen::Rng;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;

/// The character of a tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// Pure.
    Sine,
    /// Soft, like a flute.
    Triangle,
    /// Hollow, like an old console.
    Square,
    /// Buzzing.
    Saw,
    /// A rush of air. Its pitch is where it is filtered off.
    Noise,
}

/// One note or rush of noise. It starts sharply and dies away.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    wave: Wave,
    hertz: (f32, f32),
    seconds: f32,
    volume: f32,
    attack: f32,
    steady: bool,
    vibrato: (f32, f32),
    low_pass: Option<f32>,
}

impl Tone {
    /// A tone at a moderate volume.
    pub fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self {
            wave,
            hertz: (hertz, hertz),
            seconds,
            volume: 0.3,
            attack: 0.004,
            steady: false,
            vibrato: (0.0, 0.0),
            low_pass: None,
        }
    }

    /// A tone this many semitones above the A at 440 Hz.
    pub fn note(wave: Wave, semitones: i32, seconds: f32) -> Self {
        Self::new(wave, 440.0 * (semitones as f32 / 12.0).exp2(), seconds)
    }

    /// Slides to another pitch by its end.
    pub fn slide_to(self, hertz: f32) -> Self {
        Self { hertz: (self.hertz.0, hertz), ..self }
    }

    /// Sets its peak level, up to 1.
    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// Swells over this many seconds.
    pub fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    /// Holds its level from start to end, for a loop.
    pub fn steady(self) -> Self {
        Self { steady: true, ..self }
    }

    /// Wobbles its pitch `rate` times a second, by a fraction `depth`.
    pub fn vibrato(self, rate: f32, depth: f32) -> Self {
        Self { vibrato: (rate, depth), ..self }
    }

    /// Softens all that is above this pitch.
    pub fn low_pass(self, hertz: f32) -> Self {
        Self { low_pass: Some(hertz), ..self }
    }

    fn samples(self) -> impl Iterator<Item = f32> {
        let (mut rng, mut phase, mut filtered) =
            (Rng::new(self.hertz.0.to_bits().into()), 0.0_f32, [0.0; 2]);
        (0..(self.seconds * RATE) as usize).map(move |index| {
            let time = index as f32 / RATE;
            let through = time / self.seconds;
            let wobble = 1.0 + self.vibrato.1 * (TAU * self.vibrato.0 * time).sin();
            let hertz = self.hertz.0 * (self.hertz.1 / self.hertz.0).powf(through) * wobble;
            phase = (phase + hertz / RATE).fract();
            let mut sample = match self.wave {
                Wave::Sine => (TAU * phase).sin(),
                Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
                Wave::Square => (0.5 - phase).signum() * 0.6,
                Wave::Saw => (2.0 * phase - 1.0) * 0.8,
                // Filtering takes energy away, and this puts it back.
                Wave::Noise => rng.signed() * (RATE / (12.0 * hertz)).sqrt().max(1.0),
            };
            if let Some(cutoff) = self.low_pass.or((self.wave == Wave::Noise).then_some(hertz)) {
                for stage in &mut filtered {
                    *stage += (sample - *stage) * (1.0 - (-TAU * cutoff / RATE).exp());
                    sample = *stage;
                }
            }
            let envelope = if self.steady {
                1.0
            } else {
                (time / self.attack.max(1e-4)).min(1.0) * (1.0 - through).powi(2)
            };
            sample * envelope * self.volume
        })
    }
}

/// A finished sound.
///
/// ```
/// use oddmoves_shell::audio::{Clip, Tone, Wave};
///
/// fn coin() -> Clip {
///     Clip::from(Tone::note(Wave::Square, 14, 0.08)).and(0.07, Tone::note(Wave::Square, 19, 0.3))
/// }
/// assert!(!coin().samples().is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Clip(Vec<f32>);

impl Clip {
    /// Plays a tone again every `gap` seconds, raised by each of these semitones in turn.
    ///
    /// ```
    /// use oddmoves_shell::audio::{Clip, Tone, Wave};
    ///
    /// let pluck = |note| Tone::note(Wave::Triangle, note, 0.5);
    /// let fifth = Clip::arpeggio(pluck(0), &[0, 7], 0.25);
    /// assert_eq!(fifth.samples(), Clip::from(pluck(0)).and(0.25, pluck(7)).samples());
    /// ```
    pub fn arpeggio(tone: Tone, semitones: &[i32], gap: f32) -> Self {
        let mut clip = Self::default();
        for (beat, semitones) in semitones.iter().enumerate() {
            let ratio = (*semitones as f32 / 12.0).exp2();
            let hertz = (tone.hertz.0 * ratio, tone.hertz.1 * ratio);
            clip = clip.and(beat as f32 * gap, Tone { hertz, ..tone });
        }
        clip
    }

    /// Adds a tone, starting this many seconds in.
    pub fn and(mut self, start: f32, tone: Tone) -> Self {
        let start = (start * RATE) as usize;
        self.0.resize(self.0.len().max(start + (tone.seconds * RATE) as usize), 0.0);
        self.0[start..].iter_mut().zip(tone.samples()).for_each(|(mixed, sample)| *mixed += sample);
        self
    }

    /// Makes it exactly this long, and wraps what rang on past the end back to the start.
    pub fn looped(self, seconds: f32) -> Self {
        let mut wrapped = vec![0.0; ((seconds * RATE) as usize).max(1)];
        for lap in self.0.chunks(wrapped.len()) {
            wrapped.iter_mut().zip(lap).for_each(|(mixed, sample)| *mixed += sample);
        }
        Self(wrapped)
    }

    /// Fades its end into its start, so that a steady sound repeats without a click.
    pub fn seamless(mut self) -> Self {
        let tail = self.0.split_off(self.0.len() * 7 / 8);
        for (index, (sample, late)) in self.0.iter_mut().zip(&tail).enumerate() {
            let t = index as f32 / tail.len() as f32;
            *sample = *sample * t.sqrt() + late * (1.0 - t).sqrt();
        }
        self
    }

    /// Its samples, at [`SAMPLE_RATE`].
    pub fn samples(&self) -> &[f32] {
        &self.0
    }
}

impl From<Tone> for Clip {
    fn from(tone: Tone) -> Self {
        Self(tone.samples().collect())
    }
}
