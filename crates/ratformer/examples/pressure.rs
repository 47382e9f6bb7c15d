//! A jump with no jump: air throws the lower points at the floor, and the floor pushes back.

use std::f32::consts::TAU;

use oddmoves_sketch::*;

const POINTS: usize = 16;
type Points = [Vec2; POINTS];
/// In metres.
const RADIUS: f32 = 0.6;
/// In m/s².
const GRAVITY: Vec2 = vec2(0.0, -22.0);
/// Each is a stiffness, per second squared, and a damping, per second.
const SPRING: (f32, f32) = (60.0, 0.55);
const SHAPE: (f32, f32) = (300.0, 4.0);
const SUBSTEPS: u32 = 8;
const STEP: f32 = DT / SUBSTEPS as f32;
/// The push that lasts while the breath is held, in m/s². It swells the ring by a half.
const STEADY: f32 = 370.0;
/// The puff cannot move a point outward faster than this, in m/s.
const PUFF_SPEED: f32 = 12.5;
/// The puff fades away between these distances from the centre, in metres.
const FULL: (f32, f32) = (0.72, 0.9);

struct Balloon {
    points: Points,
    velocities: Points,
    puff: f32,
    fades_with_outflow: bool,
    fades_with_size: bool,
    /// The centre's greatest height, and the greatest distance of a point from it, in this breath.
    highest: f32,
    widest: f32,
}

fn rest(point: usize) -> Vec2 {
    Vec2::from_angle((point as f32 + 0.5) / POINTS as f32 * TAU) * RADIUS
}

fn mean(vectors: &Points) -> Vec2 {
    vectors.iter().sum::<Vec2>() / POINTS as f32
}

impl Default for Balloon {
    fn default() -> Self {
        Self {
            points: std::array::from_fn(|point| vec2(0.0, RADIUS) + rest(point)),
            velocities: Points::default(),
            puff: 1500.0,
            fades_with_outflow: true,
            fades_with_size: true,
            highest: 0.0,
            widest: 0.0,
        }
    }
}

// region: pressure
/// 0 at `from`, 1 at `to`, straight between them and level beyond.
fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

impl Balloon {
    fn pressure(&self) -> Points {
        let (centre, velocity) = (mean(&self.points), mean(&self.velocities));
        let outward: Points = std::array::from_fn(|i| {
            let (way, distance) = (self.points[i] - centre).normalize_and_length();
            let outflow = (self.velocities[i] - velocity).dot(way);
            let slow = if self.fades_with_outflow { ramp(PUFF_SPEED, 0.0, outflow) } else { 1.0 };
            let small = if self.fades_with_size { ramp(FULL.1, FULL.0, distance) } else { 1.0 };
            way * (STEADY + self.puff * slow * small)
        });
        // These need not cancel, and what is left over would be a rocket.
        let thrust = mean(&outward);
        outward.map(|push| push - thrust)
    }
    // endregion

    fn springs(&self, i: usize) -> Vec2 {
        let pull = |other: usize| {
            let (along, length) = (self.points[other] - self.points[i]).normalize_and_length();
            let stretch = length - rest(i).distance(rest(other));
            let parting = (self.velocities[other] - self.velocities[i]).dot(along);
            along * (stretch * SPRING.0 + parting * SPRING.1)
        };
        let astray = mean(&self.points) + rest(i) - self.points[i];
        let lagging = mean(&self.velocities) - self.velocities[i];
        let pairs: Vec2 = (0..POINTS).filter(|other| *other != i).map(pull).sum();
        pairs + astray * SHAPE.0 + lagging * SHAPE.1
    }

    fn advance(&mut self, is_breathing: bool) {
        for _ in 0..SUBSTEPS {
            let air = if is_breathing { self.pressure() } else { Points::default() };
            let forces: Points = std::array::from_fn(|i| self.springs(i) + air[i] + GRAVITY);
            for (i, force) in forces.into_iter().enumerate() {
                self.velocities[i] += force * STEP;
                // A smooth floor.
                self.velocities[i].y = self.velocities[i].y.max(-self.points[i].y / STEP);
                self.points[i] += self.velocities[i] * STEP;
            }
        }
        let centre = mean(&self.points);
        self.highest = self.highest.max(centre.y);
        self.widest = self.points.iter().map(|it| it.distance(centre)).fold(self.widest, f32::max);
    }
}

impl Sketch for Balloon {
    const ABOUT: &str =
        "Press on the picture to breathe in. Try it with no puff, and with no fades.";
    const WIDTH: f32 = 9.0;
    const CORNER: Vec2 = vec2(-4.5, -0.3);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Puff", &mut self.puff, 0.0..=4000.0);
        panel.switch("Fade with outflow", &mut self.fades_with_outflow);
        panel.switch("Fade with size", &mut self.fades_with_size);
        panel.reading("Highest centre", &format!("{:.2} m", self.highest));
        panel.reading("Widest radius", &format!("{:.2} m", self.widest));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_pressed {
            (self.highest, self.widest) = (0.0, 0.0);
        }
        self.advance(pointer.is_down);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(Self::CORNER, vec2(4.5, 0.0), FAINT);
        canvas.line(vec2(-2.0, self.highest), vec2(2.0, self.highest), GREEN);
        canvas.polygon(&self.points, BLUE.faded(0.25));
        for (point, push) in self.points.into_iter().zip(self.pressure()) {
            canvas.disc(point, 0.05, BLUE);
            canvas.arrow(point, push / 3000.0, RED.faded(0.6));
        }
    }
}

fn main() {
    run::<Balloon>();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The highest centre and widest radius in a second's breath, after three at rest.
    fn hop(mut balloon: Balloon) -> Vec2 {
        (0..180).for_each(|_| balloon.advance(false));
        (balloon.highest, balloon.widest) = (0.0, 0.0);
        (0..60).for_each(|_| balloon.advance(true));
        vec2(balloon.highest, balloon.widest)
    }

    #[test]
    fn the_table_of_hops_is_true() {
        let rows = [
            (0.0, true, true, vec2(1.0, 1.1)),
            (1500.0, false, false, vec2(7.4, 3.0)),
            (1500.0, true, false, vec2(2.3, 2.1)),
            (1500.0, false, true, vec2(3.4, 1.5)),
            (1500.0, true, true, vec2(1.6, 1.2)),
        ];
        for (puff, fades_with_outflow, fades_with_size, expected) in rows {
            let found =
                hop(Balloon { puff, fades_with_outflow, fades_with_size, ..Balloon::default() });
            assert!(found.abs_diff_eq(expected, 0.06), "{found}, not {expected}");
        }
    }

    #[test]
    fn pressure_alone_cannot_move_a_dented_ring() {
        let mut balloon = Balloon::default();
        balloon.points[0] += vec2(0.3, 0.2);
        assert!(balloon.pressure().iter().sum::<Vec2>().length() < 0.01);
    }
}
