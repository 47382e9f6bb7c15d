//! The lab: every tuning value and trick switch, the controls of time, and plots, beside the game.

mod plots;
mod rows;

use std::io;
use std::path::{Path, PathBuf};

use macroquad::miniquad::window::dpi_scale;
use oddmoves_core::glam::Vec2;
use oddmoves_core::tuning::{self, Change};

use self::plots::Plots;
use super::command::Command;
use super::free_camera::FreeCamera;
use super::menu::{Menu, Widgets};
use super::place::Place;
use super::play::{Play, Transport};
use super::screen::{Pane, hand_zoom};
use crate::controls::Events;
use crate::cover::Mouse;
use crate::entry::Entry;
use crate::keys::Key;
use crate::saves::write_whole;
use crate::ui::{LEAST_CANVAS, Text, Ui};

/// In canvas units.
const PANEL_WIDTH: f32 = 400.0;
const PLOTS_HEIGHT: f32 = 116.0;
const HELP_HEIGHT: f32 = 84.0;

pub(super) const TRANSPORT_KEYS: [(Key, Transport); 5] = [
    (Key::F3, Transport::Pause),
    (Key::F4, Transport::Step),
    (Key::F5, Transport::Speed),
    (Key::F6, Transport::Rewind),
    (Key::F7, Transport::Camera),
];

/// Hands the keys from the game to the panel, and back.
const FOCUS_KEY: Key = Key::F8;

#[derive(Default)]
pub(super) struct Lab {
    pub is_open: bool,
    /// Whether the keys work the panel, and not the game.
    pub has_keys: bool,
    pub plots: Plots,
    pub menu: Menu,
    /// The file that it has made, and so may write over.
    saved_as: Option<PathBuf>,
}

impl Lab {
    /// What is left of the window for the game.
    pub fn game_pane(window: Pane) -> Pane {
        if let Some(zoom) = hand_zoom() {
            let panel = compact_panel(window.size / dpi_scale() / zoom).corner * zoom * dpi_scale();
            let is_below = panel.x == 0.0;
            return Pane::new(
                Vec2::ZERO,
                if is_below { window.size.with_y(panel.y) } else { window.size.with_x(panel.x) }
                    .ceil(),
            );
        }
        let scale = (window.size / LEAST_CANVAS).min_element();
        Pane::new(Vec2::ZERO, (window.size - Vec2::new(PANEL_WIDTH, PLOTS_HEIGHT) * scale).ceil())
    }

    /// The keys go on playing the game, until the panel is given them.
    pub fn update(
        &mut self,
        ui: &Ui,
        events: &Events,
        entry: Entry,
        changes: &[Change],
        play: &Play,
    ) -> Option<Command> {
        let ui = &ui.compact().unwrap_or_else(|| ui.at_usual_scale());
        let usual = Place::new(ui.size.x - PANEL_WIDTH, 0.0, PANEL_WIDTH, ui.size.y);
        let panel = if ui.is_compact { compact_panel(ui.size) } else { usual };
        ui.rectangle(panel.corner, panel.size, ui.theme.panel);
        if !ui.is_compact {
            let strip = Place::new(0.0, ui.size.y - PLOTS_HEIGHT, panel.corner.x, PLOTS_HEIGHT);
            ui.rectangle(strip.corner, strip.size, ui.theme.panel);
            self.plots.draw(ui, strip);
        }

        let nav = if self.has_keys { events.nav.clone() } else { Vec::new() };
        self.has_keys ^= events.key(FOCUS_KEY);
        let events = Events { nav, ..events.clone() };
        let widgets = &mut self.menu.begin(ui, &events);
        let pressed = buttons(widgets, panel, play);
        let (above, below) = if ui.is_compact { (104.0, 62.0) } else { (128.0, HELP_HEIGHT) };
        let (left, top) = (panel.corner.x + 14.0, panel.corner.y + above);
        let list = Place::new(left, top, panel.size.x - 32.0, ui.size.y - top - below - 8.0);
        let (changed, help) = rows::update(widgets, list, entry, changes, play);
        let at = Vec2::new(left, ui.size.y - below);
        ui.line(at, at + list.size.with_y(0.0), 1.0, ui.theme.text.faded(0.3));
        let usual = match ui.cover.mouse {
            mouse if play.camera.is_on => FreeCamera::advice(mouse),
            _ if ui.is_compact => "Tap a name to learn what it does. Slide sideways to change it.",
            _ if self.has_keys => "The arrows and Enter work the lab. F8 gives the keys back.",
            Mouse::Look => {
                "The keys still play; F8 gives them to the lab. Drag the picture to look."
            }
            _ => "The keys still play; F8 gives them to the lab. Point at a row to read about it.",
        };
        ui.paragraph(
            &help.unwrap_or(usual.into()),
            at + Vec2::Y * 16.0,
            list.size.x,
            Text::size(14.0),
        );
        if self.has_keys {
            ui.rectangle(panel.corner, panel.size.with_x(4.0), ui.theme.accent);
        }
        pressed.or(changed)
    }

    /// Writes a tuning file in the current folder, never over one that was there before.
    pub fn save(&mut self, entry: Entry, changes: &[Change]) -> io::Result<&Path> {
        let path = self.saved_as.get_or_insert_with(|| {
            let numbered = (2..).map(|count| format!("{}-tuning-{count}.toml", entry.name));
            let mut names = [format!("{}-tuning.toml", entry.name)].into_iter().chain(numbered);
            names.find(|name| !Path::new(name).exists()).unwrap_or_default().into()
        });
        write_whole(path, (tuning::listing(entry.specs, changes) + "\n").as_bytes())?;
        Ok(path)
    }
}

/// On a phone it takes the lower part of an upright screen, or the right of a sideways one.
fn compact_panel(canvas: Vec2) -> Place {
    let corner = match canvas.y > canvas.x {
        true => Vec2::Y * (canvas.y * 0.36).round(),
        false => Vec2::X * (canvas.x - 330.0).max(canvas.x * 0.3).round(),
    };
    Place { corner, size: canvas - corner }
}

fn buttons(widgets: &mut Widgets, panel: Place, play: &Play) -> Option<Command> {
    let ui = widgets.ui;
    let (left, mut chosen) = (panel.corner.x + 14.0, None);
    let (first, second) = if ui.is_compact {
        let row = Place { corner: panel.corner + 6.0, size: Vec2::new(panel.size.x - 12.0, 44.0) };
        (row.divided(5), row.cell(0, 1).divided(5))
    } else {
        ui.text("LAB", Vec2::new(left, 28.0), Text::size(30.0).loud().colour(ui.theme.accent));
        (Place::new(left + 64.0, 12.0, 56.4, 32.0), Place::new(left, 56.0, 69.2, 32.0))
    };
    let actions = [
        ("Restart", Command::Retry),
        ("Reset", Command::ResetLab),
        ("Save", Command::SaveTuning),
        ("Share", Command::Share),
        ("Close", Command::ToggleLab),
    ];
    for (column, (label, command)) in actions.into_iter().enumerate() {
        chosen = widgets.button(first.cell(column, 0), label).then_some(command).or(chosen);
    }
    let speed = format!("{}×", play.speed());
    let camera = if play.camera.is_on { "Follow" } else { "Fly" };
    let labels = [if play.is_paused { "Play" } else { "Pause" }, "Step", &speed, "Rewind", camera];
    for (column, (label, (key, transport))) in labels.into_iter().zip(TRANSPORT_KEYS).enumerate() {
        let place = second.cell(column, 0);
        if !ui.is_compact {
            ui.text(&format!("{key:?}"), place.point(0.5, 1.4), Text::size(13.0).centred());
        }
        chosen = widgets.button(place, label).then_some(Command::Transport(transport)).or(chosen);
    }
    chosen
}
