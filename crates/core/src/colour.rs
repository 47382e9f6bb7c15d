//! Colours, as a paint program shows them.

use serde::Deserialize;

use crate::math::lerp;

/// An sRGB colour with opacity, each part from 0 to 1. Files write it as `"#rrggbb"` or `"#rgb"`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
#[repr(C)]
pub struct Colour {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Opacity.
    pub a: f32,
}

impl From<u32> for Colour {
    /// The same as [`Colour::hex`].
    fn from(rgb: u32) -> Self {
        Self::hex(rgb)
    }
}

impl Colour {
    /// Opaque white, which as a tint changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);

    /// An opaque colour from its parts.
    pub const fn rgb(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b, a: 1.0 }
    }

    /// An opaque colour from `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
    }

    /// The same colour with its opacity multiplied by `opacity`.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { a: self.a * opacity, ..self }
    }

    /// The same colour, darker below 1 and lighter above.
    pub const fn shaded(self, by: f32) -> Self {
        Self { r: self.r * by, g: self.g * by, b: self.b * by, a: self.a }
    }

    /// From this colour at 0 to `other` at 1.
    pub fn mix(self, other: Self, t: f32) -> Self {
        let part = |from, to| lerp(from, to, t);
        Self {
            r: part(self.r, other.r),
            g: part(self.g, other.g),
            b: part(self.b, other.b),
            a: part(self.a, other.a),
        }
    }

    /// Red, green, blue and opacity.
    pub const fn to_array(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a]
    }

    /// Red, green, blue and opacity from 0 to 255.
    pub fn to_bytes(self) -> [u8; 4] {
        self.to_array().map(|part| (part * 255.0).round() as u8)
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut digits = text.trim().trim_start_matches('#').to_owned();
        if digits.len() == 3 {
            digits = digits.chars().flat_map(|digit| [digit, digit]).collect();
        }
        match u32::from_str_radix(&digits, 16) {
            Ok(rgb) if digits.len() == 6 && !digits.starts_with('+') => Ok(Self::hex(rgb)),
            _ => Err(format!("{text:?} is not a colour; write one like \"#ff8800\"")),
        }
    }
}
