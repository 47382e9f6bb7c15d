//! Words that appear a letter at a time, with a blip for every few.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_core::journey::Character;

use crate::audio::{Audio, Clip, Sound, Tone, Wave};
use crate::ui::{Text, Ui};

const LETTERS_A_SECOND: f32 = 36.0;
const LETTERS_A_BLIP: usize = 3;
const BLIP_HZ: f32 = 440.0;
pub(super) const TEXT_SIZE: f32 = 21.0;
const WORDS: Text = Text::size(TEXT_SIZE);
const LINE_HEIGHT: f32 = 28.0;
const INSET: f32 = 16.0;

/// How many letters have appeared after so long.
pub(super) fn letters_after(seconds: f32) -> usize {
    (seconds * LETTERS_A_SECOND) as usize
}

/// Sounds whatever is said between two moments. The same words always have the same tune.
pub(super) fn voice(audio: &mut Audio, speaker: &Character, words: &str, seconds: [f32; 2]) {
    let [before, now] = seconds.map(|seconds| letters_after(seconds).div_ceil(LETTERS_A_BLIP));
    let letter = words.chars().nth(before * LETTERS_A_BLIP).filter(|it| it.is_alphanumeric());
    if let Some(letter) = letter.filter(|_| now > before) {
        let semitones = [0.0, 2.0, 4.0, -3.0, -1.0][letter as usize % 5];
        let pitch = speaker.voice.0 as f32 / BLIP_HZ * f32::exp2(semitones / 12.0);
        audio.play(if speaker.gruff { buzz as Sound } else { pipe }, 1.0, pitch);
    }
}

fn pipe() -> Clip {
    Tone::new(Wave::Triangle, BLIP_HZ, 0.07).volume(0.16).into()
}

fn buzz() -> Clip {
    Tone::new(Wave::Saw, BLIP_HZ, 0.045).low_pass(3000.0).volume(0.16).into()
}

/// Laid out whole from the start, so that no word jumps as it grows.
pub(super) struct Bubble<'a> {
    speaker: Option<&'a Character>,
    lines: Vec<String>,
    pub size: Vec2,
}

impl<'a> Bubble<'a> {
    pub fn new(ui: &Ui, speaker: Option<&'a Character>, words: &str, most_width: f32) -> Self {
        let lines = ui.wrapped(words, most_width.min(ui.size.x - 24.0) - 2.0 * INSET, WORDS);
        let name = speaker.map(|speaker| ui.text_width(&speaker.title, WORDS.loud()));
        let widths = lines.iter().map(|line| ui.text_width(line, WORDS)).chain(name);
        let inside =
            Vec2::new(widths.clone().fold(0.0, f32::max), widths.count() as f32 * LINE_HEIGHT);
        Self { speaker, lines, size: inside + Vec2::new(2.0 * INSET, INSET) }
    }

    /// With a tail toward the speaker's head, if that is in sight.
    pub fn draw(&self, ui: &Ui, corner: Vec2, head: Option<Vec2>, mut letters: usize) {
        let edge: Colour = self.speaker.and_then(|it| it.colour).unwrap_or(ui.theme.accent);
        if let Some(head) = head {
            let root = head.max(corner + INSET).min(corner + self.size - INSET);
            let way = (head - root).normalize_or(Vec2::Y);
            let (tip, side) = (root + way * (head - root).length().min(48.0), way.perp() * 14.0);
            ui.polygon(&[root - side, tip, root + side], edge);
        }
        ui.rounded(corner - 3.0, self.size + 6.0, 17.0, edge);
        ui.rounded(corner, self.size, 14.0, ui.theme.panel);
        let mut at = corner + Vec2::new(INSET, (INSET + LINE_HEIGHT) / 2.0);
        if let Some(speaker) = self.speaker {
            ui.text(&speaker.title, at, WORDS.loud().colour(edge));
            at.y += LINE_HEIGHT;
        }
        for line in &self.lines {
            ui.text(&line.chars().take(letters).collect::<String>(), at, WORDS);
            letters = letters.saturating_sub(line.chars().count() + 1);
            at.y += LINE_HEIGHT;
        }
    }
}
