//! Falling off, and being put back.

use oddmoves_core::camera::Chase;
use oddmoves_core::glam::Vec3;
use oddmoves_core::{DT, Look};

use crate::road::sphere::RADIUS;
use crate::road::{Event, Kart, Road};

/// Metres back from where the kart left the road, so that a fall never gains ground.
const SET_BACK: f64 = 8.0;
const FALL_SECONDS: f32 = 0.55;
/// How long the kart is held still, for the player to see which way the road goes.
const HOLD_SECONDS: f32 = 0.45;

/// Whether the player has the kart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Phase {
    /// On the road, or just over it.
    #[default]
    Driving,
    /// Past saving, with this many seconds left to fall.
    Falling(f32),
    /// Back on the road, and held for this many seconds more.
    Returning(f32),
}

impl Road {
    pub(crate) fn rescue(&mut self, is_asked: bool, events: &mut Vec<Event>) {
        let node = self.ribbon.at(self.along);
        let from_middle = self.centre() - self.local(node.centre);
        let is_gone =
            from_middle.dot(node.up()) < -0.5 || from_middle.length() > node.half_width + 12.0;
        self.phase = match self.phase {
            Phase::Driving if is_asked => self.respawn(events),
            Phase::Driving if is_gone => {
                self.falls += 1;
                (self.kart.drift, self.kart.is_boosting, self.kart.pad_seconds) =
                    (None, false, 0.0);
                events.push(Event::Fell);
                Phase::Falling(FALL_SECONDS)
            }
            Phase::Falling(left) if left > 0.0 => Phase::Falling(left - DT),
            Phase::Falling(_) => self.respawn(events),
            Phase::Returning(left) if left > 0.0 => Phase::Returning(left - DT),
            Phase::Driving | Phase::Returning(_) => Phase::Driving,
        };
    }

    fn respawn(&mut self, events: &mut Vec<Event>) -> Phase {
        self.put_on_road(self.last_grounded - SET_BACK);
        events.push(Event::Respawned);
        Phase::Returning(HOLD_SECONDS)
    }

    /// Stands the kart in the middle of the road, facing along it. It keeps its boost.
    pub(crate) fn put_on_road(&mut self, along: f64) {
        self.along = along.max(self.ribbon.span().start + SET_BACK);
        self.last_grounded = self.along;
        let node = self.ribbon.at(self.along);
        let (heading, up) = (Look::new(node.heading, node.pitch), node.up());
        let boost = self.kart.boost;
        self.kart = Kart { heading: heading.yaw, ground: Some(up), up, boost, ..Kart::default() };
        self.sphere.place(self.local(node.centre) + up * RADIUS, Vec3::ZERO);
        self.camera = Chase::behind(self.centre(), heading, self.rig());
    }
}
