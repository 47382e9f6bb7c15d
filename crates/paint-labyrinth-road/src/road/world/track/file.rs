//! A track as a level file gives it. README.md lists the keys.

use oddmoves_core::glam::{Vec3, Vec3Swizzles};
use oddmoves_core::level::{Count, Positive};
use oddmoves_core::math::{lerp, ramp};
use oddmoves_core::{Colour, Error, Game, Result};
use serde::Deserialize;

use crate::road::Road;

const MOST_WAYS: usize = 32;
/// The largest is 12,000 triangles.
const MOST_ROCKS: usize = 12;
/// Of each kind of thing that a tick, or the search for a route, goes through one by one.
const MOST_THINGS: usize = 100;
/// Metres from the origin, on any axis. An `f32` is good to half a millimetre there.
pub(super) const FURTHEST: f32 = 5000.0;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TrackFile {
    pub title: String,
    pub world: Option<String>,
    pub compose: Option<Count<1, 40>>,
    pub way: Vec<WayFile>,
    pub rock: Vec<Rock>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WayFile {
    pub name: String,
    /// The mark that it forks from, or with `at`, is placed from.
    pub from: Option<String>,
    pub at: Option<Vec3>,
    pub yaw: f32,
    pub width: Option<f32>,
    pub colour: Option<Colour>,
    /// The way to land on from its end, if not the easiest.
    pub onto: Option<String>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Piece {
    pub run: Option<f32>,
    pub turn: Option<f32>,
    pub radius: Option<f32>,
    pub widen: f32,
    pub to: Option<Vec3>,
    pub yaw: f32,
    pub join: Option<String>,
    pub rise: f32,
    pub slide: f32,
    pub width: Option<f32>,
    pub kind: Kind,
    pub mark: Option<String>,
    pub rings: Vec<f32>,
    pub drop: Option<Side>,
    pub onto: Option<String>,
    pub landmark: Option<String>,
    pub around: Option<String>,
    pub arches: Option<String>,
    pub hint: Option<String>,
}

/// What a piece of road is made as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    #[default]
    Open,
    Rails,
    Tunnel,
    Pipe,
    Ramp,
    Gap,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    Left = -1,
    Ahead = 0,
    Right = 1,
}

/// A cone of stone with its top cut off. A kart that flies into it has fallen.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rock {
    /// The middle of its base.
    pub at: Vec3,
    pub height: Positive,
    /// At the base and at the top.
    pub radius: [Positive; 2],
    /// The radius of a shaft down its middle.
    #[serde(default)]
    pub bore: f32,
}

impl Rock {
    pub fn radius_at(&self, y: f32) -> f32 {
        lerp(self.radius[0].0, self.radius[1].0, ramp(0.0, self.height.0, y - self.at.y))
    }

    pub fn contains(&self, point: Vec3) -> bool {
        let from_base = point - self.at;
        (0.0..self.height.0).contains(&from_base.y)
            && (self.bore..self.radius_at(point.y)).contains(&from_base.xz().length())
    }
}

pub(super) fn within(key: &str, value: f32, least: f32, most: f32) -> Result<f32> {
    let refusal = || Error::new(format!("`{key}` must be from {least} to {most}, not {value}"));
    (least..=most).contains(&value).then_some(value).ok_or_else(refusal)
}

/// Fails unless the game has a file of this name in its folder of such things.
fn is_built_in(kind: &str, name: &str) -> Result<()> {
    let folder = format!("{kind}s/");
    let name_of = |(path, _): &(&'static str, _)| path.strip_prefix(&folder)?.strip_suffix(".toml");
    let known = || Road::ASSETS.0.iter().filter_map(name_of);
    known().any(|it| it == name).then_some(()).ok_or_else(|| Error::unknown(kind, name, known()))
}

impl TrackFile {
    pub(super) fn check(&self) -> Result<()> {
        let pieces = || self.way.iter().flat_map(|way| &way.pieces);
        for (what, count, most) in [
            ("ways", self.way.len(), MOST_WAYS),
            ("rocks", self.rock.len(), MOST_ROCKS),
            ("rings", pieces().map(|piece| piece.rings.len()).sum(), MOST_THINGS),
            ("drops", pieces().filter(|piece| piece.drop.is_some()).count(), MOST_THINGS),
            (
                "landmarks",
                pieces().filter(|piece| piece.landmark.is_some() || piece.around.is_some()).count(),
                MOST_THINGS,
            ),
        ] {
            if count > most {
                return Err(Error::new(format!("more than the limit of {most} {what}")));
            }
        }
        self.world.iter().try_for_each(|world| is_built_in("world", world))?;
        let figures = pieces().flat_map(|piece| [&piece.landmark, &piece.around, &piece.arches]);
        figures.flatten().try_for_each(|figure| is_built_in("figure", figure))
    }
}
