//! The binaries as a player runs them: frames, launching, retrying and memory.

use std::process::Command;

use oddmoves_tests::binary::{Folder, GAMES, command, number, summary, text};
use oddmoves_tests::display::Display;

use crate::{milliseconds, row};

/// In the order of `GAMES`: a level with much to draw.
const BUSY: [&str; 7] = [
    "generated",
    "the-long-way-home",
    "sky-palace",
    "the-long-night",
    "corkscrew",
    "uptime",
    "the-deep-way-home",
];

fn name(game: &str) -> &str {
    game.split(' ').next_back().unwrap()
}

pub fn windows() {
    let display = Display::start();
    let play = |flags: String| summary(&display.launch(&format!("{flags} --summary")).finish());
    for (game, level) in GAMES.into_iter().zip(BUSY) {
        let line = format!("{game} --level {level} --pilot bot");
        let (low, high) = (
            play(format!("{line} --quality low --ticks 1200")),
            play(format!("{line} --quality high --ticks 180")),
        );
        let ([p50, p99], scale) =
            (["p50", "p99"].map(|key| number(&low["frame_ms"][key])), number(&low["resolution"]));
        let measured = format!("median {p50:.0} ms; p99 {p99:.0}; scene at {:.0}%", scale * 100.0);
        let baseline = format!("high quality, {:.0} ms", number(&high["frame_ms"]["p50"]));
        row(
            &format!("a frame: {}, `{level}`", name(game)),
            &measured,
            &baseline,
            "median under 33",
            p50 < 33.0,
        );
    }
    for (game, level) in GAMES.into_iter().zip(BUSY) {
        let line = format!("{game} --level {level} --pilot idle");
        let launch = |flags: &str| {
            let once =
                |_| milliseconds(|| display.launch(&format!("{line} --ticks 1 {flags}")).wait()).0;
            (0..3).map(once).fold(f64::MAX, f64::min)
        };
        let (opened, headless) = (launch(""), launch("--headless"));

        let _ = std::fs::remove_file(display.file("trace"));
        let playing = display.launch(&format!("{line} --ticks 180 --summary --trace trace"));
        display.until("the game to start", |now| !now.is_null());
        display.send("mousemove 50 50 key r");
        let retry = number(&summary(&playing.finish())["start_ms"]);
        let (measured, baseline) =
            (format!("{opened:.0} ms; {retry:.0} ms"), format!("headless, {headless:.0} ms"));
        row(
            &format!("launch; retry: {}", name(game)),
            &measured,
            &baseline,
            "1,000; 100",
            opened < 1000.0 && retry < 100.0,
        );
    }
}

pub fn memory() {
    let folder = Folder::with(&[]);
    let megabytes = |line: String| {
        let game = command(folder.0.path(), &line);
        let mut timed = Command::new("/usr/bin/time");
        let output = timed
            .args(["-f", "%M"])
            .arg(game.get_program())
            .args(game.get_args())
            .output()
            .unwrap();
        text(&output.stderr).trim().parse::<f64>().unwrap() / 1024.0
    };
    for game in GAMES {
        let levels = text(&folder.run(&format!("{game} --list-levels")).stdout);
        let peaks = levels.lines().map(|level| {
            (
                megabytes(format!("{game} --headless --pilot bot --ticks 7200 --level {level}")),
                level,
            )
        });
        let (peak, level) = peaks.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let baseline = format!("no level, {:.0} MB", megabytes(format!("{game} --list-levels")));
        row(
            &format!("peak memory: {}, `{level}`", name(game)),
            &format!("{peak:.0} MB"),
            &baseline,
            "under 64",
            peak < 64.0,
        );
    }
}
