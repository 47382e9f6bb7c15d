//! All that can befall the rat: pins, hot plates, the floor, a paw, and starch.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;

use super::cat::Prey;
use super::house::Zone;
use crate::collide::{Contact, Owner};
use crate::{Event, Mishap, Ratformer};

/// Pins pop a rat that is fuller than this.
const TAUT: f32 = 0.6;
/// A rat this near the cat's floor, in metres, has landed on it.
const FLOOR_SLACK: f32 = 0.2;
/// The cat leaves a rat alone within this many metres of where it would go back to.
const SANCTUARY: f32 = 2.0;
/// A starched press sets a rat that it has brought under this height, in metres.
const PRESSED: f32 = 0.15;

impl Ratformer {
    pub(crate) fn meet_hazards(&mut self, noise: Option<Vec3>, events: &mut Vec<Event>) {
        let is_swiped = self.face_the_cat(noise, events);
        let (body, room) = (&self.rat.body, self.house.room);
        let touches = |zone: &Zone| body.points.iter().any(|point| zone.contains(*point));
        let is_outside = body.centre().clamp(room.from, room.to) != body.centre();
        let is_on_floor = body.bounds().0.y < room.from.y + FLOOR_SLACK;
        let mishap = if self.mishap.is_some() {
            return;
        } else if self.rat.breath.fullness > TAUT && self.house.pins.iter().any(touches) {
            Mishap::Popped
        } else if self.house.hobs.iter().any(touches) {
            Mishap::Singed
        } else if is_swiped || is_outside || (room.cat && is_on_floor) {
            Mishap::Fell
        } else {
            return;
        };
        self.mishap = Some((mishap, 0));
        events.push(Event::Mishap(mishap));
    }

    /// Gives whether it has caught the rat.
    fn face_the_cat(&mut self, noise: Option<Vec3>, events: &mut Vec<Event>) -> bool {
        let Some(cat) = &mut self.cat else { return false };
        noise.inspect(|noise| cat.hear(*noise, events));
        let at = self.rat.body.centre();
        let is_safe = at.distance(*self.course.checkpoint.place()) < SANCTUARY;
        let is_fair_game = !is_safe && self.mishap.is_none() && self.course.referee.is_playing();
        let prey = Prey { at, pace: self.rat.pace(), is_fair_game };
        cat.advance(prey, &self.house.physics, &self.cat_tuning, events)
    }

    /// Starch wears off, but not while there is no room to stand up.
    pub(crate) fn take_starch(&mut self, felt: &[Contact], events: &mut Vec<Event>) {
        let starch_of = |contact: &Contact| match contact.owner {
            Owner::Mover(index) if self.rat.body.height() < PRESSED => self.movers[index].starch,
            _ => None,
        };
        let here = self.rat.body.centre();
        if let Some(seconds) = felt.iter().find_map(starch_of) {
            events.extend((self.rat.starch == 0.0).then_some(Event::Starched));
            self.rat.breath.spend();
            self.rat.starch = seconds.0;
        } else if self.rat.starch > 0.0 && self.house.physics.can_see(here, here + Vec3::Y * 0.5) {
            self.rat.starch = (self.rat.starch - DT).max(0.0);
        }
    }
}
