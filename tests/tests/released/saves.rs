//! A player's progress and best runs in road: a built-in level, a seed, and a level file.

use std::fs;

use oddmoves_core::replay::Replay;
use oddmoves_tests::binary::summary;
use oddmoves_tests::display::Display;
use oddmoves_tests::docs::files_under;
use serde_json::Value;

use crate::{assert_keeps, pinned, pinned_text};

const FOLDER: &str = "data/oddmoves/road";

fn records(text: &str) -> Value {
    toml::from_str::<Value>(text).unwrap()["levels"].take()
}

#[test]
fn every_record_and_best_run_outlasts_a_slower_win_and_a_new_one() {
    let display = Display::start();
    fs::create_dir_all(display.file(FOLDER)).unwrap();
    let files = files_under(&pinned("saves/road"), "");
    let copy_of = |file: &std::path::Path| display.file(FOLDER).join(file.file_name().unwrap());
    files.iter().for_each(|file| _ = fs::copy(file, copy_of(file)).unwrap());
    display.write("dash.toml", &pinned_text("saves/dash.toml"));

    display.send("mousemove 10 10");
    for seed in [1, 2] {
        let _ = fs::remove_file(display.file("trace"));
        let flags = format!("--seed {seed} --size 64x48 --ticks 9000 --summary --trace trace");
        let game = display.launch(&format!("paint-labyrinth-road road --level dash.toml {flags}"));
        display.until("the run", |now| !now.is_null());
        display.send("keydown w");
        // Going back once the clock has started makes it slower than the record.
        display.until("the start line", |now| now["stats"]["distance"].as_f64() > Some(0.0));
        display.send("key c");
        assert_eq!(summary(&game.finish())["status"], "won");
        display.send("keyup w");
    }

    let released = records(&pinned_text("saves/road/progress.toml"));
    let today = records(&display.read(&format!("{FOLDER}/progress.toml")));
    assert_keeps(&today, &released, "levels");
    let counts = [&released, &today].map(|records| records.as_object().unwrap().len());
    assert_eq!(counts, [3, 4], "only the other seed is new");
    for file in files.iter().filter(|file| file.extension().unwrap() == "replay") {
        assert!(Replay::open(&copy_of(file)).unwrap() == Replay::open(file).unwrap(), "{file:?}");
    }
}
