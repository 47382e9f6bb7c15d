//! Where a level finds the files that it refers to.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::MAX_MEGABYTES;
use crate::{Assets, Error, Result, text_file};

/// Files in memory, by name: those that were dropped on a page, or that came inside a link.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Debug)]
pub(crate) enum Folder {
    Disk(PathBuf),
    /// For a level that a replay holds. A file is looked for in each place, but only under a root.
    Fenced {
        places: Vec<PathBuf>,
        roots: Vec<PathBuf>,
    },
    /// A game's own `levels`.
    Embedded(Assets),
    Memory(Arc<Files>),
}

impl Folder {
    /// The folder that holds a file on disk.
    pub fn of(file: &Path) -> Self {
        Self::Disk(parent(file))
    }

    /// For a replay that lies in `home`, and whose recorder called its level `level`.
    pub fn fenced(home: &Path, level: &Path) -> Self {
        let roots = [Path::new(".").join(home), ".".into()].map(|root| root.canonicalize());
        let roots: Vec<PathBuf> = roots.into_iter().flatten().collect();
        let places = roots.iter().flat_map(|root| [root.join(parent(level)), root.clone()]);
        Self::Fenced { places: places.collect(), roots }
    }

    pub fn read(&self, file: &Path) -> Result<Vec<u8>> {
        let missing = |cause: &str| Error::new(cause).at(file.display());
        match self {
            // Windows would offer the player's password to whichever computer this names.
            _ if file.to_string_lossy().starts_with("//") => {
                Err(missing("a level may not read from another computer"))
            }
            Self::Disk(folder) => read_plain(&folder.join(file)),
            Self::Fenced { places, roots } => {
                let is_inside = |path: &PathBuf| roots.iter().any(|root| path.starts_with(root));
                let written = places.iter().map(|place| tidied(&place.join(file)));
                // Once as it is written, and again after following links.
                let real = written.filter(is_inside).filter_map(|path| path.canonicalize().ok());
                let found = real.into_iter().find(is_inside).ok_or_else(|| {
                    missing(
                        "it is not under the replay's folder or the current one, and a replay may \
                         read nowhere else; put it there, or name the level file with --level",
                    )
                });
                read_plain(&found?)
            }
            Self::Embedded(assets) => {
                let path = tidied(&Path::new("levels").join(file));
                let found = assets.0.iter().find(|(name, _)| Path::new(name) == path);
                let missing = || Error::new("there is no such asset").at(path.display());
                found.map(|it| it.1.to_vec()).ok_or_else(missing)
            }
            Self::Memory(files) => {
                // A browser gives a dropped file's name, and not its folder.
                let exact = files.get(&portable(file));
                let by_name = || files.get(file.file_name()?.to_str()?);
                let cause = "it did not come with the level; open the two together";
                exact.or_else(by_name).cloned().ok_or_else(|| missing(cause))
            }
        }
    }

    /// What errors call a file.
    pub fn describe(&self, file: &Path) -> PathBuf {
        match self {
            Self::Disk(folder) => folder.join(file),
            Self::Embedded(_) => tidied(&Path::new("levels").join(file)),
            Self::Fenced { .. } | Self::Memory(_) => file.into(),
        }
    }
}

/// A model may name any path, and opening a pipe or a terminal would hang.
fn read_plain(path: &Path) -> Result<Vec<u8>> {
    match path.exists() && !path.is_file() {
        true => Err(Error::new("this is not a plain file").at(path.display())),
        false => text_file::read_bytes(path, MAX_MEGABYTES),
    }
}

pub(super) fn parent(file: &Path) -> PathBuf {
    file.parent().map(PathBuf::from).unwrap_or_default()
}

/// With `.` and `..` worked out, so that a file has one name however it is written.
pub(super) fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => drop(tidy.pop()),
            part => tidy.push(part),
        }
    }
    tidy
}

/// Whether a path stays under the folder that it starts from.
pub(crate) fn leads_down(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// As every system reads it.
pub(crate) fn portable(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
