//! Stored files, in the platform's usual folders. Each is named by its path within them.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{MAX_BYTES, SETTINGS};

pub(crate) struct Disk {
    pub(super) config: PathBuf,
    pub(super) data: PathBuf,
}

impl Disk {
    pub fn find() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "oddmoves")?;
        Some(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }

    /// Where to tell a person to look.
    pub fn describe(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }

    /// Gives at most one byte more than the limit.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        let file = File::open(self.path(name));
        match file.and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)) {
            Ok(_) => Ok(Some(bytes)),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_whole(&self.make_room_for(name)?, bytes)
    }

    /// One that cannot be removed is merely offered again.
    pub fn remove(&self, name: &str) {
        let _ = fs::remove_file(self.path(name));
    }

    /// Moves a file to a name that is free, and says where.
    pub fn keep_aside(&self, name: &str) -> io::Result<String> {
        let mut names = (1..).map(|count| format!("{name}.kept-{count}"));
        let aside = names.find(|name| !self.path(name).exists()).unwrap_or_default();
        fs::rename(self.path(name), self.path(&aside))?;
        Ok(self.describe(&aside))
    }

    /// Keeps other running games from this file until the result is dropped, or this one dies.
    pub fn lock(&self, name: &str) -> io::Result<File> {
        let lock = File::create(self.make_room_for(name)?.with_file_name(".lock"))?;
        for _ in 0..2000 {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                // Where locks are not to be had, saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
            }
        }
        Err(io::Error::other("another game is holding it"))
    }

    /// Removes the drafts that killed games have left beside a file.
    pub fn sweep(&self, name: &str) {
        let drafts = drafts_beside(&self.path(name), "");
        if !drafts.is_empty()
            && let Ok(_lock) = self.lock(name)
        {
            drafts.iter().for_each(|draft| remove_if_abandoned(draft));
        }
    }

    pub fn has_folder(&self, game: &str) -> bool {
        self.data.join(game).is_dir()
    }

    fn path(&self, name: &str) -> PathBuf {
        if name.starts_with(SETTINGS) { self.config.join(name) } else { self.data.join(name) }
    }

    fn make_room_for(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        Ok(path)
    }
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device would replace it, and not what it leads to.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    drafts_beside(&path, &format!("{name}.")).iter().for_each(|old| remove_if_abandoned(old));
    let draft = draft_of(&path);
    let written = File::create(&draft).and_then(|mut file| {
        // The lock says that the draft is in use, and goes when this process does.
        let _ = file.try_lock();
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, &path)
    });
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Whether [`write_whole`] is likely to work, found without touching what is there.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        _ => File::create(draft_of(path)).and_then(|_| fs::remove_file(draft_of(path))),
    }
}

fn draft_of(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!(".{name}.{}.draft", std::process::id()))
}

/// Those in a file's folder that are for a name which starts so.
fn drafts_beside(path: &Path, start: &str) -> Vec<PathBuf> {
    let is_draft = |name: &str| {
        let stem = name.strip_prefix('.').and_then(|name| name.strip_suffix(".draft"));
        let process = stem.filter(|it| it.starts_with(start)).and_then(|it| it.rsplit_once('.'));
        process.is_some_and(|(_, id)| id.parse::<u32>().is_ok())
    };
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.filter(|it| is_draft(&it.file_name().to_string_lossy())).map(|it| it.path()).collect()
}

fn remove_if_abandoned(draft: &Path) {
    if File::open(draft).is_ok_and(|file| file.try_lock().is_ok()) {
        let _ = fs::remove_file(draft);
    }
}
