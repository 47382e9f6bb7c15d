//! The files of `--export-sounds`: that all are there, audible and unclipped, and that music loops.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::fs;
use std::path::Path;

use oddmoves_core::song::Song;
use oddmoves_tests::binary::{Folder, GAMES, text};
use oddmoves_tests::docs::{files_under, root};

/// Its first channel, and how many seconds it lasts.
fn read(path: &Path) -> (Vec<f64>, f64) {
    let mut file = hound::WavReader::open(path).unwrap();
    let (spec, frames) = (file.spec(), file.duration());
    let samples = file.samples::<i16>().step_by(spec.channels.into());
    (
        samples.map(|it| f64::from(it.unwrap()) / 32768.0).collect(),
        f64::from(frames) / f64::from(spec.sample_rate),
    )
}

fn level(samples: &[f64]) -> f64 {
    (samples.iter().map(|it| it * it).sum::<f64>() / samples.len() as f64).sqrt()
}

/// A click is a sharp bend in the wave. This is the seam's, over the sharpest of the 20 ms round it.
fn seam(samples: &[f64]) -> f64 {
    const HALF: usize = 441;
    let joined = [&samples[samples.len() - HALF..], &samples[..HALF]].concat();
    let bends: Vec<f64> = joined.windows(3).map(|it| (it[0] - 2.0 * it[1] + it[2]).abs()).collect();
    let sharpest = |bends: &[f64]| bends.iter().copied().fold(1e-4, f64::max);
    sharpest(&bends[HALF - 2..HALF]) / sharpest(&bends[..HALF - 2]).max(sharpest(&bends[HALF..]))
}

/// The names of the functions in a game's source that make a sound.
fn sounds_in_the_source(game: &str) -> Vec<String> {
    let folder = format!(
        "crates/{}/view",
        if game.contains(' ') { game.replace(' ', "/src/") } else { format!("{game}/src") }
    );
    let code: String = files_under(&root().join(folder), ".rs")
        .iter()
        .map(|it| fs::read_to_string(it).unwrap())
        .collect();
    let names =
        code.lines().filter_map(|line| line.strip_suffix("() -> Clip {")?.split("fn ").nth(1));
    names.map(|name| name.replace('_', "-")).collect()
}

#[test]
fn a_cut_wave_has_a_seam_and_a_whole_one_has_none() {
    let wave = |length: u32| {
        (0..length)
            .map(|at| oddmoves_core::math::sin(at as f32 / 100.0 * std::f32::consts::TAU).into())
            .collect::<Vec<f64>>()
    };
    assert!(seam(&wave(1000)) < 1.0 && seam(&wave(1003)) > 10.0);
}

#[test]
fn every_game_exports_all_its_sounds_audible_unclipped_and_seamless() {
    for game in GAMES {
        let folder = Folder::with(&[]);
        let output = folder.run(&format!("{game} --export-sounds out/sounds"));
        assert!(output.status.success(), "{}", text(&output.stderr));
        let (out, written) = (folder.0.path().join("out/sounds"), sounds_in_the_source(game));
        assert!(written.len() > 5);
        for name in written {
            assert!(
                ["", "music-"].iter().any(|it| out.join(format!("{it}{name}.wav")).exists()),
                "{game}: {name}"
            );
        }
        for path in files_under(&out, ".wav") {
            let (samples, _) = read(&path);
            let peak = samples.iter().fold(0.0, |peak, it| it.abs().max(peak));
            assert!((0.02..0.99).contains(&peak), "{game}: {path:?} peaks at {peak}");
            let is_music = path.file_name().unwrap().to_string_lossy().starts_with("music-");
            assert!(
                !is_music || seam(&samples) < 1.5,
                "{game}: {path:?} clicks: {}",
                seam(&samples)
            );
        }

        let assets = root().join("assets").join(game.split(' ').next_back().unwrap());
        for tune in files_under(&assets, ".toml")
            .iter()
            .filter(|it| it.parent().unwrap().ends_with("tunes"))
        {
            let (samples, seconds) =
                read(&out.join(format!("music-{}.wav", tune.file_stem().unwrap().display())));
            let song = Song::parse("", &fs::read_to_string(tune).unwrap()).unwrap();
            assert!(
                (seconds / f64::from(song.seconds()) - 1.0).abs() < 0.002,
                "{tune:?} lasts {seconds}"
            );
            // From -26 to -18 dB: present, and under the effects. No bar falls silent.
            assert!((0.05..0.125).contains(&level(&samples)), "{tune:?}: {}", level(&samples));
            assert!(
                samples.chunks_exact(samples.len() / song.bars.len()).all(|bar| level(bar) > 0.025),
                "{tune:?}"
            );
        }
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let output = Folder::with(&[("file", "")]).run("ratformer --export-sounds file/sounds");
    assert!(
        output.status.code() == Some(2)
            && text(&output.stderr).contains("file/sounds: cannot be written")
    );
}
