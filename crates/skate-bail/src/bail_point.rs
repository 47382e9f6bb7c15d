//! Finding, every tick and before it is needed, a place where the bird could safely fall off.

use oddmoves_core::glam::{IVec3, Vec3};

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
        // The old point stands, unless the bird has gone round a corner from it.
        if self.tuning.nudge && self.room.ray(bird, self.bail_point.at).is_some() {
            self.bail_point.at = self.clear_place_in_sight(bird).unwrap_or(self.bail_point.at);
        }
    }

    /// Searches outward in 26 directions. It is costly, and seldom needed.
    fn clear_place_in_sight(&self, bird: Vec3) -> Option<Vec3> {
        let way =
            |n: i32| IVec3::new(n % 3 - 1, n / 3 % 3 - 1, n / 9 - 1).as_vec3().try_normalize();
        let shell = |far: f32| (0..27).filter_map(way).map(move |way| bird + way * far);
        let mut places = [0.25, 0.5, 1.0, 1.8, 3.0, 4.5, 7.0].into_iter().flat_map(shell);
        places
            .find(|at| self.room.is_clear(*at, CHECK_RADIUS) && self.room.ray(bird, *at).is_none())
    }

    // region: check
    fn check(&self, centre: Vec3) -> Verdict {
        // A mesh is only a skin: a sphere wholly inside it touches nothing. But nothing solid
        // ever comes between a skater and the board.
        let is_hidden = |from: Vec3| self.room.ray(from, centre).is_some();
        // The trucks can see under a pencil, so the bird looks too.
        let [front, back] = self.board.trucks();
        let lookouts = [front, back, self.board.bird()];
        if !self.room.is_clear(centre, CHECK_RADIUS) {
            Verdict::Touching
        } else if self.tuning.truck_rays && lookouts.into_iter().any(is_hidden) {
            Verdict::CutOff
        } else {
            Verdict::Clear
        }
    }
    // endregion
}
