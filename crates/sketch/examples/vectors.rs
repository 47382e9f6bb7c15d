//! One vector split into a part along another and a part across it, by the dot product.

use oddmoves_sketch::*;

struct Split {
    /// The tips of a velocity and of a surface's normal.
    tips: [Vec2; 2],
    normalises: bool,
    held: Option<usize>,
}

impl Default for Split {
    fn default() -> Self {
        Self { tips: [vec2(4.0, -3.0), vec2(0.0, 2.0)], normalises: true, held: None }
    }
}

impl Split {
    // region: split
    /// The parts of the velocity that go into the surface and along it.
    fn parts(&self) -> (Vec2, Vec2) {
        let [velocity, out] = self.tips;
        let normal = if self.normalises { out.normalize_or_zero() } else { out };
        let into = normal * velocity.dot(normal);
        (into, velocity - into)
    }
    // endregion
}

impl Sketch for Split {
    const ABOUT: &str = "Drag either gold tip. The green part is what is left to slide with.";
    const WIDTH: f32 = 15.0;
    const CORNER: Vec2 = vec2(-7.5, -5.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Length of 1", &mut self.normalises);
        let [velocity, out] = self.tips;
        panel.reading("v · n", &format!("{:.2}", velocity.dot(out.normalize_or_zero())));
    }

    fn step(&mut self, pointer: Pointer) {
        self.held = pointer.holds(self.held, &self.tips);
        if let Some(held) = self.held {
            self.tips[held] = pointer.at;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let ([velocity, out], (into, along)) = (self.tips, self.parts());
        let (edge, depth) = (out.normalize_or_zero().perp() * 20.0, out.normalize_or_zero() * 20.0);
        canvas.polygon(&[edge, -edge, -edge - depth, edge - depth], FAINT.faded(0.4));
        canvas.path(&[into, velocity, along], FAINT);
        let arrows =
            [(velocity, "v", BLUE), (out, "n", INK), (into, "into", RED), (along, "along", GREEN)];
        self.tips.iter().for_each(|tip| canvas.disc(*tip, 0.25, GOLD));
        for (vector, name, colour) in arrows {
            canvas.arrow(Vec2::ZERO, vector, colour);
            canvas.label(vector + vector.normalize_or_zero() * 0.7, name, colour);
        }
    }
}

fn main() {
    run::<Split>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_split_is_right_only_with_a_normal_of_length_1() {
        assert_eq!(Split::default().parts(), (vec2(0.0, -3.0), vec2(4.0, 0.0)));
        assert_eq!(Split { normalises: false, ..Split::default() }.parts().1, vec2(4.0, 9.0));
    }
}
