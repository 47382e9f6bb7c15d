//! What a player's settings and records are like from one launch to the next.

use std::fs;

use oddmoves_tests::binary::{number, summary, text};
use oddmoves_tests::display::{Display, wait_for};

const SETTINGS: &str = "config/oddmoves/settings.toml";
const PROGRESS: &str = "data/oddmoves/noclip/progress.toml";
/// Falling wins it.
const DROP: &str = "start.at = [0, 40, 0]\nring = [{ at = [0, 25, 0] }]\nmedals = [5, 6, 7]";
const WIN: &str = "noclip --level drop.toml --size 64x48 --ticks 600 --summary";

fn with_level() -> Display {
    let display = Display::start();
    display.write("drop.toml", DROP);
    display
}

#[test]
fn only_a_person_with_the_usual_tuning_sets_a_record() {
    let display = with_level();
    for flags in ["--pilot idle", "--set air_density=0", "--compare drag", "--headless", ""] {
        assert_eq!(summary(&display.launch(&format!("{WIN} {flags}")).finish())["status"], "won");
        assert_eq!(
            display.read(PROGRESS).contains("medal = \"gold\""),
            flags.is_empty(),
            "{flags}"
        );
    }
    let files = fs::read_dir(display.file(PROGRESS).parent().unwrap()).unwrap().flatten();
    let best =
        files.map(|file| file.path()).find(|it| it.extension().is_some_and(|e| e == "replay"));
    let line = format!("noclip --headless --replay {}", best.unwrap().display());
    assert_eq!(summary(&display.launch(&line).finish())["status"], "won");
}

#[test]
fn a_damaged_save_is_kept_and_an_unwritable_one_does_not_stop_play() {
    let display = with_level();
    display.write(PROGRESS, "[levels.fir");
    summary(&display.launch(WIN).finish());
    assert_eq!(display.read(&format!("{PROGRESS}.kept-1")), "[levels.fir");

    fs::remove_dir_all(display.file("data")).unwrap();
    display.write("data", "not a folder");
    assert_eq!(summary(&display.launch(WIN).finish())["status"], "won");
}

#[test]
fn a_mistake_in_the_settings_is_exit_2_with_the_line_and_the_file_is_left_alone() {
    let display = Display::start();
    display.write(SETTINGS, "\ninvert_why = true");
    let output = display.launch("noclip").finish();
    let said = text(&output.stderr);
    assert!(output.status.code() == Some(2) && said.contains("line 2"), "{said}");
    assert!(said.contains("`invert_y`") && display.read(SETTINGS) == "\ninvert_why = true");
}

#[test]
fn a_setting_and_a_key_chosen_in_the_menus_hold_at_the_next_launch() {
    let display = Display::start();
    let game = display.launch("noclip --size 480x360 --quality low");
    display.send("search --sync --onlyvisible --name NOCLIP mousemove 470 350");
    // Settings, then up from the top to Held actions.
    display.send("key Down Down Down Return Up Up Up Return");
    wait_for("the setting", || display.read(SETTINGS).contains("toggle_held = true"));
    // Controls, then down to the first action.
    display.send("key Escape Down Return Down Down Down Down Down Return");
    display.insist("key j", || display.read(SETTINGS).contains("primary = [\"J\""));
    drop(game);

    let _game = display.launch("noclip --size 480x360 --level free-fall --trace trace");
    display.until("the game to start", |now| !now.is_null());
    display.send("key j");
    display.until("J to clip", |now| now["stats"]["clipping"] == true);
    let pressed = number(&display.latest()["tick"]);
    display.until("a second to pass", |now| number(&now["tick"]) > pressed + 60.0);
    assert_eq!(display.latest()["stats"]["clipping"], true);
    display.send("key j");
    display.until("J to let go", |now| now["stats"]["clipping"] == false);
}

#[test]
fn a_seed_typed_in_the_menu_is_played() {
    let display = Display::start();
    let game = display.launch("noclip --size 480x360 --quality low --summary --trace trace");
    display.send(
        "search --sync --onlyvisible --name NOCLIP mousemove 470 350 key Down Down Return sleep 2",
    );
    display.send("type 4071");
    display.send("key Return");
    wait_for("the run", || display.file("trace").exists());
    display.send("key Escape sleep 1 key Up Return");
    let summary = summary(&game.finish());
    assert_eq!((&summary["level"], &summary["seed"]), (&"generated".into(), &4071.into()));
}
