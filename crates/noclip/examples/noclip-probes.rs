//! Which way is out? Test points all round, and average the directions of those that are free.

#![allow(clippy::disallowed_methods, reason = "a sketch has no replays to keep exact")]

use std::f32::consts::TAU;

use oddmoves_sketch::*;

const PROBES: usize = 2048;
/// The distance to the furthest probes, in metres.
const REACH: f32 = 96.0;
/// A tower's top right corner, in metres. It stands on the origin, and has no end in z.
const TOWER: Vec2 = vec2(20.0, 60.0);

fn is_solid(at: Vec2) -> bool {
    at.y < 0.0 || (at.x.abs() < TOWER.x && at.y < TOWER.y)
}

// region: pattern
/// Each probe's direction, and its rank in distance from 0 to 1.
fn pattern() -> Vec<(Vec3, f32)> {
    let pair = |index: usize| {
        let [height, turn, rank] = [0.819_172_5, 0.671_043_6, 0.549_700_5]
            .map(|step: f64| (0.5 + step * index as f64).fract() as f32);
        let level = Vec2::from_angle(turn * TAU) * (1.0 - height * height).sqrt();
        let direction = vec3(level.x, height, level.y);
        [(direction, rank), (-direction, rank)]
    };
    (0..PROBES / 2).flat_map(pair).collect()
}
// endregion

struct Probes {
    at: Vec2,
    pattern: Vec<(Vec3, f32)>,
    reach: f32,
    is_clustered: bool,
    takes_nearest_face: bool,
}

impl Default for Probes {
    fn default() -> Self {
        let (at, pattern) = (vec2(15.0, 30.0), pattern());
        Self { at, pattern, reach: REACH, is_clustered: true, takes_nearest_face: false }
    }
}

impl Probes {
    // region: place
    /// The world has no end in z, so only a probe's x and y matter.
    fn place(&self, (direction, rank): (Vec3, f32)) -> Vec2 {
        let distance =
            if self.is_clustered { self.reach.powf(rank) } else { self.reach * rank.cbrt() };
        self.at + direction.truncate() * distance
    }
    // endregion

    // region: average
    fn average(&self) -> Vec2 {
        let free = self.pattern.iter().filter(|probe| !is_solid(self.place(**probe)));
        free.map(|(direction, _)| direction.truncate()).sum::<Vec2>() / PROBES as f32
    }
    // endregion

    /// As long as the average is at a flat surface, for want of anything better.
    fn toward_nearest_face(&self) -> Vec2 {
        let (x, y) = (self.at.x.abs(), self.at.y);
        let outside = vec2(x.max(TOWER.x) * self.at.x.signum(), y.max(0.0));
        let faces = [outside - self.at, Vec2::Y * (TOWER.y - y)];
        let nearest = if faces[0].length() < faces[1].length() { faces[0] } else { faces[1] };
        nearest.normalize_or_zero() * 0.25 * f32::from(is_solid(self.at))
    }

    fn way_out(&self) -> Vec2 {
        if self.takes_nearest_face { self.toward_nearest_face() } else { self.average() }
    }
}

impl Sketch for Probes {
    const ABOUT: &str = "Drag the dot through the tower and the ground. Green probes are free.";
    const WIDTH: f32 = 180.0;
    const CORNER: Vec2 = vec2(-90.0, -35.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Nearest face", &mut self.takes_nearest_face);
        panel.switch("Crowd the probes", &mut self.is_clustered);
        panel.slider("Reach", &mut self.reach, 4.0..=200.0);
        panel.reading("Way out", &format!("{:.3}", self.way_out()));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.at = pointer.at;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(Self::CORNER, vec2(90.0, 0.0), FAINT);
        canvas.rectangle(vec2(-TOWER.x, 0.0), TOWER, FAINT);
        for at in self.pattern.iter().map(|probe| self.place(*probe)) {
            canvas.disc(at, 0.4, if is_solid(at) { INK.faded(0.2) } else { GREEN });
        }
        canvas.arrow(self.at, self.way_out() * 180.0, RED);
        canvas.disc(self.at, 1.5, GOLD);
    }
}

fn main() {
    run::<Probes>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn average(x: f32, y: f32, is_clustered: bool) -> Vec2 {
        Probes { at: vec2(x, y), is_clustered, ..Probes::default() }.average()
    }

    #[test]
    fn open_air_is_nothing_and_a_flat_surface_is_a_quarter() {
        assert!(average(500.0, 200.0, true).length() < 1e-6);
        assert!(average(500.0, 0.0, true).abs_diff_eq(Vec2::Y / 4.0, 0.001));
        assert!(pattern()[0].0.abs_diff_eq(vec3(-0.866, 0.5, 0.0), 0.001));
    }

    #[test]
    fn the_table_of_averages_is_true() {
        let rows = [
            (500.0, -1.0, vec2(0.001, 0.25), vec2(-0.001, 0.223)),
            (500.0, -7.0, vec2(0.001, 0.246), vec2(0.001, 0.117)),
            (500.0, -22.0, vec2(0.001, 0.217), vec2(0.0, 0.056)),
            (19.0, 30.0, vec2(0.046, 0.194), vec2(0.186, 0.038)),
            (0.0, 30.0, vec2(-0.001, 0.194), vec2(-0.001, 0.04)),
        ];
        for (x, y, even, crowded) in rows {
            assert!(average(x, y, false).abs_diff_eq(even, 0.001), "{x}, {y}");
            assert!(average(x, y, true).abs_diff_eq(crowded, 0.001), "{x}, {y}");
        }
    }
}
