//! Every control with its keys and buttons, each of which can be changed.

use oddmoves_core::glam::Vec2;

use super::sheet::{EDGE, FINGERTIP, MARGIN, UNDER_HEADING, back_in_corner, draw_heading};
use super::{Command, Context};
use crate::controls::Events;
use crate::cover::Mouse;
use crate::keymap::{Keymap, Slot};
use crate::keys::{Binding, Control, Key};
use crate::settings::{Edit, MoveKeys};
use crate::ui::{Text, Ui};
use crate::window::menu::Widgets;
use crate::window::place::Place;

/// Seconds in which a second click is part of the first. It is the usual setting on Windows.
const DOUBLE_CLICK: f32 = 0.5;
/// On a phone, the room for a control's name above its cells.
const NAME_HEIGHT: f32 = 24.0;

/// A cell that is waiting for a key.
#[derive(Clone, Copy)]
pub(super) struct Listening {
    slot: Slot,
    seconds: f32,
    /// Why the last press would not do.
    refusal: Option<&'static str>,
}

#[derive(Debug, PartialEq)]
enum Answer {
    NotYet,
    Cancel,
    Bind(Option<Binding>),
}

impl Listening {
    fn to(slot: Slot) -> Self {
        Self { slot, seconds: 0.0, refusal: None }
    }

    /// The left button is the one that works this page, so it counts only on the waiting cell.
    fn hear(&mut self, events: &Events, is_cell_clicked: bool) -> Answer {
        self.seconds += events.seconds;
        let pressed = events.changes.iter().find(|(_, is_down)| *is_down).map(|it| it.0);
        let refusal = match pressed {
            _ if is_cell_clicked && self.seconds < DOUBLE_CLICK => return Answer::NotYet,
            None if events.clicked_at.is_none() => return Answer::NotYet,
            None | Some(Binding::Key(Key::Escape)) => return Answer::Cancel,
            Some(Binding::LeftMouse) if !is_cell_clicked => return Answer::Cancel,
            Some(Binding::Key(Key::Delete)) => return Answer::Bind(None),
            // A gamepad has no Escape, so its buttons cancel in a cell that is not theirs.
            Some(Binding::Pad(_)) if !self.slot.on_pad => return Answer::Cancel,
            Some(new) if new.is_on_pad() != self.slot.on_pad => {
                "That cell is for a gamepad's button."
            }
            Some(new) if new.is_bindable() => return Answer::Bind(Some(new)),
            Some(Binding::Key(Key::F3 | Key::F4 | Key::F5 | Key::F6 | Key::F7)) => {
                "The lab keeps F3 to F7."
            }
            Some(_) => "That key cannot be used.",
        };
        self.refusal = Some(refusal);
        Answer::NotYet
    }
}

/// While a cell is `listening`, the widgets hear only clicks, and `events` go to that cell.
pub(super) fn update(
    widgets: &mut Widgets,
    context: &Context,
    listening: &mut Option<Listening>,
    events: &Events,
) -> Option<Command> {
    let (ui, game) = (widgets.ui, context.entry.name);
    draw_heading(ui, "Controls");
    let waiting = listening.map(|it| it.slot);
    let (command, clicked) = match ui.is_compact {
        true => compact_table(widgets, context, waiting),
        false => table(widgets, context, waiting),
    };
    draw_advice(ui, *listening);
    let Some(cell) = listening else {
        *listening = clicked.map(Listening::to);
        return command;
    };
    let slot = cell.slot;
    match cell.hear(events, clicked == Some(slot)) {
        Answer::NotYet => None,
        Answer::Cancel => {
            *listening = clicked.filter(|other| *other != slot).map(Listening::to);
            command
        }
        Answer::Bind(new) => {
            *listening = None;
            Some(Command::Change(Edit::Bind { game, controls: ui.keymap.rebound(slot, new) }))
        }
    }
}

/// Gives the command that was chosen, and the cell.
fn table(
    widgets: &mut Widgets,
    context: &Context,
    waiting: Option<Slot>,
) -> (Option<Command>, Option<Slot>) {
    let (ui, top) = (widgets.ui, Place::new(400.0, 48.0, 120.0, 36.0));
    let back = widgets.button(top, "Back").then_some(Command::Back);
    let wide = Place { size: Vec2::new(246.0, 36.0), ..top.cell(1, 0) };
    let change = whole_keyboard(widgets, context, [wide, top.cell(3, 0)]);

    let (first, mut clicked) = (Place::new(400.0, 146.0, 120.0, 33.0), None);
    draw_column_names(ui, first, 126.0, 17.0);
    for (row, control) in ui.keymap.controls().into_iter().enumerate() {
        let at = Vec2::new(MARGIN, first.cell(0, row).point(0.0, 0.5).y);
        ui.text_within(&describe(ui.keymap, control), at, 320.0, Text::size(19.0));
        clicked = cells(widgets, first.cell(0, row), control, waiting).or(clicked);
    }
    (change.or(back), clicked)
}

fn compact_table(
    widgets: &mut Widgets,
    context: &Context,
    waiting: Option<Slot>,
) -> (Option<Command>, Option<Slot>) {
    let (ui, mut change, mut clicked) = (widgets.ui, None, None);
    let (top, advice) = (UNDER_HEADING + NAME_HEIGHT, if ui.is_upright() { 66.0 } else { 44.0 });
    let list = Place::new(EDGE, top, ui.size.x - 2.0 * EDGE, ui.size.y - top - advice);
    let row = |below: f32| Place::new(EDGE, top + below, list.size.x, FINGERTIP);
    draw_column_names(ui, row(0.0).divided(4), UNDER_HEADING + 10.0, 14.0);
    widgets.list(list, |widgets| {
        let mut below = 0.0;
        for control in ui.keymap.controls() {
            let both = Place { size: list.size.with_y(NAME_HEIGHT + FINGERTIP), ..row(below) };
            if let Some(shown) = widgets.scrolled(both) {
                let at = shown.corner + Vec2::Y * NAME_HEIGHT / 2.0;
                ui.text_within(&describe(ui.keymap, control), at, list.size.x, Text::size(15.0));
            }
            clicked =
                cells(widgets, row(below + NAME_HEIGHT).divided(4), control, waiting).or(clicked);
            below += both.size.y + 4.0;
        }
        let half = row(below + 12.0).divided(2);
        change = whole_keyboard(widgets, context, [half, half.cell(1, 0)]);
    });
    (back_in_corner(widgets).or(change), clicked)
}

/// The two buttons that change every key at once.
fn whole_keyboard(widgets: &mut Widgets, context: &Context, places: [Place; 2]) -> Option<Command> {
    let (label, other) = match context.saves.settings.move_keys {
        MoveKeys::Wasd => ("Keyboard: WASD", "zqsd"),
        MoveKeys::Zqsd => ("Keyboard: ZQSD", "wasd"),
    };
    let layout = widgets.button(places[0], label).then(|| Edit::Set("move_keys", other.into()));
    let reset = widgets
        .button(places[1], "Reset all")
        .then_some(Edit::ResetControls { game: context.entry.name });
    layout.or(reset).map(Command::Change)
}

fn cells(
    widgets: &mut Widgets,
    first: Place,
    control: Control,
    waiting: Option<Slot>,
) -> Option<Slot> {
    let keymap = widgets.ui.keymap;
    (0..4).fold(None, |clicked, column| {
        let slot = Slot { control, on_pad: column >= 2, index: column % 2 };
        let label = match keymap.get(slot) {
            _ if waiting == Some(slot) => "Press one…".into(),
            binding => binding.map(|it| keymap.label(it)).unwrap_or_default(),
        };
        widgets.button(first.cell(column, 0), &label).then_some(slot).or(clicked)
    })
}

fn draw_column_names(ui: &Ui, first: Place, y: f32, size: f32) {
    for (column, name) in [(0, "Keys and mouse"), (2, "Gamepad")] {
        let at = first.cell(column, 0).point(1.0, 0.0).with_y(y);
        ui.text(name, at, Text::size(size).centred().colour(ui.theme.second));
    }
}

fn draw_advice(ui: &Ui, listening: Option<Listening>) {
    let advice = match (listening, ui.cover.mouse) {
        (Some(Listening { refusal: Some(why), .. }), _) => format!("{why} Press another; Esc cancels."),
        (Some(_), _) => "Press a key or button, or click this cell. One in use is swapped. Delete leaves none; Esc cancels.".into(),
        (None, Mouse::Look) => format!("{}. Look round by mouse or right stick.", ui.cover.moving),
        (None, _) => format!("{}.", ui.cover.moving),
    };
    let (at, width) = match ui.is_compact {
        true => (
            Vec2::new(EDGE, ui.size.y - if ui.is_upright() { 34.0 } else { 22.0 }),
            ui.size.x - 2.0 * EDGE,
        ),
        false => (Vec2::new(MARGIN, 690.0), 860.0),
    };
    ui.text_within(&advice, at, width, Text::size(17.0).colour(ui.theme.accent));
}

fn describe(keymap: &Keymap, control: Control) -> String {
    let action = keymap.cover.actions.iter().find(|action| control == action.button.into());
    match (action, control) {
        (Some(action), _) => action.does.into(),
        (None, Control::Forward) if keymap.cover.mouse == Mouse::Drag => "Up".into(),
        (None, Control::Back) if keymap.cover.mouse == Mouse::Drag => "Down".into(),
        (None, Control::Pause) => "Pause, as Esc does".into(),
        (None, Control::Xray) => "X-ray: see how it works".into(),
        (None, Control::Lab) => "Lab: change how it works".into(),
        (None, _) => format!("{control:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SLOT: Slot = Slot { control: Control::Forward, on_pad: false, index: 0 };

    fn press(binding: Binding, seconds: f32) -> Events {
        let clicked_at = (binding == Binding::LeftMouse).then_some(Vec2::ZERO);
        Events { seconds, changes: vec![(binding, true)], clicked_at, ..Events::default() }
    }

    #[test]
    fn the_left_button_is_bound_only_by_a_fresh_click_on_the_cell() {
        let hear = |seconds, on_cell| {
            Listening::to(SLOT).hear(&press(Binding::LeftMouse, seconds), on_cell)
        };
        assert_eq!(hear(0.2, true), Answer::NotYet);
        assert_eq!([hear(0.2, false), hear(2.0, false)], [Answer::Cancel, Answer::Cancel]);
        assert_eq!(hear(2.0, true), Answer::Bind(Some(Binding::LeftMouse)));
    }

    #[test]
    fn a_key_that_will_not_do_is_explained_and_the_next_one_is_taken() {
        for key in [Key::F5, Key::Unknown] {
            let mut cell = Listening::to(SLOT);
            assert_eq!(cell.hear(&press(Binding::Key(key), 0.0), false), Answer::NotYet);
            assert!(cell.refusal.is_some());
            let slash = Binding::Key(Key::Slash);
            assert_eq!(cell.hear(&press(slash, 0.0), false), Answer::Bind(Some(slash)));
        }
    }
}
