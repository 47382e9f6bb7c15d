//! The head leaves records by distance moved, and each bone sits between two of them.

use std::collections::VecDeque;

use oddmoves_sketch::*;

const BONES: usize = 20;
/// Metres of path from one bone to the next.
const BONE_SPACING: f32 = 0.6;
/// Metres of path that are kept: the body, and some to spare.
const KEPT: f32 = 16.0;
/// The radius of the circle that the head swims when left alone, in metres.
const LAP: f32 = 3.5;

struct Trail {
    head: Vec2,
    /// Newest first: how far behind the head each is, along the path, and its place.
    records: VecDeque<(f32, Vec2)>,
    spacing: f32,
    speed: f32,
    records_each_tick: bool,
    blends: bool,
}

impl Default for Trail {
    fn default() -> Self {
        Self {
            head: Vec2::ZERO,
            records: [(0.0, Vec2::ZERO)].into(),
            spacing: 0.16,
            speed: 3.0,
            records_each_tick: false,
            blends: true,
        }
    }
}

impl Trail {
    // region: extend
    fn extend(&mut self, to: Vec2) {
        let before = std::mem::replace(&mut self.head, to);
        let moved = if self.records_each_tick { self.spacing } else { before.distance(to) };
        if moved == 0.0 {
            return;
        }
        self.records.iter_mut().for_each(|(behind, _)| *behind += moved);
        while self.records[0].0 >= self.spacing {
            let behind = (self.records[0].0 - self.spacing).min(moved);
            self.records.push_front((behind, to.lerp(before, behind / moved)));
        }
        let needed = self.records.partition_point(|(behind, _)| *behind < KEPT);
        self.records.truncate(needed + 1);
    }
    // endregion

    // region: sample
    /// Where the head was, `distance` metres ago.
    fn sample(&self, distance: f32) -> Vec2 {
        let index = self.records.partition_point(|(behind, _)| *behind < distance);
        let (near, newer) = if index == 0 { (0.0, self.head) } else { self.records[index - 1] };
        let Some(&(far, older)) = self.records.get(index) else { return newer };
        let share = (distance - near) / (far - near).max(1e-6);
        newer.lerp(older, if self.blends { share } else { share.round() })
    }
    // endregion

    fn spine(&self) -> [Vec2; BONES + 1] {
        std::array::from_fn(|bone| self.sample(bone as f32 * BONE_SPACING))
    }

    fn length(&self) -> f32 {
        self.spine().windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }
}

impl Sketch for Trail {
    const ABOUT: &str = "Press to lead the head, and hold still. The black dots are its records.";
    const WIDTH: f32 = 15.0;
    const CORNER: Vec2 = vec2(-7.5, -5.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Speed", &mut self.speed, 0.0..=13.5);
        panel.slider("Record spacing", &mut self.spacing, 0.05..=3.0);
        panel.switch("Record each tick", &mut self.records_each_tick);
        panel.switch("Blend", &mut self.blends);
        panel.reading("Length", &format!("{:.1} m", self.length()));
        panel.reading("Records", &self.records.len().to_string());
    }

    fn step(&mut self, pointer: Pointer) {
        let on_lap = Vec2::from_angle(self.head.to_angle() + 0.3) * LAP;
        let target = if pointer.is_down { pointer.at } else { on_lap };
        self.extend(self.head.move_towards(target, self.speed * DT));
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (number, bone) in self.spine().into_iter().enumerate() {
            canvas.disc(bone, 0.6 - number as f32 * 0.018, BLUE.faded(0.35));
        }
        self.records.iter().for_each(|(_, at)| canvas.disc(*at, 0.04, INK));
        canvas.disc(self.head, 0.36, GOLD);
    }
}

fn main() {
    run::<Trail>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn swum(mut trail: Trail) -> Trail {
        (0..400).for_each(|_| trail.extend(trail.head + Vec2::X * trail.speed * DT));
        trail
    }

    #[test]
    fn the_worked_move_leaves_two_records_and_the_worked_sample_falls_between_them() {
        let mut trail = Trail::default();
        [0.1, 0.35].into_iter().for_each(|x| trail.extend(Vec2::X * x));
        let found: Vec<Vec2> = trail.records.iter().map(|it| vec2(it.0, it.1.x)).collect();
        let expected = [vec2(0.03, 0.32), vec2(0.19, 0.16), vec2(0.35, 0.0)];
        assert_eq!(found.len(), 3);
        assert!(found.iter().zip(expected).all(|(one, other)| one.abs_diff_eq(other, 1e-5)));
        assert!((trail.sample(0.15).x - 0.2).abs() < 1e-5);
    }

    #[test]
    fn length_depends_on_speed_only_when_it_records_each_tick() {
        for (speed, records_each_tick, length) in
            [(3.0, false, 12.0), (13.5, false, 12.0), (3.0, true, 3.75), (13.5, true, 16.875)]
        {
            let trail = swum(Trail { speed, records_each_tick, ..Trail::default() });
            assert!((trail.length() - length).abs() < 0.01, "{}", trail.length());
        }
    }

    #[test]
    fn without_blending_the_tail_is_out_of_step_by_110_mm() {
        for (blends, judder) in [(true, 0.0), (false, 0.11)] {
            let mut trail = swum(Trail { blends, ..Trail::default() });
            let out_of_step = |_| {
                let before = trail.sample(12.0);
                trail.extend(trail.head + Vec2::X * 0.05);
                (trail.sample(12.0).distance(before) - 0.05).abs()
            };
            assert!(((0..60).map(out_of_step).fold(0.0, f32::max) - judder).abs() < 0.001);
        }
    }
}
