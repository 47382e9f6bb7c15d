//! Hands the game and its view to the shell.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    oddmoves_shell::run::<new_game::view::HopView>()
}
