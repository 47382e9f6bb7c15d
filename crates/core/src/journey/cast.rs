//! Characters: how they look, how they sound, and what they say.

use std::sync::Arc;

use glam::Vec3;
use serde::Deserialize;

use super::Memory;
use crate::level::{Count, LevelSource, Positive};
use crate::model::Model;
use crate::solid::Solid;
use crate::{Colour, Error};

/// One of the cast.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Character {
    /// The name on their bubbles.
    pub title: String,
    /// The colour of that name.
    pub colour: Option<Colour>,
    /// The pitch of their blips, in hertz.
    #[serde(default = "middling_voice")]
    pub voice: Count<60, 2000>,
    /// Whether their blips buzz, rather than pipe.
    #[serde(default)]
    pub gruff: bool,
    /// Whether the credits name them first.
    #[serde(default)]
    pub lead: bool,
    /// What is drawn for them, unless the game's view draws them.
    pub figure: Option<Figure>,
    /// Metres from their feet to the tail of a bubble.
    #[serde(default = "middling_height")]
    pub height: Positive,
}

fn middling_voice() -> Count<60, 2000> {
    Count(440)
}

fn middling_height() -> Positive {
    Positive(1.6)
}

/// What something looks like: a model of the game's, some solids, or both. It faces -Z.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
#[non_exhaustive]
pub struct Figure {
    /// A file among the game's assets.
    pub model: Option<String>,
    /// The clip that the model loops, if it has any.
    pub clip: Option<String>,
    /// What the model's colours are multiplied by.
    pub tint: Colour,
    /// How many times its own size it is drawn.
    pub scale: f32,
    /// The solids, as one.
    pub solids: Option<Arc<Model>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    model: Option<String>,
    clip: Option<String>,
    tint: Option<Colour>,
    scale: Option<Positive>,
    #[serde(default)]
    solid: Vec<Solid>,
}

impl TryFrom<Written> for Figure {
    type Error = Error;

    fn try_from(Written { model, clip, tint, scale, solid }: Written) -> Result<Self, Error> {
        if solid.iter().any(|solid| solid.model.is_some()) {
            return Err(Error::new("a figure's solids are shapes; give the figure the `model`"));
        }
        let (nowhere, mut all) = (LevelSource::from_text("figure", "")?, Model::default());
        for solid in &solid {
            all.append(&solid.build(&nowhere)?);
        }
        let (tint, scale) = (tint.unwrap_or(Colour::WHITE), scale.map_or(1.0, |scale| scale.0));
        Ok(Self { model, clip, tint, scale, solids: (!solid.is_empty()).then(|| all.into()) })
    }
}

/// One of the cast, standing in a level.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Talker {
    /// Their name in the cast.
    pub who: String,
    /// Where their feet are.
    pub at: Vec3,
    /// They speak when the player comes within so many metres.
    #[serde(default = "earshot")]
    pub reach: Positive,
    /// They say the first that fits.
    #[serde(default)]
    pub line: Vec<Line>,
}

fn earshot() -> Positive {
    Positive(5.0)
}

/// Something to say, and when.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Line {
    /// The words. Each line of them is a bubble.
    pub say: String,
    /// It is said only once all of these are remembered.
    #[serde(default)]
    pub after: Vec<String>,
    /// And none of these.
    #[serde(default)]
    pub unless: Vec<String>,
    /// Remembered once it has been heard out. Such a line is said only once.
    pub remember: Option<String>,
}

impl Talker {
    /// What they have to say, with all that has happened.
    pub fn line_for(&self, memory: &Memory) -> Option<&Line> {
        self.line.iter().find(|line| {
            let is_stale = line.unless.iter().chain(&line.remember).any(|it| memory.contains(it));
            !is_stale && line.after.iter().all(|it| memory.contains(it))
        })
    }
}
