//! Text in Noto Sans, drawn from glyphs made for the size that it has on screen.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use macroquad::miniquad::window::dpi_scale;
use macroquad::text::{Font, TextParams, draw_text_ex, load_ttf_font_from_bytes, measure_text};
use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;

use super::{LEAST_TEXT, Ui};
use crate::render::{flush_2d, forget_bindings};

/// Larger text is stretched, to keep the glyph atlas small.
const MAX_GLYPH_PIXELS: f32 = 160.0;
/// Resizing the window makes new glyphs at every step. Past this many, the atlas starts afresh.
const MAX_GLYPHS: usize = 3000;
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

    /// In the italic face, for headings and figures.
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

pub(crate) struct Fonts {
    faces: [Font; 2],
    made: RefCell<BTreeSet<(bool, u16, char)>>,
    /// The size in points of the smallest text drawn since this was last taken.
    smallest: Cell<Option<f32>>,
    missing: Cell<Missing>,
}

/// Whether a character has been drawn that the typeface lacks.
#[derive(Clone, Copy, Default, PartialEq)]
enum Missing {
    #[default]
    None,
    Drawn,
    Told,
}

/// At most so many characters, ending in an ellipsis if there were more.
pub(crate) fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    let mut ends = text.char_indices().skip(most.saturating_sub(1));
    match (ends.next(), ends.next()) {
        (Some((end, _)), Some(_)) => format!("{}…", text[..end].trim_end()).into(),
        _ => text.into(),
    }
}

fn is_in_typeface(character: char) -> bool {
    let face = ttf_parser::Face::parse(notosans::BOLD_TTF, 0);
    character.is_control() || face.is_ok_and(|face| face.glyph_index(character).is_some())
}

impl Fonts {
    pub fn new() -> Self {
        let load = |bytes| load_ttf_font_from_bytes(bytes).expect("the built-in typeface is whole");
        Self {
            faces: [notosans::BOLD_TTF, notosans::BOLD_ITALIC_TTF].map(load),
            made: RefCell::default(),
            smallest: Cell::default(),
            missing: Cell::default(),
        }
    }

    /// Call between frames.
    pub fn tidy(&mut self) {
        if self.made.get_mut().len() > MAX_GLYPHS {
            *self = Self { missing: self.missing.clone(), ..Self::new() };
        }
    }

    /// Gives it once only.
    pub fn take_notice(&self) -> Option<String> {
        (self.missing.get() == Missing::Drawn).then(|| {
            self.missing.set(Missing::Told);
            "Some text shows as boxes, since the typeface has only Latin, Greek and Cyrillic."
                .into()
        })
    }
}

impl Ui<'_> {
    /// Draws one line, with the middle of its capitals at `at.y`.
    pub fn text(&self, text: &str, at: Vec2, style: Text) {
        let text = &*shortened(text, MAX_CHARACTERS);
        let (font, font_size, font_scale) = self.glyphs(text, style);
        let points = (style.size * self.scale).round() * style.zoom;
        self.fonts.smallest.update(|least| Some(least.map_or(points, |least| least.min(points))));
        let offset = Vec2::new(
            -self.text_width(text, style) * style.anchor,
            style.size * style.zoom * 0.357,
        );
        let origin = ((at + Vec2::from_angle(style.turn).rotate(offset)) * self.scale).round();
        let stamp = |nudge: Vec2, colour: Colour| {
            let (at, color) = (origin + nudge, colour.to_array().into());
            let params = TextParams {
                font: Some(font),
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
        let (font, font_size, font_scale) = self.glyphs(text, style);
        measure_text(text, Some(font), font_size, font_scale).width / self.scale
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
    fn glyphs(&self, text: &str, style: Text) -> (&Font, u16, f32) {
        let wanted = (style.size * self.scale).round().max(1.0);
        let pixels = wanted.min((MAX_GLYPH_PIXELS / dpi_scale()).round());
        let mut made = self.fonts.made.borrow_mut();
        let is_new = |glyph: &char| made.insert((style.loud, pixels as u16, *glyph));
        let new: Vec<char> = text.chars().filter(is_new).collect();
        let is_missing = |glyph: &char| !glyph.is_ascii() && !is_in_typeface(*glyph);
        if self.fonts.missing.get() == Missing::None && new.iter().any(is_missing) {
            self.fonts.missing.set(Missing::Drawn);
        }
        // A new glyph may replace the atlas that text already queued was going to use.
        if !new.is_empty() {
            flush_2d();
            forget_bindings();
        }
        (&self.fonts.faces[usize::from(style.loud)], pixels as u16, style.zoom * wanted / pixels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(["añob", "añobc"].map(|text| shortened(text, 4)), ["añob", "año…"]);
    }

    #[test]
    fn the_typeface_has_the_scripts_that_its_notice_names() {
        assert!("éőλжґ…·×".chars().all(is_in_typeface));
        assert!(!"猫あاب🐀".chars().any(is_in_typeface));
    }
}
