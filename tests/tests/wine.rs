//! The Windows zip, under Wine. `make wine` makes the zip and runs these.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use oddmoves_tests::binary::{GAMES, number, summary, text};
use oddmoves_tests::display::{Display, Process, wait_for};
use oddmoves_tests::docs::root;
use serde_json::Value;

const NAME: &str = concat!("oddmoves-", env!("CARGO_PKG_VERSION"), "-x86_64-pc-windows-gnu");
/// Wine 8 lacks the one function that Rust takes random numbers from.
const RANDOM_NUMBERS: &str = "#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T n) { return SystemFunction036(to, n); }";

/// A fresh Windows, with the zip unpacked in the folder that programs start in.
struct Windows(Display);

impl Windows {
    fn start() -> Self {
        let windows = Self(Display::start());
        let zip = root().join(format!("dist/{NAME}.zip"));
        windows.run(Command::new("unzip").arg("-j").arg(zip));
        windows.run(&mut windows.wine("wineboot --init"));
        windows.0.write("random.c", RANDOM_NUMBERS);
        let library = "prefix/drive_c/windows/system32/bcryptprimitives.dll";
        windows.run(
            Command::new("x86_64-w64-mingw32-gcc").args(["-shared", "random.c", "-o", library]),
        );
        windows
    }

    fn wine(&self, line: &str) -> Command {
        let mut wine = Command::new("wine");
        wine.args(line.split_whitespace()).current_dir(self.0.file("."));
        // No offer to fetch .NET or a browser, and no entries in the desktop's menu.
        wine.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        wine.env("WINEPREFIX", self.0.file("prefix")).env("WINEDEBUG", "-all");
        wine
    }

    fn run(&self, command: &mut Command) -> String {
        let output = self.0.spawn(command.current_dir(self.0.file("."))).wait();
        assert!(output.status.success(), "{command:?}: {}", text(&output.stderr));
        text(&output.stdout)
    }

    /// As `Display::launch`.
    fn launch(&self, line: &str) -> Process {
        self.0.spawn(&mut self.wine(&line.replacen(' ', ".exe ", 1)))
    }

    fn saved(&self, ending: &str) -> String {
        let files = oddmoves_tests::docs::files_under(&self.0.file("prefix/drive_c/users"), ending);
        files.iter().map(|file| fs::read_to_string(file).unwrap()).collect()
    }

    /// Waits for the game's window, and clicks on its corner so that it has the keys.
    fn focus(&self) {
        self.0.until("the game to start", |now| !now.is_null());
        self.0.send("search --sync --onlyvisible --class exe windowmove 0 0 windowfocus mousemove 300 20 sleep 1");
    }
}

impl Drop for Windows {
    fn drop(&mut self) {
        let _ =
            Command::new("wineserver").arg("-k").env("WINEPREFIX", self.0.file("prefix")).status();
    }
}

#[test]
#[ignore = "needs Wine and the Windows zip; `make wine` runs it"]
fn every_game_replays_to_the_native_checksum() {
    let windows = Windows::start();
    for game in GAMES {
        for run in ["--pilot bot", "--pilot random --level generated --seed 7"] {
            let line = format!("{game} --headless {run} --ticks 1200 --record run");
            let native = summary(&windows.0.launch(&line).finish());
            let here =
                summary(&windows.launch(&format!("{game} --headless --replay run")).finish());
            let ending = |run: &Value| (run["ticks"].clone(), run["checksum"].clone());
            assert_eq!(
                (ending(&here), &here["diverged_at"]),
                (ending(&native), &Value::Null),
                "{line}"
            );
        }
    }
}

#[test]
#[ignore = "needs Wine and the Windows zip; `make wine` runs it"]
fn every_game_draws_takes_keys_and_saves() {
    let windows = Windows::start();
    let display = &windows.0;
    for (game, volume) in GAMES.into_iter().zip([90, 80, 70, 60, 50, 40, 30]) {
        let _ = fs::remove_file(display.file("trace"));
        let process =
            windows.launch(&format!("{game} --seed 1 --size 480x360 --summary --trace trace"));
        windows.focus();
        if game.ends_with("labyrinth") {
            display.insist("key e", || display.latest()["stats"]["growing"] == false);
        }
        display.until("any fall to end", |now| number(&now["tick"]) > 150.0);
        let place = |now: &Value| Vec::from([0, 2].map(|axis| number(&now["position"][axis])));
        let start = place(&display.latest());
        let key = if game.ends_with("labyrinth") || game == "snake-beast" { "d" } else { "w" };
        display.send(&format!("keydown {key}"));
        display.until(game, |now| place(now).iter().zip(&start).any(|(a, b)| (a - b).abs() > 0.9));
        display.send(&format!("keyup {key}"));
        assert!(BTreeSet::from_iter(display.pixels(400, 300)).len() > 100, "{game} is blank");

        display.send("key Escape sleep 1 key Down Down Down Return sleep 1 key Left");
        wait_for("a setting", || {
            windows.saved("settings.toml").contains(&format!("volume = {volume}"))
        });
        display.send("key Escape sleep 1 key Down Down Down Down Return");
        let output = process.finish();
        assert!(
            number(&summary(&output)["ticks"]) > 150.0 && !text(&output.stderr).contains("shader")
        );
    }
}

#[test]
#[ignore = "needs Wine and the Windows zip; `make wine` runs it"]
fn a_win_is_recorded_and_a_button_let_go_outside_comes_up() {
    let windows = Windows::start();
    let display = &windows.0;
    let level = "start = { at = [0, 0, 0], yaw = 90 }\nden = [14, 0]\ncubs = [[7, 0]]\nchamber = [{ at = [0, 0], size = [50, 14] }]";
    display.write("near.toml", level);
    let _game = windows.launch("snake-beast --level near.toml --size 480x360 --trace trace");
    windows.focus();
    display.send("mousemove 200 200 mousedown 3");
    display.until("the button to puff", |now| now["stats"]["puffed"] == true);
    display.send("mousemove 900 600 sleep 0.5 mouseup 3");
    display.until("the button to be up", |now| now["stats"]["puffed"] == false);
    display.send("mousemove 200 200 keydown d");
    wait_for("the record", || windows.saved("progress.toml").contains("won = true"));
}

#[test]
#[ignore = "needs Wine and the Windows zip; `make wine` runs it"]
fn leaving_fullscreen_gives_back_the_window() {
    let windows = Windows::start();
    let display = &windows.0;
    let _game = windows.launch("snake-beast --seed 1 --size 480x360 --trace trace");
    windows.focus();
    let is_sized =
        |size| display.send("search --onlyvisible --class exe getwindowgeometry").contains(size);
    display.send("key Escape sleep 1 key Down Down Down Return sleep 1 key Down Down Down Down Down Down Return");
    wait_for("the whole screen", || is_sized("1280x720"));
    display.send("sleep 2 search --onlyvisible --class exe windowfocus sleep 1 key Return");
    wait_for("the window as it was", || is_sized("480x360"));
}

#[test]
#[ignore = "needs Wine and the Windows zip; `make wine` runs it"]
fn programs_have_icons_and_no_console_and_their_errors_are_seen() {
    let windows = Windows::start();
    for game in
        GAMES.into_iter().filter(|game| !game.ends_with("labyrinth") && !game.ends_with(" road"))
    {
        let program = format!("{}.exe", game.split(' ').next().unwrap());
        let headers =
            windows.run(Command::new("x86_64-w64-mingw32-objdump").args(["-p", &program]));
        let has_group_icon = headers.contains("Entry: ID: 0x00000e");
        assert!(headers.contains("(Windows GUI)") && has_group_icon, "{program}");
    }
    // `start` gives a program no output to write to, as a double click gives none.
    let _starter = windows.0.spawn(&mut windows.wine("start noclip.exe --level nowhere"));
    windows.0.send("search --sync --name could.not.go.on");
    assert!(windows.0.read("LICENSES.txt").contains("windows-sys"));
}

#[test]
#[ignore = "needs Wine and the Windows zip; `make wine` runs it"]
fn a_program_prints_to_the_console_that_it_was_run_from() {
    let windows = Windows::start();
    // `script` supplies the terminal, which Wine makes into a console for cmd.
    let wine = windows.wine("");
    let mut terminal = Command::new("script");
    terminal.args(["-qec", "wine cmd /c noclip.exe --list-levels", "/dev/null"]);
    terminal.envs(wine.get_envs().filter_map(|(name, value)| Some((name, value?))));
    assert!(windows.run(&mut terminal).contains("first-dive"));
}

#[test]
#[ignore = "needs Wine and the Windows zip; `make wine` runs it"]
fn a_dropped_level_opens_and_a_dropped_folder_does_no_harm() {
    let windows = Windows::start();
    windows.0.write("high up.toml", "start.at = [0, 90000, 0]");
    let _game = windows.launch("noclip --size 320x240 --level free-fall --trace trace");
    windows.focus();
    windows.0.drop_files(&["prefix"]);
    windows.0.drop_files(&["high up.toml"]);
    windows.0.insist("key space", || number(&windows.0.latest()["position"][1]) > 80_000.0);
}
