//! What the beast swims in: the level format, the cave, what bars the way, and the cubs.

pub mod cave;
pub(crate) mod course;
pub(crate) mod cubs;
mod generate;
pub(crate) mod level;
pub(crate) mod obstacles;
