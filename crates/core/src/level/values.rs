//! Values that many level files hold, checked as they are read.

use glam::Vec3;
use serde::Deserialize;

use crate::Look;

/// Where the player begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// The place.
    pub at: Vec3,
    /// Degrees to the right of -Z.
    #[serde(default)]
    pub yaw: f32,
    /// Degrees above level.
    #[serde(default)]
    pub pitch: f32,
}

impl Start {
    /// The way that the player faces.
    pub fn look(self) -> Look {
        Look::degrees(self.yaw, self.pitch)
    }
}

/// A size, time or speed that a file may not set to zero or less.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
pub struct Positive(pub f32);

impl TryFrom<f32> for Positive {
    type Error = String;

    fn try_from(number: f32) -> std::result::Result<Self, String> {
        if number >= 0.001 {
            Ok(Self(number))
        } else {
            Err(format!("this must be at least 0.001, not {number}"))
        }
    }
}

/// A count that a file may write as `4` or `4.0`, from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Count<const MIN: u32, const MAX: u32>(pub u32);

impl<const MIN: u32, const MAX: u32> TryFrom<f64> for Count<MIN, MAX> {
    type Error = String;

    fn try_from(number: f64) -> std::result::Result<Self, String> {
        if f64::from(number as u32) == number && (MIN..=MAX).contains(&(number as u32)) {
            Ok(Self(number as u32))
        } else {
            Err(format!("this must be a whole number from {MIN} to {MAX}, not {number}"))
        }
    }
}
