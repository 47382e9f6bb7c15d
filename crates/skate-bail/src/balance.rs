//! The needle of a grind or a manual.

use oddmoves_core::DT;

/// Seconds in which keys still down from the jump are forgiven.
const SETTLING: f32 = 0.3;
/// How fast a key moves the needle. Slow enough that a late correction does not overshoot.
const CORRECTION: f32 = 1.35;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Balance {
    /// At -1 or 1 it is lost.
    pub tilt: f32,
    seconds: f32,
}

impl Balance {
    pub fn tipping(side: f32) -> Self {
        Self { tilt: 0.05 * side, seconds: 0.0 }
    }

    /// It tips faster the further over it is, and the longer it has lasted.
    pub fn sway(&mut self, key: f32, wobble: f32) {
        self.seconds += DT;
        if self.seconds > SETTLING {
            let tipping = (self.tilt + 0.25 * self.tilt.signum()) * (1.0 + self.seconds * 0.15);
            self.tilt += (tipping * wobble + key * CORRECTION) * DT;
        }
    }
}
