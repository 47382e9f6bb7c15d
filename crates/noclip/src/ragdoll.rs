//! The active ragdoll: a rapier body for each bone, and a motor in each joint.

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::rapier3d::prelude::*;

use crate::driver::Driver;
use crate::skeleton::{self, BELLY, BONE_COUNT, BONES, Joints};
use crate::world::materials::STEEL;

/// A motor's damping as a share of its stiffness, in seconds.
const MOTOR_LAG: f32 = 0.06;
/// Bones meet the world but not each other, so that no pose can jam.
const SOLID: InteractionGroups =
    InteractionGroups::new(Group::GROUP_2, Group::GROUP_1, InteractionTestMode::And);
const CLIPPING: InteractionGroups = SOLID.with_filter(STEEL);

#[derive(Clone)]
pub(crate) struct Ragdoll {
    pub bodies: [RigidBodyHandle; BONE_COUNT],
    colliders: [ColliderHandle; BONE_COUNT],
    /// For each bone but the pelvis.
    joints: Vec<ImpulseJointHandle>,
}

impl Ragdoll {
    /// Builds bodies and joints from the skeleton.
    pub fn build(physics: &mut Physics) -> Self {
        let parts = BONES.map(|bone| {
            let body = RigidBodyBuilder::dynamic().translation(bone.centre).can_sleep(false);
            let collider = ColliderBuilder::capsule_from_endpoints(
                -bone.half_length,
                bone.half_length,
                bone.radius,
            );
            physics.insert(body, collider.mass(bone.mass).friction(0.9).collision_groups(SOLID))
        });
        let bodies = parts.map(|(body, _)| body);
        let joints = BONES.iter().zip(bodies).skip(1).map(|(bone, body)| {
            let joint = SphericalJointBuilder::new()
                .local_anchor1(bone.joint - BONES[bone.parent].centre)
                .local_anchor2(bone.joint - bone.centre);
            physics.insert_impulse_joint(bodies[bone.parent], body, joint)
        });
        Self { bodies, colliders: parts.map(|(_, collider)| collider), joints: joints.collect() }
    }

    /// Sets each motor chasing its joint's target, at a share of full strength.
    pub fn drive(&self, physics: &mut Physics, targets: &Joints, strength: f32) {
        for ((handle, bone), target) in self.joints.iter().zip(&BONES[1..]).zip(&targets[1..]) {
            let Some(joint) = physics.impulse_joints.get_mut(*handle, false) else { continue };
            // rapier's motor angles are not Euler angles, and go wrong far from zero. So the
            // motors always aim at zero, and the frame that they measure from is turned instead.
            joint.data.local_frame1.rotation = *target;
            let stiffness = bone.stiffness * strength;
            for axis in [JointAxis::AngX, JointAxis::AngY, JointAxis::AngZ] {
                joint.data.set_motor_model(axis, MotorModel::ForceBased);
                joint.data.set_motor_position(axis, 0.0, stiffness, stiffness * MOTOR_LAG + 0.3);
            }
        }
    }

    pub fn place(&self, physics: &mut Physics, centre: Vec3, velocity: Vec3, driver: &Driver) {
        let poses =
            skeleton::arrange(Pose::from_parts(Vec3::ZERO, driver.attitude), &driver.joints);
        let shift = centre - skeleton::by_mass(poses.map(|pose| pose.translation));
        for (handle, pose) in self.bodies.iter().zip(poses) {
            let body = &mut physics.bodies[*handle];
            body.set_position(Pose::from_parts(pose.translation + shift, pose.rotation), true);
            body.set_linvel(velocity, true);
            body.set_angvel(Vec3::ZERO, true);
        }
    }

    pub fn set_solid(&self, physics: &mut Physics, solid: bool) {
        let groups = if solid { SOLID } else { CLIPPING };
        for collider in self.colliders {
            if physics.colliders[collider].collision_groups() != groups {
                physics.colliders[collider].set_collision_groups(groups);
            }
        }
    }

    pub fn each_body(&self, physics: &mut Physics, mut change: impl FnMut(usize, &mut RigidBody)) {
        self.bodies
            .iter()
            .enumerate()
            .for_each(|(index, body)| change(index, &mut physics.bodies[*body]));
    }

    /// Adds the same velocity to every bone.
    pub fn push(&self, physics: &mut Physics, change: Vec3) {
        self.each_body(physics, |_, body| body.set_linvel(body.linvel() + change, true));
    }

    /// Adds spin to the body as a whole, leaving its centre's path alone.
    pub fn spin(&self, physics: &mut Physics, change: Vec3) {
        let centre = self.centre(physics);
        self.each_body(physics, |_, body| {
            body.set_linvel(body.linvel() + change.cross(body.translation() - centre), true);
            body.set_angvel(body.angvel() + change, true);
        });
    }

    pub fn poses(&self, physics: &Physics) -> [Pose; BONE_COUNT] {
        self.bodies.map(|body| *physics.bodies[body].position())
    }

    pub fn centre(&self, physics: &Physics) -> Vec3 {
        skeleton::by_mass(self.bodies.map(|body| physics.bodies[body].translation()))
    }

    pub fn velocity(&self, physics: &Physics) -> Vec3 {
        skeleton::by_mass(self.bodies.map(|body| physics.bodies[body].linvel()))
    }

    pub fn fastest_bone(&self, physics: &Physics) -> f32 {
        self.bodies.iter().map(|body| physics.bodies[*body].linvel().length()).fold(0.0, f32::max)
    }

    pub fn torso(&self, physics: &Physics) -> Quat {
        *physics.bodies[self.bodies[BELLY]].rotation()
    }

    pub fn torso_spin(&self, physics: &Physics) -> Vec3 {
        physics.bodies[self.bodies[BELLY]].angvel()
    }

    /// Whether any bone's capsule meets the world's surface.
    pub fn touches_scenery(&self, physics: &Physics, margin: f32) -> bool {
        self.touches(physics, margin, QueryFilter::only_fixed())
    }

    pub fn touches_steel(&self, physics: &Physics, margin: f32) -> bool {
        self.touches(physics, margin, QueryFilter::only_fixed().groups(CLIPPING))
    }

    fn touches(&self, physics: &Physics, margin: f32, filter: QueryFilter) -> bool {
        self.poses(physics).iter().zip(&BONES).any(|(pose, bone)| {
            let capsule = Capsule::new(-bone.half_length, bone.half_length, bone.radius + margin);
            physics.intersect_shape(*pose, &capsule, filter).next().is_some()
        })
    }
}
