//! How paint looks and sounds.

mod advice;
mod clouds;
mod figure;
mod hud;
mod marks;
mod models;
mod peephole;
mod pickups;
mod sleepers;
mod sounds;
mod splashes;
mod textures;
mod world;
mod xray;

use oddmoves_core::camera::{Orbit, Viewpoint};
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{lerp, smoothstep};
use oddmoves_core::{Button, Colour, DT, Game, Look, PlayerPose, Status};
use oddmoves_shell::audio::Sound;
use oddmoves_shell::render::Frame;
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Blend, Coach, Cover, Key, Mouse, Stage, Tween, View};

use self::clouds::Clouds;
use self::figure::Figure;
use self::marks::Marks;
use self::pickups::Pickups;
use self::sleepers::Sleepers;
use self::sounds::Soundtrack;
use self::world::World;
use crate::paint::world::sleepers::Kind;
use crate::paint::{Event, Paint, Pigment, Progress};

const INK: Colour = Colour::hex(0x2b2d52);
const RED: Colour = Colour::hex(0xf0484a);
const GOLD: Colour = Colour::hex(0xffc531);

/// assets/paint/shaders/canvas.glsl uses the same three.
fn colour_of(pigment: Pigment) -> Colour {
    Colour::hex([0xe84a8f, 0x2f8cff, 0xff8a1f][pigment as usize])
}

/// The game's pictures and sounds, for the shell to play it with.
pub struct PaintView {
    world: World,
    figure: Figure,
    pickups: Pickups,
    sleepers: Sleepers,
    clouds: Clouds,
    marks: Marks,
    soundtrack: Soundtrack,
    camera: Tween<Orbit>,
    /// In degrees. It narrows to aim, and widens in a dash.
    field_of_view: Tween<f32>,
    /// Seconds since the run ended.
    afterwards: Tween<f32>,
}

impl View for PaintView {
    type Game = Paint;

    const TUTORIAL: Option<&str> = Some("crates/paint-labyrinth-road/src/paint/TUTORIAL.md");
    const COVER: Cover = Cover {
        title: "PAINT",
        tagline: "The world is all there. You just can't see it yet.",
        theme: Theme {
            panel: INK,
            text: Colour::hex(0xfffaf0),
            accent: GOLD,
            second: Colour::hex(0xff7fb0),
            slant: 0.0,
        },
        mouse: Mouse::Look,
        moving: "Run",
        actions: &[
            Action::new(Button::Primary, &[Binding::LeftMouse], "Throw paint"),
            Action::new(Button::Secondary, &[Binding::RightMouse], "Aim over the shoulder"),
            Action::new(Button::Jump, &[Binding::Key(Key::Space)], "Jump; hold to go higher"),
            Action::new(Button::Interact, &[Binding::Key(Key::E)], "Change paint"),
            Action::new(Button::Reset, &[Binding::Key(Key::C)], "Back to the last pot"),
        ],
    };

    const WAITS_FOR_PLAYER: bool = true;
    const XRAY_ASSISTS: bool = true;
    const HAS_GALLERY: bool = true;
    const KEEPS_WON_PLACES: bool = true;
    const HELD: &[Button] = &[Button::Secondary];
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &Paint, stage: &mut Stage) -> Self {
        Self {
            world: World::new(game),
            figure: Figure::new(game),
            pickups: Pickups::new(),
            sleepers: Sleepers::new(game),
            clouds: Clouds::new(game),
            marks: Marks::new(game),
            soundtrack: Soundtrack::new(&mut stage.audio),
            camera: Tween::new(game.camera().orbit),
            field_of_view: Tween::new(60.0),
            afterwards: Tween::new(0.0),
        }
    }

    fn tick(&mut self, game: &Paint, events: &[Event], stage: &mut Stage) {
        if events.contains(&Event::Respawned) {
            self.camera = Tween::new(game.camera().orbit);
        }
        self.camera.push(game.camera().orbit);
        let dash = smoothstep(7.0, 14.0, game.painter().velocity.with_y(0.0).length());
        let degrees = lerp(60.0 + 8.0 * dash.max(game.camera().aloft), 50.0, game.camera().aiming);
        self.field_of_view.push(lerp(*self.field_of_view.latest(), degrees, 0.2));
        self.afterwards
            .push(self.afterwards.latest() + DT * f32::from(game.status() != Status::Playing));
        self.world.tick(game, events);
        self.figure.tick(game, events);
        self.sleepers.tick(game);
        self.clouds.tick(game, &mut stage.particles);
        self.soundtrack.tick(game, events, &mut stage.audio);
        splashes::answer(game, events, &mut stage.particles);
    }

    fn draw(&mut self, game: &Paint, frame: &mut Frame) {
        let mut orbit = self.camera.at(frame.blend);
        orbit.look = frame.look.unwrap_or(orbit.look);
        let afterwards = self.afterwards.at(frame.blend);
        let playing = game.clear_view(orbit).viewpoint(self.field_of_view.at(frame.blend));
        frame.camera = playing.blend(&self.circling(afterwards), smoothstep(0.3, 2.6, afterwards));
        self.world.draw(game, frame, afterwards);
        self.marks.draw(game, frame);
        self.sleepers.draw(game, frame, world::wash_radius(game, afterwards));
        self.clouds.draw(game, frame);
        frame.outlined(|frame| {
            self.pickups.draw(game, frame);
            self.figure.draw(game, frame);
        });
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        self.figure.draw_ghost(pose, frame);
    }

    fn hud(&self, game: &Paint, ui: &Ui) {
        hud::draw(game, ui);
    }

    fn watch(game: &Paint, events: &[Event], coach: &mut Coach) {
        advice::watch(game, events, coach);
    }

    fn advice(game: &Paint, coach: &Coach) -> Option<String> {
        advice::for_now(game, coach).map(String::from)
    }

    /// After a fall, toward whatever comes after the pot.
    fn turn(game: &Paint, events: &[Event]) -> Option<Look> {
        let pot = game.progress().pot.filter(|_| events.contains(&Event::Respawned))?;
        let mut stops = game.course().route.iter();
        stops.by_ref().filter(|stop| stop.pot.is_some()).nth(pot)?;
        let next = stops.find(|stop| stop.is_on_the_plain_way())?;
        Some(Look { pitch: -0.3, ..Look::towards(next.at - game.course().pots[pot].at) })
    }

    /// From over the easel, back across what has been painted.
    fn keepsake(game: &Paint) -> Option<Viewpoint> {
        let (course, easel) = (game.course(), game.course().goal?);
        let route = course.route.iter().map(|stop| stop.at);
        let middle = route.sum::<Vec3>() / course.route.len() as f32;
        let outward = (easel - middle).with_y(0.0).normalize_or(Vec3::Z);
        let usual = [easel + outward * 8.0 + Vec3::Y * 7.0, easel.midpoint(middle)];
        let [eye, target] = course.view.unwrap_or(usual);
        Some(Viewpoint::looking_at(eye, target, 55.0))
    }

    fn xray(&self, game: &Paint, xray: &mut Xray) {
        xray::draw(game, game.last_painted, xray);
    }

    fn verdict(&self, game: &Paint) -> String {
        let progress = game.progress();
        if game.status() == Status::Lost {
            return "One fall too many. Paint where you mean to land before you jump.".into();
        }
        let (found, all) = (progress.tokens_collected(), progress.tokens.len());
        let stars = match all - found {
            _ if all == 0 => format!("{} townsfolk woken.", game.woken(Kind::Folk)),
            0 => "Every star found.".into(),
            missed => format!(
                "{found} of {all} stars: +{:.0} s.",
                missed as f32 * Progress::SECONDS_PER_TOKEN
            ),
        };
        let thrift = match game.course().thrift {
            Some(_) if progress.is_thrifty(game.course()) => " THRIFTY!".into(),
            Some(most) => format!(" Shots: {}. For thrift: every star in {most}.", progress.shots),
            None => String::new(),
        };
        format!("{stars} Painted: {:.0}%.{thrift}", game.canvas().coverage() * 100.0,)
    }
}

impl PaintView {
    /// A slow circle round the whole level, set to the right of the results.
    fn circling(&self, seconds: f32) -> Viewpoint {
        let (low, high) = self.world.bounds;
        let (centre, reach) = (low.midpoint(high), low.distance(high) * 0.74 + 4.0);
        let outward = Vec3::new((0.7 + seconds * 0.14).sin(), 0.62, (0.7 + seconds * 0.14).cos());
        let aside = outward.cross(Vec3::Y).normalize() * reach * 0.28;
        Viewpoint::looking_at(
            centre + aside + outward * reach,
            centre + aside - Vec3::Y * reach * 0.08,
            52.0,
        )
    }
}
