//! Pick a time of flight, and solve for the throw that lands on the target.

use oddmoves_sketch::*;

const HAND: Vec2 = vec2(0.0, 1.5);
/// A ball is thrown again after this many ticks.
const SHOT_TICKS: usize = 100;

struct Throw {
    target: Vec2,
    speed: f32,
    gravity: f32,
    aims_straight: bool,
    tick: usize,
}

impl Default for Throw {
    fn default() -> Self {
        Self { target: vec2(13.0, 1.5), speed: 26.0, gravity: 22.0, aims_straight: false, tick: 0 }
    }
}

impl Throw {
    // region: arc
    fn seconds(&self) -> f32 {
        (HAND.distance(self.target) / self.speed).max(DT)
    }

    fn velocity(&self) -> Vec2 {
        let straight = (self.target - HAND) / self.seconds();
        let lift = Vec2::Y * self.gravity * self.seconds() / 2.0;
        if self.aims_straight { straight } else { straight + lift }
    }

    /// Where the ball is after each tick, from the hand on.
    fn flight(&self) -> Vec<Vec2> {
        let (mut at, mut velocity, mut path) = (HAND, self.velocity(), vec![HAND]);
        let pull = Vec2::NEG_Y * self.gravity;
        for _ in 0..(self.seconds() / DT).round() as u32 {
            at += velocity * DT + pull * DT * DT / 2.0;
            velocity += pull * DT;
            path.push(at);
        }
        path
    }
    // endregion

    fn highest(&self) -> f32 {
        self.flight().iter().map(|at| at.y).fold(f32::MIN, f32::max)
    }
}

impl Sketch for Throw {
    const ABOUT: &str = "Drag the target. Each dot is where the ball is after one more tick.";
    const WIDTH: f32 = 24.0;
    const CORNER: Vec2 = vec2(-2.0, -5.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Aim straight", &mut self.aims_straight);
        panel.slider("Speed", &mut self.speed, 13.0..=80.0);
        panel.slider("Gravity", &mut self.gravity, 0.0..=60.0);
        panel.reading("Thrown at", &format!("{:.1} m/s", self.velocity()));
        panel.reading("Highest", &format!("{:.2} m", self.highest()));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.target = pointer.at;
        }
        self.tick = (self.tick + 1) % SHOT_TICKS;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let flight = self.flight();
        canvas.line(HAND, self.target, FAINT);
        flight.iter().for_each(|at| canvas.disc(*at, 0.07, BLUE));
        canvas.arrow(HAND, self.velocity() * 0.2, RED);
        canvas.ring(self.target, 0.6, GOLD);
        canvas.disc(self.target, 0.2, GOLD);
        canvas.disc(flight[self.tick.min(flight.len() - 1)], 0.3, BLUE);
        canvas.label(HAND - Vec2::Y * 0.8, "hand", INK);
    }
}

fn main() {
    run::<Throw>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solved_throw_lands_and_the_straight_one_drops() {
        let throw = Throw::default();
        assert!(throw.velocity().abs_diff_eq(vec2(26.0, 5.5), 0.001));
        assert!(throw.flight()[30].abs_diff_eq(throw.target, 0.001));
        assert!((throw.highest() - 2.1875).abs() < 0.001);
        let straight = Throw { aims_straight: true, ..throw };
        assert!(straight.flight()[30].abs_diff_eq(vec2(13.0, -1.25), 0.001));
    }
}
