//! A bad level file gets a sentence that names the cause.

use oddmoves_core::level::LevelSource;
use oddmoves_core::{Game, Run};
use snake_beast::{SnakeBeast, Tuning};

use crate::{head, hold, right, try_cave};

const ROOM: &str = "chamber = [{ at = [0, 0], size = [20, 14] }]\n";

#[test]
fn each_mistake_is_named() {
    let in_a_room = [
        ("cubs = [[40, 0]]", "the cub at [40, 0] is in rock"),
        ("den = [3, 0]", "needs some `cubs`"),
        ("length = 2", "`length` must be from 6"),
        ("fruits = []", "did you mean `fruit`"),
        ("beast = 'dragon'", "fox-dragon"),
        ("tunnel = [{ width = 0.5, through = [[0, 0], [20, 0]] }]", "to be 1 m wide"),
        ("tunnel = [{ width = 2, through = [[0, 0]] }]", "two places"),
        ("tunnel = [{ width = 2, through = [[0, 0], [900, 0]] }]", "400 m wide"),
        ("wind = [{ at = [0, 0], size = [4, 4], blow = [90, 0] }]", "at most 40 m/s"),
        ("boulder = [{ at = [4, 0], radius = 30 }]", "at most 2.5"),
        ("gate = [{ from = [4, -9], to = [4, 9], plates = [] }]", "needs some `plates`"),
        ("gate = [{ from = [4, 2], to = [4, 2], plates = [[0, 0]] }]", "1 to 40 m long"),
        ("pillar = [{ at = [5, 0], size = [2, 2], wild = true }]", "only a `chamber`"),
        ("hollow = [{ outline = [[0, 0], [4, 4]] }]", "3 places or more"),
        ("cubs = [[3, 0]]\nlitter = ['burr', 'yowl']", "2 of `litter`"),
        ("cubs = [[3, 0]]\nlitter = ['dozey']", "dozy"),
        ("vent = [{ at = [40, 0] }]", "the vent at [40, 0] is in rock"),
        ("embers = [[40, 0]]", "the ember at [40, 0] is in rock"),
        ("gate = [{ from = [4, -9], to = [4, 9], fireflies = 1 }]", "more `fireflies` than"),
        ("eel = { through = [] }", "needs a place"),
        ("eel = { through = [[40, 0]] }", "room all round [40, 0]"),
        ("eel = { through = [[0, 0]], chases = true }", "needs a `den`"),
        ("toddlers = { from = [0, 0], to = 1e5, count = 2 }", "meet a wall"),
        ("random_chambers = 4", "takes no other keys"),
        (
            "den = [3, 0]\ncubs = [[5, 0]]\nmedals = { gold = 9, silver = 5, bronze = 2 }",
            "gold must be the least",
        ),
    ];
    let cases = in_a_room.map(|(keys, cause)| (format!("{ROOM}{keys}"), cause));
    for (keys, cause) in cases.into_iter().chain([(String::new(), "it is all rock")]) {
        let error = try_cave(&keys, Tuning::default()).err().expect(&keys).to_string();
        assert!(error.contains(cause), "{keys} gave: {error}");
    }
}

#[test]
fn the_longest_beast_fits_in_a_small_room_and_swims() {
    let mut run = try_cave(&format!("{ROOM}length = 160"), Tuning::default()).unwrap();
    hold(&mut run, right(), 60);
    assert!(head(&run).x > 3.0 && run.game.beast().width() > 1.5);
}

#[test]
fn the_example_in_the_readme_can_be_won() {
    let example = include_str!("../../README.md").split("```toml").nth(1).unwrap();
    let level = LevelSource::from_text("example", example.split("```").next().unwrap()).unwrap();
    let mut run = Run::new(SnakeBeast::new(&level, 1, Tuning::default()).unwrap());
    assert_eq!(run.play(&mut snake_beast::Bot::default(), 1800), oddmoves_core::Status::Won);
}
