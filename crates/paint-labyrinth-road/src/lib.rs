//! Three games.

pub mod paint;
