//! The page that offers a binary's games side by side, each with its picture.

use macroquad::color::WHITE;
use macroquad::math::{Rect, vec2};
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};
use oddmoves_core::glam::Vec2;

use super::Command;
use super::sheet::{EDGE, FINGERTIP, UNDER_HEADING, draw_heading};
use crate::entry::Entry;
use crate::ui::{Text, Ui};
use crate::window::menu::{Widget, Widgets};
use crate::window::place::Place;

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
        let (ui, mut chosen) = (widgets.ui, None);
        let (first, step, quit) = lay_out(ui, self.cards.len() as f32);
        for (index, (game, picture)) in self.cards.iter().enumerate() {
            let corner = first.corner + step * index as f32;
            let card = widgets.custom(Place { corner, ..first }, false)?;
            widgets.name(&card, game.cover.title);
            draw_card(ui, game, picture.as_ref(), &card);
            chosen = card.is_chosen.then_some(Command::Open(super::Page::Title)).or(chosen);
        }
        let leaves = super::way_out().filter(|(label, _)| widgets.button(quit, label));
        leaves.map(|(_, command)| command).or(chosen)
    }
}

/// Draws the heading. Gives the first card's place, the step to the next, and the way out's place.
fn lay_out(ui: &Ui, count: f32) -> (Place, Vec2, Place) {
    if ui.is_compact {
        draw_heading(ui, "Pick a game");
        let room = ui.size - Vec2::new(2.0 * EDGE, UNDER_HEADING + 2.0 * EDGE);
        let way = if ui.is_upright() { Vec2::Y } else { Vec2::X };
        let step = way * (room + EDGE) / count;
        let size = room * (Vec2::ONE - way) + step - way * EDGE;
        let quit = Place::new(ui.size.x - EDGE - 110.0, 8.0, 110.0, FINGERTIP);
        return (Place { corner: Vec2::new(EDGE, UNDER_HEADING + EDGE), size }, step, quit);
    }
    let middle = ui.size / 2.0;
    ui.rectangle(Vec2::ZERO, ui.size, ui.theme.panel.faded(0.7));
    let heading = Text::size(56.0).loud().outlined().centred().colour(ui.theme.accent);
    ui.text("Pick a game", middle - Vec2::Y * 264.0, heading);
    let pitch = ((ui.size.x - 2.0 * GAP) / count).min(440.0);
    let size = Vec2::new(pitch - GAP, (pitch - GAP) * 9.0 / 16.0 + CAPTION);
    let corner = middle - size / 2.0 - Vec2::X * pitch * (count - 1.0) / 2.0;
    (
        Place { corner, size },
        Vec2::X * pitch,
        Place::new(middle.x - 90.0, middle.y + 240.0, 180.0, 52.0),
    )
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
        corner.y -= if ui.is_compact { 0.0 } else { 10.0 };
        ui.rounded(corner - 6.0, size + 12.0, 12.0, theme.accent);
    }
    ui.rounded(corner - 2.0, size + 4.0, 7.0, theme.panel);
    // A wide card has its words beside its picture.
    let (frame, words) = match ui.is_compact && ui.is_upright() {
        true => (size.with_x(size.x / 2.0), size * Vec2::X / 2.0),
        false => (size - Vec2::Y * CAPTION, Vec2::Y * (size.y - CAPTION)),
    };
    picture.inspect(|picture| draw_cropped(picture, corner * ui.scale, frame * ui.scale));
    let (inset, large, small) = if ui.is_compact { (10.0, 22.0, 14.0) } else { (18.0, 34.0, 18.0) };
    let (at, width) = (corner + words + Vec2::new(inset, large), size.x - words.x - 2.0 * inset);
    ui.text_within(cover.title, at, width, Text::size(large).loud().colour(theme.accent));
    ui.paragraph(
        cover.tagline,
        at + Vec2::Y * (large + 6.0),
        width,
        Text::size(small).colour(theme.text),
    );
}

/// Fills a frame with the middle of a picture.
fn draw_cropped(picture: &Texture2D, at: Vec2, frame: Vec2) {
    let whole = Vec2::new(picture.width(), picture.height());
    let part = frame * (whole / frame).min_element();
    let corner = (whole - part) / 2.0;
    let source = Some(Rect::new(corner.x, corner.y, part.x, part.y));
    let params =
        DrawTextureParams { dest_size: Some(vec2(frame.x, frame.y)), source, ..Default::default() };
    draw_texture_ex(picture, at.x, at.y, WHITE, params);
}
