//! The brush is a ball in the world. Each texel works out where it is, and how far that is from the hit.

use oddmoves_sketch::glam::Mat2;
use oddmoves_sketch::*;

const TEXELS_PER_METRE: f32 = 6.0;
/// The width of a splat's soft edge, in metres.
const SOFTNESS: f32 = 0.6;
/// A mask's value at the edge of the paint.
const HALF: u8 = 128;
/// In texels: the side of an island, and the step from one island to the next.
const ISLAND: usize = 24;
const PITCH: usize = 27;
/// Two walls and a floor, which meet at the origin. Each has two directions, along and up its island.
const FACES: [[Vec3; 2]; 3] = [[Vec3::X, Vec3::Y], [Vec3::X, Vec3::Z], [Vec3::Z, Vec3::Y]];
const BLANK: Masks = [[0; ISLAND * ISLAND]; FACES.len()];
/// Where the mask is drawn, and how large a texel is there.
const MASK_CORNER: Vec2 = vec2(-5.85, -7.9);
const DRAWN_TEXEL: f32 = 0.15;

type Masks = [[u8; ISLAND * ISLAND]; FACES.len()];

struct Corner {
    masks: Masks,
    radius: f32,
    stamps_the_mask: bool,
}

impl Default for Corner {
    fn default() -> Self {
        let mut corner = Self { masks: BLANK, radius: 1.6, stamps_the_mask: false };
        corner.splat(1, vec2(0.5, 2.0));
        corner
    }
}

/// A texel's middle, in metres from its island's corner.
fn middle_of(texel: usize) -> Vec2 {
    (vec2((texel % ISLAND) as f32, (texel / ISLAND) as f32) + 0.5) / TEXELS_PER_METRE
}

fn strength(distance: f32, radius: f32) -> u8 {
    (255.0 * (0.5 + (radius - distance) / SOFTNESS).clamp(0.0, 1.0)) as u8
}

// region: brush
fn in_world(face: usize, on_face: Vec2) -> Vec3 {
    FACES[face][0] * on_face.x + FACES[face][1] * on_face.y
}

fn in_mask(face: usize, on_face: Vec2) -> Vec2 {
    Vec2::X * (face * PITCH) as f32 + on_face * TEXELS_PER_METRE
}

impl Corner {
    fn splat(&mut self, hit_face: usize, hit: Vec2) {
        for (face, island) in self.masks.iter_mut().enumerate() {
            for (texel, old) in island.iter_mut().enumerate() {
                let middle = middle_of(texel);
                let distance = if self.stamps_the_mask {
                    in_mask(face, middle).distance(in_mask(hit_face, hit)) / TEXELS_PER_METRE
                } else {
                    in_world(face, middle).distance(in_world(hit_face, hit))
                };
                *old = (*old).max(strength(distance, self.radius));
            }
        }
    }
}
// endregion

/// Takes a place on a face to the screen.
fn view_of(face: usize) -> Mat2 {
    let [along, up] =
        FACES[face].map(|way| vec2(way.x - way.z, way.y * 0.9 - (way.x + way.z) * 0.45));
    Mat2::from_cols(along, up)
}

impl Sketch for Corner {
    const ABOUT: &str = "Paint the corner of the room, near its edges. Its mask is drawn below.";
    const WIDTH: f32 = 18.0;
    const CORNER: Vec2 = vec2(-9.0, -8.2);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Stamp the mask", &mut self.stamps_the_mask);
        panel.slider("Radius", &mut self.radius, 0.5..=3.2);
        if panel.button("Wash") {
            self.masks = BLANK;
        }
    }

    fn step(&mut self, pointer: Pointer) {
        for face in 0..FACES.len() {
            let hit = view_of(face).inverse() * pointer.at;
            let side = ISLAND as f32 / TEXELS_PER_METRE;
            if pointer.is_down && hit.min_element() >= 0.0 && hit.max_element() <= side {
                self.splat(face, hit);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let square = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        for (face, name) in ["right", "floor", "left"].into_iter().enumerate() {
            let on_sheet = |at: Vec2| MASK_CORNER + in_mask(face, at) * DRAWN_TEXEL;
            for (texel, value) in self.masks[face].into_iter().enumerate() {
                let corners = square.map(|way| middle_of(texel) + way * 0.5 / TEXELS_PER_METRE);
                let shade = [0.75, 1.0, 0.5][face];
                let colour = if value >= HALF { RED.faded(shade) } else { FAINT.faded(shade) };
                canvas.polygon(&corners.map(|at| view_of(face) * at), colour);
                canvas.polygon(&corners.map(on_sheet), colour);
            }
            canvas.label(on_sheet(vec2(2.0, 4.35)), name, INK);
        }
    }
}

fn main() {
    run::<Corner>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ball_climbs_the_near_wall_and_a_stamp_marks_the_far_one() {
        let counts = [false, true].map(|stamps_the_mask| {
            let mut corner = Corner { masks: BLANK, stamps_the_mask, ..Corner::default() };
            corner.splat(1, vec2(0.5, 2.0));
            corner.masks.map(|mask| mask.iter().filter(|texel| **texel >= HALF).count())
        });
        assert_eq!(counts, [[0, 198, 128], [36, 198, 0]]);
    }
}
