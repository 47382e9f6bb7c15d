//! A drone: it patrols, warns, and attacks.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::{Count, Positive};
use serde::Deserialize;

use crate::{Event, Noclip};

/// In metres: a giant's shell, and the heart at its middle.
pub(crate) const GIANT_RADIUS: f32 = 24.0;
pub(crate) const HEART_RADIUS: f32 = 11.0;

/// In metres, for a small drone and a giant.
const SIGHT: [f32; 2] = [60.0, 130.0];
/// In m/s: how fast a giant that has been struck makes for its next station.
const FLEEING_SPEED: f32 = 50.0;
const SECONDS_BETWEEN_ATTACKS: f32 = 2.4;
const PULSE_SPEED: f32 = 40.0;

/// How a drone attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Attack {
    /// A ray that lands the instant that the warning ends. Walls stop it.
    #[default]
    Beam,
    /// A shell that spreads outward through everything.
    Pulse,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DronePlan {
    pub path: Vec<Vec3>,
    #[serde(default = "usual_speed")]
    speed: Positive,
    #[serde(default)]
    attack: Attack,
    /// It comes once all of the earlier waves are down.
    #[serde(default = "first_wave")]
    pub wave: Count<1, 100>,
    /// Whether it is as big as a building, and must be struck from within.
    #[serde(default)]
    pub giant: bool,
    /// Who speaks as it is struck, and what they say.
    pub who: Option<String>,
    pub says: Option<String>,
}

fn first_wave() -> Count<1, 100> {
    Count(1)
}

fn usual_speed() -> Positive {
    Positive(5.0)
}

/// One drone.
#[derive(Clone)]
pub struct Drone {
    /// Where it is.
    pub at: Vec3,
    /// Whether it has been struck.
    pub is_down: bool,
    /// How far through its warning it is, from 0 to 1.
    pub warning: Option<f32>,
    /// The centre and radius of its spreading pulse.
    pub pulse: Option<(Vec3, f32)>,
    pub(super) plan: DronePlan,
    /// Whether its wave has come.
    pub(super) has_come: bool,
    /// A giant that has been struck cannot be struck again until it has reached its next path.
    pub(crate) is_fleeing: bool,
    next_corner: usize,
    rest: f32,
}

impl Drone {
    pub(super) fn new(plan: DronePlan, first_rest: f32) -> Option<Self> {
        Some(Self {
            at: *plan.path.first()?,
            is_down: false,
            warning: None,
            pulse: None,
            plan,
            has_come: false,
            is_fleeing: false,
            next_corner: 0,
            rest: first_rest,
        })
    }

    /// How it attacks.
    pub fn attack(&self) -> Attack {
        self.plan.attack
    }

    /// Whether its wave has come, and it has not been struck.
    pub fn is_up(&self) -> bool {
        self.has_come && !self.is_down
    }

    /// Whether it is as big as a building, and must be struck from within.
    pub fn is_giant(&self) -> bool {
        self.plan.giant
    }

    /// One giant in several waves is the same giant, so it sets out from where it was struck.
    pub(super) fn come(&mut self, giant_was_at: Option<Vec3>) {
        self.has_come = true;
        if let Some(place) = giant_was_at.filter(|_| self.is_giant()) {
            (self.at, self.is_fleeing) = (place, true);
        }
    }

    /// Seconds until its attack would reach `target`, if one is on its way.
    pub fn threat(&self, target: Vec3, telegraph: f32) -> Option<f32> {
        let gap = self
            .pulse
            .map(|(centre, radius)| centre.distance(target) - radius)
            .filter(|gap| *gap > -2.0);
        let flight = if self.attack() == Attack::Pulse {
            self.at.distance(target) / PULSE_SPEED
        } else {
            0.0
        };
        gap.map(|gap| gap.max(0.0) / PULSE_SPEED)
            .or(self.warning.map(|warning| (1.0 - warning) * telegraph + flight))
    }

    /// Runs one tick, and gives whether an attack reached the body in it.
    pub(super) fn advance(&mut self, game: &Noclip, was_at: Vec3, events: &mut Vec<Event>) -> bool {
        if !self.is_up() {
            return false;
        }
        self.patrol();
        let (target, sight) = (game.centre(), SIGHT[usize::from(self.is_giant())]);
        let in_sight =
            |range: f32| self.at.distance(target) < range && game.world.can_see(self.at, target);
        let mut reached = false;
        self.rest -= DT;
        match self.warning.map(|warning| warning + DT / game.tuning.telegraph) {
            None if self.rest <= 0.0 && !self.is_fleeing && in_sight(sight) => {
                self.warning = Some(0.0);
                events.push(Event::Telegraphed);
            }
            Some(1.0..) => {
                reached = self.attack() == Attack::Beam && in_sight(sight * 1.5);
                self.pulse = (self.attack() == Attack::Pulse).then_some((self.at, 0.0));
                (self.warning, self.rest) = (None, SECONDS_BETWEEN_ATTACKS);
                events.push(Event::Fired(self.at, self.attack()));
            }
            warning => self.warning = warning,
        }
        if let Some((centre, radius)) = self.pulse {
            let grown = radius + PULSE_SPEED * DT;
            reached |= was_at.distance(centre) >= radius && target.distance(centre) < grown;
            self.pulse = (grown < sight).then_some((centre, grown));
        }
        reached
    }

    fn patrol(&mut self) {
        let corner = self.plan.path[self.next_corner];
        let speed = if self.is_fleeing { FLEEING_SPEED } else { self.plan.speed.0 };
        self.at = self.at.move_towards(corner, speed * DT);
        if self.at == corner {
            self.is_fleeing = false;
            self.next_corner = (self.next_corner + 1) % self.plan.path.len();
        }
    }
}
