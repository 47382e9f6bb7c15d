//! The page that offers a binary's games side by side, each with its picture.

use macroquad::color::WHITE;
use macroquad::math::vec2;
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};
use oddmoves_core::glam::Vec2;

use super::controls::Events;
use super::menu::Menu;
use super::screen::Cursor;
use crate::audio::Audio;
use crate::ui::{Text, Ui};
use crate::{Cover, Entry, Key};

const GAP: f32 = 26.0;
/// The height of a card's words.
const CAPTION: f32 = 140.0;

pub(super) struct Picker {
    cards: Vec<(Cover, Option<Texture2D>)>,
}

impl Picker {
    pub fn new(games: &[Entry]) -> Self {
        let picture = |game: &Entry| {
            let image = image::load_from_memory(game.assets.bytes("cover.jpg")?).ok()?.into_rgba8();
            Some(Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image))
        };
        Self { cards: games.iter().map(|game| (game.cover, picture(game))).collect() }
    }

    /// Draws the page, and gives the game chosen. The choice after the last game is Quit.
    pub fn update(
        &self,
        ui: &Ui,
        menu: &mut Menu,
        events: &Events,
        cursor: &Cursor,
        audio: &mut Audio,
    ) -> Option<usize> {
        let count = self.cards.len() + 1;
        let under = (0..count).find(|index| {
            let (corner, size) = self.place(ui, *index);
            let within = cursor.at / ui.scale - corner;
            within.cmpge(Vec2::ZERO).all() && within.cmplt(size).all()
        });
        let as_in_a_column = |key: &Key| match key {
            Key::Left | Key::A => Key::Up,
            Key::Right | Key::D => Key::Down,
            other => *other,
        };
        let typed: Vec<Key> = events.typed.iter().map(as_in_a_column).collect();
        let chosen = menu.choose(count, under, &typed, events, cursor, audio);
        self.draw(ui, menu.selected);
        chosen
    }

    /// The corner and size of a choice.
    fn place(&self, ui: &Ui, index: usize) -> (Vec2, Vec2) {
        let (count, middle) = (self.cards.len() as f32, ui.size / 2.0);
        if index == self.cards.len() {
            return (middle + Vec2::new(-90.0, 240.0), Vec2::new(180.0, 52.0));
        }
        let pitch = ((ui.size.x - 2.0 * GAP) / count).min(440.0);
        let size = Vec2::new(pitch - GAP, (pitch - GAP) * 9.0 / 16.0 + CAPTION);
        (middle + Vec2::X * pitch * (index as f32 - (count - 1.0) / 2.0) - size / 2.0, size)
    }

    fn draw(&self, ui: &Ui, selected: usize) {
        ui.rectangle(Vec2::ZERO, ui.size, ui.theme.panel.faded(0.7));
        let heading = Text::size(56.0).loud().outlined().centred().colour(ui.theme.accent);
        ui.text("Pick a game", ui.size / 2.0 - Vec2::Y * 264.0, heading);
        for (index, (cover, picture)) in self.cards.iter().enumerate() {
            let ((corner, size), theme) = (self.place(ui, index), cover.theme);
            let corner = corner - Vec2::Y * if index == selected { 10.0 } else { 0.0 };
            if index == selected {
                ui.rounded(corner - 7.0, size + 14.0, 12.0, theme.accent);
            }
            ui.rounded(corner - 2.0, size + 4.0, 7.0, theme.panel);
            if let Some(picture) = picture {
                let (at, fill) = (corner * ui.scale, (size - Vec2::Y * CAPTION) * ui.scale);
                let dest_size = Some(vec2(fill.x, fill.y));
                let params = DrawTextureParams { dest_size, ..Default::default() };
                draw_texture_ex(picture, at.x, at.y, WHITE, params);
            }
            let words = corner + Vec2::new(18.0, size.y - CAPTION + 34.0);
            ui.text(cover.title, words, Text::size(34.0).loud().colour(theme.accent));
            let tagline = Text::size(18.0).colour(theme.text);
            ui.paragraph(cover.tagline, words + Vec2::Y * 40.0, size.x - 36.0, tagline);
        }
        let (corner, size) = self.place(ui, self.cards.len());
        let (fill, ink) = match selected == self.cards.len() {
            true => (ui.theme.accent, ui.theme.panel),
            false => (ui.theme.panel, ui.theme.text),
        };
        ui.rounded(corner, size, 12.0, fill);
        ui.text("Quit", corner + size / 2.0, Text::size(28.0).loud().centred().colour(ink));
    }
}
