//! Flat drawing over the frame, for menus, HUDs and the x-ray.
//!
//! Positions are in units that scale with the window: the canvas is at least 960 wide and, at the
//! usual interface scale, 720 high. Its origin is at the top left.

mod clearance;
mod fonts;
mod prompt;
mod shapes;
mod signpost;
mod text;
mod xray;

pub(crate) use clearance::{Clearance, PromptPlace, off_rows};
pub(crate) use fonts::Fonts;
use oddmoves_core::glam::{Mat4, Vec2, Vec3, Vec4Swizzles};
pub use text::Text;
pub(crate) use text::shortened;
pub(crate) use xray::Legend;
pub use xray::Xray;

use crate::cover::Cover;
pub use crate::cover::Theme;
use crate::keymap::Keymap;
use crate::keys::Device;
use crate::settings::Settings;

pub(crate) const LEAST_CANVAS: Vec2 = Vec2::new(960.0, 720.0);
/// In points, on a phone.
const LEAST_TEXT: f32 = 14.0;

/// The canvas of one frame.
pub struct Ui<'a> {
    /// The canvas's width and height.
    pub size: Vec2,
    /// The game's colours.
    pub theme: Theme,
    /// Seconds of play, for pulsing and blinking.
    pub time: f32,
    /// Whether the player has asked for less movement on screen.
    pub reduced_motion: bool,
    pub(crate) cover: Cover,
    pub(crate) keymap: &'a Keymap,
    pub(crate) device: Device,
    /// Someone watching a replay needs no advice.
    pub(crate) has_prompts: bool,
    /// Whether it is laid out for a phone, so that no text may be under [`LEAST_TEXT`].
    pub(crate) is_compact: bool,
    /// On a phone or tablet, the points to a unit of that layout.
    hand_zoom: Option<f32>,
    /// Points to a unit.
    pub(crate) scale: f32,
    pub(crate) world_to_clip: Mat4,
    pub(crate) clearance: Clearance<'a>,
    fonts: &'a Fonts,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(
        fonts: &'a Fonts,
        keymap: &'a Keymap,
        device: Device,
        window: Vec2,
        settings: &Settings,
        hand_zoom: Option<f32>,
    ) -> Self {
        let (fit, zoom) = (window / LEAST_CANVAS, settings.interface_scale.0 as f32 / 100.0);
        let scale = (fit.min_element() * zoom).min(fit.x);
        Self {
            size: window / scale,
            theme: keymap.cover.theme,
            time: 0.0,
            reduced_motion: settings.reduced_motion,
            cover: keymap.cover,
            has_prompts: true,
            is_compact: false,
            hand_zoom,
            world_to_clip: Mat4::IDENTITY,
            clearance: Clearance::default(),
            keymap,
            device,
            scale,
            fonts,
        }
    }

    /// The same canvas, drawn smaller if need be so that it is at least this high.
    pub(crate) fn fitted(&self, height: f32) -> Self {
        self.zoomed((self.size.y / height).min(1.0))
    }

    /// The same canvas whatever the interface scale.
    pub(crate) fn at_usual_scale(&self) -> Self {
        self.zoomed((self.size / LEAST_CANVAS).min_element())
    }

    /// On a phone or tablet, the same canvas in units a fingertip is 44 of. Elsewhere, `None`.
    pub(crate) fn compact(&self) -> Option<Self> {
        self.hand_zoom.map(|zoom| self.in_points(zoom))
    }

    /// On a phone or tablet, the canvas on which text of this size is as small as it may be.
    pub(crate) fn legible_at(&self, size: f32) -> Self {
        self.compact().map_or(self.zoomed(1.0), |ui| ui.zoomed(LEAST_TEXT / size))
    }

    pub(crate) fn in_points(&self, zoom: f32) -> Self {
        Self { is_compact: true, ..self.zoomed(zoom / self.scale) }
    }

    pub(crate) fn is_upright(&self) -> bool {
        self.size.y > self.size.x
    }

    fn zoomed(&self, by: f32) -> Self {
        Self { size: self.size / by, scale: self.scale * by, ..*self }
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
