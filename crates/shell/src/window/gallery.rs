//! The pictures that wins have left, ready to draw.

use std::collections::BTreeMap;

use oddmoves_core::level::LevelSource;
use oddmoves_core::model::Picture;

use crate::render::Texture;
use crate::saves::Saves;

/// By level name.
#[derive(Default)]
pub(super) struct Gallery(BTreeMap<String, Texture>);

impl Gallery {
    /// A damaged picture is an empty frame, until its level is won again.
    pub fn open(levels: &[LevelSource], saves: &Saves) -> Self {
        let load = |level: &LevelSource| {
            let picture = Picture::decode(&saves.picture(&level.name)?).ok()?;
            Some((level.name.clone(), Texture::new(&picture)))
        };
        Self(levels.iter().filter_map(load).collect())
    }

    pub fn picture(&self, level: &LevelSource) -> Option<&Texture> {
        self.0.get(&level.name)
    }
}
