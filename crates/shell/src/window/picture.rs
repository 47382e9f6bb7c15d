//! The run on screen: its scene, its twin and its HUD, at a detail that the machine keeps up with.

use macroquad::miniquad::date;
use oddmoves_core::glam::{Mat4, Vec2, Vec3};
use oddmoves_core::{DT, Measure, Score, Status, TICKS_PER_SECOND};

use super::command::Page;
use super::fullscreen::Fullscreen;
use super::governor::Governor;
use super::hands::Hands;
use super::menus::Menus;
use super::play::Play;
use super::runs::Runs;
use super::screen::{Pane, Screen};
use super::{captions, pages, scoreboard};
use crate::cli::Options;
use crate::cover::Mouse;
use crate::keys::Device;
use crate::render::{Detail, Frame, Quality, is_software};
use crate::rival::Rival;
use crate::saves::Saves;
use crate::session::Session;
use crate::settings::Settings;
use crate::ui::{Clearance, Legend, PromptPlace, Ui, Xray};

/// How long the gap at a checkpoint is shown.
const GAP_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The widest that a picture for the gallery is kept. A browser has only a few megabytes for them all.
const KEEPSAKE_WIDTH: u32 = if cfg!(target_family = "wasm") { 480 } else { 1920 };

pub(super) struct Picture {
    pub screen: Screen,
    pub fullscreen: Fullscreen,
    pub xray: bool,
    has_hud: bool,
    governor: Governor,
    /// From `--resolution`.
    resolution: Option<f32>,
    last_frame: Option<f64>,
    prompt: PromptPlace,
}

impl Picture {
    pub fn new(options: &Options, settings: &Settings) -> Self {
        let quality = options.quality.or(settings.fixed_quality());
        // A screenshot may take as long as it likes.
        let resolution = options.resolution.map(|percent| f32::from(percent) / 100.0);
        let governor = Governor::new(quality, is_software() && options.screenshot.is_none())
            .at_resolution(resolution);
        Self {
            screen: Screen::new(governor.detail()),
            fullscreen: Fullscreen::new(options.size.0, options.size.1),
            xray: options.xray,
            has_hud: !options.no_hud,
            governor,
            resolution,
            last_frame: None,
            prompt: PromptPlace::default(),
        }
    }

    pub fn set_quality(&mut self, fixed: Option<Quality>) {
        self.governor = Governor::new(fixed, is_software()).at_resolution(self.resolution);
    }

    /// The share of the window's width that the scene is drawn at.
    pub fn resolution(&self) -> f32 {
        self.governor.detail().resolution
    }

    /// The seconds since the last frame, if there was one.
    pub fn time_frame(&mut self) -> Option<f64> {
        let now = date::now();
        let elapsed = self.last_frame.replace(now).map(|before| now - before);
        elapsed.inspect(|seconds| self.governor.add_frame(*seconds))
    }

    /// So that the time taken to load a level is neither played nor blamed on drawing.
    pub fn forget_last_frame(&mut self) {
        self.last_frame = None;
    }

    pub fn canvas<'a>(&'a self, pane: Pane, hands: &'a Hands, settings: &Settings) -> Ui<'a> {
        self.screen.canvas(pane, &hands.controls.keymap, hands.devices.last_used, settings)
    }

    /// Draws the game alone from where it asks, as a PNG. The frame's own drawing then covers it.
    pub fn take_keepsake(&mut self, play: &mut Play) -> Option<Vec<u8>> {
        let (camera, detail) = (play.session.keepsake()?, self.governor.detail());
        let window = Pane::window().size;
        let pane = Pane::new(
            Vec2::ZERO,
            Vec2::new(16.0, 9.0) * (window / Vec2::new(16.0, 9.0)).min_element(),
        );
        self.screen.begin_frame(Detail { resolution: 1.0, ..detail });
        let mut frame =
            Frame::new(1.0, play.session.ticks() as f32 * DT, None, detail.quality, true);
        play.session.draw(&mut frame, None);
        frame.camera = camera;
        self.screen.render(&mut frame, pane);
        Screen::png_of(pane, KEEPSAKE_WIDTH)
    }

    /// Begins a frame, and draws all that lies under the menus.
    pub fn draw_run(&mut self, runs: &mut Runs, hands: &Hands, menus: &Menus, saves: &Saves) {
        let settings = &saves.settings;
        self.screen.begin_frame(self.governor.detail());
        let pane = menus.game_pane();
        let panes = if runs.play.twin.is_some() { &pane.halves()[..] } else { &[pane] };
        let mut legend = Legend::default();
        for (pane, is_twin) in panes.iter().copied().zip([false, true]) {
            let (world_to_clip, points) = self.draw_scene(runs, hands, saves, pane, is_twin);
            if menus.page().shows_run() && self.has_hud {
                let mut ui = self.canvas(pane, hands, settings);
                ui.time = runs.play.session.ticks() as f32 * DT;
                ui.world_to_clip = world_to_clip;
                ui.clearance = Clearance { points, prompt: Some(&self.prompt) };
                ui.has_prompts = !runs.play.is_watching();
                if self.xray {
                    let mut xray = Xray::new(&ui);
                    runs.play.copy(is_twin).xray(&mut xray);
                    // Two copies share the first one's legend.
                    legend = if is_twin { legend } else { xray.into_legend() };
                }
                draw_overlay(&ui, runs, is_twin);
            }
        }
        if menus.page().shows_run() && self.has_hud {
            draw_over_both(&self.canvas(pane, hands, settings), runs, menus, &legend);
        }
        if menus.page() == Page::Playing && hands.devices.last_used == Device::Touch {
            hands.controls.fingers.draw(&self.canvas(pane, hands, settings), pane.size);
        }
    }

    /// Gives the way from the world to the pane, and where the player is and will land.
    fn draw_scene(
        &mut self,
        runs: &mut Runs,
        hands: &Hands,
        saves: &Saves,
        pane: Pane,
        is_twin: bool,
    ) -> (Mat4, [Option<Vec3>; 2]) {
        let (play, settings) = (&mut runs.play, &saves.settings);
        let is_live = hands.steers_the_look(play) && play.session.status() == Status::Playing;
        let look = is_live.then_some(hands.controls.look);
        let quality = self.governor.detail().quality;
        let rival = runs.rival.as_mut().and_then(Rival::ghost);
        let mut frame = play.frame(is_twin, quality, look, settings.reduced_motion, rival);
        let player = (play.session.place(frame.blend) - frame.origin).as_vec3();
        let in_sight = [Some(player), frame.landing_under(player)]
            .map(|it| it.filter(|_| play.twin.is_none()));
        if !is_twin {
            runs.story.draw(&mut frame, play, saves);
            runs.stage.particles.draw(&mut frame);
            runs.stage.audio.listen_from(frame.camera);
        }
        if play.twin.is_some() {
            frame.draw_back(pane.zoom_to_fit());
        } else if runs.entry.cover.mouse != Mouse::Pointer {
            // A game that is pointed at counts on its own field of view.
            frame.widen(settings.field_of_view.0 as f32 / 100.0, pane.size.x / pane.size.y);
        }
        (self.screen.render(&mut frame, pane), in_sight)
    }
}

fn draw_overlay(ui: &Ui, runs: &Runs, is_twin: bool) {
    let play = &runs.play;
    let (twin, session) = (play.twin.as_ref(), play.copy(is_twin));
    draw_hud(ui, play, session);
    if let Some(rival) = runs.rival.as_ref().filter(|_| twin.is_none() && !play.camera.is_on) {
        scoreboard::draw_rival(ui, &rival.describe());
        let latest = session.splits().iter().enumerate().next_back();
        let fresh = latest.filter(|(_, split)| session.ticks() < split.tick + GAP_TICKS);
        let scores = fresh.and_then(|(index, split)| Some((split.score, rival.score_at(index)?)));
        scores.inspect(|(mine, theirs)| scoreboard::draw_gap(ui, *mine, *theirs));
    }
    if !is_twin {
        runs.story.draw_overlay(ui, play);
    }
    twin.inspect(|twin| captions::draw_copy(ui, runs, twin, is_twin));
}

/// What is drawn once and at full size, however many copies are playing.
fn draw_over_both(ui: &Ui, runs: &Runs, menus: &Menus, legend: &Legend) {
    let below_legend = legend.draw(ui, runs.play.twin.is_some());
    if runs.play.is_waiting {
        pages::draw_ready(ui, &runs.play.setup().level, below_legend / ui.size.y);
    }
    captions::note(runs, menus.has_lab()).inspect(|note| ui.footnote(note));
}

fn draw_hud(ui: &Ui, play: &Play, session: &dyn Session) {
    if play.camera.is_on || session.diverged_at().is_some() {
        return;
    }
    session.hud(ui);
    let unstarted = |score: Score| match score.measure {
        Measure::Seconds if play.is_waiting && session.ticks() <= 1 => {
            Score { value: 0.0, ..score }
        }
        _ => score,
    };
    session.score().map(unstarted).inspect(|score| scoreboard::draw_running(ui, *score));
}
