//! A lap of four straights from a seed, each with something to jump and a letter over it.

use oddmoves_core::Look;
use oddmoves_core::glam::{Vec3, Vec3Swizzles};
use oddmoves_core::level::{Positive, Start};
use oddmoves_core::procgen::Rng;

use crate::world::level::{Level, Move, Place, Waypoint};
use crate::world::room::{Kind, Rail, RailKind, Thing};

pub(crate) fn fill(level: &mut Level, seed: u64) {
    let mut rng = Rng::new(seed);
    level.room = rng.pick(&[Place::Desk, Place::Kitchen, Place::Servers]);
    level.word = rng.pick(&["BEAK", "WING", "NEST", "SEED", "FLAP"]).into();
    (level.bare, level.letters, level.line) = (true, Vec::new(), Vec::new());
    let mirror = rng.pick(&[-1.0, 1.0]);
    let corners = [(-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)].map(|(x, z)| {
        Vec3::new(x * mirror * rng.range(16.0, 22.0), 0.0, z * rng.range(14.0, 16.0))
    });
    for side in 0..4 {
        add_straight(level, corners[side], corners[(side + 1) % 4], &mut rng);
    }
    let yaw = Look::towards(corners[1] - corners[0]).yaw.to_degrees();
    level.start = Some(Start { at: corners[0], yaw, pitch: 0.0 });
    level.nest = Some(corners[0].move_towards(corners[3], 5.0) * 0.9);
    let clutter = match level.room {
        Place::Desk => [Kind::Mug, Kind::Books, Kind::Plant],
        Place::Kitchen => [Kind::Jar, Kind::Apple, Kind::Cereal],
        Place::Servers => [Kind::Carton, Kind::Mug, Kind::Rack],
    };
    for (x, z) in [(-7.0, -4.0), (0.0, -5.0), (7.0, -4.0), (-6.0, 4.0), (6.0, 4.0)] {
        let at = Vec3::new(x + rng.signed(), 0.0, z + rng.signed());
        let size = [3.5, rng.range(3.0, 5.0), 3.5];
        level.thing.push(thing(rng.pick(&clutter), at, size, rng.range(0.0, 360.0)));
    }
}

fn thing(kind: Kind, at: Vec3, size: [f32; 3], yaw: f32) -> Thing {
    Thing { kind, at, size: size.map(Positive), yaw, colour: None }
}

fn add_straight(level: &mut Level, from: Vec3, to: Vec3, rng: &mut Rng) {
    let (way, middle) = ((to - from).normalize(), from.midpoint(to));
    let (yaw, shift) = (Look::towards(way).yaw.to_degrees(), rng.range(0.0, 1.5));
    let at = |along: f32, height: f32| middle + way * (along + shift) + Vec3::Y * height;
    let (jump, then, letter) = match rng.below(4) {
        0 => {
            level.thing.push(thing(Kind::Kicker, at(-4.0, 0.0), [5.0, 1.2, 4.0], yaw));
            (-2.8, Move::Ollie, at(1.0, 3.6))
        }
        1 => {
            let kind = if level.room == Place::Desk { RailKind::Pencil } else { RailKind::Cable };
            level.rail.push(Rail { kind, points: vec![at(-2.0, 0.7), at(7.0, 0.7)], colour: None });
            (-6.0, Move::Ollie, at(4.0, 1.9))
        }
        2 => {
            level.thing.push(thing(Kind::Books, at(2.0, 0.0), [4.0, 0.8, 8.0], yaw));
            (-5.5, Move::Ollie, at(3.5, 2.0))
        }
        _ => {
            level.thing.push(thing(Kind::Carton, at(1.0, 0.0), [4.0, 1.2, 2.0], yaw));
            (-5.0, Move::Flap, at(1.5, 3.8))
        }
    };
    level.letters.push(letter);
    let stops = [(at(-9.5, 0.0), Move::Ride), (at(jump, 0.0), then), (to, Move::Ride)];
    level.line.extend(stops.map(|(at, then)| Waypoint { at: at.xz(), then }));
}
