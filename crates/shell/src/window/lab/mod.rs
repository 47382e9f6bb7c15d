//! The lab: every tuning value and trick switch, the controls of time, and plots, beside the game.

mod plots;
mod rows;

use std::io;
use std::path::{Path, PathBuf};

use oddmoves_core::glam::Vec2;
use oddmoves_core::tuning::{self, Change, Spec};

use self::plots::Plots;
use super::command::Command;
use super::free_camera::FreeCamera;
use super::menu::{Menu, Place, Widgets};
use super::play::{Play, Transport};
use super::screen::Pane;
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

#[derive(Default)]
pub(super) struct Lab {
    pub is_open: bool,
    pub plots: Plots,
    menu: Menu,
    /// The file that it has made, and so may write over.
    saved_as: Option<PathBuf>,
}

impl Lab {
    /// What is left of the window for the game.
    pub fn game_pane(window: Pane) -> Pane {
        let scale = (window.size / LEAST_CANVAS).min_element();
        Pane::new(Vec2::ZERO, (window.size - Vec2::new(PANEL_WIDTH, PLOTS_HEIGHT) * scale).ceil())
    }

    /// The keys go on playing the game, so only the mouse or a finger works the panel.
    pub fn update(
        &mut self,
        ui: &Ui,
        events: &Events,
        specs: &'static [Spec],
        changes: &[Change],
        play: &Play,
    ) -> Option<Command> {
        let ui = &ui.at_usual_scale();
        let panel = Place::new(ui.size.x - PANEL_WIDTH, 0.0, PANEL_WIDTH, ui.size.y);
        let strip = Place::new(0.0, ui.size.y - PLOTS_HEIGHT, panel.corner.x, PLOTS_HEIGHT);
        for place in [panel, strip] {
            ui.rectangle(place.corner, place.size, ui.theme.panel);
        }
        self.plots.draw(ui, strip);

        let pointing = Events { nav: Vec::new(), ..events.clone() };
        let widgets = &mut self.menu.begin(ui, &pointing);
        let left = panel.corner.x + 14.0;
        let pressed = buttons(widgets, left, play);
        let list = Place::new(left, 128.0, PANEL_WIDTH - 32.0, ui.size.y - 136.0 - HELP_HEIGHT);
        let (changed, help) = rows::update(widgets, list, specs, changes, play);
        let at = Vec2::new(left, ui.size.y - HELP_HEIGHT);
        ui.line(at, at + list.size.with_y(0.0), 1.0, ui.theme.text.faded(0.3));
        let usual = match ui.cover.mouse {
            mouse if play.camera.is_on => FreeCamera::advice(mouse),
            Mouse::Look => "The keys still play. Drag on the picture to look round.",
            _ => "The keys still play. Point at a row to learn what it does.",
        };
        ui.paragraph(
            &help.unwrap_or(usual.into()),
            at + Vec2::Y * 16.0,
            list.size.x,
            Text::size(14.0),
        );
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

fn buttons(widgets: &mut Widgets, left: f32, play: &Play) -> Option<Command> {
    let ui = widgets.ui;
    ui.text("LAB", Vec2::new(left, 28.0), Text::size(30.0).loud().colour(ui.theme.accent));
    let (first, mut chosen) = (Place::new(left + 76.0, 12.0, 69.0, 32.0), None);
    let actions = [
        ("Restart", Command::Retry),
        ("Reset", Command::Tune(Vec::new())),
        ("Save", Command::SaveTuning),
        ("Close", Command::ToggleLab),
    ];
    for (column, (label, command)) in actions.into_iter().enumerate() {
        chosen = widgets.button(first.cell(column, 0), label).then_some(command).or(chosen);
    }
    let (first, speed) = (Place::new(left, 56.0, 69.2, 32.0), format!("{}×", play.speed()));
    let camera = if play.camera.is_on { "Follow" } else { "Fly" };
    let labels = [if play.is_paused { "Play" } else { "Pause" }, "Step", &speed, "Rewind", camera];
    for (column, (label, (key, transport))) in labels.into_iter().zip(TRANSPORT_KEYS).enumerate() {
        let place = first.cell(column, 0);
        ui.text(&format!("{key:?}"), place.point(0.5, 1.4), Text::size(13.0).centred());
        chosen = widgets.button(place, label).then_some(Command::Transport(transport)).or(chosen);
    }
    chosen
}
