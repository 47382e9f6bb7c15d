//! The jelly: sixteen points of equal mass, and the ball that they would like to be.

use std::f32::consts::FRAC_PI_4;
use std::sync::LazyLock;

use oddmoves_core::glam::{Mat3, Vec3};
use oddmoves_core::math::{cos, sin};

/// How many points make the body.
pub const POINTS: usize = 16;
/// One vector for each point.
pub type Points = [Vec3; POINTS];
/// The radius of the ball at rest, in metres. The house is scaled up to match.
pub const RADIUS: f32 = 0.6;
/// How far the skin stands off the points, in metres.
pub const SKIN: f32 = 0.06;

/// Four rings of four, each turned half a step from the last. That spreads the points evenly, and
/// leaves a square to stand on.
pub static REST: LazyLock<Points> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let (ring, step) = (index / 4, index % 4);
        let latitude = [-53.0_f32, -14.0, 14.0, 53.0][ring].to_radians();
        let longitude = (2 * step + ring + 1) as f32 * FRAC_PI_4;
        let level = Vec3::new(cos(longitude), 0.0, sin(longitude));
        (level * cos(latitude) + Vec3::Y * sin(latitude)) * RADIUS
    })
});

/// How much each point counts toward [`Body::stretch`], along each axis.
pub(crate) static LEVERS: LazyLock<Points> = LazyLock::new(|| {
    let spread: Mat3 = REST.iter().map(|rest| outer(*rest, *rest)).sum();
    REST.map(|rest| spread.inverse() * rest)
});

/// The average of one vector for each point.
pub fn mean(vectors: &Points) -> Vec3 {
    vectors.iter().sum::<Vec3>() / POINTS as f32
}

/// The body. It has no rotation, because it never turns.
#[derive(Clone, Debug)]
pub struct Body {
    /// Where each point is.
    pub points: Points,
    /// How each point moves.
    pub velocities: Points,
}

impl Body {
    /// A round body, all moving together.
    pub fn new(centre: Vec3, velocity: Vec3) -> Self {
        Self { points: REST.map(|rest| centre + rest), velocities: [velocity; POINTS] }
    }

    /// The middle of the points.
    pub fn centre(&self) -> Vec3 {
        mean(&self.points)
    }

    /// The velocity of that middle.
    pub fn velocity(&self) -> Vec3 {
        mean(&self.velocities)
    }

    /// The lowest and highest corners of the box round the points.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let first = self.points[0];
        self.points.iter().fold((first, first), |(low, high), at| (low.min(*at), high.max(*at)))
    }

    /// The top point less the bottom point.
    pub fn height(&self) -> f32 {
        let (low, high) = self.bounds();
        high.y - low.y
    }

    /// The stretch that best takes the rest shape to the points. A negative determinant means that
    /// the body is inside out.
    pub fn stretch(&self) -> Mat3 {
        let centre = self.centre();
        (0..POINTS).map(|i| outer(self.points[i] - centre, LEVERS[i])).sum()
    }
}

fn outer(a: Vec3, b: Vec3) -> Mat3 {
    Mat3::from_cols(a * b.x, a * b.y, a * b.z)
}
