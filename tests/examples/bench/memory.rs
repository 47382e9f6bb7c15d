//! The most memory that each binary takes with no window.

use oddmoves_tests::binary::{Folder, GAMES, command, text};

use crate::{name, peak_megabytes, row, timed};

pub fn measure() {
    let folder = Folder::with(&[]);
    let megabytes = |line: String| {
        let output = timed(&command(folder.0.path(), &line)).output().unwrap();
        peak_megabytes(&output)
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
