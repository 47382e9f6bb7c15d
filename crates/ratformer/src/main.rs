//! The ratformer binary: hands the game and its view to the shell.

fn main() -> std::process::ExitCode {
    oddmoves_shell::run::<ratformer::RatformerView>()
}
