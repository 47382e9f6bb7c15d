//! A column of choices, worked by keyboard or mouse.

use oddmoves_core::glam::Vec2;

use super::controls::Events;
use super::screen::Cursor;
use crate::audio::{Audio, Clip, Tone, Wave};
use crate::ui::{Text, Ui};
use crate::{Binding, Key};

/// Where a menu lies on the canvas.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub corner: Vec2,
    pub row: Vec2,
    /// With more choices than this, it scrolls.
    pub max_rows: usize,
}

#[derive(Default)]
pub(super) struct Menu {
    pub selected: usize,
    first_shown: usize,
    /// Until a key is pressed afresh, repeats come from one still held from the game.
    heeds_keys: bool,
}

impl Menu {
    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// Moves the selection, and gives the choice if one is made.
    pub fn update(
        &mut self,
        ui: &Ui,
        layout: Layout,
        count: usize,
        events: &Events,
        cursor: &Cursor,
        audio: &mut Audio,
    ) -> Option<usize> {
        let cell = (cursor.at / ui.scale - layout.corner) / layout.row;
        let inside = (0.0..1.0).contains(&cell.x)
            && (0.0..count.min(layout.max_rows) as f32).contains(&cell.y);
        let under = inside.then(|| self.first_shown + cell.y as usize);
        let chosen = self.choose(count, under, &events.typed, events, cursor, audio);
        // A row to spare at each end lets the mouse scroll too.
        let earliest = (self.selected + 2).min(count).saturating_sub(layout.max_rows);
        self.first_shown = self.first_shown.min(self.selected.saturating_sub(1)).max(earliest);
        chosen
    }

    /// The same for choices laid out in any way, given the one `under` the cursor.
    pub fn choose(
        &mut self,
        count: usize,
        under: Option<usize>,
        typed: &[Key],
        events: &Events,
        cursor: &Cursor,
        audio: &mut Audio,
    ) -> Option<usize> {
        let before = self.selected;
        self.heeds_keys |=
            events.changes.iter().any(|change| matches!(change, (Binding::Key(_), true)));
        for key in typed.iter().filter(|_| self.heeds_keys) {
            match key {
                Key::Down | Key::S | Key::Tab => self.selected += 1,
                Key::Up | Key::W => self.selected += count - 1,
                _ => {}
            }
        }
        let clicked = under.is_some() && events.pressed(Binding::LeftMouse);
        let pointed = under.filter(|_| clicked || cursor.moved != Vec2::ZERO);
        self.selected = pointed.unwrap_or(self.selected) % count;

        let chosen = clicked || events.pressed_any(&[Key::Enter, Key::KpEnter, Key::Space]);
        if chosen || self.selected != before {
            audio.play_in_menu(if chosen { confirm } else { step });
        }
        chosen.then_some(self.selected)
    }

    /// Draws the choices, and gives each shown one's index and the middle of its right end.
    pub fn draw(&self, ui: &Ui, layout: Layout, labels: &[String]) -> Vec<(usize, Vec2)> {
        let shown = labels.iter().enumerate().skip(self.first_shown).take(layout.max_rows);
        let draw_row = |(index, label): (usize, &String)| {
            let top = layout.corner + Vec2::Y * layout.row.y * (index - self.first_shown) as f32;
            let (fill, ink) = match index == self.selected {
                true => (ui.theme.accent, ui.theme.panel),
                false => (ui.theme.panel.faded(0.8), ui.theme.text),
            };
            let size = layout.row - Vec2::Y * 6.0;
            ui.panel(top, size, fill);
            ui.text(
                label,
                top + Vec2::new(24.0, size.y / 2.0),
                Text::size(size.y * 0.55).loud().colour(ink),
            );
            (index, top + Vec2::new(size.x, size.y / 2.0))
        };
        shown.map(draw_row).collect()
    }
}

fn step() -> Clip {
    Tone::note(Wave::Triangle, 7, 0.06).volume(0.2).into()
}

fn confirm() -> Clip {
    Clip::from(Tone::note(Wave::Triangle, 7, 0.08)).and(0.06, Tone::note(Wave::Triangle, 14, 0.18))
}
