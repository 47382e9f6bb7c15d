//! Recording runs and playing them back.

use std::fs;

use noclip::Noclip;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::{Pilot, Random};
use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::{Change, Tunable};
use oddmoves_core::{Game, Run};
use oddmoves_tests::binary::{Folder, GAMES, summary, text};
use oddmoves_tests::display::Display;
use serde_json::{Value, json};

fn outcome(summary: &Value) -> Value {
    json!(["game", "level", "seed", "ticks", "status", "checksum"].map(|key| &summary[key]))
}

#[test]
fn every_game_plays_a_minute_back_to_the_same_checksum_from_under_200_kb() {
    for (game, pilot) in GAMES.iter().flat_map(|game| [(game, "bot"), (game, "random")]) {
        let folder = Folder::with(&[]);
        let flags = format!("--level generated --seed 9 --pilot {pilot} --ticks 3600 --record run");
        let recorded = summary(&folder.run(&format!("{game} --headless {flags}")));
        let replayed = summary(&folder.run(&format!("{game} --headless --replay run")));
        assert_eq!(outcome(&replayed), outcome(&recorded), "{game}, {pilot}");
        assert_eq!(replayed["diverged_at"], Value::Null);
        let bytes = fs::metadata(folder.0.path().join("run")).unwrap().len();
        assert!(bytes * 3600 / recorded["ticks"].as_u64().unwrap() < 200_000, "{game}: {bytes}");
    }
}

#[test]
fn a_replay_carries_its_level_and_tuning() {
    let folder = Folder::with(&[("drop.toml", "start.at = [0, 900, 0]")]);
    let line = "noclip --headless --level drop.toml --set air_density=3 --ticks 99 --record run";
    let recorded = summary(&folder.run(line));
    fs::remove_file(folder.0.path().join("drop.toml")).unwrap();
    assert_eq!(
        outcome(&summary(&folder.run("noclip --headless --replay run"))),
        outcome(&recorded)
    );
}

#[test]
fn a_change_of_tuning_in_mid_run_is_played_back_at_its_tick() {
    let level = LevelSource::find(Noclip::ASSETS, "free-fall").unwrap();
    let mut run = Run::new(Noclip::new(&level, 1, Default::default()).unwrap());
    let (mut replay, mut pilot) = (Replay::begin(&level, 1, &[], &run.game), Random::new(1));
    for tick in 0..200 {
        if tick == 77 {
            let change = Change::parse(noclip::Tuning::SPECS, "air_density=4").unwrap();
            run.game.tuning_mut().apply(change);
            replay.retune(change);
        }
        let input = pilot.input(&run.game);
        run.step(input);
        replay.record(input, &run.game);
    }
    let folder = Folder::with(&[]);
    fs::write(folder.0.path().join("run"), replay.to_bytes()).unwrap();
    let replayed = summary(&folder.run("noclip --headless --replay run"));
    assert_eq!(replayed["checksum"], run.game.checksum().to_string());
}

#[test]
fn a_run_that_plays_differently_still_opens_and_says_where() {
    let display = Display::start();
    display.launch("noclip --headless --pilot bot --ticks 300 --record run").finish();
    // Thicker air stands in for a later build.
    let changed = "noclip --replay run --set air_density=3";
    let output = display.launch(&format!("{changed} --headless")).finish();
    assert_eq!(summary(&output)["diverged_at"], 30);
    assert!(text(&output.stderr).contains("diverged by tick 30"));
    let shot = format!("{changed} --ticks 200 --size 320x180 --screenshot shot.png --summary");
    assert_eq!(summary(&display.launch(&shot).finish())["ticks"], 200);
}

#[test]
fn a_replay_names_its_own_game_and_is_refused_by_another() {
    let folder = Folder::with(&[]);
    summary(&folder.run("paint-labyrinth-road road --headless --ticks 9 --record run"));
    let replayed = summary(&folder.run("paint-labyrinth-road --headless --replay run"));
    assert_eq!(replayed["game"], "road");
    for (line, cause) in [
        ("noclip --replay run", "a run of \"road\""),
        ("paint-labyrinth-road road --level razor --ghost run", "that run is of `first-light`"),
    ] {
        let output = folder.run(line);
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains(cause), "{line}");
    }
}

#[test]
fn every_game_shows_a_friends_ghost() {
    let display = Display::start();
    for game in GAMES {
        display.write("friend", "1 interact\n600 move 0.02 1");
        // Road's ghost starts alongside, and is seen once it pulls ahead.
        display
            .write("late", if game.ends_with(" road") { "600 move 0 0.7" } else { "1 interact" });
        display
            .launch(&format!("{game} --headless --pilot friend --ticks 600 --record run"))
            .finish();
        let picture = |flags: &str| {
            let shot = "--size 320x180 --quality low --screenshot shot.png";
            let ticks = Replay::open(&display.file("run")).unwrap().timed_from() + 70;
            let line = format!("{game} {shot} --pilot late --ticks {ticks} {flags}");
            assert!(display.launch(&line).finish().status.success());
            fs::read(display.file("shot.png")).unwrap()
        };
        assert!(picture("--ghost run") != picture(""), "{game}");
    }
}
