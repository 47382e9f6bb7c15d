//! The line that a cat keeps to. A place on it is a distance from its start, so there is no path to find.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::nearest_on_segment;

/// A stretch that climbs or drops by more than this, in metres, is a leap.
const LEAST_LEAP: f32 = 1.0;
/// How far a leap arches over the straight line, as a share of its length.
const ARCH: f32 = 0.22;

#[derive(Debug)]
pub(crate) struct Beat {
    /// Each corner, with its distance along the beat.
    corners: Vec<(Vec3, f32)>,
}

impl Beat {
    /// `None` with no corners. One that ends where it starts is a loop.
    pub fn through(places: &[Vec3]) -> Option<Self> {
        let mut corners = vec![(*places.first()?, 0.0)];
        for pair in places.windows(2).filter(|pair| pair[0] != pair[1]) {
            let so_far = corners[corners.len() - 1].1;
            corners.push((pair[1], so_far + pair[0].distance(pair[1])));
        }
        Some(Self { corners })
    }

    pub fn length(&self) -> f32 {
        self.corners[self.corners.len() - 1].1
    }

    pub fn is_loop(&self) -> bool {
        self.corners.len() > 2 && self.corners[0].0 == self.corners[self.corners.len() - 1].0
    }

    /// The same place, as a distance that is on the beat.
    pub fn within(&self, along: f32) -> f32 {
        if self.is_loop() {
            along.rem_euclid(self.length())
        } else {
            along.clamp(0.0, self.length())
        }
    }

    /// How far it is from one place to another by the shorter way. Backward is negative.
    pub fn way(&self, from: f32, to: f32) -> f32 {
        let half = self.length() / 2.0;
        if self.is_loop() { self.within(to - from + half) - half } else { to - from }
    }

    /// Where the feet are, and whether they are in mid-leap.
    pub fn place(&self, along: f32) -> (Vec3, bool) {
        let Some(&[(from, began), (to, ends)]) =
            self.corners.windows(2).find(|it| along <= it[1].1)
        else {
            return (self.corners[0].0, false);
        };
        let share = (along - began) / (ends - began);
        let is_leap = is_leap(from, to) && share > 0.0 && share < 1.0;
        let arch = f32::from(is_leap) * ARCH * (ends - began) * 4.0 * share * (1.0 - share);
        (from.lerp(to, share) + Vec3::Y * arch, is_leap)
    }

    /// The place to stand that is nearest to a point.
    pub fn nearest(&self, point: Vec3) -> f32 {
        let stands = self.corners.windows(2).filter(|it| !is_leap(it[0].0, it[1].0)).map(|it| {
            let at = nearest_on_segment(it[0].0, it[1].0, point);
            (at, it[0].1 + at.distance(it[0].0))
        });
        let stands = stands.chain(self.corners.iter().copied());
        let nearest = stands.min_by(|a, b| a.0.distance(point).total_cmp(&b.0.distance(point)));
        nearest.map_or(0.0, |(_, along)| along)
    }
}

fn is_leap(from: Vec3, to: Vec3) -> bool {
    (to.y - from.y).abs() > LEAST_LEAP
}
