//! The floating origin. An `f32` 100 km out moves in steps of 8 mm, so physics and drawing measure
//! from a point that keeps up with the kart, and only that point and the backbone are `f64`.

use oddmoves_core::glam::{DVec3, Vec3};

use super::{Event, Road};

/// Within this many metres an `f32` is finer than a twentieth of a millimetre.
const LEASH: f32 = 400.0;

impl Road {
    pub(super) fn recentre(&mut self, events: &mut Vec<Event>) {
        if !self.tuning.recentre || self.centre().length() < LEASH {
            return;
        }
        // Whole metres subtract exactly, so the kart does not feel the move.
        let shift = -self.centre().round();
        self.origin -= shift.as_dvec3();
        self.sphere.place(self.centre() + shift, self.velocity());
        self.sphere.chunk = None;
        self.camera.pivot += shift;
        events.push(Event::Recentred(shift));
    }

    /// The point in the world that physics and drawing measure from.
    pub fn origin(&self) -> DVec3 {
        self.origin
    }

    /// A point in the world, measured from the origin.
    pub fn local(&self, world: DVec3) -> Vec3 {
        (world - self.origin).as_vec3()
    }

    pub(super) fn position(&self) -> DVec3 {
        self.origin + self.centre().as_dvec3()
    }
}
