//! One point on one spring. The order of two lines decides whether it settles or runs away.

use oddmoves_sketch::*;

const ANCHOR: Vec2 = vec2(1.5, 3.8);
/// How long the spring is when nothing pulls on it, in metres.
const REST_LENGTH: f32 = 1.5;
/// In m/s². Over twice the Earth's, which suits a small, quick animal.
const GRAVITY: Vec2 = vec2(0.0, -22.0);
/// How many ticks the graph remembers.
const GRAPH_TICKS: usize = 240;

struct OneSpring {
    place: Vec2,
    velocity: Vec2,
    stiffness: f32,
    damping: f32,
    moves_first: bool,
    heights: Vec<f32>,
}

impl Default for OneSpring {
    fn default() -> Self {
        Self {
            place: ANCHOR - Vec2::Y * (REST_LENGTH + 0.5),
            velocity: Vec2::ZERO,
            stiffness: 60.0,
            damping: 0.0,
            moves_first: false,
            heights: Vec::new(),
        }
    }
}

impl OneSpring {
    // region: spring
    /// The point weighs one unit, so a force on it is also its acceleration.
    fn force(&self) -> Vec2 {
        let (along, length) = (self.place - ANCHOR).normalize_and_length();
        let stretch = length - REST_LENGTH;
        let parting = self.velocity.dot(along);
        let pull = stretch * self.stiffness + parting * self.damping;
        GRAVITY - along * pull
    }

    fn advance(&mut self) {
        let force = self.force();
        if self.moves_first {
            self.place += self.velocity * DT;
            self.velocity += force * DT;
        } else {
            self.velocity += force * DT;
            self.place += self.velocity * DT;
        }
    }
    // endregion
}

impl Sketch for OneSpring {
    const ABOUT: &str = "Drag the point and let go. Then tick \"Move first\", and watch the graph.";
    const WIDTH: f32 = 6.0;

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Stiffness", &mut self.stiffness, 10.0..=200.0);
        panel.slider("Damping", &mut self.damping, 0.0..=20.0);
        panel.switch("Move first", &mut self.moves_first);
        let stretch = self.place.distance(ANCHOR) - REST_LENGTH;
        panel.reading("Stretch", &format!("{stretch:.3} m"));
    }

    fn step(&mut self, pointer: Pointer) {
        self.advance();
        if pointer.is_down {
            (self.place, self.velocity) = (pointer.at, Vec2::ZERO);
        }
        self.heights.insert(0, self.place.y);
        self.heights.truncate(GRAPH_TICKS);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let plot = |(age, height): (usize, &f32)| vec2(3.0 + age as f32 / 80.0, *height);
        let graph: Vec<Vec2> = self.heights.iter().enumerate().map(plot).collect();
        canvas.path(&graph, BLUE);
        canvas.label(vec2(4.5, 3.7), "height, over the last 4 s", BLUE);

        let side = (self.place - ANCHOR).normalize_or_zero().perp() * 0.1;
        let coil = |turn: usize| {
            let zigzag = if turn.is_multiple_of(16) { 0.0 } else { [1.0, -1.0][turn % 2] };
            ANCHOR.lerp(self.place, turn as f32 / 16.0) + side * zigzag
        };
        canvas.path(&(0..=16).map(coil).collect::<Vec<_>>(), INK);
        canvas.rectangle(ANCHOR - Vec2::X * 0.5, ANCHOR + vec2(0.5, 0.2), FAINT);
        canvas.disc(self.place, 0.13, GOLD);
        canvas.arrow(self.place + Vec2::X * 0.25, self.force() / 20.0, RED);
    }
}

fn main() {
    run::<OneSpring>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stretches(mut spring: OneSpring, ticks: usize) -> Vec<f32> {
        let tick = |_| {
            spring.advance();
            spring.place.distance(ANCHOR) - REST_LENGTH
        };
        (0..ticks).map(tick).collect()
    }

    /// How far it strays from where it would hang, in the swing that ends the third second.
    fn swing(spring: OneSpring) -> f32 {
        stretches(spring, 180)[131..].iter().map(|it| (it - 22.0 / 60.0).abs()).fold(0.0, f32::max)
    }

    #[test]
    fn the_first_tick_is_the_worked_case() {
        let mut spring = OneSpring::default();
        assert!((spring.force().y - 8.0).abs() < 0.001);
        spring.advance();
        assert!((spring.velocity.y - 0.1333).abs() < 0.0001);
        assert!((spring.place.y - 1.8022).abs() < 0.0001);
    }

    #[test]
    fn with_damping_it_hangs_at_gravity_over_stiffness() {
        let settled = stretches(OneSpring { damping: 4.0, ..OneSpring::default() }, 300)[299];
        assert!((settled - 0.367).abs() < 0.001, "{settled}");
    }

    #[test]
    fn pushing_first_keeps_its_swing_and_moving_first_quadruples_it() {
        let steady = swing(OneSpring::default());
        let growing = swing(OneSpring { moves_first: true, ..OneSpring::default() });
        assert!((steady - 0.13).abs() < 0.005, "{steady}");
        assert!((growing - 0.55).abs() < 0.005, "{growing}");
    }
}
