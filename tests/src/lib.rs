//! What every game is held to, and the means to run its binary in a real window.

#![allow(clippy::unwrap_used, reason = "a panic here is a failed test")]

pub mod binary;
mod clumsy;
pub mod display;
pub mod docs;
pub mod finished;
