//! A level's route, which tells the bot what it cannot work out by searching.

use oddmoves_core::glam::IVec2;
use serde::Deserialize;

/// What to do at a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Act {
    #[default]
    Go,
    Cut,
    Sow,
    /// Stand there with the lantern open, until a wisp takes aim.
    Lure,
    /// Buy a seed, from the stall that the place is in front of.
    Seed,
    /// Buy every relic that the purse allows, and then oil.
    Relics,
}

/// One line of a route.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    pub at: IVec2,
    #[serde(default, rename = "to")]
    pub act: Act,
    /// Whether it is for the collector alone.
    #[serde(default)]
    pub aside: bool,
}

impl Step {
    pub fn new(act: Act, at: IVec2) -> Self {
        Self { at, act, aside: false }
    }
}
