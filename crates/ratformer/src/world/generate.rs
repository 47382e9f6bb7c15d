//! A level from a seed: a chain of furniture, with a different kind of crossing between each pair.

use oddmoves_core::Medals;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{Positive, Start};
use oddmoves_core::procgen::Rng;

use crate::bot::{Gait, Leg, Wait};
use crate::world::house::{Decor, Draught, Room, Zone};
use crate::world::level::LevelFile;
use crate::world::mover::{Motion, Mover};
use crate::world::prop::{Kind, Prop};

const FLOOR: f32 = -7.0;
const WIDTH: f32 = 8.0;
/// Courses keep this near the room's middle.
const WANDER: f32 = 3.0;

struct Builder {
    file: LevelFile,
    rng: Rng,
    /// The middle of the far edge of the last piece of furniture.
    edge: Vec3,
    clutter: &'static [Kind],
    /// An unhurried player's time so far.
    par: f32,
}

pub(crate) fn level(stretches: u32, seed: u64) -> LevelFile {
    use Kind::*;
    let mut rng = Rng::new(seed);
    let (decor, clutter): (_, &[Kind]) = rng.pick(&[
        (Decor::Kitchen, &[Mug, Teapot, Apple, Plates, Plant][..]),
        (Decor::Pantry, &[Jar, Tin, Bottle, Carton, Apple]),
        (Decor::Bathroom, &[Duck, Roll, Bottle, Mug, Plant]),
        (Decor::Attic, &[Spool, Block, Lamp, Books, Parcel]),
    ]);
    let edge = Vec3::Z * 6.0;
    let mut builder = Builder { file: LevelFile::default(), rng, edge, clutter, par: 5.0 };
    builder.furniture(12.0);
    builder.walk(Vec3::ZERO);

    let mut deck: Vec<fn(&mut Builder)> = Vec::new();
    for _ in 0..stretches {
        if deck.is_empty() {
            deck = vec![Builder::stepping_stones, Builder::glide, Builder::fan, Builder::squeeze];
            deck.extend([Builder::ferry, Builder::press, Builder::hob] as [fn(&mut Builder); 3]);
        }
        deck.swap_remove(builder.rng.below(deck.len()))(&mut builder);
    }

    let Builder { mut file, edge, par, .. } = builder;
    let par = par * 0.8;
    let top = file.cheese.iter().fold(0.0_f32, |top, cheese| top.max(cheese.y));
    let (from, to) = (Vec3::new(-12.0, FLOOR, edge.z), Vec3::new(12.0, top + 12.0, 10.0));
    file.route.push(Leg::new(edge + Vec3::Z * 0.7, Gait::Walk, None));
    file.room = Some(Room { decor, from, to, cat: true });
    file.start = Some(Start { at: Vec3::Y * 0.6, yaw: 0.0, pitch: -18.0 });
    file.hole = Some(Start { at: edge, ..Start::default() });
    file.medals =
        Some(Medals { gold: par.ceil(), silver: (par * 1.5).ceil(), bronze: (par * 2.5).ceil() });
    file.time_limit = Some(Positive(par.ceil() * 6.0));
    file
}

impl Builder {
    fn leg(&mut self, to: Vec3, by: Gait, wait: Option<Wait>) {
        self.file.route.push(Leg::new(to, by, wait));
    }

    fn walk(&mut self, to: Vec3) {
        self.leg(to, Gait::Walk, None);
    }

    /// Something to stand on, from the edge onward, with clutter down its sides.
    fn furniture(&mut self, length: f32) {
        let (middle, kind) =
            (self.ahead(length / 2.0), self.rng.pick(&[Kind::Cupboard, Kind::Table]));
        let size = Vec3::new(WIDTH, middle.y - FLOOR, length);
        self.file.prop.push(Prop::new(kind, middle.with_y(FLOOR), size));
        for side in [-3.0, 3.0] {
            let along = self.rng.range(1.2, 3.0);
            let at = self.ahead(along) + Vec3::X * side;
            let size = Vec3::splat(self.rng.range(1.3, 1.9));
            self.file.prop.push(Prop::new(self.rng.pick(self.clutter), at, size));
        }
        self.sideboard(middle.z);
        self.edge.z -= length;
    }

    /// Scenery against a side wall, out of the way of the course.
    fn sideboard(&mut self, z: f32) {
        let (x, height) = (-10.0 * (self.edge.x + 0.1).signum(), self.rng.range(4.0, 8.0));
        let kind = self.rng.pick(&[Kind::Parcel, Kind::Books, Kind::Trunk]);
        if z < 0.0 && !self.file.prop.iter().any(|prop| prop.at.x == x && prop.at.z < z + 14.0) {
            let (at, thing) = (Vec3::new(x, FLOOR, z), self.rng.pick(self.clutter));
            self.file.prop.push(Prop::new(kind, at, Vec3::new(3.6, height, 5.0)));
            self.file.prop.push(Prop::new(thing, at + Vec3::Y * height, Vec3::splat(2.8)));
        }
    }

    fn ahead(&self, distance: f32) -> Vec3 {
        self.edge - Vec3::Z * distance
    }

    /// Moves the edge out across a gap, and a little to one side.
    fn gap(&mut self, length: f32, rise: f32, swerve: f32) {
        self.edge += Vec3::new(self.rng.signed() * swerve, rise, -length);
        self.edge.x = self.edge.x.clamp(-WANDER, WANDER);
    }

    /// Ends a crossing with a jump to a checkpoint.
    fn land(&mut self, wait: Option<Wait>) {
        self.leg(self.ahead(1.5), Gait::Jump, wait);
        self.walk(self.ahead(3.0));
        self.file.checkpoint.push(self.ahead(3.0));
        self.furniture(6.0);
        self.par += 4.0;
    }

    fn stepping_stones(&mut self) {
        self.walk(self.ahead(-0.9));
        for _ in 0..2 + self.rng.below(2) {
            let rise = self.rng.range(-0.4, 1.0);
            self.gap(3.6, rise, 2.0);
            let kind = self.rng.pick(&[Kind::Books, Kind::Parcel, Kind::Spool]);
            let size = Vec3::new(3.0, self.edge.y - FLOOR, 3.0);
            self.file.prop.push(Prop::new(kind, self.edge.with_y(FLOOR), size));
            self.file.cheese.push(self.edge + Vec3::Y * 0.7);
            self.leg(self.edge, Gait::Jump, None);
            self.edge.z -= 1.2;
            self.par += 2.5;
        }
        self.gap(2.5, 0.0, 1.0);
        self.land(None);
    }

    fn glide(&mut self) {
        self.walk(self.ahead(-0.9));
        self.file.cheese.push(self.ahead(3.5) + Vec3::Y * 2.6);
        let length = self.rng.range(6.0, 7.5);
        self.gap(length, if self.edge.y > -1.0 { -2.0 } else { -0.5 }, 0.0);
        self.land(None);
        self.par += 1.0;
    }

    fn fan(&mut self) {
        let (rise, at) = (self.rng.range(3.0, 5.0), self.ahead(3.0) - Vec3::Y * 2.5);
        let stand = Vec3::new(3.0, at.y - FLOOR - 0.5, 3.0);
        self.file.prop.push(Prop::new(Kind::Parcel, at.with_y(FLOOR), stand));
        let reach = Vec3::Y * (rise + 7.0);
        self.file.fan.push(Draught { at, reach, radius: Positive(2.0), speed: Positive(8.0) });
        self.walk(self.ahead(-0.9));
        self.leg(at + Vec3::Y * (rise + 4.5), Gait::Float, None);
        self.file.cheese.push(at + Vec3::Y * (rise + 4.5));
        self.gap(6.0, rise, 2.0);
        self.land(None);
        self.par += 3.0;
    }

    fn squeeze(&mut self) {
        let middle = self.ahead(2.0);
        for (kind, at, size) in [
            (Kind::Cupboard, middle.with_y(FLOOR), Vec3::new(WIDTH, middle.y - FLOOR, 4.0)),
            (Kind::RollingPin, middle + Vec3::Y * 0.52, Vec3::new(WIDTH - 2.0, 2.0, 2.0)),
            (Kind::Books, middle + Vec3::X * 3.5, Vec3::new(1.0, 1.2, 2.4)),
            (Kind::Books, middle - Vec3::X * 3.5, Vec3::new(1.0, 1.2, 2.4)),
        ] {
            self.file.prop.push(Prop::new(kind, at, size));
        }
        self.file.cheese.push(self.ahead(2.6) + Vec3::Y * 0.3);
        self.edge.z -= 4.0;
        self.walk(self.ahead(2.0));
        self.furniture(5.0);
        self.par += 3.0;
    }

    fn ferry(&mut self) {
        let (at, travel) = (self.ahead(2.3), Vec3::NEG_Z * self.rng.range(7.0, 10.0));
        let props = vec![Prop::new(Kind::Board, at - Vec3::Y * 0.4, Vec3::new(4.0, 0.4, 4.0))];
        let mover = self.add_mover(props, travel, Motion::Shuttle, 6.0);
        self.walk(self.ahead(-0.9));
        self.leg(at, Gait::Walk, Some(Wait { mover, until: 0.0 }));
        self.file.cheese.push(at + travel / 2.0 + Vec3::Y * 0.8);
        self.gap(travel.length() + 5.5, 0.5, 0.0);
        self.land(Some(Wait { mover, until: 0.5 }));
        self.par += 10.0;
    }

    fn press(&mut self) {
        let props =
            vec![Prop::new(Kind::Iron, self.ahead(5.5) + Vec3::Y * 3.12, Vec3::new(6.0, 1.6, 3.0))];
        self.add_mover(props, Vec3::NEG_Y * 3.0, Motion::Press, 2.6);
        self.file.cheese.push(self.ahead(5.5) + Vec3::Y * 0.5);
        self.walk(self.ahead(9.0));
        self.furniture(11.0);
        self.par += 4.5;
    }

    fn hob(&mut self) {
        self.file.hob.push(Zone::new(self.ahead(6.0), Vec3::new(WIDTH - 0.4, 0.25, 3.5)));
        self.file.cheese.push(self.ahead(6.0) + Vec3::Y * 2.6);
        self.walk(self.ahead(2.8));
        self.leg(self.ahead(9.6), Gait::Jump, None);
        self.furniture(12.0);
        self.par += 5.0;
    }

    fn add_mover(&mut self, props: Vec<Prop>, travel: Vec3, motion: Motion, seconds: f32) -> usize {
        let (seconds, phase) = (Positive(seconds), self.rng.unit());
        let (waits, starch, ticks) = (false, None, 0);
        self.file.mover.push(Mover { props, travel, motion, seconds, phase, waits, starch, ticks });
        self.file.mover.len() - 1
    }
}
