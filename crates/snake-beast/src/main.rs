//! The snake-beast binary: hands the game and its view to the shell.

#![allow(clippy::disallowed_methods, reason = "the view never feeds back into the simulation")]

mod view;

fn main() -> std::process::ExitCode {
    oddmoves_shell::run::<view::BeastView>()
}
