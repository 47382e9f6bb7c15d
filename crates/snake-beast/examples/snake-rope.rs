//! Two ways for a body to follow a head: dragged like a rope, or through the head's old places.

use oddmoves_sketch::*;

const BONES: usize = 20;
/// Metres from one bone to the next.
const BONE_SPACING: f32 = 0.6;
/// At 6 m/s, the head covers that in this many ticks.
const TICKS_APART: usize = 6;
/// The radius of the circle that the head swims when left alone, in metres.
const LAP: f32 = 3.0;

struct Snake {
    /// The head, and then each bone.
    spine: [Vec2; BONES + 1],
    /// The head's place at each tick, newest first.
    history: Vec<Vec2>,
    speed: f32,
    remembers: bool,
}

impl Default for Snake {
    fn default() -> Self {
        let head = vec2(LAP, 0.0);
        Self { spine: [head; BONES + 1], history: Vec::new(), speed: 6.0, remembers: false }
    }
}

impl Snake {
    // region: follow
    fn follow(&mut self, head: Vec2) {
        self.spine[0] = head;
        self.history.insert(0, head);
        self.history.resize(BONES * TICKS_APART + 1, head);
        for bone in 1..=BONES {
            let ahead = self.spine[bone - 1];
            self.spine[bone] = if self.remembers {
                self.history[bone * TICKS_APART]
            } else {
                ahead + (self.spine[bone] - ahead).clamp_length_max(BONE_SPACING)
            };
        }
    }
    // endregion

    fn next_on_lap(&self) -> Vec2 {
        Vec2::from_angle(self.spine[0].to_angle() + self.speed * DT / LAP) * LAP
    }

    fn length(&self) -> f32 {
        self.spine.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }
}

impl Sketch for Snake {
    const ABOUT: &str = "Press to lead the head. Does the tail go where the head went?";
    const WIDTH: f32 = 15.0;
    const CORNER: Vec2 = vec2(-7.5, -5.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Remember", &mut self.remembers);
        panel.slider("Speed", &mut self.speed, 0.0..=12.0);
        panel.reading("Tail from the middle", &format!("{:.2} m", self.spine[BONES].length()));
        panel.reading("Length", &format!("{:.1} m", self.length()));
    }

    fn step(&mut self, pointer: Pointer) {
        let target = if pointer.is_down { pointer.at } else { self.next_on_lap() };
        self.follow(self.spine[0].move_towards(target, self.speed * DT));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.disc(Vec2::ZERO, LAP - 0.5, FAINT);
        canvas.label(Vec2::ZERO, "rock", INK);
        canvas.path(&self.history, GREEN);
        for bone in self.spine {
            let is_in_rock = bone.length() < LAP - 0.5;
            canvas.disc(bone, 0.25, if is_in_rock { RED } else { BLUE });
        }
        canvas.disc(self.spine[0], 0.36, GOLD);
    }
}

fn main() {
    run::<Snake>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_laps(mut snake: Snake) -> Snake {
        (0..1200).for_each(|_| snake.step(Pointer::default()));
        snake
    }

    #[test]
    fn a_rope_cuts_inside_and_a_memory_does_not() {
        let tail = |remembers| after_laps(Snake { remembers, ..Snake::default() }).spine[BONES];
        assert!((tail(false).length() - 0.98).abs() < 0.005, "{}", tail(false).length());
        assert!((tail(true).length() - 3.0).abs() < 0.005);
    }

    #[test]
    fn a_memory_by_ticks_shrinks_with_speed() {
        for (speed, length) in [(6.0, 12.0), (3.0, 6.0), (0.0, 0.0)] {
            let snake = after_laps(Snake { speed, remembers: true, ..Snake::default() });
            assert!((snake.length() - length).abs() < 0.05);
        }
    }
}
