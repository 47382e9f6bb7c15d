//! How much of each limb can the wind see? Draw the body from straight ahead, and count pixels.

use oddmoves_sketch::*;

/// Pixels along the picture's side, and the side of one in metres.
const SIDE: usize = 48;
const PIXEL: f32 = 0.05;
/// The body's weight in newtons, and half of the air's density times the drag coefficient.
const WEIGHT: f32 = 62.0 * 9.81;
const AIR: f32 = 0.5 * 1.204 * 0.7;
/// Each is a capsule: its two ends and its radius, in metres. Trunk, head, arms and legs.
const BONES: [(Vec2, Vec2, f32); 6] = [
    (vec2(0.0, 0.0), vec2(0.0, 0.4), 0.17),
    (vec2(0.0, 0.7), vec2(0.0, 0.74), 0.13),
    (vec2(0.22, 0.45), vec2(0.3, -0.15), 0.06),
    (vec2(-0.22, 0.45), vec2(-0.3, -0.15), 0.06),
    (vec2(0.1, -0.15), vec2(0.14, -0.9), 0.08),
    (vec2(-0.1, -0.15), vec2(-0.14, -0.9), 0.08),
];
const COLOURS: [Colour; 6] = [BLUE, GOLD, GREEN, GREEN, RED, RED];

struct Diver {
    /// In degrees: 0 is belly first, and 90 is head first.
    tilt: f32,
    shelters: bool,
}

impl Default for Diver {
    fn default() -> Self {
        Self { tilt: 0.0, shelters: true }
    }
}

fn middle_of(pixel: usize) -> Vec2 {
    (vec2((pixel % SIDE) as f32, (pixel / SIDE) as f32) + 0.5 - SIDE as f32 / 2.0) * PIXEL
}

// region: picture
/// How far into the wind a capsule's surface is at a point of the picture, if it covers that point.
fn depth(a: Vec3, b: Vec3, radius: f32, point: Vec2) -> Option<f32> {
    let along = (b - a).truncate();
    let share = match along.length_squared() {
        ..1e-6 => f32::from(b.z > a.z),
        squared => ((point - a.truncate()).dot(along) / squared).clamp(0.0, 1.0),
    };
    let on_axis = a.lerp(b, share);
    let bulge_squared = radius * radius - on_axis.truncate().distance_squared(point);
    (bulge_squared >= 0.0).then(|| on_axis.z + bulge_squared.sqrt())
}

impl Diver {
    /// The bones that the wind meets at a pixel.
    fn bones_at(&self, pixel: usize) -> Vec<usize> {
        let turn = Vec2::from_angle(self.tilt.to_radians());
        let tilted = |end: Vec2| vec3(end.x, end.y * turn.x, end.y * turn.y);
        let depths =
            BONES.map(|(a, b, radius)| depth(tilted(a), tilted(b), radius, middle_of(pixel)));
        let covering = (0..BONES.len()).filter(|bone| depths[*bone].is_some());
        let is_in_front = |bone: &usize| depths.iter().all(|other| *other <= depths[*bone]);
        if self.shelters {
            covering.filter(is_in_front).take(1).collect()
        } else {
            covering.collect()
        }
    }

    fn area(&self) -> f32 {
        let count: usize = (0..SIDE * SIDE).map(|pixel| self.bones_at(pixel).len()).sum();
        count as f32 * PIXEL * PIXEL
    }
    // endregion

    fn top_speed(&self) -> f32 {
        (WEIGHT / (AIR * self.area())).sqrt()
    }
}

impl Sketch for Diver {
    const ABOUT: &str = "Drag up and down to tilt the diver. The pixels are what the wind sees.";
    const WIDTH: f32 = 4.5;
    const CORNER: Vec2 = vec2(-3.2, -1.5);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.slider("Tilt", &mut self.tilt, 0.0..=90.0);
        panel.switch("Limbs shelter", &mut self.shelters);
        panel.reading("Area", &format!("{:.3} m²", self.area()));
        panel.reading("Top speed", &format!("{:.1} m/s", self.top_speed()));
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.tilt = (45.0 - pointer.at.y * 45.0).clamp(0.0, 90.0).round();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rectangle(Vec2::splat(-1.2), Vec2::splat(1.2), FAINT.faded(0.4));
        for pixel in 0..SIDE * SIDE {
            let (at, half) = (middle_of(pixel), PIXEL * 0.46);
            for bone in self.bones_at(pixel) {
                canvas.rectangle(at - half, at + half, COLOURS[bone].faded(0.7));
            }
        }
        let (middle, spine) = (vec2(-2.15, 0.2), Vec2::from_angle(-self.tilt.to_radians()));
        for ((a, b, radius), colour) in BONES.into_iter().zip(COLOURS) {
            let places = (0..=30).map(|step| a.lerp(b, step as f32 / 30.0).y);
            places.for_each(|along| canvas.disc(middle + spine * along, radius, colour));
        }
        canvas.arrow(vec2(-2.15, -1.2), Vec2::Y * 0.4, INK);
        canvas.label(vec2(-2.15, -1.35), "wind", INK);
        canvas.label(vec2(-2.15, 1.35), "from the side", INK);
        canvas.label(vec2(0.0, 1.35), "from below", INK);
    }
}

fn main() {
    run::<Diver>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_of_areas_is_true() {
        let rows = [(0.0, true, 280.0, 45.4), (90.0, true, 48.0, 109.7), (90.0, false, 96.0, 77.5)];
        for (tilt, shelters, pixels, speed) in rows {
            let diver = Diver { tilt, shelters };
            assert!((diver.area() / (PIXEL * PIXEL) - pixels).abs() < 0.5);
            assert!((diver.top_speed() - speed).abs() < 0.06);
        }
    }
}
