//! Seen from the side: a ball rolls where a skater cannot stand, so a second point trails it.

use oddmoves_sketch::*;

/// In metres: the tucked bird, the room that a board needs, and the room that a standing bird does.
const BALL_RADIUS: f32 = 0.36;
const BOARD_ROOM: f32 = 0.28;
const CHECK_RADIUS: f32 = 0.45;
/// From the board's middle up to the bird's.
const BIRD: Vec2 = vec2(0.0, 0.45);
/// If there is no room where the ball lies, it is tried these many metres to each side.
const RINGS: [f32; 6] = [0.05, 0.095, 0.2, 0.5, 1.0, 1.6];
/// Metres in a tick, which is 6 m/s.
const STRIDE: f32 = 0.1;
/// The floor, a dresser and the wall behind it, by opposite corners.
const BOXES: [[Vec2; 2]; 3] = [
    [vec2(-9.0, -1.0), vec2(9.0, 0.0)],
    [vec2(0.0, 0.9), vec2(4.0, 4.0)],
    [vec2(4.8, 0.0), vec2(9.0, 9.0)],
];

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

/// Whether a wall lies between two places.
fn is_hidden(from: Vec2, to: Vec2) -> bool {
    let parts = |[a, b]: [Vec2; 2], [p, q]: [Vec2; 2]| {
        (b - a).perp_dot(p - a) * (b - a).perp_dot(q - a) < 0.0
    };
    walls().any(|wall| parts(wall, [from, to]) && parts([from, to], wall))
}

/// Moves a ball by one short step, unless it would be wedged there.
fn stepped(from: Vec2, step: Vec2) -> Vec2 {
    let mut at = from + step;
    for _ in 0..6 {
        let (normal, distance) = (at - nearest(at)).normalize_and_length();
        if distance >= BALL_RADIUS - 0.002 {
            return at;
        }
        at += normal * (BALL_RADIUS - distance);
    }
    from
}

struct Ball {
    centre: Vec2,
    remount_point: Vec2,
    rings: u32,
    is_careful: bool,
}

impl Default for Ball {
    fn default() -> Self {
        let centre = vec2(-1.0, BALL_RADIUS);
        Self { centre, remount_point: centre, rings: 6, is_careful: true }
    }
}

// region: remount
fn fits(board: Vec2) -> bool {
    let is_clear = |at: Vec2, radius: f32| at.distance(nearest(at)) >= radius;
    is_clear(board, BOARD_ROOM) && is_clear(board + BIRD, CHECK_RADIUS)
}

impl Ball {
    fn update_remount_point(&mut self) {
        let offsets = RINGS[..self.rings as usize].iter().flat_map(|ring| [*ring, -ring]);
        let mut candidates = [0.0].into_iter().chain(offsets).map(|x| self.centre + Vec2::X * x);
        if let Some(spot) = candidates.find(|at| fits(*at) && !is_hidden(self.centre, *at)) {
            self.remount_point = spot;
        }
    }

    /// Where to stand up, or `None` if going there would cross a wall.
    fn spot_to_stand_at(&self) -> Option<Vec2> {
        let spot = if self.is_careful { self.remount_point } else { self.centre };
        (!is_hidden(self.centre, spot)).then_some(spot)
    }
}
// endregion

impl Sketch for Ball {
    const ABOUT: &str =
        "Press to lead the ball under the dresser and up behind. Rings show a remount.";
    const WIDTH: f32 = 9.0;
    const CORNER: Vec2 = vec2(-3.5, -0.5);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Safe remount", &mut self.is_careful);
        panel.count("Rings", &mut self.rings, 0..=6);
        let jump = self.spot_to_stand_at().map(|at| format!("{:.2} m", at.distance(self.centre)));
        panel.reading("Jump", jump.as_deref().unwrap_or("refused"));
    }

    fn step(&mut self, pointer: Pointer) {
        let wish = if pointer.is_down { pointer.at - self.centre } else { Vec2::NEG_Y };
        self.centre = stepped(self.centre, wish.clamp_length_max(STRIDE));
        self.update_remount_point();
    }

    fn draw(&self, canvas: &mut Canvas) {
        BOXES.into_iter().for_each(|[low, high]| canvas.rectangle(low, high, FAINT));
        canvas.disc(self.centre, BALL_RADIUS, GOLD);
        let spot = self.spot_to_stand_at();
        let board = spot.unwrap_or(self.remount_point);
        let colour = if spot.is_some_and(fits) { GREEN } else { RED };
        canvas.line(self.centre, board, colour);
        canvas.ring(board, BOARD_ROOM, colour);
        canvas.ring(board + BIRD, CHECK_RADIUS, colour);
    }
}

fn main() {
    run::<Ball>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_point_waits_outside_and_is_refused_from_round_the_corner() {
        let mut ball = Ball::default();
        let roll = |ball: &mut Ball, way: Vec2, ticks| {
            for _ in 0..ticks {
                ball.centre = stepped(ball.centre, way * STRIDE);
                ball.update_remount_point();
            }
        };
        roll(&mut ball, Vec2::X, 20);
        assert!(!fits(ball.centre) && (ball.remount_point.x + 0.6).abs() < 0.001);
        roll(&mut ball, Vec2::X, 34);
        assert!(ball.spot_to_stand_at().unwrap().abs_diff_eq(vec2(-0.5, 0.36), 0.001));
        roll(&mut ball, Vec2::Y, 20);
        assert!(ball.centre.abs_diff_eq(vec2(4.4, 2.36), 0.001));
        assert_eq!(ball.spot_to_stand_at(), None);
    }
}
