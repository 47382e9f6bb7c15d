//! How long a tick takes, with the bot playing.

use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Game, Run, Status};
use paint_labyrinth_road::labyrinth::Labyrinth;
use paint_labyrinth_road::paint::Paint;
use paint_labyrinth_road::road::Road;

use crate::{milliseconds, row};

pub fn measure() {
    game::<noclip::Noclip>(2.0);
    game::<ratformer::Ratformer>(1.0);
    game::<Paint>(1.0);
    game::<Labyrinth>(1.0);
    game::<Road>(1.0);
    game::<skate_bail::SkateBail>(1.0);
    game::<snake_beast::SnakeBeast>(1.0);
}

fn game<G: Game>(target: f64) {
    let levels = LevelSource::built_in(G::ASSETS).unwrap();
    let spreads: Vec<_> = levels.iter().map(|level| (spread::<G>(level), &level.name)).collect();
    let ([p99, _], heaviest) = spreads.iter().max_by(|a, b| a.0[0].total_cmp(&b.0[0])).unwrap();
    let worst = spreads.iter().map(|([_, worst], _)| *worst).fold(0.0, f64::max);
    let (what, measured) = (
        format!("a tick: {}, `{heaviest}`", G::NAME),
        format!("p99 {p99:.2} ms; worst {worst:.1}"),
    );
    row(&what, &measured, "a frame, 16.7 ms", &format!("p99 under {target}"), *p99 < target);
}

/// The 99th percentile and the worst. Runs repeat exactly, so each tick counts its best of three.
fn spread<G: Game>(level: &LevelSource) -> [f64; 2] {
    let once = || {
        let mut run = Run::new(G::new(level, 1, G::Tuning::default()).unwrap());
        let (mut bot, mut times) = (G::Bot::default(), Vec::new());
        while run.game.status() == Status::Playing && run.ticks < 7200 {
            let input = bot.input(&run.game);
            times.push(milliseconds(|| run.step(input)).0);
        }
        times
    };
    let runs = [once(), once(), once()];
    let best = |tick: usize| runs.iter().map(|times| times[tick]).fold(f64::MAX, f64::min);
    let mut times: Vec<f64> = (0..runs[0].len()).map(best).collect();
    times.sort_by(f64::total_cmp);
    [times[times.len() * 99 / 100], times[times.len() - 1]]
}
