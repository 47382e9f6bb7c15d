//! The window's picture and its cursor.

use std::path::Path;

use macroquad::input::{mouse_position, set_cursor_grab, show_mouse};
use macroquad::miniquad::window::screen_size;
use macroquad::texture::get_screen_data;
use oddmoves_core::glam::Vec2;
use oddmoves_core::{DT, Look, Result};

use crate::render::{Frame, Quality, Renderer};
use crate::report::unwritable;
use crate::session::Session;
use crate::ui::{Fonts, Ui};
use crate::{Cover, Stage};

pub(super) struct Screen {
    renderer: Renderer,
    fonts: Fonts,
}

impl Screen {
    pub fn new(quality: Quality) -> Self {
        Self { renderer: Renderer::new(quality), fonts: Fonts::new() }
    }

    pub fn size() -> Vec2 {
        Vec2::from(screen_size()).max(Vec2::ONE)
    }

    /// Draws the game, and gives the canvas over it.
    pub fn draw(
        &mut self,
        session: &mut dyn Session,
        stage: &Stage,
        cover: Cover,
        blend: f32,
        look: Option<Look>,
    ) -> Ui<'_> {
        let time = (session.ticks() as f32 + blend - 1.0).max(0.0) * DT;
        let mut frame = Frame::new(blend, time, look, self.renderer.quality);
        session.draw(&mut frame);
        stage.particles.draw(&mut frame);
        let size = Self::size();
        self.renderer.render(&frame, size.as_uvec2().into());
        self.fonts.tidy();
        Ui::new(&self.fonts, cover, size, time, frame.view_projection(size.x / size.y))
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
        image::save_buffer_with_format(
            path,
            &rgb,
            width,
            height,
            image::ColorType::Rgb8,
            image::ImageFormat::Png,
        )
        .map_err(|error| unwritable(path, error))
    }
}

#[derive(Default)]
pub(super) struct Cursor {
    /// In pixels from the window's top left.
    pub at: Vec2,
    /// Pixels since the last frame.
    pub moved: Vec2,
    captured: bool,
    /// Capturing, freeing and opening the window all make the position jump.
    settled: bool,
}

impl Cursor {
    pub fn update(&mut self) {
        let now = Vec2::from(mouse_position());
        self.moved = if self.settled { now - self.at } else { Vec2::ZERO };
        (self.at, self.settled) = (now, true);
    }

    pub fn capture(&mut self, captured: bool) {
        if captured != self.captured {
            set_cursor_grab(captured);
            show_mouse(!captured);
            (self.captured, self.settled) = (captured, false);
        }
    }
}
