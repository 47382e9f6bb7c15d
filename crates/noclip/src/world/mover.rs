//! Things that go round a path for ever. Where each is depends only on the time.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{Count, Positive};
use oddmoves_core::math::upright;
use oddmoves_core::rapier3d::math::Pose;
use serde::Deserialize;

/// A `[[mover]]` of a level file.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mover {
    pub kind: Vehicle,
    /// It joins the last point to the first.
    pub path: Vec<Vec3>,
    speed: Positive,
    /// How many there are, evenly spaced.
    #[serde(default = "just_one")]
    count: Count<1, 8>,
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub colour: Option<Colour>,
}

fn just_one() -> Count<1, 8> {
    Count(1)
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Vehicle {
    Train,
    Blimp,
    Ferry,
    Whale,
}

impl Vehicle {
    /// Half the width, height and length of one car.
    pub fn half_size(self) -> Vec3 {
        match self {
            Self::Train => Vec3::new(5.0, 5.0, 14.0),
            Self::Blimp => Vec3::new(10.0, 10.0, 26.0),
            Self::Ferry => Vec3::new(8.0, 7.0, 22.0),
            Self::Whale => Vec3::new(9.0, 8.0, 24.0),
        }
    }

    fn cars(self) -> u32 {
        if self == Self::Train { 4 } else { 1 }
    }
}

/// One rigid piece of a mover, at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Car {
    pub kind: Vehicle,
    pub pose: Pose,
    pub velocity: Vec3,
}

impl Car {
    pub fn contains(&self, point: Vec3) -> bool {
        let half = self.kind.half_size();
        // Most points are far off, and this spares them the rotation.
        if point.distance_squared(self.pose.translation) > half.length_squared() {
            return false;
        }
        let shares = self.pose.inverse_transform_point(point) / half;
        match self.kind {
            Vehicle::Train | Vehicle::Ferry => shares.abs().max_element() < 1.0,
            Vehicle::Blimp | Vehicle::Whale => shares.length_squared() < 1.0,
        }
    }
}

impl Mover {
    pub const MAX_CORNERS: usize = 64;
    /// In m/s. At more, a car would pass the body between one tick and the next.
    const MAX_SPEED: f32 = 200.0;

    pub fn check(&self) -> Result<(), String> {
        if self.path.len() > Self::MAX_CORNERS || self.lap() < 1.0 {
            Err(format!("a mover's `path` needs from 2 to {} different points", Self::MAX_CORNERS))
        } else if self.speed.0 > Self::MAX_SPEED {
            Err(format!("a mover's `speed` passes the limit of {} m/s", Self::MAX_SPEED))
        } else {
            Ok(())
        }
    }

    fn stretches(&self) -> impl Iterator<Item = (Vec3, Vec3)> {
        self.path.iter().copied().zip(self.path.iter().copied().cycle().skip(1))
    }

    pub fn lap(&self) -> f32 {
        self.stretches().map(|(from, to)| from.distance(to)).sum()
    }

    /// The point so many metres along, round and round.
    pub fn along(&self, metres: f32) -> Vec3 {
        let mut left = metres.rem_euclid(self.lap());
        for (from, to) in self.stretches() {
            if left < from.distance(to) {
                return from.move_towards(to, left);
            }
            left -= from.distance(to);
        }
        self.path[0]
    }

    /// Each car has both its ends on the path, as a carriage has, so it takes corners smoothly.
    pub fn cars(&self, seconds: f32) -> impl Iterator<Item = Car> {
        let (half_length, headway) = (self.kind.half_size().z, self.lap() / self.count.0 as f32);
        let ends = move |metres: f32| [half_length, -half_length].map(|by| self.along(metres + by));
        let car = move |metres: f32| {
            let ([nose, tail], [next_nose, next_tail]) = (ends(metres), ends(metres + 1.0));
            let velocity = (next_nose.midpoint(next_tail) - nose.midpoint(tail)) * self.speed.0;
            let heading = (nose - tail).normalize_or(Vec3::NEG_Z);
            let pose = Pose::from_parts(nose.midpoint(tail), upright(Vec3::Y, heading));
            Car { kind: self.kind, pose, velocity }
        };
        (0..self.count.0).flat_map(move |which| {
            let front = seconds * self.speed.0 + headway * which as f32;
            (0..self.kind.cars()).map(move |nth| car(front - 2.0 * half_length * nth as f32))
        })
    }
}
