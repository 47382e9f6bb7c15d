//! Prompts that name the player's actual keys.

use oddmoves_core::glam::Vec2;

use super::text::MAX_CHARACTERS;
use super::{Text, Ui, shortened};
use crate::cover::Mouse;
use crate::keymap::Keymap;
use crate::keys::{Control, Device};

const WORDS: Text = Text::size(23.0);
const KEY: Text = Text::size(18.0);
const KEY_MARGIN: f32 = 9.0;
/// On a phone a key's name is nearly as large as the words, and both are as small as can be read.
const COMPACT_KEY_SIZE: f32 = 21.0;
const LINE_HEIGHT: f32 = 36.0;
/// As a share of the height.
const UNDER_THE_SCORE: f32 = 0.2;
/// More would hide the game.
const MOST_ROWS: usize = 5;
/// Longer than any word, and short enough for a phone.
const MOST_LETTERS: usize = 30;

#[derive(Debug, PartialEq)]
enum Piece {
    Words(String),
    Key(String),
}

impl Ui<'_> {
    /// Draws a line of advice low in the picture, or high if it would cover the player there.
    ///
    /// A button's name in braces, such as `{jump}`, becomes its keys. So do `{move}`, `{forward}`,
    /// `{back}`, `{left}`, `{right}`, `{look}`, `{retry}`, `{pause}`, `{xray}` and `{lab}`.
    pub fn prompt(&self, advice: &str) {
        if !self.has_prompts {
            return;
        }
        if self.compact().is_some() {
            return self.for_keys().wrapped_prompt(advice);
        }
        let width: f32 = split(advice, self.keymap, self.device)
            .iter()
            .map(|piece| self.piece_width(piece))
            .sum();
        // A line too long for the window is drawn on a larger canvas, which is to say smaller.
        let shrink = (self.size.x - 70.0) / width;
        if shrink < 0.6 {
            return self.zoomed(0.8).wrapped_prompt(advice);
        }
        if shrink < 1.0 {
            let by = (shrink * 10.0).floor().max(1.0) / 10.0;
            return self.zoomed(by).prompt(advice);
        }
        let size = Vec2::new(width + 48.0, 52.0);
        let usual = self.size.y - if self.size.x > width + 460.0 { 78.0 } else { 150.0 };
        let Some(top) = self.prompt_top(size, [usual, self.size.y * UNDER_THE_SCORE]) else {
            return;
        };
        let start = Vec2::new((self.size.x - width) / 2.0, top + 26.0);
        self.panel(start - Vec2::new(24.0, 26.0), size, self.theme.panel.faded(0.85));
        self.keys(advice, start);
    }

    /// Draws such a line with no panel, starting at `at`.
    pub fn keys(&self, line: &str, at: Vec2) {
        self.draw_pieces(&split(line, self.keymap, self.device), at);
    }

    /// Draws such a line small, along the bottom edge and under any prompt.
    pub(crate) fn footnote(&self, line: &str) {
        let ui = self.compact().map_or(self.zoomed(0.75), |_| self.for_keys());
        let rows = ui.wrapped_pieces(line, ui.size.x - 32.0);
        for (from_foot, pieces) in rows.iter().rev().enumerate() {
            let width: f32 = pieces.iter().map(|piece| ui.piece_width(piece)).sum();
            let top = ui.size.y - LINE_HEIGHT * (from_foot + 1) as f32;
            let corner = Vec2::new((ui.size.x - width) / 2.0 - 16.0, top);
            ui.rectangle(corner, Vec2::new(width + 32.0, LINE_HEIGHT), ui.theme.panel.faded(0.9));
            ui.draw_pieces(pieces, corner + Vec2::new(16.0, LINE_HEIGHT / 2.0));
        }
    }

    /// The canvas to draw such lines on, so that a phone can read them.
    pub(crate) fn for_keys(&self) -> Self {
        self.legible_at(COMPACT_KEY_SIZE)
    }

    /// Draws such lines on a panel, each wrapped to fit it.
    pub(crate) fn legend(&self, lines: &[String], corner: Vec2, width: f32) {
        let rows: Vec<_> =
            lines.iter().flat_map(|line| self.wrapped_pieces(line, width - 32.0)).collect();
        let size = Vec2::new(width, 20.0 + (LINE_HEIGHT + 4.0) * rows.len() as f32);
        self.rounded(corner, size, 12.0, self.theme.panel.faded(0.92));
        for (row, pieces) in rows.iter().enumerate() {
            self.draw_pieces(
                pieces,
                corner + Vec2::new(16.0, 30.0 + (LINE_HEIGHT + 4.0) * row as f32),
            );
        }
    }

    /// Upright, it goes above the player, since thumbs cover all below. Sideways, between them.
    fn wrapped_prompt(&self, advice: &str) {
        let room = self.size.x * if self.is_upright() { 0.88 } else { 0.6 };
        let mut rows = self.wrapped_pieces(advice, room);
        if rows.len() > MOST_ROWS {
            rows.truncate(MOST_ROWS);
            rows[MOST_ROWS - 1].push(Piece::Words("…".into()));
        }
        let widths = rows.iter().map(|row| row.iter().map(|it| self.piece_width(it)).sum::<f32>());
        let size = Vec2::new(
            widths.clone().fold(0.0, f32::max) + 32.0,
            LINE_HEIGHT * rows.len() as f32 + 10.0,
        );
        let tops = match self.is_upright() {
            true => [self.size.x * 0.24, self.size.y * 0.66],
            false => [self.size.y - size.y - 10.0, self.size.y * UNDER_THE_SCORE],
        };
        let Some(top) = self.prompt_top(size, tops) else { return };
        self.rounded(
            Vec2::new((self.size.x - size.x) / 2.0, top),
            size,
            12.0,
            self.theme.panel.faded(0.85),
        );
        for (row, (pieces, width)) in rows.iter().zip(widths).enumerate() {
            let middle = top + 5.0 + LINE_HEIGHT * (row as f32 + 0.5);
            self.draw_pieces(pieces, Vec2::new((self.size.x - width) / 2.0, middle));
        }
    }

    fn wrapped_pieces(&self, line: &str, width: f32) -> Vec<Vec<Piece>> {
        let words =
            split(line, self.keymap, self.device).into_iter().flat_map(|piece| match piece {
                Piece::Words(words) => {
                    words.split_inclusive(' ').flat_map(broken).map(Piece::Words).collect()
                }
                key => vec![key],
            });
        let (mut rows, mut used) = (Vec::<Vec<Piece>>::new(), f32::INFINITY);
        for word in words {
            used += self.piece_width(&word);
            match rows.last_mut() {
                Some(row) if used <= width => row.push(word),
                _ => {
                    used = self.piece_width(&word);
                    rows.push(vec![word]);
                }
            }
        }
        rows
    }

    fn key_style(&self) -> Text {
        if self.is_compact { Text::size(COMPACT_KEY_SIZE) } else { KEY }
    }

    fn draw_pieces(&self, pieces: &[Piece], mut at: Vec2) {
        for piece in pieces {
            let width = self.piece_width(piece);
            match piece {
                Piece::Words(words) => self.text(words, at, WORDS),
                Piece::Key(label) => {
                    let (corner, size) = (at + Vec2::new(2.0, -15.0), Vec2::new(width - 4.0, 29.0));
                    self.rounded(corner + Vec2::Y * 3.0, size, 6.0, self.theme.text.shaded(0.55));
                    self.rounded(corner, size, 6.0, self.theme.text);
                    self.text(
                        label,
                        at + Vec2::new(2.0 + KEY_MARGIN, -1.0),
                        self.key_style().colour(self.theme.panel),
                    );
                }
            }
            at.x += width;
        }
    }

    fn piece_width(&self, piece: &Piece) -> f32 {
        match piece {
            Piece::Words(words) => self.text_width(words, WORDS),
            Piece::Key(label) => self.text_width(label, self.key_style()) + 2.0 * KEY_MARGIN + 4.0,
        }
    }
}

/// Some scripts have no spaces to wrap at.
fn broken(word: &str) -> Vec<String> {
    word.chars().collect::<Vec<_>>().chunks(MOST_LETTERS).map(String::from_iter).collect()
}

fn split(line: &str, keymap: &Keymap, device: Device) -> Vec<Piece> {
    let line = shortened(line, MAX_CHARACTERS);
    let (mut pieces, mut rest) = (Vec::new(), &*line);
    while let Some((before, (name, after))) =
        rest.split_once('{').and_then(|(before, tail)| Some((before, tail.split_once('}')?)))
    {
        pieces.push(Piece::Words(before.into()));
        let unknown = || vec![Piece::Words(format!("{{{name}}}"))];
        pieces.extend(keys_for(name, keymap, device).unwrap_or_else(unknown));
        rest = after;
    }
    pieces.push(Piece::Words(rest.into()));
    pieces
}

fn keys_for(name: &str, keymap: &Keymap, device: Device) -> Option<Vec<Piece>> {
    let one = |label: &str| Some(vec![Piece::Key(label.into())]);
    let labels = |control| {
        let bindings = keymap.bindings(control);
        bindings.filter(|it| it.is_on_pad() == (device == Device::Pad)).map(|it| keymap.label(it))
    };
    let control = match (name, device) {
        ("look", _) => return one(["Mouse", "Right stick", "Swipe"][device as usize]),
        ("move", Device::Desk) => {
            let keys = Control::MOVES.into_iter().filter_map(|way| labels(way).next());
            return Some(keys.map(Piece::Key).collect());
        }
        ("move", Device::Pad) => return one("Left stick"),
        ("move", Device::Touch) if keymap.cover.mouse == Mouse::Drag => return one("One finger"),
        ("move", Device::Touch) => return one("Stick"),
        _ => keymap.controls().into_iter().find(|control| control.name() == name)?,
    };
    let way = ["up", "left", "down", "right"].get(control as usize);
    let labels: Vec<String> = match (device, way) {
        (Device::Desk, Some(_)) => labels(control).take(1).collect(),
        (Device::Pad, Some(_)) if labels(control).count() > 1 => labels(control).take(1).collect(),
        (_, Some(way)) => return one(&format!("Stick {way}")),
        (Device::Touch, None) => return one(keymap.touch_label(control).unwrap_or(name)),
        (_, None) => labels(control).collect(),
    };
    let keys =
        labels.into_iter().flat_map(|label| [Piece::Words(" or ".into()), Piece::Key(label)]);
    Some(keys.skip(1).collect::<Vec<_>>()).filter(|keys| !keys.is_empty()).or_else(|| one("No key"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cover::Layout;
    use crate::settings::Settings;

    #[test]
    fn a_prompt_follows_the_binding_and_the_device() {
        let keys = |settings, device| {
            let settings = Settings::parse("settings", settings).unwrap();
            let keymap = Keymap::new(&Layout::sample(Mouse::Look), &settings);
            let text = |piece| match piece {
                Piece::Words(words) => words,
                Piece::Key(key) => format!("[{key}]"),
            };
            split("{move} {primary} {x}", &keymap, device).into_iter().map(text).collect::<String>()
        };
        assert_eq!(keys("", Device::Desk), "[W][A][S][D] [Space] or [Left mouse] {x}");
        assert_eq!(keys("", Device::Pad), "[Left stick] [RT] or [X] {x}");
        assert_eq!(keys("", Device::Touch), "[Stick] [A] {x}");
        let french = "move_keys = 'zqsd'\ncontrols.sample.primary = ['e']";
        assert_eq!(keys(french, Device::Desk), "[Z][Q][S][D] [E] {x}");
    }
}
