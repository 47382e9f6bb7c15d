//! Seeing other karts, and finding a way past them.

use std::ops::Range;

use oddmoves_core::glam::Vec3;

use crate::road::Road;
use crate::road::world::tempers::Sighting;

/// Metres to the side at which a kart is passed.
const BERTH: f32 = 3.4;

impl Road {
    /// How many metres a point is ahead along this road, and right of this kart's own line on it.
    pub(crate) fn bearing_of(&self, point: Vec3) -> Option<(f32, f32)> {
        let to_point = point - self.centre();
        if !(0.01..50.0).contains(&to_point.length()) {
            return None;
        }
        let guess = self.along + f64::from(to_point.dot(self.forward()));
        let along = self.ribbon.locate(point.as_dvec3(), guess);
        let node = self.ribbon.at(along);
        let from_middle = point - node.centre.as_vec3();
        let across = from_middle.dot(node.right());
        let is_on_it = across.abs() < node.half_width && from_middle.y.abs() < 7.0;
        is_on_it.then(|| ((along - self.along) as f32, across - self.offset()))
    }

    /// How far to the right the nearest kart is, of those that are so many metres ahead.
    pub(crate) fn nearest_ahead(&self, field: &[Sighting], metres: Range<f32>) -> Option<f32> {
        let bearings = field.iter().filter_map(|other| self.bearing_of(other.at));
        let ahead = bearings.filter(|(ahead, _)| metres.contains(ahead));
        ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, aside)| aside)
    }

    /// The line that clears a kart that this one is about to run into, if there is one.
    pub(crate) fn line_past(&self, field: &[Sighting]) -> Option<f32> {
        let aside = self.nearest_ahead(field, -2.0..16.0).filter(|it| it.abs() < BERTH + 0.6)?;
        let theirs = self.offset() + aside;
        let room = self.ribbon.at(self.along).half_width - 2.0;
        let nearer = theirs - BERTH * aside.signum();
        Some(if nearer.abs() < room { nearer } else { theirs + BERTH * aside.signum() })
    }
}
