//! How long until the crash? Play the fall forward in long strides, and see what it hits.

use oddmoves_sketch::*;

/// In m/s².
const GRAVITY: Vec2 = vec2(0.0, -9.81);
/// Half of the air's density, times the drag coefficient and the area, over the mass. Per metre.
const DRAG: f32 = 0.5 * 1.204 * 0.7 * 0.6 / 62.0;
/// How far ahead it looks, in seconds.
const FORESIGHT: f32 = 6.0;
/// Flailing is wildest this many seconds before an impact, and starts this many before.
const FLAIL: (f32, f32) = (2.0, 4.0);
/// Where the wall is, in metres. The ground is at y = 0.
const WALL: f32 = 100.0;

struct Fall {
    at: Vec2,
    velocity: Vec2,
    stride: f32,
    uses_height_alone: bool,
    held: Option<usize>,
}

impl Default for Fall {
    fn default() -> Self {
        let (at, velocity) = (vec2(30.0, 80.0), vec2(30.0, -5.0));
        Self { at, velocity, stride: 0.25, uses_height_alone: false, held: None }
    }
}

// region: forecast
/// The share of a stride that is gone when it meets the ground or the wall, if it does.
fn hit(from: Vec2, to: Vec2) -> Option<f32> {
    let ground = (to.y < 0.0).then(|| from.y / (from.y - to.y));
    let wall = (to.x > WALL).then(|| (WALL - from.x) / (to.x - from.x));
    ground.into_iter().chain(wall).reduce(f32::min)
}

impl Fall {
    /// The path ahead, and the seconds until it hits.
    fn forecast(&self) -> (Vec<Vec2>, Option<f32>) {
        let (mut at, mut velocity, mut path) = (self.at, self.velocity, vec![self.at]);
        for stride in 0..(FORESIGHT / self.stride) as u32 {
            let slowing = 1.0 + DRAG * velocity.length() * self.stride;
            let later = (velocity + GRAVITY * self.stride) / slowing;
            let end = at + velocity.midpoint(later) * self.stride;
            if let Some(share) = hit(at, end) {
                path.push(at.lerp(end, share));
                return (path, Some((stride as f32 + share) * self.stride));
            }
            path.push(end);
            (at, velocity) = (end, later);
        }
        (path, None)
    }
    // endregion

    fn seconds_left(&self) -> Option<f32> {
        let by_height = (self.velocity.y < 0.0).then(|| self.at.y / -self.velocity.y);
        if self.uses_height_alone { by_height } else { self.forecast().1 }
    }

    fn alarm(&self) -> f32 {
        let Some(seconds) = self.seconds_left() else { return 0.0 };
        let calm = ((seconds - FLAIL.0) / (FLAIL.1 - FLAIL.0)).clamp(0.0, 1.0);
        1.0 - calm * calm * (3.0 - 2.0 * calm)
    }
}

impl Sketch for Fall {
    const ABOUT: &str = "Drag the body, or the tip of its velocity. The red halo is its alarm.";
    const WIDTH: f32 = 165.0;
    const CORNER: Vec2 = vec2(-45.0, -8.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Height alone", &mut self.uses_height_alone);
        panel.slider("Stride", &mut self.stride, 0.02..=2.0);
        let seconds = self.seconds_left().map(|seconds| format!("{seconds:.2} s"));
        panel.reading("Impact in", seconds.as_deref().unwrap_or("none seen"));
        panel.reading("Alarm", &format!("{:.2}", self.alarm()));
    }

    fn step(&mut self, pointer: Pointer) {
        self.held = pointer.holds(self.held, &[self.at, self.at + self.velocity]);
        match self.held {
            Some(0) => self.at = vec2(pointer.at.x.min(WALL), pointer.at.y.max(0.0)),
            Some(_) => self.velocity = pointer.at - self.at,
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(Self::CORNER, vec2(120.0, 0.0), FAINT);
        canvas.rectangle(vec2(WALL, 0.0), vec2(120.0, 102.0), FAINT);
        canvas.disc(self.at, 2.0 + self.alarm() * 8.0, RED.faded(0.35));
        if self.uses_height_alone {
            canvas.line(self.at, self.at.with_y(0.0), BLUE);
        } else {
            let (path, _) = self.forecast();
            canvas.path(&path, BLUE);
            path.iter().for_each(|at| canvas.disc(*at, 0.7, BLUE));
        }
        canvas.arrow(self.at, self.velocity, GOLD);
        canvas.disc(self.at, 2.0, GOLD);
    }
}

fn main() {
    run::<Fall>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn height_alone_misses_the_wall_and_long_strides_do_not() {
        let naive = Fall { uses_height_alone: true, ..Fall::default() };
        assert_eq!((naive.seconds_left(), naive.alarm()), (Some(16.0), 0.0));
        let (fall, fine) = (Fall::default(), Fall { stride: DT, ..Fall::default() });
        let found = vec3(fall.seconds_left().unwrap(), fine.seconds_left().unwrap(), fall.alarm());
        assert!(found.abs_diff_eq(vec3(2.74, 2.75, 0.69), 0.005), "{found}");
    }
}
