//! Every control with its keys and buttons, each of which can be changed.

use oddmoves_core::glam::Vec2;

use super::{Command, Context, MARGIN, draw_heading};
use crate::controls::Events;
use crate::cover::Mouse;
use crate::keymap::{Keymap, Slot};
use crate::keys::{Binding, Control, Key};
use crate::settings::{Edit, MoveKeys};
use crate::ui::Text;
use crate::window::menu::{Place, Widgets};

/// While a cell is `listening`, the widgets hear nothing and `events` go to that cell.
pub(super) fn update(
    widgets: &mut Widgets,
    context: &Context,
    listening: &mut Option<Slot>,
    events: &Events,
) -> Option<Command> {
    draw_heading(widgets, "Controls");
    let (ui, keymap, game) = (widgets.ui, widgets.ui.keymap, context.entry.name);
    let mut edit = None;
    if let Some(slot) = *listening
        && let Some(answer) = answer(slot, events)
    {
        edit = answer.map(|new| Edit::Bind { game, controls: keymap.rebound(slot, new) });
        *listening = None;
    }

    let top = Place::new(400.0, 48.0, 120.0, 36.0);
    let leaves = widgets.button(top, "Back");
    let layout = context.saves.settings.move_keys as usize;
    let wide = Place { size: Vec2::new(246.0, 36.0), ..top.cell(1, 0) };
    if widgets.button(wide, ["Keyboard: WASD", "Keyboard: ZQSD"][layout]) {
        let other = if layout == MoveKeys::Wasd as usize { "zqsd" } else { "wasd" };
        edit = Some(Edit::Set("move_keys", other.into()));
    }
    if widgets.button(top.cell(3, 0), "Reset all") {
        edit = Some(Edit::ResetControls { game });
    }

    let (first, small) = (Place::new(400.0, 146.0, 120.0, 33.0), Text::size(17.0));
    for (column, heading) in [(0, "Keys and mouse"), (2, "Gamepad")] {
        let at = first.cell(column, 0).point(1.0, -0.6);
        ui.text(heading, at, small.centred().colour(ui.theme.second));
    }
    for (row, control) in keymap.controls().into_iter().enumerate() {
        let at = Vec2::new(MARGIN, first.cell(0, row).point(0.0, 0.5).y);
        ui.text_within(&describe(keymap, control), at, 320.0, Text::size(19.0));
        for column in 0..4 {
            let slot = Slot { control, on_pad: column >= 2, index: column % 2 };
            let label = match keymap.get(slot) {
                _ if *listening == Some(slot) => "Press one…".into(),
                binding => binding.map(Binding::label).unwrap_or_default(),
            };
            if widgets.button(first.cell(column, row), &label) {
                *listening = Some(slot);
            }
        }
    }
    let advice = match (listening, ui.cover.mouse) {
        (Some(_), _) => {
            "Press the new key or button; one in use is swapped. Delete leaves none; Esc cancels."
                .into()
        }
        (None, Mouse::Look) => format!("{}. Look round by mouse or right stick.", ui.cover.moving),
        (None, _) => format!("{}.", ui.cover.moving),
    };
    ui.text_within(&advice, Vec2::new(MARGIN, 690.0), 830.0, small.colour(ui.theme.accent));
    edit.map(Command::Change).or(leaves.then_some(Command::Back))
}

/// `None` while nothing is pressed; then `None` to cancel, or what the slot is to hold.
fn answer(slot: Slot, events: &Events) -> Option<Option<Option<Binding>>> {
    let pressed = events.changes.iter().find(|(_, is_down)| *is_down);
    Some(match pressed.map(|(binding, _)| *binding) {
        None => return events.clicked_at.map(|_| None),
        Some(Binding::Key(Key::Delete)) => Some(None),
        Some(new) => (new.is_bindable() && new.is_on_pad() == slot.on_pad).then_some(Some(new)),
    })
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
