//! A ball rolls off a shelf. Get back on as it bounces, and the fall becomes speed.

use oddmoves_sketch::*;

/// In m/s².
const GRAVITY: f32 = 22.0;
/// The speed that pushing reaches, and the most that a pop gives, in m/s.
const PUSH_SPEED: f32 = 10.5;
const FASTEST: f32 = 19.0;
/// A knock softer than this, in m/s, is no landing and does not bounce.
const LEAST_BOUNCE: f32 = 4.0;
/// The share of a landing that comes back. It is small, to keep the ground in sight.
const GROUND_BOUNCE: f32 = 0.18;
/// A press counts from this long before touching down, until this long after, in seconds.
const EARLY_PRESS: f32 = 0.16;
const POP_WINDOW: f32 = 0.25;
/// Where a run begins and ends, in metres from the shelf's edge.
const RUN: (f32, f32) = (-10.0, 22.0);

#[derive(Default)]
struct Bird {
    at: Vec2,
    velocity: Vec2,
    /// How fast it came down, and how many seconds ago.
    landing: Option<(f32, f32)>,
    wants_pop: bool,
    is_on_board: bool,
}

struct Run {
    bird: Bird,
    shelf: f32,
    gain: f32,
    remembers: bool,
    last_speed: f32,
}

fn rolling_at(at: Vec2) -> Bird {
    Bird { at, velocity: Vec2::X * PUSH_SPEED, ..Bird::default() }
}

impl Default for Run {
    fn default() -> Self {
        let bird = rolling_at(vec2(RUN.0, 2.0));
        Self { bird, shelf: 2.0, gain: 0.6, remembers: true, last_speed: PUSH_SPEED }
    }
}

impl Run {
    // region: pop
    fn advance(&mut self, is_pressed: bool) {
        let bird = &mut self.bird;
        bird.velocity.y -= GRAVITY * DT;
        bird.at += bird.velocity * DT;
        bird.landing = bird.landing.map(|(down, ago)| (down, ago + DT));
        let floor = if bird.at.x < 0.0 { self.shelf } else { 0.0 };
        if bird.at.y < floor {
            let down = -bird.velocity.y;
            (bird.at.y, bird.velocity.y) = (floor, 0.0);
            if down > LEAST_BOUNCE && !bird.is_on_board {
                bird.velocity.y = down * GROUND_BOUNCE;
                bird.landing = Some((down, 0.0));
            }
        }

        bird.wants_pop |= is_pressed;
        let lands_soon = bird.at.y + bird.velocity.y * EARLY_PRESS < floor;
        let must_wait = lands_soon && bird.velocity.y < -LEAST_BOUNCE;
        if bird.wants_pop && !must_wait && !bird.is_on_board {
            let fresh = bird.landing.filter(|(_, ago)| *ago <= POP_WINDOW);
            let down = fresh.map_or(0.0, |it| if self.remembers { it.0 } else { bird.velocity.y });
            let energy = bird.velocity.x * bird.velocity.x + self.gain * down * down;
            bird.velocity.x = energy.sqrt().min(FASTEST);
            (bird.is_on_board, self.last_speed) = (true, bird.velocity.x);
        }
    }
    // endregion
}

impl Sketch for Run {
    const ABOUT: &str = "Press on the picture as the ball lands, while the gold ring shows.";
    const WIDTH: f32 = 24.0;
    const CORNER: Vec2 = vec2(-7.0, -1.5);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Remember the landing", &mut self.remembers);
        panel.slider("Shelf", &mut self.shelf, 0.5..=12.0);
        panel.slider("Gain", &mut self.gain, 0.0..=1.0);
        panel.reading("Got on at", &format!("{:.2} m/s", self.last_speed));
    }

    fn step(&mut self, pointer: Pointer) {
        if self.bird.at.x > RUN.1 {
            self.bird = rolling_at(vec2(RUN.0, self.shelf));
        }
        if self.bird.at.x < -0.5 {
            // On the shelf, it follows the slider.
            self.bird.at.y = self.shelf;
        }
        self.advance(pointer.is_pressed);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(Self::CORNER, vec2(17.0, 0.0), FAINT);
        canvas.rectangle(Self::CORNER, vec2(0.0, self.shelf), FAINT);
        let bird = &self.bird;
        let middle = bird.at + Vec2::Y * if bird.is_on_board { 0.7 } else { 0.36 };
        canvas.arrow(middle, bird.velocity * 0.2, RED);
        canvas.disc(middle, 0.36, BLUE);
        if bird.is_on_board {
            canvas.rectangle(bird.at + vec2(-0.6, 0.1), bird.at + vec2(0.6, 0.3), GREEN);
        } else if bird.landing.is_some_and(|(_, ago)| ago <= POP_WINDOW) {
            canvas.ring(middle, 1.0, GOLD);
        }
    }
}

fn main() {
    run::<Run>();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The speed that comes of a press in this tick after leaving the edge, counting from 1.
    fn speed(press: u32, shelf: f32, remembers: bool) -> f32 {
        let mut run = Run { bird: rolling_at(Vec2::Y * shelf), shelf, remembers, ..Run::default() };
        (1..=90).for_each(|tick| run.advance(tick == press));
        run.bird.velocity.x
    }

    #[test]
    fn a_press_near_the_bounce_catches_the_fall() {
        for (press, expected) in [(10, 10.5), (20, 12.84), (26, 12.84), (32, 12.84), (45, 10.5)] {
            assert!((speed(press, 2.0, true) - expected).abs() < 0.005, "{press}");
        }
        assert!((speed(32, 2.0, false) - 10.51).abs() < 0.005);
    }

    #[test]
    fn the_limit_is_reached_from_nine_and_a_half_metres() {
        assert!(speed(57, 9.4, true) < 18.9);
        assert_eq!(speed(57, 9.5, true), FASTEST);
    }
}
