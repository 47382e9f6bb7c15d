//! Messages over the picture, which also go to standard error.

use oddmoves_core::glam::Vec2;

use crate::ui::{Text, Ui};

const SECONDS_SHOWN: f32 = 8.0;
const WIDTH: f32 = 640.0;

#[derive(Default)]
pub(super) struct Notices {
    /// Each with the seconds that it has left.
    passing: Vec<(String, f32)>,
    /// Mistakes in files being edited, by file. Each stays until it is mended.
    mistakes: Vec<(String, String)>,
}

impl Notices {
    pub fn say(&mut self, message: String) {
        eprintln!("note: {message}");
        self.passing.retain(|(shown, _)| *shown != message);
        self.passing.drain(..self.passing.len().saturating_sub(2));
        self.passing.push((message, SECONDS_SHOWN));
    }

    pub fn set_mistake(&mut self, file: &str, mistake: Option<String>) {
        mistake.iter().for_each(|mistake| eprintln!("error: {mistake}"));
        self.mistakes.retain(|(other, _)| other != file);
        self.mistakes.extend(mistake.map(|mistake| (file.into(), mistake)));
    }

    #[cfg(target_family = "wasm")]
    pub fn showing(&self) -> impl Iterator<Item = &str> {
        self.passing.iter().map(|(message, _)| message.as_str())
    }

    pub fn age(&mut self, seconds: f32) {
        self.passing.iter_mut().for_each(|(_, left)| *left -= seconds.min(0.25));
        self.passing.retain(|(_, left)| *left > 0.0);
    }

    pub fn draw(&self, ui: &Ui) {
        let ui = &ui.legible_at(18.0);
        let width = WIDTH.min(ui.size.x - 32.0);
        let mistakes = self.mistakes.iter().map(|(_, mistake)| {
            let stop = if mistake.ends_with('?') { "" } else { "." };
            (format!("{mistake}{stop} The last good version is running."), ui.theme.second)
        });
        let passing = self.passing.iter().map(|(message, _)| (message.clone(), ui.theme.accent));
        let (mut corner, style) = (Vec2::new(ui.size.x - width - 16.0, 140.0), Text::size(18.0));
        for (message, edge) in mistakes.chain(passing) {
            let lines = ui.wrapped(&message, width - 32.0, style);
            let widest = lines.iter().map(|line| ui.text_width(line, style)).fold(0.0, f32::max);
            let size = Vec2::new(widest + 32.0, 25.2 * lines.len() as f32 + 20.0);
            let at = corner + Vec2::X * (width - size.x);
            ui.rounded(at - 2.0, size + 4.0, 10.0, edge);
            ui.rounded(at, size, 8.0, ui.theme.panel);
            ui.paragraph(&message, at + Vec2::new(16.0, 22.0), width - 32.0, style);
            corner.y += size.y + 12.0;
        }
    }
}
