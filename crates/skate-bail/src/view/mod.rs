//! How Skate-bail looks and sounds.

mod advice;
mod birds;
mod camera;
mod effects;
mod faces;
mod goals;
mod hud;
mod markers;
mod scenery;
mod skater;
mod sounds;

mod xray;

use oddmoves_core::{Button, Colour, Game, PlayerPose, Status};
use oddmoves_shell::audio::Sound;
use oddmoves_shell::render::Frame;
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Coach, Cover, Key, Mouse, Stage, View};

use self::camera::Camera;
use self::goals::Goals;
use self::hud::Hud;
use self::scenery::Scenery;
use self::skater::Skater;
use self::sounds::Soundtrack;
use crate::{Event, SkateBail};

const INK: Colour = Colour::hex(0x2f2a4a);
const CREAM: Colour = Colour::hex(0xfff6e3);
const YELLOW: Colour = Colour::hex(0xffd23d);
const CORAL: Colour = Colour::hex(0xff6452);
const TEAL: Colour = Colour::hex(0x2fd0c0);

/// The game's pictures and sounds, for the shell to play it with.
pub struct SkateView {
    scenery: Scenery,
    skater: Skater,
    goals: Goals,
    hud: Hud,
    soundtrack: Soundtrack,
    camera: Camera,
}

impl View for SkateView {
    type Game = SkateBail;

    const COVER: Cover = Cover {
        title: "SKATE-BAIL",
        tagline: "Small bird. Big air. Soft landings.",
        theme: Theme { panel: INK, text: CREAM, accent: YELLOW, second: CORAL, slant: 0.0 },
        mouse: Mouse::Unused,
        moving: "Push, brake, carve; spin; balance",
        actions: &[
            Action::new(Button::Jump, &[Binding::Key(Key::Space)], "Ollie; again to flap"),
            Action::new(
                Button::Primary,
                &[Binding::Key(Key::J), Binding::LeftMouse],
                "Flip trick, with a direction",
            ),
            Action::new(
                Button::Secondary,
                &[Binding::Key(Key::K), Binding::RightMouse],
                "Grab; manual; set reset point",
            ),
            Action::new(Button::Interact, &[Binding::Key(Key::E)], "Bail; get back on"),
            Action::new(Button::Reset, &[Binding::Key(Key::C)], "Back to the reset point"),
        ],
    };

    const HELD: &[Button] = &[Button::Secondary];
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &SkateBail, stage: &mut Stage) -> Self {
        Self {
            scenery: Scenery::new(game),
            skater: Skater::new(game),
            goals: Goals::new(game),
            hud: Hud::default(),
            soundtrack: Soundtrack::new(&mut stage.audio),
            camera: Camera::new(game),
        }
    }

    fn tick(&mut self, game: &SkateBail, events: &[Event], stage: &mut Stage) {
        self.camera.tick(game, events);

        self.skater.tick(game, events);
        self.hud.tick(game, events);
        self.soundtrack.tick(game, events, &mut stage.audio);
        effects::emit(game, events, &mut stage.particles);
    }

    fn draw(&mut self, game: &SkateBail, frame: &mut Frame) {
        frame.camera = self.camera.viewpoint(frame.blend);
        frame.shake(self.camera.shake);
        if frame.reduced_motion {
            frame.camera.field_of_view = 60_f32.to_radians();
        }
        self.scenery.draw(frame);
        self.goals.draw(game, frame);
        frame.outlined(|frame| self.skater.draw(game, game.outfit() as usize, frame));
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        self.skater.draw_ghost(pose, frame);
    }

    fn hud(&self, game: &SkateBail, ui: &Ui) {
        self.hud.draw(game, self.camera.viewpoint(1.0).eye, ui);
    }

    fn watch(game: &SkateBail, events: &[Event], coach: &mut Coach) {
        advice::watch(game, events, coach);
    }

    fn advice(game: &SkateBail, coach: &Coach) -> Option<String> {
        advice::for_now(game, coach)
    }

    fn xray(&self, game: &SkateBail, xray: &mut Xray) {
        xray::draw(game, xray);
    }

    fn verdict(&self, game: &SkateBail) -> String {
        match game.mission.is_nest_open {
            _ if game.status() == Status::Won => {
                format!("{} points, with a best combo of {}.", game.combo.score, game.combo.best)
            }
            true => "Out of time. All that was left was to bail into the nest.".into(),
            false => "Out of time. The arrows on the floor show one way round.".into(),
        }
    }
}
