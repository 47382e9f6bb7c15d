//! Courier: carry something fragile to each stop. Crashes, hard throws and rushed handovers shake it.

use oddmoves_core::DT;

use super::{Motion, Waypoint};
use crate::{Event, Noclip, Phase};

/// What a full meter would add to the time.
const PENALTY_SECONDS: f32 = 30.0;

/// In m/s of harm. One rushed handover should cost a medal, and not the run.
const WORST_HANDOVER: f32 = 9.0;

/// The state of a delivery round.
#[derive(Clone)]
pub struct Courier {
    /// The stops, in order.
    pub stops: Vec<Waypoint>,
    /// How many have been served.
    pub delivered: usize,
    /// From 0 to 1, at which the parcel is ruined.
    pub jostle: f32,
}

impl Courier {
    pub(crate) fn new(stops: Vec<Waypoint>) -> Self {
        Self { stops, delivered: 0, jostle: 0.0 }
    }

    /// The seconds that jostling has added to the time.
    pub fn penalty(&self) -> f32 {
        self.jostle * PENALTY_SECONDS
    }

    /// Who would take a parcel now. On the rounds that is anybody but the last, who is home.
    pub(crate) fn waiting(&self, is_rounds: bool) -> &[Waypoint] {
        let left = &self.stops[self.delivered..];
        let open = if is_rounds { left.len().saturating_sub(1).max(1) } else { 1 };
        &left[..open.min(left.len())]
    }

    pub(super) fn advance(&mut self, game: &Noclip, motion: Motion, events: &mut Vec<Event>) {
        let (tuning, velocity) = (&game.tuning, game.velocity());
        let beyond_gentle =
            (velocity.distance(motion.was_moving) - tuning.gentle_acceleration * DT).max(0.0);
        // Only steel can shake what is clipping.
        let swerve = if game.phase() == Phase::Clipping { 0.0 } else { beyond_gentle };
        let mut harm = swerve.max(motion.knock - 1.0);

        // Nobody can take a parcel from a courier who is not solid, or through a wall.
        let is_reached = |stop: &Waypoint| {
            game.phase() == Phase::Solid
                && stop.is_reached(motion.was_at, game.centre())
                && (game.world.can_see(game.centre(), stop.at) || game.world.contains(stop.at))
        };
        if let Some(place) = self.waiting(game.course.is_rounds).iter().position(is_reached) {
            // Those who have been served stay at the front of the list.
            self.stops[self.delivered..=self.delivered + place].rotate_right(1);
            let stop = &self.stops[self.delivered];
            harm += ((velocity.length() - tuning.gentle_handover) / 2.0).clamp(0.0, WORST_HANDOVER);
            events.push(Event::Scored(stop.at));
            self.delivered += 1;
        }
        if harm > 0.0 && !game.course.is_rounds {
            self.jostle = (self.jostle + harm / tuning.parcel_toughness).min(1.0);
            events.push(Event::Jostled(harm / tuning.parcel_toughness));
        }
    }
}
