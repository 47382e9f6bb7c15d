//! How Skate-bail looks and sounds.

mod advice;
mod arrows;
mod birds;
mod camera;
mod daylight;
mod effects;
mod faces;
mod flock;
mod gadgets;
mod goals;
mod guide;
mod hud;
mod markers;
mod murals;
mod pieces;
mod pinball;
mod prize;
mod rival;
mod scenery;
mod skater;
mod sounds;
mod vacuum;
mod wake;
mod walls;
mod xray;

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::{Button, Colour, Game, PlayerPose, Status};
use oddmoves_shell::audio::Sound;
use oddmoves_shell::render::Frame;
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Coach, Cover, Key, Mouse, Stage, View};

use self::camera::Camera;
use self::flock::Flock;
use self::gadgets::Gadgets;
use self::goals::Goals;
use self::hud::Hud;
use self::pieces::Pieces;
use self::pinball::Machine;
use self::prize::Prize;
use self::rival::Mags;
use self::scenery::Scenery;
use self::skater::Skater;
use self::sounds::Soundtrack;
use self::vacuum::Gulp;
use self::wake::Wake;
use crate::{Event, SkateBail};

const INK: Colour = Colour::hex(0x2f2a4a);
const CREAM: Colour = Colour::hex(0xfff6e3);
const YELLOW: Colour = Colour::hex(0xffd23d);
const CORAL: Colour = Colour::hex(0xff6452);
const TEAL: Colour = Colour::hex(0x2fd0c0);

fn placed(at: Vec3, size: f32, turn: Quat) -> Mat4 {
    Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at)
}

/// The game's pictures and sounds, for the shell to play it with.
pub struct SkateView {
    scenery: Scenery,
    skater: Skater,
    wake: Wake,
    prize: Prize,
    goals: Goals,
    flock: Flock,
    gadgets: Gadgets,
    pieces: Pieces,
    machine: Option<Machine>,
    gulp: Option<Gulp>,
    mags: Option<Mags>,
    hud: Hud,
    soundtrack: Soundtrack,
    camera: Camera,
}

impl View for SkateView {
    type Game = SkateBail;

    const TUTORIAL: Option<&str> = Some("crates/skate-bail/TUTORIAL.md");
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
            Action::new(
                Button::Interact,
                &[Binding::Key(Key::E)],
                "Tuck; hold to plunge; pop back on",
            ),
            Action::new(Button::Reset, &[Binding::Key(Key::C)], "Back to the reset point"),
        ],
    };

    const HELD: &[Button] = &[Button::Secondary];
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &SkateBail, stage: &mut Stage) -> Self {
        Self {
            scenery: Scenery::new(game),
            skater: Skater::new(game, birds::BLUE),
            wake: Wake::new(),
            prize: Prize::new(game),
            flock: Flock::new(game),
            gadgets: Gadgets::new(),
            pieces: Pieces::new(),
            machine: game.park.pinball.as_ref().map(Machine::new),
            gulp: game.vacuum.as_ref().map(Gulp::new),
            mags: game.rival.as_ref().map(Mags::new),
            goals: Goals::new(game),
            hud: Hud::default(),
            soundtrack: Soundtrack::new(&mut stage.audio),
            camera: Camera::new(game),
        }
    }

    fn tick(&mut self, game: &SkateBail, events: &[Event], stage: &mut Stage) {
        self.camera.tick(game, events);
        self.skater.tick(game, events);
        self.wake.tick(game, events);
        self.flock.tick(events);
        self.prize.tick(game);
        if self.prize.has_just_landed() {
            self.skater.crouch(1.0);
            effects::crown(game, &mut stage.particles);
        }
        self.scenery.tick(game);
        self.gadgets.tick(game);
        self.machine.iter_mut().for_each(|machine| machine.tick(game));
        self.gulp.iter_mut().zip(&game.vacuum).for_each(|(gulp, vacuum)| gulp.tick(vacuum));
        self.mags.iter_mut().zip(&game.rival).for_each(|(mags, rival)| mags.tick(rival));
        self.hud.tick(game, events);
        self.soundtrack.tick(game, events, &mut stage.audio);
        effects::emit(game, events, &mut stage.particles);
    }

    fn draw(&mut self, game: &SkateBail, frame: &mut Frame) {
        frame.camera = self.camera.viewpoint(frame.blend);
        frame.shake(self.camera.shake);
        self.camera.is_calm = frame.reduced_motion;
        if frame.reduced_motion {
            frame.camera.field_of_view = 60_f32.to_radians();
        }
        self.scenery.draw(frame);
        self.goals.draw(game, frame);
        self.flock.draw(game, &self.prize, frame);
        self.gadgets.draw(game, frame);
        self.pieces.draw(game, frame);
        self.machine
            .iter()
            .zip(&game.park.pinball)
            .for_each(|(it, table)| it.draw(table, game, frame));
        self.gulp.iter().zip(&game.vacuum).for_each(|(gulp, it)| gulp.draw(it, game, frame));
        self.mags
            .iter()
            .zip(&game.rival)
            .for_each(|(mags, it)| mags.draw(it, game, &self.prize, frame));
        self.wake.draw(game.centre(), frame);
        let hat = self.prize.worn().unwrap_or(game.outfit() as usize);
        frame.outlined(|frame| self.skater.draw(game, Some(hat), frame));
        if let Some((hat, at, turn)) = self.prize.in_the_air(game, frame.blend) {
            self.skater.draw_hat(hat, placed(at, 1.2, turn), frame);
        }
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
            _ if game.park.crash > 0 => {
                let (down, all) = (game.wreck.down().count(), game.wreck.pieces.len());
                let advice = if game.status() == Status::Won {
                    ""
                } else {
                    " A crash ends once nothing more falls. Tuck on the ramp, and steer from one thing to the next."
                };
                format!("{down} of {all} pieces were knocked down or aside.{advice}")
            }
            _ if game.status() == Status::Won => {
                format!("{} points, with a best combo of {}.", game.combo.score, game.combo.best)
            }
            true => "Out of time. All that was left was to bail into the nest.".into(),
            false => "Out of time. The yellow pointer shows what is left to do.".into(),
        }
    }
}
