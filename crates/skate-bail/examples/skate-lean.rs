//! Seen from above: the bird is wider than its board, so it leans away from the wall at x = 0.

use oddmoves_sketch::*;

/// The board's ball, and the sphere that holds the bird, in metres.
const RADIUS: f32 = 0.3;
const CHECK_RADIUS: f32 = 0.45;
/// The bird starts to lean when a wall is this near its middle, in metres.
const NOTICE: f32 = CHECK_RADIUS + 0.3;
/// How far it can lean along the board, in metres. More would take it off its feet.
const REACH_ALONG: f32 = 0.08;
/// The share of the way to its goal that it leans in a tick. That halves the gap every 0.03 s.
const EASE: f32 = 0.32;

struct Skater {
    board: Vec2,
    /// Degrees anticlockwise from the right, where the wall is.
    heading: f32,
    lean: Vec2,
    reach_aside: f32,
    leans: bool,
}

impl Default for Skater {
    fn default() -> Self {
        let board = vec2(-RADIUS, 0.0);
        Self { board, heading: 90.0, lean: Vec2::ZERO, reach_aside: 0.26, leans: false }
    }
}

impl Skater {
    fn forward(&self) -> Vec2 {
        Vec2::from_angle(self.heading.to_radians())
    }

    // region: lean
    fn lean(&mut self) {
        let (normal, distance) = (Vec2::NEG_X, -self.board.x);
        let away = normal * (NOTICE - distance).max(0.0) * f32::from(self.leans);
        let (forward, left) = (self.forward(), self.forward().perp());
        let aside = away.dot(left).clamp(-self.reach_aside, self.reach_aside);
        let along = away.dot(forward).clamp(-REACH_ALONG, REACH_ALONG);
        self.lean = self.lean.lerp(left * aside + forward * along, EASE);
    }
    // endregion

    fn bird(&self) -> Vec2 {
        self.board + self.lean
    }
}

impl Sketch for Skater {
    const ABOUT: &str = "Drag the board up to the wall, and turn it. Red is a bird in the wall.";
    const WIDTH: f32 = 3.6;
    const CORNER: Vec2 = vec2(-2.8, -1.2);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Lean", &mut self.leans);
        panel.slider("Heading", &mut self.heading, 0.0..=180.0);
        panel.slider("Reach aside", &mut self.reach_aside, 0.0..=0.5);
        panel.reading("Board from wall", &format!("{:.2} m", -self.board.x));
        panel.reading("Bird from wall", &format!("{:.2} m", -self.bird().x));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.board = pointer.at.with_x(pointer.at.x.min(-RADIUS));
        }
        self.lean();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(vec2(0.0, -1.2), vec2(0.8, 1.2), FAINT);
        canvas.line(vec2(-NOTICE, -1.2), vec2(-NOTICE, 1.2), FAINT);
        canvas.label(vec2(-NOTICE, 1.05), "leaning starts", INK);
        let deck = [(0.3, 0.0), (0.2, 0.1), (-0.27, 0.1), (-0.27, -0.1), (0.2, -0.1)];
        canvas.polygon(&deck.map(|at| self.board + self.forward().rotate(at.into())), GOLD);
        canvas.ring(self.board, RADIUS, GOLD);
        let colour = if -self.bird().x < CHECK_RADIUS { RED } else { GREEN };
        canvas.disc(self.bird(), CHECK_RADIUS, colour.faded(0.3));
        canvas.line(self.board, self.bird(), INK);
        canvas.disc(self.bird(), 0.04, colour);
    }
}

fn main() {
    run::<Skater>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaning_clears_a_wall_beside_but_not_one_ahead() {
        let cases = [(90.0, 1, 0.383), (90.0, 3, 0.478), (90.0, 60, 0.56), (0.0, 60, 0.38)];
        for (heading, ticks, distance) in cases {
            let mut skater = Skater { heading, leans: true, ..Skater::default() };
            (0..ticks).for_each(|_| skater.lean());
            assert!((skater.bird().x + distance).abs() < 0.001, "{}", skater.bird());
        }
    }
}
