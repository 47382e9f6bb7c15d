//! The title screen and the pause menu: plain columns of choices.

use oddmoves_core::glam::Vec2;

use super::{Command, Context, MARGIN, Page, draw_heading, way_out};
use crate::ui::Text;
use crate::window::menu::{Place, Widgets};

pub(super) fn title(widgets: &mut Widgets, context: &Context, has_picker: bool) -> Option<Command> {
    let (ui, shade) = (widgets.ui, widgets.ui.theme.panel);
    ui.fade(Vec2::ZERO, ui.size.with_x(760.0), shade.faded(0.75), shade.faded(0.0));
    let (at, style) = (Vec2::new(MARGIN, 180.0), Text::size(132.0).loud().outlined().turned(-0.04));
    ui.text_within(ui.cover.title, at + Vec2::new(9.0, 8.0), 800.0, style.colour(ui.theme.second));
    ui.text_within(ui.cover.title, at, 800.0, style.colour(ui.theme.accent));
    ui.text(ui.cover.tagline, Vec2::new(MARGIN, 290.0), Text::size(26.0).outlined());

    let mut records = context.shelf.levels.iter().map(|level| context.record(level));
    let next = records.position(|record| !record.is_some_and(|record| record.won)).unwrap_or(0);
    let choices = [
        (if next == 0 { "Play" } else { "Continue" }, Command::Level(next)),
        ("Levels", Command::Open(Page::Levels)),
        ("Seeds", Command::Open(Page::Seed)),
        ("Settings", Command::Open(Page::Settings)),
        ("Controls", Command::Open(Page::Controls)),
    ];
    let last = if has_picker { Some(("Games", Command::Open(Page::Picker))) } else { way_out() };
    column(widgets, 350.0, choices.into_iter().chain(last))
}

pub(super) fn paused(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    draw_heading(widgets, "Paused");
    widgets.ui.text(&context.play.setup.level.title, Vec2::new(MARGIN, 128.0), Text::size(26.0));
    let choices = [
        ("Resume", Command::Open(Page::Playing)),
        ("Retry", Command::Retry),
        ("Levels", Command::Open(Page::Levels)),
        ("Settings", Command::Open(Page::Settings)),
        ("Controls", Command::Open(Page::Controls)),
        ("Title", Command::Open(Page::Title)),
    ];
    column(widgets, 180.0, choices.into_iter().chain(way_out()))
}

fn column(
    widgets: &mut Widgets,
    top: f32,
    choices: impl Iterator<Item = (&'static str, Command)>,
) -> Option<Command> {
    let first = Place::new(MARGIN, top, 300.0, 50.0);
    let rows = choices.enumerate();
    rows.fold(None, |chosen, (row, (label, command))| {
        widgets.item(first.cell(0, row), label).then_some(command).or(chosen)
    })
}
