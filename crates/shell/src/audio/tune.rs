//! A short loop of music, composed from a few choices and a seed.

use oddmoves_core::procgen::Rng;

use super::{Clip, Tone, Wave};

const BARS: usize = 8;
/// Each is half a beat.
const STEPS_PER_BAR: usize = 8;

/// A game's music: bass, chords and drums, under a melody that the seed picks.
///
/// ```
/// use oddmoves_shell::audio::{Tune, Wave};
///
/// let chase = Tune { tempo: 140.0, minor: true, lead: Wave::Square, ..Tune::EASY };
/// assert!(chase.clip().samples().iter().any(|sample| *sample > 0.05));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tune {
    /// Beats a minute.
    pub tempo: f32,
    /// The key, in semitones from the A at 440 Hz.
    pub key: i32,
    /// Whether the key is minor.
    pub minor: bool,
    /// A chord for each bar, by the step of the scale that it stands on, from 0.
    pub chords: [i32; 4],
    /// The melody's voice.
    pub lead: Wave,
    /// How loud the drums are, from 0 to 1.
    pub drums: f32,
    /// How late each off-beat comes, from 0 for straight to 0.33 for a shuffle.
    pub swing: f32,
    /// Picks the melody.
    pub seed: u64,
}

impl Tune {
    /// An easy-going tune, which plays in a game that names no other.
    pub const EASY: Self = Self {
        tempo: 104.0,
        key: 3,
        minor: false,
        chords: [0, 5, 3, 4],
        lead: Wave::Triangle,
        drums: 0.5,
        swing: 0.0,
        seed: 1,
    };

    /// Eight bars that loop.
    pub fn clip(self) -> Clip {
        let step = 30.0 / self.tempo;
        let time = |index: usize| (index as f32 + self.swing * (index % 2) as f32) * step;
        let mut rng = Rng::new(self.seed);
        // A call that keeps coming back between changing answers is what makes it a tune.
        let [call, answer, other] = [(); 3].map(|()| phrase(&mut rng));
        let close = [Some(2), None, Some(1), None, Some(0), None, None, None];
        let melody = [call, answer, call, other, call, answer, other, close];
        let mut clip = Clip::default();
        for index in 0..BARS * STEPS_PER_BAR {
            let (bar, place) = (index / STEPS_PER_BAR, index % STEPS_PER_BAR);
            let chord = self.chords[bar % 4];
            let mut tones = Vec::new();
            if let Some(rise) = melody[bar][place] {
                let lead = self.note(self.lead, (chord + 3).rem_euclid(7) - 3 + rise, step * 2.2);
                tones.push(lead.low_pass(2400.0).volume(0.11));
            }
            if let Some(rise) = [Some(0), None, None, Some(0), Some(4), None, Some(0), None][place]
            {
                tones.push(self.note(Wave::Triangle, chord + rise - 21, step * 1.8).volume(0.16));
            }
            if place % 4 == 2 {
                let voice = |rise| self.note(Wave::Sine, chord + rise - 7, step * 1.5).volume(0.04);
                tones.extend([0, 2, 4].map(voice));
            }
            tones.push(drum(place, self.drums));
            clip = tones.into_iter().fold(clip, |clip, tone| clip.and(time(index), tone));
        }
        clip.looped(step * (BARS * STEPS_PER_BAR) as f32)
    }

    fn note(self, wave: Wave, degree: i32, seconds: f32) -> Tone {
        let scale = if self.minor { [0, 2, 3, 5, 7, 8, 10] } else { [0, 2, 4, 5, 7, 9, 11] };
        let semitones = scale[degree.rem_euclid(7) as usize] + 12 * degree.div_euclid(7);
        Tone::note(wave, self.key + semitones, seconds)
    }
}

/// A bar of melody, in steps above the chord. Beats fall on the chord's own notes.
fn phrase(rng: &mut Rng) -> [Option<i32>; STEPS_PER_BAR] {
    let mut last = 0;
    std::array::from_fn(|place| match place % 2 {
        0 if place == 0 || rng.chance(0.7) => {
            last = 2 * rng.below(3) as i32;
            Some(last)
        }
        1 if rng.chance(0.35) => Some(last + if rng.chance(0.5) { 1 } else { -1 }),
        _ => None,
    })
}

fn drum(place: usize, volume: f32) -> Tone {
    match place % 4 {
        0 => Tone::new(Wave::Sine, 130.0, 0.14).slide_to(42.0).volume(0.22 * volume),
        2 => Tone::new(Wave::Noise, 2600.0, 0.1).volume(0.09 * volume),
        _ => Tone::new(Wave::Noise, 9000.0, 0.03).volume(0.04 * volume),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::SAMPLE_RATE;

    #[test]
    fn a_tune_lasts_eight_bars_has_headroom_and_follows_its_seed() {
        let tune = Tune { tempo: 120.0, drums: 1.0, ..Tune::EASY };
        let clip = tune.clip();
        assert_eq!(clip.samples().len(), 16 * SAMPLE_RATE as usize);
        let peak = clip.samples().iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.1..0.6).contains(&peak), "{peak}");
        assert_ne!(clip.samples(), Tune { seed: 2, ..tune }.clip().samples());
    }
}
