//! Landmarks, and the things that lie hidden inside the city.
//!
//! Each is modelled at its own size, round the origin and facing -Z.

mod harbour;
mod sky;
mod town;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::level::Positive;
use oddmoves_core::procgen::Mesh;
use serde::Deserialize;

#[cfg(feature = "window")]
pub(crate) use self::sky::airship;
use super::city::City;

/// In metres: how near the middle of a room the body is slowed.
const ROOM_RADIUS: f32 = 7.0;
const MAX_SCALE: f32 = 4.0;

/// A `[[prop]]` of a level file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prop {
    pub kind: Kind,
    pub at: Vec3,
    /// Degrees about Y.
    #[serde(default)]
    turn: f32,
    #[serde(default = "life_size")]
    scale: Positive,
    pub colour: Option<Colour>,
}

fn life_size() -> Positive {
    Positive(1.0)
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    NoodleBar,
    ClockTower,
    Wheel,
    Tree,
    Crane,
    Bridge,
    Ship,
    Lighthouse,
    Rig,
    Turbine,
    Balloon,
    Airship,
    Cloud,
    Dinosaur,
    Hoard,
    Station,
    Wreck,
    DiningRoom,
    MusicRoom,
    Study,
    BoxRoom,
    Cabin,
    Nursery,
}

impl Kind {
    pub const ROOMS: [Self; 6] =
        [Self::DiningRoom, Self::MusicRoom, Self::Study, Self::BoxRoom, Self::Cabin, Self::Nursery];
}

/// A landmark's triangles.
#[derive(Default)]
pub(crate) struct Built {
    /// Closed shapes, thick enough to dive into.
    pub solid: Mesh,
    /// Cables, lamps and paint, which nothing collides with.
    pub trim: Mesh,
}

impl Prop {
    pub fn check(&self) -> Result<(), String> {
        match self.scale.0 > MAX_SCALE {
            true => Err(format!("a prop's `scale` passes the limit of {MAX_SCALE}")),
            false => Ok(()),
        }
    }

    pub fn transform(&self) -> Mat4 {
        let turn = Quat::from_rotation_y(self.turn.to_radians());
        Mat4::from_scale_rotation_translation(Vec3::splat(self.scale.0), turn, self.at)
    }

    /// Whether this is a room, and the point is in it.
    pub fn holds(&self, point: Vec3) -> bool {
        self.at.distance(point) < ROOM_RADIUS * self.scale.0 && Kind::ROOMS.contains(&self.kind)
    }

    pub(super) fn add_to(&self, city: &mut City) {
        let colour = |usual: u32| self.colour.unwrap_or(Colour::hex(usual));
        let built = match self.kind {
            Kind::NoodleBar => town::noodle_bar(),
            Kind::ClockTower => town::clock_tower(),
            Kind::Wheel => town::wheel(),
            Kind::Tree => town::tree(colour(0x3fa34d)),
            Kind::Crane => town::crane(colour(0xf5b921)),
            Kind::Bridge => harbour::bridge(colour(0xd9452f)),
            Kind::Ship => harbour::ship(colour(0x244a7a)),
            Kind::Lighthouse => harbour::lighthouse(),
            Kind::Rig => harbour::rig(),
            Kind::Turbine => harbour::turbine(),
            Kind::Balloon => sky::balloon(colour(0xff5a5a)),
            Kind::Airship => sky::airship(colour(0xe8433f)),
            Kind::Cloud => sky::cloud(colour(0xffffff)),
            // The rest are seen only from inside something, and are the view's affair.
            _ => return,
        };
        city.tall_solids.add(&built.solid.transformed(self.transform()));
        city.landmark_trim.add(&built.trim.transformed(self.transform()));
    }
}

/// A square bar between two points.
pub(crate) fn bar(
    from: impl Into<Vec3>,
    to: impl Into<Vec3>,
    thickness: f32,
    colour: impl Into<Colour>,
) -> Mesh {
    Mesh::beam(from.into(), to.into(), thickness).coloured(colour.into())
}

/// Bars from each point to the next.
pub(crate) fn bars(points: &[Vec3], thickness: f32, colour: impl Into<Colour>) -> Mesh {
    let colour = colour.into();
    points.windows(2).map(|ends| bar(ends[0], ends[1], thickness, colour)).collect()
}

/// A light that is too small or too far off to be round.
pub(crate) fn bulb(at: impl Into<Vec3>, radius: f32, colour: impl Into<Colour>) -> Mesh {
    Mesh::ball(radius, 5).moved(at.into()).coloured(colour.into()).glowing(1.0)
}

/// So many copies of a mesh, evenly spaced round an axis through the origin.
pub(crate) fn ring_of(count: usize, axis: Vec3, mut each: impl FnMut(usize) -> Mesh) -> Mesh {
    let turn =
        |index| Quat::from_axis_angle(axis, std::f32::consts::TAU * index as f32 / count as f32);
    (0..count).map(|index| each(index).turned(turn(index))).collect()
}
