//! What is written over a run to say how it stands: which copy a pane shows, what the lab has
//! changed, and how it ended.

use oddmoves_core::glam::Vec2;
use oddmoves_core::tuning::unusual;

use super::play::Twin;
use super::results::Results;
use super::runs::Runs;
use crate::figures::format;
use crate::ui::{Text, Ui};

/// Says which copy of the game a pane shows.
pub(super) fn draw_copy(ui: &Ui, runs: &Runs, twin: &Twin, is_twin: bool) {
    // A switch that waits for a restart is still as the run began.
    let changes =
        if twin.switch.needs_restart { &runs.play.setup().changes } else { runs.changes() };
    let is_on = !is_twin && twin.switch.value_after(changes) != 0.0;
    let caption = format!("{} {}", twin.switch.name, if is_on { "on" } else { "off" });
    let style = Text::size(36.0).loud().centred().colour(ui.theme.panel);
    let (at, size) =
        (Vec2::new(ui.size.x / 2.0, 150.0), Vec2::new(ui.text_width(&caption, style) + 48.0, 56.0));
    ui.panel(at - size / 2.0, size, ui.theme.accent);
    ui.text(&caption, at, style);
    for x in [0.0, ui.size.x - 3.0] {
        ui.rectangle(Vec2::X * x, ui.size.with_x(3.0), ui.theme.panel);
    }
}

/// The line for the foot of the picture.
pub(super) fn note(runs: &Runs, has_lab: bool) -> Option<String> {
    if has_lab { runs.results.as_ref().map(outcome) } else { left_by_lab(runs).map(String::from) }
}

/// What the lab has left behind it, and how to be rid of that.
fn left_by_lab(runs: &Runs) -> Option<&'static str> {
    let is_retuned = !unusual(runs.entry.specs, runs.changes()).is_empty();
    match () {
        _ if !runs.play.is_by_player() => None,
        _ if runs.play.twin.is_some() => Some("Comparing. To stop: {lab} and Reset"),
        _ if is_retuned => Some("Tuning changed. To undo it: {lab} and Reset"),
        _ => None,
    }
}

/// The lab leaves no room for the page of results.
fn outcome(results: &Results) -> String {
    let score = results.score.filter(|_| results.counts).map(|it| format(it.value, it.measure));
    let end = if results.won { "Won" } else { "Over" };
    let standing = Some(results.standing.clone()).filter(|it| !it.is_empty());
    let parts = [Some(end.into()), score, standing, Some("{retry} to retry".into())];
    parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}
