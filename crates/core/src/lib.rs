//! The window-free half of Oddmoves.
//!
//! A [`Game`] is built from a level, a seed and its [tuning](mod@tuning), and stepped at 60 Hz by
//! one [`Input`] at a time. The same three and the same inputs give the same bits on every
//! platform. Units are metres, seconds and kilograms, with Y up.

mod assets;
pub mod camera;
mod checksum;
mod colour;
mod error;
mod game;
mod input;
pub mod level;
pub mod math;
pub mod model;
pub mod physics;
pub mod pilot;
pub mod procgen;
mod run;
mod score;
pub mod solid;
mod text_file;
mod toml_file;
pub mod tuning;

pub use assets::Assets;
pub use checksum::Checksum;
pub use colour::Colour;
pub use error::{Error, Result};
pub use game::{DT, Game, PlayerPose, Stat, Stats, Status, TICKS_PER_SECOND};
pub use input::{Button, Input, Look};
pub use run::Run;
pub use score::{Measure, Medal, Medals, Score};
pub use {glam, rapier3d};
