//! The title screen and the pause menu: plain columns of choices.

use oddmoves_core::glam::Vec2;

use super::sheet::{EDGE, MARGIN, UNDER_HEADING, at_foot, choose, draw_heading};
use super::{Command, Context, Page, way_out};
use crate::art;
use crate::cover::Mouse;
use crate::keys::{Control, Device};
use crate::render::Texture;
use crate::ui::{Text, Ui};
use crate::window::menu::Widgets;
use crate::window::place::Place;

/// If a game has this file, it stands in for its name.
const LOGO: &str = "logo.png";

pub(super) fn title(widgets: &mut Widgets, context: &Context, has_picker: bool) -> Option<Command> {
    let ui = widgets.ui;
    let area = if ui.is_compact { draw_compact_title(ui) } else { draw_title(ui) };
    let is_next = |level| context.is_open(level) && !context.standing(level).is_passed;
    let onward = match context.shelf.levels.iter().position(is_next).unwrap_or(0) {
        _ if context.runs.unfinished.level_name().is_some() => {
            ("Continue", Command::Open(Page::Resuming))
        }
        0 => ("Play", Command::Level(0)),
        next => ("Continue", Command::Level(next)),
    };
    let choices = [
        onward,
        ("Map", Command::Open(Page::Levels)),
        ("Seeds", Command::Open(Page::Seed)),
        ("Settings", Command::Open(Page::Settings)),
        ("Controls", Command::Open(Page::Controls)),
    ];
    let last = if has_picker { Some(("Games", Command::Open(Page::Picker))) } else { way_out() };
    let learn = || context.entry.tutorial.map(|_| ("Tutorial", Command::Learn(None)));
    let in_column = choices.into_iter().chain(learn().filter(|_| ui.is_compact)).chain(last);
    let chosen = choose(widgets, area, in_column.collect());
    // The map has them too, but at its foot, where few look.
    let rewards = context.rewards().into_iter().filter(|_| context.tally.gems.0 > 0);
    let extras: Vec<_> = rewards.chain(learn()).collect();
    let is_roomy = !ui.is_compact && !extras.is_empty();
    let beside = Place::new(area.point(1.0, 0.0).x + 12.0, area.corner.y + 56.0, 220.0, 168.0);
    is_roomy.then(|| choose(widgets, beside, extras)).flatten().or(chosen)
}

pub(super) fn resuming(ui: &Ui, context: &Context) -> Option<Command> {
    draw_heading(ui, "Finding your place");
    let size = Vec2::new(ui.size.x * 0.6, 18.0);
    ui.meter((ui.size - size) / 2.0, size, context.runs.unfinished.readiness(), ui.theme.accent);
    None
}

/// Gives the room that is left for the choices.
fn draw_title(ui: &Ui) -> Place {
    let shade = ui.theme.panel;
    ui.fade(Vec2::ZERO, ui.size.with_x(760.0), shade.faded(0.75), shade.faded(0.0));
    draw_name(ui, Vec2::new(MARGIN, 180.0), 132.0, 800.0);
    ui.text(ui.cover.tagline, Vec2::new(MARGIN, 290.0), Text::size(26.0).outlined());
    Place::new(MARGIN, 350.0, 300.0, 340.0)
}

fn draw_compact_title(ui: &Ui) -> Place {
    let (shade, width) = (ui.theme.panel, ui.size.x - 2.0 * EDGE);
    let top = (ui.size.y * 0.13).min(90.0);
    ui.fade(Vec2::ZERO, ui.size, shade.faded(0.55), shade.faded(0.1));
    draw_name(ui, Vec2::new(EDGE, top), 60.0, width - 6.0);
    let under = top + 52.0;
    let tagline =
        ui.paragraph(ui.cover.tagline, Vec2::new(EDGE, under), width, Text::size(16.0).outlined());
    match ui.is_upright() {
        true => at_foot(ui, if ui.size.y < 600.0 { 4 } else { 7 }),
        false => {
            let top = (under + tagline).max(ui.size.y - 164.0);
            Place::new(EDGE, top, width.min(380.0), ui.size.y - top - 6.0)
        }
    }
}

fn draw_name(ui: &Ui, at: Vec2, size: f32, width: f32) {
    if art::exists(LOGO) {
        let (_, aspect) = Texture::named(LOGO);
        let height = (size * 1.3).min(width / aspect);
        return ui.picture(LOGO, at + Vec2::X * height * aspect / 2.0, height);
    }
    let style = Text::size(size).loud().outlined().turned(-0.04);
    let shadow = at + Vec2::new(9.0, 8.0) * size / 132.0;
    ui.text_within(ui.cover.title, shadow, width, style.colour(ui.theme.second));
    ui.text_within(ui.cover.title, at, width, style.colour(ui.theme.accent));
}

pub(super) fn paused(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    let (ui, level) = (widgets.ui, &context.play.setup().level.title);
    draw_heading(ui, "Paused");
    let (area, legend) = if ui.is_compact {
        ui.text_within(level, Vec2::new(140.0, 32.0), ui.size.x - 154.0, Text::size(17.0));
        let whole = Place::new(EDGE, UNDER_HEADING, ui.size.x - 2.0 * EDGE, 250.0);
        match ui.is_upright() {
            true => (at_foot(ui, 5), whole),
            false => (whole.divided(2), whole.divided(2).cell(1, 0)),
        }
    } else {
        ui.text_within(level, Vec2::new(MARGIN, 128.0), ui.size.x - 2.0 * MARGIN, Text::size(26.0));
        (Place::new(MARGIN, 180.0, 300.0, 510.0), Place::new(390.0, 180.0, 560.0, 0.0))
    };
    if ui.device == Device::Touch {
        draw_touch_legend(ui, legend);
    }
    let choices = [
        ("Resume", Command::Open(Page::Playing)),
        ("Retry", Command::Retry),
        ("Map", Command::Open(Page::Levels)),
        ("Settings", Command::Open(Page::Settings)),
        ("Controls", Command::Open(Page::Controls)),
        ("Share level", Command::Share),
    ];
    let ways_out = [("Title", Command::Open(Page::Title))].into_iter().chain(way_out());
    let can_skip = context.saves.settings.skipping && context.play.setup().level.is_built_in();
    let skip = can_skip.then_some(("Skip level", Command::Skip));
    let choices = choices.into_iter().chain(context.watch_rival()).chain(skip).chain(ways_out);
    choose(widgets, area, choices.collect())
}

/// The buttons on the screen have only letters.
fn draw_touch_legend(ui: &Ui, place: Place) {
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
    let keys = ui.for_keys();
    let units = ui.scale / keys.scale;
    keys.legend(&lines, place.corner * units, place.size.x * units);
}
