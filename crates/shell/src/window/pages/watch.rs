//! The bar under a replay.

use oddmoves_core::glam::Vec2;
use oddmoves_core::{DT, Measure};

use super::sheet::FINGERTIP;
use super::{Command, Context};
use crate::controls::{Events, Nav};
use crate::figures;
use crate::ui::Text;
use crate::window::free_camera::FreeCamera;
use crate::window::menu::Widgets;
use crate::window::place::Place;
use crate::window::play::Transport;

/// With the camera free, the move keys fly it, so the widgets hear none of `events`' steps.
pub(super) fn update(widgets: &mut Widgets, context: &Context, events: &Events) -> Option<Command> {
    let (ui, play) = (widgets.ui, context.play);
    let length = play.setup().replay()?.ticks().max(1);
    let (width, inset) =
        if ui.is_compact { (ui.size.x.min(600.0) - 8.0, 6.0) } else { (780.0, 14.0) };
    let corner = Vec2::new((ui.size.x - width) / 2.0, ui.size.y - 100.0);
    ui.rounded(corner, Vec2::new(width, 92.0), 12.0, ui.theme.panel.faded(0.94));
    let share = play.session.ticks() as f32 / length as f32;
    ui.meter(corner + Vec2::new(16.0, 14.0), Vec2::new(width - 32.0, 10.0), share, ui.theme.accent);

    let speed = format!("Speed {}×", play.speed());
    let choices = [
        (if play.is_paused { "Play" } else { "Pause" }, Command::Transport(Transport::Pause)),
        (&speed, Command::Transport(Transport::Speed)),
        ("Rewind", Command::Transport(Transport::Rewind)),
        (
            if play.camera.is_on { "Game camera" } else { "Free camera" },
            Command::Transport(Transport::Camera),
        ),
        ("Leave", Command::Leave),
    ];
    let height = if ui.is_compact { FINGERTIP } else { 40.0 };
    let row = Place::new(corner.x + inset, corner.y + 40.0, width - 2.0 * inset, height);
    let (first, mut chosen) = (row.divided(choices.len()), None);
    for (column, (label, command)) in choices.into_iter().enumerate() {
        chosen = widgets.button(first.cell(column, 0), label).then_some(command).or(chosen);
    }

    let along = |pixel: Vec2| {
        (pixel / events.window * ui.size - corner - Vec2::X * 16.0) / Vec2::new(width - 32.0, 36.0)
    };
    let on_bar = events.clicked_at.map(along).filter(|at| *at == at.clamp(Vec2::ZERO, Vec2::ONE));
    chosen = chosen.or(on_bar.map(|at| Command::Seek(at.x)));

    let note = match play.session.diverged_at() {
        _ if play.camera.is_on => FreeCamera::advice(ui.cover.mouse).into(),
        Some(tick) => {
            let time = figures::format(tick as f32 * DT, Measure::Seconds);
            format!("This build plays the run differently from {time}. The ghost is what happened.")
        }
        None => String::new(),
    };
    ui.text_within(
        &note,
        corner + Vec2::new(width / 2.0, -28.0),
        ui.size.x - 20.0,
        Text::size(21.0).centred().outlined(),
    );
    let flying = |step| play.camera.is_on && events.nav.contains(&step);
    chosen
        .or(flying(Nav::Confirm).then_some(Command::Transport(Transport::Pause)))
        .or(flying(Nav::Back).then_some(Command::Transport(Transport::Camera)))
}
