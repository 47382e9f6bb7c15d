//! What the beast swims in: the level format, the cave, what bars the way, and what lives there.

pub mod cave;
mod checks;
pub(crate) mod course;
pub(crate) mod cubs;
pub(crate) mod eel;
pub(crate) mod fireflies;
mod generate;
pub(crate) mod land;
pub(crate) mod level;
pub(crate) mod obstacles;
pub(crate) mod toddlers;
pub(crate) mod vents;
pub(crate) mod wilds;
