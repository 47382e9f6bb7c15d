//! Sound, synthesised by the game or read from its files, and mixed by kira. With no device, play is silent.

#[cfg(target_os = "linux")]
mod alsa;
mod band;
mod ears;
mod files;
mod output;
mod songs;
mod synth;
#[cfg(test)]
mod tests;
mod timbres;
mod tune;
mod voice;

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Frame, Tween};
use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::Vec3;
pub use synth::{Clip, SAMPLE_RATE, Tone, Wave};
pub use tune::Tune;

use self::ears::Ears;
use self::songs::Performance;
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::{files::decode as decode_file, songs::record};

const CLEAR_HZ: f64 = 20_000.0;
const MUFFLED_HZ: f64 = 420.0;

/// A function that makes a sound. It is called once, the first time that the sound plays.
pub type Sound = fn() -> Clip;

/// Lists a view's [`Sound`]s by name, for [`View::SOUNDS`](crate::View::SOUNDS): its effects,
/// and then any that are music, as in `sounds![hop, thud; music lullaby]`.
#[macro_export]
macro_rules! sounds {
    ($($effect:ident),* $(; music $($music:ident),*)?) => {
        &[$((stringify!($effect), $effect),)* $($((concat!("music-", stringify!($music)), $music),)*)?]
    };
}

/// The game's sound output.
pub struct Audio {
    mixer: Option<Mixer>,
    /// Kept here only when there is no device to hand it to.
    offline: Option<Renderer>,
    clips: BTreeMap<usize, StaticSoundData>,
    ears: Ears,
    /// The tune or the file that plays on from one run to the next, and that file.
    music: Loop,
    song: Option<Rc<StaticSoundData>>,
    /// The written tune, which takes their place.
    performance: Option<Performance>,
    /// In percent.
    intensity: u32,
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
        Self {
            mixer: None,
            offline: None,
            clips: BTreeMap::new(),
            ears: Ears::default(),
            music: Loop(None),
            song: None,
            performance: None,
            intensity: 100,
        }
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
        self.synthesise(sound, |data| at_volume(data, volume, pitch), |mixer| &mut mixer.game);
    }

    /// The same from a place in the world: to one side, and fainter from far off.
    pub fn play_at(&mut self, sound: Sound, place: Vec3, volume: f32, pitch: f32) {
        let ears = self.ears;
        self.synthesise(
            sound,
            |data| ears.placed(data, place, volume, pitch),
            |mixer| &mut mixer.game,
        );
    }

    /// Starts a sound repeating, silent until [`Loop::set`] turns it up.
    pub fn start_loop(&mut self, sound: Sound) -> Loop {
        Loop(self.synthesise(sound, silent_loop, |mixer| &mut mixer.game))
    }

    /// The same for music that follows the game. The player's music volume applies to it.
    pub fn start_music(&mut self, sound: Sound) -> Loop {
        Loop(self.synthesise(sound, silent_loop, |mixer| &mut mixer.music))
    }

    pub(crate) fn play_tune(&mut self, tune: Option<Tune>) {
        let tune = tune.filter(|_| self.mixer.is_some()).map(|it| data(it.clip()).loop_region(..));
        self.music = Loop(tune.and_then(|tune| self.start(tune, |mixer| &mut mixer.music)));
        (self.song, self.performance) = (None, None);
    }

    /// Sounds that have a place are heard from here.
    pub(crate) fn listen_from(&mut self, camera: Viewpoint) {
        self.ears = Ears::of(camera);
    }

    /// Dulls all of the game's sound, from 0, clear, to 1, as if under water.
    pub fn muffle(&mut self, amount: f32) {
        for muffler in self.mixer.iter_mut().flat_map(|mixer| &mut mixer.mufflers) {
            muffler.set_cutoff(CLEAR_HZ * (MUFFLED_HZ / CLEAR_HZ).powf(amount.into()), glide());
        }
    }

    pub(crate) fn play_in_menu(&mut self, sound: Sound) {
        self.synthesise(sound, Clone::clone, |mixer| &mut mixer.menu);
    }

    pub(crate) fn set_volumes(&mut self, game: f32, music: f32, menu: f32) {
        if let Some(mixer) = &mut self.mixer {
            mixer.game.set_volume(decibels(game), glide());
            mixer.music.set_volume(decibels(music), glide());
            mixer.menu.set_volume(decibels(menu), glide());
        }
    }

    fn synthesise(
        &mut self,
        sound: Sound,
        adjust: impl FnOnce(&StaticSoundData) -> StaticSoundData,
        track: fn(&mut Mixer) -> &mut TrackHandle,
    ) -> Option<StaticSoundHandle> {
        self.mixer.as_ref()?;
        let data = adjust(self.clips.entry(sound as usize).or_insert_with(|| data(sound())));
        self.start(data, track)
    }

    fn start(
        &mut self,
        data: StaticSoundData,
        track: fn(&mut Mixer) -> &mut TrackHandle,
    ) -> Option<StaticSoundHandle> {
        // It fails only when too many sounds are playing to miss one.
        track(self.mixer.as_mut()?).play(data).ok()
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

    /// The same for something at a place in the world.
    pub fn set_at(&mut self, audio: &Audio, place: Vec3, volume: f32, pitch: f32) {
        let (share, side) = audio.ears.hear(place);
        self.set(volume * share, pitch);
        self.0.iter_mut().for_each(|handle| handle.set_panning(side, glide()));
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

fn at_volume(data: &StaticSoundData, volume: f32, pitch: f32) -> StaticSoundData {
    data.volume(decibels(volume)).playback_rate(f64::from(pitch))
}

fn silent_loop(data: &StaticSoundData) -> StaticSoundData {
    data.volume(Decibels::SILENCE).loop_region(..)
}

fn decibels(volume: f32) -> Decibels {
    Decibels(20.0 * volume.max(0.001).log10())
}

/// Long enough that a change does not click.
fn glide() -> Tween {
    Tween { duration: Duration::from_millis(50), ..Tween::default() }
}
