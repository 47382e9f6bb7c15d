//! A level's `route`. One list serves three pilots, who differ in which legs they take and how.

use oddmoves_core::glam::Vec3;
use serde::Deserialize;

/// How to get to the end of a leg.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Gait {
    /// On foot.
    #[default]
    Walk,
    /// Fall, slack, until below the place.
    Drop,
    /// Balloon until over the place, then drop on to it.
    Jump,
    /// Balloon until at the place, and stay ballooned.
    Float,
    /// Keep still, until what it stands on has carried or thrown it to the place.
    Ride,
    /// Bounce on the spot until high enough, and then as `Jump`.
    Bounce,
    /// By raspberries, with a bounce between each and the next.
    Dash,
    /// Not at all.
    Skip,
}

/// A moment in a mover's cycle.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wait {
    pub mover: usize,
    pub until: f32,
}

/// One stretch of the route.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Leg {
    /// Where the rat's feet end up.
    pub to: Vec3,
    #[serde(default)]
    by: Gait,
    /// The racer's gait, where it differs.
    racing: Option<Gait>,
    /// Whether only the collector takes it.
    #[serde(default)]
    detour: bool,
    pub wait: Option<Wait>,
}

/// What a pilot is out to do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Errand {
    /// The best time, with every move.
    #[default]
    Race,
    /// To finish, with no bounce or raspberry.
    Stroll,
    /// The stroll, and every secret on the way.
    Collect,
}

impl Leg {
    pub fn new(to: Vec3, by: Gait, wait: Option<Wait>) -> Self {
        Self { to, by, racing: None, detour: false, wait }
    }

    pub(super) fn gait(&self, errand: Errand) -> Gait {
        match errand {
            Errand::Race | Errand::Stroll if self.detour => Gait::Skip,
            Errand::Race => self.racing.unwrap_or(self.by),
            Errand::Stroll | Errand::Collect => self.by,
        }
    }
}
