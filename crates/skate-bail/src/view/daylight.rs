//! The light of each hour.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;

use crate::world::park::Hour;

pub struct Daylight {
    pub sun_direction: Vec3,
    pub sun: Colour,
    /// On what faces up, and on what faces down.
    pub sky: Colour,
    pub ground: Colour,
    /// What the windows show: the sky, and what floats in it.
    pub outside: [Colour; 2],
    /// How strongly lamps count.
    pub lamps: f32,
}

impl Daylight {
    pub fn at(hour: Hour) -> Self {
        let (sun_direction, sun, sky, ground, outside, lamps) = match hour {
            Hour::Dawn => (
                [0.6, 0.55, 0.5],
                [0.6, 0.38, 0.26],
                [0.7, 0.64, 0.78],
                [0.74, 0.6, 0.66],
                [0xffb8a8, 0xfff0c8],
                0.8,
            ),
            Hour::Morning => (
                [-0.42, 0.85, 0.36],
                [0.5, 0.42, 0.27],
                [0.69, 0.7, 0.82],
                [0.74, 0.65, 0.65],
                [0x9fdcff, 0xffffff],
                0.5,
            ),
            Hour::Noon => (
                [0.25, 0.92, 0.3],
                [0.42, 0.42, 0.36],
                [0.72, 0.76, 0.84],
                [0.72, 0.72, 0.74],
                [0x6fc4ff, 0xffffff],
                0.3,
            ),
            Hour::Rain => (
                [0.3, 0.9, 0.4],
                [0.2, 0.24, 0.28],
                [0.62, 0.72, 0.82],
                [0.52, 0.6, 0.7],
                [0x7f95ad, 0x5f7088],
                1.0,
            ),
            Hour::Sunset => (
                [-0.7, 0.48, 0.45],
                [0.75, 0.38, 0.1],
                [0.5, 0.52, 0.74],
                [0.54, 0.46, 0.6],
                [0xff8a4a, 0xffd98a],
                0.9,
            ),
            Hour::Dusk => (
                [0.5, 0.7, 0.5],
                [0.3, 0.2, 0.3],
                [0.54, 0.52, 0.8],
                [0.52, 0.46, 0.66],
                [0x6a4aa8, 0xff9ab8],
                1.5,
            ),
            Hour::Lamplight => (
                [0.2, 0.9, 0.35],
                [0.55, 0.38, 0.12],
                [0.56, 0.48, 0.56],
                [0.56, 0.44, 0.42],
                [0x2a2d5a, 0x4a4d80],
                1.5,
            ),
            Hour::Moonlight => (
                [-0.5, 0.7, 0.5],
                [0.28, 0.38, 0.5],
                [0.48, 0.56, 0.8],
                [0.42, 0.46, 0.68],
                [0x1c2a5e, 0xdfe8ff],
                1.4,
            ),
            Hour::Neon => (
                [0.3, 0.9, 0.3],
                [0.1, 0.3, 0.34],
                [0.55, 0.68, 0.82],
                [0.42, 0.54, 0.68],
                [0x10203a, 0x2a4a6a],
                1.5,
            ),
            Hour::Alarm => (
                [-0.3, 0.85, 0.45],
                [0.7, 0.28, 0.16],
                [0.85, 0.6, 0.7],
                [0.78, 0.48, 0.56],
                [0x3a1030, 0x6a2a4a],
                1.2,
            ),
        };
        let [sun, sky, ground] = [sun, sky, ground].map(|[r, g, b]| Colour::rgb(r, g, b));
        let (sun_direction, outside) = (sun_direction.into(), outside.map(Colour::hex));
        Self { sun_direction, sun, sky, ground, outside, lamps }
    }

    /// The light on what faces up and down, once this share of a room's switches is on.
    pub fn switched_on(&self, share: f32) -> [Colour; 2] {
        const BULBS: Colour = Colour::rgb(0.95, 0.82, 0.66);
        [self.sky, self.ground].map(|dark| dark.mix(BULBS, share * self.lamps.min(1.5) / 2.0))
    }
}
