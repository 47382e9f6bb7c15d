//! What release 33f9ee9 wrote and read, in `tests/fixtures/v1`, still means what it meant.
//!
//! Those files are never edited. docs/architecture.md says what may change round them.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

mod levels;
mod portraits;
mod replays;
mod saves;
mod tuning;

use std::fs;
use std::path::PathBuf;

use oddmoves_tests::docs::root;
use serde_json::Value;

/// Declares a module of tests for each game, from functions that take the game's type.
macro_rules! for_each_game {
    ($($check:ident),*) => {
        crate::for_each_game!(@module noclip: ::noclip::Noclip: $($check),*);
        crate::for_each_game!(@module ratformer: ::ratformer::Ratformer: $($check),*);
        crate::for_each_game!(@module paint: paint_labyrinth_road::paint::Paint: $($check),*);
        crate::for_each_game!(@module labyrinth: paint_labyrinth_road::labyrinth::Labyrinth: $($check),*);
        crate::for_each_game!(@module road: paint_labyrinth_road::road::Road: $($check),*);
        crate::for_each_game!(@module skate_bail: ::skate_bail::SkateBail: $($check),*);
        crate::for_each_game!(@module snake_beast: ::snake_beast::SnakeBeast: $($check),*);
    };
    (@module $name:ident: $game:ty: $($check:ident),*) => {
        mod $name {$(
            #[test]
            fn $check() {
                super::$check::<$game>();
            }
        )*}
    };
}
use for_each_game;

fn pinned(name: &str) -> PathBuf {
    root().join("tests/fixtures/v1").join(name)
}

fn pinned_text(name: &str) -> String {
    fs::read_to_string(pinned(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn pinned_json(name: &str) -> Value {
    serde_json::from_str(&pinned_text(name)).unwrap()
}

/// Everything in `released` must be in `today`, which may have gained keys.
fn assert_keeps(today: &Value, released: &Value, place: &str) {
    match released.as_object() {
        Some(table) => {
            for (key, value) in table {
                assert_keeps(&today[key], value, &format!("{place}.{key}"));
            }
        }
        None => assert_eq!(today, released, "{place}"),
    }
}
