//! Each bone carries two balls on sprung sliders. Rock presses them in, and room lets them out.

use std::f32::consts::FRAC_PI_2;

use oddmoves_sketch::*;

const BONES: usize = 12;
/// In metres: from bone to bone, half of the body's width at rest, and each ball's radius.
const BONE_SPACING: f32 = 0.6;
const RESTING: f32 = 1.6;
const PART_RADIUS: f32 = 0.34;
/// How far past its rest a part may spring, in metres.
const OVERSHOOT: f32 = 0.5;
/// In N/m, and the most that a slider may push, in N. A part weighs 1 kg.
const STIFFNESS: f32 = 80.0;
const STRONGEST: f32 = 70.0;
/// In m/s.
const SWIM_SPEED: f32 = 6.5;
/// The corner of the crack: it is twice this long and wide, in metres.
const MOUTH: Vec2 = vec2(3.0, 0.5);

#[derive(Clone, Copy, Default)]
struct Part {
    travel: f32,
    speed: f32,
}

struct Beast {
    head: f32,
    /// The left and right parts of each bone.
    ribs: [[Part; 2]; BONES],
    rake: f32,
    damping: f32,
    is_pressed_by_rock: bool,
}

impl Default for Beast {
    fn default() -> Self {
        let ribs = Default::default();
        Self { head: -10.0, ribs, rake: 0.65, damping: 7.0, is_pressed_by_rock: true }
    }
}

fn clearance(at: Vec2) -> f32 {
    let outside = vec2(at.x.abs() - MOUTH.x, MOUTH.y - at.y.abs());
    outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0)
}

/// How far a part can go along a unit vector before it meets rock, up to `reach`.
fn room(from: Vec2, direction: Vec2, reach: f32) -> f32 {
    let (mut free, mut trying) = (0.0, 0.0_f32);
    while free < reach {
        let spare = clearance(from + direction * trying) - PART_RADIUS;
        if spare < 0.0 {
            break;
        }
        (free, trying) = (trying, (trying + (spare * 0.7).max(0.04)).min(reach));
    }
    free
}

impl Beast {
    // region: slide
    /// Where a slider starts, and the unit vector along it.
    fn slider(&self, bone: usize, side: usize) -> (Vec2, Vec2) {
        let root = vec2(self.head - (bone + 1) as f32 * BONE_SPACING, 0.0);
        (root, Vec2::from_angle([1.0, -1.0][side] * (FRAC_PI_2 - self.rake)))
    }

    fn slide(&mut self, bone: usize, side: usize) {
        let (root, axis) = self.slider(bone, side);
        let rest = (RESTING - PART_RADIUS) / axis.y.abs();
        let part = &mut self.ribs[bone][side];
        let force = STIFFNESS * (rest - part.travel) - self.damping * part.speed;
        part.speed += force.clamp(-STRONGEST, STRONGEST) * DT;
        let wanted = part.travel + part.speed * DT;
        part.travel = wanted.clamp(0.0, rest + OVERSHOOT);
        if self.is_pressed_by_rock {
            part.travel = room(root, axis, part.travel);
        }
        if part.travel != wanted {
            part.speed = 0.0;
        }
    }
    // endregion

    fn place(&self, bone: usize, side: usize) -> Vec2 {
        let (root, axis) = self.slider(bone, side);
        root + axis * self.ribs[bone][side].travel
    }

    /// How far the body stands out from a bone, on its left.
    fn flank(&self, bone: usize) -> f32 {
        self.place(bone, 0).y + PART_RADIUS
    }
}

fn parts() -> impl Iterator<Item = (usize, usize)> {
    (0..BONES).flat_map(|bone| [(bone, 0), (bone, 1)])
}

impl Sketch for Beast {
    const ABOUT: &str = "Press to lead the beast to and fro through the crack, or let it swim.";
    const WIDTH: f32 = 20.0;
    const CORNER: Vec2 = vec2(-10.0, -6.67);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Rock presses", &mut self.is_pressed_by_rock);
        panel.slider("Rake", &mut self.rake, 0.0..=1.0);
        panel.slider("Damping", &mut self.damping, 0.0..=30.0);
        panel.reading("Width at the neck", &format!("{:.2} m", self.flank(0) * 2.0));
    }

    fn step(&mut self, pointer: Pointer) {
        let wish = if pointer.is_down { pointer.at.x - self.head } else { f32::MAX };
        self.head += wish.clamp(-SWIM_SPEED * DT, SWIM_SPEED * DT);
        if self.head > 18.0 {
            self.head = -10.0;
        }
        parts().for_each(|(bone, side)| self.slide(bone, side));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(MOUTH, vec2(-MOUTH.x, 7.0), FAINT);
        canvas.rectangle(-MOUTH, vec2(MOUTH.x, -7.0), FAINT);
        for (bone, side) in parts() {
            let at = self.place(bone, side);
            let colour = if clearance(at) < PART_RADIUS - 0.01 { RED } else { BLUE };
            canvas.line(self.slider(bone, side).0, at, INK);
            canvas.disc(at, PART_RADIUS, colour.faded(0.6));
        }
        canvas.disc(vec2(self.head, 0.0), 0.36, GOLD);
    }
}

fn main() {
    run::<Beast>();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first bone's flank after each of 240 ticks.
    fn flanks(mut beast: Beast) -> Vec<f32> {
        let tick = |_| {
            beast.step(Pointer::default());
            beast.flank(0)
        };
        (0..240).map(tick).collect()
    }

    fn largest_drop(flanks: &[f32]) -> f32 {
        flanks.windows(2).map(|pair| pair[0] - pair[1]).fold(0.0, f32::max)
    }

    #[test]
    fn it_fits_the_crack_and_blooms_beyond() {
        let flanks = flanks(Beast::default());
        let widest = flanks[120..].iter().copied().fold(0.0, f32::max);
        let found = vec3(flanks[99], widest, flanks[239]);
        assert!(found.abs_diff_eq(vec3(0.48, 1.87, 1.6), 0.005), "{found}");
    }

    #[test]
    fn a_raked_slider_folds_gradually() {
        let drop = |rake| largest_drop(&flanks(Beast { rake, ..Beast::default() }));
        let found = vec2(drop(0.0), drop(0.65));
        assert!(found.abs_diff_eq(vec2(1.03, 0.16), 0.005), "{found}");
    }
}
