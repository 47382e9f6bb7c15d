//! A kart on a track: standing on its decks, its rings and rails, and how far round it is.

use std::sync::Arc;

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;

use super::track::{Footing, Kind, Place, RING_RADIUS, TUNNEL_HEIGHT, Track};
use crate::road::settle::REACH;
use crate::road::{Event, Mode, Phase, RADIUS, Road};

/// A sphere whose centre is this many metres under a deck is still lifted on to it. That is more
/// than it falls in a tick, and it forgives a jump that is a little short.
const LEDGE_GRAB: f32 = 1.1;
/// Metres by which another deck must be higher before the kart counts as on that one.
const LOYALTY: f32 = 0.15;
/// Radians that a half-pipe's wall turns the kart in a metre, for each unit of its slope.
const CARVE: f32 = 0.03;
const RING_SECONDS: f32 = 0.9;
/// A kart in the air has fallen once there is no road within this many metres to either side.
const HOPELESS_REACH: f32 = 75.0;

/// One kart's time on one track.
#[derive(Clone)]
pub(crate) struct Outing {
    pub track: Arc<Track>,
    /// The way that it last touched.
    pub way: usize,
    /// Metres nearer the finish than the start line is.
    pub progress: f32,
    pub has_finished: bool,
    /// A bit for each ring that it has been through.
    rings_passed: u128,
}

impl Road {
    /// Stands the kart on a track's first way, so many metres right of the middle.
    pub(crate) fn enter(&mut self, track: Arc<Track>, along: f64, across: f32) {
        self.sphere.lift_deck();
        let at = track.ways[0].surface(along, across);
        let (way, progress, has_finished, rings_passed) = Default::default();
        self.outing = Some(Outing { track, way, progress, has_finished, rings_passed });
        (self.kart.boost, self.phase) = (0.0, Phase::Driving);
        self.put_on_track(Place { way, along });
        self.sphere.place(at.0 + at.1 * RADIUS, Vec3::ZERO);
        self.follow_with_camera();
    }

    pub(crate) fn track(&self) -> Option<&Arc<Track>> {
        self.outing.as_ref().map(|outing| &outing.track)
    }

    pub(crate) fn place(&self) -> Place {
        Place { way: self.outing.as_ref().map_or(0, |outing| outing.way), along: self.along }
    }

    pub(crate) fn has_finished(&self) -> bool {
        self.outing.as_ref().is_some_and(|outing| outing.has_finished)
    }

    /// Whether this is a track with no clock.
    pub(crate) fn is_roaming(&self) -> bool {
        self.outing.is_some() && self.course.mode == Mode::Cruise
    }

    pub(crate) fn move_to(&mut self, place: Place) {
        if let Some(outing) = &mut self.outing {
            outing.way = place.way;
            self.ribbon = outing.track.ways[place.way].ribbon.clone();
        }
        self.along = place.along;
    }

    /// Does for a track what a collider and a ray do for the endless road. Gives the deck's normal.
    pub(crate) fn rest_on_track(&mut self) -> Option<Vec3> {
        let (centre, velocity, way) = (self.centre(), self.velocity(), self.place().way);
        let track = self.track().filter(|_| !matches!(self.phase, Phase::Falling(_)))?;
        let is_underfoot = |deck: &Footing| {
            // A kart in flight lands only on touching, or it would be snatched from the air.
            let reach = if self.flight.is_some() { RADIUS } else { REACH };
            (-LEDGE_GRAB..reach).contains(&deck.height)
        };
        let rank = |deck: &Footing| deck.height - LOYALTY * f32::from(deck.place.way == way);
        let decks = track.decks_near(centre, REACH).filter(is_underfoot);
        let deck = decks.min_by(|a, b| rank(a).total_cmp(&rank(b)))?;
        if deck.height < RADIUS {
            let inward = velocity.dot(deck.normal).min(0.0);
            let lifted = centre + deck.normal * (RADIUS - deck.height);
            self.sphere.place(lifted, velocity - deck.normal * inward);
        }
        self.move_to(deck.place);
        self.carve(deck);
        Some(deck.normal)
    }

    /// A half-pipe's wall turns the kart back toward the floor.
    fn carve(&mut self, deck: Footing) {
        let (node, velocity) = (self.ribbon.at(self.along), self.velocity());
        let is_climbing = velocity.dot(node.right()) * deck.across > 0.0;
        // Less on the way down, or it would swing from wall to wall for ever.
        let share = if is_climbing { 1.0 } else { 0.35 };
        self.kart.heading -= deck.slope * CARVE * share * velocity.dot(node.forward()) * DT;
    }

    /// Whether there is a rail on the side of the road that an offset lies.
    pub(crate) fn has_rail(&self, offset: f32) -> bool {
        let Some(track) = self.track() else { return self.course.has_rails };
        let section = track.section(self.place());
        matches!(section.kind, Kind::Rails | Kind::Tunnel)
            && !section.is_open[usize::from(offset > 0.0)]
    }

    pub(crate) fn advance_outing(&mut self, events: &mut Vec<Event>) {
        let (centre, place, is_moving) = (self.centre(), self.place(), self.speed() > 5.0);
        let onward = self.velocity().dot(self.ribbon.at(self.along).forward());
        let Some(outing) = &mut self.outing else { return };
        let track = &outing.track;
        let ring = track.rings.iter().position(|(_, ring)| ring.distance(centre) < RING_RADIUS);
        if let Some(ring) = ring.filter(|_| is_moving && !outing.has_finished) {
            let is_entering = self.kart.pad_seconds < RING_SECONDS - 2.0 * DT;
            events.extend(is_entering.then_some(Event::Ringed));
            self.kart.pad_seconds = self.kart.pad_seconds.max(RING_SECONDS);
            self.feats.rings += u32::from(outing.rings_passed & 1 << ring == 0);
            outing.rings_passed |= 1 << ring;
        }
        if self.kart.ground.is_some() && !outing.has_finished {
            outing.has_finished =
                place.way == track.finish.way && place.along >= track.finish.along;
            let to_go = if outing.has_finished { Some(0.0) } else { track.metres_to_go(place) };
            outing.progress = to_go.map_or(outing.progress, |metres| track.length - metres);
        } else if self.phase == Phase::Driving && !outing.has_finished {
            // Reckoned until it lands, or all who are over one gap would be level.
            outing.progress = (outing.progress + onward * DT).min(track.length - 1.0);
        }
    }

    /// Whether a flight has run out of time or of roads, or has met stone or a tunnel's roof.
    pub(crate) fn is_past_saving(&self, track: &Track) -> bool {
        let Some(flight) = self.flight else { return false };
        let (centre, fall) = (self.centre(), self.fall());
        let seconds_left = fall.most_seconds - flight.seconds;
        let is_in_tunnel = |deck: &Footing| track.section(deck.place).kind == Kind::Tunnel;
        let tunnel = track.deck_under(centre, TUNNEL_HEIGHT).filter(is_in_tunnel);
        let has_struck = match tunnel {
            Some(deck) => deck.height > TUNNEL_HEIGHT - 1.0,
            None => track.rocks.iter().any(|rock| rock.contains(centre)),
        };
        let depth = seconds_left * fall.fastest;
        has_struck || seconds_left < 0.0 || !track.has_road_below(centre, depth, HOPELESS_REACH)
    }
}
