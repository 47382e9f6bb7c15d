//! Text, drawn from glyphs made for the size that it has on screen.

use std::borrow::Cow;

use macroquad::miniquad::window::dpi_scale;
use macroquad::text::{TextParams, draw_text_ex, measure_text};
use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;

use super::fonts::Face;
use super::{LEAST_TEXT, Ui};

/// Larger text is stretched, to keep the glyph atlas small.
const MAX_GLYPH_PIXELS: f32 = 160.0;
/// Of any one text. A level file may hold a megabyte where a sentence was meant.
pub(super) const MAX_CHARACTERS: usize = 600;
/// In canvas units. A line that would have to be smaller, to fit, is cut short instead.
const LEAST_SHRUNK: f32 = 11.0;

/// How to draw some text.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    size: f32,
    colour: Option<Colour>,
    loud: bool,
    outlined: bool,
    anchor: f32,
    turn: f32,
    zoom: f32,
}

impl Text {
    /// Text this many units high, in the theme's colour, starting at its position.
    pub const fn size(size: f32) -> Self {
        Self { size, colour: None, loud: false, outlined: false, anchor: 0.0, turn: 0.0, zoom: 1.0 }
    }

    /// In another colour.
    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// In the italic face, or the game's own `heading.ttf`, for headings and figures.
    pub const fn loud(self) -> Self {
        Self { loud: true, ..self }
    }

    /// With a dark edge, to be read over the scene.
    pub const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    /// Centred on its position.
    pub const fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    /// Ending at its position.
    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// Turned clockwise.
    pub const fn turned(self, radians: f32) -> Self {
        Self { turn: radians, ..self }
    }

    /// Stretched. Animate this and not the size, since each size needs new glyphs.
    pub const fn zoomed(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }
}

/// At most so many characters, ending in an ellipsis if there were more.
pub(crate) fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    let mut ends = text.char_indices().skip(most.saturating_sub(1));
    match (ends.next(), ends.next()) {
        (Some((end, _)), Some(_)) => format!("{}…", text[..end].trim_end()).into(),
        _ => text.into(),
    }
}

impl Ui<'_> {
    /// Draws one line, with the middle of its capitals at `at.y`.
    pub fn text(&self, text: &str, at: Vec2, style: Text) {
        let text = &*shortened(text, MAX_CHARACTERS);
        let (face, font_size, font_scale) = self.glyphs(text, style);
        let points = (style.size * self.scale).round() * style.zoom;
        self.fonts.smallest.update(|least| Some(least.map_or(points, |least| least.min(points))));
        let offset = Vec2::new(
            -self.text_width(text, style) * style.anchor,
            style.size * style.zoom * face.capital_height / 2.0,
        );
        let origin = ((at + Vec2::from_angle(style.turn).rotate(offset)) * self.scale).round();
        let stamp = |nudge: Vec2, colour: Colour| {
            let (at, color) = (origin + nudge, colour.to_array().into());
            let params = TextParams {
                font: Some(&face.font),
                font_size,
                font_scale,
                rotation: style.turn,
                color,
                ..Default::default()
            };
            draw_text_ex(text, at.x, at.y, params);
        };
        let colour = style.colour.unwrap_or(self.theme.text);
        if style.outlined {
            let edge = (style.size * style.zoom * self.scale * 0.06).max(1.0);
            let dark = self.theme.panel.faded(colour.a.powi(3));
            (0..8).for_each(|step| {
                stamp(Vec2::from_angle(step as f32 * std::f32::consts::FRAC_PI_4) * edge, dark)
            });
        }
        stamp(Vec2::ZERO, colour);
    }

    /// The size in points of the smallest text drawn since the last call.
    pub(crate) fn take_smallest_text(&self) -> Option<f32> {
        self.fonts.smallest.take()
    }

    /// How wide a line would be.
    pub fn text_width(&self, text: &str, style: Text) -> f32 {
        let text = &*shortened(text, MAX_CHARACTERS);
        let (face, font_size, font_scale) = self.glyphs(text, style);
        measure_text(text, Some(&face.font), font_size, font_scale).width / self.scale
    }

    /// Draws one line, smaller if need be so that it is no wider than `width`.
    ///
    /// Rather than be too small to read it is cut short, or in a phone's menus wrapped.
    pub fn text_within(&self, text: &str, at: Vec2, width: f32, style: Text) {
        let room = (width / self.text_width(text, style)).min(1.0);
        let least = if self.is_compact { LEAST_TEXT / self.scale } else { LEAST_SHRUNK };
        if style.size * room >= least || room == 1.0 {
            return self.text(text, at, Text { size: style.size * room, ..style });
        }
        let style =
            Text { size: if self.is_compact { least } else { style.size.min(17.0) }, ..style };
        let lines = self.wrapped_within(text, width, if self.is_compact { 3 } else { 1 }, style);
        for (row, line) in lines.iter().enumerate() {
            let below = row as f32 - (lines.len() - 1) as f32 / 2.0;
            self.text(line, at + Vec2::Y * below * least * 1.15, style);
        }
    }

    /// At most so many lines, ending in an ellipsis if there were more.
    fn wrapped_within(&self, text: &str, width: f32, most: usize, style: Text) -> Vec<String> {
        let mut lines = self.wrapped(text, width, style);
        if lines.len() > most {
            lines = self.wrapped(text, width - style.size, style);
            lines.truncate(most);
            lines[most - 1].push('…');
        }
        lines
    }

    /// Draws text wrapped to `width`, and gives the height that it took.
    pub fn paragraph(&self, text: &str, at: Vec2, width: f32, style: Text) -> f32 {
        let (lines, spacing) = (self.wrapped(text, width, style), style.size * 1.4);
        for (row, line) in lines.iter().enumerate() {
            self.text(line, at + Vec2::Y * spacing * row as f32, style);
        }
        spacing * lines.len() as f32
    }

    /// A word too long for a line, such as a path, is broken.
    pub(crate) fn wrapped(&self, text: &str, width: f32, style: Text) -> Vec<String> {
        let fits = |line: &str| self.text_width(line, style) <= width;
        let mut lines: Vec<String> = Vec::new();
        for word in shortened(text, MAX_CHARACTERS).split_whitespace() {
            match lines.last_mut() {
                Some(line) if fits(&format!("{line} {word}")) => *line += &format!(" {word}"),
                _ if fits(word) => lines.push(word.into()),
                _ => {
                    let letters: Vec<char> = word.chars().collect();
                    let room = (width / (style.size * 0.62)).max(1.0) as usize;
                    lines.extend(letters.chunks(room).map(String::from_iter));
                }
            }
        }
        lines
    }

    /// The face, the glyphs' size in pixels, and how much to stretch them.
    fn glyphs(&self, text: &str, style: Text) -> (&Face, u16, f32) {
        let wanted = (style.size * self.scale).round().max(1.0);
        let pixels = wanted.min((MAX_GLYPH_PIXELS / dpi_scale()).round());
        let face = self.fonts.face_for(text, style.loud, pixels as u16);
        (face, pixels as u16, style.zoom * wanted / pixels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(["añob", "añobc"].map(|text| shortened(text, 4)), ["añob", "año…"]);
    }
}
