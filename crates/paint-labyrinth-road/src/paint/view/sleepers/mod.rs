//! The living things. Asleep they are as blank as the rest, and only their eyes give them away.

mod animals;
mod folk;
mod works;

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::wrap_angle;
use oddmoves_core::procgen::parts::blob;
use oddmoves_core::{Colour, DT, Game, Look};
use oddmoves_shell::render::{Frame, GpuMesh, Material, Shader};

use self::animals::{Bird, Cat};
use self::folk::Folk;
use self::works::Works;
use super::INK;
use crate::paint::Paint;
use crate::paint::world::sleepers::{Kind, Life, Sleeper};

/// Metres beyond which none is drawn.
const SIGHT: f32 = 70.0;

pub struct Sleepers {
    eyes: GpuMesh,
    cat: Cat,
    bird: Bird,
    works: Works,
    /// For each sleeper that is a person.
    folk: Vec<Option<Folk>>,
    /// The way that each faces.
    yaws: Vec<f32>,
}

/// Draws the parts of one sleeper, blank or in colour.
struct Puppet<'a> {
    frame: &'a mut Frame,
    eyes: &'a GpuMesh,
    /// Seconds since it woke.
    awake: Option<f32>,
    is_coloured: bool,
    /// Seconds, shifted so that no two keep time.
    time: f32,
}

impl Puppet<'_> {
    fn part(&mut self, mesh: &GpuMesh, place: Mat4) {
        self.tinted(mesh, place, Colour::WHITE);
    }

    fn tinted(&mut self, mesh: &GpuMesh, place: Mat4, tint: Colour) {
        let shader = if self.is_coloured { "shaders/toy.glsl" } else { "shaders/blank.glsl" };
        let material =
            Material::new(Shader { surface: Paint::ASSETS.text(shader), ..Shader::default() });
        let draw = self.frame.draw(mesh, place).material(&material).tint(tint);
        if self.is_coloured {
            draw.outline();
        }
    }

    /// A blinking pair, a metre apart before they are placed. They open wide on waking.
    fn eyes(&mut self, place: Mat4) {
        let open = match self.awake {
            Some(..0.7) => 1.5,
            _ if self.time % 2.6 > 2.42 => 0.12,
            _ => 1.0,
        };
        self.frame.draw(self.eyes, place * Mat4::from_scale(Vec3::new(1.0, open, 1.0))).glow(1.0);
    }

    /// A jolt upward at the moment of waking, that dies away.
    fn jolt(&self) -> f32 {
        self.awake
            .map_or(0.0, |seconds| (seconds * 9.0).sin().abs() * (1.0 - seconds / 0.7).max(0.0))
    }
}

fn at(place: [f32; 3]) -> Mat4 {
    Mat4::from_translation(place.into())
}

fn sized(scale: f32) -> Mat4 {
    Mat4::from_scale(Vec3::splat(scale))
}

/// Where it is between two ticks.
fn place_of(sleeper: &Sleeper, life: &Life, blend: f32) -> Vec3 {
    let behind = if life.is_moving { (1.0 - blend) * 8.5 * DT } else { 0.0 };
    sleeper.place_after((life.travelled - behind).max(0.0))
}

/// The way that it is going, or else toward the painter.
fn wanted_yaw(game: &Paint, sleeper: &Sleeper, life: &Life) -> f32 {
    let here = sleeper.place_after(life.travelled);
    let ahead = sleeper.place_after(life.travelled + 0.5);
    Look::towards(if life.is_moving { ahead } else { game.painter().feet } - here).yaw
}

impl Sleepers {
    pub fn new(game: &Paint) -> Self {
        let eye = blob([0.5, 0.0, 0.0], [0.3, 0.38, 0.16], Colour::WHITE).and(blob(
            [0.5, 0.0, -0.08],
            [0.22, 0.3, 0.14],
            INK,
        ));
        let person = |(it, _): (&Sleeper, _)| (it.kind == Kind::Folk).then(|| Folk::new(it));
        Self {
            eyes: GpuMesh::new(&eye.paired()),
            cat: Cat::new(),
            bird: Bird::new(),
            works: Works::new(),
            folk: game.sleepers().map(person).collect(),
            yaws: game.sleepers().map(|(it, life)| wanted_yaw(game, it, life)).collect(),
        }
    }

    pub fn tick(&mut self, game: &Paint) {
        for ((sleeper, life), yaw) in game.sleepers().zip(&mut self.yaws) {
            let rate = if life.is_moving { 0.3 } else { 0.08 };
            *yaw += wrap_angle(wanted_yaw(game, sleeper, life) - *yaw) * rate;
        }
    }

    /// `washed` is how far the colour that follows a run has spread.
    pub fn draw(&self, game: &Paint, frame: &mut Frame, washed: f32) {
        for (index, (sleeper, life)) in game.sleepers().enumerate() {
            let place = place_of(sleeper, life, frame.blend);
            // After a win the camera may be anywhere.
            if place.distance(frame.camera.eye) > SIGHT && !game.is_won() {
                continue;
            }
            let distance = place.distance(game.painter().feet);
            let root =
                Mat4::from_rotation_translation(Quat::from_rotation_y(-self.yaws[index]), place);
            let is_coloured = life.awake.is_some() || distance < washed;
            let time = frame.time + index as f32 * 0.83;
            let puppet =
                &mut Puppet { frame, eyes: &self.eyes, awake: life.awake, is_coloured, time };
            match sleeper.kind {
                Kind::Folk => {
                    let is_greeting = distance < 6.0 || washed > 0.0;
                    self.folk[index].iter().for_each(|it| it.draw(puppet, root, is_greeting))
                }
                Kind::Cat => self.cat.draw(puppet, root, life),
                Kind::Birds => self.bird.draw_flock(puppet, root, sleeper, life),
                Kind::Fountain => self.works.draw_jet(puppet, sleeper),
                Kind::Bell => self.works.draw_bell(puppet, sleeper),
            }
        }
    }
}
