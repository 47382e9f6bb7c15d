//! A room's light and colours. Only the view reads them.

use oddmoves_core::Colour;
use serde::Deserialize;

/// The light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Hour {
    Dawn,
    Day,
    Rain,
    Dusk,
    Sunset,
    Lamplight,
    Night,
}

/// What the room is for, which shows in its walls and what hangs on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    Range,
    Loft,
    Glasshouse,
    Parlour,
    Seaside,
    Sewing,
    Larder,
    Nursery,
    Laundry,
    Library,
    Cellar,
    Party,
}

/// A level's `mood`. What it leaves out comes from the room's `decor`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
pub(crate) struct Mood {
    pub hour: Option<Hour>,
    pub theme: Option<Theme>,
    pub paper: Option<Colour>,
    pub dado: Option<Colour>,
    pub floor: Option<Colour>,
    /// The height at which the dado ends and the paper begins.
    pub rail: Option<f32>,
}
