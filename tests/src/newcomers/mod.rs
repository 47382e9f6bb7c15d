//! A first-time player of each game, who shares no code with its bot.
//!
//! Each does what the prompts say, heads where the screen points, and has keys rather than a stick.
//! None reads a level's route or uses a move that the first level does not teach.

pub mod labyrinth;
pub mod noclip;
pub mod paint;
pub mod ratformer;
pub mod road;
pub mod skate_bail;
pub mod snake_beast;

/// A person acts on where things will be this many seconds on, whether or not their hands are slow.
const FORESIGHT: f32 = 0.2;
