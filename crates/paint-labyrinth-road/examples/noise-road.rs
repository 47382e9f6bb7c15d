//! A road seen from above, stepped out by reading noise as a compass heading.

#![allow(clippy::disallowed_methods, reason = "no replay depends on a last digit here")]

use oddmoves_sketch::*;

/// Metres from one node to the next.
const STEP: f32 = 2.0;
const NODES: usize = 400;
/// Metres over which the heading closes on the one that the noise asks for.
const CATCH_UP: f32 = 16.0;
/// The radius of the tightest bend that is allowed, in metres.
const TIGHTEST: f32 = 30.0;

// region: noise
/// A number from -1 to 1 that looks random, and is always the same for the same post.
fn slope(post: u32) -> f32 {
    let mut bits = (post + 1).wrapping_mul(2_654_435_761);
    bits = (bits ^ bits >> 15).wrapping_mul(2_246_822_519);
    (f64::from(bits) / 2_147_483_648.0 - 1.0) as f32
}

fn noise(x: f32) -> f32 {
    let (post, t) = (x as u32, x.fract());
    let (from_left, from_right) = (slope(post) * t, slope(post + 1) * (t - 1.0));
    from_left + (from_right - from_left) * t * t * (3.0 - 2.0 * t)
}
// endregion

struct Road {
    /// Posts of the noise in a kilometre.
    frequency: f32,
    /// In degrees.
    swing: f32,
    /// Where the noise is first read.
    phase: f32,
    is_smooth: bool,
    is_capped: bool,
}

impl Default for Road {
    fn default() -> Self {
        Self { frequency: 10.0, swing: 150.0, phase: 0.0, is_smooth: true, is_capped: true }
    }
}

impl Road {
    // region: nodes
    /// Each node's place, and the radians that the road turns in a metre there.
    fn nodes(&self) -> Vec<(Vec2, f32)> {
        let (mut place, mut heading, mut curvature) = (Vec2::ZERO, 0.0, 0.0);
        let node = |index: usize| {
            place += Vec2::from_angle(heading) * STEP;
            let phase = self.phase + index as f32 * STEP * self.frequency / 1000.0;
            let value = if self.is_smooth { noise(phase) } else { slope(index as u32) / 2.0 };
            let asked = self.swing.to_radians() * (2.0 * value).tanh();
            if self.is_capped {
                let wanted = ((asked - heading) / CATCH_UP).clamp(-1.0 / TIGHTEST, 1.0 / TIGHTEST);
                curvature += (wanted - curvature) * 0.25;
            } else {
                curvature = (asked - heading) / STEP;
            }
            heading += curvature * STEP;
            (place, curvature)
        };
        (1..=NODES).map(node).collect()
    }
    // endregion

    fn least_radius(&self) -> f32 {
        self.nodes().iter().map(|(_, curvature)| 1.0 / curvature.abs()).fold(9999.0, f32::min)
    }
}

impl Sketch for Road {
    const ABOUT: &str = "Drag sideways to read another part of the noise. Red bends are too tight.";
    const WIDTH: f32 = 810.0;
    const CORNER: Vec2 = vec2(-20.0, -320.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Smooth noise", &mut self.is_smooth);
        panel.switch("Cap the bends", &mut self.is_capped);
        panel.slider("Frequency", &mut self.frequency, 1.0..=20.0);
        panel.slider("Swing", &mut self.swing, 0.0..=360.0);
        panel.reading("Tightest", &format!("{:.1} m", self.least_radius()));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.phase = pointer.at.x.max(0.0) / 100.0;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (place, curvature) in self.nodes() {
            canvas.disc(place, 6.0, if curvature.abs() * TIGHTEST > 1.001 { RED } else { BLUE });
        }
        let posts = self.frequency * STEP * NODES as f32 / 1000.0;
        let plot = |x: f32| vec2(x * 770.0, noise(self.phase + x * posts) * 100.0 - 260.0);
        canvas.line(vec2(0.0, -260.0), vec2(770.0, -260.0), FAINT);
        canvas.path(&(0..=200).map(|x| plot(x as f32 / 200.0)).collect::<Vec<_>>(), GREEN);
        canvas.label(vec2(60.0, -305.0), "the noise", GREEN);
    }
}

fn main() {
    run::<Road>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_noise_is_as_worked() {
        let found = vec3(slope(0), slope(1), noise(0.5));
        assert!(found.abs_diff_eq(vec3(-0.273, 0.664, -0.234), 0.001), "{found}");
    }

    #[test]
    fn the_cap_keeps_every_bend_wide_enough() {
        let (capped, loose) = (Road::default(), Road { is_capped: false, ..Road::default() });
        let found = vec2(loose.least_radius(), capped.least_radius());
        let end = capped.nodes()[NODES - 1].0;
        assert!(found.abs_diff_eq(vec2(17.8, 30.0), 0.05), "{found}");
        assert!(end.abs_diff_eq(vec2(574.0, -56.0), 0.5), "{end}");
    }
}
