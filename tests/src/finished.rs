//! The checks that every finished game passes. [`finished_game!`](crate::finished_game!) runs them.

use std::collections::BTreeSet;

use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::{Masked, Random};
use oddmoves_core::tuning::{Change, Kind, Spec, Tunable};
use oddmoves_core::{Button, Game, Input, Medal, Run, Score, Stat, Status};

use crate::clumsy::Clumsy;

/// Ten minutes, as for a headless run.
pub const TICK_LIMIT: u32 = 36_000;

/// Declares a test for each check. The button is the game's signature move.
#[macro_export]
macro_rules! finished_game {
    ($game:ty, $button:expr) => {
        $crate::finished_game!(@tests $game:
            the_bot_wins_every_level_with_gold(),
            the_bot_wins_after_a_random_start(),
            the_bot_wins_twenty_different_generated_levels(),
            the_first_level_forgives_slow_and_shaky_hands(),
            the_idle_pilot_wins_nothing(),
            gold_needs_the_signature_move($button),
            random_play_stays_finite(),
            extreme_tuning_stays_finite(),
            runs_repeat_exactly_and_depend_on_input(),
            a_finished_run_stays_finished(),
            tuning_applies_while_playing_or_says_that_it_needs_a_restart(),
        );
    };
    (@tests $game:ty: $($check:ident($($argument:expr)?),)*) => {$(
        #[test]
        fn $check() {
            $crate::finished::$check::<$game>($($argument)?);
        }
    )*};
}

/// A level at its first tick, with the default tuning.
pub fn start<G: Game>(level: &str, seed: u64) -> Run<G> {
    Run::open(level, seed, G::Tuning::default()).unwrap()
}

fn levels<G: Game>() -> Vec<String> {
    LevelSource::built_in(G::ASSETS).unwrap().into_iter().map(|level| level.name).collect()
}

fn levels_with_goals<G: Game>() -> Vec<String> {
    let levels: Vec<String> =
        levels::<G>().into_iter().filter(|name| !name.starts_with("free-")).collect();
    assert!(levels.iter().any(|name| name == "generated"));
    levels
}

fn medal<G: Game>(run: &Run<G>) -> Option<Medal> {
    run.game.score().and_then(Score::medal).filter(|_| run.game.status() == Status::Won)
}

fn assert_bot_wins<G: Game>(run: &mut Run<G>, what: &str) {
    let status = run.play(&mut G::Bot::default(), TICK_LIMIT);
    assert_eq!(status, Status::Won, "{what}: at tick {}, {:?}", run.ticks, run.game.stats());
}

fn assert_finite<G: Game>(run: &Run<G>, what: &str) {
    let pose = run.game.pose();
    let stats_are_finite = run
        .game
        .stats()
        .iter()
        .all(|(_, stat)| !matches!(stat, Stat::Number(number) if !number.is_finite()));
    assert!(
        pose.position.is_finite() && pose.velocity.is_finite() && stats_are_finite,
        "{what}: tick {}",
        run.ticks
    );
}

/// So no gold mark is out of reach.
pub fn the_bot_wins_every_level_with_gold<G: Game>() {
    for level in levels_with_goals::<G>() {
        let mut run = start::<G>(&level, 1);
        assert_bot_wins(&mut run, &level);
        assert_eq!(medal(&run), Some(Medal::Gold), "{level}: {:?}", run.game.score());
    }
}

/// So the bot reacts to the state, and is no recording.
pub fn the_bot_wins_after_a_random_start<G: Game>() {
    for (level, seed) in
        levels_with_goals::<G>().iter().flat_map(|level| (1..=3).map(move |seed| (level, seed)))
    {
        let mut run = start::<G>(level, seed);
        run.play(&mut Random::new(seed), 30);
        assert_bot_wins(&mut run, &format!("{level}, seed {seed}"));
    }
}

/// So the generator makes only fair levels, and the seed matters.
pub fn the_bot_wins_twenty_different_generated_levels<G: Game>() {
    let ending = |seed| {
        let mut run = start::<G>("generated", seed);
        assert_bot_wins(&mut run, &format!("seed {seed}"));
        (run.ticks, run.game.pose().position.round().as_i64vec3().to_array())
    };
    assert_eq!((1..=20).map(ending).collect::<BTreeSet<_>>().len(), 20);
}

/// So a newcomer gets a medal.
pub fn the_first_level_forgives_slow_and_shaky_hands<G: Game>() {
    let finish = |seed| {
        let mut run = start::<G>(&levels::<G>()[0], 1);
        run.play(&mut Clumsy::new(G::Bot::default(), seed), TICK_LIMIT / 2);
        (medal(&run), run.ticks / 60)
    };
    let results: Vec<_> = (1..=10).map(finish).collect();
    println!("{}, medals and seconds: {results:?}", G::NAME);
    assert!(results.iter().all(|(medal, _)| medal.is_some()));
}

/// So no level wins itself.
pub fn the_idle_pilot_wins_nothing<G: Game>() {
    for level in levels::<G>() {
        assert_ne!(
            start::<G>(&level, 1).play(&mut Input::default(), TICK_LIMIT / 5),
            Status::Won,
            "{level}"
        );
    }
}

/// So the game is about its trick.
pub fn gold_needs_the_signature_move<G: Game>(button: Button) {
    for level in levels_with_goals::<G>() {
        let mut run = start::<G>(&level, 1);
        // Gold is out of reach well before this.
        run.play(&mut Masked(G::Bot::default(), button), TICK_LIMIT / 3);
        assert_ne!(medal(&run), Some(Medal::Gold), "{level}");
    }
}

/// So no input causes a panic or a NaN.
pub fn random_play_stays_finite<G: Game>() {
    for (seed, level) in (1..).zip(levels::<G>()) {
        let (mut run, mut pilot) = (start::<G>(&level, seed), Random::new(seed));
        for _ in 0..300 {
            run.play(&mut pilot, 10);
            assert_finite(&run, &level);
        }
    }
}

/// So every value that `--set` accepts is safe.
pub fn extreme_tuning_stays_finite<G: Game>() {
    for spec in G::Tuning::SPECS {
        let values = match spec.kind {
            Kind::Number { min, max, .. } => vec![min, max],
            Kind::Switch { .. } => vec![0.0],
        };
        for assignment in values.iter().map(|value| format!("{}={value}", spec.name)) {
            let tuning = G::Tuning::with(&[Change::parse(G::Tuning::SPECS, &assignment).unwrap()]);
            let mut run = Run::<G>::open("generated", 1, tuning).unwrap();
            run.play(&mut G::Bot::default(), 400);
            run.play(&mut Random::new(1), 200);
            assert_finite(&run, &assignment);
        }
    }
}

/// So recordings, ghosts and rewinding can be trusted.
pub fn runs_repeat_exactly_and_depend_on_input<G: Game>() {
    let finish = |mut run: Run<G>, change: Input| {
        run.play(&mut { change }, 20);
        run.play(&mut Random::new(3), 300);
        run.game.checksum()
    };
    let halfway = || {
        let mut run = start::<G>("generated", 5);
        run.play(&mut G::Bot::default(), 300);
        run
    };
    let (original, idle) = (halfway(), Input::default());
    let expected = finish(original.clone(), idle);
    assert_ne!(finish(original.clone(), idle.with_stick(Vec2::X)), expected, "a changed input");
    assert_eq!(finish(original, idle), expected, "a clone");
    assert_eq!(finish(halfway(), idle), expected, "a fresh run");
}

/// The shell keeps stepping a game behind its results.
pub fn a_finished_run_stays_finished<G: Game>() {
    let mut run = start::<G>("generated", 1);
    assert_bot_wins(&mut run, "generated");
    let score = run.game.score();
    (0..600).for_each(|_| run.step(Input::default()));
    assert_eq!((run.game.status(), run.game.score()), (Status::Won, score));
}

/// So no slider in the lab silently does nothing.
pub fn tuning_applies_while_playing_or_says_that_it_needs_a_restart<G: Game>() {
    let finish = |mut run: Run<G>| {
        run.play(&mut G::Bot::default(), 240);
        run.game.checksum()
    };
    let fresh = start::<G>("generated", 1);
    let usual = finish(fresh.clone());
    let is_deaf = |spec: &&Spec| {
        let change = spec.change_to(match spec.kind {
            Kind::Number { default, min, max, .. } if default == max => min,
            Kind::Number { default, max, .. } => default.midpoint(max).ceil(),
            Kind::Switch { .. } => 0.0,
        });
        let mut live = fresh.clone();
        live.game.tuning_mut().apply(change);
        let built = || Run::<G>::open("generated", 1, G::Tuning::with(&[change])).unwrap();
        finish(live) == usual && finish(built()) != usual
    };
    let live = G::Tuning::SPECS.iter().filter(|spec| !spec.needs_restart);
    let deaf: Vec<&str> = live.filter(is_deaf).map(|spec| spec.name).collect();
    assert!(deaf.is_empty(), "read these at each tick, or mark them `restart`: {deaf:?}");
}
