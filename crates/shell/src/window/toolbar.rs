//! A touch screen's buttons for pause, reset, x-ray and lab.
//!
//! They get a strip of their own beside the game, since any game may put anything anywhere.

use macroquad::miniquad::TouchPhase;
use macroquad::miniquad::window::dpi_scale;
use oddmoves_core::glam::Vec2;

use super::place::Place;
use super::screen::Pane;
use crate::controls::Events;
use crate::keymap::Keymap;
use crate::keys::Control;
use crate::ui::{Text, Ui};

/// In points, which are a browser's pixels.
const THICKNESS: f32 = 50.0;
/// From the top right corner, which no thumb rests near.
const BUTTONS: [Control; 4] = [Control::Pause, Control::Reset, Control::Xray, Control::Lab];

#[derive(Clone, Copy)]
pub(super) struct Toolbar(Pane);

impl Toolbar {
    /// Takes a strip from the top of a tall pane or the right of a wide one, and gives the rest.
    pub fn carve(pane: Pane) -> (Self, Pane) {
        let (Pane { corner, size }, thickness) = (pane, (THICKNESS * dpi_scale()).round());
        if size.y > size.x {
            let rest = Pane::new(corner + Vec2::Y * thickness, size - Vec2::Y * thickness);
            (Self(Pane::new(corner, size.with_y(thickness))), rest)
        } else {
            let rest = Pane::new(corner, size - Vec2::X * thickness);
            (Self(Pane::new(corner + rest.size.with_y(0.0), size.with_x(thickness))), rest)
        }
    }

    /// Each of the game's buttons, with its place in the window's pixels.
    fn buttons(self, keymap: &Keymap) -> impl Iterator<Item = (Control, Place)> {
        let controls: Vec<Control> =
            BUTTONS.into_iter().filter(|it| keymap.controls().contains(it)).collect();
        let (Pane { corner, size: strip }, count) = (self.0, controls.len() as f32);
        let (size, way) = match strip.x > strip.y {
            true => (strip.with_x(strip.x / count), Vec2::NEG_X),
            false => (strip.with_y(strip.x.min(strip.y / count)), Vec2::Y),
        };
        let first = corner + Vec2::X * (strip.x - size.x);
        let place = move |index: usize| Place { corner: first + way * size * index as f32, size };
        controls.into_iter().enumerate().map(move |(index, control)| (control, place(index)))
    }

    pub fn is_tapped(self, control: Control, keymap: &Keymap, events: &Events) -> bool {
        let taps = || events.touches.iter().filter(|touch| touch.phase == TouchPhase::Started);
        self.buttons(keymap)
            .any(|(it, place)| it == control && taps().any(|tap| place.holds(tap.at)))
    }

    /// On the whole window's canvas.
    pub fn draw(self, ui: &Ui) {
        let ui = ui.in_points(1.0);
        ui.rectangle(self.0.corner / dpi_scale(), self.0.size / dpi_scale(), ui.theme.panel);
        for (control, Place { corner, size }) in self.buttons(ui.keymap) {
            let (corner, size) = (corner / dpi_scale() + 3.0, size / dpi_scale() - 6.0);
            ui.rounded(corner, size, 8.0, ui.theme.panel.mix(ui.theme.text, 0.14));
            let label = ui.keymap.touch_label(control).unwrap_or_default();
            ui.text(label, corner + size / 2.0, Text::size(14.0).centred());
        }
    }
}
