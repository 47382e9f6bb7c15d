//! Camera rigs. They are part of the simulation, because aiming depends on them.

mod chase;
mod orbit;
mod side_on;
mod top_down;

pub use chase::{Chase, ChaseRig};
use glam::Vec3;
pub use orbit::{Orbit, OrbitRig};
pub use side_on::SideOn;
pub use top_down::TopDown;

/// The upward part of a view that is within 0.6° of vertical. There, +Y is no use as "up".
const NEARLY_VERTICAL: f32 = 0.99995;

/// Where a picture is taken from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// The camera's place.
    pub eye: Vec3,
    /// The unit vector that it looks along.
    pub forward: Vec3,
    /// Roughly which way is up in the picture.
    pub up: Vec3,
    /// The view's height, in radians.
    pub field_of_view: f32,
}

impl Viewpoint {
    /// An upright view of `target`, `degrees` high.
    pub fn looking_at(eye: Vec3, target: Vec3, degrees: f32) -> Self {
        let forward = (target - eye).normalize_or(Vec3::NEG_Z);
        let is_vertical = forward.y.abs() > NEARLY_VERTICAL;
        let up = if is_vertical { Vec3::NEG_Z } else { Vec3::Y };
        Self { eye, forward, up, field_of_view: degrees.to_radians() }
    }
}
