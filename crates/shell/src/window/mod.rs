//! Playing in a window.

// These read from the top down: a module uses only the groups below its own.
mod app;

// The parts of the app, each with its own state.
#[cfg(target_family = "wasm")]
mod in_browser;
mod picture;
mod reload;

mod hands;

mod menus;

mod captions;
mod lab;
mod pages;

mod runs;

mod story;

// What the parts pass between them.
mod command;
mod results;
mod terms;
mod toolbar;

mod menu;
mod play;

// These know nothing of each other.
mod clock;
mod display;
mod free_camera;
mod fullscreen;
mod gallery;
mod governor;
#[cfg(not(target_family = "wasm"))]
mod icon;
mod mailbox;
mod notices;
mod place;
mod reporter;
mod scoreboard;
mod screen;
mod shelf;
mod tally;

use macroquad::input::{prevent_quit, simulate_mouse_with_touch};
use macroquad::miniquad::conf::{Platform, WebGLVersion};
use macroquad::window::{Conf, next_frame};
use oddmoves_core::Error;

use self::app::App;
use crate::cli::Options;
use crate::entry::Entry;
use crate::failure::{Failure, exit_code};
use crate::interrupt;
use crate::request::Request;
use crate::saves::Saves;
use crate::session::Session;

/// What the window opens on: the run if there is a session, or else the picker or the title.
pub(crate) struct Start {
    /// All the binary's games.
    pub games: Vec<Entry>,
    pub has_picker: bool,
    pub entry: Entry,
    pub request: Request,
    pub session: Option<Box<dyn Session>>,
}

pub(crate) fn open(start: Start, options: Options) -> Result<(), Failure> {
    let mut saves = Saves::open()?;
    saves.check_games(start.games.iter().map(|game| game.name));
    display::check().map_err(Failure::Machine)?;
    let title = if start.has_picker { "Oddmoves" } else { start.entry.cover.title };
    let conf = Conf {
        window_title: title.into(),
        window_width: options.size.0.into(),
        window_height: options.size.1.into(),
        fullscreen: saves.settings.fullscreen && options.screenshot.is_none(),
        high_dpi: true,
        #[cfg(not(target_family = "wasm"))]
        icon: icon::of(start.entry.assets).or(Conf::default().icon),
        // WebGL 1 has no mipmaps for pictures of any size, nor float depth.
        platform: Platform { webgl_version: WebGLVersion::WebGL2, ..Platform::default() },
        ..Conf::default()
    };
    let game = async move {
        prevent_quit();
        simulate_mouse_with_touch(false);
        let code = exit_code(play(start, options, saves).await);
        interrupt::obey();
        stop(code);
    };
    display::explaining_failure(|| macroquad::Window::from_config(conf, game)).map_err(|cause| {
        Failure::Machine(Error::new(format!("the window could not be opened ({cause})")))
    })
}

#[cfg(not(target_family = "wasm"))]
fn stop(code: u8) {
    std::process::exit(code.into());
}

/// After a failure the page stays, to show it.
#[cfg(target_family = "wasm")]
fn stop(code: u8) {
    if code == 0 {
        crate::page::leave();
    }
}

async fn play(start: Start, options: Options, saves: Saves) -> Result<(), Failure> {
    display::mark_opened();
    // Saying that a page takes none keeps the PNG encoder out of the wasm.
    let shots = if cfg!(target_family = "wasm") { Vec::new() } else { options.screenshots() };
    let mut app = App::new(start, options, saves)?;
    for (ticks, path) in &shots {
        app.take_screenshot(*ticks, path)?;
        next_frame().await;
    }
    if shots.is_empty() {
        interrupt::put_off();
    }
    while shots.is_empty() && app.frame() && !interrupt::has_come() {
        next_frame().await;
    }
    app.finish()
}
