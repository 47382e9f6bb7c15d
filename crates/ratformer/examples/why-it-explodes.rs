//! The same ring with no gravity and no damping. Past one stiffness, each step overshoots the last.

use std::f32::consts::TAU;

use oddmoves_sketch::*;

const POINTS: usize = 16;
type Points = [Vec2; POINTS];
/// In metres.
const RADIUS: f32 = 0.6;
/// It begins this many times too large, so that there is a wobble to grow.
const SWOLLEN: f32 = 1.01;
/// Past this radius, in metres, it has exploded.
const BURST: f32 = 1.5;

struct Ring {
    points: Points,
    velocities: Points,
    stiffness: f32,
    substeps: u32,
    /// One for each substep, the newest first.
    radii: Vec<f32>,
}

fn rest(point: usize) -> Vec2 {
    Vec2::from_angle((point as f32 + 0.5) / POINTS as f32 * TAU) * RADIUS
}

impl Default for Ring {
    fn default() -> Self {
        Self::new(60.0, 1)
    }
}

impl Ring {
    fn new(stiffness: f32, substeps: u32) -> Self {
        let points = std::array::from_fn(|point| rest(point) * SWOLLEN);
        Self { points, velocities: Points::default(), stiffness, substeps, radii: Vec::new() }
    }

    fn forces(&self) -> Points {
        let mut forces = Points::default();
        for a in 0..POINTS {
            for b in 0..a {
                let (along, length) = (self.points[b] - self.points[a]).normalize_and_length();
                let pull = along * (length - rest(a).distance(rest(b))) * self.stiffness;
                forces[a] += pull;
                forces[b] -= pull;
            }
        }
        forces
    }

    // region: advance
    fn advance(&mut self) {
        let step = DT / self.substeps as f32;
        for _ in 0..self.substeps {
            for (i, force) in self.forces().into_iter().enumerate() {
                self.velocities[i] += force * step;
                self.points[i] += self.velocities[i] * step;
            }
            self.radii.insert(0, self.radius());
        }
    }

    /// Under 4 it wobbles. Over 4 it explodes.
    fn strain(&self) -> f32 {
        let step = DT / self.substeps as f32;
        POINTS as f32 * self.stiffness * step * step
    }
    // endregion

    fn radius(&self) -> f32 {
        self.points.iter().map(|point| point.length()).sum::<f32>() / POINTS as f32
    }
}

impl Sketch for Ring {
    const ABOUT: &str = "Raise the stiffness past 900. Then add a substep. Tap to wobble it again.";
    const WIDTH: f32 = 6.0;
    const CORNER: Vec2 = vec2(-1.5, -2.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Stiffness", &mut self.stiffness, 20.0..=4000.0);
        panel.count("Substeps", &mut self.substeps, 1..=8);
        panel.reading("N k h²", &format!("{:.2}, of 4", self.strain()));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_pressed || self.radius() > BURST && self.strain() < 4.0 {
            *self = Self::new(self.stiffness, self.substeps);
        }
        // The wreck stays to be looked at.
        if self.radius() <= BURST {
            self.advance();
            self.radii.truncate(40);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let colour = if self.radius() > BURST { RED } else { BLUE };
        for a in 0..POINTS {
            (0..a).for_each(|b| canvas.line(self.points[a], self.points[b], colour.faded(0.25)));
        }
        let plot = |(age, radius): (usize, &f32)| {
            vec2(4.3 - age as f32 * 0.08, ((radius - RADIUS) * 25.0).clamp(-1.5, 1.5))
        };
        let graph: Vec<Vec2> = self.radii.iter().enumerate().map(plot).collect();
        canvas.line(vec2(1.1, 0.0), vec2(4.4, 0.0), FAINT);
        canvas.path(&graph, colour);
        graph.iter().for_each(|step| canvas.disc(*step, 0.03, INK));
        canvas.label(vec2(2.8, 1.75), "its radius at each step", INK);
    }
}

fn main() {
    run::<Ring>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn explodes(stiffness: f32, substeps: u32) -> bool {
        let mut ring = Ring::new(stiffness, substeps);
        (0..120).any(|_| {
            ring.advance();
            ring.radius() > BURST
        })
    }

    #[test]
    fn the_limit_is_900_and_each_doubling_of_substeps_quadruples_it() {
        for (substeps, limit) in [(1, 900.0), (2, 3600.0), (8, 57600.0)] {
            assert!((Ring::new(limit, substeps).strain() - 4.0).abs() < 0.001);
            assert!(!explodes(limit * 0.95, substeps) && explodes(limit * 1.05, substeps));
        }
    }

    #[test]
    fn at_a_stiffness_of_1000_each_step_lands_further_out() {
        let mut ring = Ring::new(1000.0, 1);
        for millimetres in [-20.7, 44.5, -88.2] {
            ring.advance();
            assert!(((ring.radius() - RADIUS) * 1000.0 - millimetres).abs() < 0.1);
        }
    }
}
