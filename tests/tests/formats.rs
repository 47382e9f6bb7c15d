//! The files that people type: no damage to one causes a panic.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::panic::{AssertUnwindSafe, catch_unwind};

use oddmoves_core::pilot::{Random, Script};
use oddmoves_core::prelude::*;
use oddmoves_tests::docs::root;
use paint_labyrinth_road::labyrinth::Labyrinth;
use paint_labyrinth_road::paint::Paint;
use paint_labyrinth_road::road::Road;

/// One or two slips: a number replaced, or a span lost or repeated.
fn damaged(text: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(2) {
        let at = rng.below(letters.len());
        let end = (at + 1 + rng.below(12)).min(letters.len());
        let is_numeric = |letter: &char| letter.is_ascii_digit() || ['.', '-'].contains(letter);
        match (rng.below(6), letters[at..].iter().position(is_numeric)) {
            (0, _) | (_, None) => drop(letters.drain(at..end)),
            (1, _) => drop(letters.splice(at..at, letters[at..end].to_vec())),
            (_, Some(skipped)) => {
                let start = at + skipped;
                let length = letters[start..].iter().take_while(|it| is_numeric(it)).count();
                let number =
                    rng.pick(&["0", "-1", "0.001", "999999", "-999999", "nan", "1e39", "77"]);
                letters.splice(start..start + length, number.chars());
            }
        }
    }
    letters.into_iter().collect()
}

fn survives_damaged_levels<G: Game>() {
    let text = std::fs::read_to_string(root().join(format!("tests/fixtures/v1/{}.toml", G::NAME)));
    let (text, mut rng, mut opened) = (text.unwrap(), Rng::new(1), 0);
    let tries = std::env::var("DAMAGED_LEVELS").map_or(60, |count| count.parse().unwrap());
    for _ in 0..tries {
        let level = damaged(&text, &mut rng);
        let play = || -> Result<PlayerPose> {
            let mut run =
                Run::new(G::new(&LevelSource::from_text("level", &level)?, 1, Default::default())?);
            run.play(&mut Random::new(1), 20);
            Ok(run.game.pose())
        };
        let outcome = catch_unwind(AssertUnwindSafe(play)).unwrap_or_else(|_| panic!("{level}"));
        assert!(outcome.iter().all(|pose| pose.position.is_finite()), "{level}");
        opened += u32::from(outcome.is_ok());
    }
    assert!((5..tries).contains(&opened), "{opened} opened");
}

macro_rules! for_each_game {
    ($($name:ident: $game:ty,)*) => {$(
        #[test]
        fn $name() {
            survives_damaged_levels::<$game>();
        }
    )*};
}

for_each_game! {
    noclip_survives_damaged_levels: noclip::Noclip,
    ratformer_survives_damaged_levels: ratformer::Ratformer,
    paint_survives_damaged_levels: Paint,
    labyrinth_survives_damaged_levels: Labyrinth,
    road_survives_damaged_levels: Road,
    skate_bail_survives_damaged_levels: skate_bail::SkateBail,
    snake_beast_survives_damaged_levels: snake_beast::SnakeBeast,
}

#[test]
fn a_damaged_pilot_file_is_refused_with_its_line_or_played() {
    let (file, mut rng, mut opened) = (tempfile::NamedTempFile::new().unwrap(), Rng::new(1), 0);
    for _ in 0..2000 {
        std::fs::write(&file, damaged(include_str!("../fixtures/v1/pilot.txt"), &mut rng)).unwrap();
        match Script::open(file.path()) {
            Ok(mut script) => {
                opened += u32::from((0..60).all(|_| script.input(&()).stick().is_finite()))
            }
            Err(error) => assert!(error.to_string().contains("line"), "{error}"),
        }
    }
    assert!((100..1900).contains(&opened), "{opened}");
}
