//! Stored files on the web: each is an entry in the browser's local storage.

use std::io;
use std::path::Path;

use crate::page;

pub(crate) struct Disk;

/// Local storage cannot be locked, and a change to it is over within one frame.
pub(crate) struct NoLock;

impl Disk {
    pub fn find() -> Option<Self> {
        Some(Self)
    }

    pub fn describe(&self, name: &str) -> String {
        format!("{} in local storage", key(name))
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        page::load(&key(name))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        page::store(&key(name), bytes)
    }

    pub fn remove(&self, name: &str) {
        page::forget(&key(name));
    }

    /// Moves an entry to a name that is free, and says where.
    pub fn keep_aside(&self, name: &str) -> io::Result<String> {
        let mut names = (1..).map(|count| format!("{name}.kept-{count}"));
        let aside = names.find(|name| !matches!(self.read(name), Ok(Some(_)))).unwrap_or_default();
        self.write(&aside, &self.read(name)?.unwrap_or_default())?;
        page::forget(&key(name));
        Ok(self.describe(&aside))
    }

    /// Local storage has no drafts to leave behind.
    pub fn sweep(&self, _name: &str) {}

    /// Nobody edits local storage, so every name in it is a game's.
    pub fn has_folder(&self, _game: &str) -> bool {
        true
    }

    pub fn lock(&self, _name: &str) -> io::Result<NoLock> {
        Ok(NoLock)
    }
}

/// Other people's games may share the site, and so its storage.
fn key(name: &str) -> String {
    format!("oddmoves/{name}")
}

/// A file for the player becomes a download.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::download(&path.to_string_lossy(), bytes);
    Ok(())
}

/// A download can always be offered.
pub(crate) fn check_writable(_path: &Path) -> io::Result<()> {
    Ok(())
}
