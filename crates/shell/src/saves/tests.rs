//! That nothing stored is ever lost.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use oddmoves_core::replay::Outcome;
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
    let mut replay = Replay::from_bytes(include_bytes!("fixtures/v1.replay")).unwrap();
    let score = Score { value: seconds, measure: Measure::Seconds, medals: None };
    replay.notes_mut().outcome = Some(Outcome::new(true, Some(score)));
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

/// The test runs itself as the game that is killed.
#[test]
fn kills_leave_every_file_whole_and_no_draft_for_long() {
    const FOLDER: &str = "ODDMOVES_SAVE_UNTIL_KILLED";
    if let Some(folder) = std::env::var_os(FOLDER) {
        let mut saves = open(Path::new(&folder)).unwrap();
        for round in 0..100_000 {
            let faster = best(&saves, &level("")).unwrap() - 0.125;
            finish(&mut saves, &level(""), faster);
            saves.change(&Edit::Set("volume", (round % 100).into()));
            println!("saved");
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let drafts = || {
        let files = [".", "road"].map(|it| fs::read_dir(folder.path().join(it)).unwrap());
        let names = files.into_iter().flatten().map(|file| file.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().ends_with(".draft")).count()
    };
    finish(&mut open(folder.path()).unwrap(), &level(""), 90_000.0);
    let (mut record, mut kills_in_mid_save) = (90_000.0, 0);
    for kill in 0..2000 {
        let mut game = Command::new(std::env::current_exe().unwrap());
        game.args(["kills_leave_every_file_whole", "--nocapture"]).env(FOLDER, folder.path());
        let mut game = game.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saved")));
        std::thread::sleep(Duration::from_micros(kill * 137 % 3000));
        game.kill().unwrap();
        game.wait().unwrap();
        kills_in_mid_save += drafts();

        let mut saves = open(folder.path()).unwrap();
        assert!(
            best(&saves, &level("")).unwrap() < record && saves.best_run(&level(""), 1).is_some()
        );
        assert_eq!((saves.take_notices(), drafts()), (vec![], 0));
        record = best(&saves, &level("")).unwrap();
        if kills_in_mid_save >= 20 {
            return;
        }
    }
    panic!("only {kills_in_mid_save} kills came while a file was being written");
}

#[test]
fn a_best_run_outlasts_damaged_progress_and_brings_its_record_back() {
    let (folder, level) = (tempfile::tempdir().unwrap(), level(""));
    let best_run = folder.path().join(format!("road/best-{}.replay", progress::key(&level, 1)));
    let damage = || fs::write(folder.path().join("road/progress.toml"), "[levels.fir").unwrap();
    finish(&mut open(folder.path()).unwrap(), &level, 5.0);
    let intact = fs::read(&best_run).unwrap();
    damage();
    assert!(!finish(&mut open(folder.path()).unwrap(), &level, 9.0));
    assert_eq!(best(&open(folder.path()).unwrap(), &level), Some(5.0));
    assert_eq!(fs::read(&best_run).unwrap(), intact);

    // One from the release does not say how good it was.
    let released = include_bytes!("fixtures/v1.replay");
    fs::write(&best_run, released).unwrap();
    damage();
    finish(&mut open(folder.path()).unwrap(), &level, 9.0);
    assert_eq!(fs::read(best_run.with_extension("replay.kept-1")).unwrap(), released);
}

#[test]
fn a_slip_in_the_settings_is_named_and_left_even_if_it_is_made_during_play() {
    for slip in ["quality = low", "fullscreen = False", "volume = 50%", "[controls.road"] {
        let folder = tempfile::tempdir().unwrap();
        let (path, text) = (folder.path().join(SETTINGS), format!("sensitivity = 150\n{slip}\n"));
        let mut running = open(folder.path()).unwrap();
        fs::write(&path, &text).unwrap();
        assert!(open(folder.path()).err().unwrap().to_string().contains("line 2"), "{slip}");
        running.change(&Edit::Set("invert_y", true.into()));
        assert!(running.take_notices()[0].contains("line 2"));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn controls_for_no_game_get_a_notice_but_another_teams_do_not() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(SETTINGS), "[controls.raod]\n[controls.paint]").unwrap();
    let mut theirs = open(folder.path()).unwrap();
    theirs.choose_game("roam");
    let controls = vec![(crate::keys::Control::Jump, Vec::new())];
    theirs.change(&Edit::Bind { game: "roam", controls });
    let mut saves = open(folder.path()).unwrap();
    saves.check_games(["road"].into_iter());
    let notices = saves.take_notices();
    assert!(
        notices.len() == 1 && notices[0].ends_with("`raod`; did you mean `road`?"),
        "{notices:?}"
    );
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
    let migrated = text.replace("version = 1\n", "version = 2\nseconds = 0\n");
    assert_eq!(toml::to_string(&read_progress(text.as_bytes()).unwrap()).unwrap(), migrated);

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

#[test]
fn the_second_version_of_progress_opens_whole() {
    let text = include_str!("fixtures/progress-v2.toml");
    let progress = read_progress(text.as_bytes()).unwrap();
    assert_eq!(toml::to_string(&progress).unwrap(), text);
    let memory = Vec::from_iter(progress.memory()).join(" ");
    assert_eq!(memory, "first-light first-light/author met-owl open-edge razor");
}

#[test]
fn a_rebuilt_level_keeps_its_old_medal_and_run_and_races_neither() {
    const FIRST: Assets = Assets(&[("levels/made.toml", b"")]);
    const SECOND: Assets =
        Assets(&[("chapters/made.toml", b"revision = 2"), ("levels/made.toml", b"")]);
    let [old, new] = [FIRST, SECOND].map(|it| LevelSource::find(it, "made").unwrap());
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("road")).unwrap();
    let released = "version = 1\nlevels.made = { won = true, best = 9.0, measure = 'seconds', medal = 'gold' }";
    fs::write(folder.path().join("road/progress.toml"), released).unwrap();
    fs::write(folder.path().join("road/best-made.replay"), include_bytes!("fixtures/v1.replay"))
        .unwrap();

    let mut saves = open(folder.path()).unwrap();
    assert!(saves.best_run(&new, 1).is_none());
    assert!(finish(&mut saves, &new, 30.0), "a slower time is the first on this revision");
    let mut later = open(folder.path()).unwrap();
    let standing = later.progress.standing(&new, 1);
    let bests = [standing.own, standing.earlier].map(|record| record.unwrap().best);
    assert_eq!((bests, standing.medal), ([Some(30.0), Some(9.0)], Some(Medal::Gold)));
    assert_eq!(later.best_run(&old, 1).unwrap().notes().outcome, None);
}

#[test]
fn two_games_keep_each_others_finds_and_an_assisted_time_displaces_none() {
    let (folder, level) = (tempfile::tempdir().unwrap(), level(""));
    let [mut one, mut other] = [(); 2].map(|()| open(folder.path()).unwrap());
    finish(&mut one, &level, 9.0);
    one.add_time(70.5);
    one.note(|progress| _ = progress.awards.insert("a/b".into()));
    let quicker = Score { value: 5.0, measure: Measure::Seconds, medals: None };
    other.add_time(30.0);
    other.note(|progress| progress.add_assisted(&level, 1, true, Some(quicker)));

    let progress = open(folder.path()).unwrap().progress;
    let standing = progress.standing(&level, 1);
    assert_eq!(
        [standing.own, standing.assisted].map(|it| it.unwrap().best),
        [Some(9.0), Some(5.0)]
    );
    assert_eq!((progress.seconds, progress.awards.len()), (100, 1));
}
