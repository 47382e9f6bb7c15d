//! What a cave looks like. None of it changes a run.
#![cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]

use oddmoves_core::glam::Vec2;
use oddmoves_core::level::Positive;
use serde::Deserialize;

/// A cave's colours, and what stands behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Biome {
    Lagoon,
    Crystal,
    Briar,
    Forge,
    Fungus,
    Ruins,
    Roots,
    Ice,
    Ash,
    Bones,
    Kelp,
    Abyss,
    Night,
}

/// Each place takes the biome of the region that it is nearest to.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub at: Vec2,
    pub biome: Biome,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landmark {
    pub kind: LandmarkKind,
    pub at: Vec2,
    /// Its height, in metres.
    pub size: Positive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LandmarkKind {
    Waterfall,
    Geode,
    Rose,
    Sleeper,
    Toadstool,
    Sundial,
    Tree,
    Snowflake,
    Skull,
    Wreck,
    Moon,
}

#[derive(Clone, Debug, Default)]
pub struct Land {
    /// With none, the level's `mood` gives the colours.
    pub regions: Vec<Region>,
    pub landmarks: Vec<Landmark>,
}
