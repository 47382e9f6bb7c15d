//! Plays the largest level of each heavy kind that a game accepts, and reports what it took.
//!
//! Arguments choose kinds by name, as `ratformer` or `ratformer/pins`.

#![allow(clippy::unwrap_used, reason = "a failed set-up should stop the benchmark")]

use std::process::{Command, ExitCode};

use oddmoves_tests::binary::{call, text};
use oddmoves_tests::display::Display;
use oddmoves_tests::heavy::{Heavy, Layout, write_crate};

const COUNTS: [usize; 8] = [9990, 3000, 1400, 300, 200, 90, 30, 3];
/// Two seconds of play, in eight frames.
const FLAGS: &str = "--size 320x180 --quality low --pilot random --ticks 120 --frame-rate 4";
const PLAYED_SECONDS: f32 = 10.0;
const REFUSED_SECONDS: f32 = 1.0;
const MEGABYTES: f32 = 400.0;

struct Cost {
    code: Option<i32>,
    /// Of processor time.
    seconds: f32,
    megabytes: f32,
    said: String,
}

fn measure(display: &Display, game: &str) -> Cost {
    let game = display.command(&format!("{} --level heavy.toml {FLAGS}", call(game).unwrap()));
    let mut timed = Command::new("sh");
    let limited =
        "ulimit -v 4000000; ulimit -t 20; exec /usr/bin/time -o cost -f '%U %S %M' \"$@\"";
    timed.args(["-c", limited, "sh"]);
    timed.arg(game.get_program()).args(game.get_args()).current_dir(display.file(""));
    timed.envs(game.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let output = display.spawn(&mut timed).wait();
    let cost = display.read("cost");
    let figures = cost.lines().last().unwrap().split(' ').map(|figure| figure.parse().unwrap());
    let figures: Vec<f32> = figures.collect();
    Cost {
        code: output.status.code(),
        seconds: figures[0] + figures[1],
        megabytes: figures[2] / 1024.0,
        said: text(&output.stderr),
    }
}

fn main() -> ExitCode {
    let (display, chosen) = (Display::start(), std::env::args().skip(1).collect::<Vec<_>>());
    write_crate(&display.file(""));
    let mut misses = 0;
    for heavy in Heavy::all() {
        let name = format!("{}/{}", heavy.game, heavy.name);
        let is_chosen = chosen.is_empty() || chosen.iter().any(|start| name.starts_with(start));
        for layout in [Layout::Piled, Layout::Packed].into_iter().filter(|_| is_chosen) {
            let mut slowest_refusal = 0.0_f32;
            for count in COUNTS {
                display.write("heavy.toml", &heavy.text(count, layout));
                let Cost { code, seconds, megabytes, said } = measure(&display, heavy.game);
                if code == Some(2) && megabytes < MEGABYTES && count > COUNTS[7] {
                    slowest_refusal = slowest_refusal.max(seconds);
                    continue;
                }
                let is_met = code == Some(0)
                    && seconds < PLAYED_SECONDS
                    && megabytes < MEGABYTES
                    && slowest_refusal < REFUSED_SECONDS;
                misses += usize::from(!is_met);
                println!(
                    "{} {name:<22} {layout:?}: {count} in {seconds:.1} s and {megabytes:.0} MB; \
                     slowest refusal {slowest_refusal:.1} s {}",
                    if is_met { "met " } else { "MISS" },
                    if code == Some(0) { "" } else { said.trim() },
                );
                break;
            }
        }
    }
    u8::from(misses > 0).into()
}
