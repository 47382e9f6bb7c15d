//! An iron presses the ring flat. Its springs then all lie in one line, and nothing points up.

use std::f32::consts::TAU;

use oddmoves_sketch::*;

const POINTS: usize = 16;
type Points = [Vec2; POINTS];
/// In metres.
const RADIUS: f32 = 0.6;
/// In m/s².
const GRAVITY: Vec2 = vec2(0.0, -22.0);
/// Of the spring between each pair: per second squared, and per second.
const STIFFNESS: f32 = 60.0;
const DAMPING: f32 = 0.55;
/// How quickly the shape spring calms down, per second.
const SHAPE_DAMPING: f32 = 4.0;
const SUBSTEPS: u32 = 8;
const STEP: f32 = DT / SUBSTEPS as f32;
/// Where the iron waits, in metres, and how fast it moves, in m/s.
const RAISED: f32 = 2.0;
const IRON_SPEED: f32 = 6.0;

struct Press {
    points: Points,
    velocities: Points,
    shape_stiffness: f32,
    has_shape_spring: bool,
    iron: f32,
}

fn rest(point: usize) -> Vec2 {
    Vec2::from_angle((point as f32 + 0.5) / POINTS as f32 * TAU) * RADIUS
}

fn mean(vectors: &Points) -> Vec2 {
    vectors.iter().sum::<Vec2>() / POINTS as f32
}

impl Default for Press {
    fn default() -> Self {
        Self {
            points: std::array::from_fn(|point| vec2(0.0, RADIUS) + rest(point)),
            velocities: Points::default(),
            shape_stiffness: 300.0,
            has_shape_spring: false,
            iron: RAISED,
        }
    }
}

impl Press {
    fn springs(&self) -> Points {
        let mut forces = Points::default();
        for a in 0..POINTS {
            for b in 0..a {
                let (along, length) = (self.points[b] - self.points[a]).normalize_and_length();
                let stretch = length - rest(a).distance(rest(b));
                let parting = (self.velocities[b] - self.velocities[a]).dot(along);
                let pull = along * (stretch * STIFFNESS + parting * DAMPING);
                forces[a] += pull;
                forces[b] -= pull;
            }
        }
        forces
    }

    // region: shape_spring
    fn shape_spring(&self) -> Points {
        let (centre, velocity) = (mean(&self.points), mean(&self.velocities));
        std::array::from_fn(|i| {
            let astray = centre + rest(i) - self.points[i];
            let lagging = velocity - self.velocities[i];
            astray * self.shape_stiffness + lagging * SHAPE_DAMPING
        })
    }
    // endregion

    fn advance(&mut self, iron_goal: f32) {
        for _ in 0..SUBSTEPS {
            self.iron += (iron_goal - self.iron).clamp(-IRON_SPEED * STEP, IRON_SPEED * STEP);
            let shape = if self.has_shape_spring { self.shape_spring() } else { Points::default() };
            for (i, spring) in self.springs().into_iter().enumerate() {
                let (point, velocity) = (&mut self.points[i], &mut self.velocities[i]);
                *velocity += (spring + shape[i] + GRAVITY) * STEP;
                // The floor and the iron are both smooth.
                let height = (point.y + velocity.y * STEP).clamp(0.0, self.iron);
                velocity.y = (height - point.y) / STEP;
                *point = vec2(point.x + velocity.x * STEP, height);
            }
        }
    }

    fn height(&self) -> f32 {
        let heights = self.points.map(|point| point.y).into_iter();
        heights.clone().fold(f32::MIN, f32::max) - heights.fold(f32::MAX, f32::min)
    }
}

impl Sketch for Press {
    const ABOUT: &str = "Press on the picture to bring the iron down. Then tick \"Shape spring\".";
    const WIDTH: f32 = 4.5;
    const CORNER: Vec2 = vec2(-2.25, -0.3);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Shape spring", &mut self.has_shape_spring);
        panel.slider("Shape stiffness", &mut self.shape_stiffness, 0.0..=1000.0);
        panel.reading("Height", &format!("{:.2} m", self.height()));
    }

    fn step(&mut self, pointer: Pointer) {
        self.advance(if pointer.is_down { 0.0 } else { RAISED });
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(Self::CORNER, vec2(2.25, 0.0), FAINT);
        canvas.rectangle(vec2(-1.6, self.iron), vec2(1.6, self.iron + 0.3), GOLD);
        canvas.polygon(&self.points, BLUE.faded(0.25));
        for (i, point) in self.points.into_iter().enumerate() {
            canvas.disc(point, 0.035, BLUE);
            if self.has_shape_spring {
                let place = mean(&self.points) + rest(i);
                canvas.ring(place, 0.035, GREEN);
                canvas.line(point, place, GREEN);
            }
        }
    }
}

fn main() {
    run::<Press>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_ironing(has_shape_spring: bool) -> f32 {
        let mut press = Press { has_shape_spring, ..Press::default() };
        (0..60).for_each(|_| press.advance(0.0));
        assert_eq!(press.height(), 0.0);
        (0..180).for_each(|_| press.advance(RAISED));
        press.height()
    }

    #[test]
    fn only_the_shape_spring_gets_it_up_again() {
        assert_eq!(after_ironing(false), 0.0);
        assert!((after_ironing(true) - 1.03).abs() < 0.005, "{}", after_ironing(true));
    }

    #[test]
    fn it_lifts_a_flattened_top_point_eight_times_as_hard_as_gravity_pulls() {
        let mut press = Press::default();
        press.points = press.points.map(|point| point.with_y(0.0));
        assert!((press.shape_spring()[3].y - 176.5).abs() < 0.1);
        assert!(press.shape_spring().iter().sum::<Vec2>().length() < 0.001);
    }
}
