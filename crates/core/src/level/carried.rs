//! A level inside a replay or a link. Anyone may have written it, so nothing in it is believed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Content, LevelSource};
use crate::model::{self, Files, Folder, leads_down, portable};
use crate::{Assets, Error, Result};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CarriedLevel {
    pub name: String,
    /// Whether its models are the game's own.
    is_built_in: bool,
    /// `None` for a bare model.
    text: Option<String>,
}

impl CarriedLevel {
    /// Without the folders that its author keeps it in.
    pub fn anywhere(self) -> Self {
        Self { name: file_name(&self.name).into(), ..self }
    }

    /// Unless the game or `files` has its models, they are read from `folder`.
    pub fn open(&self, assets: Assets, files: &Files, folder: Folder) -> Result<LevelSource> {
        let folder = match self.is_built_in {
            true => Folder::Embedded(assets),
            false if files.is_empty() => folder,
            false => Folder::Memory(Arc::new(files.clone())),
        };
        let Some(text) = &self.text else {
            let content = Content::Model(file_name(&self.name).into());
            return model::is_model(&self.name)
                .then(|| LevelSource::untitled(&self.name, content, folder))
                .ok_or(Error::new("it holds no level"));
        };
        let level = LevelSource::from_toml(&self.name, text.clone(), folder)?;
        // Or a stranger could have an easy level's time filed as the record of a hard one.
        let is_it =
            |own: &LevelSource| own.name == level.name && own.checksum() == level.checksum();
        let own = if self.is_built_in { LevelSource::built_in(assets)? } else { Vec::new() };
        Ok(own.into_iter().find(is_it).unwrap_or(level))
    }

    /// Its path on the recorder's machine, in this system's terms.
    pub fn path(&self) -> PathBuf {
        self.name.replace('\\', "/").into()
    }
}

impl LevelSource {
    pub(crate) fn carried(&self) -> CarriedLevel {
        let text = match &self.content {
            Content::Toml(text) => Some(text.clone()),
            Content::Model(_) => None,
        };
        let is_built_in = matches!(self.folder, Folder::Embedded(_));
        CarriedLevel { name: unrooted(&self.name), is_built_in, text }
    }

    /// The models and pictures that building it has read, to send with it.
    ///
    /// It fails if one is outside the level's folder, or a level could make off with any file.
    pub fn files_to_send(&self) -> Result<Files> {
        let library = self.library.borrow();
        let is_the_games = matches!(self.folder, Folder::Embedded(_));
        let read = |path: &PathBuf| match leads_down(path) {
            true => Ok((portable(path), self.folder.read(path)?)),
            false => {
                let cause = "only what is under the level's own folder can be sent; move it there";
                Err(Error::new(cause).at(path.display()))
            }
        };
        library.fingerprints.keys().filter(|_| !is_the_games).map(read).collect()
    }
}

/// A path from the current folder if it lies under that, or else only the file's name.
fn unrooted(name: &str) -> String {
    let here = std::env::current_dir().ok().filter(|here| here.parent().is_some());
    let path = Path::new(name);
    let path = here.and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path);
    if leads_down(path) { portable(path) } else { file_name(name).into() }
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
