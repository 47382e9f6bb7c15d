//! A few numbers that say how the cat holds itself. They ease toward what it is doing.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, lerp, ramp, wrap_angle};

use crate::world::cat::{Cat, Doing};

/// Each share is from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Stance {
    pub feet: Vec3,
    pub yaw: f32,
    /// What it looks at, and what its paw goes for.
    pub gaze: Vec3,
    /// Metres walked, which time its legs, and how much they swing.
    pub walked: f32,
    pub trot: f32,
    pub lying: f32,
    pub sitting: f32,
    pub crouch: f32,
    /// Up on its hind legs.
    pub rearing: f32,
    /// Stretched out in a leap.
    pub flying: f32,
    /// The paw drawn back, and the paw on its mark.
    pub raised: f32,
    pub struck: f32,
    /// Wide eyes and a lashing tail.
    pub alarm: f32,
}

impl Stance {
    pub fn of(cat: &Cat, rat: Vec3, warning: f32) -> Self {
        let ahead = cat.feet + cat.facing.level_forward() * 12.0 + Vec3::Y * 3.0;
        let (trot, flying) = (ramp(0.0, 2.5, cat.velocity.length()), f32::from(cat.is_leaping));
        let plain = Self {
            feet: cat.feet,
            yaw: cat.facing.yaw,
            gaze: ahead,
            trot,
            flying,
            lying: 1.0 - cat.standing,
            ..Self::default()
        };
        let rearing_to = |point: Vec3| ramp(2.5, 6.0, point.y - cat.feet.y) * (1.0 - trot);
        let hunting = |gaze: Vec3| Self { gaze, alarm: 1.0, rearing: rearing_to(gaze), ..plain };
        match cat.doing {
            Doing::Napping | Doing::Prowling => plain,
            Doing::Staring => Self { crouch: -0.5, ..hunting(rat) },
            Doing::Stalking => Self { crouch: 1.0, ..hunting(rat) },
            Doing::WindingUp(mark) => {
                // The blow sets off just early enough to land as the game says that it does.
                let struck = f32::from(warning - cat.seconds < 0.07);
                Self { crouch: 0.4, raised: 1.0, struck, ..hunting(mark) }
            }
            Doing::Swiping(mark) => {
                Self { crouch: 0.8, struck: ramp(0.8, 0.4, cat.seconds), ..hunting(mark) }
            }
            Doing::Trotting(noise) => Self { gaze: noise, crouch: -0.3, alarm: 0.5, ..plain },
            Doing::Sniffing(noise) => {
                Self { gaze: noise, crouch: 1.3 + (cat.seconds * 9.0).sin() * 0.25, ..plain }
            }
        }
    }

    pub fn sitting(feet: Vec3, yaw: f32, gaze: Vec3) -> Self {
        Self { feet, yaw, gaze, sitting: 1.0, ..Self::default() }
    }

    /// `share` of the way through the leap.
    pub fn pouncing(feet: Vec3, yaw: f32, gaze: Vec3, share: f32) -> Self {
        let landed = f32::from(share >= 1.0);
        Self {
            feet,
            yaw,
            gaze,
            flying: 1.0 - landed,
            raised: 1.0,
            struck: landed,
            crouch: landed,
            alarm: 1.0,
            ..Self::default()
        }
    }

    /// A tick later. A blow is quick, and everything else takes its time.
    pub fn toward(self, wanted: Self) -> Self {
        let eased = self.blended(wanted, ease(0.07, DT));
        let struck = lerp(self.struck, wanted.struck, ease(0.02, DT));
        let walked = self.walked + self.feet.distance(wanted.feet);
        Self { feet: wanted.feet, walked, struck, ..eased }
    }

    pub fn blended(self, other: Self, share: f32) -> Self {
        let mix = |field: fn(Self) -> f32| lerp(field(self), field(other), share);
        Self {
            feet: self.feet.lerp(other.feet, share),
            yaw: self.yaw + wrap_angle(other.yaw - self.yaw) * share,
            gaze: self.gaze.lerp(other.gaze, share),
            walked: mix(|it| it.walked),
            trot: mix(|it| it.trot),
            lying: mix(|it| it.lying),
            sitting: mix(|it| it.sitting),
            crouch: mix(|it| it.crouch),
            rearing: mix(|it| it.rearing),
            flying: mix(|it| it.flying),
            raised: mix(|it| it.raised),
            struck: mix(|it| it.struck),
            alarm: mix(|it| it.alarm),
        }
    }
}
