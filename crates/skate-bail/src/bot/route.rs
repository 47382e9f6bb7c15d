//! A route's stops, as a level file gives them.

use oddmoves_core::glam::Vec3;
use serde::Deserialize;

use crate::world::rival::Gate;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    /// Where the wheels are.
    pub at: Vec3,
    #[serde(default)]
    pub then: Act,
    /// Whether to tuck in the next fall, and pop on its bounce.
    #[serde(default)]
    pub dive: bool,
    /// The same, but heavy from the top of the jump.
    #[serde(default)]
    pub plunge: bool,
    /// The most speed to arrive with, in m/s.
    pub pace: Option<f32>,
    /// On a rival's line, what the player must be doing here.
    pub gate: Option<Gate>,
}

/// What to do at a stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    #[default]
    Ride,
    /// Jump. A ball hops.
    Ollie,
    /// Jump, and flap at the top.
    Flap,
    /// Jump, and hold a grab until landing.
    Grab,
    /// Lift the nose until the next stop.
    Manual,
    /// Go up a quarter pipe and come back.
    Pipe,
    /// Become a ball, until a `pop`.
    Tuck,
    Pop,
    /// Get on the vacuum, wherever it is.
    Mount,
    /// Wait for the rival to set off.
    Watch,
    /// As a ball, knock over every piece that stands.
    Bowl,
    /// Go back to the reset point.
    Reset,
}

impl Act {
    pub fn is_jump(self) -> bool {
        matches!(self, Self::Ollie | Self::Flap | Self::Grab)
    }
}
