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
    assert!((pitch - 2000.0).abs() < 10.0 && (higher - 3000.0).abs() < 10.0, "{pitch} {higher}");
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

/// The peak level in each ear.
fn in_each_ear(audio: &mut Audio) -> [f32; 2] {
    audio.render(0.2);
    let mut samples = [0.0; 4000];
    audio.offline.as_mut().unwrap().process(&mut samples, 2);
    [0, 1].map(|ear| samples[ear..].iter().step_by(2).fold(0.0, |peak, it| it.max(peak)))
}

#[test]
fn a_placed_sound_is_on_its_own_side_and_fainter_from_far_off() {
    let heard = |place: Vec3, is_loop: bool| {
        let mut audio = Audio::offline();
        audio.listen_from(Viewpoint::looking_at(Vec3::Y * 50.0, Vec3::new(0.0, 50.0, 1.0), 60.0));
        let mut looped = audio.start_loop(whistle);
        match is_loop {
            true => looped.set_at(&audio, place.with_y(50.0), 1.0, 1.0),
            false => audio.play_at(whistle, place.with_y(50.0), 1.0, 1.0),
        }
        in_each_ear(&mut audio)
    };
    for is_loop in [false, true] {
        let [near, far, gone] = [4.0, 30.0, 90.0].map(|z| heard(Vec3::Z * z, is_loop));
        assert!(near[0] == near[1] && near[0] > 4.0 * far[0] && far[0] > 0.02 && gone[0] < 1e-3);
        let [left, right] = heard(Vec3::X * 4.0, is_loop);
        assert!(left > 2.0 * right, "{left} {right}");
    }
}

/// The workspace's tests turn the decoders on.
#[cfg(all(feature = "wav", feature = "ogg", feature = "mp3"))]
mod files {
    use oddmoves_core::Assets;
    use oddmoves_core::procgen::Rng;

    use super::*;
    use crate::art;

    const NAMES: [&str; 3] = ["hum.wav", "hum.ogg", "hum.mp3"];

    /// Each holds a second of 440 Hz.
    fn open(damage: &mut dyn FnMut(&mut Vec<u8>)) {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/art");
        let read = |name: &'static str| {
            let mut bytes = std::fs::read(format!("{folder}/{name}")).unwrap();
            damage(&mut bytes);
            (name, &*bytes.leak())
        };
        art::open("other", Assets(&[]));
        art::open("moon", Assets(NAMES.map(read).to_vec().leak()));
    }

    #[test]
    fn each_format_plays_at_its_own_pitch() {
        open(&mut |_| {});
        for name in NAMES {
            let mut audio = Audio::offline();
            audio.play_file(name, 1.0, 1.0);
            let (pitch, peak) = listen(&mut audio);
            assert!((pitch - 440.0).abs() < 8.0 && peak > 0.2, "{name}: {pitch} {peak}");
        }
        assert_eq!(art::take_notices(), [""; 0]);
    }

    #[test]
    fn music_replaces_the_tune_loops_and_is_not_started_twice() {
        open(&mut |_| {});
        let mut audio = Audio::offline();
        audio.play_tune(Some(Tune::EASY));
        audio.play_music("hum.ogg");
        let (_, alone) = listen(&mut audio);
        audio.play_music("hum.ogg");
        audio.play_music("missing.ogg");
        let (_, again) = listen(&mut audio);
        audio.render(3.0);
        let (pitch, later) = listen(&mut audio);
        assert!(
            [again, later].iter().all(|it| (it / alone - 1.0).abs() < 0.1)
                && (pitch - 440.0).abs() < 8.0
        );
        audio.set_volumes(1.0, 0.0, 1.0);
        assert!(listen(&mut audio).1 < 1e-3);
    }

    #[test]
    fn a_damaged_file_plays_or_is_named() {
        let (mut rng, mut refused) = (Rng::new(3), 0);
        for _ in 0..60 {
            open(&mut |bytes| match rng.chance(0.3) {
                true => bytes.truncate(rng.below(200)),
                false => (0..3).for_each(|_| bytes[rng.below(120)] = rng.below(256) as u8),
            });
            let mut audio = Audio::offline();
            let _loops = NAMES.map(|name| audio.loop_file(name));
            audio.render(0.05);
            let notices = art::take_notices();
            assert!(notices.iter().all(|it| it.starts_with("assets/moon/hum.")), "{notices:?}");
            refused += notices.len();
        }
        assert!((30..175).contains(&refused), "{refused}");
    }
}
