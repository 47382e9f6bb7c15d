//! What a level asks of the player: a race, deliveries, a fight, or nothing.

mod combat;
mod courier;
mod drone;
mod race;

pub use combat::Combat;
pub use courier::Courier;
pub use drone::{Attack, Drone};
pub(crate) use drone::{DronePlan, GIANT_RADIUS, HEART_RADIUS};
use oddmoves_core::course::{Clock, Referee};
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use oddmoves_core::math::nearest_on_segment;
use oddmoves_core::{Checksum, Medals, Score, Stats, Status};
pub use race::Race;
pub(crate) use race::RandomRace;
use serde::Deserialize;

use crate::{Event, Noclip, World};

/// A ring to pass, or a place to deliver to.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waypoint {
    /// Its centre.
    pub at: Vec3,
    /// How near the body's centre must come.
    #[serde(default = "usual_radius")]
    pub radius: Positive,
    /// Advice to show while it is the next goal.
    pub hint: Option<String>,
    /// Whether the file measures its height from the roof below it.
    #[serde(default)]
    over_roof: bool,
    /// Who waits there, or speaks as it is reached: a name from the journey's cast.
    pub(crate) who: Option<String>,
    says: Option<String>,
    /// Where the body goes back to afterward, if not here.
    rest: Option<Vec3>,
}

/// A scene's rings reach at most this share of the way from the start to the nearest of them.
const SHARE_OF_THE_WAY: f32 = 0.4;
/// In metres: about the body's own reach.
const LEAST_RADIUS: f32 = 1.0;

fn usual_radius() -> Positive {
    Positive(9.0)
}

impl From<Vec3> for Waypoint {
    fn from(at: Vec3) -> Self {
        let (hint, who, says, rest) = Default::default();
        Self { at, radius: usual_radius(), hint, over_roof: false, who, says, rest }
    }
}

impl Waypoint {
    /// Rings for a scene, which may be a city or a small yard.
    pub(crate) fn sized_to_fit(places: &[Vec3], start: Vec3) -> impl Iterator<Item = Self> {
        let nearest = places.iter().map(|at| at.distance(start)).fold(f32::INFINITY, f32::min);
        let radius = Positive((nearest * SHARE_OF_THE_WAY).clamp(LEAST_RADIUS, usual_radius().0));
        places.iter().map(move |at| Self { radius, ..Self::from(*at) })
    }

    pub(crate) fn placed(self, world: &World) -> Self {
        let floor = if self.over_roof { world.roof_height(self.at) } else { 0.0 };
        Self { at: self.at + Vec3::Y * floor, over_roof: false, ..self }
    }

    /// Checks the whole of a tick's path, which at speed is longer than a small ring is wide.
    fn is_reached(&self, from: Vec3, to: Vec3) -> bool {
        nearest_on_segment(from, to, self.at).distance(self.at) <= self.radius.0
    }
}

/// The kind of course, and its state.
#[derive(Clone)]
pub enum Mode {
    /// No goal.
    Free,
    /// Rings in order.
    Race(Race),
    /// Deliveries in order, with something fragile.
    Courier(Courier),
    /// Drones in any order.
    Combat(Combat),
}

/// How the body moved in a tick.
#[derive(Clone, Copy)]
pub(crate) struct Motion {
    pub was_at: Vec3,
    pub was_moving: Vec3,
    /// The speed that collisions took away.
    pub knock: f32,
}

/// A mode with its clock.
#[derive(Clone)]
pub struct Course {
    /// What is to be done.
    pub mode: Mode,
    /// The run is lost after this many seconds.
    pub time_limit: Option<f32>,
    /// Whether prompts should teach the basic move.
    pub coach: bool,
    /// Whether deliveries go in any order, with no clock and nothing to spill.
    pub(crate) is_rounds: bool,
    pub(crate) referee: Referee,
}

impl Course {
    pub(crate) fn new(
        mode: Mode,
        medals: Option<Medals>,
        time_limit: Option<f32>,
        coach: bool,
    ) -> Self {
        let referee = Referee::new(Clock::running(), medals);
        Self { mode, time_limit, coach, is_rounds: false, referee }
    }

    /// How many goals are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        match &self.mode {
            Mode::Free => (0, 0),
            Mode::Race(race) => (race.passed, race.rings.len()),
            Mode::Courier(courier) => (courier.delivered, courier.stops.len()),
            Mode::Combat(combat) => {
                (combat.drones.iter().filter(|drone| drone.is_down).count(), combat.drones.len())
            }
        }
    }

    /// The next ring or delivery.
    pub fn waypoint(&self) -> Option<&Waypoint> {
        match &self.mode {
            Mode::Race(race) => race.rings.get(race.passed),
            Mode::Courier(courier) => courier.stops.get(courier.delivered),
            Mode::Free | Mode::Combat(_) => None,
        }
    }

    fn last_reached(&self) -> Option<&Waypoint> {
        match &self.mode {
            Mode::Race(race) => race.rings[..race.passed].last(),
            Mode::Courier(courier) => courier.stops[..courier.delivered].last(),
            Mode::Free | Mode::Combat(_) => None,
        }
    }

    /// Where to head for from `here`.
    pub fn goal(&self, here: Vec3) -> Option<Vec3> {
        match &self.mode {
            Mode::Combat(combat) => combat.nearest(here).map(|drone| drone.at),
            _ => self.waypoint().map(|waypoint| waypoint.at),
        }
    }

    pub(crate) fn check_depths(&self, depth_limit: f32) -> Result<(), String> {
        let Mode::Race(race) = &self.mode else { return Ok(()) };
        match race.rings.iter().find(|ring| ring.at.y + ring.radius.0 < -depth_limit) {
            Some(ring) => {
                Err(format!("the ring at {} is below the depth limit of {depth_limit} m", ring.at))
            }
            None => Ok(()),
        }
    }

    fn judge(&mut self) -> Option<Status> {
        let (done, total) = self.progress();
        let is_ruined = match &self.mode {
            _ if self.referee.is_forgiving() => false,
            Mode::Courier(courier) => courier.jostle >= 1.0,
            Mode::Combat(combat) => combat.hearts == 0,
            Mode::Free | Mode::Race(_) => false,
        };
        let is_won = total > 0 && done == total && !is_ruined;
        self.referee.judge(is_won, is_ruined || self.referee.is_out_of_time(self.time_limit))
    }

    pub(crate) fn score(&self) -> Option<Score> {
        match &self.mode {
            Mode::Free => None,
            _ if self.is_rounds => None,
            Mode::Courier(courier) => Some(self.referee.time(courier.penalty())),
            _ => Some(self.referee.time(0.0)),
        }
    }

    pub(crate) fn stats(&self) -> Stats {
        let (done, total) = self.progress();
        let mut stats = vec![("goals_done", done.into()), ("goals", total.into())];
        match &self.mode {
            Mode::Courier(courier) => stats.push(("jostle", courier.jostle.into())),
            Mode::Combat(combat) => {
                stats.extend([("hearts", combat.hearts.into()), ("dodges", combat.dodges.into())])
            }
            Mode::Free | Mode::Race(_) => {}
        }
        stats
    }

    pub(crate) fn add_to(&self, sum: &mut Checksum) {
        sum.add(self.referee.clock().ticks().into());
        sum.add(self.progress().0 as u64);
        sum.add_floats(self.score().map(|score| score.value));
        if let Mode::Combat(combat) = &self.mode {
            sum.add(combat.hearts.into());
            sum.add_floats(combat.drones.iter().flat_map(|drone| drone.at.to_array()));
        }
    }
}

impl Noclip {
    pub(crate) fn advance_course(&mut self, motion: Motion, events: &mut Vec<Event>) {
        if !self.course.referee.tick() {
            return;
        }
        let done = self.course.progress().0;
        // The mode steps outside the game for a moment, so that it can be handed the game.
        let mut mode = std::mem::replace(&mut self.course.mode, Mode::Free);
        match &mut mode {
            Mode::Free => {}
            Mode::Race(race) => race.advance(self, motion, events),
            Mode::Courier(courier) => courier.advance(self, motion, events),
            Mode::Combat(combat) => combat.advance(self, motion, events),
        }
        self.course.mode = mode;
        if let Some(reached) =
            self.course.last_reached().filter(|_| self.course.progress().0 > done)
        {
            // A courier is set down on the roof, where a drop would spill the parcel.
            let is_fragile = matches!(self.course.mode, Mode::Courier(_));
            let roof = reached.at.with_y(self.world.roof_height(reached.at) + 0.4);
            let resting = if is_fragile && roof.y < reached.at.y { roof } else { reached.at };
            self.checkpoint.claim(reached.rest.unwrap_or(resting));
            if let Some((who, words)) = reached.who.as_ref().zip(reached.says.as_ref()) {
                self.talk.say(who, words, events);
            }
        }
        events.extend(self.course.judge().map(Event::Ended));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scenes_rings_are_small_in_a_yard_and_full_size_in_a_city() {
        let radius = |far: f32| {
            let places = [Vec3::X * far * 2.0, Vec3::Z * far];
            Waypoint::sized_to_fit(&places, Vec3::ZERO)
                .map(|ring| ring.radius.0)
                .collect::<Vec<_>>()
        };
        assert_eq!([radius(5.0), radius(100.0)], [[2.0; 2], [9.0; 2]]);
    }
}
