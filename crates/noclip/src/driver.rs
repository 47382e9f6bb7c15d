//! The driver: a procedural pose, with no physics of its own, for the ragdoll's motors to chase.

use std::f32::consts::TAU;

use oddmoves_core::glam::{EulerRot, Quat, Vec2, Vec3};
use oddmoves_core::math::{cos, ease, lerp, ramp, sin, upright};
use oddmoves_core::{DT, Look};

use crate::skeleton::{ARMS, BELLY, BONE_COUNT, CHEST, HEAD, Joints, LEGS};
use crate::{Noclip, Phase};

/// The share of their strength that muscles keep while the body lies on something.
const RESTING_STRENGTH: f32 = 0.04;
/// How fast the body turns toward its attitude, in radians a second for each radian of error.
const TURN_RATE: f32 = 6.0;

/// A pose in degrees. Limbs swing forward and spread outward from hanging straight down.
#[derive(Clone, Copy)]
struct Stance {
    arch: f32,
    chin: f32,
    /// Swing, spread, and the bend of the elbow; left then right.
    arms: [Vec3; 2],
    /// Swing, spread, and the bend of the knee; left then right.
    legs: [Vec3; 2],
}

const SKYDIVE: Stance = Stance {
    arch: 8.0,
    chin: 35.0,
    arms: [Vec3::new(-8.0, 100.0, 30.0); 2],
    legs: [Vec3::new(0.0, 20.0, 40.0); 2],
};
const DIVE: Stance = Stance {
    arch: 0.0,
    chin: 25.0,
    arms: [Vec3::new(-8.0, 8.0, 5.0); 2],
    legs: [Vec3::new(0.0, 1.0, 4.0); 2],
};
const SOAR: Stance = Stance {
    arch: 4.0,
    chin: 25.0,
    arms: [Vec3::new(-15.0, 22.0, 25.0), Vec3::new(10.0, 168.0, 4.0)],
    legs: [Vec3::new(45.0, 6.0, 100.0), Vec3::new(-4.0, 2.0, 6.0)],
};

impl Stance {
    /// Arms windmilling and legs running on nothing.
    fn flailing(seconds: f32) -> Self {
        let beat = |side: usize| TAU * (2.1 * seconds + 0.5 * side as f32);
        Self {
            arch: 4.0,
            chin: 20.0 + 12.0 * sin(beat(0) * 0.7),
            arms: [0, 1].map(|side| {
                Vec3::new(45.0 * cos(beat(side)), 100.0 + 45.0 * sin(beat(side)), 40.0)
            }),
            legs: [0, 1].map(|side| {
                Vec3::new(12.0 + 38.0 * sin(beat(side)), 16.0, 55.0 + 40.0 * cos(beat(side)))
            }),
        }
    }

    fn mix(self, other: Self, t: f32) -> Self {
        Self {
            arch: lerp(self.arch, other.arch, t),
            chin: lerp(self.chin, other.chin, t),
            arms: [0, 1].map(|side| self.arms[side].lerp(other.arms[side], t)),
            legs: [0, 1].map(|side| self.legs[side].lerp(other.legs[side], t)),
        }
    }

    fn joints(self) -> Joints {
        let forward = |degrees: f32| Quat::from_rotation_x(degrees.to_radians());
        let mut joints = [Quat::IDENTITY; BONE_COUNT];
        (joints[BELLY], joints[CHEST], joints[HEAD]) =
            (forward(self.arch), forward(self.arch), forward(self.chin));
        for (side, outward) in [-1.0, 1.0].into_iter().enumerate() {
            let socket = |limb: Vec3| {
                Quat::from_euler(
                    EulerRot::ZXY,
                    outward * limb.y.to_radians(),
                    limb.x.to_radians(),
                    0.0,
                )
            };
            let ([upper_arm, forearm], [thigh, shin, foot]) = (ARMS[side], LEGS[side]);
            (joints[upper_arm], joints[forearm]) =
                (socket(self.arms[side]), forward(self.arms[side].z));
            (joints[thigh], joints[shin]) = (socket(self.legs[side]), forward(-self.legs[side].z));
            joints[foot] = forward(-50.0);
        }
        joints
    }
}

#[derive(Clone)]
pub(crate) struct Driver {
    pub joints: Joints,
    /// How the body as a whole should lie.
    pub attitude: Quat,
    /// From 0 to 1.
    pub flail: f32,
    /// From 0, belly to the ground, to 1, head first.
    streamline: f32,
    seconds: f32,
}

impl Default for Driver {
    fn default() -> Self {
        Self::facing(Look::default())
    }
}

impl Driver {
    pub fn facing(look: Look) -> Self {
        Self {
            joints: SKYDIVE.joints(),
            attitude: belly_down(look),
            flail: 0.0,
            streamline: 0.0,
            seconds: 0.0,
        }
    }
}

fn belly_down(look: Look) -> Quat {
    upright(look.level_forward(), Vec3::NEG_Y)
}

impl Noclip {
    /// Chooses the driver's pose, and sets the ragdoll chasing it.
    pub(crate) fn pose_body(&mut self, stick: Vec2) {
        let (velocity, look, resting) = (self.velocity(), self.camera.look, self.clip.touching);
        let heading = velocity.normalize_or(Vec3::NEG_Y);
        let aiming_along_the_path = stick.y > 0.3 && look.forward().dot(heading) > 0.5;
        let committed = self.phase() != Phase::Solid || velocity.y > 3.0 || aiming_along_the_path;
        let streamline =
            if committed && !resting { ramp(3.0, 9.0, velocity.length()) } else { 0.0 };
        let panic = if self.phase() == Phase::Solid && !resting {
            self.forecast.alarm(&self.tuning)
        } else {
            0.0
        };

        let driver = &mut self.driver;
        driver.seconds = (driver.seconds + DT) % 100.0;
        driver.streamline = lerp(driver.streamline, streamline, ease(0.1, DT));
        driver.flail = lerp(driver.flail, panic * (1.0 - streamline), ease(0.1, DT));
        let headlong = DIVE.mix(SOAR, ramp(-0.3, 0.2, heading.y));
        driver.joints = SKYDIVE
            .mix(headlong, driver.streamline)
            .mix(Stance::flailing(driver.seconds), driver.flail)
            .joints();
        // Going down the belly faces the camera's way back, and going up its way forward.
        let belly = look.level_forward() * heading.y - Vec3::Y * heading.with_y(0.0).length();
        let bank = Quat::from_axis_angle(look.level_forward(), stick.x * 0.5);
        driver.attitude =
            (bank * belly_down(look)).slerp(upright(heading, belly), driver.streamline);

        let strength = if resting { RESTING_STRENGTH } else { 1.0 } * self.tuning.muscle;
        self.ragdoll.drive(
            &mut self.physics,
            &driver.joints,
            if self.tuning.motors { strength } else { 0.0 },
        );
        if self.tuning.motors && !resting {
            self.turn_toward_attitude();
        }
    }

    /// A skydiver does this with small movements against the air. Here it is simply done.
    fn turn_toward_attitude(&mut self) {
        let error = self.driver.attitude * self.ragdoll.torso(&self.physics).inverse();
        let short_way = if error.w < 0.0 { -error } else { error };
        let change =
            short_way.to_scaled_axis() * TURN_RATE - self.ragdoll.torso_spin(&self.physics);
        self.ragdoll.spin(&mut self.physics, change * ease(0.04, DT));
    }
}
