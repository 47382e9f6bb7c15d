//! The binary: hands each game and its view to the shell.
#![windows_subsystem = "windows"]

use oddmoves_shell::Entry;
use paint_labyrinth_road::{labyrinth, paint, road};

fn main() -> std::process::ExitCode {
    let games = [
        Entry::of::<paint::PaintView>(),
        Entry::of::<labyrinth::LabyrinthView>(),
        Entry::of::<road::RoadView>(),
    ];
    oddmoves_shell::run_one_of("paint-labyrinth-road", &games)
}
