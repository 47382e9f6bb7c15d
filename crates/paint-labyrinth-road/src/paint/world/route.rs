//! The way through a level. Its stops hold the stars and pots, and tell the bot what to do.

use oddmoves_core::glam::Vec3;
use serde::Deserialize;

use crate::paint::Pigment;

/// How the bot gets to a stop, or what it does there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Move {
    #[default]
    Walk,
    /// The way to the stop is walked with no paint thrown, so that rain can clear it, and the sky over it.
    Dry,
    /// The stop is on a moving floor.
    Ride,
    /// The stop is to be painted with bounce paint.
    Bounce,
    /// The way to the stop is a run on speed paint, and a jump.
    Dash,
    /// The stop is a bounce at the end of a run on speed paint.
    Vault,
    /// The stop is a bounce that is painted from the air.
    Chain,
    /// The stop is on a blue wall, to be jumped at.
    Wall,
    /// The stop is in the air, to be passed through.
    Fly,
    /// The stop is not gone to, but has plain paint thrown at it.
    Throw,
    /// The same with bounce paint.
    Prime,
    /// The cloud that guards the easel has plain paint thrown at it, until it gives in.
    Hunt,
}

/// Which of the two bots a stop is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Runner {
    /// The one that races, and takes the skilled short cuts.
    #[default]
    Author,
    /// The one that goes the ordinary way, and finds everything.
    Collector,
}

/// A point on the way through a level.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stop {
    pub at: Vec3,
    #[serde(default)]
    pub by: Move,
    /// Whether a token is hidden over it.
    #[serde(default)]
    pub token: bool,
    /// The paint of a pot that stands on it.
    pub pot: Option<Pigment>,
    /// With none, it is for both.
    pub only: Option<Runner>,
    /// Whether it is on the way to a find, for the collector alone, and has no trail of drips.
    #[serde(default)]
    pub secret: bool,
}

impl Stop {
    pub fn new(at: Vec3, by: Move) -> Self {
        Self { at, by, ..Self::default() }
    }

    pub fn is_for(&self, runner: Runner) -> bool {
        self.only.is_none_or(|only| only == runner) && (!self.secret || runner == Runner::Collector)
    }

    /// Whether it is walked on, and is neither a skilled short cut nor a secret.
    #[cfg(feature = "window")]
    pub fn is_on_the_plain_way(&self) -> bool {
        self.is_underfoot() && self.is_for(Runner::Collector) && !self.secret
    }

    /// Whether the painter's feet go there.
    pub fn is_underfoot(&self) -> bool {
        !matches!(self.by, Move::Wall | Move::Fly | Move::Throw | Move::Prime | Move::Hunt)
    }
}
