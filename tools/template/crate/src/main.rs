//! Hands the game and its view to the shell.

fn main() -> std::process::ExitCode {
    oddmoves_shell::run::<new_game::view::HopView>()
}
