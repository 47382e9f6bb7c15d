//! The gallery: a list of levels, and the picture that the chosen one was left with.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;

use super::sheet::{EDGE, Sheet, back_in_corner, draw_heading};
use super::{Command, Context};
use crate::render::Texture;
use crate::ui::{Text, Ui};
use crate::window::menu::Widgets;
use crate::window::place::Place;

const ASPECT: f32 = 16.0 / 9.0;

pub(super) fn update(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    let (ui, levels, mut chosen) = (widgets.ui, &context.shelf.levels, None);
    let (gallery, hung) =
        (&context.runs.gallery, levels.iter().take(context.shelf.generated() + 1));
    draw_heading(ui, "Gallery");
    let sheet = Sheet::new(ui, 330.0, 0.0);
    widgets.list(sheet.list, |widgets| {
        for (index, level) in hung.clone().enumerate() {
            let Some(row) = widgets.row(sheet.first_row.cell(0, index), &level.title) else {
                continue;
            };
            if gallery.picture(level).is_some() {
                let ink = if row.is_selected { ui.theme.panel } else { ui.theme.accent };
                let note = if row.is_selected { "Save PNG" } else { "•" };
                let end = row.place.point(1.0, 0.5) - Vec2::X * 14.0;
                ui.text(note, end, Text::size(16.0).right().colour(ink));
                chosen = chosen.take().or(row.is_chosen.then_some(Command::SavePicture(index)));
            }
        }
        let last = sheet.first_row.cell(0, hung.len());
        if !ui.is_compact && widgets.item(last, "Back") {
            chosen = Some(Command::Back);
        }
    });
    if let Some(level) = hung.clone().nth(widgets.selected()) {
        draw_frame(ui, wall(ui, sheet.list), gallery.picture(level));
    }
    back_in_corner(widgets).or(chosen)
}

/// The largest picture that fits under the list, or beside it.
fn wall(ui: &Ui, list: Place) -> Place {
    let corner = match ui.is_compact && ui.is_upright() {
        true => list.point(0.0, 1.0) + EDGE,
        false => list.point(1.0, 0.0) + Vec2::new(2.5 * EDGE, EDGE),
    };
    let room = ui.size - corner - 2.0 * EDGE;
    Place { corner, size: Vec2::new(ASPECT, 1.0) * room.y.min(room.x / ASPECT) }
}

fn draw_frame(ui: &Ui, place: Place, picture: Option<&Texture>) {
    let Place { corner, size } = place;
    for (rim, colour) in [(11.0, ui.theme.accent), (3.0, ui.theme.panel), (0.0, ui.theme.text)] {
        ui.rectangle(corner - rim, size + 2.0 * rim, colour);
    }
    match picture {
        Some(texture) => ui.texture(texture, place.point(0.5, 0.5), size, Colour::WHITE),
        None => {
            let style = Text::size(22.0).centred().colour(ui.theme.panel);
            ui.text_within(
                "Win it to hang a picture here",
                place.point(0.5, 0.5),
                size.x - 16.0,
                style,
            );
        }
    }
}
