//! The map: a picture of each level along a winding trail, with what has been earned there.

mod card;
mod details;

use oddmoves_core::glam::Vec2;

use super::sheet::{EDGE, FINGERTIP, Sheet, back_in_corner, draw_heading};
use super::{Command, Context, Page};
use crate::keys::Device;
use crate::ui::{Text, Ui};
use crate::window::menu::Widgets;
use crate::window::place::Place;
use crate::window::scoreboard;

/// These are for a desk's screen.
const SIDE: f32 = 36.0;
const TOP: f32 = 112.0;
const DETAILS_WIDTH: f32 = 330.0;

/// Cards in rows that run left and right by turns, so that each level is beside the next.
struct Trail {
    first: Place,
    columns: usize,
    gap: f32,
}

impl Trail {
    fn within(ui: &Ui, area: Place) -> Self {
        let (least_width, gap) = if ui.is_compact { (150.0, 20.0) } else { (180.0, 30.0) };
        let columns = ((area.size.x + gap) / (least_width + gap)).max(1.0) as usize;
        let width = (area.size.x + gap) / columns as f32 - gap;
        // Only whole cards show, so they give a little to let one more row in.
        let (wanted, room) = (width * 9.0 / 16.0 + card::CAPTION + gap, area.size.y + gap);
        let rows = (room / wanted + 0.3).floor().max(1.0);
        let size = Vec2::new(width, wanted.min(room / rows) - gap);
        Self { first: Place { size, ..area }, columns, gap }
    }

    fn place(&self, index: usize) -> Place {
        let (row, along) = (index / self.columns, index % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        let by = Vec2::new(column as f32, row as f32) * (self.first.size + self.gap);
        Place { corner: self.first.corner + by, ..self.first }
    }
}

pub(super) fn update(
    widgets: &mut Widgets,
    context: &Context,
    tapped: &mut Option<usize>,
    seconds: f32,
) -> Option<Command> {
    let (ui, levels, mut chosen) = (widgets.ui, &context.shelf.levels, None);
    // The scene behind would be one picture too many.
    ui.rectangle(Vec2::ZERO, ui.size, ui.theme.panel.shaded(0.3).faded(0.4));
    draw_heading(ui, "Map");
    draw_tally(ui, context);
    let sheet = Sheet::new(ui, 0.0, 340.0);
    let desk =
        Place::new(SIDE, TOP, ui.size.x - DETAILS_WIDTH - 3.0 * SIDE, ui.size.y - TOP - 16.0);
    let area = if ui.is_compact { sheet.list } else { desk };
    let trail = Trail::within(ui, area);
    widgets.list(area, |widgets| {
        for index in 1..levels.len() {
            let ends = [index - 1, index].map(|it| widgets.scrolled(trail.place(it)));
            let [Some(from), Some(to)] = ends.map(|it| Some(it?.point(0.5, 0.5))) else { continue };
            let is_trodden = context.standing(&levels[index - 1]).is_passed;
            let colour = if is_trodden { ui.theme.accent } else { ui.theme.text.shaded(0.6) };
            let way = (to - from).normalize_or_zero();
            ui.arrowhead(from.midpoint(to) + way * trail.gap * 0.27, way, trail.gap * 0.54, colour);
        }
        for (index, level) in levels.iter().enumerate() {
            let Some(widget) = widgets.custom(trail.place(index), false) else { continue };
            widgets.name(&widget, &level.title);
            card::draw(ui, &widget, level, context);
            // A finger cannot hover, so its first tap only asks about the level.
            let is_meant = widget.is_chosen
                && (ui.device != Device::Touch || tapped.replace(index) == Some(index));
            if is_meant && context.is_open(level) {
                chosen = Some(Command::Level(index));
            }
        }
        let top = trail.place(levels.len().saturating_sub(1)).point(0.0, 1.0).y + 14.0;
        let row = Place::new(area.corner.x, top, area.size.x, FINGERTIP);
        let columns = if ui.is_compact { 2 } else { 4 };
        for (index, (label, command)) in buttons(ui, context).into_iter().enumerate() {
            if widgets.button(row.divided(columns).cell(index % columns, index / columns), label) {
                chosen = Some(command);
            }
        }
    });
    match levels.get(widgets.selected()) {
        Some(level) if ui.is_compact => details::draw_briefly(ui, &sheet, level, context, seconds),
        Some(level) => {
            let place =
                Place::new(ui.size.x - SIDE - DETAILS_WIDTH, TOP, DETAILS_WIDTH, desk.size.y);
            details::draw(ui, place, level, context, seconds);
        }
        None => {}
    }
    back_in_corner(widgets).or(chosen)
}

fn buttons(ui: &Ui, context: &Context) -> Vec<(&'static str, Command)> {
    let (journey, levels) = (context.journey(), &context.shelf.levels);
    let offers_author = levels.iter().any(|level| context.runs.offers_author(level, context.saves));
    let has_ended =
        levels.iter().any(|it| it.name == journey.finale && context.standing(it).is_passed);
    let ghost = match context.runs.terms.races_author {
        true => ("Racing: the author", Command::RaceAuthor(false)),
        false => ("Racing: your best", Command::RaceAuthor(true)),
    };
    let credits = has_ended.then_some(("Credits", Command::Open(Page::Credits)));
    let back = (!ui.is_compact).then_some(("Back", Command::Back));
    let ghost = offers_author.then_some(ghost);
    ghost.into_iter().chain(context.rewards()).chain(credits).chain(back).collect()
}

fn draw_tally(ui: &Ui, context: &Context) {
    let (tally, (have, all)) = (context.tally, context.tally.gems);
    let (at, size) = if ui.is_compact {
        (Vec2::new(EDGE + 104.0, 30.0), 16.0)
    } else {
        (Vec2::new(250.0, 66.0), 28.0)
    };
    scoreboard::draw_gem(ui, at, size / 2.0, ui.theme.accent);
    let words = format!("{have} of {all}  ·  {}%", tally.percent());
    ui.text(&words, at + Vec2::X * size, Text::size(size).loud());
    if !ui.is_compact {
        let corner = Vec2::new(ui.size.x - SIDE - DETAILS_WIDTH + 4.0, 57.0);
        let key = "An award is a gem, and a medal up to three";
        ui.text_within(key, corner - Vec2::Y * 16.0, DETAILS_WIDTH - 8.0, Text::size(16.0));
        ui.meter(
            corner,
            Vec2::new(DETAILS_WIDTH - 8.0, 18.0),
            tally.percent() as f32 / 100.0,
            ui.theme.accent,
        );
    }
}
