//! The frame round an Oddmoves game: command line, window, fixed-step loop, renderer, menus and
//! sound. A game implements [`View`] and calls [`run`].

#![allow(clippy::disallowed_methods, reason = "nothing here feeds back into a simulation")]

// These read from the top down: a module uses only the groups below its own.
pub mod prelude;

// Where a program starts.
mod launch;

// What stands in for the command line in a browser.
#[cfg(target_family = "wasm")]
mod web;

// The two ways to play, and the way to listen.
#[cfg(not(target_family = "wasm"))]
mod export;
mod headless;
mod window;

// The run that was asked for.
mod request;
mod tutorial;

// What comes from a friend, and what goes to one.
mod delivery;
mod share;

// A friend's run.
mod rival;

// A game, with its type forgotten.
mod entry;

// One run.
mod session;

// What a game gives the shell, what a run leaves behind, and what the player does.
mod controls;
mod report;
mod view;

// Flat drawing, and what outlasts the window.
mod saves;
pub mod ui;

// What each key means.
mod keymap;

// What the player and the game have each chosen.
mod cli;
mod cover;
mod settings;

// These know nothing of games.
pub mod audio;
mod coach;
mod failure;
mod figures;
mod interrupt;
pub mod render;
mod tween;

// A game's own files.
mod art;

// What differs from one system to the next.
mod platform;

// Names for keys, and the browser's own functions.
mod keys;
#[cfg(target_family = "wasm")]
mod page;

pub use coach::Coach;
pub use cover::{Action, Cover, Mouse};
pub use entry::Entry;
pub use keys::{Binding, Key, Pad};
pub use launch::{run, run_one_of};
pub use tween::{Blend, Tween};
pub use view::{Flag, Stage, View};
