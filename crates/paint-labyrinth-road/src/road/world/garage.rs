//! The three karts. The choice is an `Input`, made before the start, so a replay holds it.

use oddmoves_core::Input;

use crate::road::{Road, Tuning};

/// One of the karts, in the order of the wardrobe's outfits and of an input's `choice`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chassis {
    /// The kart that the tuning describes.
    #[default]
    Spark,
    /// Light: it turns tighter, boosts harder and floats, but cruises slower and is easily shoved.
    Thistle,
    /// Heavy: it cruises fastest and shoves the rest aside, but turns wide, boosts less and sinks.
    Anvil,
}

/// How a kart differs from the tuning: each is a multiple of it.
#[derive(Clone, Copy)]
pub(crate) struct Build {
    pub top_speed: f32,
    pub acceleration: f32,
    pub turning: f32,
    pub charging: f32,
    pub boosting: f32,
    pub sink: f32,
    pub weight: f32,
}

impl Chassis {
    /// Every kart.
    pub const ALL: &[Self] = &[Self::Spark, Self::Thistle, Self::Anvil];

    /// What the player calls it.
    pub fn title(self) -> &'static str {
        ["Spark", "Thistle", "Anvil"][self as usize]
    }

    pub(crate) fn build(self) -> Build {
        let [top_speed, acceleration, turning, charging, boosting, sink, weight] = match self {
            Self::Spark => [1.0; 7],
            Self::Thistle => [0.95, 1.2, 1.22, 1.3, 1.25, 0.85, 0.7],
            Self::Anvil => [1.07, 0.8, 0.88, 0.8, 0.75, 1.15, 1.8],
        };
        Build { top_speed, acceleration, turning, charging, boosting, sink, weight }
    }
}

impl Road {
    /// The kart that is being driven.
    pub fn chassis(&self) -> Chassis {
        self.chassis
    }

    /// The tuning as this kart has it.
    pub(crate) fn handling(&self) -> Tuning {
        let (usual, build) = (self.tuning, self.chassis.build());
        Tuning {
            top_speed: usual.top_speed * build.top_speed,
            acceleration: usual.acceleration * build.acceleration,
            boost_push: usual.boost_push * build.acceleration * build.boosting,
            turn_rate: usual.turn_rate * build.turning,
            charge_rate: usual.charge_rate * build.charging,
            ..usual
        }
    }

    pub(crate) fn choose_chassis(&mut self, input: Input) {
        let chosen = input.choice().and_then(|number| Chassis::ALL.get(usize::from(number)));
        if let Some(chassis) = chosen.filter(|_| self.can_choose()) {
            (self.chassis, self.outfit, self.has_chosen) = (*chassis, *chassis as u32, true);
        }
    }

    /// Until the first press; and in a place, which has no record to keep fair, at any standstill.
    pub(crate) fn can_choose(&self) -> bool {
        self.course.seconds_since_touched.is_none() || (self.is_roaming() && self.speed() < 1.0)
    }
}
