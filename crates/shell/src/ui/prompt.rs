//! Prompts that name the player's actual keys.

use oddmoves_core::glam::Vec2;

use super::{Text, Ui};
use crate::Cover;

const WORDS: Text = Text::size(23.0);
const KEY: Text = Text::size(18.0);
const KEY_MARGIN: f32 = 9.0;

#[derive(Debug, PartialEq)]
enum Piece {
    Words(String),
    Key(String),
}

impl Ui<'_> {
    /// Draws a line of advice low in the picture.
    ///
    /// A button's name in braces, such as `{jump}`, becomes its keys. So do `{move}`, `{forward}`,
    /// `{back}`, `{left}`, `{right}`, `{look}`, `{retry}`, `{pause}` and `{xray}`.
    pub fn prompt(&self, advice: &str) {
        let width: f32 =
            split(advice, &self.cover).iter().map(|piece| self.piece_width(piece)).sum();
        // A line too long for the window is drawn on a larger canvas, which is to say smaller.
        let shrink = (self.size.x - 70.0) / width;
        if shrink < 1.0 && self.size.x < 4000.0 {
            let by = (shrink * 10.0).floor().max(1.0) / 10.0;
            return Ui { size: self.size / by, scale: self.scale * by, ..*self }.prompt(advice);
        }
        let start = Vec2::new(
            (self.size.x - width) / 2.0,
            self.size.y - if self.size.x > width + 460.0 { 52.0 } else { 124.0 },
        );
        self.panel(
            start - Vec2::new(24.0, 26.0),
            Vec2::new(width + 48.0, 52.0),
            self.theme.panel.faded(0.85),
        );
        self.keys(advice, start);
    }

    /// Draws such a line with no panel, starting at `at`.
    pub fn keys(&self, line: &str, mut at: Vec2) {
        for piece in split(line, &self.cover) {
            let width = self.piece_width(&piece);
            match piece {
                Piece::Words(words) => self.text(&words, at, WORDS),
                Piece::Key(label) => {
                    let (corner, size) = (at + Vec2::new(2.0, -15.0), Vec2::new(width - 4.0, 29.0));
                    self.rounded(corner + Vec2::Y * 3.0, size, 6.0, self.theme.text.shaded(0.55));
                    self.rounded(corner, size, 6.0, self.theme.text);
                    self.text(
                        &label,
                        at + Vec2::new(2.0 + KEY_MARGIN, -1.0),
                        KEY.colour(self.theme.panel),
                    );
                }
            }
            at.x += width;
        }
    }

    fn piece_width(&self, piece: &Piece) -> f32 {
        match piece {
            Piece::Words(words) => self.text_width(words, WORDS),
            Piece::Key(label) => self.text_width(label, KEY) + 2.0 * KEY_MARGIN + 4.0,
        }
    }
}

fn split(line: &str, cover: &Cover) -> Vec<Piece> {
    let (mut pieces, mut rest) = (Vec::new(), line);
    while let Some((before, (name, after))) =
        rest.split_once('{').and_then(|(before, tail)| Some((before, tail.split_once('}')?)))
    {
        pieces.push(Piece::Words(before.into()));
        pieces.extend(
            keys_for(name, cover).unwrap_or_else(|| vec![Piece::Words(format!("{{{name}}}"))]),
        );
        rest = after;
    }
    pieces.push(Piece::Words(rest.into()));
    pieces
}

fn keys_for(name: &str, cover: &Cover) -> Option<Vec<Piece>> {
    let labels: &[&str] = match name {
        "move" => &["W", "A", "S", "D"],
        "forward" => &["W"],
        "left" => &["A"],
        "back" => &["S"],
        "right" => &["D"],
        "look" => &["Mouse"],
        "retry" => &["R"],
        "pause" => &["Esc"],
        "xray" => &["F2"],
        _ => {
            let action = cover.actions.iter().find(|action| action.button.name() == name)?;
            let keys = action
                .bindings
                .iter()
                .flat_map(|binding| [Piece::Words(" or ".into()), Piece::Key(binding.label())]);
            return Some(keys.skip(1).collect());
        }
    };
    Some(labels.iter().map(|label| Piece::Key((*label).into())).collect())
}
