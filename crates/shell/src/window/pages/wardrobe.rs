//! Things to wear. The run behind the page shows the choice.

use oddmoves_core::glam::Vec2;

use super::sheet::{Sheet, back_in_corner, draw_heading};
use super::{Command, Context};
use crate::ui::Text;
use crate::window::menu::Widgets;

pub(super) fn update(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    let (ui, outfits, mut chosen) = (widgets.ui, &context.journey().outfit, None);
    let memory = context.saves.progress.memory();
    draw_heading(ui, "Wardrobe");
    let sheet = Sheet::new(ui, 600.0, 0.0);
    widgets.list(sheet.list, |widgets| {
        for (index, outfit) in outfits.iter().enumerate() {
            let Some(row) = widgets.row(sheet.first_row.cell(0, index), &outfit.title) else {
                continue;
            };
            let is_open = context.tally.opens_outfit(outfit, &memory);
            let note = match () {
                _ if index as u32 == context.runs.terms.outfit => "Chosen".into(),
                _ if is_open => String::new(),
                _ if !outfit.about.is_empty() => format!("Locked. {}", outfit.about),
                _ => format!("Opens at {} gems", outfit.needs.0),
            };
            let ink = if row.is_selected { ui.theme.panel } else { ui.theme.text };
            let end = row.place.point(1.0, 0.5) - Vec2::X * 20.0;
            ui.text(&note, end, Text::size(16.0).right().colour(ink));
            if row.is_chosen && is_open {
                chosen = Some(Command::Wear(index as u32));
            }
        }
        if !ui.is_compact && widgets.item(sheet.first_row.cell(0, outfits.len()), "Back") {
            chosen = Some(Command::Back);
        }
    });
    back_in_corner(widgets).or(chosen)
}
