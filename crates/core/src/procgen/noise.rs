//! Perlin noise with its traps removed.

use glam::{DVec2, DVec3};
use noise::{NoiseFn, Perlin};

use super::Rng;

/// Smooth noise from -1 to 1, with features about one unit apart.
///
/// Plain Perlin noise is zero on its grid, flat along its axes and repeats every 256 units. This
/// samples it on a slanted plane, which avoids all three.
#[derive(Clone, Debug)]
pub struct Noise {
    perlin: Perlin,
    origin: DVec3,
}

/// Two unit vectors at right angles, whose parts have no simple ratio.
const ACROSS: DVec3 = DVec3::new(0.801_783_7, 0.493_864_8, 0.336_511_7);
const ALONG: DVec3 = DVec3::new(-0.573_462_3, 0.794_221_5, 0.200_879_1);

impl Noise {
    /// The field for a seed.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let origin = DVec3::new(rng.unit().into(), rng.unit().into(), rng.unit().into()) * 256.0;
        Self { perlin: Perlin::new(rng.bits() as u32), origin }
    }

    /// The value at a place on a line.
    pub fn line(&self, x: f64) -> f32 {
        self.plane(DVec2::new(x, 0.0))
    }

    /// The value at a place on a plane.
    pub fn plane(&self, at: DVec2) -> f32 {
        let point = (self.origin + ACROSS * at.x + ALONG * at.y).rem_euclid(DVec3::splat(256.0));
        // The crate panics on what is not a number.
        if point.is_finite() {
            self.perlin.get(point.to_array()).clamp(-1.0, 1.0) as f32
        } else {
            0.0
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_smooth_and_does_not_repeat_after_256_units() {
        let noise = Noise::new(3);
        let mean_change = |shift: f64| {
            let change = |x: i32| (noise.line(x.into()) - noise.line(f64::from(x) + shift)).abs();
            (0..200).map(change).sum::<f32>() / 200.0
        };
        assert!(mean_change(0.01) < 0.02);
        assert!(mean_change(256.0) > 0.15);
    }

    #[test]
    fn no_argument_makes_it_panic() {
        for x in [f64::NAN, f64::INFINITY, 1e300] {
            assert!(Noise::new(1).line(x).abs() <= 1.0);
        }
    }
}
