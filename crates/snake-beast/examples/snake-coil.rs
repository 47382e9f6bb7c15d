//! Does the body lie round the fireflies? Stand among them, and add up how far you turn to follow it.

use std::f32::consts::{PI, TAU};

use oddmoves_sketch::*;

/// Metres from one bone to the next.
const BONE_SPACING: f32 = 0.6;
/// This share of a turn closes a coil. The face and the fur fill the rest.
const CLOSED: f32 = 0.75;
/// A spine nearer than this, in metres, lies on the fireflies and not round them.
const HOLLOW: f32 = 1.0;

struct Coil {
    /// From the head back. The fireflies are at the origin.
    spine: Vec<Vec2>,
    bones: u32,
    counts_both_ways: bool,
}

/// A head and twenty bones, most of the way round a circle.
fn curl() -> Vec<Vec2> {
    (0..=20).map(|bone| Vec2::from_angle(bone as f32 * 0.25) * 2.4).collect()
}

/// The same, but turning back on itself at the tenth bone.
fn hairpin() -> Vec<Vec2> {
    let out = (0..=10).map(|bone| Vec2::from_angle(bone as f32 * 0.25) * 2.0);
    out.chain((0..10).rev().map(|bone| Vec2::from_angle(bone as f32 * 0.25) * 2.7)).collect()
}

impl Default for Coil {
    fn default() -> Self {
        Self { spine: curl(), bones: 20, counts_both_ways: false }
    }
}

// region: turns
/// The same angle, between -π and π.
fn wrap_angle(radians: f32) -> f32 {
    (radians + PI).rem_euclid(TAU) - PI
}

impl Coil {
    fn turns(&self) -> f32 {
        let mut bearing = self.spine[0].to_angle();
        let (mut swept, mut most) = (0.0_f32, 0.0_f32);
        for bone in self.spine[1..].iter().take_while(|bone| bone.length() > HOLLOW) {
            let turn = wrap_angle(bone.to_angle() - bearing);
            swept += if self.counts_both_ways { turn.abs() } else { turn };
            bearing = bone.to_angle();
            most = most.max(swept.abs());
        }
        most / TAU
    }
}
// endregion

impl Sketch for Coil {
    const ABOUT: &str = "Press to lead the head round the fireflies. They turn green when caught.";
    const WIDTH: f32 = 15.0;
    const CORNER: Vec2 = vec2(-7.5, -5.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Count both ways", &mut self.counts_both_ways);
        panel.count("Bones", &mut self.bones, 20..=60);
        if panel.button("Lay a hairpin") {
            self.spine = hairpin();
        }
        panel.reading("Turns", &format!("{:.2}", self.turns()));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down && pointer.at.distance(self.spine[0]) >= BONE_SPACING {
            self.spine.insert(0, self.spine[0].move_towards(pointer.at, BONE_SPACING));
        }
        self.spine.truncate(self.bones as usize + 1);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let colour = if self.turns() >= CLOSED { GREEN } else { INK };
        for bone in &self.spine {
            canvas.line(Vec2::ZERO, *bone, colour.faded(0.15));
            canvas.disc(*bone, 0.25, BLUE);
        }
        canvas.ring(Vec2::ZERO, HOLLOW, FAINT);
        for fly in (0..9).map(|fly| fly as f32) {
            canvas.disc(Vec2::from_angle(fly * 2.4) * (0.2 + fly * 0.06), 0.09, colour);
        }
        canvas.disc(self.spine[0], 0.36, GOLD);
    }
}

fn main() {
    run::<Coil>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hairpin_passes_for_a_coil_only_if_both_ways_count() {
        let cases = [(curl(), false, 0.796), (hairpin(), false, 0.398), (hairpin(), true, 0.796)];
        for (spine, counts_both_ways, turns) in cases {
            let coil = Coil { spine, counts_both_ways, ..Coil::default() };
            assert!((coil.turns() - turns).abs() < 0.001);
        }
    }
}
