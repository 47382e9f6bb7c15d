//! The rules of a run: the level format, gates and pads, and being put back after a fall.

pub(crate) mod course;
pub(crate) mod level;
pub(crate) mod respawn;
