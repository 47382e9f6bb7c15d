//! The checks that every finished game passes. [`finished_game!`](crate::finished_game!) runs them.

use std::collections::BTreeSet;

use oddmoves_core::glam::Vec2;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::{Masked, Pilot, Random};
use oddmoves_core::tuning::{Change, Kind};
use oddmoves_core::{Button, Game, Input, Medal, Run, Score, Stat, Status};

use crate::blind::Blind;
use crate::clumsy::Clumsy;
use crate::wiring::dead_values;

/// Ten minutes, as for a headless run.
pub const TICK_LIMIT: u32 = 36_000;
/// A blind pilot gets this many times as long as the bot needs.
const BLIND_PATIENCE: u32 = 4;
/// Of the longest checks `make test` tries one case in this many, and `make blind` all.
pub(crate) const SAMPLE: usize = 6;

/// Declares a test for each check.
///
/// | key | is |
/// |---|---|
/// | `newcomer` | the type of a pilot that plays as a first-time player does |
/// | `without_signature` | pilots that do their best without the game's own move |
/// | `drawn` | a description of what only the view reads, for tuning that changes only looks |
/// | `blind_pilots`, `journey`, `whole_game` | places for `#[ignore = "why"]`, while a game cannot yet pass those checks |
/// | `straight_seeds` | optional: why its `generated`, which must stay as released, can be won blind |
///
/// A new game may give just its type and its signature button. Its bot then stands in as newcomer.
#[macro_export]
macro_rules! finished_game {
    ($game:ty, $button:expr) => {
        $crate::finished_game!($game {
            newcomer: <$game as oddmoves_core::Game>::Bot,
            without_signature: [$crate::finished::bot_without::<$game>($button)],
            drawn: |_| String::new(),
            #[ignore = "name the game's pilots to turn this on"]
            blind_pilots,
            #[ignore = "it is for a game with a journey of its own"]
            journey,
            #[ignore = "it is for a game with a journey of its own"]
            whole_game,
        });
    };
    ($game:ty {
        newcomer: $newcomer:ty,
        without_signature: $without:expr,
        drawn: $drawn:expr,
        $(#[$blind:meta])? blind_pilots,
        $(#[$journey:meta])? journey,
        $(#[$whole:meta])? whole_game,
        $(straight_seeds: $straight:literal,)?
    }) => {
        $crate::finished_game!(@tests $game:
            the_bot_wins_every_level_with_gold(),
            the_bot_wins_after_a_random_start(),
            the_bot_wins_twenty_different_generated_levels(),
            a_newcomer_earns_a_medal_on_the_first_level(<$newcomer>::default),
            the_idle_pilot_wins_nothing(),
            $(#[$blind])? blind_pilots_get_nowhere(),
            #[ignore = "it takes minutes; `make blind` runs it"] every_blind_pilot_gets_nowhere(),
            $(#[$blind])? $(#[ignore = $straight])? blind_pilots_do_not_win_the_generated_level(),
            gold_needs_the_signature_move(|| $without),
            the_collector_earns_every_award_that_is_not_a_par(),
            finds_and_bronze_open_every_door(),
            only_an_untimed_level_has_bookmarks(),
            $(#[$journey])? the_authors_mark_is_the_bots_own(),
            $(#[$journey])? a_forgiven_run_is_never_lost(),
            #[ignore = "it takes minutes; `make blind` runs it"] every_level_forgives(),
            $(#[$journey])? every_level_has_its_picture_and_its_tune(),
            $(#[$whole])? it_is_a_whole_game(),
            random_play_stays_finite(),
            extreme_tuning_stays_finite(),
            runs_repeat_exactly_and_depend_on_input(),
            a_won_run_stays_won(),
            a_lost_run_stays_lost(),
            every_tuning_value_is_felt_at_once_or_says_that_it_needs_a_restart($drawn),
        );
    };
    (@tests $game:ty: $($(#[$attribute:meta])? $check:ident($($argument:expr)?),)*) => {$(
        #[test]
        $(#[$attribute])?
        fn $check() {
            $crate::finished::Checks::<$game>::$check($($argument)?);
        }
    )*};
}

/// The game's bot, with one button taken away.
pub fn bot_without<G: Game>(button: Button) -> Masked<G::Bot> {
    Masked(G::Bot::default(), button)
}

/// A level at its first tick, with the default tuning.
pub fn start<G: Game>(level: &str, seed: u64) -> Run<G> {
    Run::open(level, seed, G::Tuning::default()).unwrap()
}

/// The same with one value changed, if the level can be built so.
pub(crate) fn start_tuned<G: Game>(level: &str, changes: &[Change]) -> Option<Run<G>> {
    G::tuned(&LevelSource::find(G::ASSETS, level).unwrap(), 1, changes).ok().map(Run::new)
}

pub(crate) fn levels<G: Game>() -> Vec<String> {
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

/// A medal, and which pilot earned it where.
type Win = (Option<Medal>, String);

fn blind_wins<G: Game>(level: &str, pilots: impl Iterator<Item = Blind>) -> Vec<Win> {
    let fresh = start::<G>(level, 1);
    let mut by_bot = fresh.clone();
    assert_bot_wins(&mut by_bot, level);
    let attempt = |mut pilot: Blind| {
        let mut run = fresh.clone();
        let is_won = run.play(&mut pilot, by_bot.ticks * BLIND_PATIENCE) == Status::Won;
        is_won.then(|| (medal(&run), format!("{level}: {}", pilot.name)))
    };
    pilots.filter_map(attempt).collect()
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

fn assert_stays_finished<G: Game>(mut run: Run<G>, level: &str) {
    let ending = (run.game.status(), run.game.score());
    let (mut bot, mut random) = (G::Bot::default(), Random::new(1));
    for tick in 0..4200 {
        run.step(match tick {
            ..300 => Input::default(),
            300..3900 => bot.input(&run.game),
            _ => random.input(&run.game),
        });
        assert_eq!((run.game.status(), run.game.score()), ending, "{level}: its ending changed");
    }
}

/// The checks, for one game.
pub struct Checks<G>(std::marker::PhantomData<G>);

impl<G: Game> Checks<G> {
    /// So no gold mark is out of reach. Only an untimed place has none.
    pub fn the_bot_wins_every_level_with_gold() {
        for level in levels_with_goals::<G>() {
            let mut run = start::<G>(&level, 1);
            assert_bot_wins(&mut run, &level);
            let best = run.game.score().map(|_| Medal::Gold);
            assert_eq!(medal(&run), best, "{level}: {:?}", run.game.score());
        }
    }

    /// So the bot reacts to the state, and is no recording.
    pub fn the_bot_wins_after_a_random_start() {
        for (level, seed) in
            levels_with_goals::<G>().iter().flat_map(|level| (1..=3).map(move |seed| (level, seed)))
        {
            let mut run = start::<G>(level, seed);
            run.play(&mut Random::new(seed), 30);
            assert_bot_wins(&mut run, &format!("{level}, seed {seed}"));
        }
    }

    /// So the generator makes only fair levels, and the seed matters.
    pub fn the_bot_wins_twenty_different_generated_levels() {
        let ending = |seed| {
            let mut run = start::<G>("generated", seed);
            assert_bot_wins(&mut run, &format!("seed {seed}"));
            (run.ticks, run.game.pose().position.round().as_i64vec3().to_array())
        };
        assert_eq!((1..=20).map(ending).collect::<BTreeSet<_>>().len(), 20);
    }

    /// So the first level can be learned from its prompts, with sure hands or with slow and shaky ones.
    pub fn a_newcomer_earns_a_medal_on_the_first_level<P: Pilot<G>>(newcomer: impl Fn() -> P) {
        fn attempt<G: Game>(mut pilot: impl Pilot<G>) -> (Option<Medal>, u32) {
            let mut run = start::<G>(&levels::<G>()[0], 1);
            run.play(&mut pilot, TICK_LIMIT / 2);
            (medal(&run), run.ticks / 60)
        }
        let mut results = vec![attempt::<G>(newcomer())];
        results.extend((1..=10).map(|seed| attempt::<G>(Clumsy::new(newcomer(), seed))));
        println!("{}, medals and seconds: {results:?}", G::NAME);
        assert!(results.iter().all(|(medal, _)| medal.is_some()), "no medal: {results:?}");
    }

    /// So no level wins itself.
    pub fn the_idle_pilot_wins_nothing() {
        for level in levels::<G>() {
            assert_ne!(
                start::<G>(&level, 1).play(&mut Input::default(), TICK_LIMIT / 5),
                Status::Won,
                "{level}"
            );
        }
    }

    /// So no made level after the second is won without looking at it, and no gold anywhere.
    /// Each level meets a different sample of the pilots.
    pub fn blind_pilots_get_nowhere() {
        Self::check_blind_pilots(SAMPLE);
    }

    /// The same, with every pilot on every level.
    pub fn every_blind_pilot_gets_nowhere() {
        Self::check_blind_pilots(1);
    }

    fn check_blind_pilots(stride: usize) {
        let levels = levels_with_goals::<G>().into_iter().enumerate();
        let feats = levels.flat_map(|(index, level)| {
            let may_be_won = index < 2 || level == "generated";
            let is_feat = move |(medal, _): &Win| !may_be_won || *medal == Some(Medal::Gold);
            let pilots = Blind::all().into_iter().skip(index % stride).step_by(stride);
            blind_wins::<G>(&level, pilots).into_iter().filter(is_feat)
        });
        let feats: Vec<Win> = feats.collect();
        assert!(feats.is_empty(), "won blind: {feats:#?}");
    }

    /// The same for the level that cannot be rebuilt.
    pub fn blind_pilots_do_not_win_the_generated_level() {
        assert_eq!(blind_wins::<G>("generated", Blind::all().into_iter()), []);
    }

    /// So the game is about its trick.
    pub fn gold_needs_the_signature_move<P: Pilot<G>, const N: usize>(pilots: impl Fn() -> [P; N]) {
        let mut golds = Vec::new();
        for level in levels_with_goals::<G>() {
            for mut pilot in pilots() {
                let mut run = start::<G>(&level, 1);
                // Gold is out of reach well before this.
                run.play(&mut pilot, TICK_LIMIT / 3);
                if medal(&run) == Some(Medal::Gold) {
                    golds.push((level.clone(), run.game.score()));
                }
            }
        }
        assert!(golds.is_empty(), "gold without the move: {golds:?}");
    }

    /// So no input causes a panic or a NaN.
    pub fn random_play_stays_finite() {
        for (seed, level) in (1..).zip(levels::<G>()) {
            let (mut run, mut pilot) = (start::<G>(&level, seed), Random::new(seed));
            for _ in 0..300 {
                run.play(&mut pilot, 10);
                assert_finite(&run, &level);
            }
        }
    }

    /// So every value that `--set` accepts is safe.
    pub fn extreme_tuning_stays_finite() {
        for spec in G::specs() {
            let values = match spec.kind {
                Kind::Number { min, max, .. } => vec![min, max],
                Kind::Switch { .. } => vec![0.0],
            };
            for assignment in values.iter().map(|value| format!("{}={value}", spec.name)) {
                let change = Change::parse(G::specs(), &assignment).unwrap();
                let mut run = start_tuned::<G>("generated", &[change]).unwrap();
                run.play(&mut G::Bot::default(), 400);
                run.play(&mut Random::new(1), 200);
                assert_finite(&run, &assignment);
            }
        }
    }

    /// So recordings, ghosts and rewinding can be trusted.
    pub fn runs_repeat_exactly_and_depend_on_input() {
        // Every tick is compared, since a respawn can bring two different runs together again.
        let finish = |mut run: Run<G>, change: Input| {
            run.play(&mut { change }, 20);
            let mut random = Random::new(3);
            let step = |_| {
                run.play(&mut random, 1);
                run.game.checksum()
            };
            (0..300).map(step).collect::<Vec<_>>()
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
    pub fn a_won_run_stays_won() {
        let mut run = start::<G>("generated", 1);
        assert_bot_wins(&mut run, "generated");
        assert_stays_finished(run, "generated");
    }

    /// Even if whoever lost it then plays perfectly.
    pub fn a_lost_run_stays_lost() {
        let lose = |level: String| {
            let mut run = start::<G>(&level, 1);
            (run.play(&mut Random::new(1), TICK_LIMIT) == Status::Lost).then_some((run, level))
        };
        let lost = levels_with_goals::<G>().into_iter().find_map(lose);
        let (run, level) = lost.expect("random play should lose some level");
        assert_stays_finished(run, &level);
    }

    /// So no slider in the lab silently does nothing.
    pub fn every_tuning_value_is_felt_at_once_or_says_that_it_needs_a_restart(
        drawn: impl Fn(&G) -> String,
    ) {
        let dead = dead_values::<G>(drawn);
        assert!(dead.is_empty(), "read these at each tick, or mark them `restart`: {dead:?}");
    }
}
