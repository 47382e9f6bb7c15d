//! Sound, synthesised by the game and mixed by kira. With no device, play is silent.

#[cfg(target_os = "linux")]
mod alsa;
mod output;
mod synth;
mod tune;

use std::any::Any;
use std::collections::BTreeMap;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Frame, Tween};
pub use synth::{Clip, SAMPLE_RATE, Tone, Wave};
pub use tune::Tune;

const CLEAR_HZ: f64 = 20_000.0;
const MUFFLED_HZ: f64 = 420.0;

/// A function that makes a sound. It is called once, the first time that the sound plays.
pub type Sound = fn() -> Clip;

/// The game's sound output.
pub struct Audio {
    mixer: Option<Mixer>,
    /// Kept here only when there is no device to hand it to.
    offline: Option<Renderer>,
    clips: BTreeMap<usize, StaticSoundData>,
}

struct Mixer {
    game: TrackHandle,
    music: TrackHandle,
    menu: TrackHandle,
    /// On the game's sounds, and on the music.
    mufflers: [FilterHandle; 2],
    _manager: Box<dyn Any>,
}

/// A sound that repeats until this is dropped.
pub struct Loop(Option<StaticSoundHandle>);

impl Audio {
    /// The machine's sound device, or silence.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn open() -> Self {
        Self { mixer: output::open_device(), ..Self::silent() }
    }

    /// A page has no thread to mix on, so each frame calls [`feed_page`](Self::feed_page).
    #[cfg(target_family = "wasm")]
    pub(crate) fn open() -> Self {
        Self::offline()
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn feed_page(&mut self) {
        use crate::page;
        let Some(renderer) = &mut self.offline else { return };
        let mut stereo = vec![0.0; 2 * page::frames_wanted(SAMPLE_RATE)];
        renderer.on_start_processing();
        renderer.process(&mut stereo, 2);
        page::play(&stereo);
    }

    pub(crate) fn silent() -> Self {
        Self { mixer: None, offline: None, clips: BTreeMap::new() }
    }

    /// An output that plays only into [`render`](Self::render), for tests.
    pub fn offline() -> Self {
        let (mixer, offline) = output::by_hand().unzip();
        Self { mixer, offline, ..Self::silent() }
    }

    /// The next samples of an offline output, at [`SAMPLE_RATE`].
    pub fn render(&mut self, seconds: f32) -> Vec<f32> {
        let mut samples = vec![0.0; (seconds * SAMPLE_RATE as f32) as usize];
        if let Some(renderer) = &mut self.offline {
            renderer.on_start_processing();
            renderer.process(&mut samples, 1);
        }
        samples
    }

    /// Plays a sound once. A volume or pitch of 1 leaves it as it was made.
    pub fn play(&mut self, sound: Sound, volume: f32, pitch: f32) {
        self.start(
            sound,
            |data| data.volume(decibels(volume)).playback_rate(f64::from(pitch)),
            |mixer| &mut mixer.game,
        );
    }

    /// Starts a sound repeating, silent until [`Loop::set`] turns it up.
    pub fn start_loop(&mut self, sound: Sound) -> Loop {
        Loop(self.start(
            sound,
            |data| data.volume(Decibels::SILENCE).loop_region(..),
            |mixer| &mut mixer.game,
        ))
    }

    /// The same for music that follows the game. The player's music volume applies to it.
    pub fn start_music(&mut self, sound: Sound) -> Loop {
        Loop(self.start(
            sound,
            |data| data.volume(Decibels::SILENCE).loop_region(..),
            |mixer| &mut mixer.music,
        ))
    }

    pub(crate) fn play_tune(&mut self, tune: Tune) -> Loop {
        let play = |mixer: &mut Mixer| mixer.music.play(data(tune.clip()).loop_region(..)).ok();
        Loop(self.mixer.as_mut().and_then(play))
    }

    /// Dulls all of the game's sound, from 0, clear, to 1, as if under water.
    pub fn muffle(&mut self, amount: f32) {
        for muffler in self.mixer.iter_mut().flat_map(|mixer| &mut mixer.mufflers) {
            muffler.set_cutoff(CLEAR_HZ * (MUFFLED_HZ / CLEAR_HZ).powf(amount.into()), glide());
        }
    }

    pub(crate) fn play_in_menu(&mut self, sound: Sound) {
        self.start(sound, |data| data, |mixer| &mut mixer.menu);
    }

    pub(crate) fn set_volumes(&mut self, game: f32, music: f32, menu: f32) {
        if let Some(mixer) = &mut self.mixer {
            mixer.game.set_volume(decibels(game), glide());
            mixer.music.set_volume(decibels(music), glide());
            mixer.menu.set_volume(decibels(menu), glide());
        }
    }

    fn start(
        &mut self,
        sound: Sound,
        adjust: impl FnOnce(StaticSoundData) -> StaticSoundData,
        track: fn(&mut Mixer) -> &mut TrackHandle,
    ) -> Option<StaticSoundHandle> {
        let mixer = self.mixer.as_mut()?;
        let data = self.clips.entry(sound as usize).or_insert_with(|| data(sound()));
        // It fails only when too many sounds are playing to miss one.
        track(mixer).play(adjust(data.clone())).ok()
    }
}

impl Mixer {
    fn new<B: Backend + 'static>(mut manager: AudioManager<B>) -> Option<Self> {
        let mut muffled_track = || {
            let mut track = TrackBuilder::new();
            let muffler = track.add_effect(FilterBuilder::new().cutoff(CLEAR_HZ));
            Some((manager.add_sub_track(track).ok()?, muffler))
        };
        let ((game, first), (music, second)) = (muffled_track()?, muffled_track()?);
        let menu = manager.add_sub_track(TrackBuilder::new()).ok()?;
        Some(Self { game, music, menu, mufflers: [first, second], _manager: Box::new(manager) })
    }
}

impl Loop {
    /// Glides to a volume and pitch. Call it every tick.
    pub fn set(&mut self, volume: f32, pitch: f32) {
        if let Some(handle) = &mut self.0 {
            handle.set_volume(decibels(volume), glide());
            handle.set_playback_rate(f64::from(pitch), glide());
        }
    }
}

impl Drop for Loop {
    fn drop(&mut self) {
        if let Some(handle) = &mut self.0 {
            handle.stop(glide());
        }
    }
}

fn data(clip: Clip) -> StaticSoundData {
    StaticSoundData {
        sample_rate: SAMPLE_RATE,
        frames: clip.samples().iter().map(|&sample| Frame::from_mono(sample)).collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}

fn decibels(volume: f32) -> Decibels {
    Decibels(20.0 * volume.max(0.001).log10())
}

/// Long enough that a change does not click.
fn glide() -> Tween {
    Tween { duration: Duration::from_millis(50), ..Tween::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn whistle() -> Clip {
        Tone::new(Wave::Sine, 2000.0, 1.0).steady().into()
    }

    /// Pitch in hertz and peak level, once any glide is over.
    fn listen(audio: &mut Audio) -> (f32, f32) {
        audio.render(0.2);
        let samples = audio.render(0.25);
        let rises = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        (rises as f32 * 4.0, samples.iter().fold(0.0, |peak, sample| sample.max(peak)))
    }

    #[test]
    fn a_loop_follows_its_pitch_and_volume_and_stops_when_dropped() {
        let mut audio = Audio::offline();
        let mut sound = audio.start_loop(whistle);
        sound.set(1.0, 1.0);
        let (pitch, loud) = listen(&mut audio);
        sound.set(0.5, 1.5);
        let (higher, quieter) = listen(&mut audio);
        assert!(
            (pitch - 2000.0).abs() < 10.0 && (higher - 3000.0).abs() < 10.0,
            "{pitch} {higher}"
        );
        assert!((quieter / loud - 0.5).abs() < 0.03);
        drop(sound);
        assert!(listen(&mut audio).1 < 1e-4);
    }

    #[test]
    fn music_and_effects_have_their_own_volumes() {
        let mut audio = Audio::offline();
        let mut music = audio.start_music(whistle);
        music.set(1.0, 1.0);
        audio.set_volumes(0.0, 1.0, 0.0);
        assert!(listen(&mut audio).1 > 0.2);
        audio.set_volumes(1.0, 0.0, 1.0);
        assert!(listen(&mut audio).1 < 1e-4);
    }

    #[test]
    fn muffling_takes_away_high_notes() {
        let mut audio = Audio::offline();
        audio.play(whistle, 1.0, 1.0);
        let (_, clear) = listen(&mut audio);
        audio.muffle(1.0);
        assert!(listen(&mut audio).1 < clear / 10.0);
    }
}
