//! Sending a level or a run to a friend, and opening what a friend has sent.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::fs;

use noclip::{Noclip, Tuning};
use oddmoves_core::Game;
use oddmoves_core::replay::{Link, Outcome, Replay};
use oddmoves_core::tuning::Tunable;
use oddmoves_tests::binary::{Folder, GAMES, command, summary, text};
use oddmoves_tests::display::{Display, wait_for};
use oddmoves_tests::docs::files_under;
use oddmoves_tests::heavy::write_crate;
use serde_json::Value;

const SITE: &str = "https://example.org/odd/";
/// Falling wins it, and diving wins it sooner.
const DROP: &str = "start.at = [0, 90, 0]\nring = [{ at = [0, 20, 0], radius = 30 }]\n";
const CRATE: &str = "solid = [{ model = 'crate.obj', at = [40, 1, 0], size = [2, 2, 2] }]\n";

/// What `--share` prints.
fn share(folder: &Folder, site: &str, line: &str) -> (String, String) {
    let mut game = command(folder.0.path(), &format!("{line} --share"));
    let output = game.env("ODDMOVES_SITE", site).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    (text(&output.stdout).trim().into(), text(&output.stderr))
}

fn rival(folder: &Folder, line: &str) -> Value {
    summary(&folder.run(&format!("{line} --headless")))["rival"].take()
}

#[test]
fn every_games_first_level_is_raced_from_a_link_to_a_dead_heat() {
    for game in GAMES {
        let (link, _) = share(&Folder::with(&[]), SITE, &format!("{game} --pilot bot"));
        let (binary, name) = game.split_once(' ').unwrap_or((game, game));
        assert!(link.starts_with(&format!("{SITE}{binary}/?game={name}#v1.")), "{link}");
        assert!(link.len() <= 8000);
        // The link says which of a binary's games it is for.
        let rival = rival(&Folder::with(&[]), &format!("{binary} {link} --pilot bot"));
        assert_eq!(rival["verdict"], "A dead heat!", "{game}");
        assert!(rival["run"].as_str().unwrap().ends_with(", by a pilot"));
    }
}

#[test]
fn a_link_holds_a_level_of_ones_own_with_its_seed_and_tuning() {
    let (sender, friend) = (Folder::with(&[("drop.toml", DROP)]), Folder::with(&[]));
    let line = "noclip --level drop.toml --seed 77 --set air_density=3";
    let (link, _) = share(&sender, SITE, line);
    let [sent, received] = [(&sender, line), (&friend, &format!("noclip {link}"))]
        .map(|(folder, line)| summary(&folder.run(&format!("{line} --headless"))));
    for key in ["level", "seed", "ticks", "checksum"] {
        assert_eq!(sent[key], received[key]);
    }
    assert!(received["rival"].is_null());
}

#[test]
fn the_faster_run_wins_and_what_was_unusual_is_said() {
    let folder = Folder::with(&[("drop.toml", DROP)]);
    let (usual, _) = share(&folder, SITE, "noclip --level drop.toml --pilot idle");
    for (density, start) in [(0, "You win by 0."), (4, "They win by 0.")] {
        let rival = rival(&folder, &format!("noclip {usual} --set air_density={density}"));
        assert!(rival["verdict"].as_str().unwrap().starts_with(start), "{rival}");
    }

    let (thin, _) =
        share(&folder, SITE, "noclip --level drop.toml --pilot idle --set air_density=0");
    let said = text(&folder.run(&format!("noclip --headless {thin}")).stderr);
    assert_eq!(said, "warning: That run was played by a pilot, with changed tuning.\n");
    // Playing it back and recording that does not make it a person's.
    folder.run(&format!("noclip --headless --replay {usual} --record again"));
    assert!(Replay::open(&folder.0.path().join("again")).unwrap().notes().is_by_pilot);
}

#[test]
fn a_claimed_time_is_not_believed() {
    let folder = Folder::with(&[("drop.toml", DROP)]);
    folder.run("noclip --headless --level drop.toml --record run");
    let mut forged = Replay::open(&folder.0.path().join("run")).unwrap();
    let claim = oddmoves_core::Score::time(1, None);
    forged.notes_mut().outcome = Some(Outcome::new(true, Some(claim)));
    let link = Link::to(&forged, Tuning::SPECS).address(SITE).unwrap();
    assert_eq!(rival(&folder, &format!("noclip {link}"))["verdict"], "A dead heat!");
}

#[test]
fn a_link_survives_a_message_but_not_being_cut() {
    let folder = Folder::with(&[]);
    let (link, _) = share(&folder, SITE, "noclip --pilot bot");
    let whole = Link::parse(&link).unwrap();
    assert!(whole.level(Noclip::ASSETS).unwrap().is_built_in());
    let (start, rest) = link.split_at(200);
    assert_eq!(Link::parse(&format!("Beat this (<{start}\r\n {rest}>).")), Ok(whole));
    for (line, cause) in [
        (format!("noclip {start}"), "cut short"),
        (format!("noclip {}", link.replace("#v1", "#v2")), "version 2"),
        (format!("noclip {link}{}", "A".repeat(8000)), "limit of 8000 characters"),
        (format!("ratformer {link}"), "a level of \"noclip\", not of \"ratformer\""),
        (format!("noclip {SITE}"), "not an Oddmoves link"),
    ] {
        let output = folder.run(&line);
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains(cause), "{cause}");
    }
}

#[test]
fn with_no_site_or_too_much_to_say_a_file_is_saved_and_holds_the_models() {
    let folder = Folder::with(&[("yard.toml", &format!("{DROP}{CRATE}"))]);
    write_crate(folder.0.path());
    let mut rng = oddmoves_core::procgen::Rng::new(1);
    let noise: String = (0..2000).map(|_| format!("# {}\n", rng.bits())).collect();
    fs::write(folder.0.path().join("long.toml"), format!("{DROP}{CRATE}{noise}")).unwrap();
    for (level, site, why) in [("yard", "", "knows no site"), ("long", SITE, "would pass 8000")] {
        let (file, said) =
            share(&folder, site, &format!("noclip --level {level}.toml --pilot idle"));
        assert!(
            said.contains(why) && said.contains("It holds crate.mtl, crate.obj, crate.png."),
            "{said}"
        );
        let friend = Folder::with(&[]);
        fs::copy(file, friend.0.path().join("sent.replay")).unwrap();
        assert_eq!(rival(&friend, "noclip sent.replay")["verdict"], "A dead heat!");
    }
}

#[test]
fn a_ghost_of_an_edited_level_or_model_says_so_and_settles_nothing() {
    let level = format!("{DROP}{CRATE}");
    let folder = Folder::with(&[("yard.toml", &level)]);
    write_crate(folder.0.path());
    folder.run("noclip --headless --level yard.toml --record run");
    let is_called_edited = |file: &str, contents: &str| {
        fs::write(folder.0.path().join(file), contents).unwrap();
        let output = folder.run("noclip --headless --level yard.toml --ghost run");
        let is_said = text(&output.stderr).contains("The level has changed");
        assert_eq!(summary(&output)["rival"]["verdict"].is_null(), is_said);
        is_said
    };
    assert!(!is_called_edited("yard.toml", &format!("title = 'New' # tidied\n{level}")));
    assert!(is_called_edited("yard.toml", &level.replace("20", "25")));
    assert!(!is_called_edited("yard.toml", &level));
    assert!(is_called_edited("crate.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3"));
}

#[test]
fn a_challenge_from_the_results_reaches_the_clipboard_and_another_window() {
    let display = Display::start();
    display.write("drop.toml", DROP);
    let mut sender = display.command("noclip --size 480x360 --level drop.toml --trace trace");
    let _sender = display.spawn(sender.env("ODDMOVES_SITE", SITE));
    display.send("mousemove 470 350");
    wait_for("the win", || display.file("data/oddmoves/noclip/progress.toml").exists());
    // Retry, Levels, Title, Challenge.
    display.send("sleep 4 key Down Down Down Return sleep 1");

    let _friend = display.launch("noclip --size 640x480 --quality low --trace friend");
    display.send("sleep 2 mousemove 600 450");
    display.insist("key ctrl+v", || display.file("friend").exists());
    display.insist("key space", || !display.read("friend").is_empty());
    let landing = |name| oddmoves_tests::binary::trace(&display.file(name))[0]["position"].clone();
    assert_eq!(landing("friend"), landing("trace"));
}

#[test]
fn files_dropped_on_the_window_are_opened_in_their_own_game() {
    let display = Display::start();
    display.write("my maze.toml", "width = 9\nheight = 9");
    display.write("quick.toml", "run_speed = 9");
    display.write("rat.toml", "cheese = []");
    display
        .launch("paint-labyrinth-road road --headless --pilot bot --ticks 90 --record run")
        .finish();
    let game = display.launch("paint-labyrinth-road paint --size 320x240 --seed 1 --trace trace");
    display.until("paint", |now| !now.is_null());

    display.drop_files(&["my maze.toml"]);
    display.until("the maze", |now| now["stats"]["growing"] == true);
    for files in [["quick.toml"], ["rat.toml"], ["config"], ["run"]] {
        fs::create_dir_all(display.file("config")).unwrap();
        display.drop_files(&files);
    }
    display.until("the replay", |now| !now["stats"]["distance"].is_null());
    game.signal("TERM");
    let said = text(&game.finish().stderr);
    for words in ["file changes run_speed", "a level of ratformer", "config: this is a folder"] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn a_record_starts_afresh_when_its_scene_changes_and_a_released_one_is_kept() {
    let display = Display::start();
    display.write("yard.toml", &format!("{DROP}{CRATE}"));
    write_crate(&display.file(""));
    let level =
        oddmoves_core::level::LevelSource::from_text("", &display.read("yard.toml")).unwrap();
    let released = format!("[levels.file-{}]", level.checksum());
    let progress = "data/oddmoves/noclip/progress.toml";
    let record = "won = true\nbest = 0.5\nmeasure = 'seconds'";
    display.write(progress, &format!("version = 1\n{released}\n{record}"));
    let bests_after_a_win = || {
        summary(
            &display.launch("noclip --level yard.toml --size 64x48 --ticks 600 --summary").finish(),
        );
        let text = display.read(progress);
        text.lines()
            .filter_map(|line| line.strip_prefix("best = ")?.parse().ok())
            .collect::<Vec<f32>>()
    };
    assert_eq!(bests_after_a_win(), [0.5]);
    display.write("crate.mtl", "newmtl m\nKd 1 0 0");
    let bests = bests_after_a_win();
    assert!(bests.len() == 2 && bests.iter().sum::<f32>() > 2.0, "{bests:?}");
    assert_eq!(files_under(&display.file("data"), ".replay").len(), 1);
}
