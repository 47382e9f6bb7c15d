//! The level select, with each level's best.

use oddmoves_core::glam::Vec2;

use super::{Command, Context, MARGIN, draw_card, draw_heading};
use crate::saves::Record;
use crate::ui::Text;
use crate::window::menu::{Place, Widgets};
use crate::window::scoreboard;

pub(super) fn update(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    draw_heading(widgets, "Levels");
    let (ui, levels, mut chosen) = (widgets.ui, &context.shelf.levels, None);
    let first = Place::new(MARGIN, 118.0, 440.0, 38.0);
    widgets.list(Place { size: first.size.with_y(ui.size.y - 140.0), ..first }, |widgets| {
        for (index, level) in levels.iter().enumerate() {
            let Some(row) = widgets.row(first.cell(0, index), &level.title) else { continue };
            chosen = row.is_chosen.then_some(Command::Level(index)).or(chosen.take());
            let (record, end) =
                (context.record(level).unwrap_or_default(), row.place.point(1.0, 0.5));
            let ink = if row.is_selected { ui.theme.panel } else { ui.theme.text };
            let best = best(record).unwrap_or_default();
            ui.text(&best, end - Vec2::X * 50.0, Text::size(17.0).right().colour(ink));
            if let Some(medal) = record.medal {
                scoreboard::draw_medal(ui, medal, end - Vec2::X * 28.0, 12.0);
            }
        }
        if widgets.item(first.cell(0, levels.len()), "Back") {
            chosen = Some(Command::Back);
        }
    });
    if let Some(level) = levels.get(widgets.selected()) {
        let at = draw_card(ui, 540.0, &level.title, &level.about, 340.0);
        let best = context.record(level).and_then(best).map(|best| format!("Best {best}"));
        let seed =
            (level.name == "generated").then(|| format!("Seed {}", context.shelf.chosen_seed));
        let line = [best, seed].into_iter().flatten().collect::<Vec<_>>().join("    ");
        ui.text_within(&line, at, 340.0, Text::size(24.0).loud().colour(ui.theme.accent));
    }
    chosen
}

fn best(record: Record) -> Option<String> {
    Some(scoreboard::format(record.best?, record.measure?))
}
