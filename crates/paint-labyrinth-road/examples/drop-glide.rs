//! Off the edge, seen from above. A thrown ball keeps its course; wings turn it toward its nose.

#![allow(clippy::disallowed_methods, reason = "no replay depends on a last digit here")]

use oddmoves_sketch::*;

/// Over the ground, in m/s.
const SPEED: f32 = 30.0;
/// Gravity less the wings' lift, in m/s², and the fastest fall, in m/s.
const PULL: f32 = 18.0;
const FASTEST: f32 = 18.0;
/// Degrees a second: the 42 of the road, and 55 more.
const TURN_RATE: f32 = 97.0;
/// The seconds in which the course closes half of the way to the nose.
const HALF_LIFE: f32 = 0.07;

struct Leap {
    depth: f32,
    has_wings: bool,
    steering: f32,
}

impl Default for Leap {
    fn default() -> Self {
        Self { depth: 20.0, has_wings: true, steering: 1.0 }
    }
}

impl Leap {
    // region: fly
    /// The kart's place over the ground, and its nose, after each tick until it lands.
    fn flight(&self) -> Vec<(Vec2, Vec2)> {
        let (mut place, mut course, mut heading) = (Vec2::ZERO, Vec2::Y, 0.0_f32);
        let (mut fallen, mut falling, mut flight) = (0.0, 0.0_f32, Vec::new());
        while fallen < self.depth {
            heading += self.steering * TURN_RATE.to_radians() * DT;
            let nose = vec2(heading.sin(), heading.cos());
            if self.has_wings {
                let share = 1.0 - 0.5_f32.powf(DT / HALF_LIFE);
                course = course.lerp(nose, share).normalize();
            }
            falling = (falling + PULL * DT).min(FASTEST);
            fallen += falling * DT;
            place += course * SPEED * DT;
            flight.push((place, nose));
        }
        flight
    }

    /// How long that will take, without flying it.
    fn seconds(&self) -> f32 {
        let speed = (2.0 * PULL * self.depth).sqrt().min(FASTEST);
        let steady_depth = self.depth - speed * speed / (2.0 * PULL);
        speed / PULL + steady_depth / FASTEST
    }
    // endregion
}

impl Sketch for Leap {
    const ABOUT: &str = "Drag sideways to steer. Land on the lower road, pointing along it.";
    const WIDTH: f32 = 120.0;
    const CORNER: Vec2 = vec2(-60.0, -14.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Wings", &mut self.has_wings);
        panel.slider("Depth", &mut self.depth, 2.0..=40.0);
        panel.reading("Flown", &format!("{:.2} s", self.flight().len() as f32 * DT));
        panel.reading("Foreseen", &format!("{:.2} s", self.seconds()));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.steering = (pointer.at.x / 40.0).clamp(-1.0, 1.0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(vec2(-60.0, 28.0), vec2(60.0, 40.0), FAINT.faded(0.6));
        canvas.label(vec2(-42.0, 34.0), "the road below", INK);
        canvas.rectangle(vec2(-6.0, -14.0), vec2(6.0, 0.0), BLUE.faded(0.4));
        let flight = self.flight();
        for (place, nose) in flight.iter().rev().step_by(10) {
            canvas.arrow(*place, nose * 4.0, INK);
        }
        canvas.path(&flight.iter().map(|(place, _)| *place).collect::<Vec<_>>(), GOLD);
        if let Some((landing, _)) = flight.last() {
            canvas.ring(*landing, 2.5, if (28.0..40.0).contains(&landing.y) { GREEN } else { RED });
        }
    }
}

fn main() {
    run::<Leap>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_wings_bend_the_flight() {
        let landing = |has_wings| Leap { has_wings, ..Leap::default() }.flight()[96].0;
        assert_eq!(Leap::default().flight().len(), 97);
        assert!(landing(false).abs_diff_eq(vec2(0.0, 48.5), 0.05));
        assert!(landing(true).abs_diff_eq(vec2(33.1, 11.75), 0.05), "{}", landing(true));
    }

    #[test]
    fn the_formula_foresees_the_flight_to_within_a_tick() {
        assert!((Leap::default().seconds() - 1.61).abs() < 0.005);
        for depth in [2.0, 9.0, 20.0, 40.0] {
            let leap = Leap { depth, ..Leap::default() };
            assert!((leap.seconds() / DT - leap.flight().len() as f32).abs() < 1.0);
        }
    }
}
