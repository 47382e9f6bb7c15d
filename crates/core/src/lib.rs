//! The window-free half of Oddmoves.
//!
//! A [`Game`] is built from a level, a seed and its [tuning](mod@tuning), and stepped at 60 Hz by
//! one [`Input`] at a time. The same three and the same inputs give the same bits on every
//! platform. Units are metres, seconds and kilograms, with Y up.
//!
//! The smallest game, and a run of it:
//!
//! ```
//! use oddmoves_core::prelude::*;
//!
//! oddmoves_core::tuning! {
//!     "Walking" {
//!         /// How fast the player walks.
//!         speed: f32 = 2.0, 0.0..=9.0, "m/s";
//!     }
//!     switches {
//!         /// Walking is allowed.
//!         legs in "src/lib.rs", off "nobody gets anywhere.";
//!     }
//! }
//!
//! #[derive(Clone)]
//! struct Walk(Vec3, Tuning);
//!
//! impl Game for Walk {
//!     const NAME: &'static str = "walk";
//!     const ASSETS: Assets = Assets(&[("levels/01-field.toml", b"title = 'A Field'")]);
//!     type Tuning = Tuning;
//!     type Event = ();
//!     type Bot = Input;
//!
//!     fn new(_: &LevelSource, _seed: u64, tuning: Tuning) -> Result<Self> {
//!         Ok(Self(Vec3::ZERO, tuning))
//!     }
//!     fn step(&mut self, input: Input, _: &mut Vec<()>) {
//!         self.0.z -= input.stick().y * self.1.speed * f32::from(self.1.legs) * DT;
//!     }
//!     fn tuning_mut(&mut self) -> &mut Tuning { &mut self.1 }
//!     fn status(&self) -> Status { Status::of(self.0.z < -10.0, false) }
//!     fn score(&self) -> Option<Score> { None }
//!     fn stats(&self) -> Stats { vec![("walked", self.0.length().into())] }
//!     fn pose(&self) -> PlayerPose { PlayerPose { position: self.0.into(), ..Default::default() } }
//!     fn checksum(&self) -> Checksum {
//!         let mut sum = Checksum::default();
//!         sum.add_floats(self.0.to_array());
//!         sum
//!     }
//! }
//!
//! let mut run = Run::<Walk>::open("field", 1, Tuning::default())?;
//! assert_eq!(run.play(&mut Input::default().with_stick(Vec2::Y), 600), Status::Won);
//! # Ok::<(), oddmoves_core::Error>(())
//! ```

mod animation;
mod assets;
pub mod camera;
mod checksum;
mod colour;
pub mod course;
mod error;
mod game;
mod input;
pub mod journey;
pub mod level;
pub mod math;
pub mod model;
pub mod physics;
pub mod pilot;
pub mod prelude;
pub mod procgen;
pub mod replay;
mod run;
pub mod scene;
mod score;
pub mod solid;
pub mod song;
mod text_file;
mod toml_file;
pub mod tuning;

pub use animation::Animation;
pub use assets::Assets;
pub use checksum::Checksum;
pub use colour::Colour;
pub use error::{Error, Result};
pub use game::{DT, Game, PlayerPose, Stat, Stats, Status, TICKS_PER_SECOND};
pub use glam;
pub use input::{Button, Input, Look};
pub use rapier3d;
pub use run::Run;
pub use score::{Measure, Medal, Medals, Score};
pub use text_file::{decode as decode_text, read_bytes as read_file};
pub use toml_file::parse as parse_toml;
