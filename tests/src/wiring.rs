//! That every slider and switch in the lab is wired to something.

use oddmoves_core::pilot::{Pilot, Random};
use oddmoves_core::tuning::{Change, Kind, Spec};
use oddmoves_core::{Button, Game, Input, Run, Status};

use crate::finished::{bot_without, levels, start, start_tuned};

/// A minute, for each pilot on each level.
const TICKS: u32 = 3600;
/// Ticks between comparisons. A difference that lasts less than this is not one that a player sees.
const GLANCE: usize = 5;

/// A stretch of play at the default tuning.
struct Take {
    level: String,
    inputs: Vec<Input>,
    sights: Vec<String>,
}

/// The names of the values that change nothing, on any level, for any pilot.
///
/// A value that is not marked `restart` is changed in a game already built, as the lab changes it.
/// `drawn` describes whatever a view reads from the game that its checksum and pose leave out.
pub fn dead_values<G: Game>(drawn: impl Fn(&G) -> String) -> Vec<&'static str> {
    let mut dead: Vec<&Spec> = G::specs().iter().collect();
    let mut takes = takes::<G>(&drawn);
    while !dead.is_empty()
        && let Some(take) = takes.next()
    {
        let is_felt = |spec, change| take.differs(changed(&take.level, spec, change), &drawn);
        dead.retain(|spec| !extremes(spec).into_iter().any(|change| is_felt(spec, change)));
    }
    dead.into_iter().map(|spec| spec.name).collect()
}

/// Good play and random play on each level, and then play with a button missing, which gets hurt.
fn takes<G: Game>(drawn: &impl Fn(&G) -> String) -> impl Iterator<Item = Take> {
    let usual = levels::<G>().into_iter().flat_map(move |level| {
        [
            Take::record(&level, G::Bot::default(), drawn),
            Take::record(&level, Random::new(1), drawn),
        ]
    });
    let hampered = levels::<G>().into_iter().flat_map(move |level| {
        let record = move |button| Take::record(&level, bot_without::<G>(button), drawn);
        [Button::Primary, Button::Jump].into_iter().map(record)
    });
    usual.chain(hampered)
}

fn extremes(spec: &Spec) -> Vec<Change> {
    match spec.kind {
        Kind::Number { min, max, .. } => vec![spec.change_to(max), spec.change_to(min)],
        Kind::Switch { .. } => vec![spec.change_to(0.0)],
    }
}

fn changed<G: Game>(level: &str, spec: &Spec, change: Change) -> Option<Run<G>> {
    if spec.needs_restart {
        return start_tuned(level, change);
    }
    let mut run = start::<G>(level, 1);
    run.game.retune(change);
    Some(run)
}

/// Plays some inputs, and describes all that could then be noticed.
fn sight_after<G: Game>(
    run: &mut Run<G>,
    inputs: &[Input],
    drawn: impl Fn(&G) -> String,
) -> String {
    let mut events = Vec::new();
    inputs.iter().for_each(|input| run.game.step(*input, &mut events));
    let game = &run.game;
    let state = (game.checksum(), game.pose(), game.stats(), game.score(), events);
    format!("{state:?} {}", drawn(game))
}

impl Take {
    fn record<G: Game>(
        level: &str,
        mut pilot: impl Pilot<G>,
        drawn: impl Fn(&G) -> String,
    ) -> Self {
        let (mut run, mut inputs) = (start::<G>(level, 1), Vec::new());
        let mut again = run.clone();
        while run.ticks < TICKS && run.game.status() == Status::Playing {
            inputs.push(pilot.input(&run.game));
            run.step(inputs[inputs.len() - 1]);
        }
        let sights =
            inputs.chunks(GLANCE).map(|few| sight_after(&mut again, few, &drawn)).collect();
        Self { level: level.into(), inputs, sights }
    }

    fn differs<G: Game>(&self, run: Option<Run<G>>, drawn: impl Fn(&G) -> String) -> bool {
        let Some(mut run) = run else { return false };
        let mut glances = self.inputs.chunks(GLANCE).zip(&self.sights);
        glances.any(|(few, usual)| sight_after(&mut run, few, &drawn) != *usual)
    }
}
