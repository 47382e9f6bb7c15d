//! Where a level or model finds the files that it refers to.

use std::path::{Path, PathBuf};

use super::MAX_MEGABYTES;
use crate::{Assets, Error, Result, text_file};

#[derive(Clone, Debug)]
pub(crate) enum Folder {
    Disk(PathBuf),
    Embedded(Assets, PathBuf),
}

impl Folder {
    /// The folder that holds a file on disk.
    pub fn of(file: &Path) -> Self {
        Self::Disk(file.parent().map(PathBuf::from).unwrap_or_default())
    }

    pub fn read(&self, file: &str) -> Result<Vec<u8>> {
        let path = self.path_of(file);
        match self {
            // A model may name any path, and opening a pipe or a terminal would hang.
            Self::Disk(_) if path.exists() && !path.is_file() => {
                Err(Error::new("this is not a plain file").at(path.display()))
            }
            Self::Disk(_) => text_file::read_bytes(&path, MAX_MEGABYTES),
            Self::Embedded(assets, _) => {
                let found = assets.0.iter().find(|(name, _)| Path::new(name) == path);
                found
                    .map(|(_, bytes)| bytes.to_vec())
                    .ok_or_else(|| Error::new("there is no such asset").at(file))
            }
        }
    }

    /// The folder that holds `file`.
    pub fn beside(&self, file: &str) -> Self {
        let parent = self.path_of(file).parent().map(PathBuf::from).unwrap_or_default();
        match self {
            Self::Disk(_) => Self::Disk(parent),
            Self::Embedded(assets, _) => Self::Embedded(*assets, parent),
        }
    }

    pub fn describe(&self, file: &str) -> String {
        self.path_of(file).display().to_string()
    }

    fn path_of(&self, file: &str) -> PathBuf {
        let (Self::Disk(folder) | Self::Embedded(_, folder)) = self;
        // Files exported on Windows refer to each other with backslashes.
        folder.join(file.replace('\\', "/"))
    }
}
