//! How Ratformer looks and sounds.

mod appliances;
mod cat;
mod clutter;
mod effects;
mod figure;
mod fixtures;
mod furniture;
mod goals;
mod hangings;
mod house;
mod hud;
mod kin;
mod lens;
mod paint;
mod peephole;
mod rat_parts;
mod room;
mod scenery;
mod skin;
mod sounds;
mod themes;
mod trail;
mod wardrobe;
mod xray;

use oddmoves_core::course::nearest;
use oddmoves_core::glam::Vec3;
use oddmoves_core::{Button, Game, Look, PlayerPose, Status};
use oddmoves_shell::audio::Sound;
use oddmoves_shell::render::Frame;
use oddmoves_shell::ui::{Theme, Ui, Xray};
use oddmoves_shell::{Action, Binding, Coach, Cover, Key, Mouse, Stage, Tween, View};

use self::cat::CatFigure;
use self::effects::Effects;
use self::figure::Figure;
use self::goals::Goals;
use self::kin::Kin;
use self::lens::Lens;
use self::paint::{CHEDDAR, COCOA, CREAM, TOMATO};
use self::peephole::Peephole;
use self::scenery::Scenery;
use self::sounds::Soundtrack;
use crate::world::course::CHEESE_PENALTY;
use crate::{Event, Ratformer};

/// Advice shows within this distance of its place.
const HINT_REACH: f32 = 4.8;

/// The game's pictures and sounds, for the shell to play it with.
pub struct RatformerView {
    scenery: Scenery,
    figure: Figure,
    cat: CatFigure,
    kin: Kin,
    goals: Goals,
    effects: Effects,
    soundtrack: Soundtrack,
    lens: Lens,
    centre: Tween<Vec3>,
    /// Where the rat was last drawn.
    drawn_at: Vec3,
    peephole: Peephole,
}

impl View for RatformerView {
    type Game = Ratformer;

    const TUTORIAL: Option<&str> = Some("crates/ratformer/TUTORIAL.md");
    const COVER: Cover = Cover {
        title: "RATFORMER",
        tagline: "Part rat, part balloon, mostly jelly.",
        theme: Theme { panel: COCOA, text: CREAM, accent: CHEDDAR, second: TOMATO, slant: 0.0 },
        mouse: Mouse::Look,
        moving: "Scamper; forward follows your look",
        actions: &[
            Action::new(
                Button::Jump,
                &[Binding::Key(Key::Space), Binding::LeftMouse],
                "Puff up to jump; hold to float",
            ),
            Action::new(
                Button::Primary,
                &[Binding::Key(Key::LeftShift), Binding::RightMouse],
                "Raspberry, while in the air",
            ),
            Action::new(Button::Reset, &[Binding::Key(Key::C)], "Back to the last checkpoint"),
        ],
    };

    const WAITS_FOR_PLAYER: bool = true;
    const HELD: &[Button] = &[Button::Jump];
    const SOUNDS: &[(&str, Sound)] = sounds::ALL;

    fn new(game: &Ratformer, stage: &mut Stage) -> Self {
        Self {
            scenery: Scenery::new(game),
            figure: Figure::new(game),
            cat: CatFigure::new(game),
            kin: Kin::new(game),
            goals: Goals::new(),
            effects: Effects::default(),
            soundtrack: Soundtrack::new(&mut stage.audio),
            lens: Lens::new(game),
            centre: Tween::new(game.rat().rail.centre),
            drawn_at: game.rat().rail.centre,
            peephole: Peephole::default(),
        }
    }

    fn tick(&mut self, game: &Ratformer, events: &[Event], stage: &mut Stage) {
        let centre = game.rat().rail.centre;
        if events.contains(&Event::Respawned) {
            (self.lens, self.centre) = (Lens::new(game), Tween::new(centre));
            (self.figure, self.cat) = (Figure::new(game), CatFigure::new(game));
        }
        self.lens.tick(game);
        self.centre.push(centre);
        self.peephole.tick(game, self.lens.eye());
        self.cat.tick(game);
        self.kin.tick(game, events);
        self.scenery.tick(game);
        self.figure.tick(game, events);
        self.effects.tick(game, events, &mut stage.particles);
        self.soundtrack.tick(game, events, &mut stage.audio);
    }

    // region: draw
    fn draw(&mut self, game: &Ratformer, frame: &mut Frame) {
        frame.camera = self.lens.viewpoint(game, frame);
        frame.shake(self.effects.shake);
        self.drawn_at = self.centre.at(frame.blend);
        frame.custom = self.drawn_at.extend(self.peephole.radius()).to_array();

        self.scenery.draw(game, &self.peephole, frame);
        self.goals.draw(game.course(), frame);
        self.cat.draw(game, frame);
        self.kin.draw(game, frame);
        // Squeezed up against the rat, the camera would show nothing else.
        if frame.camera.eye.distance(self.drawn_at) > game.rat().rail.radius + 1.0 {
            self.figure.draw(game, frame);
        }
    }
    // endregion

    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        self.figure.draw_ghost(pose, frame);
    }

    fn hud(&self, game: &Ratformer, ui: &Ui) {
        hud::draw(game, ui, self.drawn_at, self.effects.relish);
    }

    fn advice(game: &Ratformer, _: &Coach) -> Option<String> {
        let hints = game.course().hints.iter().map(|hint| (hint.at, &hint.say));
        nearest(hints, game.rat().rail.centre, HINT_REACH)
            .filter(|_| game.mishap().is_none())
            .cloned()
    }

    fn turn(game: &Ratformer, events: &[Event]) -> Option<Look> {
        let goal = events.contains(&Event::Respawned).then(|| trail::onward(game))??;
        let way = (goal - game.rat().rail.centre).with_y(0.0).try_normalize()?;
        Some(Look::new(Look::towards(way).yaw, game.camera().look.pitch))
    }

    fn xray(&self, game: &Ratformer, xray: &mut Xray) {
        xray::draw(game, xray);
    }

    fn verdict(&self, game: &Ratformer) -> String {
        let (eaten, total) = (game.course().eaten(), game.course().cheeses.len());
        let penalty = (total - eaten) as f32 * CHEESE_PENALTY;
        match game.status() {
            Status::Won if game.course().has_supper() => {
                format!("Supper is served! Cheese brought home: {eaten} of {total}.")
            }
            Status::Won if eaten == total => {
                format!("All the cheese! Splats: {}. Bounces: {}.", game.splats, game.bounces.total)
            }
            Status::Won => format!(
                "Cheese missed: {}, so +{penalty:.0} s. Eat all {total} for an award.",
                total - eaten
            ),
            _ => "The family came home before you did.".into(),
        }
    }
}
