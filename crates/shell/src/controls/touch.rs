//! The on-screen stick and buttons. A stick appears under a finger on the left; a finger on the
//! right looks round.

use macroquad::miniquad::TouchPhase;
use oddmoves_core::glam::Vec2;

use super::{Control, Keymap};
use crate::Mouse;
use crate::ui::{Text, Ui};

/// Sizes here are shares of the window's shorter side.
const STICK_REACH: f32 = 0.11;
const BUTTON_RADIUS: f32 = 0.075;
/// From the bottom right corner, clear of the meters that games keep there.
const BUTTON_PLACES: [[f32; 2]; 5] =
    [[0.13, 0.27], [0.31, 0.22], [0.12, 0.45], [0.29, 0.40], [0.11, 0.63]];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    pub phase: TouchPhase,
    pub id: u64,
    pub at: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Stick { centre: Vec2, reach: f32 },
    Press(Control),
    Look,
    Drag,
}

#[derive(Default)]
pub(crate) struct Fingers {
    /// Each with its id and place.
    down: Vec<(u64, Vec2, Job)>,
    swipe: Vec2,
}

/// What is written on a control's button, and so in prompts.
pub(crate) fn label(keymap: &Keymap, control: Control) -> Option<&'static str> {
    let index = keymap.cover.actions.iter().position(|action| control == action.button.into());
    match control {
        Control::Pause => Some("II"),
        _ if keymap.cover.mouse == Mouse::Drag => None,
        _ => ["A", "B", "C", "D", "E"].get(index?).copied(),
    }
}

/// Each button with its centre and radius, in a window or canvas of this size.
fn buttons(keymap: &Keymap, size: Vec2) -> Vec<(Control, Vec2, f32)> {
    let unit = size.min_element();
    let actions = keymap.cover.actions.iter().zip(BUTTON_PLACES).map(|(action, place)| {
        (action.button.into(), size - Vec2::from(place) * unit, BUTTON_RADIUS * unit)
    });
    let pause = (Control::Pause, Vec2::new(size.x / 2.0 + 0.21 * unit, 0.06 * unit), 0.045 * unit);
    actions.chain([pause]).filter(|(control, ..)| label(keymap, *control).is_some()).collect()
}

/// The button that a finger comes down on. Fingers are blunt, so each reaches past its rim.
pub(crate) fn button_under(keymap: &Keymap, at: Vec2, window: Vec2) -> Option<Control> {
    let mut buttons = buttons(keymap, window).into_iter();
    buttons.find(|(_, centre, radius)| at.distance(*centre) < radius * 1.2).map(|button| button.0)
}

impl Fingers {
    pub(super) fn notice(&mut self, Touch { phase, id, at }: Touch, keymap: &Keymap, window: Vec2) {
        match phase {
            TouchPhase::Started => {
                let job = match button_under(keymap, at, window) {
                    Some(control) => Job::Press(control),
                    None if keymap.cover.mouse == Mouse::Drag => Job::Drag,
                    None if at.x > window.x / 2.0 => Job::Look,
                    None => Job::Stick { centre: at, reach: STICK_REACH * window.min_element() },
                };
                self.down.retain(|finger| finger.0 != id);
                self.down.push((id, at, job));
            }
            TouchPhase::Moved => {
                if let Some((_, from, job)) = self.down.iter_mut().find(|finger| finger.0 == id) {
                    // A thumb can hold a button and aim at once.
                    if matches!(job, Job::Look | Job::Press(_)) {
                        self.swipe += at - *from;
                    }
                    *from = at;
                }
            }
            TouchPhase::Ended | TouchPhase::Cancelled => self.down.retain(|finger| finger.0 != id),
        }
    }

    pub(super) fn holds(&self, control: Control) -> bool {
        self.down.iter().any(|(.., job)| *job == Job::Press(control))
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.down.iter().any(|(.., job)| *job == Job::Drag)
    }

    /// Each axis reaches 1 by itself, so that full steering leaves full throttle.
    pub(super) fn stick(&self) -> Vec2 {
        let tilt = self.thumb().map(|(centre, at, reach)| (at - centre) / reach);
        let tilt = tilt.filter(|tilt| tilt.length() > 0.15).unwrap_or_default();
        tilt.clamp(Vec2::NEG_ONE, Vec2::ONE) * Vec2::new(1.0, -1.0)
    }

    pub(super) fn take_swipe(&mut self) -> Vec2 {
        std::mem::take(&mut self.swipe)
    }

    fn thumb(&self) -> Option<(Vec2, Vec2, f32)> {
        self.down.iter().find_map(|(_, at, job)| match job {
            Job::Stick { centre, reach } => Some((*centre, *at, *reach)),
            _ => None,
        })
    }

    pub fn draw(&self, ui: &Ui) {
        let (theme, unit) = (ui.theme, ui.size.min_element());
        for (control, centre, radius) in buttons(ui.keymap, ui.size) {
            let fill = if self.holds(control) { theme.accent } else { theme.panel };
            ui.disc(centre, radius, fill.faded(0.55));
            ui.ring(centre, radius, 3.0, theme.text.faded(0.7));
            let label = label(ui.keymap, control).unwrap_or_default();
            ui.text(label, centre, Text::size(radius * 0.8).centred());
        }
        if ui.cover.mouse != Mouse::Drag {
            let resting = Vec2::new(0.22 * unit, ui.size.y - 0.3 * unit);
            let centre = self.thumb().map_or(resting, |(centre, ..)| centre / ui.scale);
            let tilt = self.stick().clamp_length_max(1.0) * Vec2::new(1.0, -1.0);
            ui.disc(centre, STICK_REACH * unit, theme.panel.faded(0.35));
            ui.ring(centre, STICK_REACH * unit, 3.0, theme.text.faded(0.6));
            ui.disc(centre + tilt * STICK_REACH * unit, 0.05 * unit, theme.text.faded(0.7));
        }
    }
}
