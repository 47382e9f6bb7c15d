//! The kart as physics knows it: one slippery sphere, pushed about by forces.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::ramp;
use oddmoves_core::physics::{Physics, mesh_collider};
use oddmoves_core::rapier3d::prelude::*;
use oddmoves_core::{DT, Look};

use super::ribbon::CHUNK_LENGTH;
use super::{Event, Road};

/// The sphere's radius, in metres.
pub const RADIUS: f32 = 0.7;
const MASS: f32 = 150.0;
/// The share of the speed lost to sliding that the tyres give back as forward push.
const CARRY: f32 = 0.85;
/// Without it a kart left alone would roll away down the hill. In m/s².
const ROLLING_RESISTANCE: f32 = 9.0;
/// Under this speed, in m/s, the tyres hold the kart against any bank.
const STANDING_SPEED: f32 = 4.0;

/// What pushed the sphere in the latest tick, each divided by its mass.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forces {
    /// The engine, brakes and boost.
    pub drive: Vec3,
    /// The tyres, against sliding.
    pub grip: Vec3,
    /// The air.
    pub drag: Vec3,
    /// Gravity and downforce.
    pub weight: Vec3,
}

#[derive(Clone)]
pub(super) struct Sphere {
    pub physics: Physics,
    body: RigidBodyHandle,
    deck: ColliderHandle,
    /// The chunk in the middle of the deck's collider, unless that needs making afresh.
    pub chunk: Option<u64>,
}

impl Sphere {
    pub fn new() -> Self {
        let mut physics = Physics::default();
        physics.gravity = Vec3::ZERO;
        let deck = physics.insert_collider(ColliderBuilder::ball(0.1).friction(0.0), None);
        let (body, _) = physics.insert(
            RigidBodyBuilder::dynamic().lock_rotations().can_sleep(false),
            ColliderBuilder::ball(RADIUS).mass(MASS).friction(0.0),
        );
        Self { physics, body, deck, chunk: None }
    }

    /// For a track, which holds the sphere up by itself.
    pub fn lift_deck(&mut self) {
        self.physics.colliders[self.deck].set_enabled(false);
    }

    pub fn place(&mut self, centre: Vec3, velocity: Vec3) {
        let body = &mut self.physics.bodies[self.body];
        body.set_translation(centre, true);
        body.set_linvel(velocity, true);
    }
}

impl Road {
    /// The sphere's centre, measured from the [`origin`](Self::origin).
    pub fn centre(&self) -> Vec3 {
        self.sphere.physics.bodies[self.sphere.body].translation()
    }

    /// The sphere's velocity.
    pub fn velocity(&self) -> Vec3 {
        self.sphere.physics.bodies[self.sphere.body].linvel()
    }

    /// The way that the engine pushes: the heading, laid on the road.
    pub fn forward(&self) -> Vec3 {
        let right = Look::new(self.kart.heading, 0.0).right();
        self.kart.ground.unwrap_or(Vec3::Y).cross(right).normalize_or(Vec3::NEG_Z)
    }

    /// The speed along [`forward`](Self::forward); negative in reverse.
    pub fn speed(&self) -> f32 {
        self.velocity().dot(self.forward())
    }

    /// Makes the three chunks round the kart solid, as one mesh. With a collider for each chunk,
    /// the sphere would strike the next one's leading edge.
    pub(super) fn lay_deck(&mut self) {
        self.ribbon.keep_up_with(self.along);
        let chunk = (self.along / CHUNK_LENGTH) as u64;
        if self.sphere.chunk.replace(chunk) == Some(chunk) {
            return;
        }
        let mesh = self.ribbon.deck(chunk.saturating_sub(1)..chunk + 2, self.origin);
        if let Some(collider) = mesh_collider(&mesh) {
            self.sphere.physics.colliders[self.sphere.deck].set_shape(collider.shape);
        }
    }

    pub(super) fn push_sphere(&mut self, throttle: f32) {
        let (tuning, velocity) = (&self.handling(), self.velocity());
        let (forward, speed) = (self.forward(), self.speed());
        let mut forces = Forces { weight: Vec3::NEG_Y * tuning.gravity, ..Forces::default() };
        if let Some(normal) = self.kart.ground {
            let right = forward.cross(normal);
            let slide = velocity.dot(right);
            let carried = CARRY * tuning.grip * slide * slide / speed.max(10.0);
            // region: push_sphere
            forces.drive = forward * self.drive(throttle, forces.weight.dot(forward));
            forces.grip = forward * carried - right * slide * tuning.grip;
            forces.drag = -forward * speed * tuning.acceleration / tuning.top_speed;
            forces.weight -= normal * tuning.downforce * speed.abs();
            // endregion
            // Grip that grows with the slide can slow one, but never stop it.
            if self.skills.standing_grip && velocity.length() < STANDING_SPEED {
                forces.grip -= right * forces.weight.dot(right);
            }
        }
        self.kart.forces = forces;
        let body = &mut self.sphere.physics.bodies[self.sphere.body];
        body.reset_forces(true);
        body.add_force((forces.drive + forces.grip + forces.drag + forces.weight) * MASS, true);
        self.sphere.physics.step();
    }

    /// The forward push, given gravity's own pull that way.
    fn drive(&self, throttle: f32, downhill: f32) -> f32 {
        let (tuning, speed) = (&self.handling(), self.speed());
        if self.kart.is_thrusting() && throttle >= 0.0 {
            tuning.acceleration + tuning.boost_push
        } else if throttle > 0.0 {
            throttle * tuning.acceleration
        } else if throttle < 0.0 && speed > 0.0 {
            throttle * tuning.braking
        } else if throttle < 0.0 {
            throttle * tuning.acceleration * tuning.reverse_speed / tuning.top_speed - downhill
        } else {
            // Drag alone is brake enough at speed.
            let resistance = ROLLING_RESISTANCE * ramp(15.0, 5.0, speed.abs());
            (-speed / DT - downhill).clamp(-resistance, resistance)
        }
    }

    /// Where there are rails, turns the kart back from the edge at some cost in speed.
    pub(super) fn glance_off_rails(&mut self, events: &mut Vec<Event>) {
        let (node, offset) = (self.ribbon.at(self.along), self.offset());
        let depth = offset.abs() - (node.half_width - 1.3);
        if depth <= 0.0 || !self.has_rail(offset) || self.kart.ground.is_none() {
            return;
        }
        let outward = node.right() * offset.signum();
        let impact = self.velocity().dot(outward).max(0.0);
        let velocity = (self.velocity() - outward * impact) * (0.985 - impact.min(20.0) * 0.01);
        self.sphere.place(self.centre() - outward * depth, velocity);
        let along_rail = self.forward().dot(node.forward()).signum();
        let into_rail = self.forward().dot(outward).max(0.0);
        self.kart.heading -= offset.signum() * along_rail * into_rail * 0.2;
        // Grinding round a bend on the rail is not drifting.
        self.kart.boost = (self.kart.boost - 2.0 * self.tuning.charge_rate * DT).max(0.0);
        events.push(Event::Scraped { at: self.centre() + outward * 1.2, impact });
    }
}
