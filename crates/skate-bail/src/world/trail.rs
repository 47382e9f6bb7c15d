//! A line through space that can be walked by the metre.

use oddmoves_core::glam::Vec3;

#[derive(Clone, Debug)]
pub struct Trail {
    /// Two or more.
    pub points: Vec<Vec3>,
    /// How far along each is.
    metres: Vec<f32>,
}

/// Cuts each corner off a line.
pub fn rounded(points: &[Vec3]) -> Vec<Vec3> {
    let cuts = points.windows(2).flat_map(|ends| [0.25, 0.75].map(|t| ends[0].lerp(ends[1], t)));
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}

impl Trail {
    /// Through the ends of `corners`, and smoothly past the rest.
    pub fn smooth(corners: &[Vec3]) -> Self {
        let mut points = rounded(&rounded(&rounded(corners)));
        // A straight needs no points in its middle, and each costs triangles.
        let mut index = 1;
        while index + 1 < points.len() {
            let [before, here, after] = [index - 1, index, index + 1].map(|at| points[at]);
            let is_straight =
                (here - before).normalize_or_zero().dot((after - here).normalize_or_zero())
                    > 0.9997;
            if is_straight || here.distance(before) < 0.2 {
                points.remove(index);
            } else {
                index += 1;
            }
        }
        let add = |sum: &mut f32, ends: &[Vec3]| {
            *sum += ends[0].distance(ends[1]);
            Some(*sum)
        };
        let metres = std::iter::once(0.0).chain(points.windows(2).scan(0.0, add)).collect();
        Self { points, metres }
    }

    pub fn length(&self) -> f32 {
        self.metres[self.metres.len() - 1]
    }

    /// The stretch between two distances along it.
    pub fn between(&self, from: f32, to: f32) -> Vec<Vec3> {
        let within = self
            .points
            .iter()
            .zip(&self.metres)
            .filter(|(_, at)| (from + 0.1..to - 0.1).contains(*at));
        [self.at(from).0]
            .into_iter()
            .chain(within.map(|(point, _)| *point))
            .chain([self.at(to).0])
            .collect()
    }

    /// The place so many metres along, and the way that the line runs there.
    pub fn at(&self, metres: f32) -> (Vec3, Vec3) {
        let next = self.metres.partition_point(|at| *at < metres).clamp(1, self.points.len() - 1);
        let (from, to) = (self.points[next - 1], self.points[next]);
        let way = (to - from).normalize_or(Vec3::NEG_Z);
        (from + way * (metres - self.metres[next - 1]), way)
    }
}
