//! The plain way, kept to be compared: bones dragged behind the head by a chain of joints.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::prelude::*;

use crate::beast::BONE_SPACING;
use crate::cave::Cave;
use crate::head::SKULL_RADIUS;
use crate::sliders::{flesh, world_of};
use crate::trail::Record;

#[derive(Clone)]
pub(crate) struct Rope {
    physics: Physics,
    /// The head, and then each link.
    links: Vec<RigidBodyHandle>,
}

impl Rope {
    /// A rope that lies along these places, with the head at the first.
    pub fn new(cave: &Cave, places: impl Iterator<Item = Vec2>) -> Self {
        let (mut physics, mut links) = (world_of(cave), Vec::new());
        physics.integration_parameters.num_solver_iterations = 12;
        for place in places.map(|at| at.extend(0.0)) {
            let Some(&ahead) = links.last() else {
                let head = RigidBodyBuilder::kinematic_position_based().translation(place);
                links.push(physics.insert_body(head));
                continue;
            };
            let link = RigidBodyBuilder::dynamic().translation(place).linear_damping(6.0);
            let link = link.enabled_translations(true, true, false).can_sleep(false);
            let (link, _) = physics.insert(link, flesh(SKULL_RADIUS));
            physics.insert_impulse_joint(ahead, link, RopeJointBuilder::new(BONE_SPACING));
            links.push(link);
        }
        Self { physics, links }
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
