//! That nothing stored is ever lost.

use std::fs;
use std::path::Path;

use oddmoves_core::{Assets, Measure, Medal};

use super::*;
use crate::settings::MoveKeys;

fn open(folder: &Path) -> Result<Saves> {
    let mut saves = Saves::on(Some(Disk { config: folder.into(), data: folder.into() }))?;
    saves.choose_game("road");
    Ok(saves)
}

fn level(text: &str) -> LevelSource {
    LevelSource::from_text("level", text).unwrap()
}

fn finish(saves: &mut Saves, level: &LevelSource, seconds: f32) -> bool {
    let replay = Replay::from_bytes(include_bytes!("fixtures/v1.replay")).unwrap();
    let score = Score { value: seconds, measure: Measure::Seconds, medals: None };
    saves.add_result(level, true, Some(score), &replay)
}

fn best(saves: &Saves, level: &LevelSource) -> Option<f32> {
    saves.progress.get(level, 1)?.best
}

#[test]
fn only_a_better_run_replaces_the_best_and_it_is_there_next_time() {
    let (folder, level) = (tempfile::tempdir().unwrap(), level(""));
    let mut saves = open(folder.path()).unwrap();
    assert_eq!([9.0, 12.0, 7.5].map(|time| finish(&mut saves, &level, time)), [true, false, true]);
    let mut later = open(folder.path()).unwrap();
    assert_eq!(best(&later, &level), Some(7.5));
    assert!(later.best_run(&level, 1).is_some() && later.best_run(&level, 2).is_none());
}

#[test]
fn games_running_at_once_keep_each_others_records_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let named = |writer: usize, index: usize| level(&format!("title = '{writer} {index}'"));
    std::thread::scope(|scope| {
        for (writer, key) in ["invert_y", "fullscreen", "toggle_held"].into_iter().enumerate() {
            let folder = folder.path();
            scope.spawn(move || {
                let mut saves = open(folder).unwrap();
                (0..8).for_each(|index| assert!(finish(&mut saves, &named(writer, index), 5.0)));
                saves.change(&Edit::Set(key, true.into()));
                assert_eq!(saves.take_notices(), [""; 0]);
            });
        }
    });
    let saves = open(folder.path()).unwrap();
    assert!((0..24).all(|index| best(&saves, &named(index / 8, index % 8)).is_some()));
    assert!(saves.settings.invert_y && saves.settings.fullscreen && saves.settings.toggle_held);
}

/// What a reader can see at some instant is what a kill at that instant would leave.
#[test]
fn at_every_instant_a_file_being_saved_is_the_old_one_or_the_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let (path, versions) = (folder.path().join("save"), [vec![1; 300_000], vec![2; 200_000]]);
    write_whole(&path, &versions[0]).unwrap();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            versions.iter().cycle().take(60).for_each(|bytes| write_whole(&path, bytes).unwrap());
        });
        while !writer.is_finished() {
            assert!(versions.contains(&fs::read(&path).unwrap()));
        }
    });
}

#[test]
fn a_damaged_or_newer_file_is_kept_aside_and_reported() {
    let level = level("");
    let ghost = format!("road/best-{}.replay", progress::key(&level, 1));
    for name in ["settings.toml", "road/progress.toml", &ghost] {
        for contents in ["version = 2\nfuture = true", "version = 1\n[levels.fir\0\0"] {
            let folder = tempfile::tempdir().unwrap();
            fs::create_dir(folder.path().join("road")).unwrap();
            fs::write(folder.path().join(name), contents).unwrap();
            let mut saves = open(folder.path()).unwrap();
            finish(&mut saves, &level, 5.0);
            saves.change(&Edit::Set("invert_y", true.into()));
            let aside = folder.path().join(format!("{name}.kept-1"));
            assert_eq!(fs::read_to_string(aside).unwrap(), contents);
            assert!(saves.take_notices()[0].contains(".kept-1"), "{name}");
        }
    }
}

#[test]
fn with_nowhere_to_write_play_goes_on_from_memory_with_a_notice() {
    let (file, level) = (tempfile::NamedTempFile::new().unwrap(), level(""));
    let mut saves = open(file.path()).unwrap();
    saves.change(&Edit::Set("volume", 30.into()));
    assert!(finish(&mut saves, &level, 5.0) && saves.best_run(&level, 1).is_some());
    assert_eq!((saves.settings.volume.0, best(&saves, &level)), (30, Some(5.0)));
    assert!(saves.take_notices().iter().all(|notice| notice.contains("Play goes on")));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_not_a_panic() {
    let error = write_whole(Path::new("/dev/full"), b"save").unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::StorageFull);
}

#[test]
fn settings_as_people_save_them_read_cleanly_and_keep_their_comments() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(SETTINGS);
    fs::write(&path, "\u{feff}# mine\r\n  volume = 40.0  # quiet\r\n").unwrap();
    let mut saves = open(folder.path()).unwrap();
    assert_eq!(saves.settings.volume.0, 40);
    saves.change(&Edit::Set("volume", 50.into()));
    assert!(fs::read_to_string(&path).unwrap().starts_with("# mine\n  volume = 50  # quiet\n"));

    fs::write(&path, "\nvolme = 40").unwrap();
    let error = open(folder.path()).err().unwrap().to_string();
    assert!(error.ends_with("line 2: there is no key called `volme`; did you mean `volume`?"));
}

#[test]
fn the_first_version_of_each_format_opens_whole() {
    let settings = Settings::parse("v1", include_str!("fixtures/settings-v1.toml")).unwrap();
    assert_eq!((settings.sensitivity.0, settings.move_keys), (150, MoveKeys::Zqsd));
    assert_eq!(settings.controls["road"].values().flatten().count(), 3);

    let text = include_str!("fixtures/progress-v1.toml");
    assert_eq!(toml::to_string(&read_progress(text.as_bytes()).unwrap()).unwrap(), text);

    let replay = Replay::from_bytes(include_bytes!("fixtures/v1.replay")).unwrap();
    assert_eq!((replay.game(), replay.level_name(), replay.ticks()), ("road", "first-light", 200));
    assert!(replay.pose(200.0).position.distance(replay.pose(0.0).position) > 10.0);
}

#[test]
fn a_made_level_has_one_record_whatever_the_seed_and_strays_join_it() {
    let assets = Assets(&[("levels/01-made.toml", b""), ("levels/02-generated.toml", b"")]);
    let [made, generated] = ["made", "generated"].map(|it| LevelSource::find(assets, it).unwrap());
    let folder = tempfile::tempdir().unwrap();
    let record = |key, best, medal| {
        format!(
            "[levels.'{key}']\nwon = true\nbest = {best}\nmeasure = 'seconds'\nmedal = '{medal}'\n"
        )
    };
    let records = [
        record("made", 9, "silver"),
        record("made@7", 6, "gold"),
        record("generated@7", 5, "gold"),
    ];
    fs::create_dir(folder.path().join("road")).unwrap();
    fs::write(
        folder.path().join("road/progress.toml"),
        format!("version = 1\n{}", records.concat()),
    )
    .unwrap();

    let mut saves = open(folder.path()).unwrap();
    let bests = |level| [1, 7].map(|seed| saves.progress.get(level, seed).and_then(|it| it.best));
    assert_eq!([&made, &generated].map(bests), [[Some(6.0); 2], [None, Some(5.0)]]);
    assert_eq!(progress::key(&made, 7), "made");
    assert_eq!([7.0, 4.0].map(|time| finish(&mut saves, &made, time)), [false, true]);
    let later = open(folder.path()).unwrap().progress.get(&made, 3).unwrap();
    assert_eq!((later.best, later.medal), (Some(4.0), Some(Medal::Gold)));
}
