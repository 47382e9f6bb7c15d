//! The level select, with each level's best.

use oddmoves_core::glam::Vec2;

use super::sheet::{Sheet, back_in_corner, draw_heading};
use super::{Command, Context};
use crate::ui::Text;
use crate::window::menu::Widgets;
use crate::window::scoreboard;

pub(super) fn update(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    draw_heading(widgets.ui, "Levels");
    let (ui, levels, mut chosen) = (widgets.ui, &context.shelf.levels, None);
    let sheet = Sheet::new(ui, 440.0, 340.0);
    let first = sheet.first_row;
    widgets.list(sheet.list, |widgets| {
        for (index, level) in levels.iter().enumerate() {
            let Some(row) = widgets.row(first.cell(0, index), &level.title) else { continue };
            chosen = row.is_chosen.then_some(Command::Level(index)).or(chosen.take());
            let (record, end) =
                (context.record(level).unwrap_or_default(), row.place.point(1.0, 0.5));
            let ink = if row.is_selected { ui.theme.panel } else { ui.theme.text };
            let best = scoreboard::best(record).unwrap_or_default();
            ui.text(&best, end - Vec2::X * 50.0, Text::size(17.0).right().colour(ink));
            if let Some(medal) = record.medal {
                scoreboard::draw_medal(ui, medal, end - Vec2::X * 28.0, 12.0);
            }
        }
        if !ui.is_compact && widgets.item(first.cell(0, levels.len()), "Back") {
            chosen = Some(Command::Back);
        }
    });
    if let Some(level) = levels.get(widgets.selected()) {
        let best =
            context.record(level).and_then(scoreboard::best).map(|best| format!("Best {best}"));
        let seed =
            (level.name == "generated").then(|| format!("Seed {}", context.shelf.chosen_seed));
        let line = [best, seed].into_iter().flatten().collect::<Vec<_>>().join("    ");
        sheet.draw_card(ui, &level.title, &level.about, &line);
    }
    back_in_corner(widgets).or(chosen)
}
