//! The figure as plain data: fourteen capsules, standing on the origin and facing -Z.

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::rapier3d::math::Pose;

/// How many bones there are.
pub const BONE_COUNT: usize = 14;
/// What all the bones weigh, in kilograms.
pub const MASS: f32 = 62.0;
/// The root bone.
pub const PELVIS: usize = 0;
/// The lower back.
pub const BELLY: usize = 1;
/// The upper back.
pub const CHEST: usize = 2;
/// The head.
pub const HEAD: usize = 3;
/// Upper arm and forearm, on the left and then the right.
pub const ARMS: [[usize; 2]; 2] = [[4, 5], [6, 7]];
/// Thigh, shin and foot, on the left and then the right.
pub const LEGS: [[usize; 3]; 2] = [[8, 9, 10], [11, 12, 13]];

/// One capsule, and the joint that hangs it from its parent.
#[derive(Clone, Copy, Debug)]
pub struct Bone {
    /// The bone that it hangs from, which comes earlier. The pelvis names itself.
    pub parent: usize,
    /// Where it is jointed to its parent.
    pub joint: Vec3,
    /// Its middle, and the origin of its own frame.
    pub centre: Vec3,
    /// From its middle to the centre of one round end.
    pub half_length: Vec3,
    /// Its thickness.
    pub radius: f32,
    /// In kilograms.
    pub mass: f32,
    /// Its joint's motor, in newton metres a radian.
    pub stiffness: f32,
}

const fn trunk(
    parent: usize,
    joint_y: f32,
    y: f32,
    half_width: f32,
    radius: f32,
    mass: f32,
    stiffness: f32,
) -> Bone {
    let (joint, centre) = (Vec3::new(0.0, joint_y, 0.0), Vec3::new(0.0, y, 0.0));
    Bone {
        parent,
        joint,
        centre,
        half_length: Vec3::new(half_width, 0.0, 0.0),
        radius,
        mass,
        stiffness,
    }
}

const fn limb(
    parent: usize,
    x: f32,
    [top, bottom]: [f32; 2],
    radius: f32,
    mass: f32,
    stiffness: f32,
) -> Bone {
    let (joint, centre) = (Vec3::new(x, top, 0.0), Vec3::new(x, (top + bottom) / 2.0, 0.0));
    Bone {
        parent,
        joint,
        centre,
        half_length: Vec3::new(0.0, (top - bottom) / 2.0 - 0.02, 0.0),
        radius,
        mass,
        stiffness,
    }
}

const fn foot(parent: usize, x: f32) -> Bone {
    let (joint, centre) = (Vec3::new(x, 0.11, 0.0), Vec3::new(x, 0.06, -0.05));
    Bone {
        parent,
        joint,
        centre,
        half_length: Vec3::new(0.0, 0.0, 0.08),
        radius: 0.06,
        mass: 1.25,
        stiffness: 30.0,
    }
}

/// The bones, parents first.
pub const BONES: [Bone; BONE_COUNT] = [
    trunk(PELVIS, 0.95, 0.95, 0.06, 0.115, 10.0, 0.0),
    trunk(PELVIS, 1.03, 1.12, 0.04, 0.115, 7.0, 700.0),
    trunk(BELLY, 1.2, 1.31, 0.07, 0.135, 13.0, 700.0),
    trunk(CHEST, 1.46, 1.61, 0.005, 0.14, 4.5, 90.0),
    limb(CHEST, -0.23, [1.39, 1.12], 0.055, 2.0, 110.0),
    limb(4, -0.23, [1.12, 0.8], 0.052, 1.5, 50.0),
    limb(CHEST, 0.23, [1.39, 1.12], 0.055, 2.0, 110.0),
    limb(6, 0.23, [1.12, 0.8], 0.052, 1.5, 50.0),
    limb(PELVIS, -0.1, [0.9, 0.5], 0.078, 6.0, 350.0),
    limb(8, -0.1, [0.5, 0.11], 0.06, 3.0, 150.0),
    foot(9, -0.1),
    limb(PELVIS, 0.1, [0.9, 0.5], 0.078, 6.0, 350.0),
    limb(11, 0.1, [0.5, 0.11], 0.06, 3.0, 150.0),
    foot(12, 0.1),
];

/// Each bone's rotation relative to its parent.
pub type Joints = [Quat; BONE_COUNT];

/// Places every bone, given the pelvis and the joints' rotations.
pub fn arrange(pelvis: Pose, joints: &Joints) -> [Pose; BONE_COUNT] {
    let mut poses = [pelvis; BONE_COUNT];
    for (index, bone) in BONES.iter().enumerate().skip(1) {
        let parent = poses[bone.parent];
        let joint = parent.transform_point(bone.joint - BONES[bone.parent].centre);
        let rotation = parent.rotation * joints[index];
        poses[index] = Pose::from_parts(joint + rotation * (bone.centre - bone.joint), rotation);
    }
    poses
}

/// The joints' rotations in a set of placed bones.
pub fn joints_of(poses: &[Pose; BONE_COUNT]) -> Joints {
    std::array::from_fn(|index| {
        poses[BONES[index].parent].rotation.inverse() * poses[index].rotation
    })
}

/// The mean of a value over the bones, weighted by mass.
pub(crate) fn by_mass(values: [Vec3; BONE_COUNT]) -> Vec3 {
    let weighted: Vec3 = values.iter().zip(&BONES).map(|(value, bone)| *value * bone.mass).sum();
    weighted / MASS
}
