//! The window's picture, in one pane or several.

use std::path::Path;

use macroquad::camera::{Camera2D, set_camera};
use macroquad::math::vec2;
use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::texture::get_screen_data;
use oddmoves_core::Result;
use oddmoves_core::glam::{Mat4, Vec2};

use crate::failure::unwritable;
use crate::keymap::Keymap;
use crate::keys::Device;
use crate::render::{Detail, Flat, Frame, Renderer};
use crate::settings::Settings;
use crate::ui::{Fonts, Ui};

/// A part of the window, in whole pixels from its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pane {
    pub corner: Vec2,
    pub size: Vec2,
}

impl Pane {
    pub fn new(corner: Vec2, size: Vec2) -> Self {
        Self { corner: corner.floor(), size: size.floor().max(Vec2::ONE) }
    }

    pub fn window() -> Self {
        Self::new(Vec2::ZERO, screen_size().into())
    }

    pub fn halves(self) -> [Self; 2] {
        let left = Self::new(self.corner, self.size * Vec2::new(0.5, 1.0));
        [left, Self::new(left.corner + left.size.with_y(0.0), left.size)]
    }

    /// How far to draw a view back, for this pane to show as much to each side as one of 4 by 3.
    pub fn zoom_to_fit(self) -> f32 {
        (4.0 / 3.0 * self.size.y / self.size.x).clamp(1.0, 2.0)
    }

    /// As GL has it, from the bottom left.
    fn viewport(self) -> [i32; 4] {
        let below = Self::window().size.y - self.corner.y - self.size.y;
        [self.corner.x, below, self.size.x, self.size.y].map(|pixels| pixels as i32)
    }
}

/// Points to a unit of the layout for phones and tablets, if this window calls for it.
pub(super) fn hand_zoom() -> Option<f32> {
    /// In points. An upright window narrower than this would shrink the usual pages past reading.
    const NARROW: f32 = 700.0;
    /// The shorter side of a large phone. A tablet gets the same pages, up to half as large again.
    const PHONE: f32 = 480.0;
    #[cfg(target_family = "wasm")]
    let is_touch_screen = crate::page::is_touch_screen();
    #[cfg(not(target_family = "wasm"))]
    let is_touch_screen = false;
    let size = Pane::window().size / dpi_scale();
    let is_upright = size.x < size.y.min(NARROW);
    (is_touch_screen || is_upright).then(|| (size.min_element() / PHONE).clamp(1.0, 1.5))
}

pub(super) struct Screen {
    pub renderer: Renderer,
    fonts: Fonts,
    flat: Flat,
}

impl Screen {
    pub fn new(detail: Detail) -> Self {
        Self { renderer: Renderer::new(detail), fonts: Fonts::new(), flat: Flat::new() }
    }

    pub fn begin_frame(&mut self, detail: Detail) {
        self.renderer.set_detail(detail);
        self.fonts.tidy();
        self.flat.apply();
    }

    /// What the player should know of the text that has been drawn.
    pub fn take_notice(&self) -> Option<String> {
        self.fonts.take_notice()
    }

    /// Draws a scene, and gives the way from its world to its pane.
    pub fn render(&mut self, frame: &mut Frame, pane: Pane) -> Mat4 {
        self.renderer.render(frame, pane.viewport());
        frame.view_projection(pane.size.x / pane.size.y)
    }

    /// The canvas over a pane. It serves until the next one is asked for.
    pub fn canvas<'a>(
        &'a self,
        pane: Pane,
        keymap: &'a Keymap,
        device: Device,
        settings: &Settings,
    ) -> Ui<'a> {
        // macroquad's text works in pixels of a screen that is not scaled.
        let size = pane.size / dpi_scale();
        set_camera(&Camera2D {
            target: vec2(size.x, size.y) / 2.0,
            zoom: vec2(2.0 / size.x, 2.0 / size.y),
            viewport: Some(pane.viewport().into()),
            ..Camera2D::default()
        });
        Ui::new(&self.fonts, keymap, device, size, settings, hand_zoom())
    }

    /// What has been drawn in a pane at the window's top left, shrunk if it is wider than `most`.
    pub fn png_of(pane: Pane, most: u32) -> Option<Vec<u8>> {
        let (shot, size) = (get_screen_data(), pane.size.as_uvec2());
        let rows = shot.bytes.chunks_exact(usize::from(shot.width) * 4).rev().take(size.y as usize);
        let pixels = rows.flat_map(|row| row.chunks_exact(4).take(size.x as usize));
        let rgb = pixels.flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        let whole = image::RgbImage::from_raw(size.x, size.y, rgb)?;
        let width = size.x.min(most);
        let shrunk = image::imageops::thumbnail(&whole, width, (size.y * width / size.x).max(1));
        let mut png = Vec::new();
        shrunk.write_with_encoder(image::codecs::png::PngEncoder::new(&mut png)).ok()?;
        Some(png)
    }

    /// Saves what has been drawn so far.
    pub fn save(path: &Path) -> Result<()> {
        let shot = get_screen_data();
        // GL's rows run upward, and its alpha is whatever blending left behind.
        let rows = shot.bytes.chunks_exact(usize::from(shot.width) * 4).rev();
        let rgb: Vec<u8> = rows
            .flat_map(|row| row.chunks_exact(4))
            .flat_map(|pixel| [pixel[0], pixel[1], pixel[2]])
            .collect();
        let (width, height) = (shot.width.into(), shot.height.into());
        let (colour, format) = (image::ColorType::Rgb8, image::ImageFormat::Png);
        image::save_buffer_with_format(path, &rgb, width, height, colour, format)
            .map_err(|error| unwritable(path, error))
    }
}
