//! Hands the game and its view to the shell.

mod view;

fn main() -> std::process::ExitCode {
    oddmoves_shell::run::<view::HopView>()
}
