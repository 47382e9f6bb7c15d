//! A box for each trick switch, then a slider for each tuning value, under its move.

use oddmoves_core::glam::Vec2;
use oddmoves_core::tuning::{Change, Kind, Spec};

use crate::entry::Entry;
use crate::ui::{Text, Ui};
use crate::window::command::Command;
use crate::window::menu::{Widget, Widgets};
use crate::window::place::Place;
use crate::window::play::Play;

const NAME: Text = Text::size(16.0);
const SMALL: Text = Text::size(14.0);
const COMPARE_WIDTH: f32 = 84.0;
const LEARN_WIDTH: f32 = 56.0;
/// The share of a slider that one press of an arrow moves it.
const NUDGE: f64 = 0.025;

/// Gives what was asked for, and the explanation of the row under the mouse.
pub(super) fn update(
    widgets: &mut Widgets,
    place: Place,
    entry: Entry,
    changes: &[Change],
    play: &Play,
) -> (Option<Command>, Option<String>) {
    let (ui, mut top, mut chosen, mut help) = (widgets.ui, place.corner.y, None, None);
    let mut next = |height: f32| {
        top += height;
        Place::new(place.corner.x, top - height, place.size.x, height - 2.0)
    };
    let mut groups: Vec<&[Spec]> = entry.specs.chunk_by(|a, b| a.group == b.group).collect();
    groups.sort_by_key(|group| matches!(group[0].kind, Kind::Number { .. }));
    widgets.list(place, |widgets| {
        for (index, spec) in groups.into_iter().flat_map(|group| group.iter().enumerate()) {
            if let Some(heading) =
                (index == 0).then(|| next(32.0)).and_then(|it| widgets.scrolled(it))
            {
                let style = Text::size(18.0).loud().colour(ui.theme.second);
                ui.text(spec.group, heading.point(0.0, 0.55), style);
            }
            let value = spec.value_after(changes);
            let (row, wanted) = match spec.kind {
                Kind::Number { default, min, max, unit, .. } => slider(
                    widgets,
                    next(if ui.is_compact { 50.0 } else { 42.0 }),
                    spec,
                    value,
                    [min, default, max],
                    unit,
                ),
                Kind::Switch { source, when_off } => {
                    let off = format!("Off: {when_off}");
                    let lines = ui.wrapped(&off, place.size.x - 28.0, SMALL).len() as f32;
                    let place = next(first_line(ui) + 19.6 * (lines + 1.0) + 4.0);
                    let is_compared =
                        play.twin.as_ref().is_some_and(|twin| twin.switch.name == spec.name);
                    let corner = place.point(1.0, 0.0) - Vec2::X * COMPARE_WIDTH;
                    let button = Place { corner, size: Vec2::new(COMPARE_WIDTH, first_line(ui)) };
                    let label = if is_compared { "One view" } else { "Compare" };
                    let is_in_sight = widgets.scrolled(place).is_some();
                    let ticked = tick_box(widgets, place, spec, value, [&off, source]);
                    let learn = Place {
                        corner: corner - Vec2::X * (LEARN_WIDTH + 4.0),
                        size: button.size.with_x(LEARN_WIDTH),
                    };
                    let buttons = [
                        entry.tutorial.map(|_| (learn, "Learn", Command::Learn(Some(spec.name)))),
                        Some((button, label, Command::Compare((!is_compared).then_some(spec)))),
                    ];
                    for (place, label, command) in buttons.into_iter().flatten() {
                        // One that is out of sight keeps its number, so the selection stays put.
                        if !is_in_sight {
                            widgets.keep_place(place);
                        } else if widgets.button(place, label) {
                            chosen = Some(command);
                        }
                    }
                    ticked
                }
            };
            if row.is_some_and(|row| row.is_selected) {
                let note = if spec.needs_restart { " It takes effect on a restart." } else { "" };
                help = Some(format!("{}{note}", spec.about.trim()));
            }
            if let Some(change) =
                wanted.map(|it| spec.change_to(it)).filter(|it| it.value() != value)
            {
                let others = changes.iter().copied().filter(|other| other.name() != spec.name);
                chosen = Some(Command::Tune(others.chain([change]).collect()));
            }
        }
    });
    (chosen, help)
}

/// The height of a switch's name, box and button.
fn first_line(ui: &Ui) -> f32 {
    if ui.is_compact { 44.0 } else { 26.0 }
}

fn draw_name(widgets: &Widgets, spec: &Spec, row: &Widget, at: Vec2) {
    let ui = widgets.ui;
    ui.text(
        spec.name,
        at,
        NAME.colour(if row.is_selected { ui.theme.accent } else { ui.theme.text }),
    );
    if spec.needs_restart {
        let after = at + Vec2::X * (ui.text_width(spec.name, NAME) + 8.0);
        ui.text("on restart", after, SMALL.colour(ui.theme.second));
    }
}

fn tick_box(
    widgets: &mut Widgets,
    place: Place,
    spec: &Spec,
    value: f64,
    [when_off, source]: [&str; 2],
) -> (Option<Widget>, Option<f64>) {
    let clickable =
        Place { size: place.size - Vec2::X * (COMPARE_WIDTH + LEARN_WIDTH + 8.0), ..place };
    let Some(row) = widgets.custom(clickable, false) else { return (None, None) };
    let (ui, corner) = (widgets.ui, row.place.corner);
    let at = |x, y: f32| corner + Vec2::new(x, y + first_line(ui) / 2.0 - 13.0);
    let fill = if value != 0.0 { ui.theme.accent } else { ui.theme.text.faded(0.25) };
    ui.rounded(at(0.0, 3.0), Vec2::splat(20.0), 4.0, fill);
    if value != 0.0 {
        ui.line(at(4.0, 13.0), at(9.0, 18.0), 3.0, ui.theme.panel);
        ui.line(at(8.0, 18.0), at(16.0, 8.0), 3.0, ui.theme.panel);
    }
    draw_name(widgets, spec, &row, at(28.0, 13.0));
    let under = corner + Vec2::new(28.0, first_line(ui) + 10.0);
    let height = ui.paragraph(when_off, under, place.size.x - 28.0, SMALL);
    ui.text(source, under + Vec2::Y * height, SMALL.colour(ui.theme.second));
    // A finger cannot hover, so a tap on the name only asks what the switch is for.
    let is_on_box = |tap: Vec2| widgets.on_canvas(tap).x < corner.x + first_line(ui);
    let is_meant = !ui.is_compact || widgets.events.clicked_at.is_some_and(is_on_box);
    let wanted = (row.is_chosen && is_meant).then_some(1.0 - value);
    (Some(row), wanted)
}

fn slider(
    widgets: &mut Widgets,
    place: Place,
    spec: &Spec,
    value: f64,
    stops: [f64; 3],
    unit: &str,
) -> (Option<Widget>, Option<f64>) {
    let Some(row) = widgets.custom(place, true) else { return (None, None) };
    let (ui, place, track) = (widgets.ui, row.place, Track(stops));
    let colour = if value == stops[1] { ui.theme.text } else { ui.theme.accent };
    draw_name(widgets, spec, &row, place.point(0.0, 0.25));
    ui.text(format!("{value} {unit}").trim(), place.point(1.0, 0.25), NAME.right().colour(colour));
    let along = |value| place.point(track.share(value) as f32, 0.74);
    ui.line(place.point(0.0, 0.74), place.point(1.0, 0.74), 4.0, ui.theme.text.faded(0.25));
    ui.line(along(stops[1]) - Vec2::Y * 6.0, along(stops[1]) + Vec2::Y * 6.0, 2.0, ui.theme.text);
    ui.line(along(stops[1]), along(value), 4.0, colour);
    ui.disc(along(value), 7.0, colour);
    widgets.name(&row, &format!("{} {value}", spec.name));
    let nudged = track.nudged(spec, value, row.adjusted);
    let wanted = row.dragged.map(|share| track.value(share.into())).or(nudged);
    (Some(row), wanted)
}

/// The least, usual and most. The usual value lies in the middle, however lopsided the range.
struct Track([f64; 3]);

impl Track {
    fn middle(&self) -> f64 {
        let [least, usual, most] = self.0;
        0.5 + (f64::from(usual >= most) - f64::from(usual <= least)) / 2.0
    }

    fn share(&self, value: f64) -> f64 {
        let ([least, usual, most], middle) = (self.0, self.middle());
        match value.total_cmp(&usual) {
            std::cmp::Ordering::Less => middle * (value - least) / (usual - least),
            std::cmp::Ordering::Equal => middle,
            std::cmp::Ordering::Greater => {
                middle + (1.0 - middle) * (value - usual) / (most - usual)
            }
        }
    }

    /// The nearest value that way which differs, since a whole number takes several nudges.
    fn nudged(&self, spec: &Spec, value: f64, way: i32) -> Option<f64> {
        let shares =
            (1..=(1.0 / NUDGE) as i32).map(|it| self.share(value) + NUDGE * f64::from(it * way));
        let mut values = shares.filter(|_| way != 0).map(|share| self.value(share));
        values.find(|wanted| spec.change_to(*wanted).value() != value)
    }

    /// To three figures. It snaps to the usual value, and to either end.
    fn value(&self, share: f64) -> f64 {
        let ([least, usual, most], middle) = (self.0, self.middle());
        let exact = match share {
            _ if (share - middle).abs() < 0.012 => return usual,
            ..0.012 => return least,
            0.988.. => return most,
            _ if share < middle => least + (usual - least) * share / middle,
            _ => usual + (most - usual) * (share - middle) / (1.0 - middle),
        };
        format!("{exact:.2e}").parse().unwrap_or(exact)
    }
}

#[cfg(test)]
mod tests {
    use super::Track;

    #[test]
    fn a_track_reaches_both_ends_and_the_usual_value_and_shows_what_it_gave() {
        let lopsided = Track([0.0, 2.0, 500.0]);
        assert_eq!(
            [0.0, 0.25, 0.505, 1.0].map(|share| lopsided.value(share)),
            [0.0, 1.0, 2.0, 500.0]
        );
        for track in [lopsided, Track([1.0, 1.0, 9.0]), Track([-3.0, 1.0, 1.0])] {
            for share in [0.0, 0.3, 0.8, 1.0] {
                assert!((track.share(track.value(share)) - share).abs() < 0.01);
            }
        }
    }
}
