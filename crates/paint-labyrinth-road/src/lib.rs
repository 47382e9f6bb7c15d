//! This crate's games, a module each.

pub mod labyrinth;
pub mod paint;
pub mod road;
