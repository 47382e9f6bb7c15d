//! Each game's `--list-tuning`.

use oddmoves_core::Game;
use oddmoves_core::tuning::{Change, Tunable};

use crate::{pinned, pinned_text};

crate::for_each_game!(a_listing_sets_every_value_that_it_names, no_range_has_shrunk);

pub fn listed<G: Game>() -> Vec<Change> {
    Change::read_file(G::Tuning::SPECS, &pinned(&format!("{}-tuning.toml", G::NAME))).unwrap()
}

/// The name, value and comment of each line after the version.
fn lines<G: Game>() -> Vec<[String; 3]> {
    let split = |line: &str| {
        let (assignment, comment) = line.split_once(" # ")?;
        let (name, value) = assignment.split_once(" = ")?;
        Some([name, value.trim(), comment].map(String::from))
    };
    pinned_text(&format!("{}-tuning.toml", G::NAME)).lines().filter_map(split).collect()
}

fn a_listing_sets_every_value_that_it_names<G: Game>() {
    let (lines, changes) = (lines::<G>(), listed::<G>());
    assert!(lines.len() >= 20 && lines.len() == changes.len());
    for ([name, value, _], change) in lines.iter().zip(changes) {
        let value = if value == "true" { 1.0 } else { value.parse().unwrap() };
        assert_eq!((change.name(), change.value()), (name.as_str(), value));
    }
}

/// So every file that the lab could save still opens.
fn no_range_has_shrunk<G: Game>() {
    for [name, value, comment] in lines::<G>() {
        let range: Vec<&str> = comment.rsplit('(').next().unwrap().split([' ', ')']).collect();
        let ends = if value == "true" { ["true", "false"] } else { [range[0], range[2]] };
        for end in ends {
            Change::parse(G::Tuning::SPECS, &format!("{name}={end}")).unwrap();
        }
    }
}
