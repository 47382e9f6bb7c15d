//! What every game is held to, and the means to run its binary in a real window.

#![allow(clippy::unwrap_used, reason = "a panic here is a failed test")]

pub mod binary;
mod blind;
mod clumsy;
pub mod display;
pub mod docs;
mod dragging;
pub mod finished;
pub mod fuzz;
pub mod heavy;
pub mod journeys;
#[allow(missing_docs, reason = "each file holds one pilot, which its first line describes")]
pub mod newcomers;
mod wiring;
