//! How road looks and sounds.

mod advice;
mod banter;
mod decks;
mod effects;
mod field;
mod figures;
mod hud;
mod kart;
mod landing;
mod landscape;
mod models;
mod palette;
mod props;
mod rocks;
mod sounds;
mod standings;
mod track;
mod xray;

use std::rc::Rc;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::DVec3;
use oddmoves_core::math::{ease, lerp, ramp, smoothstep};
use oddmoves_core::{Button, Colour, DT, Game, PlayerPose, Status};
use oddmoves_shell::audio::{Sound, Tune};
use oddmoves_shell::render::{Frame, kept};
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Coach, Cover, Key, Mouse, Stage, Tween, View};

use self::banter::Banter;
use self::effects::Effects;
use self::field::Field;
use self::hud::Hud;
use self::landing::Landing;
use self::landscape::Landscape;
use self::palette::{Palette, World};
use self::sounds::Soundtrack;
use self::track::Endless;
use crate::road::{Chassis, Event, Mode, Road};

const NIGHT: Colour = Colour::hex(0x0d0826);
const CYAN: Colour = Colour::hex(0x35f0ff);
const PINK: Colour = Colour::hex(0xff3da6);
const AMBER: Colour = Colour::hex(0xffc233);
const GREEN: Colour = Colour::hex(0x7dff6b);

/// Seconds from winning the cup to the shot of the closing scene in which the sun starts.
const SUN_CATCHES: f32 = 4.25;

/// The colour of sparks, trails and the bar, as the bar fills.
fn charge_colour(boost: f32) -> Colour {
    // By way of white, since cyan and amber would mix to green.
    CYAN.mix(Colour::WHITE, ramp(0.3, 0.36, boost))
        .mix(AMBER, ramp(0.36, 0.42, boost))
        .mix(PINK, ramp(0.65, 0.77, boost))
}

/// The game's pictures and sounds, for the shell to play it with.
pub struct RoadView {
    endless: Endless,
    /// One for each heat. The endless road has none.
    landscapes: Vec<Rc<Landscape>>,
    /// The sky once a cup has been won.
    sunrise: Option<Palette>,
    seconds_since_sunrise: f32,
    field: Field,
    banter: Banter,
    landing: Landing,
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
        tagline: "Drift the bend. Spend the spark. Leave the road.",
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
    const DEMO: &str = "free-race";
    const HAS_PEDALS: bool = true;
    const MUSIC: Option<Tune> = None;
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &Road, stage: &mut Stage) -> Self {
        let banter = Banter::new(game);
        let heats = game.meeting.heats.iter();
        Self {
            endless: Endless::new(),
            landscapes: heats.map(|track| kept(track, || Landscape::new(track))).collect(),
            sunrise: game.meeting.is_cup().then(|| World::named("morning").palette()),
            seconds_since_sunrise: 0.0,
            field: Field::new(game, &banter.cast),
            banter,
            landing: Landing::new(),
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
        if self.sunrise.is_some() && game.status() == Status::Won {
            self.seconds_since_sunrise += DT;
        }
        self.field.tick(game, events);
        let speaker = self.banter.tick(game, events);
        self.soundtrack.voice(speaker, events, &mut stage.audio);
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
        let landscape = self.landscapes.get(game.meeting.heat);
        let sunrise = self.sunrise.filter(|_| self.seconds_since_sunrise > SUN_CATCHES);
        let own = sunrise.or(landscape.map(|it| it.world.palette()));
        let palette = own.unwrap_or_else(|| Palette::at(game));
        palette.light(game, frame);
        match landscape {
            Some(landscape) => {
                let risen = 300.0 * smoothstep(SUN_CATCHES, 12.0, self.seconds_since_sunrise);
                landscape.draw(!game.is_roaming(), risen, frame)
            }
            None => self.endless.draw(game, &palette, frame),
        }
        self.field.draw(game, frame);
        self.landing.draw(game, frame);
        self.effects.draw(game, &palette, frame);
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        let centre = (pose.position - self.origin).as_vec3();
        self.field.karts[0].draw_ghost(centre, pose.rotation, frame);
    }

    fn hud(&self, game: &Road, ui: &Ui) {
        self.banter.draw(game, ui);
        self.hud.draw(game, self.landscapes.get(game.meeting.heat).map(Rc::as_ref), ui);
        standings::draw(game, &self.banter.cast, ui);
    }

    fn choice(game: &Road) -> Option<u8> {
        let is_settled = game.has_chosen && game.outfit == game.chassis() as u32;
        let is_a_kart = (game.outfit as usize) < Chassis::ALL.len();
        (game.can_choose() && is_a_kart && !is_settled).then_some(game.outfit as u8)
    }

    fn gear(game: &Road) -> Option<&'static str> {
        Some(game.chassis().title())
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
        let (kart, place) = (game.chassis().title(), standings::ordinal(game.rank()));
        let drops = game.feats.drops;
        match (course.mode, game.status()) {
            (_, Status::Lost) if game.has_finished() && game.meeting.is_final() => {
                standings::podium(game, &self.banter.cast) + " A drop wins back places."
            }
            (_, Status::Won) if game.meeting.is_cup() => standings::podium(game, &self.banter.cast),
            (Mode::Sprint(length), Status::Lost) => {
                format!("Out of time, {:.0} m from the line.", f64::from(length) - course.furthest)
            }
            (Mode::Rush, _) => format!("The clock won. Gates: {}. Falls: {falls}.", course.gates),
            (Mode::Cruise, _) => format!("Home in the {kart}. Drops: {drops}. Falls: {falls}."),
            _ if !game.rivals.is_empty() => {
                format!(
                    "{place} of {}, in the {kart}. Drops: {drops}. Falls: {falls}.",
                    game.karts().count()
                )
            }
            _ if game.seconds_boosting < 3.0 => {
                format!("Falls: {falls}. For a faster time, drift every bend and spend the bar.")
            }
            _ => format!(
                "In the {kart}: drifted for {:.0} s and boosted for {:.0} s. Falls: {falls}.",
                game.seconds_drifting, game.seconds_boosting
            ),
        }
    }
}
