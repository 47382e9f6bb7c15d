//! How long until the body hits something, and how frightened that makes it.
//!
//! The fall is played ahead in long strides, and a ball is cast along each.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::smoothstep;
use oddmoves_core::physics::GRAVITY;
use oddmoves_core::rapier3d::prelude::QueryFilter;

use crate::skeleton::MASS;
use crate::{Noclip, Tuning};

const STRIDE_SECONDS: f32 = 0.25;
const STRIDES: usize = 24;

/// Where the body will go if nothing is pressed.
#[derive(Clone, Default)]
pub struct Forecast {
    /// The centre now, then at the end of each stride, or where it hits.
    pub path: Vec<Vec3>,
    /// Seconds until it hits, and the normal there.
    pub impact: Option<(f32, Vec3)>,
}

impl Forecast {
    /// The radius of the ball that stands in for the body.
    pub const RADIUS: f32 = 0.7;

    /// How hard to flail, from 0 to 1.
    pub(crate) fn alarm(&self, tuning: &Tuning) -> f32 {
        let alarm = |(seconds, _)| {
            1.0 - smoothstep(tuning.flail_full.min(tuning.flail_start), tuning.flail_start, seconds)
        };
        self.impact.filter(|_| tuning.flail).map_or(0.0, alarm)
    }
}

impl Noclip {
    pub(crate) fn update_forecast(&mut self) {
        let (mut at, mut velocity, tuning) = (self.centre(), self.velocity(), &self.tuning);
        let drag =
            0.5 * tuning.air_density * tuning.drag_coefficient * self.drag_image.total_area()
                / MASS
                * f32::from(tuning.drag);
        self.forecast = Forecast { path: vec![at], impact: None };
        if self.is_inside() || self.is_touching() {
            return;
        }
        for stride in 0..STRIDES {
            let later = (velocity - Vec3::Y * GRAVITY * STRIDE_SECONDS)
                / (1.0 + drag * velocity.length() * STRIDE_SECONDS);
            let end = at + velocity.midpoint(later) * STRIDE_SECONDS;
            let hit = self.physics.ball_cast(at, end, Forecast::RADIUS, QueryFilter::only_fixed());
            self.forecast.path.push(hit.map_or(end, |hit| hit.point));
            if let Some(hit) = hit {
                self.forecast.impact = Some((
                    (stride as f32 + hit.distance / at.distance(end)) * STRIDE_SECONDS,
                    hit.normal,
                ));
                return;
            }
            (at, velocity) = (end, later);
        }
    }

    /// Where the body will go if nothing is pressed.
    pub fn forecast(&self) -> &Forecast {
        &self.forecast
    }
}
