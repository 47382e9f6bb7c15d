//! Seen from the side: paint needs a clear way through the air, and may take one step round a corner.

use oddmoves_sketch::*;

const TEXELS_PER_METRE: f32 = 6.0;
/// In metres: how far off the surface the paint starts, how far past a face's line it steps, and
/// how far short of a texel its ray stops.
const LIFT: f32 = 1.1;
const STEP_PAST: f32 = 0.15;
const SHORT: f32 = 0.22;
/// The ground from left to right, over a block and a thin wall.
const OUTLINE: [(f32, f32); 10] = [
    (-6.0, 0.0),
    (-4.0, 0.0),
    (-4.0, 1.0),
    (-1.5, 1.0),
    (-1.5, 0.0),
    (1.0, 0.0),
    (1.0, 3.0),
    (1.5, 3.0),
    (1.5, 0.0),
    (6.0, 0.0),
];
type Face = [Vec2; 2];

fn faces() -> impl Iterator<Item = Face> {
    OUTLINE.windows(2).map(|pair| [pair[0].into(), pair[1].into()])
}

fn normal([a, b]: Face) -> Vec2 {
    (b - a).perp().normalize()
}

fn texels([a, b]: Face) -> impl Iterator<Item = Vec2> {
    let count = (a.distance(b) * TEXELS_PER_METRE).round();
    (0..count as u32).map(move |texel| a.lerp(b, (texel as f32 + 0.5) / count))
}

struct Splat {
    at: Vec2,
    source: Vec2,
    radius: f32,
    needs_a_way: bool,
    steps_round: bool,
}

impl Default for Splat {
    fn default() -> Self {
        let source = Vec2::Y * LIFT;
        Self { at: Vec2::ZERO, source, radius: 3.2, needs_a_way: true, steps_round: true }
    }
}

// region: reach
fn is_clear(from: Vec2, to: Vec2) -> bool {
    let parts =
        |[a, b]: Face, [p, q]: Face| (b - a).perp_dot(p - a) * (b - a).perp_dot(q - a) < 0.0;
    !faces().any(|face| parts(face, [from, to]) && parts([from, to], face))
}

impl Splat {
    /// Where paint spreads over a face from.
    fn spreads_from(&self, face: Face) -> Vec2 {
        let height = (self.source - face[0]).dot(normal(face));
        let step = if self.steps_round { (STEP_PAST - height).max(0.0) } else { 0.0 };
        self.source + normal(face) * step
    }

    fn paints(&self, face: Face, texel: Vec2) -> bool {
        let from = self.spreads_from(face);
        let end = (texel + normal(face) * 0.03).move_towards(from, SHORT);
        let has_a_way = is_clear(self.source, from) && is_clear(from, end);
        texel.distance(self.at) <= self.radius && (has_a_way || !self.needs_a_way)
    }
}
// endregion

impl Sketch for Splat {
    const ABOUT: &str = "Drag the splat over the block and the wall. Red texels get paint.";
    const CORNER: Vec2 = vec2(-6.0, -2.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Needs a way", &mut self.needs_a_way);
        panel.switch("Steps round", &mut self.steps_round);
        panel.slider("Radius", &mut self.radius, 0.5..=5.0);
    }

    fn step(&mut self, pointer: Pointer) {
        let all = faces().flat_map(|face| texels(face).map(move |at| (at, normal(face))));
        let nearest =
            all.min_by(|a, b| a.0.distance(pointer.at).total_cmp(&b.0.distance(pointer.at)));
        if let Some((at, normal)) = nearest.filter(|_| pointer.is_down) {
            (self.at, self.source) = (at, at + normal * LIFT);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        faces().for_each(|[a, b]| canvas.rectangle(a.with_y(-2.0), b, FAINT));
        canvas.ring(self.at, self.radius, GOLD);
        for face in faces() {
            for texel in texels(face) {
                let is_painted = self.paints(face, texel);
                canvas.disc(texel, 0.07, if is_painted { RED } else { INK.faded(0.3) });
                if is_painted && self.needs_a_way {
                    canvas.path(&[self.source, self.spreads_from(face), texel], RED.faded(0.12));
                }
            }
        }
        canvas.disc(self.source, 0.14, GOLD);
    }
}

fn main() {
    run::<Splat>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted(splat: &Splat, face: usize) -> usize {
        let face = faces().nth(face).unwrap();
        texels(face).filter(|texel| splat.paints(face, *texel)).count()
    }

    #[test]
    fn paint_does_not_go_through_the_wall() {
        let ball = Splat { needs_a_way: false, ..Splat::default() };
        assert_eq!([painted(&ball, 5), painted(&ball, 7)], [18, 17]);
        assert_eq!([painted(&Splat::default(), 5), painted(&Splat::default(), 7)], [18, 0]);
    }

    #[test]
    fn one_step_takes_it_down_the_side_of_the_block() {
        let at = vec2(-2.5, 1.0);
        for (steps_round, count) in [(false, 1), (true, 6)] {
            let splat = Splat { at, source: at + Vec2::Y * LIFT, steps_round, ..Splat::default() };
            assert_eq!(painted(&splat, 3), count);
        }
    }
}
