//! Falling off, and being put back.

use oddmoves_core::camera::Chase;
use oddmoves_core::glam::Vec3;
use oddmoves_core::{DT, Look};

use super::track::{Kind, Passage, Place, Track};
use crate::road::sphere::RADIUS;
use crate::road::{Event, Kart, Road, START_LINE};

/// Metres back from where the kart left the road, so that a fall never gains ground.
const SET_BACK: f64 = 8.0;
/// On a track it is further: a run-up for trying a jump or a drop again.
const RUN_UP: f64 = 45.0;
/// Metres of deck that must lie ahead of a kart that is put back, to get up speed for a gap.
const CLEAR_AHEAD: f64 = 70.0;
pub(crate) const START: Place = Place { way: 0, along: START_LINE - 20.0 };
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
        let is_giving_up = is_asked && self.flight.is_some();
        let is_gone = match self.track() {
            Some(track) => is_giving_up || self.is_past_saving(track),
            None => {
                from_middle.dot(node.up()) < -0.5 || from_middle.length() > node.half_width + 12.0
            }
        };
        self.phase = match self.phase {
            Phase::Driving | Phase::Returning(_) if is_asked && self.can_go_to_the_start() => {
                self.put_on_track(START);
                events.push(Event::Respawned);
                Phase::Returning(HOLD_SECONDS)
            }
            Phase::Driving if is_asked && !is_giving_up && !self.has_finished() => {
                self.respawn(SET_BACK, events)
            }
            Phase::Driving if is_gone => {
                self.falls += 1;
                (self.kart.drift, self.kart.is_boosting, self.kart.pad_seconds) =
                    (None, false, 0.0);
                events.push(Event::Fell);
                Phase::Falling(FALL_SECONDS)
            }
            Phase::Falling(left) if left > 0.0 => Phase::Falling(left - DT),
            Phase::Falling(_) => self.respawn(RUN_UP, events),
            Phase::Returning(left) if left > 0.0 => Phase::Returning(left - DT),
            Phase::Driving | Phase::Returning(_) => Phase::Driving,
        };
    }

    /// In a place, asking again at a standstill saves the long drive back.
    pub(crate) fn can_go_to_the_start(&self) -> bool {
        self.is_roaming() && self.velocity().length() < 1.0 && !self.has_finished()
    }

    fn respawn(&mut self, set_back_on_a_track: f64, events: &mut Vec<Event>) -> Phase {
        match &self.outing {
            Some(outing) => {
                let left_at = Place { way: outing.way, along: self.last_grounded };
                self.put_on_track(safe_place(&outing.track, left_at, set_back_on_a_track));
            }
            None => self.put_on_road(self.last_grounded - SET_BACK),
        }
        events.push(Event::Respawned);
        Phase::Returning(HOLD_SECONDS)
    }

    pub(crate) fn put_on_track(&mut self, place: Place) {
        self.move_to(place);
        (self.flight, self.tow, self.lift) = (None, 0.0, 0.0);
        self.put_on_road(place.along);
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

/// Somewhere behind a place, with deck underfoot and a clear run ahead.
fn safe_place(track: &Track, from: Place, set_back: f64) -> Place {
    const STRIDE: f64 = 2.0;
    let is_clear = |place: &Place| {
        let mut ahead = (-2..(CLEAR_AHEAD / STRIDE) as i32).map(|it| f64::from(it) * STRIDE);
        ahead.all(|metres| track.section(place.plus(metres)).kind != Kind::Gap)
    };
    let is_deck = |place: &Place| track.section(*place).kind != Kind::Gap;
    // A gap that has been crossed is not set again, if there is room to start beyond it.
    let back = (0..).map(|step| from.plus(-f64::from(step) * STRIDE));
    let back = back.take_while(|place| place.along >= SET_BACK);
    let near = back.clone().take((set_back / STRIDE) as usize + 1).take_while(is_deck);
    let found = near.filter(is_clear).last().or_else(|| back.clone().find(is_clear));
    let fork = track.links.iter().find(|it| it.by == Passage::Fork && it.to.way == from.way);
    match (found, fork) {
        (Some(place), _) => place,
        (None, Some(fork)) => safe_place(track, fork.from, set_back),
        (None, None) => Place { along: SET_BACK, ..from },
    }
}
