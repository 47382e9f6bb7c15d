//! The title screen and the pause menu: plain columns of choices.

use oddmoves_core::glam::Vec2;

use super::{Command, Context, MARGIN, Page, draw_heading, way_out};
use crate::cover::Mouse;
use crate::keys::{Control, Device};
use crate::ui::{Text, Ui};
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
    widgets.ui.text(&context.play.setup().level.title, Vec2::new(MARGIN, 128.0), Text::size(26.0));
    if widgets.ui.device == Device::Touch {
        draw_touch_legend(widgets.ui);
    }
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

/// The buttons on the screen have only letters.
fn draw_touch_legend(ui: &Ui) {
    let mut lines = vec![format!("{{move}} {}", ui.cover.moving)];
    lines.extend(
        (ui.cover.mouse == Mouse::Look).then(|| "{look} on the right to look round".into()),
    );
    lines.extend(
        ui.cover
            .actions
            .iter()
            .map(|it| format!("{{{}}} {}", Control::from(it.button).name(), it.does)),
    );
    let corner = Vec2::new(390.0, 180.0);
    ui.rounded(
        corner,
        Vec2::new(560.0, 24.0 + 48.0 * lines.len() as f32),
        12.0,
        ui.theme.panel.faded(0.92),
    );
    for (row, line) in lines.iter().enumerate() {
        ui.keys(line, corner + Vec2::new(16.0, 36.0 + 48.0 * row as f32));
    }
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
