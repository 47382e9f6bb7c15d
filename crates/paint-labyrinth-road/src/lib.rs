//! The simulations of this crate's games, a module each.

pub mod paint;
pub mod road;
