//! How labyrinth looks and sounds.

mod advice;
mod chart;
mod effects;
mod export;
mod figure;
mod hud;
mod island;
mod light;
mod models;
mod pages;
mod sounds;
mod things;
mod xray;

use std::ffi::OsStr;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::Vec3Swizzles;
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::{Button, Colour, DT, Game, PlayerPose, Result, Status};
use oddmoves_shell::audio::{Sound, Tune};
use oddmoves_shell::render::Frame;
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Coach, Cover, Flag, Key, Mouse, Stage, Tween, View};

use self::chart::Chart;
use self::effects::Effects;
use self::figure::Figure;
use self::island::Island;
use self::light::{Night, Shadows};
use self::sounds::Soundtrack;
use self::things::Things;
use crate::labyrinth::{Event, Labyrinth, Phase};

const AMBER: Colour = Colour::hex(0xffc95c);
const ROSE: Colour = Colour::hex(0xff5d8f);
const WISP: Colour = Colour::hex(0x9cf5f0);
/// Below this many seconds of oil, the game warns.
const LOW_OIL: f32 = 15.0;

/// The colour that a gate shares with its key.
fn gate_colour(gate: usize) -> Colour {
    Colour::hex([0x4fd2ff, 0xff7ad9, 0xb4ff5c, 0xb08cff][gate % 4])
}

/// The game's pictures and sounds, for the shell to play it with.
pub struct LabyrinthView {
    chart: Chart,
    shadows: Shadows,
    island: Island,
    things: Things,
    figure: Figure,
    effects: Effects,
    soundtrack: Soundtrack,

    camera: Tween<Viewpoint>,
    /// How thickly the unknown is hidden, from 0 to 1.
    mist: f32,
}

impl View for LabyrinthView {
    type Game = Labyrinth;

    const COVER: Cover = Cover {
        title: "LABYRINTH",
        tagline: "Watch it grow. Cross it before the lantern dies.",
        theme: Theme {
            panel: Colour::hex(0x0e1533),
            text: Colour::hex(0xf3efe2),
            accent: AMBER,
            second: Colour::hex(0x3fa583),
            slant: 0.0,
        },
        mouse: Mouse::Pointer,
        moving: "Walk",
        actions: &[
            Action::new(
                Button::Jump,
                &[Binding::Key(Key::LeftShift), Binding::Key(Key::Space)],
                "Hold to run: loud, and hard on the oil",
            ),
            Action::new(
                Button::Primary,
                &[Binding::Key(Key::F), Binding::LeftMouse],
                "Flare: see over hedges, and banish wisps",
            ),
            Action::new(
                Button::Secondary,
                &[Binding::Key(Key::Q), Binding::RightMouse],
                "Hold for the map",
            ),
            Action::new(Button::Interact, &[Binding::Key(Key::E)], "Trade, or set a bomb"),
            Action::new(Button::Reset, &[Binding::Key(Key::Backspace)], "Back to the last gate"),
        ],
    };

    const FLAGS: &'static [Flag] = &[Flag {
        name: "export",
        value: "DIR",
        help: "Write the level's automaton and finished maze as text and PNG, with no window",
    }];
    const HELD: &[Button] = &[Button::Jump, Button::Secondary];
    const MUSIC: Option<Tune> = None;
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &Labyrinth, stage: &mut Stage) -> Self {
        Self {
            chart: Chart::new(game),
            shadows: Shadows::new(),
            island: Island::new(game),
            things: Things::new(),
            figure: Figure::new(game),
            effects: Effects::new(),
            soundtrack: Soundtrack::new(&mut stage.audio),

            camera: Tween::new(game.camera().viewpoint()),
            mist: 0.0,
        }
    }

    fn tick(&mut self, game: &Labyrinth, events: &[Event], stage: &mut Stage) {
        let mist = match game.phase() {
            Phase::Growing(_) | Phase::Lab(_) => 0.0,
            _ if game.status() == Status::Won => 0.0,
            _ if game.is_surveying() => 1.0,
            _ => 0.7,
        };
        self.mist = lerp(self.mist, mist, ease(0.08, DT));
        self.camera.push(game.camera().viewpoint());
        self.chart.tick(events);
        self.island.tick(game);
        self.things.tick(events);
        self.figure.tick(game, events);
        self.effects.tick(game, events, &mut stage.particles);
        self.soundtrack.tick(game, events, self.figure.stride, &mut stage.audio);
    }

    fn draw(&mut self, game: &Labyrinth, frame: &mut Frame) {
        frame.camera = self.camera.at(frame.blend);
        frame.shake(self.effects.shake);
        let is_afoot = matches!(game.phase(), Phase::Exploring | Phase::Shopping(_));
        let (lamp, flare) = (self.figure.at.at(frame.blend).xz(), game.explorer().flare);
        let flicker = 1.0 + 0.02 * (frame.time * 11.0).sin() + 0.015 * (frame.time * 23.0).sin();
        let is_lit = is_afoot && game.status() != Status::Lost;
        let reach = if is_lit { game.light_reach() * flicker * 1.15 } else { 0.01 };
        let spread =
            ramp(1.0, 0.7, flare) * ramp(0.0, 0.4, flare) * (game.tuning().flare_reach + 1.5);
        frame.custom = [lamp.x, lamp.y, reach, spread];
        self.chart.upload(game);
        self.shadows.cast(game, lamp);

        let scale = self.chart.size().as_vec2().recip();
        // The night closes in as the oil runs low.
        let moon = if game.is_surveying() {
            1.2
        } else {
            0.4 + 0.48 * ramp(0.0, 30.0, game.explorer().oil)
        };
        let data = [scale.x, scale.y, self.mist, moon];
        let mut night =
            Night { frame, chart: &self.chart.texture, shadows: &self.shadows.texture, data };
        night.set_atmosphere(game.camera().distance);
        self.island.draw(game, &self.chart, &mut night);
        self.things.draw(game, &mut night);
        if is_afoot {
            self.figure.draw(game, &mut night);
        }
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        self.figure.draw_ghost(pose, frame);
    }

    fn hud(&self, game: &Labyrinth, ui: &Ui) {
        match game.phase() {
            Phase::Growing(growth) => pages::draw_caption(game, growth, ui),
            Phase::Lab(lab) => pages::draw_lab(lab, ui),
            Phase::Exploring => hud::draw(game, ui),
            Phase::Shopping(menu) => {
                hud::draw(game, ui);
                pages::draw_shop(game, menu, ui);
            }
        }
    }

    fn watch(game: &Labyrinth, events: &[Event], coach: &mut Coach) {
        advice::watch(game, events, coach);
    }

    fn advice(game: &Labyrinth, coach: &Coach) -> Option<String> {
        advice::for_now(game, coach).map(String::from)
    }

    fn xray(&self, game: &Labyrinth, xray: &mut Xray) {
        xray::draw(game, xray);
    }

    fn verdict(&self, game: &Labyrinth) -> String {
        let explorer = game.explorer();
        if game.status() == Status::Lost {
            "The lantern went out. Flasks lie in dead ends, and the maze is the same next time."
                .into()
        } else if game.seconds_running < 5.0 {
            "For a faster time, run wherever you know the way.".into()
        } else {
            let (oil, coins, stings) = (explorer.oil, explorer.coins, explorer.stings);
            format!("Oil left: {oil:.0}. Coins: {coins}. Wisps' stings: {stings}.")
        }
    }

    fn run_flag(game: &Labyrinth, _export: &str, folder: &OsStr) -> Result<()> {
        export::write(game.maze(), folder.as_ref())
    }
}
