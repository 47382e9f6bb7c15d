//! The colours of the night, which change as the endless road goes by; and each track's own world.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::smoothstep;
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{Backdrop, Frame, Sky};
use serde::Deserialize;

use crate::road::Road;

/// Metres from one palette to the next.
const STRETCH: f64 = 2000.0;
/// The sky shader's floor repeats over this many metres.
const FLOOR_PERIOD: f64 = 4000.0;

/// Zenith, horizon, haze, and the two ends of the neon's gradient.
const PALETTES: [[u32; 5]; 6] = [
    [0x0a0630, 0xff4f8b, 0x2a0f52, 0x35f0ff, 0xff3da6],
    [0x030c2e, 0x2f9bff, 0x0a1c54, 0xffc233, 0xff4f7b],
    [0x02141f, 0x19d6a8, 0x06303f, 0x7dff6b, 0x38c8ff],
    [0x16042a, 0xff7a2e, 0x3a0d38, 0xffe14d, 0xff3d6e],
    [0x070425, 0x9d52ff, 0x1d1058, 0x4dffc4, 0xd45cff],
    [0x0c0214, 0xf5264d, 0x2b0620, 0xbfeaff, 0x3d8bff],
];

/// A file of `assets/road/worlds`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    /// Zenith, horizon and haze.
    sky: [Colour; 3],
    pub neon: [Colour; 2],
    /// What is in the sky, by its number in sky.glsl.
    heavens: f32,
    /// From 0 for a grid far below, to 1 for billows.
    billows: f32,
    /// Metres at which a thing is mostly haze.
    sight: f32,
    /// At a rock's foot and its top.
    #[serde(default = "plain_rock")]
    pub rock: [Colour; 2],
    #[serde(default)]
    pub scatter: Vec<Scatter>,
}

fn plain_rock() -> [Colour; 2] {
    [0x54467c, 0xb8b0d8].map(Colour::hex)
}

/// Scenery beside the roads: one for `every` so many metres, and ranges to place it within.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scatter {
    pub figure: String,
    pub every: f32,
    pub away: [f32; 2],
    pub height: [f32; 2],
    pub size: [f32; 2],
}

impl World {
    pub fn named(name: &str) -> Self {
        Road::ASSETS.toml(&format!("worlds/{name}.toml"))
    }

    pub fn palette(&self) -> Palette {
        let ([zenith, horizon, haze], sight) = (self.sky, self.sight);
        Palette {
            zenith,
            horizon,
            haze,
            neon: self.neon.into(),
            style: [self.heavens, self.billows],
            sight,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Palette {
    zenith: Colour,
    horizon: Colour,
    haze: Colour,
    pub neon: (Colour, Colour),
    /// A world's `heavens` and `billows`.
    style: [f32; 2],
    sight: f32,
}

impl Palette {
    pub fn at(game: &Road) -> Self {
        let stage = f64::from(game.course().palette) + game.distance() / STRETCH;
        let [from, to] = [0, 1].map(|next| PALETTES[(stage as usize + next) % PALETTES.len()]);
        let t = smoothstep(0.7, 1.0, stage.fract() as f32);
        let part = |index: usize| Colour::hex(from[index]).mix(Colour::hex(to[index]), t);
        let (neon, style) = ((part(3), part(4)), [0.0; 2]);
        Self { zenith: part(0), horizon: part(1), haze: part(2), neon, style, sight: 420.0 }
    }

    pub fn light(&self, game: &Road, frame: &mut Frame) {
        let eye = game.origin() + frame.camera.eye.as_dvec3();
        let [x, z] = [eye.x, eye.z].map(|metres| metres.rem_euclid(FLOOR_PERIOD) as f32);
        frame.custom = [x, z, self.style[0], self.style[1]];
        let air = &mut frame.atmosphere;
        air.backdrop = Backdrop::Sky(Sky::baked(Road::ASSETS.text("shaders/sky.glsl")));
        (air.zenith, air.horizon, air.fog) = (self.zenith, self.horizon, self.haze);
        // A lamp over the camera's shoulder, so that the kart is never a silhouette.
        let forward = frame.camera.forward;
        air.sun_direction = Vec3::Y + forward.cross(Vec3::Y) * 0.5 - forward * 0.6;
        air.sun = self.horizon.mix(Colour::WHITE, 0.75).shaded(0.42);
        air.sky_light = Colour::rgb(0.78, 0.76, 0.95);
        if game.track().is_some() {
            // Landmarks need a light that stays where it is, and a shaded side, to look solid.
            air.sun_direction = Vec3::new(0.55, 0.7, 0.45);
            air.sun = air.sun.shaded(1.2);
            air.sky_light = Colour::rgb(0.68, 0.67, 0.8);
        }
        air.ground_light = self.neon.1.mix(Colour::WHITE, 0.35).shaded(0.6);
        (air.fog_distance, air.shadow_reach, air.near, air.far) = (self.sight, 10.0, 0.3, 1200.0);
        (air.bloom, air.vignette, air.lean) = (0.75, 0.22, true);
    }
}
