//! The voyage: that any seed's can be crossed and emptied, and that a dry lantern does not end it.

use std::collections::BTreeSet;

use oddmoves_core::glam::{IVec2, Vec3Swizzles};
use oddmoves_core::journey::Chapter;
use oddmoves_core::pilot::Random;
use oddmoves_core::{Button, Game, Input, Run, Status};
use paint_labyrinth_road::labyrinth::maze::Item;
use paint_labyrinth_road::labyrinth::{Bot, Event, Labyrinth, Tuning, tile_at};

use crate::stat;

const TEN_MINUTES: u32 = 36_000;

fn open(level: &str, seed: u64) -> Run<Labyrinth> {
    Run::open(level, seed, Tuning::default()).unwrap()
}

fn chests(game: &Labyrinth) -> BTreeSet<[i32; 2]> {
    let is_chest = |at: &IVec2| game.item(*at) == Some(Item::Chest);
    game.tiles().places().filter(is_chest).map(|at| at.to_array()).collect()
}

#[test]
fn any_seed_is_crossed_by_five_islands_and_puts_its_secrets_elsewhere() {
    let mut layouts = BTreeSet::new();
    for seed in 20_270_101..20_270_121 {
        let mut run = open("free-daily", seed);
        layouts.insert(chests(&run.game));
        let door = run.game.on_land(run.game.maze().end.as_vec2());
        assert!(door.y > 5.0, "seed {seed}: something has cut through the crag");
        assert_eq!(run.play(&mut Bot::default(), TEN_MINUTES), Status::Won, "seed {seed}");
        assert_eq!(stat(&run, "islands"), 5.0);
    }
    assert!(layouts.len() == 20 && layouts.iter().all(|chests| chests.len() == 13));
}

#[test]
fn every_secret_opens_wherever_it_is_put() {
    for seed in 1..=4 {
        let mut run = open("free-daily", seed);
        let status = run.play(&mut Labyrinth::collector(Vec::new()), TEN_MINUTES);
        let at = run.game.explorer().at;
        assert_eq!((status, stat(&run, "chests")), (Status::Won, 13.0), "seed {seed}, at {at}");
    }
}

#[test]
fn the_chapter_has_a_find_over_each_chest() {
    let finds = Chapter::of(Labyrinth::ASSETS, "voyage").unwrap().finds();
    let places = finds.iter().map(|at| tile_at(at.xz()).to_array());
    assert_eq!(places.collect::<BTreeSet<_>>(), chests(&open("voyage", 1).game));
}

#[test]
fn a_dry_lantern_costs_half_her_coins_and_not_the_voyage() {
    let (mut run, mut collector) = (open("voyage", 1), Labyrinth::collector(Vec::new()));
    while stat(&run, "chests") == 0.0 {
        run.play(&mut collector, 1);
    }
    let coins = run.game.explorer().coins;
    while !run.events.contains(&Event::Woke) {
        assert!(run.ticks < TEN_MINUTES);
        run.step(Input::default().with(Button::Primary, run.ticks.is_multiple_of(2)));
    }
    let explorer = run.game.explorer();
    assert!(explorer.coins == coins / 2 && explorer.oil > 20.0);
    assert_eq!(run.play(&mut Bot::default(), TEN_MINUTES), Status::Won);
}

#[test]
fn each_find_and_talker_is_at_the_height_of_its_ground() {
    for level in ["voyage", "hanging-gardens", "the-long-night"] {
        let game = open(level, 1).game;
        let chapter = Chapter::of(Labyrinth::ASSETS, level).unwrap();
        for at in chapter.talker.iter().map(|talker| talker.at) {
            assert!((at.y - game.on_land(at.xz()).y).abs() < 0.01, "{level}: {at}");
        }
        for find in chapter.finds() {
            let above = find.y - game.on_land(find.xz()).y;
            assert!((0.5..=1.01).contains(&above), "{level}: {find}");
        }
    }
}

#[test]
fn mashing_does_not_climb_to_the_lighthouse_even_from_its_foot() {
    let (mut run, mut bot) = (open("voyage", 1), Bot::default());
    while stat(&run, "islands") < 5.0 {
        run.play(&mut bot, 1);
    }
    for seed in 1..=3 {
        assert_eq!(run.clone().play(&mut Random::new(seed), TEN_MINUTES), Status::Playing);
    }
}
