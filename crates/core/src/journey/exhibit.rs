//! Where what has been found shows: in a den, a gallery or a trophy room.

use glam::Vec3;
use serde::Deserialize;

use super::{Figure, Journey};

/// A figure that stands in a level once something has happened. Nothing collides with it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Exhibit {
    /// What must be remembered, such as `level/award`.
    pub after: String,
    /// Where its middle is.
    pub at: Vec3,
    /// Degrees about Y.
    #[serde(default)]
    pub turn: f32,
    /// How many times larger than its figure it is.
    #[serde(default = "life_size")]
    pub scale: f32,
    figure: Option<Figure>,
}

fn life_size() -> f32 {
    1.0
}

impl Exhibit {
    /// Its own figure, or else that of the find that it stands for.
    pub fn figure<'a>(&'a self, journey: &'a Journey) -> Option<&'a Figure> {
        self.figure.as_ref().or_else(|| {
            let (level, name) = self.after.split_once('/')?;
            journey.chapter(level)?.award.iter().find(|award| award.name == name)?.figure.as_ref()
        })
    }
}
