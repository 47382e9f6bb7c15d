//! The frame round an Oddmoves game: command line, window, fixed-step loop, renderer, menus and
//! sound. A game implements [`View`] and calls [`run`].

#![allow(clippy::disallowed_methods, reason = "nothing here feeds back into a simulation")]

pub mod audio;
mod cli;
mod controls;
mod launch;
pub mod prelude;
pub mod render;
mod report;
mod request;
mod saves;
mod session;
mod tween;
pub mod ui;
mod view;
#[cfg(target_family = "wasm")]
mod web;
mod window;

pub use controls::{Binding, Key, Pad};
pub use launch::{Entry, run, run_one_of};
pub use tween::{Blend, Tween};
pub use view::{Action, Cover, Flag, Mouse, Stage, View};
