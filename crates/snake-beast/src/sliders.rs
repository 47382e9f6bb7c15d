//! The soft body: round parts on sprung sliders, which walls press in and room lets out.

use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::math::cos;
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::prelude::*;

use crate::Tuning;
use crate::beast::Bone;
use crate::world::cave::Cave;
use crate::world::obstacles::Stone;

/// The radius of each part.
pub const PART_RADIUS: f32 = 0.34;
/// Sliders lean forward by this many radians. A wall met head on then pushes a part down its
/// slider, where it would jam one that stood square.
const RAKE: f32 = 0.65;
/// How far past its rest a part may spring.
const OVERSHOOT: f32 = 0.5;
/// How deep in rock, or how far off its slider, the solver may leave a part.
const SLACK: f32 = 0.12;

/// One round part of the body.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// Where it is.
    pub at: Vec2,
    /// The unit vector from its bone along its slider.
    pub axis: Vec2,
    /// How far along that its spring wants it.
    pub rest: f32,
    body: RigidBodyHandle,
    joint: ImpulseJointHandle,
}

#[derive(Clone)]
pub(crate) struct Sliders {
    physics: Physics,
    /// For each bone: its body, and its left and right parts.
    ribs: Vec<(RigidBodyHandle, [Part; 2])>,
    stones: Vec<RigidBodyHandle>,
    /// How often a part has had to be put back.
    pub rescues: u32,
}

/// A weightless world that holds the cave's walls.
pub(crate) fn world_of(cave: &Cave) -> Physics {
    let mut physics = Physics::default();
    physics.gravity = Vec3::ZERO;
    let solver = &mut physics.integration_parameters;
    // Contacts found a tick ahead stop parts smoothly. A sweep would stop them dead.
    (solver.normalized_prediction_distance, solver.max_ccd_substeps) = (0.25, 0);
    solver.num_solver_iterations = 3;
    physics.add_scenery([ColliderBuilder::new(cave.wall_shape.clone())]);
    physics
}

/// A slippery ball that meets rock, and ignores the rest of the beast.
pub(crate) fn flesh(radius: f32) -> ColliderBuilder {
    let groups =
        InteractionGroups::all().with_memberships(Group::GROUP_2).with_filter(Group::GROUP_1);
    let ball = ColliderBuilder::ball(radius).mass(1.0).collision_groups(groups);
    ball.friction(0.0).friction_combine_rule(CoefficientCombineRule::Min)
}

/// The left and right sliders' directions, for a bone that faces +X.
fn local_axes() -> [Vec2; 2] {
    [1.0, -1.0].map(|side| Vec2::from_angle(side * (std::f32::consts::FRAC_PI_2 - RAKE)))
}

fn rest_travel(bone: &Bone) -> f32 {
    (bone.resting * bone.swell - PART_RADIUS).max(0.0) / cos(RAKE)
}

fn pose_of(bone: &Bone) -> Pose {
    Pose::from_parts(bone.record.at.extend(0.0), Quat::from_rotation_z(bone.record.rotation))
}

impl Sliders {
    pub fn new(cave: &Cave, stones: &[Stone]) -> Self {
        let mut physics = world_of(cave);
        let add = |stone: &Stone| {
            let body = RigidBodyBuilder::kinematic_position_based();
            let ball = ColliderBuilder::ball(stone.radius);
            physics.insert(body.translation(stone.at.extend(0.0)), ball).0
        };
        let stones = stones.iter().map(add).collect();
        Self { physics, ribs: Vec::new(), stones, rescues: 0 }
    }

    pub fn parts(&self) -> impl Iterator<Item = &[Part; 2]> {
        self.ribs.iter().map(|(_, parts)| parts)
    }

    /// Carries the parts along with the bones, and tells each bone how wide they leave it.
    pub fn follow(&mut self, bones: &mut [Bone], cave: &Cave, stones: &[Stone], tuning: &Tuning) {
        for bone in bones.iter().skip(self.ribs.len()) {
            self.add_rib(bone, cave);
        }
        for (&handle, stone) in self.stones.iter().zip(stones) {
            let body = &mut self.physics.bodies[handle];
            body.set_enabled(!stone.is_broken);
            body.set_next_kinematic_translation(stone.at.extend(0.0));
        }
        for (index, bone) in bones.iter().enumerate() {
            self.drive_rib(index, bone, tuning);
        }
        self.physics.step();
        for (index, bone) in bones.iter_mut().enumerate() {
            bone.flanks = [0, 1].map(|side| self.settle_part(index, side, bone, cave, tuning));
        }
    }

    fn add_rib(&mut self, bone: &Bone, cave: &Cave) {
        let anchor = RigidBodyBuilder::kinematic_position_based().pose(pose_of(bone));
        let anchor = self.physics.insert_body(anchor);
        let parts = local_axes().map(|local| {
            let (axis, rest) = (bone.record.forward().rotate(local), rest_travel(bone));
            let at = bone.record.at + axis * cave.room(bone.record.at, axis, rest, PART_RADIUS);
            let body = RigidBodyBuilder::dynamic().pose(pose_of(bone)).translation(at.extend(0.0));
            let (body, _) = self.physics.insert(body.can_sleep(false), flesh(PART_RADIUS));
            let slider =
                PrismaticJointBuilder::new(local.extend(0.0)).motor_model(MotorModel::ForceBased);
            let joint = self.physics.insert_impulse_joint(anchor, body, slider);
            Part { at, axis, rest, body, joint }
        });
        self.ribs.push((anchor, parts));
    }

    fn drive_rib(&mut self, index: usize, bone: &Bone, tuning: &Tuning) {
        let ((anchor, parts), world) = (&mut self.ribs[index], &mut *self.physics);
        world.bodies[*anchor].set_next_kinematic_position(pose_of(bone));
        for (part, local) in parts.iter_mut().zip(local_axes()) {
            (part.axis, part.rest) = (bone.record.forward().rotate(local), rest_travel(bone));
            let ball = world.bodies[part.body].colliders()[0];
            if world.colliders[ball].is_sensor() == tuning.compression {
                world.colliders[ball].set_sensor(!tuning.compression);
            }
            let Some(joint) = world.impulse_joints.get_mut(part.joint, false) else { continue };
            let (slider, along) = (&mut joint.data, JointAxis::LinX);
            // region: drive_rib
            slider.set_limits(along, [0.0, part.rest + OVERSHOOT]);
            slider.set_motor_position(
                along,
                part.rest,
                tuning.slider_stiffness,
                tuning.slider_damping,
            );
            // A bone cannot be pushed back, so an unlimited spring would win against rock.
            slider.set_motor_max_force(along, tuning.slider_force);
            // endregion
        }
    }

    /// Reads a part back from rapier, and gives how far it stands out from its bone.
    ///
    /// A bone that doubles back swings its sliders sideways into rock, which no push along them
    /// can undo. Such a part is put back on its slider, on the near side of the wall.
    fn settle_part(
        &mut self,
        index: usize,
        side: usize,
        bone: &Bone,
        cave: &Cave,
        tuning: &Tuning,
    ) -> f32 {
        let (anchor, parts) = &mut self.ribs[index];
        let (part, root) = (&mut parts[side], bone.record.at);
        let carried = self.physics.bodies[*anchor].linvel();
        let body = &mut self.physics.bodies[part.body];
        part.at = body.translation().truncate();

        let mut travel = (part.at - root).dot(part.axis).clamp(0.0, part.rest + OVERSHOOT + SLACK);
        let mut is_astray = part.at.distance(root + part.axis * travel) > SLACK;
        if tuning.compression {
            let room = cave.room(root, part.axis, travel, PART_RADIUS - SLACK);
            is_astray |= room < travel || cave.clearance(part.at) < PART_RADIUS - SLACK;
            travel = room;
        }
        if is_astray {
            part.at = root + part.axis * travel;
            body.set_position(Pose::from_parts(part.at.extend(0.0), pose_of(bone).rotation), true);
            body.set_linvel(carried, true);
            self.rescues += 1;
        }
        travel * cos(RAKE) + PART_RADIUS
    }
}
