//! How the games look and sound, a module each.

pub mod road;
