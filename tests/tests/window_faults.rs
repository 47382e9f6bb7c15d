//! What goes wrong between a game and a real desktop.

use std::fs::{File, Permissions};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};

use oddmoves_tests::binary::{number, summary};
use oddmoves_tests::display::{Display, wait_for};
use oddmoves_tests::docs::root;

const NOCLIP: &str = "noclip --size 480x360 --quality low --summary --trace trace";
const FIND: &str = "search --sync --onlyvisible --name NOCLIP";
/// Rows of the pause menu, at that size.
const RESUME: &str = "mousemove 100 102 click 1";
const QUIT: &str = "mousemove 100 298 click 1";

/// A grabbed cursor cannot leave the window.
fn is_grabbed(display: &Display) -> bool {
    !display.send("mousemove 900 600 getmouselocation").starts_with("x:900 y:600")
}

#[test]
fn losing_focus_pauses_frees_the_cursor_and_lets_go_of_keys() {
    let display = Display::start();
    let _game = display.launch(&format!("{NOCLIP} --level free-fall"));
    // With no window manager, focus follows the pointer until it is given, which must be from outside.
    wait_for("the cursor to be grabbed", || is_grabbed(&display));
    display.send("mousemove 50 50 key Escape");
    wait_for("the pause", || !is_grabbed(&display));
    display.send(&format!("{FIND} windowfocus --sync"));
    display.insist(RESUME, || is_grabbed(&display));
    display.send("keydown space");
    display.until("Space to clip", |now| now["stats"]["clipping"] == true);
    assert!(is_grabbed(&display));

    display.send("search --maxdepth 0 --name .* windowfocus");
    wait_for("the cursor to be freed", || !is_grabbed(&display));
    display.send("keyup space");
    display.send(&format!("{FIND} windowfocus --sync"));
    display.insist(RESUME, || is_grabbed(&display));
    display.until("the key to be up", |now| now["stats"]["clipping"] == false);
}

#[test]
fn pausing_frees_the_cursor_and_clicks_land_however_far_the_view_has_turned() {
    let display = Display::start();
    let game = display.launch(&format!("{NOCLIP} --level free-fall"));
    wait_for("the cursor to be grabbed", || is_grabbed(&display));
    display.send("mousemove 50 50 mousemove_relative 900 40 sleep 0.3 mousemove_relative 900 40");
    display.send("mousemove 50 50 key Escape");
    wait_for("the cursor to be freed", || !is_grabbed(&display));
    display.send(QUIT);
    assert_eq!(summary(&game.finish())["level"], "free-fall");
}

#[test]
fn a_french_keyboard_plays_with_the_zqsd_preset_and_the_arrows() {
    // X's codes for the places of W and Up on a QWERTY keyboard.
    for code in [25, 111] {
        let display = Display::start();
        display.tool("setxkbmap", &["fr"]);
        display.write("config/oddmoves/settings.toml", "move_keys = 'zqsd'");
        let _game =
            display.launch("paint-labyrinth-road road --seed 1 --size 320x180 --trace trace");
        display.until("the game to start", |now| !now.is_null());
        display.send(&format!("mousemove 50 50 keydown {code}"));
        display.until("the key to drive", |now| number(&now["stats"]["speed"]) > 10.0);
    }
}

#[test]
fn clicks_land_on_target_on_a_scaled_screen() {
    for dots_per_inch in [144, 192] {
        let display = Display::start();
        let (name, resources) = ("RESOURCE_MANAGER", format!("Xft.dpi: {dots_per_inch}\n"));
        display.tool("xprop", &["-root", "-f", name, "8s", "-set", name, &resources]);
        let game = display.launch(NOCLIP);
        display.send(&format!("{FIND} windowsize --sync 640 480 sleep 1"));
        // The last row of the title, which a click scaled either way would miss.
        display.send("mousemove 140 436 sleep 0.5 click 1");
        summary(&game.finish());
        assert!(!display.file("trace").exists());
    }
}

#[test]
fn a_tiny_wide_or_tall_window_leaves_the_game_playable() {
    let display = Display::start();
    let game = display.launch(&format!("{NOCLIP} --level free-fall --lab --xray"));
    for size in ["1 1", "1280 2", "2 700", "1280 90", "480 360"] {
        display.send(&format!("{FIND} windowsize {size} mousemove 0 0 mousemove_relative 1 1"));
        let before = number(&display.latest()["tick"]);
        display.until(size, |now| number(&now["tick"]) > before + 40.0);
    }
    display.send("mousemove 50 50 key Escape sleep 1");
    display.send(QUIT);
    // JSON has no NaN, so one would show as null.
    let position = &summary(&game.finish())["position"];
    assert!((0..3).all(|axis| position[axis].is_number()));
}

#[test]
fn after_a_stall_the_game_goes_on_from_where_it_was() {
    // A slow machine only makes the bound looser.
    let now = || UNIX_EPOCH.elapsed().unwrap().as_secs_f64();
    let (display, began) = (Display::start(), now());
    let game = display.launch(&format!("{NOCLIP} --level free-fall --size 64x48"));
    display.until("the game to start", |now| !now.is_null());
    game.signal("STOP");
    std::thread::sleep(Duration::from_secs(5));
    let before = number(&display.latest()["tick"]);
    game.signal("CONT");
    display.until("it to go on", |now| number(&now["tick"]) > before + 90.0);
    let played = number(&display.latest()["tick"]) / 60.0;
    assert!(played < now() - began - 4.5, "{played} s were played");
}

#[test]
fn play_goes_on_when_the_sound_device_goes_and_sound_returns_with_it() {
    let display = Display::start();
    let pipe = display.file("speaker");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let device = "pcm.default { type file  slave.pcm { type null }  file speaker  format raw }";
    display.write("alsa.conf", device);
    let _game = display.launch(&format!("{NOCLIP} --level free-fall --size 64x48"));
    for _ in 0..2 {
        let pipe = pipe.clone();
        let listener = std::thread::spawn(move || {
            let (mut speaker, mut samples) = (File::open(pipe).unwrap(), [0; 4096]);
            while samples.iter().all(|byte| *byte == 0) {
                speaker.read_exact(&mut samples).unwrap();
            }
        });
        wait_for("sound", || listener.is_finished());
        listener.join().unwrap();
        let before = number(&display.latest()["tick"]);
        display.until("play without it", |now| number(&now["tick"]) > before + 60.0);
    }
}

/// Each loading would leak its configuration.
#[test]
fn with_no_sound_card_the_sound_library_is_loaded_once() {
    let display = Display::start();
    let mut game = display.command(&format!("{NOCLIP} --level free-fall --size 64x48"));
    let _game = display.spawn(game.env("LD_DEBUG", "files").env("LD_DEBUG_OUTPUT", "loader"));
    display.until("time for a few tries", |now| number(&now["tick"]) > 330.0);
    let files = std::fs::read_dir(display.file(".")).unwrap().flatten().map(|it| it.file_name());
    let logs =
        files.filter_map(|name| name.into_string().ok().filter(|it| it.starts_with("loader")));
    let log: String = logs.map(|name| display.read(&name)).collect();
    let loadings = log.lines().filter(|it| it.contains("calling init") && it.contains("libasound"));
    assert_eq!(loadings.count(), 1);
}

/// Text turns black if its atlas is replaced while bound. Which texture is bound then is luck, so none may be.
#[test]
fn nothing_is_bound_when_a_growing_window_replaces_its_textures() {
    let display = Display::start();
    let mut game = display.command("ratformer --size 480x360 --quality low --resolution 90");
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o"]).arg(display.file("libGL.so.1"));
    compiler.arg(root().join("tests/fixtures/reusing-gl.c"));
    assert!(compiler.args(["-Wl,--no-as-needed", "-l:libGLX.so.0"]).status().unwrap().success());
    std::fs::copy(display.file("libGL.so.1"), display.file("libGL.so")).unwrap();
    let _game = display.spawn(game.env("LD_LIBRARY_PATH", display.file(".")));
    for (width, height) in [(480, 360), (640, 480), (800, 600), (960, 660), (1280, 720)] {
        display.send(&format!(
            "search --sync --onlyvisible --name RATFORMER windowsize {width} {height}"
        ));
        // The house has no true black, so that is window not yet drawn, or glyphs gone wrong.
        let black = || display.pixels(width, height).into_iter().filter(|it| *it == [0; 3]).count();
        wait_for("a picture without black boxes", || black() < 100);
    }
    let bound = display.read("deletions");
    assert!(bound.lines().count() > 5 && bound.lines().all(|name| name == "0"), "{bound:?}");
}

#[test]
fn an_interrupted_run_keeps_its_recording_and_ends_by_that_signal() {
    for (flags, name, signal) in [("", "INT", 2), ("", "TERM", 15), ("--headless", "INT", 2)] {
        let display = Display::start();
        let endless = "--level free-fall --ticks 400000 --record run";
        let game = display.launch(&format!("{NOCLIP} {endless} {flags}"));
        wait_for("some play", || display.read("trace").lines().count() > 30);
        game.signal(name);
        assert_eq!(game.finish().status.signal(), Some(signal));
        let replayed = summary(&display.launch("noclip --headless --replay run").finish());
        assert!(number(&replayed["ticks"]) > 30.0 && replayed["diverged_at"].is_null());
    }
}

#[test]
fn an_error_reaches_a_dialog_after_a_double_click_and_only_then() {
    let display = Display::start();
    display.write("config/oddmoves/settings.toml", "volume = 'loud'");
    display.write("bin/zenity", "#!/bin/sh\nprintf '%s\\n' \"$@\" >>shown");
    std::fs::set_permissions(display.file("bin/zenity"), Permissions::from_mode(0o755)).unwrap();
    for line in ["noclip --level free-fall", "noclip"] {
        let game = display.spawn(display.command(line).env("PATH", display.file("bin")));
        assert_eq!(game.finish().status.code(), Some(2));
    }
    wait_for("the dialog", || display.read("shown").contains("settings.toml, line 1"));
    assert_eq!(display.read("shown").matches("--no-markup").count(), 1);
}
