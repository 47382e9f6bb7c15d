//! The birds that stand about, and ask for things.

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{smoothstep, upright};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::birds;
use crate::SkateBail;
use crate::world::level::Species;
use crate::world::park::Errand;

const SIZE: f32 = 1.7;
/// Further off than this, in metres, a bird is a speck, and is not drawn.
const IN_SIGHT: f32 = 70.0;

struct Bystander {
    body: GpuMesh,
    hat: GpuMesh,
    hat_seat: Vec3,
    feet: Vec3,
    asks: Option<Errand>,
}

pub struct Flock(Vec<Bystander>);

impl Flock {
    pub fn new(game: &SkateBail) -> Self {
        let stand = |(species, feet, asks): (Species, Vec3, Option<Errand>)| {
            let (body, hat, hat_seat) = birds::giver(species);
            let [body, hat] = [body, hat].map(|mesh| GpuMesh::with_levels(&mesh));
            Bystander { body, hat, hat_seat, feet, asks }
        };
        let giver = game.level.giver.iter().map(|it| (it.species, game.level.giver_at(), None));
        let others = game.park.birds.iter().map(|bird| (bird.species, bird.at, bird.asks));
        Self(giver.chain(others).map(stand).collect())
    }

    pub fn draw(&self, game: &SkateBail, frame: &mut Frame) {
        let time = frame.time;
        for bird in self.0.iter().filter(|it| it.feet.distance(game.centre()) < IN_SIGHT) {
            let is_pleased =
                bird.asks.map_or(game.mission.is_nest_open, |errand| game.task(errand).is_done());
            let hop = (time * 5.0 + bird.feet.x).sin().abs() * if is_pleased { 0.5 } else { 0.05 };
            // A skater coming close makes it lean away, and fluff up.
            let alarm = smoothstep(3.5, 1.0, bird.feet.distance(game.centre()));
            let at = bird.feet + Vec3::Y * (SIZE * 0.55 + hop + alarm * 1.4);
            let turn = upright(Vec3::Y, game.centre() - at) * Quat::from_rotation_x(alarm * 0.4);
            let place = Mat4::from_scale_rotation_translation(Vec3::splat(SIZE), turn, at);
            frame.draw(&bird.body, place).outline();
            frame.contact_shadow(bird.feet, Vec3::Y, SIZE * 0.45, hop);
            let wobble = Quat::from_rotation_z((time * 10.0).sin() * 0.06);
            frame.draw(&bird.hat, place * Mat4::from_rotation_translation(wobble, bird.hat_seat));
        }
    }
}
