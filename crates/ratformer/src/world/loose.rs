//! Things that the rat can push about. Apples roll, and crockery smashes.

use oddmoves_core::glam::Vec3;
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use oddmoves_core::rapier3d::prelude::{ColliderBuilder, RigidBodyBuilder, RigidBodyHandle};

use crate::Event;
use crate::collide::{Contact, Obstacle, Owner};
use crate::world::prop::{Kind, Prop};

/// The rat weighs 16. Anything much lighter than this is flung away by the least touch.
const MASS: f32 = 10.0;
/// As the rat's own, so that the two fall alike.
const GRAVITY: f32 = 26.0;
/// A change of speed in one tick, in m/s, that makes a noise: that of a fall of two metres.
const CRASH: f32 = 10.0;
/// Low enough for a mug to slide rather than topple.
const FRICTION: f32 = 0.25;
/// How quickly rolling and sliding die away, per second.
const ROLLING_DRAG: f32 = 1.1;
const SLIDING_DRAG: f32 = 0.25;

#[derive(Clone)]
pub(crate) struct Thing {
    pub prop: Prop,
    /// `None` once it has smashed.
    body: Option<RigidBodyHandle>,
}

/// A level's loose things, in a copy of the house. They take no notice of movers.
#[derive(Clone, Default)]
pub(crate) struct Loose {
    pub things: Vec<Thing>,
    /// Only a level that has some pays for it.
    physics: Option<Physics>,
}

impl Loose {
    pub fn new(props: Vec<Prop>, house: &Physics) -> Self {
        if props.is_empty() {
            return Self::default();
        }
        let mut physics = house.clone();
        physics.gravity = Vec3::NEG_Y * GRAVITY;
        let add = |prop: Prop| {
            // Asleep, so that an apple waits on its table for the rat.
            let body = RigidBodyBuilder::dynamic().pose(prop.pose()).sleeping(true);
            let body = body.linear_damping(SLIDING_DRAG).angular_damping(ROLLING_DRAG);
            let (place, shape) = prop.shapes().swap_remove(0);
            let collider = ColliderBuilder::new(shape).position(prop.pose().inverse() * place);
            let (body, _) = physics.insert(body, collider.mass(MASS).friction(FRICTION));
            Thing { prop, body: Some(body) }
        };
        Self { things: props.into_iter().map(add).collect(), physics: Some(physics) }
    }

    /// Where each thing's base is, unless it has smashed.
    pub fn poses(&self) -> impl Iterator<Item = Option<Pose>> {
        let pose = |thing: &Thing| Some(*self.physics.as_ref()?.bodies[thing.body?].position());
        self.things.iter().map(pose)
    }

    pub fn smashed(&self) -> usize {
        self.things.iter().filter(|thing| thing.body.is_none()).count()
    }

    pub fn clone_bytes(&self) -> usize {
        self.physics.as_ref().map_or(0, Physics::clone_bytes)
    }

    pub fn obstacles(&self, around: Aabb) -> impl Iterator<Item = Obstacle> {
        self.things.iter().enumerate().filter_map(move |(index, thing)| {
            let physics = self.physics.as_ref()?;
            let body = &physics.bodies[thing.body?];
            let collider = &physics.colliders[body.colliders()[0]];
            collider.compute_aabb().intersects(&around).then(|| Obstacle {
                shape: collider.shared_shape().clone(),
                pose: *collider.position(),
                velocity: body.linvel(),
                owner: Owner::Loose(index),
            })
        })
    }

    /// Moves on a tick, having felt the rat. Gives where there was a noise, if anywhere.
    pub fn advance(&mut self, felt: &[Contact], events: &mut Vec<Event>) -> Option<Vec3> {
        let physics = self.physics.as_mut()?;
        for contact in felt {
            if let Owner::Loose(index) = contact.owner
                && let Some(body) = self.things[index].body
            {
                physics.bodies[body].apply_impulse(-contact.normal * contact.impulse, true);
            }
        }
        let velocity =
            |physics: &Physics, thing: &Thing| thing.body.map(|it| physics.bodies[it].linvel());
        let before: Vec<_> = self.things.iter().map(|thing| velocity(physics, thing)).collect();
        physics.step();

        let mut noise = None;
        for (thing, before) in self.things.iter_mut().zip(before) {
            let Some((body, before)) = thing.body.zip(before) else { continue };
            if physics.bodies[body].linvel().distance(before) < CRASH {
                continue;
            }
            let at = physics.bodies[body].center_of_mass();
            noise = Some(at);
            if is_crockery(thing.prop.kind) {
                physics.remove_body(body);
                thing.body = None;
                events.push(Event::Smashed(at));
            } else {
                events.push(Event::Thudded(at));
            }
        }
        noise
    }
}

fn is_crockery(kind: Kind) -> bool {
    matches!(kind, Kind::Mug | Kind::Plates | Kind::Jar | Kind::Teapot | Kind::Bottle | Kind::Plant)
}
