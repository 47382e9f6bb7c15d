//! The binary: hands each game and its view to the shell.

#![allow(clippy::disallowed_methods, reason = "a view never feeds back into a simulation")]

mod view;

use oddmoves_shell::Entry;

fn main() -> std::process::ExitCode {
    let games = [
        Entry::of::<view::paint::PaintView>(),
        Entry::of::<view::labyrinth::LabyrinthView>(),
        Entry::of::<view::road::RoadView>(),
    ];
    oddmoves_shell::run_one_of("paint-labyrinth-road", &games)
}
