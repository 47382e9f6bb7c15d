//! Advice that belongs to a place.

use glam::Vec3;
use serde::Deserialize;

/// Advice as a level file gives it: `{ at = [0, 0, 0], say = "Hold {jump}" }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hint {
    /// Where it applies.
    pub at: Vec3,
    /// What it says. A button's name in braces becomes its keys.
    #[serde(alias = "text")]
    pub say: String,
}

impl Hint {
    /// One that a generator places.
    pub fn new(at: Vec3, say: &str) -> Self {
        Self { at, say: say.into() }
    }
}

/// Of things with places, the nearest to `here` within `reach`. Of equals, the first.
pub fn nearest<T>(
    things: impl IntoIterator<Item = (Vec3, T)>,
    here: Vec3,
    reach: f32,
) -> Option<T> {
    let measured = things.into_iter().map(|(place, thing)| (place.distance(here), thing));
    let in_reach = measured.filter(|(distance, _)| *distance < reach);
    in_reach.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, thing)| thing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_in_reach_is_given() {
        let hints = [(Vec3::X * 3.0, "far"), (Vec3::Y * 2.0, "near"), (Vec3::Z * 2.0, "as near")];
        assert_eq!(nearest(hints, Vec3::ZERO, 5.0), Some("near"));
        assert_eq!(nearest(hints, Vec3::ZERO, 2.0), None);
    }
}
