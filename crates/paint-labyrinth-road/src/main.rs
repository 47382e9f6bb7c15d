//! x
#![allow(clippy::disallowed_methods, reason = "the view never feeds back into the simulation")]
mod view;
fn main() -> std::process::ExitCode {
    oddmoves_shell::run_one_of(
        "paint-labyrinth-road",
        &[oddmoves_shell::Entry::of::<view::paint::PaintView>()],
    )
}
