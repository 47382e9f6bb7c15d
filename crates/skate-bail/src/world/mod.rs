//! What the bird skates in: the level format, the rooms, what lives in them, and the tasks.

pub(crate) mod carrier;
mod file;
mod gaps;
mod generate;
pub(crate) mod goal;
pub(crate) mod groups;
pub(crate) mod launcher;
pub mod level;
pub mod mission;
pub(crate) mod park;
pub(crate) mod pinball;
pub(crate) mod rival;
pub mod room;
pub(crate) mod trail;
pub(crate) mod tube;
pub(crate) mod vacuum;
pub(crate) mod wreck;
