//! Putting a frame's picture together: the game, its twin, the HUD, and a page or the lab.

use oddmoves_core::glam::{Mat4, Vec2};
use oddmoves_core::{DT, Measure, Score, Status};

use super::app::App;
use super::commands::Command;
use super::lab::Lab;
use super::pages::{self, Context, Page};
use super::scoreboard;
use super::screen::Pane;
use crate::Mouse;
use crate::controls::{Device, Events};
use crate::session::Session;
use crate::ui::{Text, Ui, Xray};

impl App {
    /// Draws everything, and gives what was chosen on it.
    pub fn draw(&mut self, events: &Events) -> Option<Command> {
        self.screen.begin_frame(self.governor.detail());
        let pane = self.game_pane();
        if self.play.twin.is_some() {
            let [left, right] = pane.halves();
            self.draw_game(left, false);
            self.draw_game(right, true);
        } else {
            self.draw_game(pane, false);
        }

        let (keymap, device) = (&self.controls.keymap, self.devices.last_used);
        let is_playing = self.pages.page == Page::Playing;
        if is_playing && device == Device::Touch {
            let ui = self.screen.canvas(pane, keymap, device, &self.saves.settings);
            self.controls.fingers.draw(&ui, pane.size);
        }
        let has_lab = self.has_lab();
        let ui = self.screen.canvas(Pane::window(), keymap, device, &self.saves.settings);
        let chosen = if has_lab {
            self.lab.update(&ui, events, self.entry.specs, &self.setup.changes, &self.play)
        } else if is_playing {
            None
        } else {
            let (shelf, saves, results) = (&self.shelf, &self.saves, self.results.as_ref());
            let context = Context { entry: self.entry, shelf, saves, play: &self.play, results };
            self.pages.update(&ui, &context, events)
        };
        self.notices.draw(&self.screen.canvas(pane, keymap, device, &self.saves.settings));
        chosen
    }

    pub fn has_lab(&self) -> bool {
        self.lab.is_open && self.pages.page == Page::Playing
    }

    pub fn game_pane(&self) -> Pane {
        if self.has_lab() { Lab::game_pane(Pane::window()) } else { Pane::window() }
    }

    fn draw_game(&mut self, pane: Pane, is_twin: bool) {
        let world_to_clip = self.draw_scene(pane, is_twin);
        if !matches!(self.pages.page, Page::Playing | Page::Watching) {
            return;
        }
        let (play, keymap) = (&self.play, &self.controls.keymap);
        let mut ui = self.screen.canvas(pane, keymap, self.devices.last_used, &self.saves.settings);
        (ui.time, ui.world_to_clip) = (play.session.ticks() as f32 * DT, world_to_clip);
        ui.has_prompts = !play.is_watching();
        let twin = play.twin.as_ref();
        let session = twin.filter(|_| is_twin).map_or(&play.session, |twin| &twin.session);
        self.draw_hud(&ui, session.as_ref());
        if play.is_waiting {
            pages::draw_ready(&ui, &play.setup.level);
        }
        if let Some(twin) = twin {
            let is_on = !is_twin && twin.switch.value_after(&self.setup.changes) != 0.0;
            draw_caption(
                &ui,
                &format!("{} {}", twin.switch.name, if is_on { "on" } else { "off" }),
            );
        }
    }

    fn draw_scene(&mut self, pane: Pane, is_twin: bool) -> Mat4 {
        let is_live = self.steers_the_look() && self.play.session.status() == Status::Playing;
        let (look, settings) = (is_live.then_some(self.controls.look), &self.saves.settings);
        let quality = self.governor.detail().quality;
        let mut frame = self.play.frame(is_twin, quality, look, settings.reduced_motion);
        if !is_twin {
            self.stage.particles.draw(&mut frame);
        }
        // A game that is pointed at counts on its own field of view.
        if self.entry.cover.mouse != Mouse::Pointer {
            frame.widen(settings.field_of_view.0 as f32 / 100.0, pane.size.x / pane.size.y);
        }
        self.screen.render(&frame, pane)
    }

    fn draw_hud(&self, ui: &Ui, session: &dyn Session) {
        if self.xray {
            let mut xray = Xray::new(ui);
            session.xray(&mut xray);
            xray.draw_legend();
        }
        if !self.play.camera.is_on && session.diverged_at().is_none() {
            session.hud(ui);
            let unstarted = |score: Score| match score.measure {
                Measure::Seconds if self.play.is_waiting => Score { value: 0.0, ..score },
                _ => score,
            };
            session.score().map(unstarted).inspect(|score| scoreboard::draw_running(ui, *score));
        }
    }
}

/// Says which copy of the game a pane shows.
fn draw_caption(ui: &Ui, caption: &str) {
    let style = Text::size(36.0).loud().centred().colour(ui.theme.panel);
    let (at, size) =
        (Vec2::new(ui.size.x / 2.0, 150.0), Vec2::new(ui.text_width(caption, style) + 48.0, 56.0));
    ui.panel(at - size / 2.0, size, ui.theme.accent);
    ui.text(caption, at, style);
    for x in [0.0, ui.size.x - 3.0] {
        ui.rectangle(Vec2::X * x, ui.size.with_x(3.0), ui.theme.panel);
    }
}
