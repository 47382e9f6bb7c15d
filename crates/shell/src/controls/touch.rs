//! The on-screen stick and buttons. A stick appears under a finger on the left; a finger on the
//! right looks round.

use macroquad::miniquad::TouchPhase;
use oddmoves_core::glam::Vec2;

use crate::cover::Mouse;
use crate::keymap::Keymap;
use crate::keys::Control;
use crate::ui::{Text, Ui};

/// Sizes here are shares of the window's shorter side.
const STICK_REACH: f32 = 0.11;
const BUTTON_RADIUS: f32 = 0.08;
const SMALL_RADIUS: f32 = 0.06;
/// From the bottom right corner, clear of the meters that games keep there.
const BUTTON_PLACES: [[f32; 2]; 4] = [[0.13, 0.29], [0.33, 0.27], [0.12, 0.48], [0.31, 0.46]];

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
    /// Where the last finger was that worked neither stick nor button. `None` until one is used.
    pub(super) pointed: Option<Vec2>,
}

/// Each button with its centre and radius, in a window or canvas of this size.
fn buttons(keymap: &Keymap, size: Vec2) -> Vec<(Control, Vec2, f32)> {
    let unit = size.min_element();
    let actions = keymap.lettered().enumerate().map(|(index, (control, ..))| {
        // A game that is dragged needs the room under the thumb.
        if keymap.cover.mouse == Mouse::Drag {
            let centre = Vec2::new(0.09 * unit, size.y - (0.3 + 0.14 * index as f32) * unit);
            return (control, centre, SMALL_RADIUS * unit);
        }
        (control, size - Vec2::from(BUTTON_PLACES[index]) * unit, BUTTON_RADIUS * unit)
    });
    actions.collect()
}

/// The button that a finger comes down on. Fingers are blunt, so each reaches past its rim.
fn button_under(keymap: &Keymap, at: Vec2, window: Vec2) -> Option<Control> {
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
        let pointing = self.down.iter().find(|(.., job)| matches!(job, Job::Look | Job::Drag));
        self.pointed = pointing.map(|(_, at, _)| *at).or(self.pointed).or(Some(window / 2.0));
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

    /// `pane` is the size in pixels of what `ui` covers.
    pub fn draw(&self, ui: &Ui, pane: Vec2) {
        let (theme, unit) = (ui.theme, ui.size.min_element());
        for (control, centre, radius) in buttons(ui.keymap, ui.size) {
            let fill = if self.holds(control) { theme.accent } else { theme.panel };
            ui.disc(centre, radius, fill.faded(0.65));
            ui.ring(centre, radius, 3.0, theme.text.faded(0.7));
            let label = ui.keymap.touch_label(control).unwrap_or_default();
            ui.text(label, centre, Text::size((0.8 * radius).round()).centred());
        }
        if ui.cover.mouse != Mouse::Drag {
            let resting = Vec2::new(0.22 * unit, ui.size.y - 0.3 * unit);
            let centre = self.thumb().map_or(resting, |(centre, ..)| centre / pane * ui.size);
            let tilt = self.stick().clamp_length_max(1.0) * Vec2::new(1.0, -1.0);
            ui.disc(centre, STICK_REACH * unit, theme.panel.faded(0.35));
            ui.ring(centre, STICK_REACH * unit, 3.0, theme.text.faded(0.6));
            let knob = centre + tilt * STICK_REACH * unit;
            ui.disc(knob, 0.05 * unit, theme.text.faded(0.8));
            ui.ring(knob, 0.05 * unit, 3.0, theme.panel.faded(0.8));
        }
    }
}
