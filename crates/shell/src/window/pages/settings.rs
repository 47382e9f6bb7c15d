//! The settings, which all the games share.

use oddmoves_core::level::Count;

use super::sheet::{Sheet, back_in_corner, draw_heading};
use super::{Command, Context};
use crate::settings::{Edit, Settings};
use crate::window::menu::Widgets;

enum Value {
    Percent {
        now: u32,
        least: u32,
        most: u32,
        step: u32,
    },
    Flag(bool, [&'static str; 2]),
    /// Which one, and each as the file writes it.
    OneOf(usize, &'static [&'static str]),
}

/// Each one's key in the file, label, explanation and value.
#[rustfmt::skip]
fn rows(now: &Settings) -> [(&'static str, &'static str, &'static str, Value); 16] {
    let flag = |is_on| Value::Flag(is_on, ["Off", "On"]);
    [
        ("volume", "Volume", "Everything that you hear.", percent(now.volume, 10)),
        ("music_volume", "Music", "The music alone.", percent(now.music_volume, 10)),
        ("effects_volume", "Effects", "Everything but the music.", percent(now.effects_volume, 10)),
        ("sensitivity", "Sensitivity", "How far the mouse, the right stick or a swipe turns the view.", percent(now.sensitivity, 10)),
        ("invert_y", "Invert Y", "Where you look round, pushing forward looks down.", flag(now.invert_y)),
        ("field_of_view", "Field of view", "Against what each game would choose.", percent(now.field_of_view, 5)),
        ("fullscreen", "Fullscreen", "Fill the screen.", flag(now.fullscreen)),
        ("quality", "Quality", "High has soft shadows, bloom and smooth edges. Auto gives them up if frames are slow.", Value::OneOf(now.quality as usize, &["auto", "low", "high"])),
        ("interface_scale", "Interface scale", "The size of text and meters.", percent(now.interface_scale, 10)),
        ("reduced_motion", "Reduced motion", "No camera shake, and no rush of the view at speed.", flag(now.reduced_motion)),
        ("game_speed", "Game speed", "An assist: slows the whole game. Your time is marked, and nothing is withheld.", percent(now.game_speed, 10)),
        ("no_failing", "No failing", "An assist: from your next run, nothing that you need runs out. Your time is marked, and nothing is withheld.", flag(now.no_failing)),
        ("skipping", "Skipping", "An assist: the pause menu offers to skip the level, even the last.", flag(now.skipping)),
        ("open_everything", "Open everything", "Every level and everything to wear, whatever you have earned.", flag(now.open_everything)),
        ("toggle_held", "Held actions", "With Toggle, one press takes hold and the next lets go.", Value::Flag(now.toggle_held, ["Hold", "Toggle"])),
        ("ghosts", "Ghosts", "Race your best run.", flag(now.ghosts)),
    ]
}

fn percent<const MIN: u32, const MAX: u32>(now: Count<MIN, MAX>, step: u32) -> Value {
    Value::Percent { now: now.0, least: MIN, most: MAX, step }
}

impl Value {
    fn label(&self) -> String {
        match *self {
            Self::Percent { now, .. } => format!("{now}%"),
            Self::Flag(is_on, labels) => labels[usize::from(is_on)].into(),
            Self::OneOf(index, names) => names[index][..1].to_uppercase() + &names[index][1..],
        }
    }

    fn stepped(&self, by: i32) -> toml_edit::Value {
        match *self {
            Self::Percent { now, least, most, step } => {
                i64::from(now.saturating_add_signed(by * step as i32).clamp(least, most)).into()
            }
            Self::Flag(is_on, _) => (!is_on).into(),
            Self::OneOf(index, names) => {
                names[(index as i32 + by).rem_euclid(names.len() as i32) as usize].into()
            }
        }
    }
}

pub(super) fn update(widgets: &mut Widgets, context: &Context) -> Option<Command> {
    draw_heading(widgets.ui, "Settings");
    let (ui, rows, mut chosen) = (widgets.ui, rows(&context.saves.settings), None);
    let sheet = Sheet::new(ui, 480.0, 210.0);
    let first = sheet.first_row;
    widgets.list(sheet.list, |widgets| {
        for (row, (key, label, _, value)) in rows.iter().enumerate() {
            let step = widgets.stepper(first.cell(0, row), label, &value.label());
            if step != 0 {
                chosen = Some(Command::Change(Edit::Set(key, value.stepped(step))));
            }
        }
        if !ui.is_compact && widgets.item(first.cell(0, rows.len()), "Back") {
            chosen = Some(Command::Back);
        }
    });
    if let Some((_, label, about, _)) = rows.get(widgets.selected()) {
        sheet.draw_card(ui, label, about, "");
    }
    back_in_corner(widgets).or(chosen)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_changes_its_own_setting_to_something_that_reads_back() {
        let usual = rows(&Settings::default());
        for (index, (key, .., value)) in usual.iter().enumerate() {
            let text = format!("{key} = {}", value.stepped(-1));
            let after = rows(&Settings::parse("settings", &text).unwrap());
            let changed =
                (0..usual.len()).filter(|row| usual[*row].3.label() != after[*row].3.label());
            assert_eq!(changed.collect::<Vec<_>>(), [index], "{text}");
        }
    }
}
