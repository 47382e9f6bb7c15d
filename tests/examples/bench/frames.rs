//! The binaries in a window: frames beside Neverball's, launching, retrying and memory.

use std::process::Command;
use std::time::Duration;

use oddmoves_tests::binary::{GAMES, number, summary, text};
use oddmoves_tests::display::Display;

use crate::{best_of_three, name, peak_megabytes, row, timed};

const NEVERBALL: &str = "/usr/games/neverball";
const NEVERBALL_DEMO: &str = "/usr/share/games/neverball/gui/demo1.nbr";
const NEVERBALL_SETTINGS: &str = "fullscreen 0\nwidth 1280\nheight 720\nreflection 0\nshadow 0\n\
    multisample 0\naniso 0\nmipmap 0\nvsync 0\nnice 0\n";
/// In the order of `GAMES`: a level, and the release's frame on it at high quality over Neverball's.
const RELEASED_HIGH: [(&str, f64); 7] = [
    ("first-dive", 9.4),
    ("pins-and-needles", 14.2),
    ("garden", 8.5),
    ("free-lab", 7.4),
    ("waterfall", 8.7),
    ("crumb-hunt", 10.5),
    ("first-light", 5.7),
];
pub const FULL_SIZE: &str = "--quality low --resolution 100";

/// Its milliseconds a frame in each of ten seconds, from Mesa's own counter.
fn neverball(display: &Display) -> Vec<f64> {
    display.write(".neverball/neverballrc", NEVERBALL_SETTINGS);
    let mut command = Command::new(NEVERBALL);
    command.args(["--replay", NEVERBALL_DEMO]).env("HOME", display.file(""));
    command.env("GALLIUM_HUD_DUMP_DIR", display.file("")).envs([
        ("SDL_AUDIODRIVER", "dummy"),
        ("GALLIUM_HUD", "fps"),
        ("GALLIUM_HUD_PERIOD", "1"),
        ("GALLIUM_HUD_VISIBLE", "false"),
    ]);
    let playing = display.spawn(&mut command);
    std::thread::sleep(Duration::from_secs(12));
    playing.signal("TERM");
    playing.finish();
    // The first second includes loading.
    display.read("fps").lines().skip(1).map(|rate| 1e3 / rate.parse::<f64>().unwrap()).collect()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median and p99 of a run's frames, in milliseconds.
pub fn frames(display: &Display, line: &str) -> [f64; 2] {
    let played = summary(&display.launch(&format!("{line} --summary")).wait());
    ["p50", "p99"].map(|key| number(&played["frame_ms"][key]))
}

fn levels(display: &Display, game: &str) -> Vec<String> {
    let listed = display.launch(&format!("{game} --list-levels")).wait();
    text(&listed.stdout).lines().map(String::from).collect()
}

/// The level for which `cost` is greatest, and that cost.
fn worst(display: &Display, game: &str, cost: impl Fn(&str) -> f64) -> (f64, String) {
    let each = |level: String| (cost(&format!("{game} --level {level} --seed 1")), level);
    levels(display, game).into_iter().map(each).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

pub fn measure() {
    let display = Display::start();
    for game in GAMES {
        let bot = "--pilot bot --ticks 1200";
        let sampled =
            |line: &str| frames(&display, &format!("{line} {bot} {FULL_SIZE} --frame-rate 4"))[0];
        let (_, level) = worst(&display, game, sampled);
        let line = format!("{game} --level {level} --seed 1 {bot}");
        // In turns, since a shared machine's speed drifts. The middle of three rounds counts.
        let mut before = neverball(&display);
        let mut rounds = [(); 3].map(|()| {
            let [p50, p99] = frames(&display, &format!("{line} {FULL_SIZE}"));
            let after = neverball(&display);
            let around = [std::mem::replace(&mut before, after.clone()), after].concat();
            [p50, p99, median(around)]
        });
        let ratio = |[p50, _, theirs]: &[f64; 3]| p50 / theirs;
        rounds.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
        let ([least, _, most], [p50, p99, theirs]) = (rounds.each_ref().map(ratio), rounds[1]);
        row(
            &format!("a frame: {}, `{level}`", name(game)),
            &format!(
                "{p50:.1} ms, {:.2}× ({least:.2} to {most:.2}); p99 {:.1}× that",
                p50 / theirs,
                p99 / p50
            ),
            &format!("Neverball, {theirs:.1} ms"),
            "1×; 2×",
            p50 <= theirs && p99 <= 2.0 * p50,
        );
    }
}

pub fn high() {
    let display = Display::start();
    for (game, (level, released)) in GAMES.into_iter().zip(RELEASED_HIGH) {
        let flags = "--seed 1 --pilot bot --ticks 1200 --quality high --frame-rate 4";
        let [p50, _] = frames(&display, &format!("{game} --level {level} {flags}"));
        let released = released * median(neverball(&display));
        row(
            &format!("high quality: {}, `{level}`", name(game)),
            &format!("{p50:.0} ms, {:.2}×", p50 / released),
            &format!("the release, {released:.0} ms"),
            "0.5×",
            p50 <= released / 2.0,
        );
    }
}

pub fn launches() {
    let display = Display::start();
    for game in GAMES {
        let launch = |line: &str| {
            best_of_three(|| display.launch(&format!("{line} --pilot idle --ticks 1")).wait())
        };
        let (opened, level) = worst(&display, game, launch);
        let line = format!("{game} --level {level} --seed 1");

        let _ = std::fs::remove_file(display.file("trace"));
        let playing =
            display.launch(&format!("{line} --pilot idle --ticks 180 --summary --trace trace"));
        display.until("the game to start", |now| !now.is_null());
        display.send("mousemove 50 50 key r");
        let retry = number(&summary(&playing.finish())["start_ms"]);

        let megabytes = |quality: &str| {
            let line =
                format!("{line} --pilot bot --ticks 1200 --frame-rate 4 --quality {quality}");
            let mut command = timed(&display.command(&line));
            peak_megabytes(&display.spawn(&mut command).wait())
        };
        let (low, high) = (megabytes("low"), megabytes("high"));
        row(
            &format!("launch; retry; memory: {}, `{level}`", name(game)),
            &format!("{opened:.0} ms; {retry:.0} ms; {low:.0} MB, at high {high:.0}"),
            &format!("headless, {:.0} ms", launch(&format!("{line} --headless"))),
            "1,000; 100; 300",
            opened < 1000.0 && retry < 100.0 && low.max(high) < 300.0,
        );
    }
}
