//! The rat's own body, in three dimensions, with every force that it feels over a level floor.

use oddmoves_sketch::*;

const POINTS: usize = 16;
type Points = [Vec3; POINTS];
/// Each is a stiffness, per second squared, and a damping, per second.
const SPRING: (f32, f32) = (60.0, 0.55);
const SHAPE: (f32, f32) = (300.0, 4.0);
/// The steady pressure and the puff, in m/s², and the fastest that the puff blows, in m/s.
const STEADY: f32 = 370.0;
const PUFF: f32 = 1500.0;
const PUFF_SPEED: f32 = 12.5;
/// The puff fades away between these distances from the centre, in metres.
const FULL: (f32, f32) = (0.72, 0.9);
/// In m/s².
const GRAVITY: f32 = 22.0;
/// The share of gravity that a balloon feels, and how quickly the air slows its fall, per second.
const BALLOON: (f32, f32) = (0.5, 6.0);
/// The floor rubs this hard for each unit that it pushes.
const GRIP: f32 = 0.9;
const SUBSTEPS: u32 = 8;
const STEP: f32 = DT / SUBSTEPS as f32;

struct Rat {
    points: Points,
    velocities: Points,
    /// How many times stronger gravity is in a fall.
    fall_scale: f32,
    floats: bool,
    trail: Vec<f32>,
}

// region: rest
/// Four rings of four on a ball of 0.6 m, each ring turned 45° from the last.
fn rest(point: usize) -> Vec3 {
    let (ring, place) = (point / 4, point % 4);
    let latitude = [-53.0_f32, -14.0, 14.0, 53.0][ring].to_radians();
    let longitude = ((2 * place + ring + 1) as f32 * 45.0).to_radians();
    // Each is a cosine and a sine.
    let (round, up) = (Vec2::from_angle(longitude), Vec2::from_angle(latitude));
    vec3(round.x * up.x, up.y, round.y * up.x) * 0.6
}
// endregion

fn mean(vectors: &Points) -> Vec3 {
    vectors.iter().sum::<Vec3>() / POINTS as f32
}

fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

impl Default for Rat {
    fn default() -> Self {
        let points = std::array::from_fn(|point| Vec3::Y * 0.6 + rest(point));
        Self { points, velocities: Points::default(), fall_scale: 1.7, floats: true, trail: vec![] }
    }
}

impl Rat {
    // region: advance
    fn gravity(&self, is_breathing: bool) -> f32 {
        let is_aloft = self.points.iter().all(|point| point.y > 0.01);
        let fall_speed = if is_aloft { (-mean(&self.velocities).y).max(0.0) } else { 0.0 };
        if is_breathing && self.floats {
            return GRAVITY * BALLOON.0 - BALLOON.1 * fall_speed;
        }
        GRAVITY * (1.0 + (self.fall_scale - 1.0) * ramp(0.0, 1.0, fall_speed))
    }

    fn advance(&mut self, is_breathing: bool) {
        for _ in 0..SUBSTEPS {
            let air: Points = std::array::from_fn(|i| self.pressure(i) * f32::from(is_breathing));
            let shared = Vec3::NEG_Y * self.gravity(is_breathing) - mean(&air);
            let forces: Points = std::array::from_fn(|i| self.springs(i) + air[i] + shared);
            for (i, force) in forces.into_iter().enumerate() {
                let (point, velocity) = (&mut self.points[i], &mut self.velocities[i]);
                *velocity += force * STEP;
                let excess = (-velocity.y - point.y / STEP).max(0.0);
                let rubbing = velocity.with_y(0.0).clamp_length_max(GRIP * excess);
                *velocity += Vec3::Y * excess - rubbing;
                *point += *velocity * STEP;
            }
        }
    }
    // endregion

    fn springs(&self, i: usize) -> Vec3 {
        let pull = |other: usize| {
            let (along, length) = (self.points[other] - self.points[i]).normalize_and_length();
            let stretch = length - rest(i).distance(rest(other));
            let parting = (self.velocities[other] - self.velocities[i]).dot(along);
            along * (stretch * SPRING.0 + parting * SPRING.1)
        };
        let astray = mean(&self.points) + rest(i) - self.points[i];
        let lagging = mean(&self.velocities) - self.velocities[i];
        let pairs: Vec3 = (0..POINTS).filter(|other| *other != i).map(pull).sum();
        pairs + astray * SHAPE.0 + lagging * SHAPE.1
    }

    fn pressure(&self, i: usize) -> Vec3 {
        let (way, distance) = (self.points[i] - mean(&self.points)).normalize_and_length();
        let outflow = (self.velocities[i] - mean(&self.velocities)).dot(way);
        way * (STEADY + PUFF * ramp(PUFF_SPEED, 0.0, outflow) * ramp(FULL.1, FULL.0, distance))
    }
}

impl Sketch for Rat {
    const ABOUT: &str =
        "Tap the picture to hop, or hold to float. The line is its height over time.";
    const WIDTH: f32 = 7.5;
    const CORNER: Vec2 = vec2(-6.0, -0.4);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Gravity in a fall, times", &mut self.fall_scale, 1.0..=4.0);
        panel.switch("A balloon floats", &mut self.floats);
        panel.reading("Centre", &format!("{:.2} m", mean(&self.points).y));
    }

    fn step(&mut self, pointer: Pointer) {
        self.advance(pointer.is_down);
        self.trail.insert(0, mean(&self.points).y);
        self.trail.truncate(180);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(Self::CORNER, vec2(1.5, 0.2), FAINT);
        let plot = |(age, height): (usize, &f32)| vec2(age as f32 / -30.0, *height);
        canvas.path(&self.trail.iter().enumerate().map(plot).collect::<Vec<_>>(), GREEN);
        // What is further off is drawn a little up and to the right.
        let seen = self.points.map(|point| point.truncate() + vec2(0.3, 0.2) * point.z);
        for a in 0..POINTS {
            (0..a).for_each(|b| canvas.line(seen[a], seen[b], BLUE.faded(0.2)));
            canvas.disc(seen[a], 0.05, BLUE);
        }
    }
}

fn main() {
    run::<Rat>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standing() -> Rat {
        let mut rat = Rat::default();
        (0..480).for_each(|_| rat.advance(false));
        rat
    }

    fn highest(breath_ticks: u32) -> f32 {
        let mut rat = standing();
        let tick = |tick| {
            rat.advance(tick < breath_ticks);
            mean(&rat.points).y
        };
        (0..90).map(tick).fold(0.0, f32::max)
    }

    #[test]
    fn it_stands_and_hops_as_the_text_says() {
        let top = standing().points.iter().map(|point| point.y).fold(0.0, f32::max);
        let found = vec3(top, highest(7), highest(90));
        assert!(found.abs_diff_eq(vec3(0.84, 2.19, 3.26), 0.006), "{found}");
    }

    #[test]
    fn a_balloon_sinks_at_half_of_gravity_over_its_drag() {
        let mut rat = Rat::default();
        rat.points = rat.points.map(|point| point + Vec3::Y * 20.0);
        (0..120).for_each(|_| rat.advance(true));
        assert!((mean(&rat.velocities).y + 1.83).abs() < 0.005);
    }
}
