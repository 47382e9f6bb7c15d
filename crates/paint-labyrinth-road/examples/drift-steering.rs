//! From a key that is on or off to a turn: a wheel that winds, a curve, and a drift's own range.

use oddmoves_sketch::*;

/// In m/s. This kart goes exactly where it points.
const SPEED: f32 = 30.0;
/// Degrees a second, at one lock.
const TURN_RATE: f32 = 42.0;
/// The seconds that a held key takes to reach full lock.
const WIND_SECONDS: f32 = 0.16;
/// The least steering that a drift allows, in locks.
const DRIFT_LEAST: f32 = 0.2;

struct Driver {
    wheel: f32,
    /// Radians to the right of straight up the picture.
    heading: f32,
    winds: bool,
    /// 1 in a drift to the right, -1 to the left, and 0 in none.
    side: f32,
    drift_most: f32,
    trail: Vec<Vec2>,
}

impl Default for Driver {
    fn default() -> Self {
        Self { wheel: 0.0, heading: 0.0, winds: true, side: 0.0, drift_most: 2.0, trail: vec![] }
    }
}

impl Driver {
    // region: wind
    fn wind(&mut self, key: f32) {
        let is_unwinding = (key - self.wheel) * self.wheel < 0.0;
        let reach = DT / WIND_SECONDS * if is_unwinding { 2.0 } else { 1.0 };
        self.wheel +=
            if self.winds { (key - self.wheel).clamp(-reach, reach) } else { key - self.wheel };
    }

    /// Gentle near the middle, and strong at the ends.
    fn curve(wheel: f32) -> f32 {
        wheel * (0.5 + 0.5 * wheel.abs())
    }
    // endregion

    // region: drift
    fn steering(&self, wheel: f32) -> f32 {
        let plain = Self::curve(wheel);
        if self.side == 0.0 {
            return plain;
        }
        let inward = (plain * self.side + 1.0) / 2.0;
        self.side * (DRIFT_LEAST + (self.drift_most - DRIFT_LEAST) * inward)
    }

    fn advance(&mut self, key: f32) {
        self.wind(key);
        self.heading += self.steering(self.wheel) * TURN_RATE.to_radians() * DT;
    }
    // endregion

    fn radius(&self) -> f32 {
        SPEED / (self.steering(self.wheel).abs() * TURN_RATE.to_radians())
    }
}

impl Sketch for Driver {
    const ABOUT: &str =
        "Press on the left or right half to steer. The graph is wheel against steering.";
    const WIDTH: f32 = 120.0;
    const CORNER: Vec2 = vec2(-60.0, -40.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Wind the wheel", &mut self.winds);
        panel.stepped("Drift's side", &mut self.side, -1.0..=1.0, 1.0);
        panel.slider("Drift's most", &mut self.drift_most, 1.0..=3.0);
        let is_straight = self.radius().is_infinite();
        panel.reading(
            "Radius",
            &if is_straight { "none".into() } else { format!("{:.1} m", self.radius()) },
        );
    }

    fn step(&mut self, pointer: Pointer) {
        self.advance(if pointer.is_down { pointer.at.x.signum() } else { 0.0 });
        let stride = Vec2::from_angle(-self.heading).perp() * SPEED * DT;
        self.trail.iter_mut().for_each(|behind| *behind -= stride);
        self.trail.insert(0, Vec2::ZERO);
        self.trail.truncate(240);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.path(&self.trail, GOLD);
        // Only the drawing is turned across the path.
        let right = Vec2::from_angle(-self.heading - self.side * 0.5) * 1.8;
        canvas.polygon(&[right.perp() * 2.0, right - right.perp(), -right - right.perp()], INK);

        let middle = vec2(-44.0, 14.0);
        let plot = |wheel: f32| middle + vec2(wheel * 12.0, self.steering(wheel) * 8.0);
        canvas.line(middle - Vec2::X * 12.0, middle + Vec2::X * 12.0, FAINT);
        canvas.line(middle - Vec2::Y * 24.0, middle + Vec2::Y * 24.0, FAINT);
        canvas.path(&(-10..=10).map(|it| plot(it as f32 / 10.0)).collect::<Vec<_>>(), BLUE);
        canvas.disc(plot(self.wheel), 1.0, RED);
    }
}

fn main() {
    run::<Driver>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn winding_makes_a_tap_a_fifth_as_strong() {
        let turned = |winds| {
            let mut driver = Driver { winds, ..Driver::default() };
            (0..30).for_each(|tick| driver.advance(f32::from(tick < 4)));
            driver.heading.to_degrees()
        };
        let found = vec2(turned(false), turned(true));
        assert!(found.abs_diff_eq(vec2(2.8, 0.57), 0.005), "{found}");
    }

    #[test]
    fn a_drift_halves_the_radius_and_never_goes_straight() {
        let radius = |side, wheel| Driver { side, wheel, ..Driver::default() }.radius();
        let found = [radius(0.0, 1.0), radius(1.0, 1.0), radius(1.0, 0.0), radius(1.0, -1.0)];
        assert_eq!(found.map(|metres| (metres * 10.0).round() / 10.0), [40.9, 20.5, 37.2, 204.6]);
    }
}
