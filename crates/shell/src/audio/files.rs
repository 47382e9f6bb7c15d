//! Sounds and music from a game's own files. Each format needs a feature of this crate.

use std::rc::Rc;
use std::time::Duration;

use kira::Tween;
use kira::sound::static_sound::StaticSoundData;
use oddmoves_core::glam::Vec3;
use oddmoves_core::{Error, Result};

use super::{Audio, Loop, at_volume, silent_loop};
use crate::art;

const CROSS_FADE: Duration = Duration::from_millis(800);

impl Audio {
    /// Plays a WAV, OGG or MP3 file of `assets/<game>` once, as [`play`](Self::play) does.
    pub fn play_file(&mut self, name: &str, volume: f32, pitch: f32) {
        if let Some(data) = load(name) {
            self.start(at_volume(&data, volume, pitch), |mixer| &mut mixer.game);
        }
    }

    /// The same from a place in the world: to one side, and fainter from far off.
    pub fn play_file_at(&mut self, name: &str, place: Vec3, volume: f32, pitch: f32) {
        if let Some(data) = load(name) {
            self.start(self.ears.placed(&data, place, volume, pitch), |mixer| &mut mixer.game);
        }
    }

    /// Starts a file repeating, silent until [`Loop::set`] or [`Loop::set_at`] turns it up.
    pub fn loop_file(&mut self, name: &str) -> Loop {
        Loop(load(name).and_then(|data| self.start(silent_loop(&data), |mixer| &mut mixer.game)))
    }

    /// Cross-fades to a file as the music, in place of the game's tune. It loops.
    /// If it is playing already it plays on, so a retry does not start it again.
    pub fn play_music(&mut self, name: &str) {
        let is_new = |data: &Rc<_>| self.song.as_ref().is_none_or(|song| !Rc::ptr_eq(song, data));
        let Some(data) = load(name).filter(is_new) else { return };
        self.performance = None;
        let fade = Tween { duration: CROSS_FADE, ..Tween::default() };
        let is_changing = self.song.replace(data.clone()).is_some();
        let started = data.loop_region(..).fade_in_tween(is_changing.then_some(fade));
        let playing = Loop(self.start(started, |mixer| &mut mixer.music));
        let old = std::mem::replace(&mut self.music, playing).0.take();
        old.into_iter()
            .for_each(|mut old| old.stop(if is_changing { fade } else { super::glide() }));
    }
}

fn load(name: &str) -> Option<Rc<StaticSoundData>> {
    let formats = [
        ("wav", cfg!(feature = "wav")),
        ("ogg", cfg!(feature = "ogg")),
        ("mp3", cfg!(feature = "mp3")),
    ];
    art::load(name, |bytes| {
        let is_off =
            |(format, is_on): &(&str, bool)| !is_on && name.to_lowercase().ends_with(format);
        match formats.into_iter().find(is_off) {
            Some((format, _)) => Err(Error::new(format!(
                "to play it, add \"{format}\" to the features of oddmoves-shell in the game's Cargo.toml"
            ))),
            None => decode(bytes),
        }
    })
}

fn unreadable() -> Error {
    Error::new("not a readable WAV, Ogg Vorbis or MP3 file in mono or stereo")
}

#[cfg(any(feature = "wav", feature = "ogg", feature = "mp3"))]
pub(crate) fn decode(bytes: Vec<u8>) -> Result<StaticSoundData> {
    let data =
        StaticSoundData::from_cursor(std::io::Cursor::new(bytes)).map_err(|_| unreadable())?;
    // A loop with nothing in it would never let the mixer go on.
    let is_playable = data.frames.len() > 1 && (1000..=400_000).contains(&data.sample_rate);
    is_playable.then_some(data).ok_or_else(unreadable)
}

#[cfg(not(any(feature = "wav", feature = "ogg", feature = "mp3")))]
pub(crate) fn decode(_: Vec<u8>) -> Result<StaticSoundData> {
    Err(unreadable())
}
