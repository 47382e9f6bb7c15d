//! What the bird skates in: the level format, the rooms, and the tasks.

mod generate;
pub(crate) mod goal;
pub mod level;
pub mod mission;
pub mod room;
