//! Flat drawing over the frame, for menus, HUDs and the x-ray.
//!
//! Positions are in units that scale with the window: the canvas is at least 960 by 720, with its
//! origin at the top left.

mod prompt;
mod shapes;
mod text;
mod xray;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Vec2, Vec3, Vec4Swizzles};
pub(crate) use text::Fonts;
pub use text::Text;
pub use xray::Xray;

use crate::Cover;

const LEAST_CANVAS: Vec2 = Vec2::new(960.0, 720.0);

/// The colours of a game's menus and HUD.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Panels and outlines. It should be dark.
    pub panel: Colour,
    /// Ordinary text. It should be light.
    pub text: Colour,
    /// The title, and whatever is chosen. Text in the panel's colour must show on it.
    pub accent: Colour,
    /// The title's shadow, and lesser highlights.
    pub second: Colour,
    /// How far panels lean, as a share of their height. At 0 they are rounded instead.
    pub slant: f32,
}

/// The canvas of one frame.
pub struct Ui<'a> {
    /// The canvas's width and height.
    pub size: Vec2,
    /// The game's colours.
    pub theme: Theme,
    /// Seconds of play, for pulsing and blinking.
    pub time: f32,
    pub(crate) cover: Cover,
    /// Pixels to a unit.
    pub(crate) scale: f32,
    pub(crate) world_to_clip: Mat4,
    fonts: &'a Fonts,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(
        fonts: &'a Fonts,
        cover: Cover,
        window: Vec2,
        time: f32,
        world_to_clip: Mat4,
    ) -> Self {
        let window = window.max(Vec2::ONE);
        let scale = (window / LEAST_CANVAS).min_element();
        Self { size: window / scale, theme: cover.theme, time, cover, scale, world_to_clip, fonts }
    }

    /// Where a point in the world falls on the canvas, unless it is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.world_to_clip * point.extend(1.0);
        (clip.w > 1e-3).then(|| (clip.xy() / clip.w * Vec2::new(0.5, -0.5) + 0.5) * self.size)
    }

    /// The way to go from the canvas's middle toward a point in the world, even one behind.
    pub fn bearing(&self, point: Vec3) -> Vec2 {
        let clip = self.world_to_clip * point.extend(1.0);
        (clip.xy() * Vec2::new(1.0, -1.0) * self.size).normalize_or(Vec2::Y)
    }
}
