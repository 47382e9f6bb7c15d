//! A kart seen from above, which is only a point, a heading, and three forces.

use oddmoves_sketch::*;

/// The engine's push, in m/s², and the speed at which drag matches it, in m/s.
const ENGINE: f32 = 22.0;
const TOP_SPEED: f32 = 31.0;
/// Under this speed, in m/s, less is given back, or a standing kart could be flung forward.
const CARRY_SPEED: f32 = 10.0;

struct Kart {
    place: Vec2,
    velocity: Vec2,
    /// Radians to the right of straight up the picture.
    heading: f32,
    /// Degrees a second, at full lock.
    turn_rate: f32,
    /// How quickly a slide dies away, per second.
    grip: f32,
    /// The share of what a slide loses that is given back.
    carry: f32,
    trail: Vec<Vec2>,
}

impl Default for Kart {
    fn default() -> Self {
        let (place, velocity, trail) = Default::default();
        Self { place, velocity, heading: 0.0, turn_rate: 84.0, grip: 8.0, carry: 0.85, trail }
    }
}

impl Kart {
    // region: forces
    fn forward_and_right(&self) -> (Vec2, Vec2) {
        let right = Vec2::from_angle(-self.heading);
        (right.perp(), right)
    }

    /// The drive, the drag and the grip, each divided by the mass.
    fn forces(&self) -> [Vec2; 3] {
        let (forward, right) = self.forward_and_right();
        let (speed, slide) = (self.velocity.dot(forward), self.velocity.dot(right));
        let carried = self.carry * self.grip * slide * slide / speed.max(CARRY_SPEED);
        let drive = forward * ENGINE;
        let drag = -forward * speed * ENGINE / TOP_SPEED;
        let grip = forward * carried - right * slide * self.grip;
        [drive, drag, grip]
    }

    fn advance(&mut self, steering: f32) {
        self.heading += steering * self.turn_rate.to_radians() * DT;
        self.velocity += self.forces().iter().sum::<Vec2>() * DT;
        self.place += self.velocity * DT;
    }
    // endregion

    fn speed_and_slide(&self) -> Vec2 {
        let (forward, right) = self.forward_and_right();
        vec2(self.velocity.dot(forward), self.velocity.dot(right).abs())
    }
}

impl Sketch for Kart {
    const ABOUT: &str =
        "Press left or right of the kart to steer. Blue is its velocity, and red its grip.";
    const WIDTH: f32 = 60.0;
    const CORNER: Vec2 = vec2(-30.0, -20.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Grip", &mut self.grip, 0.0..=30.0);
        panel.slider("Carry", &mut self.carry, 0.0..=1.0);
        panel.slider("Turn rate", &mut self.turn_rate, 10.0..=180.0);
        panel.reading("Speed", &format!("{:.1} m/s", self.speed_and_slide().x));
        panel.reading("Slide", &format!("{:.1} m/s", self.speed_and_slide().y));
    }

    fn step(&mut self, pointer: Pointer) {
        self.advance(if pointer.is_down { pointer.at.x.signum() } else { 0.0 });
        self.trail.insert(0, self.place);
        self.trail.truncate(150);
    }

    fn draw(&self, canvas: &mut Canvas) {
        // The picture follows the kart, over ground that is dotted every five metres.
        for dot in (0..14 * 10).map(|index| ivec2(index % 14, index / 14).as_vec2() * 5.0) {
            canvas.disc(Self::CORNER + dot - self.place.rem_euclid(Vec2::splat(5.0)), 0.15, FAINT);
        }
        canvas.path(&self.trail.iter().map(|at| at - self.place).collect::<Vec<_>>(), GOLD);
        let (forward, right) = self.forward_and_right();
        canvas.polygon(&[forward * 2.2, right - forward, -right - forward], INK);
        canvas.line(Vec2::ZERO, forward * 10.0, INK.faded(0.3));
        canvas.arrow(Vec2::ZERO, self.velocity / 3.0, BLUE);
        canvas.arrow(Vec2::ZERO, self.forces()[2] / 5.0, RED);
    }
}

fn main() {
    run::<Kart>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(ticks: u32, steering: f32, carry: f32) -> Vec2 {
        let mut kart = Kart { carry, ..Kart::default() };
        (0..ticks).for_each(|_| kart.advance(steering));
        kart.speed_and_slide()
    }

    #[test]
    fn it_closes_on_its_top_speed() {
        assert!((after(60, 0.0, 0.85).x - 15.8).abs() < 0.05);
        assert!((after(600, 0.0, 0.85).x - 31.0).abs() < 0.05);
    }

    #[test]
    fn a_hard_bend_costs_speed_unless_it_is_carried() {
        let (scrubbed, carried) = (after(1200, 1.0, 0.0), after(1200, 1.0, 0.85));
        assert!(scrubbed.abs_diff_eq(vec2(23.0, 3.6), 0.05), "{scrubbed}");
        assert!(carried.abs_diff_eq(vec2(30.2, 4.8), 0.05), "{carried}");
    }

    #[test]
    fn the_forces_are_as_worked() {
        let kart = Kart { velocity: vec2(-5.0, 25.0), ..Kart::default() };
        assert!(kart.forces()[2].abs_diff_eq(vec2(40.0, 6.8), 0.001));
    }
}
