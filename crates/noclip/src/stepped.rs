//! The displayed skeleton. Its limbs copy the ragdoll's only 24 times a second, like drawn
//! animation, while the view carries it along on the ragdoll's smoothly moving pelvis.

use oddmoves_core::TICKS_PER_SECOND;
use oddmoves_core::rapier3d::math::Pose;

use crate::Tuning;
use crate::skeleton::{BONE_COUNT, Joints, joints_of};

#[derive(Clone, Default)]
pub(crate) struct SteppedPose {
    pub joints: Joints,
    /// In sixtieths of a displayed frame, which keeps the sum exact.
    owed: f32,
}

impl SteppedPose {
    pub fn new(ragdoll: &[Pose; BONE_COUNT]) -> Self {
        Self { joints: joints_of(ragdoll), owed: 0.0 }
    }

    pub fn follow(&mut self, ragdoll: &[Pose; BONE_COUNT], tuning: &Tuning) {
        self.owed += tuning.pose_rate;
        if self.owed >= TICKS_PER_SECOND as f32 || !tuning.stepped_pose {
            self.owed %= TICKS_PER_SECOND as f32;
            self.joints = joints_of(ragdoll);
        }
    }
}
