//! A route's stops, as a level file gives them. The bot finds its own way from each to the next.

use oddmoves_core::glam::Vec2;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    pub at: Vec2,
    /// How to get there.
    #[serde(default)]
    pub by: Gait,
    #[serde(default)]
    pub then: Act,
    /// Whether only the collector calls here.
    #[serde(default)]
    pub find: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gait {
    /// With dashes and pops.
    #[default]
    Racing,
    /// With neither.
    Swimming,
    /// In a straight line, to lay the body just so.
    Straight,
    /// Puffed up, to be quiet or to float.
    Puffed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    #[default]
    Pass,
    /// Coil round what is here.
    Circle,
    /// Lie still until the toddlers have caught up, or a cub has been blown to it.
    Lie,
    /// Wait until the eel is far off.
    Hide,
    /// Make a noise.
    Dash,
}
