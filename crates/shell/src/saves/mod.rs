//! What outlasts the window: settings, progress and best runs. docs/saves.md gives the formats.
//!
//! Every change locks the file, reads it afresh and replaces it whole, so that games running at
//! once lose nothing of each other's. A file that cannot be understood is kept aside. When
//! nothing can be written, play goes on from memory with a notice.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod disk;
mod gallery;
mod journey;
mod progress;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::rc::Rc;

use disk::Disk;
pub(crate) use disk::{check_writable, write_whole};
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::Replay;
use oddmoves_core::{Error, Result, Score, decode_text};
pub(crate) use progress::{Progress, Record, Standing};
use toml_edit::DocumentMut;

use crate::settings::{Edit, Settings, VERSION};

const SETTINGS: &str = "settings.toml";
const MAX_BYTES: usize = 24 << 20;
/// The games that share the settings file, besides any that a team has made.
const OWN_GAMES: [&str; 7] =
    ["noclip", "ratformer", "paint", "labyrinth", "road", "skate-bail", "snake-beast"];

pub(crate) struct Saves {
    pub settings: Settings,
    /// The chosen game's.
    pub progress: Progress,
    settings_file: DocumentMut,
    game: &'static str,
    /// Best runs that could not be written.
    unsaved: BTreeMap<String, Rc<Replay>>,
    /// Play that has yet to be added to the progress.
    unsaved_seconds: f64,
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
        store.disk.iter().for_each(|disk| disk.sweep(SETTINGS));
        let text = store.load(SETTINGS, read_settings).unwrap_or_default();
        let settings = Settings::parse(&store.describe(SETTINGS), &text)?;
        let settings_file = text.parse().map_err(Error::new)?;
        let (progress, unsaved, unsaved_seconds) = Default::default();
        Ok(Self { settings, progress, settings_file, game: "", unsaved, unsaved_seconds, store })
    }

    /// Leaves a notice of each `[controls.<game>]` that is for no game. It is no error, since the
    /// file is shared with games that this one has never heard of.
    pub fn check_games<'a>(&mut self, in_binary: impl Iterator<Item = &'a str>) {
        let known: Vec<&str> = OWN_GAMES.into_iter().chain(in_binary).collect();
        let has_run = |game: &str| self.store.disk.as_ref().is_some_and(|it| it.has_folder(game));
        let games = self.settings.controls.keys();
        let unknown = games.filter(|game| !known.contains(&game.as_str()) && !has_run(game));
        let place = self.store.describe(SETTINGS);
        let notice = |game: &String| {
            let error = Error::unknown("game", game, known.iter().copied());
            error.at(format_args!("{place}, [controls.{game}]")).to_string()
        };
        let notices: Vec<String> = unknown.map(notice).collect();
        self.store.notices.extend(notices);
    }

    pub fn choose_game(&mut self, game: &'static str) {
        self.save_time();
        (self.game, self.unsaved_seconds) = (game, 0.0);
        for name in [self.progress_name(), format!("{game}/replays/any")] {
            self.store.disk.iter().for_each(|disk| disk.sweep(&name));
        }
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
        if let (Edit::Bind { .. }, Some(disk)) = (edit, &self.store.disk) {
            // The game's folder is how the others know that its name is no slip.
            drop(disk.lock(&self.progress_name()));
        }
        self.store.update(SETTINGS, read_settings, |_, text| {
            let file = read_document(text.unwrap_or_default().as_bytes(), VERSION);
            let mut file = file.map_err(io::Error::other)?;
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
        let before = self.progress.clone();
        let mut is_best = self.progress.add(&key, won, score);
        let mut recovered = None;
        let is_saved = self.store.update(&name, read_progress, |store, stored| {
            // A file that was damaged just now is made again from memory.
            let mut stored = stored.unwrap_or(before);
            let best_run = store.read(&best_name, Replay::from_bytes)?;
            // A best run outlasts damaged progress, and is its own proof.
            if let Some(run) = best_run.filter(|_| !stored.has_best(&key)) {
                match run.notes().outcome.zip(score) {
                    Some((outcome, today)) => {
                        let with_medals = |best| Score { medals: today.medals, ..best };
                        recovered = Some((outcome.is_won(), outcome.score().map(with_medals)));
                    }
                    None => store.keep_unrecorded(&best_name)?,
                }
            }
            recovered.map(|(won, score)| stored.add(&key, won, score));
            is_best &= stored.add(&key, won, score);
            if is_best {
                store.disk()?.write(&best_name, &replay.to_bytes())?;
            }
            toml::to_string(&stored).map_err(io::Error::other)
        });
        recovered.map(|(won, score)| self.progress.add(&key, won, score));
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

    /// Files what release 0.1.0 kept for a level with models under the models that it has now.
    pub fn adopt_old_record(&mut self, level: &LevelSource, seed: u64) {
        let (old, new) = (progress::key_without_models(level, seed), progress::key(level, seed));
        if !self.progress.has(&old) || self.progress.has(&new) {
            return;
        }
        self.progress.rename(&old, &new);
        let [old_run, new_run] = [&old, &new].map(|key| self.best_name(key));
        self.store.update(&self.progress_name(), read_progress, |store, stored| {
            if let Some(bytes) = store.disk()?.read(&old_run)? {
                store.disk()?.write(&new_run, &bytes)?;
            }
            let mut stored = stored.unwrap_or_default();
            stored.rename(&old, &new);
            toml::to_string(&stored).map_err(io::Error::other)
        });
    }

    /// Hands the player a run as a file, and gives its name.
    #[cfg(target_family = "wasm")]
    pub fn keep_replay(&mut self, level: &LevelSource, replay: &Replay) -> io::Result<String> {
        let name = format!("{}-{}.replay", self.game, file_stem(level, replay));
        crate::page::download(&name, &replay.to_bytes());
        Ok(name)
    }

    /// Stores a run under a name that is free, and gives where.
    #[cfg(not(target_family = "wasm"))]
    pub fn keep_replay(&mut self, level: &LevelSource, replay: &Replay) -> io::Result<String> {
        let stem = format!("{}/replays/{}", self.game, file_stem(level, replay));
        let disk = self.store.disk()?;
        let _lock = disk.lock(&stem)?;
        let mut names = (1..).map(|count| format!("{stem}-{count}.replay"));
        let is_taken = |name: &String| matches!(disk.read(name), Ok(Some(_)));
        let name = names.find(|name| !is_taken(name)).unwrap_or_default();
        disk.write(&name, &replay.to_bytes()).map(|()| disk.describe(&name))
    }

    fn progress_name(&self) -> String {
        format!("{}/progress.toml", self.game)
    }

    /// In the same folder as the progress, so that one lock covers both.
    fn best_name(&self, key: &str) -> String {
        format!("{}/best-{key}.replay", self.game)
    }
}

/// A challenge is named for a friend to read. The level's name may be a stranger's.
fn file_stem(level: &LevelSource, replay: &Replay) -> String {
    if level.is_built_in() || !replay.notes().is_challenge {
        return progress::key(level, replay.seed());
    }
    let stem = Path::new(&level.name).file_stem().unwrap_or_default().to_string_lossy();
    let plain = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
    stem.chars().take(40).map(plain).collect()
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

    /// For a best run that has lost its record, and is too old to say how good it was.
    fn keep_unrecorded(&mut self, name: &str) -> io::Result<()> {
        let aside = self.disk()?.keep_aside(name)?;
        self.notices.push(format!("An earlier best run has no record. It is kept as {aside}"));
        Ok(())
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
fn read_document(bytes: &[u8], newest: u32) -> Result<DocumentMut> {
    let text = decode_text(bytes);
    let file = text.parse::<DocumentMut>().map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let line = 1 + before.filter(|byte| *byte == b'\n').count();
        Error::new(error.message()).at(format_args!("line {line}"))
    })?;
    match file.get("version").and_then(|version| version.as_integer()) {
        Some(version) if version > newest.into() => Err(Error::new(format!(
            "its format is version {version}; this build reads up to {newest}"
        ))),
        _ => Ok(file),
    }
}

/// The text, unless it is damaged or too new. A slip of the keyboard is neither.
fn read_settings(bytes: &[u8]) -> Result<String> {
    let text = decode_text(bytes);
    let is_typed = !text.contains(|letter: char| letter.is_control() && !letter.is_whitespace());
    // Nobody edits local storage, so a mistake there is kept aside like any other damage.
    if cfg!(target_family = "wasm") {
        Settings::parse(SETTINGS, &text)?;
    } else if !is_typed || text.parse::<DocumentMut>().is_ok() {
        read_document(bytes, VERSION)?;
    }
    Ok(text)
}

fn read_progress(bytes: &[u8]) -> Result<Progress> {
    let text = read_document(bytes, progress::VERSION)?.to_string();
    let mut progress: Progress = toml::from_str(&text).map_err(|it| Error::new(it.message()))?;
    progress.version = progress::VERSION;
    Ok(progress)
}
