//! Lights that shine on what is near them.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;

/// A lamp. It casts no shadows, unless it is [baked](super::Bake::lamps).
#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub(super) at: Vec3,
    pub(super) colour: Vec3,
    pub(super) reach: f32,
}

impl Light {
    /// One that adds `colour` beside itself, and fades to nothing `reach` metres away.
    pub fn new(at: Vec3, colour: Colour, reach: f32) -> Self {
        Self { at, colour: Vec3::new(colour.r, colour.g, colour.b), reach: reach.max(1e-3) }
    }

    /// From 1 to 0, at the nearest point of a box.
    pub(super) fn nearness(&self, (low, high): (Vec3, Vec3)) -> f32 {
        let gap_squared = self.at.max(low).min(high).distance_squared(self.at);
        (1.0 - gap_squared / (self.reach * self.reach)).max(0.0)
    }

    /// What it adds to a surface. shaders/common.glsl does the same.
    pub(super) fn on(&self, point: Vec3, normal: Vec3) -> Vec3 {
        let facing = ((self.at - point).dot(normal) * self.wrap() + 0.6).clamp(0.0, 1.0);
        self.colour * self.nearness((point, point)).powi(2) * facing
    }

    fn wrap(&self) -> f32 {
        4.0 / self.reach
    }
}

/// The `local_lights` uniform, with the brightest few on a box. `None` if none reaches it.
pub(super) fn brightest(
    lights: &[Light],
    bounds: (Vec3, Vec3),
    most: usize,
) -> Option<[[f32; 4]; 8]> {
    let strength = |light: &Light| light.nearness(bounds) * light.colour.max_element();
    let mut near: Vec<&Light> = lights.iter().filter(|light| strength(light) > 0.0).collect();
    near.sort_by(|a, b| strength(b).total_cmp(&strength(a)));
    let mut packed = [[0.0; 4]; 8];
    for (slot, light) in packed.chunks_exact_mut(2).zip(&near).take(most) {
        slot[0] = light.at.extend(light.reach.powi(-2)).into();
        slot[1] = light.colour.extend(light.wrap()).into();
    }
    (!near.is_empty()).then_some(packed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_gets_the_brightest_lights_that_reach_it() {
        let lights = [9.0, 3.0, 2.0, 4.0].map(|x| Light::new(Vec3::X * x, Colour::WHITE, 5.0));
        let packed = brightest(&lights, (Vec3::ZERO, Vec3::ONE), 2).unwrap();
        assert_eq!([packed[0][0], packed[2][0], packed[4][0]], [2.0, 3.0, 0.0]);
        assert!(brightest(&lights[..1], (Vec3::ZERO, Vec3::ONE), 2).is_none());
    }
}
