//! A bridge that is solid only where it is painted. The feet ask the same mask that is drawn.

use oddmoves_sketch::*;

const TEXELS_PER_METRE: f32 = 6.0;
/// The width of a splat's soft edge, in metres.
const SOFTNESS: f32 = 0.6;
/// A mask's value at the edge of the paint.
const HALF: u8 = 128;
/// The bridge runs from x = 0 to this, in metres.
const SPAN: f32 = 12.0;
const TEXELS: usize = (SPAN * TEXELS_PER_METRE) as usize;
/// Where the feet feel for the ground, in metres from her middle.
const FEET: [f32; 3] = [0.0, -0.26, 0.26];
/// In m/s, and in m/s² on the way down.
const RUN_SPEED: f32 = 6.0;
const GRAVITY: f32 = 35.0;
const START: Vec2 = vec2(-4.0, 0.0);

struct Bridge {
    mask: [u8; TEXELS],
    painter: Vec2,
    fall_speed: f32,
    radius: f32,
    is_raining: bool,
    any_paint_will_do: bool,
}

impl Default for Bridge {
    fn default() -> Self {
        let mut bridge = Self {
            mask: [0; TEXELS],
            painter: START,
            fall_speed: 0.0,
            radius: 3.2,
            is_raining: false,
            any_paint_will_do: false,
        };
        bridge.splat(1.0);
        bridge
    }
}

fn strength(distance: f32, radius: f32) -> u8 {
    (255.0 * (0.5 + (radius - distance) / SOFTNESS).clamp(0.0, 1.0)) as u8
}

impl Bridge {
    // region: phantom
    fn splat(&mut self, x: f32) {
        for (texel, old) in self.mask.iter_mut().enumerate() {
            let middle = (texel as f32 + 0.5) / TEXELS_PER_METRE;
            let strength = strength((middle - x).abs(), self.radius);
            *old = if self.is_raining { (*old).min(255 - strength) } else { (*old).max(strength) };
        }
    }

    fn is_solid_at(&self, x: f32) -> bool {
        if !(0.0..SPAN).contains(&x) {
            return true;
        }
        if self.any_paint_will_do {
            return self.mask.iter().any(|texel| *texel >= HALF);
        }
        self.mask[(x * TEXELS_PER_METRE) as usize] >= HALF
    }

    fn advance(&mut self) {
        self.painter.x += RUN_SPEED * DT;
        let has_footing = FEET.iter().any(|foot| self.is_solid_at(self.painter.x + foot));
        if !has_footing || self.painter.y < 0.0 {
            self.fall_speed += GRAVITY * DT;
            self.painter.y -= self.fall_speed * DT;
        }
    }
    // endregion
}

impl Sketch for Bridge {
    const ABOUT: &str = "Press to paint the bridge ahead of her. Then let it rain.";
    const WIDTH: f32 = 18.0;
    const CORNER: Vec2 = vec2(-3.0, -6.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Any paint will do", &mut self.any_paint_will_do);
        panel.switch("Rain", &mut self.is_raining);
        panel.slider("Radius", &mut self.radius, 0.1..=3.2);
    }

    fn step(&mut self, pointer: Pointer) {
        if pointer.is_down {
            self.splat(pointer.at.x);
        }
        self.advance();
        if self.painter.x > SPAN - START.x || self.painter.y < Self::CORNER.y {
            (self.painter, self.fall_speed) = (START, 0.0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (texel, value) in self.mask.into_iter().enumerate() {
            let corner = Vec2::X * texel as f32 / TEXELS_PER_METRE;
            let colour = if value >= HALF { RED } else { FAINT.faded(0.3) };
            canvas.rectangle(corner, corner + vec2(1.0 / TEXELS_PER_METRE, -0.4), colour);
        }
        canvas.disc(self.painter + Vec2::Y * 0.77, 0.35, BLUE);
        canvas.disc(self.painter + Vec2::Y * 1.05, 0.35, BLUE);
        for foot in FEET.map(|foot| self.painter + Vec2::X * foot) {
            canvas.line(foot + Vec2::Y * 0.47, foot, INK);
        }
        canvas.rectangle(Self::CORNER, Vec2::ZERO, FAINT);
        canvas.rectangle(vec2(SPAN, 0.0), vec2(SPAN + 3.0, -6.0), FAINT);
    }
}

fn main() {
    run::<Bridge>();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Her x in the first tick of a fall, if she has one.
    fn falls_at(mut bridge: Bridge) -> Option<f32> {
        (0..200).find_map(|_| {
            bridge.advance();
            (bridge.painter.y < 0.0).then_some(bridge.painter.x)
        })
    }

    #[test]
    fn she_falls_when_her_last_foot_leaves_the_paint() {
        assert!((falls_at(Bridge::default()).unwrap() - 4.5).abs() < 0.001);
        assert_eq!(falls_at(Bridge { any_paint_will_do: true, ..Bridge::default() }), None);
    }

    #[test]
    fn rain_opens_a_hole() {
        let mut bridge = Bridge { is_raining: true, radius: 1.2, ..Bridge::default() };
        bridge.splat(2.0);
        assert!((falls_at(bridge).unwrap() - 1.1).abs() < 0.001);
    }
}
