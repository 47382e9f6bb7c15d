//! What the pages are laid out with, on a desk's screen and on a phone's.

use oddmoves_core::glam::Vec2;

use super::Command;
use crate::ui::{Text, Ui};
use crate::window::menu::Widgets;
use crate::window::place::Place;

pub(super) const MARGIN: f32 = 70.0;
/// These are for a phone, in its own units.
pub(super) const EDGE: f32 = 14.0;
pub(super) const FINGERTIP: f32 = 44.0;
pub(super) const UNDER_HEADING: f32 = 60.0;

/// A list that scrolls, and a card on its selected row.
pub(super) struct Sheet {
    pub list: Place,
    pub first_row: Place,
    card: Place,
}

impl Sheet {
    /// The sizes are those on a desk's screen. A phone's rows are as wide as there is room for.
    pub fn new(ui: &Ui, row_width: f32, card_height: f32) -> Self {
        let (Vec2 { x: width, y: height }, top) = (ui.size, UNDER_HEADING);
        let (list, card) = if !ui.is_compact {
            let left = MARGIN + row_width + 30.0;
            let card = Place::new(left, 118.0, (width - left - 24.0).min(560.0), card_height);
            (Place::new(MARGIN, 118.0, row_width, height - 140.0), card)
        } else if ui.is_upright() {
            let card = Place::new(EDGE, height - 156.0, width - 2.0 * EDGE, 148.0);
            (Place::new(EDGE, top, card.size.x, card.corner.y - top - 6.0), card)
        } else {
            let list = Place::new(EDGE, top, (width * 0.52).max(300.0), height - top - 6.0);
            let left = list.point(1.0, 0.0).x + 20.0;
            (list, Place::new(left, top, width - left - EDGE, list.size.y.min(card_height)))
        };
        let row_height = if ui.is_compact { FINGERTIP } else { 38.0 };
        Self { list, first_row: Place { size: list.size.with_y(row_height), ..list }, card }
    }

    /// The card, with a last line at its foot.
    pub fn draw_card(&self, ui: &Ui, title: &str, words: &str, foot: &str) {
        let (inset, [large, middling, small]) =
            if ui.is_compact { (14.0, [20.0, 16.0, 14.0]) } else { (28.0, [30.0, 24.0, 20.0]) };
        let Place { corner, size } = self.card;
        let (width, below) = (size.x - 2.0 * inset, |y| corner + Vec2::new(inset, y));
        ui.rounded(corner, size, 12.0, ui.theme.panel.faded(0.92));
        ui.text_within(
            title,
            below(inset * 1.6),
            width,
            Text::size(large).loud().colour(ui.theme.second),
        );
        ui.paragraph(words, below(inset * 3.4), width, Text::size(small));
        ui.text_within(
            foot,
            below(size.y - inset * 1.3),
            width,
            Text::size(middling).loud().colour(ui.theme.accent),
        );
    }
}

/// Dims the scene, and names the page.
pub(super) fn draw_heading(ui: &Ui, heading: &str) {
    let shade = ui.theme.panel;
    ui.fade(
        Vec2::ZERO,
        ui.size,
        shade.faded(0.88),
        shade.faded(if ui.is_compact { 0.7 } else { 0.45 }),
    );
    let (at, size) =
        if ui.is_compact { (Vec2::new(EDGE, 30.0), 30.0) } else { (Vec2::new(MARGIN, 66.0), 52.0) };
    ui.text(heading, at, Text::size(size).loud().outlined().colour(ui.theme.accent));
}

/// A phone has no Escape, so there the way back stays in sight beside the heading.
pub(super) fn back_in_corner(widgets: &mut Widgets) -> Option<Command> {
    let place = Place::new(widgets.ui.size.x - EDGE - 90.0, 8.0, 90.0, FINGERTIP);
    (widgets.ui.is_compact && widgets.button(place, "Back")).then_some(Command::Back)
}

/// Choices in as few columns as fit in an area, each filled from the top.
pub(super) fn choose(
    widgets: &mut Widgets,
    area: Place,
    choices: Vec<(&str, Command)>,
) -> Option<Command> {
    let height = if widgets.ui.is_compact { FINGERTIP } else { 50.0 };
    let most_rows = ((area.size.y + 6.0) / (height + 6.0)).max(1.0) as usize;
    let columns = choices.len().div_ceil(most_rows);
    let rows = choices.len().div_ceil(columns);
    let first = Place { size: area.size.with_y(height), ..area }.divided(columns);
    choices.into_iter().enumerate().fold(None, |chosen, (index, (label, command))| {
        widgets.item(first.cell(index / rows, index % rows), label).then_some(command).or(chosen)
    })
}

/// On an upright phone: room for so many rows, at the bottom, under the thumbs.
pub(super) fn at_foot(ui: &Ui, rows: usize) -> Place {
    let height = (FINGERTIP + 6.0) * rows as f32;
    Place::new(EDGE, ui.size.y - height - EDGE, ui.size.x - 2.0 * EDGE, height)
}
