//! A board is one ball, moved in short steps and pushed out of whatever it touches.

use oddmoves_sketch::*;

/// The board's ball, in metres.
const RADIUS: f32 = 0.3;
/// No step is longer than this, in metres, so nothing is thin enough to pass through.
const STRIDE: f32 = 0.1;
/// A ball may overlap by this much, in metres. Without it, rounding would never let it rest.
const SLACK: f32 = 0.002;
const START: Vec2 = vec2(-2.0, 0.0);
/// A shot is repeated after this many ticks.
const SHOT_TICKS: usize = 60;

/// A fence with a bend at each end.
fn walls() -> impl Iterator<Item = [Vec2; 2]> {
    let posts = [vec2(-1.5, 2.0), vec2(0.0, 1.0), vec2(0.0, -1.0), vec2(-1.5, -2.0)];
    (0..3).map(move |post| [posts[post], posts[post + 1]])
}

// region: nearest
/// The nearest point of any wall.
fn nearest(at: Vec2) -> Vec2 {
    let on_wall = |[a, b]: [Vec2; 2]| {
        let share = (at - a).dot(b - a) / a.distance_squared(b);
        a.lerp(b, share.clamp(0.0, 1.0))
    };
    let points = walls().map(on_wall);
    points.min_by(|one, other| one.distance(at).total_cmp(&other.distance(at))).unwrap_or(at)
}
// endregion

struct Board {
    centre: Vec2,
    velocity: Vec2,
    aim: Vec2,
    speed: f32,
    takes_short_steps: bool,
    track: Vec<Vec2>,
}

impl Default for Board {
    fn default() -> Self {
        let (aim, speed, track) = (Vec2::X, 32.0, Vec::new());
        Self { centre: START, velocity: aim * speed, aim, speed, takes_short_steps: false, track }
    }
}

impl Board {
    // region: travel
    fn travel(&mut self) {
        let strides = (self.velocity.length() * DT / STRIDE).ceil().max(1.0);
        let steps = if self.takes_short_steps { strides } else { 1.0 };
        for _ in 0..steps as u32 {
            let before = self.centre;
            self.centre += self.velocity * (DT / steps);
            let fits = (0..6).any(|_| !self.push_out());
            if !fits {
                self.centre = before;
            }
        }
    }

    /// Leaves the nearest wall that the ball overlaps. False if there was none.
    fn push_out(&mut self) -> bool {
        let (normal, distance) = (self.centre - nearest(self.centre)).normalize_and_length();
        if distance >= RADIUS - SLACK {
            return false;
        }
        self.centre += normal * (RADIUS - distance);
        let impact = (-self.velocity.dot(normal)).max(0.0);
        self.velocity += normal * impact;
        true
    }
    // endregion
}

impl Sketch for Board {
    const ABOUT: &str = "Drag to aim at the fence. Each ring is where the ball was after a tick.";
    const WIDTH: f32 = 7.5;
    const CORNER: Vec2 = vec2(-4.0, -2.5);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Short steps", &mut self.takes_short_steps);
        panel.slider("Speed", &mut self.speed, 2.0..=32.0);
        panel.reading("Move in a tick", &format!("{:.3} m", self.speed * DT));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.aim = (pointer.at - START).normalize_or(self.aim);
        }
        if self.track.len() >= SHOT_TICKS {
            (self.centre, self.velocity) = (START, self.aim * self.speed);
            self.track.clear();
        }
        self.travel();
        self.track.push(self.centre);
    }

    fn draw(&self, canvas: &mut Canvas) {
        walls().for_each(|[a, b]| canvas.line(a, b, INK));
        self.track.iter().for_each(|at| canvas.ring(*at, RADIUS, BLUE.faded(0.4)));
        canvas.disc(self.centre, RADIUS, BLUE.faded(0.6));
        canvas.disc(nearest(self.centre), 0.05, RED);
        canvas.arrow(START, self.aim, GOLD);
    }
}

fn main() {
    run::<Board>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_step_is_pushed_out_of_the_far_side() {
        for (takes_short_steps, x, speed) in [(false, 0.3, 32.0), (true, -0.3, 0.0)] {
            let mut board = Board { takes_short_steps, ..Board::default() };
            (0..4).for_each(|_| board.travel());
            assert!((board.centre.x - x).abs() < 0.001, "{}", board.centre);
            assert!((board.velocity.length() - speed).abs() < 0.001);
        }
    }

    #[test]
    fn a_glancing_ball_slides() {
        let mut board =
            Board { centre: vec2(-0.2, 0.5), velocity: vec2(4.0, 3.0), ..Board::default() };
        assert!(board.push_out());
        assert!(board.centre.abs_diff_eq(vec2(-0.3, 0.5), 1e-5));
        assert!(board.velocity.abs_diff_eq(vec2(0.0, 3.0), 1e-5));
    }
}
