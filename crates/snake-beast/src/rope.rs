//! The plain way, kept to be compared: bones dragged behind the head by a chain of joints.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::prelude::*;

use crate::beast::BONE_SPACING;
use crate::head::SKULL_RADIUS;
use crate::sliders::{flesh, world_of};
use crate::trail::Record;
use crate::world::cave::Cave;

#[derive(Clone)]
pub(crate) struct Rope {
    physics: Physics,
    /// The head, and then each link.
    links: Vec<RigidBodyHandle>,
}

impl Rope {
    /// A rope from the head through these places.
    pub fn new(cave: &Cave, head: Vec2, places: impl Iterator<Item = Vec2>) -> Self {
        let mut physics = world_of(cave);
        physics.integration_parameters.num_solver_iterations = 12;
        let head = RigidBodyBuilder::kinematic_position_based().translation(head.extend(0.0));
        let mut rope = Self { links: vec![physics.insert_body(head)], physics };
        places.for_each(|at| rope.add_link(at.extend(0.0)));
        rope
    }

    /// Adds slack at the tail until this many links follow the head.
    pub fn grow_to(&mut self, links: usize) {
        while self.links.len() <= links {
            self.add_link(self.physics.bodies[self.tail()].translation());
        }
    }

    fn tail(&self) -> RigidBodyHandle {
        self.links[self.links.len() - 1]
    }

    fn add_link(&mut self, at: Vec3) {
        let link = RigidBodyBuilder::dynamic().translation(at).linear_damping(6.0);
        let link = link.enabled_translations(true, true, false).can_sleep(false);
        let (ahead, (link, _)) = (self.tail(), self.physics.insert(link, flesh(SKULL_RADIUS)));
        self.physics.insert_impulse_joint(ahead, link, RopeJointBuilder::new(BONE_SPACING));
        self.links.push(link);
    }

    pub fn drag(&mut self, head: Vec2) {
        self.physics.bodies[self.links[0]].set_next_kinematic_translation(head.extend(0.0));
        self.physics.step();
    }

    /// A link after the head, facing the one that pulls it.
    pub fn link(&self, index: usize, time: f32) -> Record {
        let [ahead, link] = [index - 1, index].map(|i| &self.physics.bodies[self.links[i]]);
        let pull: Vec3 = ahead.translation() - link.translation();
        Record {
            at: link.translation().truncate(),
            rotation: pull.truncate().to_angle(),
            velocity: link.linvel().truncate(),
            time,
        }
    }
}
