//! Seen from above: a blocked sphere is tried forward, then back, and must be in sight of the board.

use oddmoves_sketch::*;

/// The board's ball, and the sphere that holds a fallen bird, in metres.
const RADIUS: f32 = 0.3;
const CHECK_RADIUS: f32 = 0.45;
/// Metres in a tick, which is 6 m/s.
const STRIDE: f32 = 0.1;
/// Where the sphere is tried, as shares of the longest nudge. Short ones come first.
const NUDGES: [f32; 7] = [0.0, 0.1, 0.35, 1.0, -0.1, -0.35, -1.0];
/// From the board's middle to each axle, in metres.
const TRUCK: f32 = 0.24;
/// A book, by opposite corners.
const BOXES: [[Vec2; 2]; 1] = [[vec2(1.0, -2.0), vec2(3.0, 2.0)]];

fn walls() -> impl Iterator<Item = [Vec2; 2]> {
    BOXES.into_iter().flat_map(|[low, high]| {
        let corners = [low, low.with_x(high.x), high, low.with_y(high.y)];
        (0..4).map(move |side| [corners[side], corners[(side + 1) % 4]])
    })
}

/// The nearest point of any wall.
fn nearest(at: Vec2) -> Vec2 {
    let on_wall = |[a, b]: [Vec2; 2]| {
        let share = (at - a).dot(b - a) / a.distance_squared(b);
        a.lerp(b, share.clamp(0.0, 1.0))
    };
    let points = walls().map(on_wall);
    points.min_by(|one, other| one.distance(at).total_cmp(&other.distance(at))).unwrap_or(at)
}

/// Moves a ball by one short step, unless it would be wedged there.
fn stepped(from: Vec2, step: Vec2) -> Vec2 {
    let mut at = from + step;
    for _ in 0..6 {
        let (normal, distance) = (at - nearest(at)).normalize_and_length();
        if distance >= RADIUS - 0.002 {
            return at;
        }
        at += normal * (RADIUS - distance);
    }
    from
}

struct Skater {
    bird: Vec2,
    forward: Vec2,
    safe_point: Vec2,
    tried: Vec<Vec2>,
    nudge: f32,
    casts_rays: bool,
}

impl Default for Skater {
    fn default() -> Self {
        let (bird, forward) = (vec2(0.7, 0.0), Vec2::X);
        Self { bird, forward, safe_point: Vec2::ZERO, tried: vec![], nudge: 0.9, casts_rays: true }
    }
}

// region: check
/// Whether a wall lies between two places.
fn is_hidden(from: Vec2, to: Vec2) -> bool {
    let parts = |[a, b]: [Vec2; 2], [p, q]: [Vec2; 2]| {
        (b - a).perp_dot(p - a) * (b - a).perp_dot(q - a) < 0.0
    };
    walls().any(|wall| parts(wall, [from, to]) && parts([from, to], wall))
}

impl Skater {
    fn is_safe(&self, at: Vec2) -> bool {
        let lookouts = [TRUCK, -TRUCK, 0.0].map(|along| self.bird + self.forward * along);
        let is_touching = at.distance(nearest(at)) < CHECK_RADIUS;
        let is_cut_off = self.casts_rays && lookouts.into_iter().any(|from| is_hidden(from, at));
        !is_touching && !is_cut_off
    }
    // endregion

    // region: nudge
    fn update_safe_point(&mut self) {
        self.tried.clear();
        for candidate in NUDGES.map(|share| self.bird + self.forward * self.nudge * share) {
            if self.is_safe(candidate) {
                self.safe_point = candidate;
                return;
            }
            self.tried.push(candidate);
        }
    }
    // endregion
}

impl Sketch for Skater {
    const ABOUT: &str =
        "Press to lead the board. Red rings were tried; the disc is the safe point.";
    const WIDTH: f32 = 7.5;
    const CORNER: Vec2 = vec2(-3.0, -2.5);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Nudge", &mut self.nudge, 0.0..=2.0);
        panel.switch("Truck rays", &mut self.casts_rays);
        panel.reading("Jump", &format!("{:.3} m", self.safe_point.distance(self.bird)));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down && pointer.at.distance(self.bird) > STRIDE {
            self.forward = (pointer.at - self.bird).normalize();
            self.bird = stepped(self.bird, self.forward * STRIDE);
        }
        self.update_safe_point();
    }

    fn draw(&self, canvas: &mut Canvas) {
        BOXES.into_iter().for_each(|[low, high]| canvas.rectangle(low, high, FAINT));
        self.tried.iter().for_each(|at| canvas.ring(*at, CHECK_RADIUS, RED.faded(0.5)));
        let [low, high] = BOXES[0];
        let is_shut_in = self.safe_point.clamp(low, high) == self.safe_point;
        canvas.disc(self.safe_point, CHECK_RADIUS, if is_shut_in { RED } else { GREEN }.faded(0.5));
        canvas.disc(self.bird, RADIUS, GOLD.faded(0.7));
        canvas.arrow(self.bird - self.forward * TRUCK, self.forward * TRUCK * 2.0, INK);
    }
}

fn main() {
    run::<Skater>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nudges_keep_the_point_near_a_scraping_bird() {
        for (nudge, jump) in [(0.0, 2.342), (0.9, 0.315)] {
            let (bird, forward) = (vec2(0.0, -1.5), Vec2::ONE.normalize());
            let mut skater = Skater { bird, forward, nudge, ..Skater::default() };
            for _ in 0..40 {
                skater.bird = stepped(skater.bird, forward * STRIDE);
                skater.update_safe_point();
            }
            assert!((skater.safe_point.distance(skater.bird) - jump).abs() < 0.001);
        }
    }

    #[test]
    fn without_rays_the_inside_of_the_book_passes() {
        for (casts_rays, x, failures) in [(false, 1.6, 3), (true, 0.385, 5)] {
            let mut skater = Skater { casts_rays, ..Skater::default() };
            skater.update_safe_point();
            assert!((skater.safe_point.x - x).abs() < 0.001);
            assert_eq!(skater.tried.len(), failures);
        }
    }
}
