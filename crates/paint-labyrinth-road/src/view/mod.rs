//! How the games look and sound, a module each.

pub mod labyrinth;
pub mod paint;
pub mod road;
