//! What is met in a grown maze: the level format, keys and oil, the shop and the wisps.

pub(crate) mod level;
pub(crate) mod pickups;
pub(crate) mod shop;
pub(crate) mod wisps;
