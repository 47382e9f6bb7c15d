//! A level's sky and weather, and what lies round it.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use serde::Deserialize;

/// The `mood` of a level file. What it leaves out is as at dusk.
#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
pub(crate) struct Mood {
    /// The way to the sun or the moon.
    pub sun: Vec3,
    pub zenith: Colour,
    pub horizon: Colour,
    pub haze: Colour,
    pub sunlight: Colour,
    pub shade: Colour,
    /// From 0, broad day, to 1: how many windows are lit, and how many stars are out.
    pub night: f32,
    /// The metres at which haze hides two thirds of a thing.
    pub seeing: Positive,
    pub weather: Weather,
    /// From inside, near walls are this colour.
    pub stain: Colour,
}

impl Default for Mood {
    fn default() -> Self {
        Self {
            sun: Vec3::new(-0.72, 0.36, -0.6),
            zenith: Colour::hex(0x1d1650),
            horizon: Colour::hex(0xff8a6b),
            haze: Colour::hex(0xb4568f),
            sunlight: Colour::rgb(0.62, 0.36, 0.14),
            shade: Colour::rgb(0.6, 0.58, 0.84),
            night: 0.75,
            seeing: Positive(750.0),
            weather: Weather::Clear,
            stain: Colour::hex(0x5a3f9e),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Weather {
    Clear,
    Rain,
    Snow,
}

/// What lies at height 0, beyond any city.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ground {
    #[default]
    Fields,
    Sea,
    /// They throw nobody: whoever falls to them goes back to the checkpoint.
    Clouds,
}
