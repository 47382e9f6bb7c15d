//! The page that offers a binary's games side by side, each with its picture.

use macroquad::color::WHITE;
use macroquad::math::vec2;
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};
use oddmoves_core::glam::Vec2;

use super::Command;
use crate::entry::Entry;
use crate::ui::{Text, Ui};
use crate::window::menu::{Place, Widget, Widgets};

const GAP: f32 = 26.0;
/// The height of a card's words.
const CAPTION: f32 = 140.0;

pub(crate) struct Picker {
    cards: Vec<(Entry, Option<Texture2D>)>,
}

impl Picker {
    pub fn new(games: Vec<Entry>) -> Self {
        let picture = |game: Entry| {
            let image = image::load_from_memory(&cover_picture(game)?).ok()?.into_rgba8();
            Some(Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image))
        };
        Self { cards: games.into_iter().map(|game| (game, picture(game))).collect() }
    }

    pub fn is_offered(&self) -> bool {
        !self.cards.is_empty()
    }

    pub fn game(&self, index: usize) -> Option<Entry> {
        self.cards.get(index).map(|(game, _)| *game)
    }

    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.cards.iter().position(|(game, _)| game.name == name)
    }

    pub(super) fn update(&self, widgets: &mut Widgets) -> Option<Command> {
        let (ui, count, mut chosen) = (widgets.ui, self.cards.len() as f32, None);
        let middle = ui.size / 2.0;
        ui.rectangle(Vec2::ZERO, ui.size, ui.theme.panel.faded(0.7));
        let heading = Text::size(56.0).loud().outlined().centred().colour(ui.theme.accent);
        ui.text("Pick a game", middle - Vec2::Y * 264.0, heading);
        let pitch = ((ui.size.x - 2.0 * GAP) / count).min(440.0);
        let size = Vec2::new(pitch - GAP, (pitch - GAP) * 9.0 / 16.0 + CAPTION);
        for (index, (game, picture)) in self.cards.iter().enumerate() {
            let centre = middle + Vec2::X * pitch * (index as f32 - (count - 1.0) / 2.0);
            let card = widgets.custom(Place { corner: centre - size / 2.0, size }, false)?;
            draw_card(ui, game, picture.as_ref(), &card);
            chosen = card.is_chosen.then_some(Command::Open(super::Page::Title)).or(chosen);
        }
        let quit = Place::new(middle.x - 90.0, middle.y + 240.0, 180.0, 52.0);
        let leaves = super::way_out().filter(|(label, _)| widgets.button(quit, label));
        leaves.map(|(_, command)| command).or(chosen)
    }
}

#[cfg(not(target_family = "wasm"))]
fn cover_picture(game: Entry) -> Option<Vec<u8>> {
    game.assets.bytes("cover.jpg").map(Vec::from)
}

#[cfg(target_family = "wasm")]
fn cover_picture(game: Entry) -> Option<Vec<u8>> {
    crate::page::attachment(game.name)
}

fn draw_card(ui: &Ui, game: &Entry, picture: Option<&Texture2D>, card: &Widget) {
    let (Place { mut corner, size }, cover, theme) = (card.place, game.cover, game.cover.theme);
    if card.is_selected {
        corner.y -= 10.0;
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
