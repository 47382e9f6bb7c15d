//! How Snake-beast looks and sounds.

mod advice;
mod biomes;
mod cubs;
mod den;
mod eel;
mod effects;
mod face;
mod figure;
mod finds;
mod fox_dragon;
mod fruit;
mod gates;
mod ghost;
mod hud;
mod landmarks;
mod motifs;
mod paint;
mod plants;
mod rib;
mod scenery;
mod scent;
mod sounds;
mod stones;
mod thorns;
mod trimmings;
mod veils;
mod wilds;
mod woolly;
mod xray;

use std::rc::Rc;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{lerp, ramp};
use oddmoves_core::{Button, DT, Game, PlayerPose, Status};
use oddmoves_shell::audio::Sound;
use oddmoves_shell::render::{Frame, Light, kept};
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Coach, Cover, Key, Mouse, Stage, Tween, View};

use self::biomes::Biomes;
use self::cubs::Cubs;
use self::den::Den;
use self::eel::Hush;
use self::effects::Effects;
use self::figure::Figure;
use self::paint::{CREAM, HONEY, NIGHT, ROSE, Shapes};
use self::plants::Plants;
use self::scenery::Scenery;
use self::scent::Scent;
use self::sounds::Soundtrack;
use self::stones::Stones;
use self::thorns::Thorns;
use self::veils::Veils;
use crate::world::eel::Temper;
use crate::{Event, SnakeBeast};

/// How long the ring of a noise takes to spread as far as the eel can hear.
const NOISE_SECONDS: f32 = 0.6;

/// The game's pictures and sounds, for the shell to play it with.
pub struct BeastView {
    shapes: Shapes,
    scenery: Rc<Scenery>,
    biomes: Biomes,
    veils: Veils,
    hush: Option<Hush>,
    /// The latest loud noise, and its age in seconds.
    noise: Option<(Vec2, f32)>,
    /// Of what is wanted next, in a timed cave.
    scent: Option<Scent>,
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

    const TUTORIAL: Option<&str> = Some("crates/snake-beast/TUTORIAL.md");
    const COVER: Cover = Cover {
        title: "SNAKE-BEAST",
        tagline: "Mostly fur. Fits anywhere.",
        theme: Theme { panel: NIGHT, text: CREAM, accent: HONEY, second: ROSE, slant: 0.0 },
        mouse: Mouse::Drag,
        moving: "Swim. A drag from anywhere swims too",
        actions: &[
            Action::new(Button::Primary, &[Binding::Key(Key::Space)], "Dash (or tap the screen)"),
            Action::new(
                Button::Secondary,
                &[Binding::Key(Key::LeftShift), Binding::RightMouse],
                "Hold to puff, or breathe fire",
            ),
            Action::new(Button::Interact, &[Binding::Key(Key::E)], "Change beast, in Free Swim"),
            Action::new(Button::Reset, &[Binding::Key(Key::C)], "Back to the last cub"),
        ],
    };

    const WAITS_FOR_PLAYER: bool = true;
    const HELD: &[Button] = &[Button::Secondary];
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &SnakeBeast, stage: &mut Stage) -> Self {
        let biomes = Biomes::new(game);
        let (palette, plants) =
            (biomes.palette_at(game.beast().head.at), Plants::new(game, &biomes));
        Self {
            shapes: Shapes::new(),
            scenery: kept(&game.cave, || Scenery::new(game, &biomes, &plants.glimmers())),
            veils: Veils::new(game, &biomes),
            hush: game.wilds.eel.as_ref().map(Hush::new),
            noise: None,
            scent: None,
            biomes,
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
        if let Some((goal, ..)) = hud::wanted(game).filter(|_| game.score().is_some()) {
            let fresh = self.scent.take().filter(|scent| scent.is_of(goal));
            self.scent = Some(fresh.unwrap_or_else(|| Scent::spread(goal, game.cave())));
        }
        self.hush.iter_mut().zip(&game.wilds.eel).for_each(|(hush, eel)| hush.tick(eel));
        let is_loud = self.hush.is_some() && game.loudness(events) >= game.eel_tuning.eel_hearing;
        let fading =
            self.noise.map(|(at, age)| (at, age + DT)).filter(|(_, age)| *age < NOISE_SECONDS);
        self.noise = is_loud.then_some((game.beast().head.at, 0.0)).or(fading);
        self.effects.palette = self.biomes.palette_at(game.camera().centre);
        self.effects.tick(game, events, &mut stage.particles);
        self.soundtrack.tick(game, events, &mut stage.audio);
    }

    fn draw(&mut self, game: &SnakeBeast, frame: &mut Frame) {
        frame.camera = self.camera.at(frame.blend);
        frame.shake(self.effects.shake);
        let (head, glow) = (self.figure.head_at(frame.blend), game.course().glow);
        let brightness = ramp(0.0, 0.4, glow);
        frame.custom = [head.x, head.y, lerp(6.0, 11.0, brightness), lerp(0.45, 0.7, brightness)];

        self.scenery.draw(self.effects.palette, frame);
        frame.atmosphere.vignette = lerp(1.3, 0.6, brightness);
        let (course, shapes) = (game.course(), &self.shapes);
        let glows = course.fruit.iter().map(|at| (*at, 5.0)).chain(course.den.map(|at| (at, 9.0)));
        glows.for_each(|(at, reach)| {
            frame.light(Light::new(at.extend(0.0), HONEY.shaded(2.0), reach))
        });
        self.plants.draw(shapes, frame);
        self.thorns.draw(game, shapes, frame);
        course.den.into_iter().for_each(|at| self.den.draw(at, shapes, frame));
        course.fruit.iter().for_each(|at| fruit::draw(*at, shapes, frame));
        for (gate, lock) in game.obstacles().gates.iter().zip(game.locks.iter()) {
            gates::draw(gate, [lock.fireflies, game.wilds.caught()], shapes, frame);
        }
        self.stones.draw(game, shapes, frame);
        self.cubs.draw(game, shapes, frame);
        self.figure.draw(game, shapes, frame);
        self.veils.draw(game, &self.biomes, shapes, frame);
        self.draw_eel(game, frame);
        wilds::draw(game, shapes, frame);
    }

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        ghost::draw(pose, &self.shapes, frame);
    }

    fn hud(&self, game: &SnakeBeast, ui: &Ui) {
        hud::draw(game, self.scent.as_ref(), ui);
    }

    fn advice(game: &SnakeBeast, _: &Coach) -> Option<String> {
        advice::for_now(game).map(String::from)
    }

    fn xray(&self, game: &SnakeBeast, xray: &mut Xray) {
        xray::draw(game, xray);
    }

    fn verdict(&self, game: &SnakeBeast) -> String {
        let (length, stings) = (game.beast().length, game.course().stings);
        let is_bitten = game.wilds.eel.as_ref().is_some_and(|eel| eel.bites > 0);
        match game.status() {
            Status::Won if game.cork.best_chain > 1 => {
                format!(
                    "All home, {length:.0} m long, with {} pops in a row.",
                    game.cork.best_chain
                )
            }
            Status::Won if stings == 0 && is_bitten => {
                format!("All home, {length:.0} m long, and only a little chewed.")
            }
            Status::Won if stings == 0 => {
                format!("All home, {length:.0} m long, and not a scratch.")
            }
            Status::Won => format!("All home, {length:.0} m long. Thorns in the nose: {stings}."),
            _ => "Your glow went out. Fruit feeds it, and thorns and bites drain it.".into(),
        }
    }
}

impl BeastView {
    fn draw_eel(&self, game: &SnakeBeast, frame: &mut Frame) {
        let Some((hush, eel)) = self.hush.as_ref().zip(game.wilds.eel.as_ref()) else { return };
        hush.draw(eel, &self.shapes, frame);
        if let Some(den) = game.course().den.filter(|_| eel.temper == Temper::Pleading) {
            wilds::draw_coil(den, eel.coiled, &self.shapes, frame);
        }
        if let Some((at, age)) = self.noise {
            let spread = age / NOISE_SECONDS;
            self.shapes.ring(
                frame,
                at,
                game.eel_tuning.eel_hearing * spread,
                CREAM.faded(0.2 * (1.0 - spread)),
            );
        }
    }
}
