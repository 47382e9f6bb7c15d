//! Sixteen points in a ring, dropped on a floor. Springs to the neighbours alone will not hold it up.

use std::f32::consts::TAU;

use oddmoves_sketch::*;

const POINTS: usize = 16;
type Points = [Vec2; POINTS];
/// In metres.
const RADIUS: f32 = 0.6;
/// In m/s².
const GRAVITY: Vec2 = vec2(0.0, -22.0);
/// How quickly a spring calms down, per second.
const DAMPING: f32 = 0.55;
/// The floor rubs this hard for each unit that it pushes.
const GRIP: f32 = 0.9;

struct Ring {
    points: Points,
    velocities: Points,
    stiffness: f32,
    /// Each point is joined to so many on either side of it. Eight is all of them.
    reach: u32,
    held: Option<usize>,
}

/// Where a point is in the undisturbed ring, from the middle. Two of them share the bottom.
fn rest(point: usize) -> Vec2 {
    Vec2::from_angle((point as f32 + 0.5) / POINTS as f32 * TAU) * RADIUS
}

impl Default for Ring {
    fn default() -> Self {
        let points = std::array::from_fn(|point| vec2(0.0, 1.5) + rest(point));
        Self { points, velocities: Points::default(), stiffness: 60.0, reach: 8, held: None }
    }
}

// region: floor
/// Takes away just the speed that would carry a point below y = 0, and rubs in proportion.
fn meet_floor(point: Vec2, velocity: &mut Vec2) {
    let excess = -velocity.y - point.y / DT;
    if excess > 0.0 {
        velocity.y += excess;
        velocity.x -= velocity.x.clamp(-GRIP * excess, GRIP * excess);
    }
}
// endregion

impl Ring {
    fn pairs(&self) -> Vec<(usize, usize)> {
        let all = (0..POINTS).flat_map(|a| (0..a).map(move |b| (a, b)));
        all.filter(|(a, b)| (a - b).min(POINTS - (a - b)) <= self.reach as usize).collect()
    }

    // region: advance
    fn advance(&mut self) {
        let mut forces = [GRAVITY; POINTS];
        for (a, b) in self.pairs() {
            let (along, length) = (self.points[b] - self.points[a]).normalize_and_length();
            let stretch = length - rest(a).distance(rest(b));
            let parting = (self.velocities[b] - self.velocities[a]).dot(along);
            let pull = along * (stretch * self.stiffness + parting * DAMPING);
            forces[a] += pull;
            forces[b] -= pull;
        }
        for (i, force) in forces.into_iter().enumerate() {
            self.velocities[i] += force * DT;
            meet_floor(self.points[i], &mut self.velocities[i]);
            self.points[i] += self.velocities[i] * DT;
        }
    }
    // endregion

    fn height(&self) -> f32 {
        let heights = self.points.map(|point| point.y).into_iter();
        heights.clone().fold(f32::MIN, f32::max) - heights.fold(f32::MAX, f32::min)
    }
}

impl Sketch for Ring {
    const ABOUT: &str = "Pick it up and throw it. Then bring the reach down to 1.";
    const WIDTH: f32 = 5.0;
    const CORNER: Vec2 = vec2(-2.5, -0.3);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.count("Reach", &mut self.reach, 1..=8);
        panel.slider("Stiffness", &mut self.stiffness, 10.0..=400.0);
        panel.reading("Springs", &self.pairs().len().to_string());
        panel.reading("Height", &format!("{:.2} m", self.height()));
    }

    fn step(&mut self, pointer: Pointer) {
        self.held = pointer.holds(self.held, &self.points);
        if let Some(held) = self.held {
            self.velocities[held] = (pointer.at - self.points[held]) * 20.0;
        }
        self.advance();
        // Walls, so that it stays in the picture.
        for (point, velocity) in self.points.iter().zip(&mut self.velocities) {
            velocity.x = velocity.x.clamp((-2.5 - point.x) / DT, (2.5 - point.x) / DT);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(Self::CORNER, vec2(2.5, 0.0), FAINT);
        for (a, b) in self.pairs() {
            let is_squashed = self.points[a].distance(self.points[b]) < rest(a).distance(rest(b));
            let colour = if is_squashed { RED } else { BLUE };
            canvas.line(self.points[a], self.points[b], colour.faded(0.35));
        }
        self.points.iter().for_each(|point| canvas.disc(*point, 0.04, GOLD));
    }
}

fn main() {
    run::<Ring>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(reach: u32) -> Ring {
        let mut ring = Ring { reach, ..Ring::default() };
        for _ in 0..300 {
            ring.advance();
            assert!(ring.points.iter().all(|point| point.y > -0.0001));
        }
        ring
    }

    #[test]
    fn neighbours_alone_lie_flat_and_every_pair_stands() {
        let (chain, jelly) = (settled(1), settled(8));
        assert_eq!((chain.pairs().len(), jelly.pairs().len()), (16, 120));
        assert!(chain.height() < 0.01, "{}", chain.height());
        assert!((jelly.height() - 0.97).abs() < 0.005, "{}", jelly.height());
    }

    #[test]
    fn the_floor_stops_a_point_as_it_arrives() {
        let mut velocity = vec2(4.0, -5.0);
        meet_floor(vec2(0.0, 0.05), &mut velocity);
        assert!(velocity.distance(vec2(2.2, -3.0)) < 0.001, "{velocity}");
    }
}
