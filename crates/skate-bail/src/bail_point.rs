//! Finding, every tick and before it is needed, a place where the bird could safely fall off.

use oddmoves_core::glam::Vec3;

use crate::SkateBail;

/// The check sphere's radius. Both balls of a bailed bird fit in it, however they are turned.
pub const CHECK_RADIUS: f32 = 0.45;

/// Where the sphere is tried, as shares of the longest nudge: in place, forward, then back.
/// Short ones come first, since the bird visibly jumps by whichever is taken.
const NUDGES: [f32; 7] = [0.0, 0.1, 0.35, 1.0, -0.1, -0.35, -1.0];

/// What testing one place found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The bird fits.
    Clear,
    /// The sphere touches something.
    Touching,
    /// The sphere touches nothing, but a surface lies between it and a truck.
    CutOff,
}

/// The last clear place, and how this tick's search went.
#[derive(Clone, Debug)]
pub struct BailPoint {
    /// A place in the world. It does not move with the board.
    pub at: Vec3,
    /// Each place tried in this tick, in order.
    pub tried: Vec<(Vec3, Verdict)>,
}

impl BailPoint {
    pub(crate) fn at(at: Vec3) -> Self {
        Self { at, tried: Vec::new() }
    }
}

impl SkateBail {
    pub(crate) fn update_bail_point(&mut self) {
        let bird = self.board.bird();
        let nudge = self.board.rotation() * Vec3::NEG_Z * self.tuning.nudge_distance;
        let shares = if self.tuning.nudge { &NUDGES[..] } else { &NUDGES[..1] };
        self.bail_point.tried.clear();
        for candidate in shares.iter().map(|share| bird + nudge * *share) {
            let verdict = self.check(candidate);
            self.bail_point.tried.push((candidate, verdict));
            if verdict == Verdict::Clear {
                self.bail_point.at = candidate;
                return;
            }
        }
    }

    fn check(&self, centre: Vec3) -> Verdict {
        // A mesh is only a skin: a sphere wholly inside it touches nothing. But nothing solid
        // ever comes between a skater and the board.
        let is_hidden = |truck: Vec3| self.room.ray(truck, centre).is_some();
        if !self.room.is_clear(centre, CHECK_RADIUS) {
            Verdict::Touching
        } else if self.tuning.truck_rays && self.board.trucks().into_iter().any(is_hidden) {
            Verdict::CutOff
        } else {
            Verdict::Clear
        }
    }
}
