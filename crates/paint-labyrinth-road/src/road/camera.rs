//! The camera: behind the kart and looking into the bend, and in a drop, down at the landing.

use oddmoves_core::camera::ChaseRig;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, lerp, ramp, sin, wrap_angle};
use oddmoves_core::{DT, Look};

use super::Road;
use super::world::track::Link;

impl Road {
    /// From 0 on the road or in a hop, to 1 in a long fall. It is part way there beside a marked
    /// drop, so that the road below can be seen over the edge.
    fn plunge(&self) -> f32 {
        let links = self.track().into_iter().flat_map(|track| &track.links);
        let drops = links.filter(|link| link.is_drop() && link.from.way == self.place().way);
        let nearness = |link: &Link| ramp(60.0, 25.0, (link.from.along - self.along).abs() as f32);
        let peering = 0.5 * drops.map(nearness).fold(0.0, f32::max);
        peering.max(self.flight.map_or(0.0, |_| ramp(0.0, -11.0, self.velocity().y)))
    }

    pub(super) fn rig(&self) -> ChaseRig {
        let stretch = if self.kart.is_thrusting() { 1.06 } else { 1.0 };
        let distance = self.tuning.camera_distance * stretch * (1.0 + 0.5 * self.lift);
        ChaseRig {
            tilt: 0.23,
            height: self.tuning.camera_distance * lerp(0.25, 0.5, self.lift),
            ..ChaseRig::new(distance)
        }
    }

    pub(super) fn follow_with_camera(&mut self) {
        self.lift = lerp(self.lift, self.plunge(), ease(0.12, DT));
        // A little of the bend ahead turns the camera to look into it.
        let ahead = match self.track() {
            Some(track) => track.node(track.deck_ahead(self.place(), 24.0)),
            None => self.ribbon.at(self.along + 24.0),
        };
        let peek = wrap_angle(ahead.heading - self.kart.heading);
        let facing = self.forward().dot(ahead.forward());
        let (turn, pitch, up) = match (self.kart.ground, self.flight) {
            (Some(_), _) => {
                (sin(peek) * 0.3, ahead.pitch * facing * 0.85 - 0.2 * self.lift, self.kart.up)
            }
            (None, Some(_)) => (self.kart.steering * 0.2, lerp(-0.05, -0.42, self.lift), Vec3::Y),
            (None, None) => (sin(peek) * 0.3, -0.5, self.kart.up),
        };
        self.camera.follow(
            self.centre(),
            Look::new(self.kart.heading + turn, pitch),
            up,
            self.rig(),
        );
    }
}
