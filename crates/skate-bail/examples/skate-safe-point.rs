//! Seen from above: every tick remembers the last place where a fallen bird would fit.

use oddmoves_sketch::*;

/// The board's ball, and the sphere that holds a fallen bird, in metres.
const RADIUS: f32 = 0.3;
const CHECK_RADIUS: f32 = 0.45;
/// Metres in a tick, which is 6 m/s.
const STRIDE: f32 = 0.1;
/// Two books, by opposite corners. The board fits between them, and the bird does not.
const BOXES: [[Vec2; 2]; 2] =
    [[vec2(1.0, -2.0), vec2(3.0, 2.0)], [vec2(-2.5, 0.0), vec2(0.3, 2.0)]];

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
    safe_point: Vec2,
    check_radius: f32,
    remembers: bool,
}

impl Default for Skater {
    fn default() -> Self {
        let bird = vec2(0.0, -1.5);
        Self { bird, safe_point: bird, check_radius: CHECK_RADIUS, remembers: false }
    }
}

impl Skater {
    // region: safe_point
    fn is_clear(&self, at: Vec2) -> bool {
        at.distance(nearest(at)) >= self.check_radius
    }

    /// Every tick, after the board has moved.
    fn update_safe_point(&mut self) {
        if self.is_clear(self.bird) {
            self.safe_point = self.bird;
        }
    }

    /// Where a fall would begin. It has nothing to search for, so it cannot fail.
    fn bail(&self) -> Vec2 {
        if self.remembers { self.safe_point } else { self.bird }
    }
    // endregion

    fn overlap(&self) -> f32 {
        (CHECK_RADIUS - self.bail().distance(nearest(self.bail()))).max(0.0)
    }
}

impl Sketch for Skater {
    const ABOUT: &str =
        "Press to lead the board along the books. The big disc is where a fall starts.";
    const WIDTH: f32 = 9.0;
    const CORNER: Vec2 = vec2(-4.5, -3.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Remember", &mut self.remembers);
        panel.slider("Check radius", &mut self.check_radius, 0.2..=0.9);
        panel.reading("Overlap", &format!("{:.2} m", self.overlap()));
        panel.reading("Jump", &format!("{:.2} m", self.bail().distance(self.bird)));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.bird = stepped(self.bird, (pointer.at - self.bird).clamp_length_max(STRIDE));
        }
        self.update_safe_point();
    }

    fn draw(&self, canvas: &mut Canvas) {
        BOXES.into_iter().for_each(|[low, high]| canvas.rectangle(low, high, FAINT));
        let colour = if self.overlap() > 0.0 { RED } else { GREEN };
        canvas.disc(self.bail(), CHECK_RADIUS, colour.faded(0.5));
        canvas.line(self.bird, self.bail(), colour);
        canvas.disc(self.bird, RADIUS, GOLD);
    }
}

fn main() {
    run::<Skater>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_scrape_the_point_is_safe_and_far_behind() {
        for (remembers, overlap, jump) in [(false, 0.15, 0.0), (true, 0.0, 2.34)] {
            let mut skater = Skater { remembers, ..Skater::default() };
            for _ in 0..40 {
                skater.bird = stepped(skater.bird, Vec2::ONE.normalize() * STRIDE);
                skater.update_safe_point();
            }
            assert!(skater.bird.abs_diff_eq(vec2(0.7, 1.328), 0.001), "{}", skater.bird);
            assert!(skater.safe_point.abs_diff_eq(vec2(0.495, -1.005), 0.001));
            assert!((skater.overlap() - overlap).abs() < 0.001);
            assert!((skater.bail().distance(skater.bird) - jump).abs() < 0.005);
        }
    }
}
