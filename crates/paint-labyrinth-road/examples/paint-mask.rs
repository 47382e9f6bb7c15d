//! One small picture remembers every splat. A soft edge in it makes a sharp edge on the screen.

use oddmoves_sketch::*;

/// In texels.
const SIZE: IVec2 = ivec2(48, 32);
const TEXELS_PER_METRE: f32 = 6.0;
/// The width of a splat's soft edge, in metres.
const SOFTNESS: f32 = 0.6;
/// A mask's value at the edge of the paint.
const HALF: u8 = 128;
/// How many dots are drawn across a texel.
const DOTS: i32 = 6;

struct Wall {
    mask: Vec<u8>,
    /// The obvious way: each splat's centre and radius.
    splats: Vec<(Vec2, f32)>,
    radius: f32,
    keeps_a_list: bool,
    is_soft: bool,
    shows_texels: bool,
}

impl Default for Wall {
    fn default() -> Self {
        let mut wall = Self {
            mask: vec![0; SIZE.element_product() as usize],
            splats: Vec::new(),
            radius: 1.2,
            keeps_a_list: false,
            is_soft: true,
            shows_texels: false,
        };
        wall.splat(vec2(4.0, 2.75));
        wall
    }
}

impl Wall {
    // region: splat
    fn splat(&mut self, centre: Vec2) {
        self.splats.push((centre, self.radius));
        for (index, old) in (0..).zip(&mut self.mask) {
            let texel = ivec2(index % SIZE.x, index / SIZE.x);
            let place = (texel.as_vec2() + 0.5) / TEXELS_PER_METRE;
            let depth = self.radius - place.distance(centre);
            let cover = if self.is_soft { 0.5 + depth / SOFTNESS } else { f32::from(depth >= 0.0) };
            *old = (*old).max((255.0 * cover.clamp(0.0, 1.0)) as u8);
        }
    }
    // endregion

    // region: sample
    fn texel(&self, texel: IVec2) -> f32 {
        let texel = texel.clamp(IVec2::ZERO, SIZE - 1);
        f32::from(self.mask[(texel.y * SIZE.x + texel.x) as usize])
    }

    /// The mask at any place, blended from the four texels round it.
    fn sample(&self, place: Vec2) -> f32 {
        let at = place * TEXELS_PER_METRE - 0.5;
        let (low, share) = (at.floor().as_ivec2(), at - at.floor());
        let row = |left: IVec2| {
            self.texel(left) * (1.0 - share.x) + self.texel(left + IVec2::X) * share.x
        };
        row(low) * (1.0 - share.y) + row(low + IVec2::Y) * share.y
    }

    fn is_painted(&self, place: Vec2) -> bool {
        self.sample(place) >= f32::from(HALF)
    }
    // endregion
}

impl Sketch for Wall {
    const ABOUT: &str = "Drag to paint. A change of edge shows in the next splat.";
    const WIDTH: f32 = 8.0;

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Keep a list", &mut self.keeps_a_list);
        panel.switch("Soft edge", &mut self.is_soft);
        panel.switch("Show texels", &mut self.shows_texels);
        panel.slider("Radius", &mut self.radius, 0.3..=3.2);
        let bytes = if self.keeps_a_list { size_of_val(&self.splats[..]) } else { self.mask.len() };
        panel.reading("Bytes", &bytes.to_string());
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.splat(pointer.at);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.keeps_a_list {
            return self
                .splats
                .iter()
                .for_each(|(at, size)| canvas.disc(*at, *size, RED.faded(0.1)));
        }
        let dots = if self.shows_texels { 1 } else { DOTS };
        let side = 1.0 / (TEXELS_PER_METRE * dots as f32);
        for y in 0..SIZE.y * dots {
            let shade = |x| {
                let place = (ivec2(x, y).as_vec2() + 0.5) * side;
                if self.shows_texels {
                    self.sample(place) / 255.0
                } else {
                    self.is_painted(place).into()
                }
            };
            // A run of equal dots is one rectangle.
            let (row, mut from): (Vec<f32>, _) =
                ((0..SIZE.x * dots).map(shade).collect(), ivec2(0, y));
            for run in row.chunk_by(|one, other| one == other) {
                let to = from + ivec2(run.len() as i32, 1);
                canvas.rectangle(from.as_vec2() * side, to.as_vec2() * side, RED.faded(run[0]));
                from.x = to.x;
            }
        }
    }
}

fn main() {
    run::<Wall>();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn splatted(is_soft: bool) -> Wall {
        let mut wall = Wall { is_soft, ..Wall::default() };
        wall.mask.fill(0);
        wall.splat(vec2(4.0, 2.75));
        wall
    }

    /// How far from the true rim the paint ends, at worst, looking along each degree by millimetres.
    fn worst_error(wall: &Wall) -> f32 {
        let error = |degrees: u16| {
            let way = Vec2::from_angle(f32::from(degrees).to_radians());
            let mut distances = (0..2000_u16).map(|millimetres| f32::from(millimetres) / 1000.0);
            let edge = distances.find(|far| !wall.is_painted(vec2(4.0, 2.75) + way * *far));
            (edge.unwrap() - 1.2).abs()
        };
        (0..360).map(error).fold(0.0, f32::max)
    }

    #[test]
    fn a_splat_covers_its_area_and_a_second_adds_nothing() {
        let mut wall = splatted(false);
        let once = wall.mask.clone();
        wall.splat(vec2(4.0, 2.75));
        assert_eq!(wall.mask, once);
        assert_eq!(once.iter().filter(|texel| **texel >= HALF).count(), 166);
    }

    #[test]
    fn a_soft_edge_is_the_truer() {
        let soft = splatted(true);
        assert_eq!([30, 31].map(|x| soft.texel(ivec2(x, 16))), [177.0, 106.0]);
        let found = vec2(worst_error(&splatted(false)), worst_error(&soft));
        assert!(found.abs_diff_eq(vec2(0.074, 0.005), 0.0015), "{found}");
    }
}
