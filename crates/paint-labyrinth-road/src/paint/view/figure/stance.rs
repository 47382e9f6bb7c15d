//! The painter's poses. Angles are in radians, and each pair is left and then right.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::{lerp, ramp, smoothstep};
use oddmoves_shell::Blend;

/// Seconds from a throw to the end of its follow-through.
pub const THROW: f32 = 0.45;
/// Her fidgets come round after this many seconds.
const FIDGETS: f32 = 11.0;

#[derive(Clone, Copy, Default)]
pub struct Stance {
    /// Metres that the hips are raised.
    pub rise: f32,
    /// The body's lean forward, twist to the left, and roll.
    pub body: Vec3,
    /// The head's turn to the left, and its nod up.
    pub head: Vec2,
    /// A thigh's swing forward, and its knee's bend.
    pub legs: [Vec2; 2],
    /// An arm's swing forward, its lift outward, and its elbow's bend.
    pub arms: [Vec3; 2],
    /// The brush's turn in her hand.
    pub wrist: f32,
}

impl Blend for Stance {
    fn blend(&self, other: &Self, t: f32) -> Self {
        Self {
            rise: lerp(self.rise, other.rise, t),
            body: self.body.lerp(other.body, t),
            head: self.head.lerp(other.head, t),
            legs: [0, 1].map(|side| self.legs[side].lerp(other.legs[side], t)),
            arms: [0, 1].map(|side| self.arms[side].lerp(other.arms[side], t)),
            wrist: lerp(self.wrist, other.wrist, t),
        }
    }
}

impl Stance {
    /// She breathes, looks about, taps a foot, and sizes up the view along her brush.
    pub fn idle(seconds: f32) -> Self {
        let (breath, time) = ((seconds * 2.4).sin(), seconds % FIDGETS);
        let during = |from: f32, to: f32| {
            smoothstep(from, from + 0.3, time) * smoothstep(to, to - 0.3, time)
        };
        let (looking, tapping, sizing) = (during(1.5, 4.2), during(4.8, 7.0), during(7.6, 10.4));
        let tap = tapping * (seconds * 11.0).sin().max(0.0);
        let at_rest = Vec3::new(0.1 + breath * 0.04, 0.55, 0.7);
        Self {
            rise: breath * 0.008,
            body: Vec3::new(-0.1 * sizing, 0.3 * sizing, 0.07 * tapping),
            head: Vec2::new(looking * (time * 2.3).sin() * 0.9 - 0.25 * sizing, breath * 0.03),
            legs: [Vec2::new(0.05, 0.08), Vec2::new(0.15 + tap * 0.35, 0.15 + tap * 0.25)],
            arms: [Vec3::new(-0.45, 0.75, 1.5), at_rest.lerp(Vec3::new(1.55, 0.4, 0.05), sizing)],
            wrist: 0.0,
        }
    }

    /// `dash` is from 0, a run, to 1, flat out on speed paint.
    pub fn run(stride: f32, dash: f32) -> Self {
        let leg =
            |phase: f32| Vec2::new(0.25 + phase.sin() * 1.0, 0.35 + 1.35 * phase.cos().max(0.0));
        let arm = |phase: f32| {
            Vec3::new(-phase.sin() * 1.0, 0.3, 1.2).lerp(Vec3::new(-1.2, 0.45, 0.2), dash)
        };
        let sides = [stride, stride + std::f32::consts::PI];
        Self {
            rise: stride.sin().abs() * 0.09 - 0.04,
            body: Vec3::new(0.24 + 0.35 * dash, stride.sin() * -0.25, stride.cos() * 0.05),
            head: Vec2::new(stride.sin() * 0.2, 0.16 + 0.3 * dash),
            legs: sides.map(leg),
            arms: sides.map(arm),
            wrist: -0.6,
        }
    }

    /// A knee up as she rises, and arms out as she falls.
    pub fn aloft(rising: f32, seconds: f32) -> Self {
        let flap = (seconds * 16.0).sin() * 0.22;
        let up = Self {
            body: Vec3::new(-0.05, 0.2, 0.0),
            head: Vec2::new(0.0, 0.3),
            legs: [Vec2::new(1.3, 1.7), Vec2::new(-0.35, 0.4)],
            arms: [Vec3::new(-0.6, 0.5, 0.3), Vec3::new(2.4, 0.35, 0.3)],
            ..Self::default()
        };
        let down = Self {
            body: Vec3::new(0.15, 0.0, 0.0),
            head: Vec2::new(0.0, -0.35),
            legs: [Vec2::new(0.5 + flap, 0.5), Vec2::new(0.2 - flap, 0.7)],
            arms: [Vec3::new(0.2, 1.9 + flap, 0.2), Vec3::new(0.2, 1.9 - flap, 0.2)],
            ..Self::default()
        };
        up.blend(&down, smoothstep(3.0, -5.0, rising))
    }

    /// For a landing, and tucked up in a somersault.
    pub fn crouch() -> Self {
        Self {
            rise: -0.2,
            body: Vec3::new(0.55, 0.0, 0.0),
            head: Vec2::new(0.0, 0.25),
            legs: [Vec2::new(1.2, 2.1), Vec2::new(0.9, 2.0)],
            arms: [Vec3::new(0.6, 0.7, 0.3), Vec3::new(-0.4, 1.1, 0.3)],
            wrist: 0.0,
        }
    }

    pub fn cheer(seconds: f32) -> Self {
        let (hop, wave) = ((seconds * 6.0).sin().abs(), (seconds * 12.0).sin() * 0.25);
        Self {
            rise: hop * 0.35 - 0.06,
            body: Vec3::new(-0.15, 0.0, wave * 0.3),
            head: Vec2::new(0.0, 0.35),
            legs: [Vec2::new(0.2, 0.3 + hop * 1.3); 2],
            arms: [Vec3::new(0.2, 2.5 + wave, 0.1), Vec3::new(0.2, 2.5 - wave, 0.1)],
            wrist: -1.2,
        }
    }

    /// The brush held ready behind her ear, by so much.
    pub fn aiming(self, amount: f32) -> Self {
        let arms = [Vec3::new(1.4, 0.1, 0.1), Vec3::new(2.2, 0.7, 1.3)];
        self.blend(
            &Self {
                body: self.body.with_y(-0.45),
                head: Vec2::new(0.4, 0.0),
                arms,
                wrist: -1.6,
                ..self
            },
            amount,
        )
    }

    /// An overarm whip from the waist up, so many seconds in. The legs carry on as they were.
    pub fn throwing(self, seconds: f32) -> Self {
        let whip = smoothstep(0.02, 0.13, seconds);
        let thrown = Self {
            body: Vec3::new(lerp(-0.2, 0.4, whip), lerp(-0.7, 0.35, whip), 0.0),
            head: Vec2::new(lerp(0.6, -0.3, whip), lerp(-0.1, 0.3, whip)),
            arms: [
                Vec3::new(lerp(1.3, -0.9, whip), 0.4, 0.6),
                Vec3::new(lerp(3.3, 1.5, whip), lerp(0.8, 0.9, whip), lerp(1.0, 0.0, whip)),
            ],
            wrist: lerp(-0.9, -0.8, whip),
            ..self
        };
        self.blend(&thrown, ramp(THROW, THROW / 2.0, seconds))
    }
}
