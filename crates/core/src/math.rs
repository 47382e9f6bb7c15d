//! Arithmetic that gives the same bits on every platform, which `f32::sin` and its kin do not.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};
pub use libm::{
    atan2f as atan2, cbrtf as cbrt, cosf as cos, expf as exp, logf as ln, powf as pow, sinf as sin,
    tanf as tan, tanhf as tanh,
};

/// Arc sine, forgiving an argument that rounding has pushed past ±1.
pub fn asin(x: f32) -> f32 {
    libm::asinf(x.clamp(-1.0, 1.0))
}

/// From `a` at 0 to `b` at 1.
pub fn lerp(a: f32, b: f32, t: f32) -> f32 {
    a + (b - a) * t
}

/// From 0 where `x` is `from` to 1 where it is `to`, held there beyond. `from` may be the larger.
pub fn ramp(from: f32, to: f32, x: f32) -> f32 {
    if from == to { f32::from(x >= to) } else { ((x - from) / (to - from)).clamp(0.0, 1.0) }
}

/// A [`ramp`] that starts and ends gently.
pub fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ramp(from, to, x);
    t * t * (3.0 - 2.0 * t)
}

/// The share of a gap to close in `dt` so that half is left after `half_life`, at any step size.
pub fn ease(half_life: f32, dt: f32) -> f32 {
    if half_life <= 0.0 { 1.0 } else { 1.0 - libm::exp2f(-dt / half_life) }
}

/// The same angle, between -π and π.
pub fn wrap_angle(radians: f32) -> f32 {
    (radians + PI).rem_euclid(TAU) - PI
}

/// The rotation that takes +Y to `up`, and -Z as near to `forward` as it then can.
pub fn upright(up: Vec3, forward: Vec3) -> Quat {
    let y = up.normalize_or(Vec3::Y);
    let x = forward.cross(y).try_normalize().unwrap_or_else(|| y.any_orthonormal_vector());
    Quat::from_rotation_axes(x, y, x.cross(y)).normalize()
}

/// The point between `a` and `b` that is nearest to `point`.
pub fn nearest_on_segment(a: Vec3, b: Vec3, point: Vec3) -> Vec3 {
    let along = b - a;
    a + along * ((point - a).dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn easing_halves_the_gap_in_a_half_life_at_any_step_size() {
        for steps in [1, 7, 60] {
            let left = (0..steps).fold(1.0, |gap, _| lerp(gap, 0.0, ease(0.3, 0.3 / steps as f32)));
            assert!((left - 0.5).abs() < 1e-4, "{steps} steps left {left}");
        }
    }

    #[test]
    fn upright_copes_with_forward_along_up() {
        assert!(upright(Vec3::Y, Vec3::NEG_Z).abs_diff_eq(Quat::IDENTITY, 1e-6));
        assert!((upright(Vec3::X, Vec3::X) * Vec3::Y).abs_diff_eq(Vec3::X, 1e-5));
    }
}
