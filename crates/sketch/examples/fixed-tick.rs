//! The same jump on a fast screen and a slow one. With a step for each frame, they differ.

use oddmoves_sketch::*;

/// In m/s², and m/s.
const GRAVITY: Vec2 = vec2(0.0, -22.0);
const LEAP: Vec2 = vec2(5.0, 10.0);
/// Frames a second on the screen that the level was made on.
const FAST: u32 = 144;

struct Jump {
    slow: u32,
    has_fixed_tick: bool,
    ledge: Vec2,
}

impl Default for Jump {
    fn default() -> Self {
        Self { slow: 20, has_fixed_tick: false, ledge: vec2(2.4, 2.1) }
    }
}

impl Jump {
    // region: frames
    /// Where the jumper is after each step, in a second of frames.
    fn path(&self, frames: u32) -> Vec<Vec2> {
        let frame = 1.0 / frames as f32;
        let step = if self.has_fixed_tick { DT } else { frame };
        let (mut place, mut velocity, mut owed) = (Vec2::ZERO, LEAP, 0.0);
        let mut path = vec![place];
        for _ in 0..frames {
            owed += frame;
            while owed >= step {
                owed -= step;
                velocity += GRAVITY * step;
                place += velocity * step;
                path.push(place);
            }
        }
        path
    }
    // endregion

    fn top(&self, frames: u32) -> f32 {
        self.path(frames).iter().map(|place| place.y).fold(0.0, f32::max)
    }
}

impl Sketch for Jump {
    const ABOUT: &str = "Drag the ledge to where only blue can reach it. Then tick \"Fixed tick\".";
    const WIDTH: f32 = 5.0;
    const CORNER: Vec2 = vec2(-0.2, -0.3);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.count("Red's frames", &mut self.slow, 5..=FAST);
        panel.switch("Fixed tick", &mut self.has_fixed_tick);
        panel.reading("Blue's top", &format!("{:.2} m", self.top(FAST)));
        panel.reading("Red's top", &format!("{:.2} m", self.top(self.slow)));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.ledge = pointer.at;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(self.ledge, self.ledge + vec2(0.6, -0.08), GOLD);
        for (frames, colour) in [(FAST, BLUE), (self.slow, RED)] {
            let path = self.path(frames);
            canvas.path(&path, colour);
            path.iter().for_each(|place| canvas.disc(*place, 0.02, colour));
        }
        canvas.rectangle(Self::CORNER, vec2(5.0, 0.0), FAINT);
    }
}

fn main() {
    run::<Jump>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_fixed_tick_gives_every_screen_the_same_jump() {
        let (loose, fixed) = (Jump::default(), Jump { has_fixed_tick: true, ..Jump::default() });
        assert!(vec2(loose.top(FAST), loose.top(20)).abs_diff_eq(vec2(2.238, 2.025), 0.001));
        assert_eq!(fixed.top(FAST), fixed.top(20));
        assert!((fixed.top(20) - 2.19).abs() < 0.001);
    }
}
