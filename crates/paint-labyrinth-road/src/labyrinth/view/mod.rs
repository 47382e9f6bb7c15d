//! How labyrinth looks and sounds.

mod advice;
mod chart;
mod effects;
mod export;
mod figure;
mod hud;
mod island;
mod light;
mod living;
mod models;
mod pages;
mod sounds;
mod still;
mod things;
mod xray;

use std::ffi::OsStr;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::{Button, Colour, Game, PlayerPose, Result, Status};
use oddmoves_shell::audio::{Sound, Tune};
use oddmoves_shell::render::Frame;
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Coach, Cover, Flag, Key, Mouse, Stage, Tween, View};

use self::effects::Effects;
use self::figure::Figure;
use self::sounds::Soundtrack;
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

enum Scene {
    Still(Box<still::Scene>),
    Living(Box<living::Scene>),
}

/// The game's pictures and sounds, for the shell to play it with.
pub struct LabyrinthView {
    scene: Scene,
    figure: Figure,
    effects: Effects,
    soundtrack: Soundtrack,
    camera: Tween<Viewpoint>,
}

impl View for LabyrinthView {
    type Game = Labyrinth;

    const TUTORIAL: Option<&str> = Some("crates/paint-labyrinth-road/src/labyrinth/TUTORIAL.md");
    const COVER: Cover = Cover {
        title: "LABYRINTH",
        tagline: "Cut the hedge. Hood the lantern. Ride the gap.",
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
                "Hold to hood the lantern and run",
            ),
            Action::new(
                Button::Primary,
                &[Binding::Key(Key::F), Binding::LeftMouse],
                "Flare: see further, and daze wisps",
            ),
            Action::new(
                Button::Secondary,
                &[Binding::Key(Key::Q), Binding::RightMouse],
                "Hold for the map",
            ),
            Action::new(Button::Interact, &[Binding::Key(Key::E)], "Cut, sow or trade"),
            Action::new(
                Button::Reset,
                &[Binding::Key(Key::Backspace)],
                "Back to the last brazier or gate",
            ),
        ],
    };

    const FLAGS: &'static [Flag] = &[Flag {
        name: "export",
        value: "DIR",
        help: "Write the level's automaton and finished maze as text and PNG, with no window",
    }];
    const HELD: &[Button] = &[Button::Jump, Button::Secondary];
    const DEMO: &str = "serpentine";
    const XRAY_ASSISTS: bool = true;
    const MUSIC: Option<Tune> = None;
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &Labyrinth, stage: &mut Stage) -> Self {
        Self {
            scene: match game.is_living() {
                true => Scene::Living(Box::new(living::Scene::new(game))),
                false => Scene::Still(Box::new(still::Scene::new(game))),
            },
            figure: Figure::new(game),
            effects: Effects::new(),
            soundtrack: Soundtrack::new(&mut stage.audio),
            camera: Tween::new(game.camera().viewpoint()),
        }
    }

    fn tick(&mut self, game: &Labyrinth, events: &[Event], stage: &mut Stage) {
        self.camera.push(game.camera().viewpoint());
        match &mut self.scene {
            Scene::Still(scene) => scene.tick(game, events),
            Scene::Living(scene) => scene.tick(game),
        }
        self.figure.tick(game, events);
        self.effects.tick(game, events, &mut stage.particles);
        self.soundtrack.tick(game, events, self.figure.stride, &mut stage.audio);
    }

    fn draw(&mut self, game: &Labyrinth, frame: &mut Frame) {
        frame.camera = self.camera.at(frame.blend);
        frame.shake(self.effects.shake);
        match &mut self.scene {
            Scene::Still(scene) => scene.draw(game, &self.figure, frame),
            Scene::Living(scene) => scene.draw(game, &self.figure, frame),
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
        let watch = if game.is_living() { living::advice::watch } else { advice::watch };
        watch(game, events, coach);
    }

    fn advice(game: &Labyrinth, coach: &Coach) -> Option<String> {
        match game.is_living() {
            true => living::advice::for_now(game, coach),
            false => advice::for_now(game, coach).map(String::from),
        }
    }

    fn xray(&self, game: &Labyrinth, xray: &mut Xray) {
        if game.is_living() { living::xray::draw(game, xray) } else { xray::draw(game, xray) }
    }

    fn verdict(&self, game: &Labyrinth) -> String {
        let explorer = game.explorer();
        let tally = game.living.tally;
        if game.is_living() && game.status() == Status::Lost {
            "The lantern went out. Hooded it burns less, and by a brazier not at all.".into()
        } else if game.is_living() {
            let (cuts, mishaps, rush) = (tally.cuts, tally.mishaps, tally.rush_seconds);
            format!(
                "Cuts: {cuts}. Times put back: {mishaps}. Your longest full rush was {rush:.0} s."
            )
        } else if game.status() == Status::Lost {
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
