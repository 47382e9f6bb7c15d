//! What a level never changes: its room, furniture, draughts, water and hazards.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use oddmoves_core::math::{lerp, ramp};
use oddmoves_core::model::Model;
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use oddmoves_core::rapier3d::prelude::{QueryFilter, SharedShape};
use serde::Deserialize;

use crate::collide::{Obstacle, Owner};
use crate::world::mover::Mover;
use crate::world::prop::Prop;

/// How quickly a balloon takes up a draught's speed, per second.
const WIND_GRIP: f32 = 5.0;
/// Water's upward push on a slack rat, which sinks, and on a balloon, in m/s².
const BUOYANCY: (f32, f32) = (15.0, 42.0);
/// How quickly water slows a point, per second.
const WATER_DRAG: f32 = 2.6;

/// Which room of the house, and so how it is decorated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is what it says")]
pub enum Decor {
    Kitchen,
    Pantry,
    Bathroom,
    Attic,
}

/// The four walls, floor and ceiling.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// How it is decorated.
    pub decor: Decor,
    /// Its lowest corner.
    pub from: Vec3,
    /// Its highest corner.
    pub to: Vec3,
    /// Whether the cat has the floor, so that landing there is a fall.
    #[serde(default)]
    pub cat: bool,
}

impl Room {
    /// The `user_data` of its colliders, and of any other that stops the camera.
    pub(crate) const WALL: u128 = 1;
    /// That of the first prop. Each of the rest has the next number, and a solid has none.
    pub(crate) const FIRST_PROP: u128 = 2;

    pub(crate) fn shapes(&self) -> impl Iterator<Item = (Pose, SharedShape)> {
        let (middle, half) = (self.from.midpoint(self.to), (self.to - self.from) / 2.0);
        [Vec3::X, Vec3::Y, Vec3::Z].into_iter().flat_map(|axis| [axis, -axis]).map(move |out| {
            let slab = (half + 2.0) * (1.0 - out.abs()) + out.abs();
            let pose = Pose::from_translation(middle + out * (half + 1.0));
            (pose, SharedShape::cuboid(slab.x, slab.y, slab.z))
        })
    }
}

/// A box of space: water, pins or a hot plate.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    /// The middle of its base.
    pub at: Vec3,
    pub(crate) size: [Positive; 3],
}

impl Zone {
    pub(crate) fn new(at: Vec3, size: Vec3) -> Self {
        Self { at, size: size.to_array().map(Positive) }
    }

    /// Its width, height and depth.
    pub fn size(&self) -> Vec3 {
        Vec3::from(self.size.map(|side| side.0))
    }

    pub(crate) fn contains(&self, point: Vec3) -> bool {
        let half = self.size() / 2.0;
        (point - self.at - Vec3::Y * half.y).abs().cmple(half).all()
    }
}

/// A fan, and the column of air that it blows.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draught {
    /// The middle of the fan.
    pub at: Vec3,
    /// From there to where the draught dies away.
    pub reach: Vec3,
    /// The column's radius.
    pub radius: Positive,
    /// The air's speed.
    pub speed: Positive,
}

impl Draught {
    /// From 1 in the heart of it to 0 outside.
    pub fn strength_at(&self, point: Vec3) -> f32 {
        let (along, length) = self.reach.normalize_and_length();
        let distance = (point - self.at).dot(along);
        let aside = (point - self.at - along * distance).length();
        let within = ramp(self.radius.0 + 0.6, self.radius.0, aside);
        if distance < 0.0 { 0.0 } else { within * ramp(length, length - 2.0, distance) }
    }
}

/// The fixed part of a level.
pub struct House {
    /// The walls.
    pub room: Room,
    /// The furniture.
    pub props: Vec<Prop>,
    /// Plain shapes and models.
    pub solids: Vec<Model>,
    /// The fans.
    pub draughts: Vec<Draught>,
    /// The water.
    pub pools: Vec<Zone>,
    /// Where a balloon pops.
    pub pins: Vec<Zone>,
    /// Where any rat is singed.
    pub hobs: Vec<Zone>,
    /// The fixed colliders.
    pub physics: Physics,
}

impl House {
    /// Whether a place is under water.
    pub fn is_wet(&self, point: Vec3) -> bool {
        self.pools.iter().any(|pool| pool.contains(point))
    }

    /// The draughts' push on a full balloon.
    pub(crate) fn wind(&self, at: Vec3, velocity: Vec3) -> Vec3 {
        let push = |draught: &Draught| {
            let along = draught.reach.normalize_or_zero();
            let lag = (draught.speed.0 - velocity.dot(along)).max(0.0);
            along * lag * WIND_GRIP * draught.strength_at(at)
        };
        self.draughts.iter().map(push).sum()
    }

    /// The water's push on one point. Points cross the surface one by one, so the rat bobs.
    pub(crate) fn water(&self, at: Vec3, velocity: Vec3, fullness: f32) -> Vec3 {
        if !self.is_wet(at) {
            return Vec3::ZERO;
        }
        Vec3::Y * lerp(BUOYANCY.0, BUOYANCY.1, fullness) - velocity * WATER_DRAG
    }

    /// Everything that reaches into a box. Movers come first, so that the floor has the last word
    /// under a press.
    pub(crate) fn obstacles(&self, movers: &[Mover], around: Aabb) -> Vec<Obstacle> {
        let mut near = Vec::new();
        for (index, mover) in movers.iter().enumerate() {
            for (mut pose, shape) in mover.props.iter().flat_map(Prop::shapes) {
                pose.translation += mover.offset();
                if shape.compute_aabb(&pose).intersects(&around) {
                    near.push(Obstacle {
                        shape,
                        pose,
                        velocity: mover.velocity(),
                        owner: Owner::Mover(index),
                    });
                }
            }
        }
        let fixed = self.physics.intersect_aabb_conservative(around, QueryFilter::default());
        near.extend(fixed.map(|(_, collider)| Obstacle {
            shape: collider.shared_shape().clone(),
            pose: *collider.position(),
            velocity: Vec3::ZERO,
            owner: Owner::House,
        }));
        near.into_iter().map(|obstacle| obstacle.trimmed(around)).collect()
    }
}
