//! Smooth motion on screen from a simulation that moves in ticks.

use oddmoves_core::camera::{Orbit, Viewpoint};
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::math::{lerp, wrap_angle};
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::{Look, PlayerPose};

/// A value that has states between any two of its states.
pub trait Blend: Clone {
    /// From `self` at 0 to `other` at 1.
    fn blend(&self, other: &Self, t: f32) -> Self;
}

/// A value at the last two ticks. Push to it in `View::tick`, and read it in `View::draw`.
///
/// ```
/// let mut height = oddmoves_shell::Tween::new(0.0_f32);
/// height.push(2.0);
/// assert_eq!(height.at(0.25), 0.5);
/// ```
#[derive(Clone, Debug)]
pub struct Tween<T> {
    previous: T,
    latest: T,
}

impl<T: Blend> Tween<T> {
    /// A value at rest. Make a new one after a teleport, so that it does not streak.
    pub fn new(value: T) -> Self {
        Self { previous: value.clone(), latest: value }
    }

    /// Records the value at a new tick.
    pub fn push(&mut self, value: T) {
        self.previous = std::mem::replace(&mut self.latest, value);
    }

    /// The value for a frame, given the frame's `blend`.
    pub fn at(&self, blend: f32) -> T {
        self.previous.blend(&self.latest, blend)
    }

    /// The value at the newest tick.
    pub fn latest(&self) -> &T {
        &self.latest
    }
}

macro_rules! blend_with {
    ($($type:ty: |$a:ident, $b:ident, $t:ident| $between:expr;)*) => {$(
        impl Blend for $type {
            fn blend(&self, other: &Self, $t: f32) -> Self {
                let ($a, $b) = (*self, *other);
                $between
            }
        }
    )*};
}

blend_with! {
    f32: |a, b, t| lerp(a, b, t);
    Vec2: |a, b, t| a.lerp(b, t);
    Vec3: |a, b, t| a.lerp(b, t);
    Quat: |a, b, t| a.slerp(b, t);
    Pose: |a, b, t| a.lerp(&b, t);
    Look: |a, b, t| Look::new(a.yaw + wrap_angle(b.yaw - a.yaw) * t, lerp(a.pitch, b.pitch, t));
    PlayerPose: |a, b, t| a.lerp(b, t);
    Orbit: |a, b, t| Orbit {
        pivot: a.pivot.lerp(b.pivot, t),
        look: a.look.blend(&b.look, t),
        // Blending a snap inward would show one frame from inside the wall.
        boom: lerp(a.boom, b.boom, t).min(b.boom + 0.1),
    };
    Viewpoint: |a, b, t| Viewpoint {
        eye: a.eye.lerp(b.eye, t),
        forward: a.forward.lerp(b.forward, t).normalize_or(b.forward),
        up: a.up.lerp(b.up, t).normalize_or(b.up),
        field_of_view: lerp(a.field_of_view, b.field_of_view, t),
    };
}

impl<T: Blend> Blend for Vec<T> {
    fn blend(&self, other: &Self, t: f32) -> Self {
        let between = |(index, new): (usize, &T)| self.get(index).unwrap_or(new).blend(new, t);
        other.iter().enumerate().map(between).collect()
    }
}
