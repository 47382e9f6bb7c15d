//! Level files that use every key between them, level names, and what seeds generate.

use oddmoves_core::prelude::*;
use oddmoves_tests::docs::files_under;
use oddmoves_tests::finished::TICK_LIMIT;
use serde_json::{Value, json};

use crate::portraits::Portrait;
use crate::{assert_keeps, pinned, pinned_json, pinned_text};

const SEEDS: [u64; 4] = [1, 2, 20_261_225, u64::MAX];
/// Labyrinth shows its medals only once its opening has been skipped.
const TICKS_PLAYED: u32 = 2;

crate::for_each_game!(
    every_key_of_a_level_builds_what_it_did,
    seeds_generate_what_they_did,
    level_names_still_open,
    a_copy_of_a_built_in_level_can_be_won
);

fn portrait<G: Portrait>(level: &str, seed: u64) -> Value {
    let mut run = Run::<G>::open(level, seed, G::Tuning::default()).unwrap();
    let mut portrait = run.game.portrait();
    portrait["start"] = json!(run.game.pose().position.to_string());
    portrait["look"] = json!(format!("{:?}", run.game.pose().look));
    run.play(&mut Input::default().with_stick(Vec2::Y), TICKS_PLAYED);
    let marks = run.game.score().and_then(|score| score.medals);
    portrait["medals"] = json!(marks.map(|marks| [marks.gold, marks.silver, marks.bronze]));
    portrait
}

fn every_key_of_a_level_builds_what_it_did<G: Portrait>() {
    let released = pinned_json(&format!("built/{}.json", G::NAME));
    let files = files_under(&pinned("every-key"), ".toml");
    let names = files.iter().map(|file| file.file_name().unwrap().to_str().unwrap());
    let names: Vec<&str> = names.filter(|name| name.starts_with(G::NAME)).collect();
    assert_eq!(names.len(), released["files"].as_object().unwrap().len());
    for name in names {
        let path = pinned("every-key").join(name).display().to_string();
        let source = LevelSource::find(G::ASSETS, &path).unwrap();
        let mut today = portrait::<G>(&path, 1);
        today["title"] = json!([source.title, source.about]);
        assert_keeps(&today, &released["files"][name], name);
    }
}

fn seeds_generate_what_they_did<G: Portrait>() {
    let released = pinned_json(&format!("built/{}.json", G::NAME));
    for seed in SEEDS {
        let place = format!("seed {seed}");
        assert_keeps(&portrait::<G>("generated", seed), &released["seeds"][&place], &place);
    }
}

fn level_names_still_open<G: Game>() {
    let listing = pinned_text("level-names.txt");
    let names = listing.lines().filter_map(|line| line.strip_prefix(G::NAME));
    let opened = names.map(|name| Run::<G>::open(name.trim(), 1, G::Tuning::default()).unwrap());
    assert!(opened.count() >= 8);
}

/// As a player has who began a level of their own from one of ours.
fn a_copy_of_a_built_in_level_can_be_won<G: Game>() {
    let path = pinned(&format!("{}.toml", G::NAME)).display().to_string();
    let mut run = Run::<G>::open(&path, 1, G::Tuning::default()).unwrap();
    assert_eq!(run.play(&mut G::Bot::default(), TICK_LIMIT), Status::Won);
}
