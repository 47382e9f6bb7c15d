//! The lab, and files that reload as they are saved, in a real window.

use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::Tunable;
use oddmoves_tests::binary::{GAMES, number, summary, trace};
use oddmoves_tests::display::{Display, Process, wait_for};
use serde_json::Value;

const NOCLIP: &str = "noclip --size 960x720 --quality low --summary --trace trace --record run";

fn quit(display: &Display, game: Process) -> Value {
    display.send("key Escape sleep 1 key Up Return");
    summary(&game.finish())
}

#[test]
fn a_switch_changed_in_the_lab_is_saved_and_a_rewound_run_replays_exactly() {
    let display = Display::start();
    let game = display.launch(&format!("{NOCLIP} --level free-fall --pilot random --lab"));
    display.until("three seconds of play", |now| number(&now["tick"]) > 180.0);
    // The first box, and then Save.
    display.send("mousemove 584 173 click 1 sleep 1");
    display.insist("mousemove 790 28 click 1", || {
        display.read("noclip-tuning.toml").contains("= false")
    });
    display.send("key F6");
    wait_for("time to go back", || {
        !trace(&display.file("trace")).is_sorted_by_key(|line| line["tick"].as_u64())
    });
    let played = quit(&display, game);

    let replay = Replay::open(&display.file("run")).unwrap();
    let cues = (0..replay.ticks()).map(|tick| replay.cue(noclip::Tuning::SPECS, tick).0);
    assert!(cues.flatten().any(|change| change.value() == 0.0));
    let replayed = summary(&display.launch("noclip --headless --replay run").finish());
    assert_eq!(replayed["checksum"], played["checksum"]);
    summary(&display.launch("noclip --headless --ticks 1 --tuning noclip-tuning.toml").finish());
}

#[test]
fn each_step_is_one_tick() {
    let display = Display::start();
    let game = display.launch(&format!("{NOCLIP} --level free-fall --lab"));
    display.until("the game to start", |now| !now.is_null());
    // Only the steps have Space down.
    display.send("mousemove 50 50 key F3 sleep 1 keydown space");
    display.send("sleep 1 key F4 sleep 1 key F4 sleep 1 key F4 sleep 1");
    quit(&display, game);
    let trace = trace(&display.file("trace"));
    assert_eq!(trace.iter().filter(|line| line["stats"]["clipping"] == true).count(), 3);
}

#[test]
fn a_saved_level_starts_a_new_run_and_a_mistake_leaves_the_old_one_running() {
    let display = Display::start();
    let is_at = |x: f64| move |now: &Value| (number(&now["position"][0]) - x).abs() < 50.0;
    display.write("mine.toml", "start.at = [500, 9, 0]");
    let _game = display.launch(&format!("{NOCLIP} --size 320x180 --level mine.toml"));
    display.until("the first version", is_at(500.0));

    display.write("mine.toml", "start.at = [900, 9");
    let before = number(&display.latest()["tick"]);
    display.until("play to go on", |now| number(&now["tick"]) > before + 150.0);
    display.write("mine.toml", "start.at = [900, 9, 0]");
    display.until("the mended version", is_at(900.0));
}

#[test]
fn a_saved_tuning_file_applies_to_the_run_in_progress() {
    let display = Display::start();
    display.write("mine.toml", "air_density = 4");
    let _game =
        display.launch(&format!("{NOCLIP} --size 320x180 --level free-fall --tuning mine.toml"));
    display.until("a slow fall", |now| number(&now["tick"]) > 300.0);
    assert!(number(&display.latest()["stats"]["speed"]) < 35.0);
    display.write("mine.toml", "air_density = 0.0");
    display.until("a fast one", |now| number(&now["stats"]["speed"]) > 50.0);
    assert_eq!(trace(&display.file("trace"))[299]["tick"], 300);
}

#[test]
fn side_by_side_the_copy_without_the_trick_goes_its_own_way() {
    let display = Display::start();
    let differing = |flags: &str| {
        // A level with no finds, which sparkle only on the player's side.
        let shot = "--level generated --size 640x240 --quality low --screenshot shot.png";
        let line = format!("noclip --pilot bot --ticks 400 {shot} --compare motors {flags}");
        assert!(display.launch(&line).finish().status.success());
        let picture = image::open(display.file("shot.png")).unwrap().into_luma8();
        let is_different = |(x, y): &(u32, u32)| {
            picture.get_pixel(*x, *y)[0].abs_diff(picture.get_pixel(x + 320, *y)[0]) > 20
        };
        (0..320).flat_map(|x| (0..240).map(move |y| (x, y))).filter(is_different).count()
    };
    let (both_off, one_off) = (differing("--set motors=false"), differing(""));
    assert!(both_off < 100 && one_off > 1000, "{both_off}, {one_off}");
}

#[test]
fn every_game_opens_its_lab_and_names_a_real_file_for_each_switch() {
    let (display, crates) = (Display::start(), concat!(env!("CARGO_MANIFEST_DIR"), "/../crates"));
    for game in GAMES {
        let line =
            format!("{game} --lab --xray --size 320x240 --quality low --screenshot shot.png");
        let output = display.launch(&line).finish();
        assert!(output.status.success() && output.stderr.is_empty(), "{game}: {output:?}");

        let listing = display.launch(&format!("{game} --list-tuning")).finish().stdout;
        let listing = String::from_utf8(listing).unwrap();
        let switches = listing.lines().filter(|line| line.contains(" Off: "));
        let files: Vec<_> = switches.filter_map(|line| line.rsplit(['(', ')']).nth(1)).collect();
        let folder = std::path::Path::new(crates).join(game.split(' ').next().unwrap());
        assert!(
            files.len() > 2 && files.iter().all(|file| folder.join(file).exists()),
            "{files:?}"
        );
    }
}
