//! The rules of a run: the level format, tracks, rivals and cups, and being put back after a fall.

pub(crate) mod course;
pub(crate) mod garage;
pub(crate) mod level;
pub(crate) mod meeting;
pub(crate) mod outing;
pub(crate) mod respawn;
pub(crate) mod rivals;
pub(crate) mod stats;
pub(crate) mod tempers;
pub(crate) mod track;
