//! Playing in a window.

mod app;
mod clock;
mod controls;
mod display;
mod menu;
mod pages;
mod picker;
mod scoreboard;
mod screen;

use macroquad::input::prevent_quit;
use macroquad::window::{Conf, next_frame};
use oddmoves_core::Error;

use self::app::App;
use crate::Entry;
use crate::cli::Options;
use crate::launch::{Failure, exit_code};
use crate::session::{Session, Setup};

/// What the window opens on.
pub(crate) enum Start {
    Picker(Vec<Entry>),
    Title(Entry, Setup),
    Run(Entry, Setup, Box<dyn Session>),
}

pub(crate) fn open(start: Start, options: Options) -> Result<(), Failure> {
    display::check().map_err(Failure::Machine)?;
    let title = match &start {
        Start::Picker(_) => "Oddmoves",
        Start::Title(entry, ..) | Start::Run(entry, ..) => entry.cover.title,
    };
    let (window_width, window_height) = (options.size.0.into(), options.size.1.into());
    let conf = Conf { window_title: title.into(), window_width, window_height, ..Conf::default() };
    let game = async move {
        prevent_quit();
        std::process::exit(exit_code(play(start, options).await).into());
    };
    display::explaining_failure(|| macroquad::Window::from_config(conf, game)).map_err(|cause| {
        Failure::Machine(Error::new(format!("the window could not be opened ({cause})")))
    })
}

async fn play(start: Start, options: Options) -> Result<(), Failure> {
    display::mark_opened();
    let mut app = App::new(start, options)?;
    if !app.take_screenshot()? {
        while app.frame()? {
            next_frame().await;
        }
    }
    app.finish()
}
