//! A drone: it patrols, warns, and attacks.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use serde::Deserialize;

use crate::{Event, Noclip};

const SIGHT: f32 = 60.0;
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
    plan: DronePlan,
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
            next_corner: 0,
            rest: first_rest,
        })
    }

    /// How it attacks.
    pub fn attack(&self) -> Attack {
        self.plan.attack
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
        if self.is_down {
            return false;
        }
        self.patrol();
        let target = game.centre();
        let in_sight =
            |range: f32| self.at.distance(target) < range && game.world.can_see(self.at, target);
        let mut reached = false;
        self.rest -= DT;
        match self.warning.map(|warning| warning + DT / game.tuning.telegraph) {
            None if self.rest <= 0.0 && in_sight(SIGHT) => {
                self.warning = Some(0.0);
                events.push(Event::Telegraphed);
            }
            Some(1.0..) => {
                reached = self.attack() == Attack::Beam && in_sight(SIGHT * 1.5);
                self.pulse = (self.attack() == Attack::Pulse).then_some((self.at, 0.0));
                (self.warning, self.rest) = (None, SECONDS_BETWEEN_ATTACKS);
                events.push(Event::Fired(self.at, self.attack()));
            }
            warning => self.warning = warning,
        }
        if let Some((centre, radius)) = self.pulse {
            let grown = radius + PULSE_SPEED * DT;
            reached |= was_at.distance(centre) >= radius && target.distance(centre) < grown;
            self.pulse = (grown < SIGHT).then_some((centre, grown));
        }
        reached
    }

    fn patrol(&mut self) {
        let corner = self.plan.path[self.next_corner];
        self.at = self.at.move_towards(corner, self.plan.speed.0 * DT);
        if self.at == corner {
            self.next_corner = (self.next_corner + 1) % self.plan.path.len();
        }
    }
}
