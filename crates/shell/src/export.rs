//! `--export-sounds`: all that a game can be heard to do, as WAV files.

use std::fs;
use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};
use oddmoves_core::song::Song;
use oddmoves_core::{Result, decode_text};

use crate::audio::{self, SAMPLE_RATE};
use crate::entry::Entry;
use crate::failure::unwritable;
use crate::report::print;

/// Prints the path of each file that it writes.
pub(crate) fn sounds(entry: Entry, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
    let write = |name: &str, channels: u16, sample_rate: u32, samples: &[f32]| {
        let path = folder.join(format!("{}.wav", name.replace(['_', '/'], "-")));
        let spec = WavSpec {
            channels,
            sample_rate,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let written = WavWriter::create(&path, spec).and_then(|mut file| {
            let mut words = samples.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16);
            words.try_for_each(|word| file.write_sample(word))?;
            file.finalize()
        });
        written.map(|()| print(path.display())).map_err(|error| unwritable(&path, error))
    };
    for (path, bytes) in entry.assets.0 {
        let (stem, extension) = path.rsplit_once('.').unwrap_or_default();
        if let Some(name) = Song::name_of_asset(path) {
            let song = Song::parse(path, &decode_text(bytes))?;
            write(&format!("music-{name}"), 2, SAMPLE_RATE, &audio::record(song))?;
        } else if ["wav", "ogg", "mp3"].contains(&extension.to_lowercase().as_str()) {
            let sound = audio::decode_file(bytes.to_vec()).map_err(|error| error.at(path))?;
            let stereo: Vec<f32> = sound.frames.iter().flat_map(|it| [it.left, it.right]).collect();
            write(stem, 2, sound.sample_rate, &stereo)?;
        }
    }
    if let (Some(tune), None) = (entry.music, entry.journey()?.tune) {
        write("music-loop", 1, SAMPLE_RATE, tune.clip().samples())?;
    }
    entry.sounds.iter().try_for_each(|(name, sound)| write(name, 1, SAMPLE_RATE, sound().samples()))
}
