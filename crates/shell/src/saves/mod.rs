//! What outlasts the window: settings, progress and best runs. docs/saves.md gives the formats.
//!
//! Every change locks the file, reads it afresh and replaces it whole, so that games running at
//! once lose nothing of each other's. A file that cannot be understood is kept aside. When
//! nothing can be written, play goes on from memory with a notice.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod disk;
mod progress;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use disk::Disk;
pub(crate) use disk::{check_writable, write_whole};
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::Replay;
use oddmoves_core::{Error, Result, Score, decode_text};
pub(crate) use progress::{Progress, Record};
use toml_edit::DocumentMut;

use crate::settings::{Edit, Settings, VERSION};

const SETTINGS: &str = "settings.toml";
const MAX_BYTES: usize = 24 << 20;

pub(crate) struct Saves {
    pub settings: Settings,
    /// The chosen game's.
    pub progress: Progress,
    settings_file: DocumentMut,
    game: &'static str,
    /// Best runs that could not be written.
    unsaved: BTreeMap<String, Rc<Replay>>,
    store: Store,
}

/// The disk, and what has gone wrong with it.
struct Store {
    disk: Option<Disk>,
    notices: Vec<String>,
}

impl Saves {
    /// Fails only for a mistake typed into the settings, which is left for its author to mend.
    pub fn open() -> Result<Self> {
        Self::on(Disk::find())
    }

    fn on(disk: Option<Disk>) -> Result<Self> {
        let mut store = Store { disk, notices: Vec::new() };
        // Nobody edits local storage, so a mistake there is kept aside like any other damage.
        let reader = if cfg!(target_family = "wasm") { read_settings } else { read_document };
        let settings_file = store.load(SETTINGS, reader).unwrap_or_default();
        let settings = Settings::parse(&store.describe(SETTINGS), &settings_file.to_string())?;
        let (progress, unsaved) = Default::default();
        Ok(Self { settings, progress, settings_file, game: "", unsaved, store })
    }

    pub fn choose_game(&mut self, game: &'static str) {
        self.game = game;
        self.progress = self.store.load(&self.progress_name(), read_progress).unwrap_or_default();
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.store.notices)
    }

    pub fn change(&mut self, edit: &Edit) {
        edit.apply(&mut self.settings_file);
        if let Ok(settings) = Settings::parse(SETTINGS, &self.settings_file.to_string()) {
            self.settings = settings;
        }
        self.store.update(SETTINGS, read_document, |_, file| {
            let mut file = file.unwrap_or_default();
            edit.apply(&mut file);
            Ok(file.to_string())
        });
    }

    /// Files a finished run, and says whether it is the best yet.
    pub fn add_result(
        &mut self,
        level: &LevelSource,
        won: bool,
        score: Option<Score>,
        replay: &Replay,
    ) -> bool {
        let key = progress::key(level, replay.seed());
        let (name, best_name) = (self.progress_name(), self.best_name(&key));
        self.progress.gather(level, replay.seed());
        let mut is_best = self.progress.add(&key, won, score);
        let is_saved = self.store.update(&name, read_progress, |store, stored| {
            let mut stored = stored.unwrap_or_default();
            is_best &= stored.add(&key, won, score);
            if is_best {
                store.read(&best_name, Replay::from_bytes)?;
                store.disk()?.write(&best_name, &replay.to_bytes())?;
            }
            toml::to_string(&stored).map_err(io::Error::other)
        });
        match is_saved {
            false if is_best => drop(self.unsaved.insert(best_name, Rc::new(replay.clone()))),
            true if is_best => drop(self.unsaved.remove(&best_name)),
            _ => {}
        }
        is_best
    }

    pub fn best_run(&mut self, level: &LevelSource, seed: u64) -> Option<Rc<Replay>> {
        let name = self.best_name(&progress::key(level, seed));
        let unsaved = self.unsaved.get(&name).cloned();
        unsaved.or_else(|| self.store.load(&name, Replay::from_bytes).map(Rc::new))
    }

    /// Hands the player a run as a file.
    #[cfg(target_family = "wasm")]
    pub fn keep_replay(&mut self, level: &LevelSource, replay: &Replay) {
        let name = format!("{}-{}.replay", self.game, progress::key(level, replay.seed()));
        crate::page::download(&name, &replay.to_bytes());
        self.store.notices.push(format!("Downloaded as {name}"));
    }

    /// Stores a run under a name that is free, and leaves a notice of where.
    #[cfg(not(target_family = "wasm"))]
    pub fn keep_replay(&mut self, level: &LevelSource, replay: &Replay) {
        let stem = format!("{}/replays/{}", self.game, progress::key(level, replay.seed()));
        let written = self.store.disk().and_then(|disk| {
            let _lock = disk.lock(&stem)?;
            let mut names = (1..).map(|count| format!("{stem}-{count}.replay"));
            let is_taken = |name: &String| matches!(disk.read(name), Ok(Some(_)));
            let name = names.find(|name| !is_taken(name)).unwrap_or_default();
            disk.write(&name, &replay.to_bytes()).map(|()| disk.describe(&name))
        });
        self.store.notices.push(match written {
            Ok(place) => format!("Saved as {place}"),
            Err(error) => format!("The replay could not be saved ({error})."),
        });
    }

    fn progress_name(&self) -> String {
        format!("{}/progress.toml", self.game)
    }

    /// In the same folder as the progress, so that one lock covers both.
    fn best_name(&self, key: &str) -> String {
        format!("{}/best-{key}.replay", self.game)
    }
}

type Reader<T> = fn(&[u8]) -> Result<T>;

impl Store {
    fn disk(&self) -> io::Result<&Disk> {
        self.disk.as_ref().ok_or(io::Error::other("there is nowhere to keep saves"))
    }

    fn describe(&self, name: &str) -> String {
        self.disk.as_ref().map_or(name.into(), |disk| disk.describe(name))
    }

    fn load<T>(&mut self, name: &str, reader: Reader<T>) -> Option<T> {
        // Reading alone needs no lock, and so makes no folder.
        match self.disk.as_ref()?.read(name).map(|bytes| bytes.map(|bytes| reader(&bytes))) {
            Ok(None) => None,
            Ok(Some(Ok(value))) => Some(value),
            _ => {
                let _lock = self.disk.as_ref()?.lock(name);
                let read = self.read(name, reader);
                let notice =
                    |error| format!("{} could not be read ({error}).", self.describe(name));
                read.map_err(notice).unwrap_or_else(|notice| {
                    self.notices.push(notice);
                    None
                })
            }
        }
    }

    /// Unless this fails, the file may be written: it is whole, absent, or has been kept aside.
    fn read<T>(&mut self, name: &str, reader: Reader<T>) -> io::Result<Option<T>> {
        let Some(bytes) = self.disk()?.read(name)? else { return Ok(None) };
        let too_big = Error::new(format!("it is larger than the limit of {} MB", MAX_BYTES >> 20));
        let cause = match if bytes.len() > MAX_BYTES { Err(too_big) } else { reader(&bytes) } {
            Ok(value) => return Ok(Some(value)),
            Err(cause) => cause,
        };
        let aside = self.disk()?.keep_aside(name);
        let aside = aside.map_err(|error| io::Error::other(format!("{cause}; {error}")))?;
        self.notices.push(format!("A save could not be used ({cause}). It is kept as {aside}"));
        Ok(None)
    }

    /// Rewrites a file from what it holds now, and says whether that worked.
    fn update<T>(
        &mut self,
        name: &str,
        reader: Reader<T>,
        rewrite: impl FnOnce(&mut Self, Option<T>) -> io::Result<String>,
    ) -> bool {
        let attempt = || {
            let _lock = self.disk()?.lock(name)?;
            let stored = self.read(name, reader)?;
            let text = rewrite(self, stored)?;
            self.disk()?.write(name, text.as_bytes())
        };
        let Err(error) = attempt() else { return true };
        let place = self.describe(name);
        self.notices
            .push(format!("{place} could not be saved ({error}). Play goes on without it."));
        false
    }
}

/// Any TOML of a version that this build knows.
fn read_document(bytes: &[u8]) -> Result<DocumentMut> {
    let text = decode_text(bytes);
    let file = text.parse::<DocumentMut>().map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let line = 1 + before.filter(|byte| *byte == b'\n').count();
        Error::new(error.message()).at(format_args!("line {line}"))
    })?;
    match file.get("version").and_then(|version| version.as_integer()) {
        Some(version) if version > VERSION.into() => Err(Error::new(format!(
            "its format is version {version}; this build reads up to {VERSION}"
        ))),
        _ => Ok(file),
    }
}

fn read_settings(bytes: &[u8]) -> Result<DocumentMut> {
    let file = read_document(bytes)?;
    Settings::parse(SETTINGS, &file.to_string()).map(|_| file)
}

fn read_progress(bytes: &[u8]) -> Result<Progress> {
    toml::from_str(&read_document(bytes)?.to_string()).map_err(|error| Error::new(error.message()))
}
