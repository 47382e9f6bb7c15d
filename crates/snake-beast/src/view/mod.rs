//! How Snake-beast looks and sounds.

mod advice;
mod cubs;
mod den;
mod effects;
mod face;
mod figure;
mod finds;
mod fox_dragon;
mod fruit;
mod gates;
mod ghost;
mod hud;
mod paint;
mod plants;
mod rib;
mod scenery;
mod sounds;
mod stones;
mod thorns;
mod trimmings;
mod woolly;
mod xray;

use std::rc::Rc;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::math::{lerp, ramp};
use oddmoves_core::{Button, Game, PlayerPose, Status};
use oddmoves_shell::audio::{Sound, Tune};
use oddmoves_shell::render::{Frame, Light, kept};
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Coach, Cover, Key, Mouse, Stage, Tween, View};

use self::cubs::Cubs;
use self::den::Den;
use self::effects::Effects;
use self::figure::Figure;
use self::paint::{CREAM, HONEY, NIGHT, Palette, ROSE, Shapes};
use self::plants::Plants;
use self::scenery::Scenery;
use self::sounds::Soundtrack;
use self::stones::Stones;
use self::thorns::Thorns;
use crate::{Event, SnakeBeast};

/// The game's pictures and sounds, for the shell to play it with.
pub struct BeastView {
    shapes: Shapes,
    scenery: Rc<Scenery>,
    plants: Plants,
    thorns: Thorns,
    stones: Stones,
    den: Den,
    cubs: Cubs,
    figure: Figure,
    effects: Effects,
    soundtrack: Soundtrack,
    camera: Tween<Viewpoint>,
}

impl View for BeastView {
    type Game = SnakeBeast;

    const COVER: Cover = Cover {
        title: "SNAKE-BEAST",
        tagline: "Mostly fur. Fits anywhere.",
        theme: Theme { panel: NIGHT, text: CREAM, accent: HONEY, second: ROSE, slant: 0.0 },
        mouse: Mouse::Drag,
        moving: "Swim with these keys, or press anywhere and drag",
        actions: &[
            Action::new(Button::Primary, &[Binding::Key(Key::Space)], "Dash (or tap the screen)"),
            Action::new(
                Button::Secondary,
                &[Binding::Key(Key::LeftShift), Binding::RightMouse],
                "Hold to puff up (or a long press)",
            ),
            Action::new(Button::Interact, &[Binding::Key(Key::E)], "Change beast"),
            Action::new(Button::Reset, &[Binding::Key(Key::C)], "Back to the last cub"),
        ],
    };

    const WAITS_FOR_PLAYER: bool = true;
    const HELD: &[Button] = &[Button::Secondary];
    const MUSIC: Option<Tune> = None;
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &SnakeBeast, stage: &mut Stage) -> Self {
        let palette = Palette::of(game.mood());
        let plants = Plants::new(game, palette);
        Self {
            shapes: Shapes::new(),
            scenery: kept(&game.cave, || Scenery::new(game.cave(), palette, &plants.glimmers())),
            plants,
            thorns: Thorns::new(),
            stones: Stones::new(game, palette),
            den: Den::new(),
            cubs: Cubs::new(game),
            figure: Figure::new(game),
            effects: Effects::new(palette),
            soundtrack: Soundtrack::new(&mut stage.audio),
            camera: Tween::new(game.camera().viewpoint()),
        }
    }

    fn tick(&mut self, game: &SnakeBeast, events: &[Event], stage: &mut Stage) {
        if events.contains(&Event::Respawned) {
            (self.camera, self.figure) = (Tween::new(game.camera().viewpoint()), Figure::new(game));
        }
        self.camera.push(game.camera().viewpoint());
        self.figure.tick(game);
        self.plants.tick(game);
        self.stones.tick(game);
        self.cubs.tick(game);
        self.effects.tick(game, events, &mut stage.particles);
        self.soundtrack.tick(game, events, &mut stage.audio);
    }

    fn draw(&mut self, game: &SnakeBeast, frame: &mut Frame) {
        frame.camera = self.camera.at(frame.blend);
        frame.shake(self.effects.shake);
        let (head, glow) = (self.figure.head_at(frame.blend), game.course().glow);
        let brightness = ramp(0.0, 0.4, glow);
        frame.custom = [head.x, head.y, lerp(3.0, 11.0, brightness), lerp(0.35, 0.7, brightness)];

        self.scenery.draw(frame);
        frame.atmosphere.vignette = lerp(1.7, 0.6, brightness);
        let (course, shapes) = (game.course(), &self.shapes);
        let glows = course.fruit.iter().map(|at| (*at, 5.0)).chain(course.den.map(|at| (at, 9.0)));
        glows.for_each(|(at, reach)| {
            frame.light(Light::new(at.extend(0.0), HONEY.shaded(2.0), reach))
        });
        self.plants.draw(shapes, frame);
        self.thorns.draw(&course.thorns, shapes, frame);
        course.den.into_iter().for_each(|at| self.den.draw(at, shapes, frame));
        course.fruit.iter().for_each(|at| fruit::draw(*at, shapes, frame));
        game.obstacles().gates.iter().for_each(|gate| gates::draw(gate, shapes, frame));
        self.stones.draw(game, shapes, frame);
        self.cubs.draw(game, shapes, frame);
        self.figure.draw(game, shapes, frame);
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        ghost::draw(pose, &self.shapes, frame);
    }

    fn hud(&self, game: &SnakeBeast, ui: &Ui) {
        hud::draw(game, ui);
    }

    fn advice(game: &SnakeBeast, _: &Coach) -> Option<String> {
        advice::for_now(game).map(String::from)
    }

    fn xray(&self, game: &SnakeBeast, xray: &mut Xray) {
        xray::draw(game, xray);
    }

    fn verdict(&self, game: &SnakeBeast) -> String {
        let (length, stings) = (game.beast().length, game.course().stings);
        match game.status() {
            Status::Won if stings == 0 => {
                format!("All home, {length:.0} m long, and not a scratch.")
            }
            Status::Won => format!("All home, {length:.0} m long. Thorns in the nose: {stings}."),
            _ => "Your glow went out. Fruit feeds it, and thorns drain it.".into(),
        }
    }
}
