//! That every slider and switch in the lab is wired to something.

use oddmoves_core::pilot::{Pilot, Random};
use oddmoves_core::tuning::{Change, Kind, Spec};
use oddmoves_core::{Button, Game, Input, Run, Status};

use crate::finished::{bot_without, levels, start, start_tuned};

/// A minute, for each pilot on each level.
const TICKS: usize = 3600;
/// Ticks between comparisons. A difference that lasts less than this is not one that a player sees.
const GLANCE: usize = 5;

/// A stretch of play at the default tuning.
struct Take<G: Game> {
    level: String,
    fresh: Run<G>,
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
        for end in [End::High, End::Low] {
            let felt = take.felt_among(&dead, end, &drawn);
            dead.retain(|spec| !felt.contains(&spec.name));
        }
    }
    dead.into_iter().map(|spec| spec.name).collect()
}

/// Good play and random play on each level, and then play with a button missing, which gets hurt.
fn takes<G: Game>(drawn: &impl Fn(&G) -> String) -> impl Iterator<Item = Take<G>> {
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

#[derive(Clone, Copy)]
enum End {
    High,
    Low,
}

fn extreme(spec: &Spec, end: End) -> Change {
    spec.change_to(match (spec.kind, end) {
        (Kind::Number { max, .. }, End::High) => max,
        (Kind::Number { min, .. }, End::Low) => min,
        (Kind::Switch { .. }, _) => 0.0,
    })
}

/// Plays a few ticks, and describes all that could then be noticed.
fn sight_after<G: Game>(
    run: &mut Run<G>,
    mut input: impl FnMut(&G) -> Input,
    drawn: impl Fn(&G) -> String,
) -> String {
    let (game, mut events) = (&mut run.game, Vec::new());
    (0..GLANCE).for_each(|_| game.step(input(game), &mut events));
    let state = (game.checksum(), game.pose(), game.stats(), game.score(), events);
    format!("{state:?} {}", drawn(game))
}

impl<G: Game> Take<G> {
    fn record(level: &str, mut pilot: impl Pilot<G>, drawn: impl Fn(&G) -> String) -> Self {
        let fresh = start::<G>(level, 1);
        let (mut run, mut inputs, mut sights) = (fresh.clone(), Vec::new(), Vec::new());
        while inputs.len() < TICKS && run.game.status() == Status::Playing {
            let noted = |game: &G| {
                inputs.push(pilot.input(game));
                inputs[inputs.len() - 1]
            };
            sights.push(sight_after(&mut run, noted, &drawn));
        }
        Self { level: level.into(), fresh, inputs, sights }
    }

    /// Those that are felt alone. Most levels feel none of the last few, so they are first tried all at once.
    fn felt_among(
        &self,
        specs: &[&Spec],
        end: End,
        drawn: &impl Fn(&G) -> String,
    ) -> Vec<&'static str> {
        let is_felt = self.changed(specs, end).map(|run| self.differs(run, drawn));
        match (specs, is_felt) {
            ([], _) | (_, Some(false)) | ([_], None) => Vec::new(),
            ([spec], _) => vec![spec.name],
            _ => {
                let (some, others) = specs.split_at(specs.len() / 2);
                [some, others].map(|half| self.felt_among(half, end, drawn)).concat()
            }
        }
    }

    /// `None` if the level cannot be built so.
    fn changed(&self, specs: &[&Spec], end: End) -> Option<Run<G>> {
        let changes = |needs_restart: bool| {
            let of_kind = specs.iter().filter(move |spec| spec.needs_restart == needs_restart);
            Vec::from_iter(of_kind.map(|spec| extreme(spec, end)))
        };
        let mut run = match changes(true).as_slice() {
            [] => self.fresh.clone(),
            at_start => start_tuned(&self.level, at_start)?,
        };
        changes(false).into_iter().for_each(|change| run.game.retune(change));
        Some(run)
    }

    fn differs(&self, mut run: Run<G>, drawn: impl Fn(&G) -> String) -> bool {
        let mut inputs = self.inputs.iter().copied();
        let mut next = |_: &G| inputs.next().unwrap_or_default();
        self.sights.iter().any(|usual| sight_after(&mut run, &mut next, &drawn) != *usual)
    }
}
