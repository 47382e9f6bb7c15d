//! How noclip looks and sounds.

mod advice;
mod drones;
mod effects;
mod figure;
mod goals;
mod hud;
mod movers;
mod people;
mod portrait;
mod scenery;
mod sounds;
mod weather;
mod within;
mod xray;

use oddmoves_core::camera::Orbit;
use oddmoves_core::math::{ease, lerp, smoothstep};
use oddmoves_core::{Button, Colour, DT, Game, Look, PlayerPose, Status};
use oddmoves_shell::audio::Sound;
use oddmoves_shell::render::Frame;
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Coach, Cover, Key, Mouse, Stage, Tween, View};

use self::drones::Drones;
use self::effects::Effects;
use self::figure::{Figure, Sight};
use self::goals::Goals;
use self::movers::Movers;
use self::people::People;
use self::scenery::Scenery;
use self::sounds::Soundtrack;
use crate::world::course::Mode;
use crate::{Event, Noclip};

const INK: Colour = Colour::hex(0x160f2e);
const YELLOW: Colour = Colour::hex(0xffe03d);
const PINK: Colour = Colour::hex(0xff3d9a);
const CYAN: Colour = Colour::hex(0x2ee6ff);

/// In radians. A climb ends looking at the sky, and the results should show the town.
const RESTING_PITCH: f32 = -0.3;
/// In metres. A figure nearer than this would fill the picture, so it is drawn see-through.
const AT_THE_LENS: f32 = 1.8;

/// The game's pictures and sounds, for the shell to play it with.
pub struct NoclipView {
    scenery: Scenery,
    figure: Figure,
    goals: Goals,
    drones: Drones,
    movers: Movers,
    people: People,
    effects: Effects,
    soundtrack: Soundtrack,

    camera: Tween<Orbit>,
    /// In degrees. It widens with speed.
    field_of_view: Tween<f32>,
    /// From 0 to 1, once the run is over: how far the camera has levelled out.
    levelling: Tween<f32>,
}

impl View for NoclipView {
    type Game = Noclip;

    const TUTORIAL: Option<&str> = Some("crates/noclip/TUTORIAL.md");
    const COVER: Cover = Cover {
        title: "NOCLIP",
        tagline: "Dive into the city. Let it throw you out.",
        theme: Theme {
            panel: INK,
            text: Colour::hex(0xfff6ec),
            accent: YELLOW,
            second: PINK,
            slant: 0.25,
        },
        mouse: Mouse::Look,
        moving: "Steer; forward follows your look",
        actions: &[
            Action::new(
                Button::Primary,
                &[Binding::LeftMouse, Binding::Key(Key::Space)],
                "Hold to clip; let go inside to be thrown",
            ),
            Action::new(Button::Reset, &[Binding::Key(Key::C)], "Back to the last checkpoint"),
        ],
    };

    const WAITS_FOR_PLAYER: bool = true;
    const HELD: &[Button] = &[Button::Primary];
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &Noclip, stage: &mut Stage) -> Self {
        Self {
            scenery: Scenery::new(game),
            figure: Figure::new(game),
            goals: Goals::new(game),
            drones: Drones::new(game),
            movers: Movers::new(game.world()),
            people: People::new(game),
            effects: Effects::default(),
            soundtrack: Soundtrack::new(&mut stage.audio),

            camera: Tween::new(game.camera()),
            field_of_view: Tween::new(62.0),
            levelling: Tween::new(0.0),
        }
    }

    fn tick(&mut self, game: &Noclip, events: &[Event], stage: &mut Stage) {
        if events.contains(&Event::Respawned) {
            self.camera = Tween::new(game.camera());
            self.figure = Figure::new(game);
        }
        self.camera.push(game.camera());
        let wide = lerp(62.0, 88.0, smoothstep(8.0, 65.0, game.velocity().length()));
        self.field_of_view.push(lerp(*self.field_of_view.latest(), wide, ease(0.2, DT)));
        let is_over = game.status() != Status::Playing;
        self.levelling.push(lerp(*self.levelling.latest(), f32::from(is_over), ease(0.3, DT)));
        self.figure.tick(game);
        self.drones.tick(game, events);
        self.people.tick(game, events);
        weather::tick(game, &mut stage.particles);
        self.effects.tick(game, events, &mut stage.particles);
        self.soundtrack.tick(game, events, &mut stage.audio);
    }

    fn draw(&mut self, game: &Noclip, frame: &mut Frame) {
        let mut camera = self.camera.at(frame.blend);
        camera.look = frame.look.unwrap_or(camera.look);
        camera.look.pitch = lerp(camera.look.pitch, RESTING_PITCH, self.levelling.at(frame.blend));
        let rushing = self.field_of_view.at(frame.blend);
        frame.camera =
            game.framed(camera).viewpoint(if frame.reduced_motion { 72.0 } else { rushing });
        frame.shake(self.effects.shake);

        let is_in_solid = game.is_solid_at(frame.camera.eye);
        let is_backed = is_in_solid && game.walls_stop_camera();
        let is_buried = is_in_solid && !is_backed;
        self.scenery.draw(game, frame, is_buried, is_backed);
        self.goals.draw(game, frame, is_buried);
        self.drones.draw(game, frame, is_buried);
        self.movers.draw(game, frame, is_buried);
        self.people.draw(game, frame);
        let sight = match () {
            _ if frame.camera.eye.distance(game.centre()) < AT_THE_LENS => Sight::Walled,
            _ if is_buried && frame.camera.eye.y > 0.0 => Sight::Furnished,
            _ if is_in_solid || game.world().can_see(frame.camera.eye, game.centre()) => {
                Sight::Clear
            }
            _ => Sight::Walled,
        };
        frame.outlined(|frame| self.figure.draw(game, frame, sight));
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        self.figure.draw_ghost(pose, frame);
    }

    fn hud(&self, game: &Noclip, ui: &Ui) {
        self.effects.draw_over(game, ui);
        hud::draw(game, &self.people, ui);
        self.people.draw_caption(game, ui);
    }

    fn watch(game: &Noclip, events: &[Event], coach: &mut Coach) {
        advice::watch(game, events, coach);
    }

    fn advice(game: &Noclip, coach: &Coach) -> Option<String> {
        advice::for_now(game, coach).map(String::from)
    }

    fn turn(game: &Noclip, events: &[Event]) -> Option<Look> {
        let goal = game.course().goal(game.centre())?;
        let onward = Look::towards((goal - game.centre()).with_y(0.0).try_normalize()?);
        events.contains(&Event::Respawned).then_some(onward)
    }

    fn xray(&self, game: &Noclip, xray: &mut Xray) {
        xray::draw(game, xray);
    }

    fn verdict(&self, game: &Noclip) -> String {
        let (done, total) = game.course().progress();
        match (&game.course().mode, game.status()) {
            _ if game.course().is_rounds => "Everybody has been fed, and everybody is coming.".into(),
            (Mode::Courier(courier), Status::Won) => {
                format!("{:.0}% spilled, which added {:.1} s.", courier.jostle * 100.0, courier.penalty())
            }
            (Mode::Combat(combat), Status::Won) => format!("Drones struck: {total}. Attacks dodged: {}.", combat.dodges),
            (_, Status::Won) => format!("Top speed {:.0} km/h, top height {:.0} m.", game.top_speed * 3.6, game.top_height),
            (Mode::Courier(courier), _) if courier.jostle >= 1.0 => "The noodles are everywhere. Clip before you hit anything, turn gently, and arrive slowly.".into(),
            (Mode::Combat(combat), _) if combat.hearts == 0 => "Shot down. Hold the clip until an attack has passed. Settings has assists.".into(),
            _ => format!("Out of time, with {done} of {total} done."),
        }
    }
}
