//! How road looks and sounds.

mod advice;
mod effects;
mod hud;
mod kart;
mod palette;
mod props;
mod sounds;
mod track;
mod xray;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::DVec3;
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::{Button, Colour, DT, Game, PlayerPose, Status};
use oddmoves_shell::audio::{Sound, Tune};
use oddmoves_shell::render::Frame;
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Coach, Cover, Key, Mouse, Stage, Tween, View};

use self::effects::Effects;
use self::hud::Hud;
use self::kart::KartModel;
use self::palette::Palette;
use self::sounds::Soundtrack;
use self::track::Track;
use crate::road::{Event, Mode, Road};

const NIGHT: Colour = Colour::hex(0x0d0826);
const CYAN: Colour = Colour::hex(0x35f0ff);
const PINK: Colour = Colour::hex(0xff3da6);
const AMBER: Colour = Colour::hex(0xffc233);

/// The colour of sparks, trails and the bar, as the bar fills.
fn charge_colour(boost: f32) -> Colour {
    // By way of white, since cyan and amber would mix to green.
    CYAN.mix(Colour::WHITE, ramp(0.3, 0.36, boost))
        .mix(AMBER, ramp(0.36, 0.42, boost))
        .mix(PINK, ramp(0.65, 0.77, boost))
}

/// The game's pictures and sounds, for the shell to play it with.
pub struct RoadView {
    track: Track,
    kart: KartModel,
    effects: Effects,
    soundtrack: Soundtrack,

    hud: Hud,
    camera: Tween<Viewpoint>,
    origin: DVec3,
}

impl View for RoadView {
    type Game = Road;

    const TUTORIAL: Option<&str> = Some("crates/paint-labyrinth-road/src/road/TUTORIAL.md");
    const COVER: Cover = Cover {
        title: "ROAD",
        tagline: "Drift the bend. Spend the spark. It never ends.",
        theme: Theme {
            panel: NIGHT,
            text: Colour::hex(0xf4f1ff),
            accent: CYAN,
            second: PINK,
            slant: 0.35,
        },
        mouse: Mouse::Unused,
        moving: "Accelerate, steer, brake and reverse",
        actions: &[
            Action::new(
                Button::Jump,
                &[Binding::Key(Key::Space)],
                "Hold in a bend to drift, and fill the bar",
            ),
            Action::new(
                Button::Primary,
                &[Binding::Key(Key::LeftShift), Binding::LeftMouse],
                "Hold to boost",
            ),
            Action::new(Button::Reset, &[Binding::Key(Key::C)], "Back to the middle of the road"),
        ],
    };
    const HELD: &[Button] = &[Button::Jump, Button::Primary];
    const HAS_PEDALS: bool = true;
    const MUSIC: Option<Tune> = None;
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &Road, stage: &mut Stage) -> Self {
        Self {
            track: Track::new(),
            kart: KartModel::new(game),
            effects: Effects::new(),
            soundtrack: Soundtrack::new(&mut stage.audio),

            hud: Hud::default(),
            camera: Tween::new(game.camera().viewpoint(60.0)),
            origin: game.origin(),
        }
    }

    fn tick(&mut self, game: &Road, events: &[Event], stage: &mut Stage) {
        let last = *self.camera.latest();
        let wide = lerp(60.0, 70.0, ramp(5.0, 38.0, game.speed()))
            + 14.0 * f32::from(game.kart().is_thrusting());
        let camera =
            game.camera().viewpoint(lerp(last.field_of_view.to_degrees(), wide, ease(0.18, DT)));
        for event in events {
            match *event {
                Event::Respawned => self.camera = Tween::new(camera),
                Event::Recentred(shift) => {
                    self.camera = Tween::new(Viewpoint { eye: last.eye + shift, ..last })
                }
                _ => {}
            }
        }
        self.camera.push(camera);
        self.origin = game.origin();
        self.kart.tick(game, events);
        self.effects.tick(game, events, &mut stage.particles);
        self.soundtrack.tick(game, events, &mut stage.audio);
        self.hud.tick(game, events);
    }

    fn draw(&mut self, game: &Road, frame: &mut Frame) {
        frame.camera = self.camera.at(frame.blend);
        if frame.reduced_motion {
            frame.camera.field_of_view = 68_f32.to_radians();
        }
        frame.shake(self.effects.shake);
        frame.origin = game.origin();
        let palette = Palette::at(game);
        palette.light(game, frame);
        self.track.draw(game, &palette, frame);
        self.kart.draw(game, frame);
        self.effects.draw(game, &palette, frame);
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        self.kart.draw_ghost((pose.position - self.origin).as_vec3(), pose.rotation, frame);
    }

    fn hud(&self, game: &Road, ui: &Ui) {
        self.hud.draw(game, ui);
    }

    fn watch(game: &Road, events: &[Event], coach: &mut Coach) {
        advice::watch(game, events, coach);
    }

    fn advice(game: &Road, coach: &Coach) -> Option<String> {
        advice::for_now(game, coach).map(String::from)
    }

    fn xray(&self, game: &Road, xray: &mut Xray) {
        xray::draw(game, xray);
    }

    fn verdict(&self, game: &Road) -> String {
        let (course, falls) = (game.course(), game.falls());
        match (course.mode, game.status()) {
            (Mode::Sprint(length), Status::Lost) => {
                format!("Out of time, {:.0} m from the line.", f64::from(length) - course.furthest)
            }
            (Mode::Rush, _) => format!("The clock won. Gates: {}. Falls: {falls}.", course.gates),
            _ if game.seconds_boosting < 3.0 => {
                format!("Falls: {falls}. For a faster time, drift every bend and spend the bar.")
            }
            _ => format!(
                "Drifted for {:.0} s and boosted for {:.0} s. Falls: {falls}.",
                game.seconds_drifting, game.seconds_boosting
            ),
        }
    }
}
