//! A game's written tunes: starting one, following the play with it, and hearing it saved.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use kira::effect::reverb::ReverbBuilder;
use kira::track::{TrackBuilder, TrackHandle};
use oddmoves_core::Error;
use oddmoves_core::song::Song;

use super::band::{Band, Cue};
use super::{Audio, Loop};
use crate::art;

/// A tune that is playing. It fades out when this is dropped.
pub(super) struct Performance {
    name: String,
    song: Arc<Song>,
    cues: Sender<Cue>,
    _track: TrackHandle,
}

impl Audio {
    /// Changes the music to `tunes/<name>.toml`. If that is playing already, it plays on.
    pub fn play_song(&mut self, name: &str) {
        let Some(song) =
            art::load_text(&Song::path(name), |place, text| Song::parse(place, text).map(Arc::new))
        else {
            return;
        };
        if !self.performance.as_ref().is_some_and(|playing| Arc::ptr_eq(&playing.song, &song)) {
            self.perform(name, Arc::clone(&song));
        }
    }

    /// How heated the play is, from 0 to 1. A tune's parts join and leave by it, at the next bar.
    pub fn set_intensity(&mut self, intensity: f32) {
        let percent = (intensity.clamp(0.0, 1.0) * 100.0).round() as u32;
        if std::mem::replace(&mut self.intensity, percent) != percent {
            self.cue(Cue::Intensity(percent));
        }
    }

    /// Plays one of the tune's stingers, in its key and on its beat. False if there is no tune.
    pub fn sting(&mut self, name: &str) -> bool {
        let Some(Performance { song, name: tune, .. }) = &self.performance else { return false };
        if !song.stingers().any(|known| known == name) {
            art::warn(&Song::path(tune), Error::unknown("stinger", name, song.stingers()));
        }
        self.cue(Cue::Sting(name.into()));
        true
    }

    /// Starts the tune afresh if its file has been saved.
    pub(crate) fn reload_song(&mut self) {
        if let Some(name) = self.performance.as_ref().map(|playing| playing.name.clone()) {
            self.play_song(&name);
        }
    }

    pub(super) fn perform(&mut self, name: &str, song: Arc<Song>) {
        (self.music, self.song) = (Loop(None), None);
        self.performance = self.mixer.as_mut().and_then(|mixer| {
            let reverb = ReverbBuilder::new().feedback(0.7 + 0.22 * f64::from(song.reverb));
            // kira's mix keeps the power even, so a small share is a lot.
            let reverb = reverb.damping(0.45).mix(kira::Mix(0.3 * song.reverb.powi(2)));
            let track = TrackBuilder::new().with_effect(reverb).persist_until_sounds_finish(true);
            let mut track = mixer.music.add_sub_track(track).ok()?;
            let (band, cues) = Band::new(song.clone(), self.intensity);
            track.play(band).ok()?;
            Some(Performance { name: name.into(), song, cues, _track: track })
        });
    }

    fn cue(&self, cue: Cue) {
        // It fails only if the sound device has gone.
        self.performance.iter().zip([cue]).for_each(|(it, cue)| drop(it.cues.send(cue)));
    }
}

/// A tune once through with every part, left and right by turns, as it sounds when it has looped.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn record(song: Song) -> Vec<f32> {
    let mut stereo = vec![0.0; 2 * Band::length(&song, 1.0 / super::SAMPLE_RATE as f32)];
    let mut audio = Audio::offline();
    audio.perform("", song.into());
    if let Some(renderer) = &mut audio.offline {
        renderer.on_start_processing();
        // The first time through leaves its last notes ringing into the second.
        (0..2).for_each(|_| renderer.process(&mut stereo, 2));
    }
    stereo
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::audio::SAMPLE_RATE;

    /// Each bar lasts two seconds.
    fn playing(keys: &str) -> Audio {
        let mut audio = Audio::offline();
        audio.perform("", Song::parse("", &format!("tempo = 120\n{keys}")).unwrap().into());
        audio
    }

    fn strength(samples: &[f32], hertz: f32) -> f32 {
        let phase = |index: usize| TAU * (hertz * index as f32 / SAMPLE_RATE as f32).fract();
        let along = |wave: fn(f32) -> f32| {
            samples.iter().enumerate().map(|(at, it)| it * wave(phase(at))).sum::<f32>()
        };
        along(f32::sin).hypot(along(f32::cos)) * 2.0 / samples.len() as f32
    }

    #[test]
    fn a_part_joins_and_leaves_only_at_a_bar() {
        let mut audio = playing(
            "part.a = { plays = 'keys', from = 50 }\nsection.one = { harmony = 'A', a = 'A4 A4 A4 A4' }",
        );
        let mut hears_it = |intensity: f32| {
            audio.set_intensity(intensity);
            strength(&audio.render(1.0)[26_000..40_000], 440.0) > 0.005
        };
        // A second each, so the bars begin at the first, third, fifth and seventh.
        let heard = [1.0, 0.4, 0.4, 0.5, 0.5, 0.0, 0.0].map(&mut hears_it);
        assert_eq!(heard, [true, true, false, false, true, true, false]);
    }

    #[test]
    fn a_stinger_waits_for_the_half_beat_and_is_of_the_chord() {
        let keys = "part.a.plays = 'pad'\nsection.one.harmony = 'A D'\nstinger.root = '1'";
        for (wait, root, other) in [(0.1, 440.0, 587.3), (2.1, 587.3, 440.0)] {
            let mut audio = playing(keys);
            audio.render(wait);
            assert!(audio.sting("root"));
            assert!(audio.render(0.14).iter().all(|sample| sample.abs() < 1e-4));
            let rung = audio.render(0.3);
            assert!(strength(&rung, root) > 0.02 && strength(&rung, other) < 0.003, "{wait}");
        }
    }

    #[test]
    fn every_instrument_is_in_tune_and_unlike_the_others() {
        let names = ["flute", "reed", "lead", "pad", "keys", "pluck", "marimba", "bell", "bass"];
        // The levels of its harmonics early in a note, and of its fundamental late, in decibels.
        let prints = names.map(|name| {
            let keys =
                format!("part.a.plays = '{name}'\nsection.one = {{ harmony = 'A', a = 'A3' }}");
            let note = playing(&keys).render(1.0);
            let (early, late) = (&note[..4410], &note[35_280..39_690]);
            let first = strength(early, 220.0);
            assert!(first > 2.0 * strength(early, 233.1).max(strength(early, 207.7)), "{name}");
            let others = [2.0, 3.0, 4.0, 5.0, 6.0].map(|it| strength(early, 220.0 * it));
            let levels = others.into_iter().chain([strength(late, 220.0)]);
            levels.map(|level| 20.0 * (level / first).max(0.03).log10()).collect::<Vec<_>>()
        });
        for (index, one) in prints.iter().enumerate() {
            for (other, name) in prints[..index].iter().zip(names) {
                let apart = one.iter().zip(other).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
                assert!(apart > 6.0, "{} and {name} differ by {apart} dB", names[index]);
            }
        }
    }

    #[test]
    fn reverb_rings_on_after_a_note_and_a_dropped_tune_falls_silent() {
        let keys = "part.a.plays = 'reed'\nsection.one = { harmony = 'A', a = 'A4 . . . . . . .' }";
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |most, it| it.abs().max(most));
        let tail =
            |reverb| peak(&playing(&format!("reverb = {reverb}\n{keys}")).render(0.8)[30_000..]);
        assert!(tail(0) < 1e-4 && tail(60) > 1e-3, "{} and {}", tail(0), tail(60));

        let mut audio = playing(keys);
        audio.performance = None;
        assert!(peak(&audio.render(1.0)) > 0.02 && peak(&audio.render(2.0)) == 0.0);
    }
}
