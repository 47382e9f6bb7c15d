//! One large part of a body feels for rock with six rays, and shrinks to the room that they find.

use oddmoves_sketch::*;

/// Half of the body's width at rest, and the least that it shrinks to, in metres.
const RESTING: f32 = 1.6;
const SKULL_RADIUS: f32 = 0.36;
/// Radians from straight ahead. The slanted ones give warning of a crack.
const ANGLES: [f32; 6] = [1.57, 1.05, 0.65, -0.65, -1.05, -1.57];
/// The wall runs this far to each side of x = 0, in metres.
const HALF_WALL: f32 = 3.0;

struct Segment {
    at: Vec2,
    gap: f32,
    reach: f32,
    tests_only_the_tip: bool,
    has_slanted_rays: bool,
}

impl Default for Segment {
    fn default() -> Self {
        let at = vec2(-4.0, 0.0);
        Self { at, gap: 1.0, reach: 3.0, tests_only_the_tip: false, has_slanted_rays: true }
    }
}

impl Segment {
    // region: room
    /// How far a place is from rock. It is negative inside rock.
    fn clearance(&self, at: Vec2) -> f32 {
        let outside = vec2(at.x.abs() - HALF_WALL, self.gap / 2.0 - at.y.abs());
        outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0)
    }

    /// How far a ball can go along a unit vector before it meets rock, up to `reach`.
    fn room(&self, from: Vec2, direction: Vec2, reach: f32, radius: f32) -> f32 {
        let (mut free, mut trying) = (0.0, 0.0_f32);
        while free < reach {
            let spare = self.clearance(from + direction * trying) - radius;
            if spare < 0.0 {
                break;
            }
            free = trying;
            trying = (trying + (spare * 0.7).max(0.04)).min(reach);
        }
        free
    }
    // endregion

    fn free_along(&self, direction: Vec2) -> f32 {
        if self.tests_only_the_tip {
            return self.reach * f32::from(self.clearance(self.at + direction * self.reach) >= 0.0);
        }
        self.room(self.at, direction, self.reach, 0.0)
    }

    fn rays(&self) -> impl Iterator<Item = Vec2> {
        let is_used = |angle: &f32| self.has_slanted_rays || angle.abs() == ANGLES[0];
        ANGLES.into_iter().filter(is_used).map(Vec2::from_angle)
    }

    // region: feel
    fn half_width(&self) -> f32 {
        let mut half_width = RESTING;
        for direction in self.rays() {
            let free = self.free_along(direction);
            if free < self.reach {
                let sideways = free * direction.y.abs();
                half_width = half_width.min(sideways.max(SKULL_RADIUS));
            }
        }
        half_width
    }
    // endregion
}

impl Sketch for Segment {
    const ABOUT: &str =
        "Drag the part into the crack. It faces right. Red means that it is in rock.";
    const WIDTH: f32 = 12.0;
    const CORNER: Vec2 = vec2(-8.0, -4.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Gap", &mut self.gap, 0.8..=4.0);
        panel.slider("Reach", &mut self.reach, 0.5..=6.0);
        panel.switch("Test only the tip", &mut self.tests_only_the_tip);
        panel.switch("Slanted rays", &mut self.has_slanted_rays);
        panel.reading("Clearance", &format!("{:.2} m", self.clearance(self.at)));
        panel.reading("Half width", &format!("{:.2} m", self.half_width()));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.at = pointer.at;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for side in [1.0, -1.0] {
            let mouth = vec2(-HALF_WALL, side * self.gap / 2.0);
            canvas.rectangle(mouth, vec2(HALF_WALL, side * 4.0), FAINT);
        }
        let is_in_rock = self.half_width() > self.clearance(self.at) + 0.01;
        canvas.disc(self.at, self.half_width(), if is_in_rock { RED } else { BLUE }.faded(0.35));
        for direction in self.rays() {
            let tip = self.at + direction * self.free_along(direction);
            canvas.line(self.at, self.at + direction * self.reach, INK.faded(0.15));
            canvas.line(self.at, tip, GREEN);
            canvas.disc(tip, 0.07, GREEN);
        }
        canvas.disc(self.at, 0.15, GOLD);
    }
}

fn main() {
    run::<Segment>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_rays_stop_just_short_of_the_wall() {
        let segment = Segment::default();
        assert!((segment.clearance(segment.at) - 1.118).abs() < 0.001);
        assert!((segment.room(vec2(-4.0, 2.0), Vec2::X, 3.0, 0.0) - 0.973).abs() < 0.001);
        let free = segment.free_along(Vec2::from_angle(0.65));
        assert!((free - 1.255).abs() < 0.001, "{free}");
    }

    #[test]
    fn only_slanted_marching_rays_find_the_width_before_the_mouth() {
        let square = Segment { has_slanted_rays: false, ..Segment::default() };
        let tips = Segment { tests_only_the_tip: true, ..Segment::default() };
        assert_eq!((square.half_width(), tips.half_width()), (1.6, 0.36));
        assert!((Segment::default().half_width() - 0.76).abs() < 0.005);
    }
}
