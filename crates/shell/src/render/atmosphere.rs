//! The light and air of a frame.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;

use super::Sky;

/// What lies behind everything.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Backdrop {
    /// A gradient from `horizon` to `zenith`, with the sun.
    #[default]
    Gradient,
    /// A game's own sky shader.
    Sky(Sky),
    /// One colour.
    Plain(Colour),
}

/// Light, fog, sky and outlines. Each frame starts with a clear day; change what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Atmosphere {
    /// What lies behind everything.
    pub backdrop: Backdrop,
    /// The sky straight up.
    pub zenith: Colour,
    /// The sky at eye level.
    pub horizon: Colour,
    /// The direction from the scene to the sun.
    pub sun_direction: Vec3,
    /// The light that the sun adds.
    pub sun: Colour,
    /// The light on what faces up, even in shadow.
    pub sky_light: Colour,
    /// The light on what faces down, even in shadow.
    pub ground_light: Colour,
    /// From 0, smooth shading, to 1, the flat bands of a comic.
    pub banding: f32,
    /// What distant things fade to.
    pub fog: Colour,
    /// Metres at which about two thirds of a thing's colour is fog.
    pub fog_distance: f32,
    /// The outlines. With no opacity there are none.
    pub ink: Colour,
    /// How strongly what glows spills its light. Only at high quality.
    pub bloom: f32,
    /// How dark the picture's corners are, from 0 to 1.
    pub vignette: f32,
    /// The radius, in metres, of the area ahead that gets shadows. At 0 there are none.
    pub shadow_reach: f32,
    /// The nearest distance drawn. Outlines reach about 2,000 times as far.
    pub near: f32,
    /// The furthest distance drawn.
    pub far: f32,
    /// Whether low quality draws straight to the window, with no shadow map and no pass for ink.
    /// A vignette is left to the game's shaders. That takes half the time. Shadows must then be [`Baked`](super::Baked), or
    /// [contact shadows](super::Frame::contact_shadow), and outlines [asked for](super::Draw::outline).
    pub lean: bool,
}

impl Default for Atmosphere {
    fn default() -> Self {
        Self {
            backdrop: Backdrop::Gradient,
            zenith: Colour::hex(0x3f86dc),
            horizon: Colour::hex(0xcfe6f5),
            sun_direction: Vec3::new(0.5, 0.8, 0.35),
            sun: Colour::rgb(0.5, 0.45, 0.36),
            sky_light: Colour::rgb(0.6, 0.64, 0.74),
            ground_light: Colour::rgb(0.46, 0.42, 0.42),
            banding: 0.0,
            fog: Colour::hex(0xcfe6f5),
            fog_distance: 300.0,
            ink: Colour::BLACK.faded(0.0),
            bloom: 0.6,
            vignette: 0.25,
            shadow_reach: 30.0,
            near: 0.1,
            far: 1000.0,
            lean: false,
        }
    }
}

impl Atmosphere {
    /// Two colours for a whole mood: one for the sky and outlines, and one for the horizon and fog.
    pub fn paint(&mut self, dark: Colour, haze: Colour) {
        (self.zenith, self.ink) = (dark, dark);
        (self.horizon, self.fog) = (haze, haze);
    }
}
