//! What the rat plays in: the level format, the house and its furniture, and the goal.

pub mod course;
mod generate;
pub mod house;
pub(crate) mod level;
pub(crate) mod mover;
pub mod prop;
