//! What the rat plays in: the level format, the house and who lives there, and the goal.

mod beat;
pub(crate) mod cat;
pub mod course;
mod generate;
pub(crate) mod hazards;
pub mod house;
pub(crate) mod kin;
pub(crate) mod level;
pub(crate) mod loose;
pub(crate) mod mood;
pub(crate) mod mover;
pub mod prop;
