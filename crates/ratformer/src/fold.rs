//! Keeping the body right side out.
//!
//! Springs know only distances, so a mirror image suits them as well as the real thing. In a hard
//! knock the far points would fly through the near ones. This acts as one more contact, between
//! the body and itself. It only ever takes speed away, so it cannot raise a flattened rat.

use oddmoves_core::glam::Mat3;

use crate::body::{Body, LEVERS, Points};
use crate::collide::SUBSTEP;

/// The share of its volume below which the body's own speed cannot crush it.
const LEAST_VOLUME: f32 = 0.2;

pub(crate) struct FoldGuard {
    /// The way that each point would move to swell the body fastest.
    swelling: Points,
    spare_volume: f32,
}

impl FoldGuard {
    pub fn of(body: &Body) -> Self {
        let stretch = body.stretch();
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = stretch;
        let cofactors = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
        Self {
            swelling: LEVERS.map(|lever| cofactors * lever),
            spare_volume: (stretch.determinant() - LEAST_VOLUME).max(0.0),
        }
    }

    pub fn resist(&self, velocities: &mut Points) {
        let growth: f32 = self.swelling.iter().zip(&*velocities).map(|(a, b)| a.dot(*b)).sum();
        let excess = -growth - self.spare_volume / SUBSTEP;
        let leverage: f32 = self.swelling.iter().map(|way| way.length_squared()).sum();
        if excess > 0.0 && leverage > 1e-6 {
            for (velocity, way) in velocities.iter_mut().zip(self.swelling) {
                *velocity += way * excess / leverage;
            }
        }
    }
}
