//! How Skate-bail looks and sounds.

mod birds;
mod effects;
mod goals;
mod hud;
mod scenery;
mod skater;
mod sounds;
mod xray;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, lerp, smoothstep};
use oddmoves_core::{Button, Colour, DT, PlayerPose, Status};
use oddmoves_shell::render::Frame;
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Cover, Key, Mouse, Stage, Tween, View};
use skate_bail::{Event, SkateBail};

use self::goals::Goals;
use self::hud::Hud;
use self::scenery::Scenery;
use self::skater::Skater;
use self::sounds::Soundtrack;

const INK: Colour = Colour::hex(0x2f2a4a);
const CREAM: Colour = Colour::hex(0xfff6e3);
const YELLOW: Colour = Colour::hex(0xffd23d);
const CORAL: Colour = Colour::hex(0xff6452);
const TEAL: Colour = Colour::hex(0x2fd0c0);

pub struct SkateView {
    scenery: Scenery,
    skater: Skater,
    goals: Goals,
    hud: Hud,
    soundtrack: Soundtrack,
    /// The camera's place and target. The target trails the game's, to hide snaps onto rails.
    eye: Tween<Vec3>,
    pivot: Tween<Vec3>,
    field_of_view: Tween<f32>,
    /// Metres from the target back to the camera.
    boom: f32,
    shake: f32,
}

const fn action(button: Button, bindings: &'static [Binding], does: &'static str) -> Action {
    Action { button, bindings, does }
}

impl View for SkateView {
    type Game = SkateBail;

    const COVER: Cover = Cover {
        title: "SKATE-BAIL",
        tagline: "Small bird. Big air. Soft landings.",
        theme: Theme { panel: INK, text: CREAM, accent: YELLOW, second: CORAL, slant: 0.0 },
        mouse: Mouse::Pointer,
        moving: "Push, brake, carve; spin; balance",
        actions: &[
            action(Button::Jump, &[Binding::Key(Key::Space)], "Ollie; again to flap"),
            action(
                Button::Primary,
                &[Binding::Key(Key::J), Binding::LeftMouse],
                "Flip trick, with a direction",
            ),
            action(
                Button::Secondary,
                &[Binding::Key(Key::K), Binding::RightMouse],
                "Grab; manual; set reset point",
            ),
            action(Button::Interact, &[Binding::Key(Key::E)], "Bail; get back on"),
            action(Button::Reset, &[Binding::Key(Key::C)], "Back to the reset point"),
        ],
    };

    fn new(game: &SkateBail, stage: &mut Stage) -> Self {
        Self {
            scenery: Scenery::new(game),
            skater: Skater::new(game),
            goals: Goals::new(game),
            hud: Hud::default(),
            soundtrack: Soundtrack::new(&mut stage.audio),
            eye: Tween::new(game.camera.viewpoint(60.0).eye),
            pivot: Tween::new(game.camera.pivot),
            field_of_view: Tween::new(56.0),
            boom: 3.9,
            shake: 0.0,
        }
    }

    fn tick(&mut self, game: &SkateBail, events: &[Event], stage: &mut Stage) {
        self.follow(game, events);
        self.skater.tick(game, events);
        self.hud.tick(game, events);
        self.soundtrack.tick(game, events, &mut stage.audio);
        effects::emit(game, events, &mut stage.particles);
    }

    fn draw(&mut self, game: &SkateBail, frame: &mut Frame) {
        let jolt = Vec3::Y * (frame.time * 55.0).sin() * self.shake;
        let (eye, target) = (self.eye.at(frame.blend), self.pivot.at(frame.blend) + jolt);
        frame.camera = Viewpoint::looking_at(eye, target, self.field_of_view.at(frame.blend));
        self.scenery.draw(frame);
        self.goals.draw(game, frame);
        self.skater.draw(game, frame);
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        self.skater.draw_ghost(pose, frame);
    }

    fn hud(&self, game: &SkateBail, ui: &Ui) {
        self.hud.draw(game, ui);
    }

    fn xray(&self, game: &SkateBail, xray: &mut Xray) {
        xray::draw(game, xray);
    }

    fn verdict(&self, game: &SkateBail) -> String {
        match game.mission.is_nest_open {
            _ if oddmoves_core::Game::status(game) == Status::Won => {
                format!(
                    "{} points, with a best combo of {}.",
                    game.combo.score, self.hud.best_combo
                )
            }
            true => "Out of time. All that was left was to bail into the nest.".into(),
            false => "Out of time. The arrows on the floor show one way round.".into(),
        }
    }
}

impl SkateView {
    fn follow(&mut self, game: &SkateBail, events: &[Event]) {
        let bird = game.centre();
        let top = game.room.ray(bird, game.camera.pivot + Vec3::Y * 0.2);
        // Under a shelf, the camera gets down on the floor to look in.
        let goal = if top.is_some() { bird } else { game.camera.pivot - Vec3::Y * 0.2 };
        if events.contains(&Event::Reset) {
            (self.pivot, self.eye) =
                (Tween::new(goal), Tween::new(game.camera.viewpoint(60.0).eye));
        }
        let pivot = self.pivot.latest().lerp(goal, ease(0.04, DT));
        let look = game.camera.look;
        // On a quarter pipe it stands back, to show where the bird will come down.
        let goal_length = if !game.is_bailed() && game.board.up.y < 0.9 { 7.0 } else { 3.9 };
        let boom = if top.is_some() { look.level_forward() } else { look.forward() } * -1.0;
        let hit = game.room.ray(goal, goal + boom * goal_length);
        let clear = hit.map_or(goal_length, |hit| (hit.distance - 0.4).max(0.5));
        self.boom = lerp(self.boom, clear, ease(if hit.is_some() { 0.03 } else { 0.2 }, DT));
        self.eye.push(self.eye.latest().lerp(goal + boom * self.boom, ease(0.04, DT)));
        self.pivot.push(pivot);
        let wide = lerp(56.0, 66.0, smoothstep(4.0, 14.0, game.velocity().length()));
        self.field_of_view.push(lerp(*self.field_of_view.latest(), wide, ease(0.3, DT)));
        self.shake *= 0.85;
        for event in events {
            if let Event::Landed(speed) | Event::Bumped(speed) = event {
                self.shake = (speed * 0.005).min(0.08);
            }
        }
    }
}
